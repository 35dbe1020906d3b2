"""reveal.path, reveal.repeat, reveal.stop, each kind of Floor, scoring and the win."""

import pytest

from talaia_rules import CHANCE, describe
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.pictures import Scene
from talaia_rules.plan_de_secours import PlanDeSecours, PlayLost
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.cards import DirectionCount, Distance, PictogramCount, Region, Run, Shape
from talaia_rules.plan_de_secours.pieces import Direction, Group, Step, Tile
from talaia_rules.plan_de_secours.rules.reveal import next_step
from talaia_rules.plan_de_secours.rules.rounds import floor_holds
from talaia_rules.plan_de_secours.rules.scoring import RoundPoints
from talaia_rules.text.wording import Wording
from tests.driving import after, only, play
from tests.plan_de_secours.tables import ALL_FLOORS, at

SCORING = (ev.GroupMissed, ev.Scored, ev.NobodyScored)


def revealed(pile, **position):
    return only(play(at(pile=pile, **position), "lost")[1], ev.PathRevealed)[0]


def test_the_reveal_holds_all_that_is_needed_to_draw_the_path():
    _, events = play(at(3, pile="R-ghost, lost P3, X, R turned 180, S"), "lost")
    path = (
        Step("R-ghost", False, "R", 0, 1, "east"),
        Step("X", False, "R", 1, 1, "south"),
        Step("R", False, "R", 1, 0, "west"),
        Step("S", False, "S", 0, 0, "west"),
    )
    assert events[4:8] == [
        ev.PathRevealed("reveal.path", path, (Group(1, (2,)), Group(4, (0,))), 3, (Shape.U_TURN,)),
        ev.RepeatResolved("reveal.repeat", 2, "R"),
        ev.ConditionMet("setup.floor", 3, Shape.U_TURN),
        ev.PathLost("reveal.stop", 3, (Shape.U_TURN,)),
    ]


@pytest.mark.parametrize(
    ("pile", "directions"),
    [
        ("X X", "SS"),
        ("L X X R X", "LLLRR"),
        ("L lost P3 X", "LL"),
        ("S mirrored, L mirrored, R mirrored", "SRL"),
        ("L, X mirrored, X", "LRR"),
    ],
)
def test_repeats_and_mirrors_are_resolved(pile, directions):
    state = at(3, pile=pile if "lost" in pile else f"lost P3 {pile}", dangers=["mirror"])
    (event,) = only(play(state, "lost")[1], ev.PathRevealed)
    assert "".join(event.directions) == directions
    assert sum(step.mirrored for step in event.path) == pile.count("mirrored")


@pytest.mark.parametrize(
    ("pile", "u_turn", "lost_at", "shape"),
    [
        ("L L", "three_turns", None, None),
        ("S S S", "three_turns", None, None),
        ("S R R R S", "three_turns", 4, "u-turn"),
        ("L L S L L", "three_turns", 5, "loop"),
        ("S L L S L", "three_turns", 5, "dead-end"),
        ("S S R R S R", "three_turns", 6, "dead-end"),
        ("S S L S L", "two_turns", None, None),
        ("S R R", "two_turns", 3, "u-turn"),
        ("L S L S L S L", "two_turns", 7, "loop"),
        ("L S L S X L S L", "two_turns", None, None),
        ("L S L S X L S L S", "two_turns", 9, "loop"),
        ("S L S L S L S", "two_turns", 7, "dead-end"),
    ],
)
def test_the_first_floor(pile, u_turn, lost_at, shape):
    event = revealed(pile, u_turn=u_turn)
    assert (event.lost_at, event.conditions) == (lost_at, (shape,) if shape else ())


@pytest.mark.parametrize(
    ("floor", "pile", "lost_at"),
    [
        ("far", "S S L R S S", 6),
        ("far", "L S S X X X X", 6),
        ("corridor", "S S S L S X X X", 8),
        ("zigzag", "S L R L R", 5),
        ("zigzag", "R L R S L R L X", None),
        ("zigzag", "R L R L", 4),
        ("ghosts", "S-ghost X L-ghost R-bat R-ghost S-ghost L L-ghost S", 8),
        ("lefts", "L R L R L X R X L X R", 10),
        ("behind", "L L S S S S", 5),
    ],
)
def test_each_stand_in_floor_loses_only_once_it_is_in_force(floor, pile, lost_at):
    event = revealed(pile, floors=[floor])
    assert (event.lost_at, [card.name for card in event.conditions]) == (lost_at, [floor] if lost_at else [])
    assert revealed(pile).lost_at is None


@pytest.mark.parametrize(
    ("card", "pile", "lost_at"),
    [
        ({"kind": "region", "side": "ahead", "cells": 2}, "L R S", 3),
        ({"kind": "region", "side": "left", "cells": 2}, "S L S S", 4),
        ({"kind": "region", "side": "left", "cells": 2}, "S R S S", None),
        ({"kind": "region", "side": "right", "cells": 1}, "S R S", 3),
        ({"kind": "pattern", "directions": "L S"}, "R S L S", 4),
        ({"kind": "pattern", "directions": "L S", "or_mirrored": True}, "R S L S", 2),
        ({"kind": "run", "direction": "R", "count": 2}, "R S R X", 4),
        ({"kind": "direction-count", "direction": "S", "count": 2}, "X L S", 3),
        ({"kind": "pictogram-count", "pictogram": "bat", "count": 1}, "S L-bat", 2),
        ({"kind": "distance", "cells": 1}, "L S", 1),
    ],
)
def test_floors_of_ones_own(card, pile, lost_at):
    assert revealed(pile, components={"floors": [card]}, floors=[card["kind"]]).lost_at == lost_at


def test_a_floor_with_a_number_still_holds_beyond_it():
    path = revealed("S-ghost S-ghost S-ghost", components={"tiles": {"S-ghost": 9}}).path
    cards = [
        Distance("a", 2),
        PictogramCount("b", "ghost", 2),
        DirectionCount("c", "S", 2),
        Region("d", "ahead", 2),
    ]
    for card in cards:
        assert [floor_holds(card, path[:length]) for length in (1, 2, 3)] == [False, True, True], card


@pytest.mark.parametrize("side", ["L", "R"])
def test_a_distance_holds_to_either_side_and_beyond(side):
    path = revealed(f"{side} S S S").path  # Its tiles lie 0, 1, 2 and 3 cells to that side.
    assert [floor_holds(Distance("a", 2), path[:length]) for length in (2, 3, 4)] == [False, True, True]


def test_every_condition_that_holds_at_the_tile_is_named():
    assert revealed("S R X L S S S X", floors=["corridor", "far"]).conditions == (
        Distance("far", 5),
        Run("corridor", "S", 4),
    )
    event = revealed(
        "L X X", components={"floors": [{"kind": "run", "direction": "L", "count": 3}]}, floors=["run"]
    )
    assert event.conditions == (Shape.U_TURN, Run("run", "L", 3))


def test_a_condition_cites_the_clause_that_put_it_in_force():
    _, events = play(at(pile="L R L R R R", floors=["zigzag"]), "lost")
    assert [(met.clause, met.number, met.condition.name) for met in only(events, ev.ConditionMet)] == [
        ("round.next", 4, "zigzag")
    ]


def test_only_the_first_group_after_the_loss_scores():
    state, events = play(at(5, pile="L L lost P2 L lost P4 P5 S", scores=[0, 0, 0, 0, 0]), "lost")
    assert only(events, *SCORING) == [
        ev.GroupMissed("score.first-right", (1,), 2, True),
        ev.Scored("score.first-right", 3, 1, 1),
        ev.Scored("score.first-right", 4, 1, 1),
        ev.GroupMissed("score.first-right", (0,), 4, False),
    ]
    assert state.scores == (0, 0, 0, 1, 1)


def test_a_declaration_long_after_the_loss_scores_if_it_is_the_first():
    assert after(at(pile="L L L R S R"), "lost").scores == (1, 0)


def test_a_sound_path_pays_those_who_never_declared():
    state, events = play(at(pile="S lost P2", hands=["L", "", ""], scores=[0, 2, 1]), "L")
    assert events[3:7] == [
        ev.PathSound("reveal.stop"),
        ev.GroupMissed("score.first-right", (1,), 1, True),
        ev.Scored("score.safe", 0, 1, 1),
        ev.Scored("score.safe", 2, 1, 2),
    ]
    assert state.scores == (1, 2, 2)


def test_a_lost_path_with_nobody_in_time_is_a_scoreless_round():
    state, events = play(at(pile="L L lost P2", hands=["L", "", ""]), "L")
    assert only(events, *SCORING) == [
        ev.GroupMissed("score.first-right", (1,), 2, True),
        ev.NobodyScored("score.first-right"),
    ]
    assert (state.scores, state.to_act) == ((0, 0, 0), (CHANCE,))


def test_a_game_need_not_end():
    state = at(round=10**6, floors=ALL_FLOORS, pile="L L", hands=["", "L"])
    assert after(state, "L") == at(round=10**6 + 1, floors=ALL_FLOORS)


@pytest.mark.parametrize(("players", "target"), [(2, 3), (3, 3), (4, 2), (5, 2)])
def test_the_score_that_wins(players, target):
    def last_seat_scores(before):
        return play(at(players, pile="S", scores=[0] * (players - 1) + [before]), *["lost"] * (players - 1))

    assert last_seat_scores(target - 2)[0].winners == ()
    state, events = last_seat_scores(target - 1)
    assert events[-1] == ev.GameWon("game.winner", (players - 1,), target)
    assert (state.winners, state.to_act, state.view(0).round) == ((players - 1,), (), 1)
    assert state.refusal(0, PlayLost()).reason == "game-over"


def test_reaching_the_target_together_is_a_shared_win():
    state, events = play(at(3, pile="R R R", scores=[2, 2, 2]), "lost", "lost")
    assert state.winners == (0, 1)
    assert events[-1].shared


@pytest.mark.parametrize(("target", "winners"), [(1, (0,)), (2, ())])
def test_the_option_target_sets_the_score_that_wins(target, winners):
    state = after(PlanDeSecours.create(2, {"target": target}).start({"pile": "L L L"}), "lost")
    assert (state.winners, state.view(0).target) == (winners, target)


def test_the_words_and_the_pictures_of_the_reveal_stop_at_the_losing_tile():
    before = at(pile="L L X S-ghost X")
    state, events = play(before, "lost")
    assert [describe(state.game, event) for event in only(events, ev.PathRevealed, ev.RepeatResolved)] == [
        "The path is revealed: left, left and left.",
        "Tile 3 is a Repeat, and counts as a left turn.",
        "Tile 5 comes after the losing tile, and does not count.",
    ]
    assert "".join(only(events, ev.PathRevealed)[0].directions) == "LLLSS"
    scene = Scene((before.view(None), state.view(None)), tuple(events))
    drawn = "".join(each.svg for each in kit_of(state).pictures().outcome(scene, Wording.of(state.game)))
    assert "face down" in drawn and "ghost" not in drawn and "straight" not in drawn


def test_a_repeat_is_shown_up_to_the_losing_tile_and_no_further():
    repeats = only(play(at(pile="L X X X"), "lost")[1], ev.RepeatResolved)
    assert [repeat.shown_as for repeat in repeats] == ["L", "L", None]
    # Whether it is shown is no part of the event's value.
    plain = ev.RepeatResolved("reveal.repeat", 4, Direction.LEFT)
    assert (plain, repr(plain), plain.shown_as) == (repeats[-1], repr(repeats[-1]), "L")


def test_a_step_is_not_mirrored_unless_that_is_said():
    assert next_step((), Tile("L")) == Step("L", False, "L", 0, 1, "west")


def test_a_seat_gains_its_points_under_both_clauses():
    points = RoundPoints(declarations={0: 3, 1: 1}, sound_path={0: 1, 2: 2})
    assert [points.of(seat) for seat in range(4)] == [4, 1, 2, 0]
