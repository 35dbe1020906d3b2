"""How much a reading matters: sums over paired games, in constant memory."""

from collections.abc import Mapping

from attrs import field, frozen

from talaia_rules.play.simulation.chance import Measure, Profile, Tally
from talaia_rules.play.simulation.intervals import Estimate, Running
from talaia_rules.play.simulation.measures import advantages
from talaia_rules.verify.comparison.pairs import Ending, Pair, Pairing

_GAMES_REMEMBERED = 3


@frozen
class Effect:
    """Sampled figures with 95% intervals. A shift is the variant's value less the baseline's, by seat.

    `affected` is over all pairs; the others are over the `finished` pairs, and `None` if there are none.
    """

    bots: tuple[str, ...]
    cap: int
    requested: int
    played: int
    finished: int
    """The pairs in which both games ended within `cap` moves."""
    affected: Estimate | None
    """The share of pairs in which the legal moves, a move chosen or the position ever differed."""
    scores_change: Estimate | None
    winners_change: Estimate | None
    score_shifts: tuple[Estimate | None, ...]
    win_shifts: tuple[Estimate | None, ...]

    @property
    def partial(self) -> bool:
        """Whether Ctrl-C stopped the run."""
        return self.played < self.requested


@frozen
class Contrast:
    """Measures of the finished pairs: under each reading, and the variant less the baseline."""

    baseline: Profile = field(factory=Profile)
    variant: Profile = field(factory=Profile)
    shift: Profile = field(factory=Profile)


class Contrasting:
    """The running sums behind a `Contrast`."""

    def __init__(self) -> None:
        self._tallies = Tally(), Tally(), Tally()

    def add(self, before: Mapping[Measure, float], after: Mapping[Measure, float]) -> bool:
        """Count one more pair, and say whether any measure shifted."""
        shift = {key: after.get(key, 0) - before.get(key, 0) for key in {*before, *after}}
        for tally, values in zip(self._tallies, (before, after, shift), strict=True):
            tally.add(values)
        return any(shift.values())

    def contrast(self) -> Contrast:
        """The sums so far."""
        return Contrast(*(tally.profile() for tally in self._tallies))


class Sums:
    """The running sums behind an `Effect`. The two games of a pair are one observation."""

    def __init__(self, pairing: Pairing) -> None:
        self._pairing = pairing
        self._affected, self._scores_change, self._winners_change = Running(), Running(), Running()
        self._scores = [Running() for _ in pairing.bots]
        self._wins = [Running() for _ in pairing.bots]
        self.parted: list[int] = []
        """The first few pairs that were affected."""
        self.measures = Contrasting()
        self.unlike = 0
        """The finished pairs in which any measure shifted."""

    def add(self, pair: Pair) -> None:
        """Count one more pair."""
        self._affected.add(pair.parted_after is not None)
        if pair.parted_after is not None and len(self.parted) < _GAMES_REMEMBERED:
            self.parted.append(pair.index)
        baseline, variant = pair.baseline, pair.variant
        if not (baseline.finished and variant.finished):
            return
        self.unlike += self.measures.add(_measures(baseline), _measures(variant))
        self._scores_change.add(baseline.scores != variant.scores)
        self._winners_change.add(set(baseline.winners) != set(variant.winners))
        for running, before, after in zip(self._scores, baseline.scores, variant.scores, strict=True):
            running.add(after - before)
        for running, lost, won in zip(self._wins, baseline.wins, variant.wins, strict=True):
            running.add(won - lost)

    def effect(self, requested: int) -> Effect:
        """The figures so far."""
        return Effect(
            bots=tuple(map(str, self._pairing.bots)),
            cap=self._pairing.cap,
            requested=requested,
            played=self._affected.count,
            finished=self._scores_change.count,
            affected=self._affected.share(),
            scores_change=self._scores_change.share(),
            winners_change=self._winners_change.share(),
            score_shifts=tuple(running.mean() for running in self._scores),
            win_shifts=tuple(_possible(running.mean()) for running in self._wins),
        )


def _measures(ending: Ending) -> dict[Measure, float]:
    """A seat's score counts from the table's mean: points that every seat gains are no advantage."""
    wins = {("wins", str(seat)): share for seat, share in enumerate(ending.wins)}
    return {**ending._course, **advantages(ending.scores, ending.winners), **wins}


def _possible(shift: Estimate | None) -> Estimate | None:
    """A win rate cannot shift by more than 1 either way."""
    if shift is None or shift.low is None or shift.high is None:
        return shift
    return Estimate(shift.value, max(-1.0, shift.low), min(1.0, shift.high))
