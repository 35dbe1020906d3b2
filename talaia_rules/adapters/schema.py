"""JSON Schemas, generated from the types: one for each game, one for the service, one for vectors."""

from talaia_rules.adapters import results
from talaia_rules.adapters.json_schema import Definitions, Schema, any_of, closed_object, description
from talaia_rules.adapters.jsonrpc import Code
from talaia_rules.adapters.service import METHODS
from talaia_rules.adapters.vectors import Suite
from talaia_rules.core.events import Event, SeenEvent
from talaia_rules.core.game import Game, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.options import OptionSpec
from talaia_rules.core.refusals import Refusal
from talaia_rules.records.contents import FORMAT
from talaia_rules.records.expectations import expectation_keys
from talaia_rules.text.spec import outline

__all__ = ["game_schema", "service_schema", "vectors_schema"]

_TEXT: Schema = {"type": "string"}
_TEXTS: Schema = {"type": "array", "items": _TEXT}


def game_schema(game: Game[State]) -> Schema:
    """A game's schema, with `view`, `move`, `event`, `refusal`, `position` and `record` under `$defs`."""
    types, defs, title = game.types, Definitions(), type(game).__name__

    def entry(name: str, about: str, schema: Schema) -> Schema:
        return defs.define(name, {"title": title + name.title(), "description": about, **schema})

    ids = [clause.id for clause in outline(game).clauses]
    defs.clause = entry("clause", "The id of a clause.", {"type": "string", "enum": ids})
    move = entry("move", "A seat's move.", any_of(map(defs.of, types.seat_moves)))
    defs.stand_for(Move, move)
    view = entry("view", description(types.view), closed_object(defs.fields_of(types.view)))
    seen = [kind for kind in types.events if kind not in types.host_only_events]
    event = entry("event", "An event as a seat or a spectator gets it.", any_of(map(defs.of, seen)))
    refusal = entry("refusal", description(Refusal), closed_object(_refusal(defs)))
    plain = _plain(defs)
    keys = dict.fromkeys(game.start().position(), plain)
    position = entry("position", "A whole state, secrets included.", closed_object(keys, required=()))
    record = entry("record", "A record, once its TOML is parsed.", _record(game, position, plain))
    about = f"The views, moves, events, refusals, positions and records of {game.name}."
    return defs.document(f"{title}Data", about, any_of([view, move, event, refusal, position, record]))


def service_schema() -> Schema:
    """Each method's `params` and `result`, whatever the game, and the `error` object, under `$defs`."""
    defs = _for_any_game()
    methods = {}
    for name, method in METHODS.items():
        parameters = {parameter: defs.of(kind) for parameter, kind in method.parameters.items()}
        parts = {"params": closed_object(parameters, method.required), "result": defs.of(method.result)}
        schema = closed_object({"audience": {"const": method.audience}, **parts})
        methods[name] = defs.define(
            name, {"title": f"{name} method", "description": description(method.function), **schema}
        )
    illegal = closed_object(
        {"clause": _TEXT, "refusal": defs.of(results.RefusalJson), "text": _TEXT}, required=["clause"]
    )
    codes: Schema = {"enum": [code.value for code in Code]}
    error = closed_object({"code": codes, "message": _TEXT, "data": illegal}, ["code", "message"])
    root = {"methods": closed_object(methods), "error": defs.define("error", {"title": "RpcError", **error})}
    return defs.document("Service", "The methods and errors of `talaia-rules serve`.", closed_object(root))


def vectors_schema() -> Schema:
    """A file of conformance vectors, whatever the game."""
    defs = _for_any_game()
    return defs.document("Vectors", "A file that `talaia-rules export vectors` writes.", defs.of(Suite))


def _for_any_game() -> Definitions:
    defs = Definitions()
    for stands_for, base in ((Move, Move), (View, View), (SeenEvent, Event)):
        schema = closed_object(defs.fields_of(base) | {"type": _TEXT}) | {"additionalProperties": True}
        about = f"What every game's {base.__name__.lower()} has. The game's own schema gives the rest."
        defs.stand_for(stands_for, defs.define(f"Any{base.__name__}", {"description": about, **schema}))
    defs.stand_for(Refusal, defs.define("Refusal", closed_object(_refusal(defs))))
    return defs


def _refusal(defs: Definitions) -> dict[str, Schema]:
    """A refusal's facts are scalars or lists of them. Any game's enum may be one, and becomes a string."""
    scalar = defs.of(str | int | bool)
    data: Schema = {
        "type": "object",
        "additionalProperties": any_of([scalar, {"type": "array", "items": scalar}]),
    }
    return {"type": {"const": Refusal.__name__}, "clause": defs.clause, "reason": _TEXT, "data": data}


def _plain(defs: Definitions) -> Schema:
    plain = defs.define("Plain", {})
    containers: list[Schema] = [
        {"type": "array", "items": plain},
        {"type": "object", "additionalProperties": plain},
    ]
    return defs.define("Plain", any_of([*map(defs.of, (str, int, bool)), *containers]))


def _record(game: Game[State], position: Schema, plain: Schema) -> Schema:
    """The canonical form. The reader is more lenient, with files as people type them."""
    counts = game.player_counts
    move: Schema = {"type": "string", "pattern": "^[^:]+: .+$"}
    keys: dict[str, Schema] = {
        "format": {"const": FORMAT},
        "game": {"const": game.name},
        "rules": {"type": "integer", "minimum": 1, "maximum": game.revision},
        "players": {"type": "integer", "minimum": counts[0], "maximum": counts[-1]},
        "house": closed_object({"name": _TEXT, "revision": {"type": "integer", "minimum": 1}}),
        "title": _TEXT,
        "names": _TEXTS,
        "options": closed_object({spec.name: _option(spec) for spec in game.options.specs()}, required=()),
        "components": {"type": "object", "additionalProperties": plain},
        "position": position,
        "expect": closed_object(dict.fromkeys(expectation_keys(game), plain), required=()),
        "moves": {"type": "array", "items": move},
    }
    return closed_object(keys, required=("game", "players", "moves"))


def _option(spec: OptionSpec) -> Schema:
    if spec.is_number:
        return {
            "type": "integer",
            "minimum": spec.allowed[0],
            "maximum": spec.allowed[-1],
            "default": spec.default,
        }
    return {"enum": list(spec.allowed), "default": spec.default}
