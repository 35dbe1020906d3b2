"""States, moves, events and views are frozen values, all the way down, in every game."""

import copy
import json
import pickle
import subprocess
import sys
from enum import Enum
from types import MappingProxyType

import attrs
import pytest

from talaia_rules import CHANCE, Event, SecretError, SeenEvent, State, new_game, to_json
from tests.conformance.samples import every_game, matches, states, transitions, viewers
from tests.support import ROOT


def values(name):
    for state in states(name, 40):
        yield state
        yield state.view(0)
    one_of_each = {type(value): value for step in transitions(name) for value in (step.move, *step.events)}
    yield from one_of_each.values()


def assert_frozen(value, seen):
    if value is None or isinstance(value, str | int | Enum | range) or id(value) in seen:
        return
    seen[id(value)] = value
    if isinstance(value, tuple | frozenset):
        parts = value
    elif isinstance(value, MappingProxyType):
        parts = [*value, *value.values()]
    else:
        assert attrs.has(type(value)), f"a {type(value).__name__} is not an immutable value"
        names = [field.name for field in attrs.fields(type(value))]
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            setattr(value, names[0] if names else "anything", None)
        parts = [getattr(value, name) for name in names]
    for part in parts:
        assert_frozen(part, seen)


@every_game
def test_values_are_immutable_all_the_way_down(name):
    seen = {}
    for value in values(name):
        assert_frozen(value, seen)


@every_game
@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))])
def test_a_clone_is_equal_and_hashes_alike(name, clone):
    for value in values(name):
        twin = clone(value)
        assert twin == value
        assert hash(twin) == hash(value)


@every_game
def test_an_unpickled_state_plays_on_alike(name):
    for step in transitions(name)[::50]:
        before, actor, move = pickle.loads(pickle.dumps((step.before, step.actor, step.move)))
        assert before.step(actor, move) == (step.after, step.events)


@every_game
def test_a_move_leaves_the_old_state_as_it_was(name):
    for step in transitions(name)[::10]:
        position = step.before.position()
        assert step.before.step(step.actor, step.move) == (step.after, step.events)
        assert step.before.position() == position


@every_game
def test_every_move_round_trips_through_its_notation(name):
    for step in transitions(name):
        assert step.before.game.parse_move(str(step.move)) == step.move
    for state in states(name, 60):
        for actor in state.to_act:
            for move in state.legal_moves(actor)[:40]:
                assert state.game.parse_move(str(move)) == move
                assert not set(str(move)) & set(":#\n")


@every_game
def test_every_state_round_trips_through_its_position(name):
    for state in states(name, 500):
        position = state.position()
        assert "null" not in json.dumps(position)
        assert position.keys() == state.game.start().position().keys()
        assert state.game.start(json.loads(json.dumps(position))) == state


@every_game
def test_only_what_is_meant_for_a_seat_becomes_json(name):
    for step in transitions(name)[::7]:
        for secret in (step.after, *step.events, *([step.move] if step.actor is CHANCE else [])):
            with pytest.raises(SecretError):
                to_json(secret)
        if step.actor is not CHANCE:
            assert to_json(step.move)["text"] == str(step.move)
    for state in states(name, 30):
        for seat in viewers(state):
            data = to_json(state.view(seat))
            assert json.loads(json.dumps(data)) == data


@every_game
def test_seen_events_are_a_type_apart_and_never_a_host_only_one(name):
    for match in matches(name)[::3]:
        types = match.game.types
        for seat in viewers(match.state):
            for seen in match.seen_by(seat):
                assert type(seen) is SeenEvent
                assert not isinstance(seen, Event | State)
                assert type(seen.event) in set(types.events) - set(types.host_only_events)
                assert to_json(seen)["clause"] == seen.clause


PRINT_LEGAL_MOVES = """
import sys, random
from talaia_rules import CHANCE, new_game
state, rng = new_game(sys.argv[1]).start(), random.Random(1)
for _ in range(150):
    for actor in state.to_act[:1]:
        print(*state.legal_moves(actor), sep=";")
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        state, events = state.step(actor, move)
        print(move, len(events), state.position())
"""


@every_game
def test_moves_come_in_the_same_order_in_every_process(name):
    command = [sys.executable, "-c", PRINT_LEGAL_MOVES, name]
    first, second = (
        subprocess.check_output(command, env={"PYTHONHASHSEED": seed}, cwd=ROOT) for seed in "12"
    )
    assert first == second
    assert first.count(b";") > 20


@every_game
def test_two_games_start_in_equal_states_that_work_out_who_is_to_act(name):
    state = new_game(name).start()
    assert state == new_game(name).start()
    assert not attrs.fields(type(state)).to_act.init
