"""The variant's own options, and the alternative readings."""

from typing import Final, Literal

from attrs import frozen

from talaia_rules.core.options import GameOptions, choice, number, switch

MOST_LEGS: Final = 20


@frozen(kw_only=True)
class Options(GameOptions):
    """Tobago's options. The defaults are the variant's, or our rulings where it names none."""

    setup: Literal["dice", "players"] = choice("dice", "players")
    mountain_huts: bool = switch(False)
    panther_start: Literal["forest", "forest_or_plain"] = choice("forest", "forest_or_plain")
    animals: Literal["rolled", "as_scenery"] = choice("rolled", "as_scenery")
    amulet_reserve: Literal["full", "twice_players"] = choice("full", "twice_players")
    hand_size: int = number(0, high=10)
    """The clues in a hand. With 0, it goes by the number of players."""
    volcano: bool = switch(False)
    volcano_from_round: int = number(1, low=1, high=100)
    halt: Literal["explorers", "all_pawns"] = choice("explorers", "all_pawns")
    marker_action: bool = switch(False)
    legs: int = number(3, low=1, high=MOST_LEGS)
    negative_clues: Literal["complement", "exclude_subject"] = choice("complement", "exclude_subject")
    discovery: Literal["voluntary", "automatic"] = choice("voluntary", "automatic")
    discoverer_roses: int = number(1, low=1, high=2)

    hunt_range: int = number(3)
    wound_up_to: int = number(3, high=6)
    after_penalty: Literal["spared", "meets"] = choice("spared", "meets")
    amulet_lift: bool = switch(True)
    amulet_clue: bool = switch(True)
    amulet_move: bool = switch(True)
    amulet_swap: bool = switch(True)
    amulet_roses: bool = switch(False)
    amulet_double: bool = switch(False)
    amulet_escape: bool = switch(False)
