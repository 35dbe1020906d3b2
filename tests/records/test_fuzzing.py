"""Whatever a reader is given, nothing but a `RulesError` comes out. `make deep` runs these at length."""

import copy
import tomllib
from contextlib import suppress
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from talaia_rules import CHANCE, Match, RulesError, new_game
from talaia_rules.records import Record, check_record
from tests.conformance.samples import every_game, example_records, played_on, states, transitions

ODD = [
    "",
    " ",
    "P1",
    "P9",
    "chance",
    "X",
    "none",
    "0",
    "-1",
    "²",
    "٣",
    "9" * 5000,
    "\x00",
    "{",
    "/",
    ":",
    "\n",
]
scalars = st.one_of(
    st.sampled_from(ODD),
    st.text(max_size=8),
    st.integers(-2, 30),
    st.integers(),
    st.booleans(),
    st.floats(),
    st.none(),
)
junk = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
    max_leaves=6,
)


def spliced(data, text, donors):
    start = data.draw(st.integers(0, len(text)))
    end = data.draw(st.integers(start, min(len(text), start + 6)))
    return (
        text[:start]
        + data.draw(st.sampled_from(ODD) | st.sampled_from(donors or ODD) | st.text(max_size=3))
        + text[end:]
    )


def damaged(data, value):
    """`value` with one part, at any depth, dropped, repeated, misspelt or replaced."""
    how = data.draw(st.integers(0, 9))
    if isinstance(value, dict | list) and value and how:
        value = copy.copy(value)
        key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
        if how == 1:
            del value[key]
        elif how == 2 and isinstance(value, list):
            value.append(value[key])
        else:
            value[key] = damaged(data, value[key])
        return value
    if isinstance(value, str) and how:
        return spliced(data, value, value.split())
    return data.draw(st.integers(-1, 12) if isinstance(value, int) and how else junk)


def assert_playable(match):
    """What a reader accepts must not break the rules later, and must save."""
    match = played_on(match, Random(0), 30)
    for seat in range(match.game.players):
        assert match.state.view(seat).seat == seat
    assert Match.loads(match.dumps()) == match


@every_game
@given(data=st.data())
def test_notation(name, data):
    step = data.draw(st.sampled_from(transitions(name)))
    other = data.draw(st.sampled_from(transitions(name)))
    text = (
        data.draw(junk)
        if data.draw(st.integers(0, 9)) == 0
        else spliced(data, str(step.move), str(other.move).split())
    )
    try:
        move = step.before.game.parse_move(text)
    except RulesError as error:
        assert str(error).isprintable() or not str(error).isascii()
        return
    assert step.before.game.parse_move(str(move)) == move
    for actor in (0, CHANCE, step.actor):
        try:
            step.before.step(actor, move)
        except RulesError as error:
            assert str(error)


@every_game
@given(data=st.data())
def test_positions(name, data):
    typed = [(record.game, record.position) for record in example_records(name).values() if record.position]
    game, position = data.draw(
        st.sampled_from(typed) | st.sampled_from(states(name, 100)).map(lambda s: (s.game, s.position()))
    )
    try:
        match = Match(game, damaged(data, position))
    except RulesError:
        return
    assert_playable(match)


@every_game
@given(data=st.data())
def test_components(name, data):
    path = new_game(name).spec_folder() / "components.toml"
    components = tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    try:
        match = Match(new_game(name, components=damaged(data, components)))
    except RulesError:
        return
    assert_playable(match)


@every_game
@given(data=st.data())
def test_record_text(name, data):
    text = data.draw(st.sampled_from(list(example_records(name).values()))).dumps()
    with suppress(RulesError):
        verdict = check_record(
            Record.loads(spliced(data, text, [*text.split(), "“", "”", "'''", '"""', "[", "]"]))
        )
        assert (verdict.status == "ok") == (not verdict.problems)
