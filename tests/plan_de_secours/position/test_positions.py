"""Typed positions: what is left out, and what is refused."""

import pytest

from talaia_rules import Match, PositionError
from talaia_rules.plan_de_secours import PlanDeSecours
from tests.plan_de_secours.tables import ALL_DANGERS, ALL_FLOORS, at

SMALL_BOX = {"tiles": {"L": 5, "R": 4, "S-ghost": 1, "X": 2}}


def test_a_position_gives_every_key():
    position = {
        "round": 3,
        "phase": "follow",
        "scores": [1, 0, 2],
        "floors": ["far", "lefts"],
        "dangers": ["reverse", "mirror", "unseen"],
        "turn": "P1",
        "pile": "X, L turned 270 mirrored, S-ghost, lost P2",
        "hands": ["L L R", "", "L R X"],
        "deck": "R",
        "aside": "L R",
        "reversed": True,
        "mirror": False,
        "unseen": True,
        "last_turns": [],
    }
    assert at(components=SMALL_BOX, **position).position() == position


def test_hands_then_the_deck_are_filled_from_the_spare_tiles():
    position = at(3, components=SMALL_BOX, pile="X lost P1").position()
    assert (position["hands"], position["deck"], position["aside"]) == (
        ["", "L L L", "L L R"],
        "R R R S-ghost X",
        "",
    )
    assert (position["phase"], position["turn"]) == ("play", "P2")


@pytest.mark.parametrize(
    ("given", "deck", "aside"),
    [
        ({"hands": ["L L L", "R R R"]}, "L L R S-ghost X X", ""),
        ({"hands": ["L L L", "R R R"], "deck": "X L"}, "X L", "L R S-ghost X"),
        ({"hands": ["L L L", "R R R"], "aside": "X L"}, "L R S-ghost X", "L X"),
        ({"hands": ["L L L", "R R"]}, "", "L L R R S-ghost X X"),
    ],
)
def test_what_is_in_no_hand_and_not_in_the_deck_is_aside(given, deck, aside):
    position = at(components=SMALL_BOX, **given).position()
    assert (position["deck"], position["aside"]) == (deck, aside)


@pytest.mark.parametrize(
    ("given", "phase"),
    [
        ({"round": 1}, "deal"),
        ({"pile": "", "turn": "", "hands": ["", ""], "mirror": False}, "deal"),
        ({"turn": "P2"}, "play"),
        ({"round": 2}, "floor"),
        ({"round": 2, "floors": ["far"]}, "deal"),
        ({"round": 1, "floors": ["far"]}, "deal"),
        ({"round": 9, "floors": ALL_FLOORS}, "deal"),
        ({"dangers": []}, "danger"),
        ({"dangers": ["skip"]}, "deal"),
        ({"dangers": ["skip", "mirror"]}, "deal"),
        ({"round": 9, "floors": ALL_FLOORS, "dangers": ALL_DANGERS}, "deal"),
        ({"scores": [3, 3]}, "over"),
    ],
)
def test_the_phase_that_is_meant(given, phase):
    assert at(**given).position()["phase"] == phase


def test_the_turn_that_is_meant():
    assert at(4, round=2, pile="S").to_act == (1,)
    assert at(4, pile="S lost P3 P1", phase="follow").to_act == (1,)
    assert at(5, pile="lost P4 S lost P3", phase="follow").to_act == (4,)


def test_last_turns_go_in_the_order_of_play_and_are_everyones_unless_named():
    ended = {"hands": [""] * 4, "last_tile": "challenged"}
    assert at(**ended, pile="S", turn="P3").position()["last_turns"] == ["P4", "P1", "P2"]
    assert at(**ended, pile="S", turn="P3", last_turns=["P1", "P4"]).position()["last_turns"] == ["P4", "P1"]
    assert at(**ended, pile="S lost P2 P4", phase="follow").position()["last_turns"] == ["P3", "P1"]


def test_positions_are_read_as_people_type_them():
    clean = at(
        4,
        floors=["far", "lefts"],
        dangers=["mirror"],
        pile="X, L-ghost turned 90 mirrored, lost P3 P4",
        hands=["L S", "R", "", ""],
    )
    typed = {
        "Floors": "Lefts, far,",
        "dangers": ["MIRROR"],
        "pile": ["répétition", "gauche fantôme reflétée 90°", "perdu p3, p4"],
        "hands": [["straight", "left"], "droite", "", []],
        "round": "1",
    }
    assert clean.game.start(typed) == clean
    assert at(5, pile="lost P4 P2 P5").position()["pile"] == "lost P4 P5 P2"
    assert at(5, pile="lost P1 P3 P2").position()["pile"] == "lost P1 P2 P3"
    assert at(pile="L reflété", dangers=["mirror"]).position()["pile"] == "L mirrored"


def test_a_record_may_call_seats_by_name():
    record = """game = "plan-de-secours"
    players = 2
    names = ["North", "South"]
    options.last_tile = "challenged"
    position = { hands = ["", ""], turn = "South", last_turns = ["North"] }
    moves = ["South: pass"]"""
    assert Match.loads(record).state.to_act == (0,)


def test_expectations_ignore_order_except_in_the_deck_and_the_pile():
    read = PlanDeSecours(2).read_position_value
    assert read("hands", ["L R", ""]) == read("hands", ["R L", ""])
    assert read("floors", ["far", "lefts"]) == read("floors", ["lefts", "far"])
    assert read("deck", "L R") != read("deck", "R L")
    assert read("pile", "L R") != read("pile", "R L")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"round": 0}, "round: 0 is not a whole number from 1"),
        ({"phase": "plya"}, 'phase: unknown phase "plya"; did you mean "play"?'),
        ({"scores": [4, 0]}, "scores: P1: 4 is not a whole number from 0 to 3"),
        (
            {"scores": [3, 0], "phase": "play"},
            "scores: the game is over when, and only when, a score reaches 3",
        ),
        ({"phase": "over"}, "scores: the game is over when"),
        ({"phase": "deal", "pile": "L"}, 'pile: this must be empty between rounds, and the phase is "deal"'),
        ({"phase": "deal", "deck": "R", "pile": "L"}, "pile: this must be empty between rounds"),
        ({"floors": ["zigzog", "far"]}, 'floors: unknown card "zigzog"; did you mean "zigzag"?'),
        ({"floors": ["far", "Far"]}, "names something twice"),
        ({"phase": "floor", "floors": ALL_FLOORS}, "phase: no Floor card is left to turn up"),
        ({"phase": "danger"}, "phase: Dangers need the option danger = true"),
        ({"phase": "danger", "dangers": ALL_DANGERS}, "phase: no Danger card is left to turn up"),
        ({"Dangers": ["skip"]}, "dangers: Dangers need the option danger = true"),
        ({"pile": "lost P1"}, "pile: play goes on only while two players hold their Lost tile"),
        ({"pile": "lost P1 P2"}, "pile: play goes on only while two players hold their Lost tile"),
        ({"players": 5, "pile": "lost P1 S lost P1"}, "pile: a seat has only one Lost tile"),
        ({"pile": "L lost"}, 'pile: "lost" is followed by the declarer and any followers'),
        ({"pile": "lost P3"}, 'pile: "P3" is not a seat; the seats are P1 to P2'),
        ({"pile": "turned 90"}, 'pile: tile 1: unexpected word "turned"'),
        ({"pile": "S, L turned 90"}, "pile: tile 2: only a tile laid on a Repeat can be turned"),
        ({"pile": "L " * 10_001}, "pile: it is longer than the limit of 20000 characters"),
        ({"pile": "L-gost"}, 'pile: the box has no tile "L-gost"; did you mean "L-ghost"?'),
        ({"pile": "L " * 10_000}, 'pile: the position uses more "L" tiles than the box has'),
        ({"pile": "L-bat", "hands": ["L-bat", ""]}, 'hands: the position uses more "L-bat" tiles'),
        ({"pile": "L-bat", "deck": "L-bat"}, 'deck: the position uses more "L-bat" tiles'),
        ({"pile": "L-bat", "aside": "L-bat"}, 'aside: the position uses more "L-bat" tiles'),
        ({"deck": "L", "aside": "R"}, "aside: these tiles are nowhere: "),
        ({"hands": ["L L L L", "R"]}, "hands: P1 holds more than 3 tiles"),
        ({"hands": ["L", "R", "S"], "pile": "lost P3"}, "hands: P3 has declared, and so has no hand"),
        (
            {"hands": ["L L L", "R"], "deck": "S"},
            "hands: while the deck lasts, each player still in holds 3 tiles",
        ),
        ({"hands": ["", ""], "pile": "S"}, "hands: no Direction is left, so the round would be over"),
        ({"reversed": True, "dangers": ["skip"]}, 'reversed: no Danger of the kind "reverse" is in force'),
        ({"mirror": True}, 'mirror: no Danger of the kind "mirror" is in force'),
        ({"unseen": True}, 'unseen: no Danger of the kind "unseen" is in force'),
        ({"pile": "L, L mirrored"}, 'pile: no Danger of the kind "mirror" is in force'),
        (
            {"players": 3, "pile": "lost P1", "turn": "P1"},
            "turn: the turn must be that of a player who is still in",
        ),
        ({"pile": "S", "turn": ""}, "turn: the turn must be"),
        ({"phase": "follow"}, "pile: players are asked to follow only when it ends in a Lost"),
        ({"players": 3, "pile": "lost P1 S", "phase": "follow"}, "pile: players are asked to follow only"),
        (
            {"players": 4, "pile": "lost P1 P4", "phase": "follow"},
            "turn: the player asked must be still in, after P4",
        ),
        ({"players": 3, "pile": "lost P2", "phase": "follow", "turn": "P2"}, "must be still in, after P2"),
        (
            {"players": 4, "pile": "lost P1 P3", "phase": "follow", "turn": "P2"},
            "turn: the player asked must be",
        ),
        (
            {"last_turns": ["P2"], "last_tile": "challenged"},
            "last_turns: only other players still in have one",
        ),
        (
            {"hands": ["", ""], "last_turns": ["P1"], "last_tile": "challenged"},
            "last_turns: only other players",
        ),
        (
            {"hands": [""] * 3, "pile": "lost P1", "phase": "follow", "last_turns": ["P2"]},
            "last_turns: only other",
        ),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_ill_formed_position_is_refused_with_its_key(given, message):
    with pytest.raises(PositionError, match=r"^position: ") as raised:
        at(**given)
    assert message in str(raised.value)
