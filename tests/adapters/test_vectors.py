"""The exported vectors cover every clause, and replay as a port would replay them: from the file alone."""

import copy
import json
import os
import subprocess
import sys
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from talaia_rules import CHANCE, IllegalMove, Match, clauses, new_game, to_json
from talaia_rules.adapters.schema import vectors_schema
from talaia_rules.adapters.vectors import vectors
from talaia_rules.registry import BUILT_IN
from tests.adapters.host import every_game
from tests.conformance.samples import example_records


@cache
def suite(name):
    return json.loads(json.dumps(vectors(new_game(name))))


def table(name, setting):
    return new_game(name, setting["players"], setting["options"], setting.get("components"))


def played(match, turn):
    return match.play(
        CHANCE if turn["actor"] == "chance" else turn["actor"], match.game.parse_move(turn["move"])
    )


def assert_is(state, snapshot):
    assert snapshot == {
        "position": json.loads(json.dumps(state.position())),
        "to_act": ["chance" if actor is CHANCE else actor for actor in state.to_act],
        "legal_moves": [list(map(str, state.legal_moves(seat))) for seat in range(state.game.players)],
        "scores": list(state.scores),
        "winners": list(state.winners),
    }


def replay(name, vector):
    match = Match(table(name, vector), None if vector["opening"] else vector["start"]["position"])
    viewers = {"spectator": None, **{str(seat): seat for seat in range(vector["players"])}}
    assert_is(match.state, vector["start"])
    for step in vector["steps"]:
        if "refusal" in step:
            with pytest.raises(IllegalMove) as refused:
                played(match, step)
            assert to_json(refused.value.refusal) == step["refusal"]
            continue
        match = played(match, step)
        assert_is(match.state, step["after"])
        for viewer, seat in viewers.items():
            seen = [to_json(event) for event in match.seen_by(seat, match.move_count - 1)]
            assert seen == step["events"].get(viewer, step["events"]["spectator"])
    assert {viewer: to_json(match.state.view(seat)) for viewer, seat in viewers.items()} == vector["views"]


@every_game
def test_every_vector_replays(name):
    for vector in suite(name)["vectors"]:
        replay(name, vector)


@every_game
def test_a_whole_game_at_each_player_count_replays_to_its_end(name):
    assert [game["players"] for game in suite(name)["games"]] == list(new_game(name).player_counts)
    for game in suite(name)["games"]:
        match = Match(table(name, game))
        for turn in game["moves"]:
            match = played(match, turn)
        assert_is(match.state, game["end"])
        assert game["end"]["winners"]


@every_game
def test_every_clause_every_refused_example_and_every_option_has_a_vector(name):
    game, index = new_game(name), suite(name)["clauses"]
    by_name = {vector["name"]: vector for vector in suite(name)["vectors"]}
    assert len(by_name) == len(suite(name)["vectors"])
    assert [clause.id for clause in clauses(game) if not index[clause.id]] == []
    checked = {clause for claim in game.invariants() for clause in claim.clauses}
    for clause, names in index.items():
        assert clause in checked or f'"clause": "{clause}"' in json.dumps(by_name[names[-1]]["steps"])
    for stem, record in example_records(name).items():
        steps = by_name[f"example/{stem}"]["steps"]
        refused = [step["refusal"]["clause"] for step in steps if "refusal" in step]
        assert refused == ([record.expect["refused"]] if "refused" in record.expect else [])
    for option in game.options.specs():
        values = {vector["options"][option.name] for vector in by_name.values()}
        assert len(values) > 1 if option.is_number else values == set(option.allowed)


def test_a_vector_says_what_the_rules_say_and_a_port_that_differs_fails_it():
    (vector,) = (v for v in suite("talaia")["vectors"] if v["name"] == "example/smoke-and-pillage")
    after = vector["steps"][-1]["after"]
    assert (after["to_act"], after["position"]["prices"]) == ([1], {"MA": 1, "ME": 2, "IB": 1})
    other_reading = copy.deepcopy(vector)
    other_reading["options"]["smoke_market"] = "ignored"
    with pytest.raises(AssertionError):
        replay("talaia", other_reading)


@every_game
def test_vectors_validate_against_their_schema(name):
    sample = {key: suite(name)[key][:: 25 if key == "vectors" else 9] for key in ("vectors", "games")}
    Draft202012Validator(vectors_schema()).validate(suite(name) | sample)


@pytest.mark.parametrize(
    "name", [name if name == "talaia" else pytest.param(name, marks=pytest.mark.deep) for name in BUILT_IN]
)
def test_another_process_exports_the_same_vectors(name, tmp_path):
    command = [sys.executable, "-m", "talaia_rules", "export", "vectors", name, "--out", tmp_path]
    subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": "1234"}, check=True, capture_output=True)
    exported = json.loads((tmp_path / f"{name}.vectors.json").read_bytes())
    is_the_same_in_every_order = json.dumps(exported) == json.dumps(suite(name))
    assert is_the_same_in_every_order
