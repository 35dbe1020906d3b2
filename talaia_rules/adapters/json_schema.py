"""From Python types to JSON Schema, following the form that `to_json` gives their values."""

import inspect
from collections.abc import Iterable, Mapping
from enum import Enum
from types import NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    TypeAlias,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import attrs

from talaia_rules.core.errors import SpecError
from talaia_rules.core.events import Event
from talaia_rules.core.moves import Move

Schema: TypeAlias = dict[str, object]
DIALECT = "https://json-schema.org/draft/2020-12/schema"

_SCALARS: Mapping[object, str] = {
    int: "integer",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
}


def closed_object(properties: Mapping[str, Schema], required: Iterable[str] | None = None) -> Schema:
    """An object with these keys and no others. All are required unless `required` names some."""
    return {
        "type": "object",
        "properties": dict(properties),
        "required": list(properties if required is None else required),
        "additionalProperties": False,
    }


def any_of(schemas: Iterable[Schema]) -> Schema:
    """A union, without repeats."""
    members = list({repr(schema): schema for schema in schemas}.values())
    return members[0] if len(members) == 1 else {"anyOf": members} if members else {"not": {}}


def description(subject: object) -> str:
    """The first paragraph of a docstring, on one line."""
    return " ".join(inspect.cleandoc(subject.__doc__ or "").split("\n\n")[0].split())


class Definitions:
    """The named types of one schema document, gathered as they are met."""

    def __init__(self) -> None:
        self._schemas: dict[str, Schema] = {}
        self._references: dict[object, Schema] = {}
        self.clause: Schema = {"type": "string"}
        """What the `clause` of an event may be."""

    def document(self, title: str, about: str, root: Schema) -> Schema:
        """A self-contained schema."""
        defs = dict(sorted(self._schemas.items()))
        return {"$schema": DIALECT, "title": title, "description": about, **root, "$defs": defs}

    def define(self, name: str, schema: Schema) -> Schema:
        """Name a schema, and return a reference to it."""
        self._schemas[name] = schema
        return {"$ref": f"#/$defs/{name}"}

    def stand_for(self, kind: type, schema: Schema) -> None:
        """Use `schema` wherever `kind` is met, as a base class stands for its subclasses."""
        self._references[kind] = schema

    def of(self, annotation: object) -> Schema:
        """The schema of a type."""
        origin, arguments = get_origin(annotation), get_args(annotation)
        if annotation in _SCALARS:
            return {"type": _SCALARS[annotation]}
        if annotation is object:
            return {}
        if origin is Annotated:
            return self.of(arguments[1])
        if origin is NotRequired:
            return self.of(arguments[0])
        if origin is Literal:
            return {"enum": [str(value) if isinstance(value, Enum) else value for value in arguments]}
        if origin in (Union, UnionType):
            return any_of(map(self.of, arguments))
        if origin is list or (origin is tuple and arguments[1:] == (...,)):
            return {"type": "array", "items": self.of(arguments[0])}
        if origin is tuple:
            return self._fixed_array([self.of(argument) for argument in arguments])
        if isinstance(origin, type) and issubclass(origin, Mapping):
            return self._mapping(*arguments)
        if isinstance(annotation, type):
            return self._named(annotation)
        raise SpecError(f"the type {annotation!r} has no JSON form")

    def fields_of(self, kind: type) -> dict[str, Schema]:
        """The keys of an attrs class as JSON: its own fields, and those that `to_json` adds."""
        added: dict[str, Schema] = {"type": {"const": kind.__name__}}
        if issubclass(kind, Move):
            added["text"] = {"type": "string", "description": "The move in notation, as `play` takes it."}
        if issubclass(kind, Event):
            added["move"] = {"type": "integer", "description": "The move that caused it, counted from 0."}
        names = (
            [field.name for field in attrs.fields(kind) if field.name[0] != "_"] if attrs.has(kind) else []
        )
        if taken := set(names) & set(added):
            raise SpecError(f'{kind.__name__} has a field "{min(taken)}", a name that its JSON form reserves')
        hints = get_type_hints(kind)
        own = {name: self.of(hints[name]) for name in names}
        return added | own | ({"clause": self.clause} if issubclass(kind, Event) else {})

    def _named(self, kind: type) -> Schema:
        if kind not in self._references:
            name = kind.__name__
            if name in self._schemas:
                name = kind.__module__.rpartition(".")[2].title().replace("_", "") + name
            # Reserved before it is described, since a type may contain itself.
            self._references[kind] = self.define(name, {})
            self.define(name, {"description": description(kind), **self._described(kind)})
        return self._references[kind]

    def _described(self, kind: type) -> Schema:
        if issubclass(kind, Enum):
            return {"type": "string", "enum": [str(member) for member in kind]}
        if issubclass(kind, str | int):
            return self.of(str if issubclass(kind, str) else int)
        if is_typeddict(kind):
            hints = get_type_hints(kind, include_extras=True)
            required = [name for name, hint in hints.items() if get_origin(hint) is not NotRequired]
            return closed_object({name: self.of(hint) for name, hint in hints.items()}, required)
        if attrs.has(kind):
            return closed_object(self.fields_of(kind))
        raise SpecError(f"the type {kind.__name__} has no JSON form")

    def _mapping(self, key: object, value: object) -> Schema:
        schema: Schema = {"type": "object", "additionalProperties": self.of(value)}
        if isinstance(key, type) and issubclass(key, Enum):
            schema["propertyNames"] = self.of(key)
        return schema

    @staticmethod
    def _fixed_array(items: list[Schema]) -> Schema:
        schema: Schema = {"type": "array", "minItems": len(items), "maxItems": len(items)}
        # `items` repeats what `prefixItems` says, for generators that know only the former.
        alike = all(item == items[0] for item in items)
        return schema | {"items": any_of(items)} | ({} if alike else {"prefixItems": items})
