"""One claim on trial: the cases that it has met, and the evidence that they gave."""

from collections.abc import Callable
from typing import Literal, TypeAlias, TypeVar

from attrs import frozen

from talaia_rules.core.claims import Claim
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.records.expectations import outcome
from talaia_rules.records.labels import LONGEST_TITLE
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.verify.claims.claims_file import fault
from talaia_rules.verify.search.shrinking import Case, Moves, Shrinker
from talaia_rules.verify.search.walks import Position

R = TypeVar("R")
Status: TypeAlias = Literal[
    "held", "false", "unexercised", "witnessed", "set-up-only", "not-witnessed", "faulty"
]

_ENOUGH_GAMES = 3
_ENOUGH_SITUATIONS = 12


@frozen
class ClaimResult:
    """What sampling showed of one claim.

    An "always" claim `held` or is `false`. A "can happen" claim is `witnessed` in a game from the real start,
    seen from a `set-up-only` position, or `not-witnessed`. Either may be `unexercised` or `faulty`.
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
        """Whether the claim held when exercised, or was witnessed in a real game."""
        return self.status in ("held", "witnessed")


class Trial:
    """Puts cases to a claim. Evidence is a counterexample to "always", or a witness for "can happen"."""

    def __init__(self, game: Game[State], claim: Claim) -> None:
        self.claim = claim
        self._game = game
        self._cases = self._exercised = 0
        self._real: list[Case[None]] = []
        self._set_up: list[Case[None]] = []
        self._fault = ""

    def wants(self, start: Match[State], *, real: bool) -> bool:
        """Whether a walk from this start could add anything."""
        if not self.wants_more(real=real):
            return False
        # What a position was set up with is no evidence: a move has to bring the thing about.
        return real or not self._is_evidence(self._verdict(start))

    def wants_more(self, *, real: bool) -> bool:
        """Whether more walks of this kind could add anything. A set-up position has no history to judge."""
        if self._fault:
            return False
        if real:
            return len(self._real) < (1 if self.claim.toward else _ENOUGH_GAMES)
        return self.claim.about != "match" and len(self._set_up) < _ENOUGH_SITUATIONS

    @property
    def needs_steering(self) -> bool:
        """Whether the claim says how to get nearer, and has no evidence from a real game yet."""
        return self.claim.toward is not None and not self._real and not self._fault

    def put(self, match: Match[State], position: Position | None) -> bool:
        """Judge the end of a match. Returns whether this walk should go on putting cases."""
        if self.claim.about == "transition" and not match.move_count:
            return True
        verdict = self._verdict(match)
        self._cases += 1
        self._exercised += verdict is not None
        if self._is_evidence(verdict):
            (self._real if position is None else self._set_up).append(_case(match, position))
            return False
        return not self._fault

    def nearness(self, match: Match[State]) -> float:
        """The claim's own score for the end of a match."""
        toward = self.claim.toward
        return 0 if toward is None else self._guarded(lambda: float(toward(self._subject(match)))) or 0

    def result(self) -> ClaimResult:
        """The verdict, with the evidence shrunk."""
        real = smallest = None
        if self._real and not self._fault:
            real = smallest = Shrinker(self._game, self._attempt).shortest(self._real)
        found = [*self._set_up, *self._real]
        if found and not self._fault and self.claim.about != "match":
            smallest = Shrinker(self._game, self._attempt).smallest([*found, *([real] if real else [])])
        if self._fault:
            return ClaimResult(self.claim, "faulty", self._cases, self._exercised, fault=self._fault)
        small, whole = (None if case is None else self._record(case) for case in (smallest, real))
        return ClaimResult(self.claim, self._status(), self._cases, self._exercised, small, whole)

    def _status(self) -> Status:
        if not self._exercised:
            return "unexercised"
        if self.claim.kind == "always":
            return "false" if self._real or self._set_up else "held"
        return "witnessed" if self._real else "set-up-only" if self._set_up else "not-witnessed"

    def _is_evidence(self, verdict: bool | None) -> bool:
        return verdict is (self.claim.kind == "can_happen")

    def _subject(self, match: Match[State]) -> object:
        if self.claim.about == "transition":
            return match.transitions(match.move_count - 1)[0]
        return match.state if self.claim.about == "state" else match

    def _verdict(self, match: Match[State]) -> bool | None:
        if self.claim.about == "transition" and not match.move_count:
            return None
        return self._guarded(lambda: self.claim.judge(self._subject(match)))

    def _guarded(self, users_code: Callable[[], R]) -> R | None:
        try:
            return users_code()
        except (Exception, SystemExit) as error:
            parts = (self.claim.test, self.claim.given, self.claim.toward)
            codes = [code for part in parts if (code := getattr(part, "__code__", None))]
            where = f"{codes[0].co_filename}, line {codes[0].co_firstlineno}" if codes else self.claim.name
            self._fault = self._fault or fault(error, [code.co_filename for code in codes], where)
            return None

    def _attempt(self, position: Position | None, moves: Moves) -> Case[None] | None:
        match = Match(self._game, position)
        if self._is_evidence(self._verdict(match)):
            return _case(match, position) if position is None else None
        for actor, move in moves:
            try:
                match = match.play(actor, move)
            except IllegalMove:
                return None
            if self._is_evidence(self._verdict(match)):
                return _case(match, position)
        return None

    def _record(self, case: Case[None]) -> Record:
        """It expects what the last move changes, so that `check` guards it from then on."""
        position = case.position or None
        before = outcome(case.states[-1]) if case.states else {}
        after = outcome(Record(self._game, case.moves, position).match().state)
        kind = "Counterexample" if self.claim.kind == "always" else "Witness"
        title = f"{kind}: {self.claim.statement}".encode(errors="replace").decode()[:LONGEST_TITLE]
        expect = {key: value for key, value in after.items() if value != before.get(key)}
        return Record(self._game, case.moves, position, title=title, expect=expect)


def _case(match: Match[State], position: Position | None) -> Case[None]:
    steps = match.transitions()
    events = len(steps[-1].events) if steps else 0
    return Case(position, match.moves, tuple(step.before for step in steps), events, None)
