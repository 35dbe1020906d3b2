from talaia_rules.house import HouseRules, replace
from talaia_rules.tobago import Tobago, decisions


@replace(decisions.legs_in_move, en="Roll the d6 for the legs of a move: 2, 2, 3, 3, 4 or 4.")
def rolled_legs(game, table, seat):
    return decisions.Die((2, 2, 3, 3, 4, 4))


HOUSE = HouseRules(Tobago, "rolled-legs", revision=2, rules=[rolled_legs])
