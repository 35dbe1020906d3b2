"""The one gate through which values become JSON."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from typing import TypeAlias

import attrs

from talaia_rules.core.errors import SecretError
from talaia_rules.core.events import Event, SeenEvent
from talaia_rules.core.game import State, View
from talaia_rules.core.moves import ChanceMove, Move
from talaia_rules.core.refusals import Refusal

Json: TypeAlias = "str | int | float | bool | list[Json] | dict[str, Json] | None"


def to_json(value: View | SeenEvent | Refusal | Move) -> dict[str, Json]:
    """A view, seen event, refusal or seat's move as data for `json.dumps`.

    Each object names its class under `type`, and a move gives its notation under `text`. States, host
    events and chance moves raise `SecretError`, so that the obvious server cannot leak them.
    """
    if isinstance(value, SeenEvent):
        return {**_object(value.event), "move": value.move}
    if isinstance(value, View | Refusal | Move) and not isinstance(value, ChanceMove):
        return _object(value)
    raise _secret(value)


def _object(value: object) -> dict[str, Json]:
    kind: type = type(value)
    data: dict[str, Json] = {"type": kind.__name__}
    for name in _field_names(kind):
        data[name] = _data(getattr(value, name))
    if isinstance(value, Move):
        data["text"] = str(value)
    return data


def _data(value: object) -> Json:
    if isinstance(value, Enum):
        return str(value)
    if value is None or isinstance(value, str | int):
        return value
    if isinstance(value, tuple):
        return [_data(item) for item in value]
    if isinstance(value, Mapping):
        return {str(key): _data(item) for key, item in value.items()}
    if isinstance(value, State | Event | ChanceMove):
        raise _secret(value)
    return _object(value)


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    if not attrs.has(kind):
        raise SecretError(f"a {kind.__name__} has no JSON form")
    return tuple(field.name for field in attrs.fields(kind) if not field.name.startswith("_"))


def _secret(value: object) -> SecretError:
    return SecretError(
        f"to_json takes a view, a seen event, a refusal or a seat's move; a {type(value).__name__} may hold "
        "secrets. Send state.view(seat), and each event of match.seen_by(seat)"
    )
