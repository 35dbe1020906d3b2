"""The picks that spell each move. One with a colon is clicked on the table, and any other is a button."""

from talaia_rules.core.moves import Move
from talaia_rules.kit.prompts import Picks
from talaia_rules.tobago.moves import (
    BuyLegs,
    DoubleRose,
    GiveGold,
    Go,
    LayClue,
    Lift,
    Place,
    SwapHand,
    SwapRoses,
)


def picks_of(move: Move) -> Picks:
    """A power that an amulet buys in a turn is picked from the menu that `amulet` opens."""
    match move:
        case Go(cell) | Place(_, cell, None):
            return (f"cell:{cell}",)
        case Place(_, cell, facing):
            return f"cell:{cell}", str(facing)
        case LayClue(treasure, clue, amulet):
            return *(("amulet", "extra") if amulet else ()), f"clue:{clue}", f"treasure:{treasure}"
        case Lift(treasure, cell, amulet):
            return *(("amulet",) if amulet else ()), "lift", f"treasure:{treasure}", f"cell:{cell}"
        case SwapRoses(treasure, rose, other_treasure, other_rose):
            return "amulet", "roses", f"rose:{treasure}-{rose}", f"rose:{other_treasure}-{other_rose}"
        case SwapHand(amulet=True) | BuyLegs() | DoubleRose():
            return tuple(str(move).split())
        case GiveGold(value):
            return (f"gold:{value}",)
    return (str(move),)
