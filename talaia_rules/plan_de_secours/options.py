"""Danger mode, the alternative readings, the size of a hand, and the score that wins."""

from typing import Literal

from attrs import frozen

from talaia_rules.core.options import GameOptions, choice, number, switch


@frozen(kw_only=True)
class Options(GameOptions):
    """The options of Plan de Secours. The defaults are the basic game and our rulings."""

    danger: bool = switch(False)
    u_turn: Literal["three_turns", "two_turns"] = choice("three_turns", "two_turns")
    last_tile: Literal["unchallenged", "challenged"] = choice("unchallenged", "challenged")
    hand_size: int = number(3, low=1, high=6)
    target: int = number(0)
    """The score that wins. With 0, it goes by the number of players."""
