"""Paired games and the figures drawn from them."""

import math
import signal
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from talaia_rules import CHANCE
from talaia_rules.play import Estimate, Interrupted
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.talaia import Talaia
from talaia_rules.verify import Watcher, compare
from talaia_rules.verify.comparison.pairs import Lots, Pairing
from tests.verify.toy import toy

ZERO = Estimate(0, 0, 0)


def effect(games=60, **options):
    return compare(toy(), toy(**options), games=games, moves=1).effect


def assert_no_shift(found):
    assert found.finished == found.played == found.requested
    assert found.scores_change.value == found.winners_change.value == 0
    assert set(found.score_shifts) == set(found.win_shifts) == {ZERO}


def test_a_reading_against_itself_gives_exactly_zero():
    found = compare(Talaia(), Talaia(), games=3, moves=50)
    assert found.example is None and found.effect.affected.value == 0
    assert_no_shift(found.effect)


def test_other_events_affect_no_game():
    found = effect(chatty=True)
    assert found.affected.value == 0 < found.affected.high
    assert_no_shift(found)


def test_extra_chance_moves_do_not_put_the_luck_out_of_step():
    found = effect(toss_first=True)
    assert found.affected.value == 1
    assert_no_shift(found)


def test_a_bonus_shifts_one_score_by_exactly_itself():
    found = effect(last_bonus=3)
    assert found.score_shifts == (Estimate(3, 3, 3), ZERO)
    assert found.affected.value == found.scores_change.value == 1
    assert found.win_shifts[0].value == -found.win_shifts[1].value > 0


def test_the_intervals_cover_what_arithmetic_gives():
    found = effect(games=400, must_take_six=True)
    # Any six among six rolls changes the legal moves. Each of a seat's three rolls is a six that it
    # would have left with probability 1/6 × 1/2.
    assert found.affected.low < 1 - (5 / 6) ** 6 < found.affected.high
    assert found.scores_change.low < 1 - (11 / 12) ** 6 < found.scores_change.high
    assert all(shift.low < 3 * 6 / 12 < shift.high for shift in found.score_shifts)


def test_unfinished_pairs_count_as_affected_and_no_further():
    found = compare(toy(), toy(toss_first=True), games=5, moves=1, cap=12).effect
    assert (found.played, found.finished, found.affected.value) == (5, 0, 1)
    assert found.winners_change is None and found.score_shifts == (None, None)


def test_a_seed_decides_the_answer_on_any_executor():
    def answer(seed, executor=None):
        return compare(toy(), toy(must_take_six=True), seed=seed, games=40, moves=200, executor=executor)

    with ThreadPoolExecutor(3) as pool:
        assert answer(1, pool) == answer(1)
    assert answer(2).effect != answer(1).effect


def test_ctrl_c_keeps_the_example_and_the_pairs_played():
    class Impatient(Watcher):
        def paired(self, pair):
            if pair.index == 6:
                signal.raise_signal(signal.SIGINT)

    with pytest.raises(Interrupted) as stopped:
        compare(toy(), toy(last_bonus=3), games=50, moves=200, watcher=Impatient())
    partial = stopped.value.partial
    assert partial.example is not None and partial.effect.partial
    assert partial.effect.score_shifts == effect(games=7, last_bonus=3).score_shifts
    assert partial.effect.played == 7


def test_lots_are_fair_even_to_equal_items():
    draws, orders = 3000, set(permutations("aabc"))
    seen = Counter(tuple(Lots(str(stream)).sample("aabc", 4)) for stream in range(draws))
    expected = draws / len(orders)
    assert set(seen) == orders
    assert all(abs(count - expected) < 4 * math.sqrt(expected) for count in seen.values())


def test_lots_order_the_cards_that_two_decks_share_alike():
    ours, theirs = list(range(30)), list(range(1, 31))
    Lots("one").shuffle(ours)
    Lots("one").shuffle(theirs)
    assert [card for card in ours if card != 0] == [card for card in theirs if card != 30] != sorted(ours)[1:]


def test_a_second_draw_from_lots_is_a_new_one():
    lots = Lots("one")
    assert lots.sample(range(30), 30) != lots.sample(range(30), 30)


def test_talaia_deals_stay_close_after_the_games_have_parted():
    games = Talaia(), Talaia().with_options({"corsair_lead": "free", "opener": "last_trick"})
    pairing = Pairing(games, line_up(games[0], "random"), seed=0, cap=1000)
    kept = dealt = 0
    for index in range(5):
        ours, theirs = (
            [step.move.hands for step in pairing.transitions(game, index) if step.actor is CHANCE]
            for game in games
        )
        assert ours[0] == theirs[0]
        if ours[3] == theirs[3]:
            continue
        for hand, twin in zip(ours[3], theirs[3], strict=True):
            kept, dealt = kept + (Counter(hand) & Counter(twin)).total(), dealt + len(hand)
    # Two unrelated deals would share at most a quarter of a hand.
    assert dealt and kept / dealt > 0.5
