from talaia_rules.house import HouseRules, replace
from talaia_rules.tobago import Tobago, decisions


@replace(
    decisions.volcano_wakes,
    en="The volcano sleeps until a player has 10 in gold. From then on, the d12 wakes it on the usual faces.",
)
def woken_by_greed(game: Tobago, table: decisions.PublicTable, face: str, gold_deck_size: int) -> bool:
    somebody_is_rich = any(sum(player.gold) >= 10 for player in table.players)
    return somebody_is_rich and decisions.volcano_wakes(game, table, face, gold_deck_size)


HOUSE = HouseRules(Tobago, "late-volcano", revision=1, options={"volcano": True}, rules=[woken_by_greed])
