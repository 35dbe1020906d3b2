from talaia_rules.house import HouseRules, replace
from talaia_rules.talaia import Island, Talaia, decisions


@replace(decisions.supply_change, en="A good falls by 1 for each card sold. An unsold good rises by 1.")
def glut(sales: decisions.Sales, island: Island) -> int:
    sold = sum(card.island is island for cards in sales.sold for card in cards)
    return -sold if sold else decisions.supply_change(sales, island)


@replace(decisions.winners, en="The highest score wins. A tie goes to whoever has the most smoke left.")
def smoke_breaks_ties(standings: decisions.Standings) -> list[int]:
    tied = decisions.winners(standings)
    most = max(standings.smoke[seat] for seat in tied)
    return [seat for seat in tied if standings.smoke[seat] == most]


HOUSE = HouseRules(Talaia, "glutted-market", revision=1, rules=[glut, smoke_breaks_ties])
