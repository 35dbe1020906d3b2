"""The verdict on one claim."""

from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.claims import Claim
from talaia_rules.records.record import Record

Status: TypeAlias = Literal[
    "held",
    "proved",
    "false",
    "unexercised",
    "witnessed",
    "set-up-only",
    "not-witnessed",
    "impossible",
    "faulty",
    "set-aside",
]


@frozen
class ClaimResult:
    """What sampling, or exhausting a scope, showed of one claim.

    An "always" claim `held` on a sample, is `proved` in a scope, or is `false`. A "can happen" claim is
    `witnessed`, seen by a sample from a `set-up-only` position, `not-witnessed` in a sample, or `impossible`
    in a scope. Either may be `unexercised` or `faulty`. An invariant is `set-aside` if it rests on a clause
    that a house replaces, or on a move that it forbids.
    """

    claim: Claim
    status: Status
    cases: int
    """The states, transitions or matches that were put to it."""
    exercised: int
    """Those of the cases that met its precondition."""
    smallest: Record | None = None
    """The smallest counterexample or witness. Its position may be one that play never reaches."""
    real_game: Record | None = None
    """A counterexample or witness from the real start."""
    fault: str = ""
    """What the claim raised, and on which line."""

    @property
    def passed(self) -> bool:
        """Whether the claim held or was proved when exercised, was witnessed, or is set aside."""
        return self.status in ("held", "proved", "witnessed", "set-aside")
