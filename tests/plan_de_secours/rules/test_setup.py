"""setup.tiles, setup.floor, round.next, and turning up Dangers."""

from collections import Counter
from random import Random

import pytest

from talaia_rules import CHANCE, OptionError
from talaia_rules.plan_de_secours import Deal, Options, PlanDeSecours
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.cards import Danger, Distance, Effect
from tests.driving import after, play, refused
from tests.plan_de_secours.tables import ALL_DANGERS, ALL_FLOORS, at, deal, tiles


def test_the_game_starts_with_no_score_and_a_deal():
    state = PlanDeSecours().start()
    assert (state.to_act, state.scores, state.winners) == ((CHANCE,), (0, 0, 0, 0), ())
    assert (state.view(None).round, state.view(None).phase) == (1, "deal")
    assert state.game.options == Options(danger=False, u_turn="three_turns", last_tile="unchallenged")
    assert list(PlanDeSecours.player_counts) == [2, 3, 4, 5]


def test_options_are_given_by_name():
    with pytest.raises(TypeError):
        Options(True)


@pytest.mark.parametrize(("u_turn", "turns"), [("three_turns", 3), ("two_turns", 2)])
def test_the_first_deal(u_turn, turns):
    state = at(2, u_turn=u_turn)
    outcome = deal(state.game, "S L L", "R R X")
    state, events = state.step(CHANCE, outcome)
    assert events == (
        ev.RoundBegan("setup.tiles", 1),
        ev.FirstFloorLaid("setup.floor", turns),
        ev.HandDealt("setup.tiles", 0, tiles("L L S")),
        ev.HandDealt("setup.tiles", 1, tiles("R R X")),
        ev.OpenerNamed("turn.order", 0),
    )
    assert state == at(hands=["L L S", "R R X"], deck=" ".join(outcome.deck), u_turn=u_turn)


@pytest.mark.parametrize(("round", "opener"), [(2, 1), (3, 2), (4, 0), (8, 1)])
def test_each_later_round_is_opened_by_the_next_seat(round, opener):
    state = at(3, round=round, phase="deal")
    state, events = state.step(CHANCE, deal(state.game, "L L L", "R R R", "S S S"))
    assert state.to_act == (opener,)
    assert events[:2] == (ev.RoundBegan("round.next", round), ev.HandDealt("round.next", 0, tiles("L L L")))


def test_a_deal_has_a_full_hand_for_each_seat():
    state = at(2)
    for hands in (["L L L"], ["L L L", "R R"], ["L L L", "R R R R"], ["L L L", "R R R", "S S S"]):
        expected = ("setup.tiles", "wrong-hand-sizes", {"players": 2, "size": 3})
        assert refused(state, deal(state.game, *hands)) == expected


def test_a_deal_uses_each_tile_once():
    state = at(2)
    fair = deal(state.game, "L L L", "R R R")
    missing, swapped = Deal(fair.hands, fair.deck[:-1]), Deal(fair.hands, fair.deck[1:] + tiles("X"))
    assert refused(state, missing) == ("setup.tiles", "wrong-tiles", {"tile": "X", "dealt": 5, "boxed": 6})
    assert refused(state, swapped) == ("setup.tiles", "wrong-tiles", {"tile": "X", "dealt": 7, "boxed": 6})


def test_a_random_deal_sends_a_tile_everywhere_alike():
    state, rng = at(2), Random(0)
    deals = [state.random_outcome(rng) for _ in range(800)]
    assert state.refusal(CHANCE, deals[0]) is None
    # The 6 Repeats of 40 tiles fill a given place 120 times in 800, with a deviation of 10.
    for place in (0, 17, 33):
        assert 80 < sum(outcome.deck[place] == "X" for outcome in deals) < 160
    for seat in (0, 1):
        assert 290 < sum(outcome.hands[seat].count("X") for outcome in deals) < 430


def test_a_round_is_followed_by_a_floor_a_danger_and_a_deal():
    state, events = play(at(pile="S", dangers=["skip"]), "lost")
    assert events[-1] == ev.TilesGathered("round.next", 2, 6)
    state, events = play(state, "floor far")
    assert events == [ev.FloorRevealed("round.next", Distance("far", 5), True)]
    state, events = play(state, "danger reverse")
    assert events == [ev.DangerRevealed("danger.cards", Danger("reverse", Effect.REVERSE, "bat"), True)]
    assert state == at(round=2, scores=[0, 1], floors=["far"], dangers=["reverse", "skip"], phase="deal")


@pytest.mark.parametrize(
    ("floors", "dangers", "phase"), [(5, 5, "floor"), (6, 4, "danger"), (6, 5, "deal"), (6, 0, "danger")]
)
def test_when_cards_run_out_those_in_force_stay(floors, dangers, phase):
    cards = {"floors": ALL_FLOORS[:floors], "dangers": ALL_DANGERS[:dangers]}
    state, events = play(at(round=7, pile="S", **cards), "lost")
    assert events[-1] == ev.TilesGathered("round.next", 8, 6 - floors)
    assert state == at(round=8, scores=[0, 1], phase=phase, **cards)


def test_the_last_floor_can_only_be_the_one_left():
    state = at(round=7, floors=ALL_FLOORS[1:])
    assert str(state.random_outcome(Random(0))) == "floor far"
    assert refused(state, "floor zigzag") == (
        "round.next",
        "card-not-left",
        {"name": "zigzag", "left": ["far"]},
    )
    assert after(state, "floor far").position()["floors"] == ALL_FLOORS


def test_a_danger_is_turned_up_once():
    state = at(round=5, phase="danger", dangers=ALL_DANGERS[1:])
    assert str(state.random_outcome(Random(0))) == "danger reverse"
    assert refused(state, "danger skip") == (
        "danger.cards",
        "card-not-left",
        {"name": "skip", "left": ["reverse"]},
    )


@pytest.mark.parametrize(("phase", "names"), [("floor", ALL_FLOORS), ("danger", ALL_DANGERS)])
def test_cards_come_up_evenly(phase, names):
    state, rng = at(round=2, phase=phase, dangers=[]), Random(0)
    drawn = Counter(state.random_outcome(rng).name for _ in range(100 * len(names)))
    assert all(65 < drawn[name] < 135 for name in names)


def test_cards_of_ones_own_are_not_called_stand_ins():
    floors, dangers = [{"kind": "distance", "cells": 2}], [{"kind": "skip", "pictogram": "ghost"}]
    for components, ours in (({"floors": floors}, [False, True]), ({"dangers": dangers}, [True, False])):
        state = at(round=2, dangers=[], components=components)
        state, (floor,) = play(state, str(state.random_outcome(Random(0))))
        assert [floor.stand_in, play(state, "danger skip")[1][0].stand_in] == ours


@pytest.mark.parametrize(
    ("phase", "moves"),
    [
        ("floor", ["danger skip", "deal", "lost"]),
        ("danger", ["floor far", "deal", "L"]),
        ("deal", ["floor far", "danger skip", "pass"]),
        ("play", ["floor far", "danger skip", "deal"]),
    ],
)
def test_a_move_of_the_wrong_kind_is_refused(phase, moves):
    for move in moves:
        assert refused(at(phase=phase, dangers=[]), move) == (
            "turn.order",
            "wrong-kind-of-move",
            {"phase": phase},
        )


def test_the_deal_shuffles_the_box_and_gives_three_tiles_to_each_seat_in_turn():
    state = at(2)
    box = list(state.game.components.tiles)
    Random(7).shuffle(box)
    assert state.random_outcome(Random(7)) == Deal([box[:3], box[3:6]], box[6:])


def test_one_event_of_the_deal_opens_the_round():
    state = at(2)
    _, events = state.step(CHANCE, state.random_outcome(Random(0)))
    assert [event for event in events if event.opens_round] == [ev.RoundBegan("setup.tiles", 1)]


def test_a_hand_is_of_one_to_six_tiles():
    assert [Options(hand_size=size).hand_size for size in (1, 6)] == [1, 6]
    with pytest.raises(OptionError, match="7 is not allowed; use 1 to 6"):
        Options(hand_size=7)


def test_a_round_begins_with_no_danger_at_work():
    game = PlanDeSecours(2)
    view = game.start().step(CHANCE, deal(game, "S S S", "L L L"))[0].view(None)
    assert (view.reversed, view.mirror, view.unseen) == (False, False, False)
