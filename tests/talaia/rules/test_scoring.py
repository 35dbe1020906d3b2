"""The end of the tricks, and the winner of the game."""

import pytest

from talaia_rules.talaia.events import CardSold, CardStored, FireScored, GameWon, Scored
from tests.talaia.support import P1, P2, P3, card, play, start


def last_trick(options=None, **position):
    """P1 takes the round's last trick. Returns the state, and the events after the trick's own."""
    state = start(options, hands=["MA8 ME2", "MA3 ME9", "MA4 IB6"], **position)
    state, events = play(state, "P1: MA8", "P2: MA3", "P3: MA4")
    return state, events[3:]


def test_the_last_card_is_stored_and_then_tricks_corsairs_and_the_fire_score():
    state, events = last_trick(
        tricks=[4, 0, 7], repelled=[0, 0, 3], trump="IB", lighter="P3", scores=[10, 3, 5]
    )
    assert events == [
        CardStored("round.store", P1, card("ME2")),
        CardStored("round.store", P2, card("ME9")),
        CardStored("round.store", P3, card("IB6")),
        Scored("score.tricks", P1, 5, 5, 15),
        Scored("score.tricks", P3, 7, 7, 12),
        Scored("score.repelled", P3, 3, 6, 18),
        FireScored("score.fire", P3, False, 3, 21),
    ]
    assert (state.scores, state.to_act, state.winners) == ((15, 3, 21), (P1, P2, P3), ())


@pytest.mark.parametrize(
    ("tricks", "options", "false_alarm", "points"),
    [
        ([2, 3, 0], {}, False, 3),
        ([3, 3, 0], {}, True, -2),
        ([0, 3, 4], {}, True, -2),
        ([0, 3, 0], {"fire_bonus": 7}, False, 7),
        ([5, 3, 0], {"false_alarm": 9}, True, -9),
    ],
)
def test_the_lighter_gains_unless_somebody_won_more_tricks(tricks, options, false_alarm, points):
    state, events = last_trick(options, tricks=tricks, trump="IB", lighter="P2")
    assert events[-1] == FireScored("score.fire", P2, false_alarm, points, 3 + points)
    assert state.scores[P2] == 3 + points


def test_a_repelled_corsair_scores_the_house_rule_number():
    assert last_trick({"repel_bonus": 5}, repelled=[0, 2, 0])[0].scores == (1, 10, 0)


@pytest.mark.parametrize(
    ("scores", "winners", "best"),
    [([1, 9, 4], (P2,), 11), ([7, 3, 7], (P1, P3), 9), ([-5, -4, -3], (P3,), -1)],
)
def test_the_highest_score_after_the_fourth_llotja_wins_and_a_tie_is_shared(scores, winners, best):
    state = start(round=4, phase="sale", stored=["MA1", "ME1", "IB1"], scores=scores)
    state, events = play(state, "P1: sell MA1", "P2: sell ME1", "P3: sell IB1")
    assert events[-1] == GameWon("game.winner", winners, best)
    assert (state.winners, state.to_act, state.position()["round"]) == (winners, (), 4)
    assert events[-1].shared is events[-1].meets_ruled_edge() is (len(winners) == 2)


def test_an_event_meets_a_ruled_edge_only_when_the_ruling_bears_on_it():
    totals = [FireScored("score.fire", P1, True, -2, total).meets_ruled_edge() for total in (-1, 0, 1)]
    paid = [CardSold("sale.pay", P1, card("MA1"), points, 9).meets_ruled_edge() for points in (0, 1)]
    assert (totals, paid) == ([True, False, False], [True, False])


def test_a_trick_scores_the_house_rule_number():
    assert last_trick({"trick_points": 5}, tricks=[2, 0, 4])[0].scores == (15, 0, 20)
