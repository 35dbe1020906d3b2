"""Intervals, against published values."""

import statistics
from random import Random

import pytest

from talaia_rules.play.simulation.intervals import Estimate, Running, share


def running(values):
    totals = Running()
    for value in values:
        totals.add(value)
    return totals


# Textbook cases of the score interval.
@pytest.mark.parametrize(
    ("successes", "trials", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_a_share_has_wilsons_interval(successes, trials, low, high):
    found = share(successes, trials)
    assert (found.value, found.low, found.high) == pytest.approx((successes / trials, low, high), abs=5e-5)
    assert running([1] * successes + [0] * (trials - successes)).share() == found


def test_a_share_stays_within_zero_and_one():
    assert (share(0, 7).low, share(7, 7).high) == (0, 1)


@pytest.mark.parametrize(
    ("count", "t"), [(2, 12.706), (3, 4.303), (4, 3.182), (5, 2.776), (6, 2.571), (11, 2.228), (121, 1.980)]
)
def test_a_mean_has_students_interval(count, t):
    values = [10**9 + value * value for value in range(count)]
    found, error = running(values).mean(), statistics.stdev(values) / count**0.5
    assert found.value == pytest.approx(statistics.mean(values), abs=1e-6)
    assert (found.high - found.value) / error == pytest.approx(t, abs=1e-3)
    assert (found.value - found.low) / error == pytest.approx(t, abs=1e-3)


def test_too_few_values_give_no_interval():
    assert running([]).mean() is None
    assert running([]).share() is None
    assert running([4]).mean() == Estimate(4, None, None)


def test_no_difference_is_exactly_zero():
    assert running([0] * 50).mean() == Estimate(0, 0, 0)


def test_split_ties_are_covered_at_least_as_often_as_promised():
    rng, covered = Random(1), 0
    for _ in range(400):
        found = running(rng.choices([0, 0.5, 1], [7, 1, 2], k=60)).share()
        covered += found.low <= 0.25 <= found.high
    assert 0.94 <= covered / 400 < 1
