"""Checking rules: sampling and proving claims, comparing two readings, and tools for Hypothesis.

`GameMachine`, `Coverage` and the strategies need the extra `verify`, and load on first use.
"""

from typing import TYPE_CHECKING

from talaia_rules.core.claims import Claim, Transition, always, can_happen
from talaia_rules.verify.claims.claims_file import ClaimError, load_claims
from talaia_rules.verify.claims.result import ClaimResult
from talaia_rules.verify.claims.sampling import assert_claims, verify
from talaia_rules.verify.claims.verification import Exhausted, Verification
from talaia_rules.verify.comparison.compare import Comparison, Watcher, compare
from talaia_rules.verify.comparison.differences import Difference, Search
from talaia_rules.verify.comparison.effect import Effect
from talaia_rules.verify.comparison.pairs import Ending, Pair
from talaia_rules.verify.exhaustion.continuations import exhaust_from
from talaia_rules.verify.exhaustion.whole_scope import exhaust

_WITH_HYPOTHESIS = {
    "Coverage": "claims.machine",
    "GameMachine": "claims.machine",
    "games": "search.strategies",
    "matches": "search.strategies",
    "states": "search.strategies",
    "transitions": "search.strategies",
}

if TYPE_CHECKING:
    from talaia_rules.verify.claims.machine import Coverage, GameMachine
    from talaia_rules.verify.search.strategies import games, matches, states, transitions
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name not in _WITH_HYPOTHESIS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_WITH_HYPOTHESIS[name]}"), name)


__all__ = [
    "Claim",
    "ClaimError",
    "ClaimResult",
    "Comparison",
    "Coverage",
    "Difference",
    "Effect",
    "Ending",
    "Exhausted",
    "GameMachine",
    "Pair",
    "Search",
    "Transition",
    "Verification",
    "Watcher",
    "always",
    "assert_claims",
    "can_happen",
    "compare",
    "exhaust",
    "exhaust_from",
    "games",
    "load_claims",
    "matches",
    "states",
    "transitions",
    "verify",
]
