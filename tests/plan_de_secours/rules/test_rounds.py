"""danger.cards: each kind of Danger, and how they meet the other rules."""

from random import Random

import pytest

from talaia_rules import CHANCE
from talaia_rules.plan_de_secours import Facing
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.cards import Danger, Effect
from tests.driving import after, only, play, refused
from tests.plan_de_secours.tables import ALL_DANGERS, at, legal, tiles


def on_ghosts(*kinds):
    """A table with these Dangers in force, all on one pictogram."""
    cards = [{"name": f"d{n}", "kind": kind, "pictogram": "ghost"} for n, kind in enumerate(kinds)]
    return {"components": {"dangers": cards}, "dangers": [card["name"] for card in cards]}


@pytest.mark.parametrize("tile", ["L-bat", "L-ghost", "L"])
def test_only_a_danger_in_force_fires_and_only_on_its_pictogram(tile):
    state, events = play(at(hands=[tile, "R", "S"], dangers=ALL_DANGERS[1:]), tile)
    assert (len(events), state.to_act) == (1, (1,))


def test_a_repeat_copies_no_pictogram():
    assert len(play(at(pile="L-spider", hands=["X", "R", "S"], dangers=["skip"]), "X")[1]) == 1


def test_reversal_flips_turns_and_resumption_but_not_following():
    state, events = play(at(hands=["L-bat L", "R", "S", "X X"], dangers=["reverse"]), "L-bat")
    assert events[1:] == [ev.DangerFired("danger.cards", Danger("reverse", Effect.REVERSE, "bat"))]
    order = []
    for move in ("X", "lost", "pass", "pass", "pass"):
        order += state.to_act
        state = after(state, move)
    assert [*order, *state.to_act] == [3, 2, 3, 0, 1, 1]


def test_a_second_reversal_restores_the_order():
    state = after(at(hands=["L-bat", "S", "R-bat"], dangers=["reverse"]), "L-bat", "R-bat")
    assert (state.to_act, state.view(None).reversed) == ((0,), False)


@pytest.mark.parametrize(
    ("hands", "pile", "reversed", "skipped", "next_up"),
    [
        (["L-spider", "S", "S", "S"], "", False, 1, 2),
        (["L-spider", "S", "S", "S"], "", True, 3, 2),
        (["L-spider", "", "S", "S"], "lost P2", False, 2, 3),
        (["L-spider", "S"], "", False, 1, 0),
    ],
)
def test_the_next_player_still_in_is_skipped(hands, pile, reversed, skipped, next_up):
    state, events = play(at(hands=hands, pile=pile, reversed=reversed, dangers=ALL_DANGERS), "L-spider")
    assert (events[2:], state.to_act) == ([ev.SeatSkipped("danger.cards", skipped)], (next_up,))


def test_a_skipped_player_may_still_follow():
    state = at(hands=["L-spider", "S", "S"], pile="L L", dangers=["skip"])
    assert after(state, "L-spider", "lost", "pass", "lost").scores == (0, 1, 1)


def test_a_skip_by_the_last_tile_lapses_or_puts_that_last_turn_last():
    position = {"hands": ["L-spider", "", ""], "dangers": ["skip"]}
    assert not only(play(at(**position), "L-spider")[1], ev.SeatSkipped)
    assert play(at(**position, last_tile="challenged"), "L-spider")[1][-1].seats == (2, 0, 1)


def test_hands_pass_after_the_refill():
    state, events = play(at(hands=["S-rat L L", "R R R"], deck="X", dangers=["pass-hands"]), "S-rat")
    assert events[3:] == [
        ev.HandPassed("danger.cards", 0, 1, tiles("L L X")),
        ev.HandPassed("danger.cards", 1, 0, tiles("R R R")),
    ]
    assert state.position()["hands"] == ["R R R", "L L X"]


@pytest.mark.parametrize(("reversed", "hands"), [(False, ["X", "", "L", ""]), (True, ["", "", "X", "L"])])
def test_hands_pass_in_the_order_of_play_among_those_still_in_and_empty_ones_too(reversed, hands):
    state = at(hands=["S-rat L", "", "", "X"], pile="lost P2", reversed=reversed, dangers=ALL_DANGERS)
    assert after(state, "S-rat").position()["hands"] == hands


def test_the_mirror_waits_through_a_pass_and_a_lost_and_is_used_once():
    state = at(hands=["S-mirror S", "", "S", "L L"], dangers=["mirror"])
    state, events = play(state, "S-mirror", "pass", "lost", "pass", "pass", "pass", "L")
    assert events == [
        ev.TilePlayed("pile.cover", 3, "L", Facing.NORTH, False),
        ev.TileMirrored("danger.cards", "L"),
    ]
    assert state.view(None).exit == "west"
    assert after(state, "S").position()["pile"] == "S-mirror, lost P3, L mirrored, S"


def test_a_mirrored_tile_can_fire_the_mirror_again():
    state = after(at(hands=["S-mirror R", "L-mirror R"], dangers=["mirror"]), "S-mirror", "L-mirror", "R")
    assert state.position()["pile"] == "S-mirror, L-mirror mirrored, R mirrored"


def test_unseen_play_takes_the_top_of_the_deck_which_shows_and_fires():
    hands = ["S-candle L L", "R R R", "S S S"]
    state = after(at(hands=hands, deck="X L-spider S R", dangers=ALL_DANGERS), "S-candle")
    assert legal(state) == ["unseen", "lost"]
    assert refused(state, "R") == ("danger.cards", "must-play-unseen", {"seat": 1})
    assert refused(state, "unseen turned 90")[0] == "pile.orient"
    state, events = play(state, "unseen")
    assert events[0] == ev.TilePlayed("pile.cover", 1, "L-spider", Facing.NORTH, True)
    assert state == at(hands=["L L X", *hands[1:]], deck="S R", pile="S-candle L-spider", dangers=ALL_DANGERS)


def test_unseen_play_waits_through_a_lost_and_may_be_turned_on_a_repeat():
    state = after(at(3, pile="X", deck="S", unseen=True, dangers=["unseen"]), "lost", "pass", "pass")
    assert legal(state) == ["unseen", "unseen turned 90", "unseen turned 180", "unseen turned 270", "lost"]
    assert after(state, "unseen turned 90").view(None).facing == "east"


def test_with_an_empty_deck_the_tile_comes_from_hand_and_uses_up_the_danger():
    state = at(hands=["L", "R", "S"], unseen=True, reversed=True, dangers=ALL_DANGERS)
    assert legal(state) == ["L", "lost"]
    assert refused(state, "unseen")[:2] == ("turn.choice", "may-not-play-unseen")
    view = after(state, "L").view(None)
    assert (view.unseen, view.reversed) == (False, True)


def test_what_is_pending_lapses_with_the_round():
    state = after(
        at(pile="S", reversed=True, mirror=True, unseen=True, dangers=ALL_DANGERS), "lost", "floor far"
    )
    view = state.step(CHANCE, state.random_outcome(Random(0)))[0].view(None)
    assert (view.phase, view.reversed, view.mirror, view.unseen) == ("play", False, False, False)


def test_several_dangers_on_one_pictogram_all_fire_in_the_order_listed():
    hands = ["S-ghost L", "R", "S", "X"]
    state = after(
        at(hands=hands, **on_ghosts("pass-hands", "skip", "reverse", "skip", "unseen", "mirror")), "S-ghost"
    )
    view = state.view(None)
    assert (state.to_act, view.reversed, view.mirror, view.unseen) == ((1,), True, True, True)
    assert state.position()["hands"] == ["X", "L", "R", "S"]
    state = after(at(hands=hands, **on_ghosts("reverse", "pass-hands")), "S-ghost")
    assert state.position()["hands"] == ["R", "S", "X", "L"]
