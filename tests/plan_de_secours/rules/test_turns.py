"""turn.order, turn.choice, pile.cover, pile.orient and hand.refill."""

import pytest

from talaia_rules.plan_de_secours import Facing, PlayLost
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.rules.turns import turn_refusal
from tests.driving import after, only, play, refused
from tests.plan_de_secours.tables import at, legal

HANDS = ["L L X", "R S X", "R R S"]


def test_a_tile_covers_the_pile_and_the_hand_is_refilled():
    state, events = play(at(hands=HANDS, deck="R-bat X X X"), "L")
    assert events == [
        ev.TilePlayed("pile.cover", 0, "L", Facing.NORTH, False),
        ev.TileDrawn("hand.refill", 0, "R-bat", 3),
    ]
    assert state == at(pile="L", hands=["L R-bat X", *HANDS[1:]], deck="X X X", turn="P2")


def test_an_empty_deck_does_not_end_the_round():
    state, events = play(at(hands=HANDS, deck=""), "X")
    assert not only(events, ev.TileDrawn)
    assert state == at(pile="X", hands=["L L", *HANDS[1:]], turn="P2")


def test_play_goes_clockwise_past_those_who_left():
    state, order = at(pile="lost P2", hands=["S S", "", "L R", "L R"]), []
    for move in ("S", "L", "R", "S"):
        state = after(state, move)
        order += state.to_act
    assert order == [2, 3, 0, 2]


def test_only_the_seat_to_act_may_move():
    state = at(hands=HANDS, turn="P2")
    for seat in (0, 2):
        refusal = state.refusal(seat, PlayLost())
        assert (refusal.clause, refusal.reason, state.legal_moves(seat)) == (
            "turn.order",
            "not-your-turn",
            (),
        )


def test_the_choices_are_each_tile_once_and_lost():
    state = at(hands=HANDS)
    assert legal(state) == ["L", "X", "lost"]
    assert refused(state, "R") == ("turn.choice", "tile-not-held", {"seat": 0, "tile": "R"})
    assert refused(state, "L-ghost")[1] == "tile-not-held"
    assert refused(state, "pass") == ("turn.choice", "may-not-pass", {"seat": 0})
    assert refused(state, "unseen") == ("turn.choice", "may-not-play-unseen", {"seat": 0})


def test_a_player_with_no_direction_may_pass_or_play_lost():
    state = at(hands=["", "", "L"], pile="X")
    assert legal(state) == ["lost", "pass"]
    assert play(state, "pass") == (
        at(hands=["", "", "L"], pile="X", turn="P2"),
        [ev.Passed("turn.choice", 0)],
    )
    assert after(state, "pass", "pass").to_act == (2,)


@pytest.mark.parametrize(
    ("pile", "facing"),
    [
        ("", "north"),
        ("S", "north"),
        ("L", "west"),
        ("R", "east"),
        ("R R", "south"),
        ("L R", "north"),
        ("L X", "west"),
        ("X, R turned 90", "south"),
        ("X, S turned 180, L", "east"),
    ],
)
def test_a_tile_lines_up_with_the_exit_shown_below(pile, facing):
    state = at(pile=pile, hands=["S", "S"])
    assert state.view(0).exit == facing
    assert after(state, "S").view(None).facing == facing


@pytest.mark.parametrize("pile", ["", "L", "X L"])
def test_a_tile_cannot_be_turned_off_a_repeat(pile):
    assert refused(at(pile=pile, hands=HANDS), "L turned 90") == ("pile.orient", "not-on-a-repeat", {})


@pytest.mark.parametrize("pile", ["R X", "R X lost P3"])
@pytest.mark.parametrize(("turned", "facing"), [(0, "east"), (90, "south"), (180, "west"), (270, "north")])
def test_on_a_repeat_the_facing_is_free_even_through_a_lost(pile, turned, facing):
    state = at(pile=pile, hands=["L", "S", ""])
    assert legal(state) == ["L", "L turned 90", "L turned 180", "L turned 270", "lost"]
    assert play(state, f"L turned {turned}")[1] == [
        ev.TilePlayed("pile.cover", 0, "L", facing, False),
        ev.FacingChosen("pile.orient", turned),
    ]


@pytest.mark.parametrize(
    "position", [{"pile": "X"}, {"hands": ["", "L"]}, {"dangers": ["unseen"], "unseen": True}]
)
def test_a_refusal_follows_from_the_movers_view_alone(position):
    state = at(**position)
    view = state.view(0)
    for move in map(state.game.parse_move, ["L", "R", "L turned 90", "unseen", "unseen 90", "lost", "pass"]):
        unseen_due = view.unseen and view.deck_size > 0
        assert turn_refusal(view.seat, view.hand, view.top, unseen_due, move) == state.refusal(0, move)


def test_who_is_to_act_follows_from_the_phase_and_is_neither_given_nor_shown():
    state = at(pile="S")
    assert "to_act" not in repr(state)
    with pytest.raises(TypeError):
        type(state)(state.game, state.table, state.phase, (1,))
