"""One claim on trial: the cases that it has met, and the evidence that they gave."""

from collections.abc import Callable
from typing import TypeVar

from attrs import define, field

from talaia_rules.core.claims import Claim, is_ban
from talaia_rules.core.game import State
from talaia_rules.house import HouseRuleError
from talaia_rules.records.match import Match
from talaia_rules.text.python_files import fault
from talaia_rules.verify.search.lines import Line, Moves, Position

R = TypeVar("R")


@define
class Tally:
    """What some cases showed of a claim. It is plain data, which a worker can send back."""

    cases: int = 0
    exercised: int = 0
    real: list[Moves] = field(factory=list)
    """The evidence in games from the real start."""
    set_up: list[tuple[Position, Moves]] = field(factory=list)
    fault: str = ""
    met_ban: bool = False
    """Whether the fault is that the claim tried a move which a house forbids."""

    def add(self, other: "Tally") -> None:
        """Count some further cases."""
        self.cases += other.cases
        self.exercised += other.exercised
        self.real += other.real
        self.set_up += other.set_up
        self.fault = self.fault or other.fault
        self.met_ban |= other.met_ban

    @property
    def is_settled(self) -> bool:
        """Whether there is evidence of any kind, or the claim is at fault."""
        return bool(self.real or self.set_up or self.fault)


@define
class Trial:
    """Puts cases to a claim. Evidence is a counterexample to "always", or a witness for "can happen"."""

    claim: Claim
    tally: Tally = field(factory=Tally)

    def subject(self, match: Match[State]) -> object:
        """The end of a match, as the kind of value that the claim takes."""
        if self.claim.about == "transition":
            return match._last_step()
        return match.state if self.claim.about == "state" else match

    def shows(self, match: Match[State]) -> bool:
        """Whether the end of a match is evidence. It is not counted as a case."""
        if self.claim.about == "transition" and not match.move_count:
            return False
        return self._guarded(self.claim.judge, self.subject(match)) is (self.claim.kind == "can_happen")

    def put(self, subject: object, line: Line) -> bool:
        """Judge the `subject` that ends a line. Returns whether that settles nothing, so more may follow."""
        tally, verdict = self.tally, self._guarded(self.claim.judge, subject)
        tally.cases += 1
        tally.exercised += verdict is not None
        if verdict is not (self.claim.kind == "can_happen"):
            return not tally.fault
        if line.position is None:
            tally.real.append(line.match.moves)
        else:
            tally.set_up.append((line.position, line.match.moves))
        return False

    def nearness(self, match: Match[State]) -> float:
        """The claim's own score for the end of a match."""
        if (toward := self.claim.toward) is None:
            return 0
        return self._guarded(lambda subject: float(toward(subject)), self.subject(match)) or 0

    def _guarded(self, users_code: Callable[[object], R], subject: object) -> R | None:
        try:
            return users_code(subject)
        except HouseRuleError:
            raise  # The fault is the house's, and not the claim's.
        except (Exception, SystemExit) as error:
            self.tally.met_ban |= is_ban(error)
            parts = (self.claim.test, self.claim.given, self.claim.toward)
            codes = [code for part in parts if (code := getattr(part, "__code__", None))]
            where = f"{codes[0].co_filename}, line {codes[0].co_firstlineno}" if codes else self.claim.name
            self.tally.fault = self.tally.fault or fault(error, [code.co_filename for code in codes], where)
            return None


def put_to(trials: list[Trial], line: Line) -> list[Trial]:
    """Put the end of a line to each trial, and return those that it leaves open."""
    match = line.match
    subjects: dict[str, object] = {"state": match.state, "match": match}
    if match.move_count:
        subjects["transition"] = match._last_step()
    return [
        trial
        for trial in trials
        if trial.claim.about not in subjects or trial.put(subjects[trial.claim.about], line)
    ]
