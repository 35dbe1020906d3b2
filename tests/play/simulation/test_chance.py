"""How often a fair game is called unfair, and whether a run sees what it says that it could have seen."""

from random import Random

import pytest
from attrs import evolve

from talaia_rules import new_game
from talaia_rules.play import Outcome, simulate
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.simulation.chance import Judge, Sample
from talaia_rules.play.simulation.findings import verdicts
from talaia_rules.play.simulation.outcomes import Plan
from talaia_rules.play.simulation.totals import Totals
from talaia_rules.verify import Pair
from talaia_rules.verify.comparison.effect import Sums
from talaia_rules.verify.comparison.pairs import Pairing
from talaia_rules.verify.comparison.study import Run, Study
from tests.play.bids import Bids


def is_called_unfair(result):
    return any(verdict.beyond_chance for verdict in verdicts(result).values())


def summed(game, endings):
    """The simulation whose games ended with these scores and winners."""
    plan = Plan(game, line_up(game, "random"), 0, 1, False, False, False, ())
    totals, bots = Totals(plan), ("random",) * game.players
    totals._topics, totals._sums = (), []
    for index, (scores, winners) in enumerate(endings):
        totals.add(Outcome(index, bots, True, 1, scores, winners, (), None))
    return totals.result(len(endings))


def reseated(ending, rng):
    """A real game's end with the seats drawn by lot, which is fair whatever the game."""
    seats = rng.sample(range(len(ending.scores)), len(ending.scores))
    return tuple(ending.scores[seat] for seat in seats), tuple(map(seats.index, ending.winners))


def real_endings(name, players, bot, count):
    game = new_game(name, players)
    pairing = Pairing((game, game), line_up(game, bot), 0, 5000)
    return pairing, [pairing.play(index).baseline for index in range(count)]


def finds_a_change(pairing, endings, pairs, rng):
    """Whether a comparison, second bot included, finds anything when both sides draw on the same games."""

    def run(count):
        sums = Sums(pairing)
        for index in range(count):
            sums.add(Pair(index, 0, rng.choice(endings), rng.choice(endings)))
        return Run(sums.effect(count), sums.measures.contrast(), sums.unlike)

    study = Study(run(pairs), run(max(30, pairs // 3)))
    return any(verdict.beyond_chance for verdict in study.verdicts.values()) or bool(study.agreement)


def test_a_fair_game_is_called_unfair_in_at_most_one_run_in_twenty():
    # Each seat names a score at random, so all are alike.
    results = [simulate(Bids(), 30, seed=seed) for seed in range(200)]
    assert sum(map(is_called_unfair, results)) <= 10
    # Reading each interval on its own, as if nothing else were compared, would not do.
    misled = [
        any(
            not seat.wins.low < 1 / 3 < seat.wins.high or not seat.score.low < 4.5 < seat.score.high
            for seat in result.by_seat
        )
        for result in results
    ]
    assert sum(misled) > 20


def test_a_reading_that_changes_nothing_is_found_to_in_at_most_one_run_in_twenty():
    pairing, endings = real_endings("plan-de-secours", 4, "random", 60)
    rng = Random(0)
    assert sum(finds_a_change(pairing, endings, 30, rng) for _ in range(40)) <= 2
    later = [evolve(ending, scores=(ending.scores[0] + 1, *ending.scores[1:])) for ending in endings]
    sums = Sums(pairing)
    for index, pair in enumerate(zip(endings, later, strict=True)):
        sums.add(Pair(index, 0, *pair))
    found = Study(Run(sums.effect(60), sums.measures.contrast(), sums.unlike)).verdicts
    # One more point for P1 puts it three quarters of a point above the table's new mean.
    assert (found["score", "0"].difference, found["score", "0"].beyond_chance) == (0.75, True)


def test_an_advantage_of_the_size_that_a_run_names_is_found_four_times_in_five():
    rng = Random(0)

    def run(edge):
        winners = rng.choices(range(3), (1 / 3 + edge, 1 / 3 - edge / 2, 1 / 3 - edge / 2), k=100)
        return verdicts(summed(Bids(), [((0, 0, 0), (winner,)) for winner in winners]))["wins", "0"]

    named = run(0).smallest_visible
    assert sum(run(named).beyond_chance for _ in range(50)) >= 40
    assert sum(run(named / 2).beyond_chance for _ in range(50)) < 25


def test_more_comparisons_need_more_evidence():
    # 14 of 100 pairs gain 1 and 3 lose 1: 11 / √17 is 2.67, between the bars for 1 and for 10 comparisons.
    shifts = Sample(100, 11, 17, 17)
    assert [Judge(count).verdict(shifts).beyond_chance for count in (1, 10)] == [True, False]


@pytest.mark.parametrize(
    "shifts", [Sample(29, 29, 29, 29), Sample(1000, 3, 3, 3), Sample(99, 1e-14, 1e-30, 99)]
)
def test_a_handful_of_games_or_of_changes_and_a_rounding_error_are_no_findings(shifts):
    assert not Judge(1).verdict(shifts).beyond_chance


@pytest.mark.deep
@pytest.mark.parametrize(
    ("name", "players", "bot"),
    [("talaia", 5, "heuristic"), ("plan-de-secours", 4, "forgetful"), ("tobago", 2, "purposeful")],
)
def test_real_games_made_fair_are_called_unfair_in_at_most_one_run_in_twenty(name, players, bot):
    """Run with -s for the figures of docs/simulation.md."""
    pairing, endings = real_endings(name, players, bot, 100)
    rng, game = Random(0), pairing.games[0]
    for games in (30, 200):
        runs = (summed(game, [reseated(rng.choice(endings), rng) for _ in range(games)]) for _ in range(1000))
        unfair = sum(map(is_called_unfair, runs))
        print(f"\n{name}, simulate, {games} games: {unfair} of 1000")
        assert unfair <= 50
    changed = sum(finds_a_change(pairing, endings, 100, rng) for _ in range(500))
    print(f"{name}, compare, 100 pairs: {changed} of 500")
    assert changed <= 25
