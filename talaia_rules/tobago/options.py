"""The variant's own options, and the alternative readings."""

from typing import Literal

from attrs import frozen

from talaia_rules.core.options import GameOptions, choice, number, switch


@frozen(kw_only=True)
class Options(GameOptions):
    """Tobago's options. The defaults are the variant's, or our rulings where it names none."""

    setup: Literal["dice", "players"] = choice("dice", "players")
    mountain_huts: bool = switch(False)
    panther_start: Literal["forest", "forest_or_plain"] = choice("forest", "forest_or_plain")
    amulet_reserve: Literal["full", "twice_players"] = choice("full", "twice_players")
    volcano: bool = switch(False)
    marker_action: bool = switch(False)
    negative_clues: Literal["complement", "exclude_subject"] = choice("complement", "exclude_subject")
    discovery: Literal["voluntary", "automatic"] = choice("voluntary", "automatic")
    discoverer_roses: int = number(1, low=1, high=2)

    amulet_lift: bool = switch(True)
    amulet_clue: bool = switch(True)
    amulet_move: bool = switch(True)
    amulet_swap: bool = switch(True)
    amulet_roses: bool = switch(False)
    amulet_double: bool = switch(False)
    amulet_escape: bool = switch(False)
