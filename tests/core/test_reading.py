import pytest

from talaia_rules import CHANCE, InputError, NotationError, PositionError
from talaia_rules.core import reading
from talaia_rules.core.actors import check_viewer, clockwise, is_seat, label, replaced
from talaia_rules.core.errors import MissingExtra, located, needs_extra
from talaia_rules.core.moves import move_text, well_formed
from talaia_rules.core.positions import Key, Typed, by_seat, counts_by_seat, read_value, require


def cause(read, *arguments):
    with pytest.raises(InputError) as raised:
        read(*arguments)
    return str(raised.value)


def test_integers():
    assert [reading.integer(value, -2, 500) for value in (-2, 0, 500, " 7 ", "+7", "−1")] == [
        -2,
        0,
        500,
        7,
        7,
        -1,
    ]
    assert [reading.integer(value) for value in (0, 10**9)] == [0, 10**9]
    for value in (-1, 10**9 + 1, True, 1.5, "1.0", "", None):
        assert cause(reading.integer, value).endswith(" is not a whole number from 0 to 1000000000")


def test_booleans():
    assert [reading.boolean(value) for value in (True, "TRUE", "on", "Yes")] == [True] * 4
    assert [reading.boolean(value) for value in (False, "false", "Off", "no")] == [False] * 4
    assert [cause(reading.boolean, value) for value in (1, "maybe")] == [
        "1 is neither true nor false",
        '"maybe" is neither true nor false',
    ]


def test_text_and_words():
    assert [reading.words(value) for value in ("a b", ["a", "b"], ("a", "b"))] == ["a b"] * 3
    assert cause(reading.words, ["a", 1]) == cause(reading.text, 1) == "expected text in quotes, found 1"


def test_one_of():
    assert [reading.one_of(value, ["last_trick"]) for value in ("Last trick", "LAST-TRICK")] == [
        "last_trick"
    ] * 2
    assert cause(reading.one_of, 1, ["a"]) == "unknown value 1; expected one of: a"
    assert cause(reading.one_of, "z", ["a"], "phase") == 'unknown phase "z"; expected one of: a'


def test_tables():
    assert reading.table({"b": 1, "A": 2}, ["a", "b"]) == {"b": 1, "a": 2}
    assert cause(reading.table, {"a": 1, "A": 2}, ["a"]) == 'the key "a" is given twice'
    assert cause(reading.table, {1: 1}, ["a"]) == "unknown key 1; expected one of: a"
    assert cause(reading.table, [], ["a"]) == "expected a table of keys and values, found []"
    assert [reading.entry({"a": "1"}, key, reading.integer, 9) for key in "ab"] == [1, 9]
    assert cause(reading.entry, {"a": 1}, "a", reading.text, "").startswith("a: expected text")


def test_lists():
    assert (
        reading.listed(["1", 2], reading.integer, 3) == reading.listed((1, 2), reading.integer, 2) == (1, 2)
    )
    assert len(reading.listed([0] * 1000, reading.integer)) == 1000
    assert cause(reading.listed, [0] * 1001, reading.integer) == "1001 items are too many; the limit is 1000"
    assert cause(reading.listed, "12", reading.integer).startswith("expected a list")
    for place in range(1, 5):
        assert cause(reading.listed, [0] * (place - 1) + ["x"], reading.integer).startswith(f"item {place}: ")


def test_lists_by_seat():
    assert counts_by_seat(["1", 2], 2) == (1, 2)
    assert by_seat(reading.seat)(("P2", "P1"), 2) == (1, 0)
    for value in ([1], [1, 2, 3], "12"):
        assert cause(counts_by_seat, value, 2).startswith("expected a list of 2 items, one for each seat")
    assert cause(counts_by_seat, [1, "x"], 2).startswith("P2: ")


def test_seats():
    assert [reading.actor(value) for value in ("P1", "p 12", "P4", "Chance", "hasard")] == [
        0,
        11,
        3,
        CHANCE,
        CHANCE,
    ]
    for value in ("P0", "1", 1, "P"):
        assert "is not a seat" in cause(reading.actor, value)
    assert [reading.optional_seat(value, 3) for value in ("P1", "P3", "")] == [0, 2, None]
    for value in ("P4", "P5", "chance"):
        assert cause(reading.seat, value, 3).endswith("the seats are P1 to P3")
    assert [label(actor) for actor in (0, 1, 2, 3, CHANCE)] == ["P1", "P2", "P3", "P4", "chance"]
    assert (str(CHANCE), repr(CHANCE)) == ("chance", "CHANCE")


def test_who_is_a_seat():
    assert [seat for seat in (-1, 0, 1, 2, 3, True, 1.0, CHANCE) if is_seat(seat, 2)] == [0, 1]
    assert [check_viewer(seat, 3) for seat in (None, 2)] == [None, 2]
    for players in (2, 3, 4, 5):
        assert (
            cause(check_viewer, 7, players)
            == f"there is no seat 7: use 0 to {players - 1}, or None for a spectator"
        )
    assert clockwise(2, 4) == (2, 3, 0, 1)
    assert replaced((1, 2, 3), 1, 9) == (1, 9, 3)


def test_a_position_is_read_key_by_key():
    lead, tricks = Key("lead", reading.seat), Key("tricks", counts_by_seat)
    typed = Typed.of({"LEAD": "P2"}, [lead, tricks], 2)
    assert (lead in typed, tricks in typed) == (True, False)
    assert (typed.get(lead, 0), typed.get(tricks, ())) == (1, ())
    assert read_value([lead, tricks], "Tricks", ["1", 0], 2) == (1, 0)
    assert cause(read_value, [lead], "lead", "P3", 2).startswith("lead: ")
    assert require(1, lead, "why") is None
    assert cause(require, 0, lead, "why {so}") == "lead: why {so}"
    assert cause(lambda: require(0, lead, "not {word}", word="so")) == "lead: not so"


def test_places_nest_and_the_outermost_kind_wins():
    with (
        pytest.raises(PositionError, match=r"^a: b: why$"),
        located("a", PositionError),
        located(""),
        located("b"),
    ):
        raise NotationError("why")
    with pytest.raises(NotationError, match=r"^b: why$"), located("b"):
        raise NotationError("why")
    with pytest.raises(KeyError), located("b"):
        raise KeyError


def test_a_missing_extra_gives_the_install_command():
    with (
        pytest.raises(MissingExtra, match=r'^absent is not installed; .*pip install "\.\[pdf\]"$'),
        needs_extra("pdf"),
    ):
        __import__("absent")


def test_a_move_holds_no_junk_and_has_a_length_limit():
    assert well_formed(iter([1, "a"]), int, str) == [1, "a"]
    assert cause(well_formed, [1, True], int, str) == "a move cannot hold true: expected int"
    assert [len(move_text("x" * length)) for length in (0, 10_000)] == [0, 10_000]
    assert "limit of 10000" in cause(move_text, "x" * 10_001)
    assert cause(move_text, 5) == "a move is written as text"
