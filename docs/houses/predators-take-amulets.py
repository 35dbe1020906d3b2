from talaia_rules.house import HouseRules, replace
from talaia_rules.tobago import Pawn, Piece, Tobago, decisions
from talaia_rules.tobago.decisions import Penalty, PublicTable


@replace(
    decisions.penalty,
    en="A player wounded by a predator loses an amulet, and plays on. One who has none, or who is caught "
    "by a tribe, loses the rest of the turn, and the next turn too if they walked in.",
)
def amulet_for_a_wound(game: Tobago, table: PublicTable, seat: int, pawn: Pawn, entering: bool) -> Penalty:
    if pawn.kind is not Piece.TRIBE and table.players[seat].amulets:
        return Penalty(amulets=1)
    return decisions.penalty(game, table, seat, pawn, entering)


HOUSE = HouseRules(Tobago, "predators-take-amulets", revision=1, rules=[amulet_for_a_wound])
