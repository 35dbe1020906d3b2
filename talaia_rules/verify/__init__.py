"""Checking rules: claims, comparing two readings, and Hypothesis strategies and a state machine.

`GameMachine`, `Coverage` and the strategies need the extra `verify`, and load on first use.
"""

from typing import TYPE_CHECKING

from talaia_rules.core.claims import Claim, Transition, always, can_happen

_WITH_HYPOTHESIS = {
    "Coverage": "machine",
    "GameMachine": "machine",
    "games": "strategies",
    "matches": "strategies",
    "states": "strategies",
    "transitions": "strategies",
}

if TYPE_CHECKING:
    from talaia_rules.verify.machine import Coverage, GameMachine
    from talaia_rules.verify.strategies import games, matches, states, transitions
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _WITH_HYPOTHESIS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_WITH_HYPOTHESIS[name]}"), name)


__all__ = [
    "Claim",
    "Coverage",
    "GameMachine",
    "Transition",
    "always",
    "can_happen",
    "games",
    "matches",
    "states",
    "transitions",
]
