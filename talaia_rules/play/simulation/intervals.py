"""Running means and shares, with 95% confidence intervals, in constant memory."""

import math

from attrs import define, frozen

_Z = 1.959963984540054
# Student's t by degrees of freedom, where the series in `_student` is too far off.
_FEW = {1: 12.7062, 2: 4.3027, 3: 3.1824, 4: 2.7764}


@frozen
class Estimate:
    """A measured value and its 95% confidence interval. `low` and `high` are `None` if it has none."""

    value: float
    low: float | None
    high: float | None


@define
class Running:
    """The mean and spread of the values added so far (Welford's method)."""

    count: int = 0
    _total: float = 0
    _squares: float = 0

    def add(self, value: float) -> None:
        """Take one more value, independent of the others: one for each game."""
        before = self._total / self.count if self.count else value
        self.count += 1
        self._total += value
        self._squares += (value - before) * (value - self._total / self.count)

    def mean(self) -> Estimate | None:
        """The mean with Student's interval; `None` with no values, and no interval with one."""
        if self.count < 2:
            return Estimate(float(self._total), None, None) if self.count else None
        mean = self._total / self.count
        margin = _student(self.count - 1) * math.sqrt(max(0, self._squares) / (self.count - 1) / self.count)
        return Estimate(mean, mean - margin, mean + margin)

    def share(self) -> Estimate | None:
        """The mean of values from 0 to 1, with Wilson's interval; `None` with no values."""
        return share(self._total, self.count) if self.count else None


def share(successes: float, trials: int) -> Estimate:
    """A proportion with Wilson's interval. Fractions of a success, as in a split tie, make it err wide."""
    rate = min(1.0, successes / trials)
    pull = _Z**2 / trials
    centre = (rate + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return Estimate(rate, centre - margin if rate > 0 else 0.0, centre + margin if rate < 1 else 1.0)


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by the Cornish-Fisher series."""
    if freedom in _FEW:
        return _FEW[freedom]
    z = _Z
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / math.pow(freedom, power) for power, term in enumerate(terms, 1))
