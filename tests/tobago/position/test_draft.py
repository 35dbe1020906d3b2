"""Keeping what a key's text was read as."""

import pytest

from talaia_rules import InputError
from talaia_rules.core import reading
from talaia_rules.core.positions import Key, Typed
from talaia_rules.tobago.position.draft import Draft
from talaia_rules.tobago.position.keys import PILE


def draft(value, players=2):
    return Draft(Typed({"key": value}, players), "turn", None)


@pytest.mark.parametrize(
    ("value", "readings"),
    [
        *[(short, 1) for short in ("x" * 2000, ["x" * 1999, "y"], [])],
        *[(other, 2) for other in ("x" * 2001, ["x" * 2000, "y"], ["x", 1], ("x",), 1)],
    ],
)
def test_only_a_short_text_is_read_once_and_its_reader_gets_it_as_typed(value, readings):
    given = []
    key = Key("key", lambda value, players: given.append(value) or players)
    assert [draft(value).get(key, 0) for _ in range(2)] == [2, 2]
    assert given == [value] * readings
    assert draft(value, 3).get(key, 0) == 3


@pytest.mark.parametrize("value", ["P3", ["P3"], 3])
def test_a_fault_names_its_key_each_time(value):
    for _ in range(2):
        with pytest.raises(InputError, match=r"^key: "):
            draft(value).get(Key("key", reading.seat), 0)


def test_a_key_that_was_read_need_not_be_as_it_would_be_written():
    read = Draft(Typed({"pile": "3 2"}, 2), "mix", None)
    assert read.get(PILE, ()) == (3, 2)
    assert read.check_the_rest(lambda: {"phase": "mix", "pile": "2 3"}) is None
