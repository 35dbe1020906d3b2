"""Real output validates against the exported schemas, and wrong output does not."""

import json
import tomllib
from typing import Literal

import pytest
from attrs import frozen
from jsonschema import Draft202012Validator

from talaia_rules import Event, SpecError, new_game, to_json
from talaia_rules.adapters.json_schema import Definitions
from talaia_rules.adapters.schema import game_schema, service_schema
from talaia_rules.adapters.service import METHODS
from talaia_rules.core.events import seen_by
from talaia_rules.records import Record
from talaia_rules.registry import BUILT_IN
from talaia_rules.text.spec import examples
from tests.adapters.host import Host, every_game
from tests.conformance.samples import example_records, matches, states, transitions, viewers
from tests.support import run_cli


def validator(schema, *path):
    return Draft202012Validator({"$defs": schema["$defs"], "$ref": "/".join(["#/$defs", *path])})


def some_of_each(values, kind=type, most=2):
    found = {}
    for value in values:
        found.setdefault(kind(value), {})[value] = None
    return [value for alike in found.values() for value in list(alike)[:most]]


def test_export_writes_valid_schemas(tmp_path):
    code, out, _ = run_cli("export", "schema", "--out", tmp_path / "new")
    paths = [tmp_path / "new" / f"{name}.schema.json" for name in (*BUILT_IN, "service", "vectors")]
    assert (code, out.splitlines()) == (0, list(map(str, paths)))
    for path in paths:
        Draft202012Validator.check_schema(json.loads(path.read_text()))


def test_export_names_an_unknown_game_or_a_folder_that_cannot_be_written(tmp_path):
    code, _, err = run_cli("export", "schema", "talaia", "tobaggo", "--out", tmp_path)
    assert (code, list(tmp_path.iterdir())) == (2, [])
    assert 'did you mean "tobago"?' in err
    (tmp_path / "file").touch()
    code, _, err = run_cli("export", "schema", "talaia", "--out", tmp_path / "file")
    assert code == 2
    assert "cannot be written" in err


@every_game
def test_views_moves_events_and_refusals_validate(name):
    game = new_game(name)
    schema, steps = game_schema(game), transitions(name)
    moves = some_of_each(step.move for step in steps if isinstance(step.move, game.types.seat_moves))
    seen = (seen for step in steps for seat in viewers(step.after) for seen in seen_by(seat, 0, step.events))
    illegal = [record.replay()[1] for record in example_records(name).values()]
    sample = states(name, 12)
    found = {
        "move": moves,
        "event": some_of_each(seen, lambda seen: (type(seen.event), seen.clause)),
        "view": [state.view(seat) for state in sample for seat in (0, None)],
        "refusal": [error.refusal for error in illegal if error],
    }
    assert set(map(type, moves)) == set(game.types.seat_moves)
    for kind, values in found.items():
        assert values
        for value in values:
            validator(schema, kind).validate(json.loads(json.dumps(to_json(value))))
    for state in sample:
        validator(schema, "position").validate(json.loads(json.dumps(state.position())))


@every_game
def test_saved_records_and_worked_examples_validate(name):
    game = new_game(name)
    check = validator(game_schema(game), "record")
    for match in matches(name)[-8:]:
        check.validate(tomllib.loads(match.dumps()))
    for path in examples(game)[::4]:
        check.validate(tomllib.loads(Record.load(path).dumps()))


@pytest.mark.parametrize(
    ("kind", "right", "change"),
    [
        ("move", {"type": "Sell", "cards": ["MA1"], "text": "sell MA1"}, {"cards": ["MA13"]}),
        ("move", {"type": "Sell", "cards": [], "text": "sell none"}, {"type": "Deal"}),
        ("event", {"type": "RoundBegan", "clause": "game.rounds", "round": 1, "move": 0}, {"round": "1"}),
        ("event", {"type": "RoundBegan", "clause": "game.rounds", "round": 1, "move": 0}, {"hand": []}),
        ("event", {"type": "RoundBegan", "clause": "game.rounds", "round": 1, "move": 0}, {"clause": "game"}),
        ("view", None, {"prices": {"XX": 1}}),
        ("view", None, {"to_act": ["P1"]}),
        ("view", None, {"phase": "lunch"}),
        ("refusal", {"type": "Refusal", "clause": "fire.once", "reason": "", "data": {}}, {"clause": "fire"}),
        ("record", {"game": "talaia", "players": 3, "moves": []}, {"players": 6}),
        ("record", {"game": "talaia", "players": 3, "moves": []}, {"options": {"opener": "youngest"}}),
        ("record", {"game": "talaia", "players": 3, "moves": []}, {"position": {"hand": []}}),
    ],
)
def test_wrong_data_does_not_validate(kind, right, change):
    game = new_game("talaia")
    check, right = validator(game_schema(game), kind), right or to_json(game.start().view(0))
    assert check.is_valid(right)
    assert not check.is_valid(right | change)


@every_game
def test_every_method_validates_against_the_service_schema(name):
    host = Host()
    progress = host.play_on(host.call("create", game=name, seed=0), 12)
    while progress["to_act"] == ["chance"]:
        progress = host.play_on(progress, 1)
    seat = {"match": 1, "seat": progress["to_act"][0]}
    move = host.call("legal_moves", **seat)[0]["text"]
    host.call("view", **seat)
    host.call("picture", **seat, picked=[host.call("prompt", **seat)["choices"][0]["id"]])
    host.call("scenes", **seat)
    host.call("describe", match=1, move=move)
    host.call("events", **seat, since=10)
    host.call("refusal", **seat, move=move)
    host.call("refusal", match=1, seat=9, move=move)
    host.error("play", match=1, seat=9, move=move)
    host.play_on(
        host.call("rewind", match=1, move_count=host.call("play", **seat, move=move)["move_count"] - 1), 1
    )
    host.call("advance", match=1)
    host.call("undo", match=1)
    host.error("play", **seat, move=move, seen=999)
    host.call("load", **host.call("save", match=1))
    host.call("frame", **host.call("save", match=1), number=1)
    host.call("introduction", game=name)
    host.call("rulebook", game="plan-de-secours")
    for method in ("clauses", "summary", "words", "geometry", "host_scenes", "close"):
        host.call(method, match=1)
    host.error("close", match=1)
    host.call("about")
    host.call("ask", game=name, **host.call("question_form", game=name)["examples"][-1])
    host.call("lookup", game=name, words="winner")

    schema = service_schema()
    assert {method for method, _, _ in host.transcript} == set(METHODS)
    for method, params, reply in host.transcript:
        validator(schema, method, "properties", "params").validate(params)
        if "error" in reply:
            validator(schema, "error").validate(reply["error"])
        else:
            validator(schema, method, "properties", "result").validate(reply["result"])


def test_a_pair_keeps_the_order_of_its_types():
    check = Draft202012Validator(Definitions().of(tuple[int, Literal["a"]]))
    assert [check.is_valid(pair) for pair in ([1, "a"], ["a", 1], [1], [1, "a", 1])] == [
        True,
        False,
        False,
        False,
    ]


def test_a_type_that_json_cannot_carry_is_named():
    @frozen
    class Echoed(Event):
        move: str

    with pytest.raises(SpecError, match='Echoed has a field "move"'):
        Definitions().of(Echoed)
    with pytest.raises(SpecError, match="frozenset"):
        Definitions().of(frozenset[int])
