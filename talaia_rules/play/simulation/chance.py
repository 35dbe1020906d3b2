"""Telling a difference from chance, when a run compares many things at once.

Each test is of a difference by game whose mean would be 0 if nothing were going on. It sets the total against
the root of the sum of squares, which is the total's spread if each difference could as well have had the
other sign. Unlike Student's test, that is not misled by a difference that only a few games show.
"""

import math
from collections.abc import Mapping
from statistics import NormalDist
from typing import TypeAlias

from attrs import field, frozen

from talaia_rules.core.values.frozen_map import FrozenMap, freeze

Measure: TypeAlias = tuple[str, str]
"""What is measured: a group, such as `rules`, and an id within it."""

FEW_GAMES = 30
"""With fewer games than this, nothing is called beyond chance, and no interval is shown."""
RISK = 0.05
"""The most that a run may risk of any false finding, over all that it compares."""
POWER = 0.8
"""How often a difference must be found, for a run to say that it could have seen it."""
_ROUNDING = 1e-9


@frozen
class Sample:
    """One measure's sums over some games. `nonzero` counts the games in which it was not 0."""

    games: int
    total: float = 0
    squares: float = 0
    nonzero: int = 0

    @property
    def mean(self) -> float:
        return self.total / self.games if self.games else 0

    @property
    def variance(self) -> float:
        return max(0, self.squares / self.games - self.mean**2) if self.games else 0


@frozen
class Profile:
    """The sums of many measures over the same games. A measure that a game did not have was 0 in it."""

    games: int = 0
    samples: FrozenMap[Measure, Sample] = field(factory=FrozenMap)

    def __getitem__(self, measure: Measure) -> Sample:
        return self.samples.get(measure) or Sample(self.games)


class Tally:
    """The running sums behind a `Profile`."""

    def __init__(self) -> None:
        self._games = 0
        self._sums: dict[Measure, tuple[float, float, int]] = {}

    def add(self, values: Mapping[Measure, float]) -> None:
        """Count one more game."""
        self._games += 1
        for measure, value in values.items():
            total, squares, nonzero = self._sums.get(measure, (0, 0, 0))
            self._sums[measure] = total + value, squares + value * value, nonzero + (value != 0)

    def profile(self) -> Profile:
        """The sums so far."""
        samples = {measure: Sample(self._games, *sums) for measure, sums in sorted(self._sums.items())}
        return Profile(self._games, freeze(samples))


@frozen
class Verdict:
    """A mean difference, and whether chance can explain it."""

    difference: float
    beyond_chance: bool
    smallest_visible: float | None
    """The smallest true difference that such a run would find four times in five; `None` with few games."""


@frozen
class Judge:
    """Gives the verdicts of a run that makes so many comparisons. Each takes an equal part of `RISK`."""

    comparisons: int

    @property
    def _bar(self) -> float:
        return NormalDist().inv_cdf(1 - RISK / 2 / max(1, self.comparisons))

    def verdict(self, differences: Sample, usual_squares: float = 0) -> Verdict:
        """`usual_squares` is the sum of squares to expect, since a seat that seldom won understates it."""
        games, mean = differences.games, differences.mean
        if games < FEW_GAMES:
            return Verdict(mean, False, None)
        spread = math.sqrt(max(differences.squares, usual_squares))
        beyond = abs(mean) > _ROUNDING and abs(differences.total) > self._bar * spread
        return Verdict(mean, beyond, self._visible(games, max(differences.variance, usual_squares / games)))

    def _visible(self, games: int, variance: float) -> float:
        """A true difference adds to the squares: its own square if every game has it, itself if a few do."""
        need = (self._bar + NormalDist().inv_cdf(POWER)) ** 2
        in_every_game = math.sqrt(need * variance / max(1, games - need))
        in_a_few_games = (need + math.sqrt(need**2 + 4 * games * need * variance)) / (2 * games)
        return max(in_every_game, in_a_few_games)

    def differ(self, first: Sample, second: Sample) -> bool:
        """Whether the means of two runs are further apart than chance explains."""
        if min(first.games, second.games) < FEW_GAMES:
            return False
        both = Sample(first.games + second.games, first.total + second.total, first.squares + second.squares)
        variance = max(
            both.variance * (1 / first.games + 1 / second.games),
            first.variance / first.games + second.variance / second.games,
        )
        return abs(first.mean - second.mean) > max(_ROUNDING, self._bar * math.sqrt(variance))
