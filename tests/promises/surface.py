"""The public interface as a set of facts. A release may add facts, and may never lose one.

`python -m tests.promises.surface` adds the new ones to `interface.txt`.
"""

import inspect
from enum import Enum
from importlib import import_module
from pathlib import Path

import attrs

from talaia_rules import Game, Match, Move, clauses, new_game
from talaia_rules.adapters.service import METHODS
from talaia_rules.cli.main import COMMANDS
from talaia_rules.core.game import House
from talaia_rules.core.options import GameOptions, written
from talaia_rules.core.transition import BaseState
from talaia_rules.records import Record
from talaia_rules.registry import BUILT_IN
from talaia_rules.text.files import write_atomically
from tests.support import ROOT

SNAPSHOT = Path(__file__).with_name("interface.txt")
# Users build these. The library alone builds the other values, which may therefore gain fields.
BUILT_BY_USERS = (Game, GameOptions, Match, Move, Record)
# These bases are not public, so their members are promised by each class that inherits them.
HIDDEN_BASES = (BaseState, House)


def public_modules():
    for path in sorted((ROOT / "talaia_rules").rglob("*.py")):
        if "\n__all__ = " in path.read_text(encoding="utf-8"):
            yield import_module(
                ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
            )


def call_facts(name, function):
    parameters = [p for p in inspect.signature(function).parameters.values() if p.name not in ("self", "cls")]
    required = [
        p.name for p in parameters if p.default is p.empty and p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]
    yield f"{name}({', '.join(required)})"
    for place, parameter in enumerate(parameters):
        by_place = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
        if parameter.name not in required or not by_place:
            yield f"{name} takes {parameter.name}{f' at {place}' if by_place else ''}"


def class_facts(name, kind):
    if issubclass(kind, Enum):
        yield from (f"{name}.{member}" for member in kind.__members__)
        return
    ours = [base for base in kind.__mro__ if base.__module__.startswith("talaia_rules")]
    hidden = [base for base in ours[1:] if base in HIDDEN_BASES or base.__name__.startswith("_")]
    yield from (f"{name} is a {base.__name__}" for base in ours[1:] if base not in hidden)
    if (issubclass(kind, BUILT_BY_USERS) and not inspect.isabstract(kind)) or (
        not attrs.has(kind) and "__init__" in vars(kind) and not issubclass(kind, Exception)
    ):
        yield from call_facts(name, kind.__init__)
    # An inherited member is a fact of the public base that defines it.
    members = {
        member for base in (kind, *hidden) if base is kind or base in HIDDEN_BASES for member in vars(base)
    }
    for member in (member for member in members if not member.startswith("_") and member != "TestCase"):
        value = getattr(kind, member, None)
        yield from call_facts(f"{name}.{member}", value) if inspect.isroutine(value) else [f"{name}.{member}"]


def python_facts():
    for module in public_modules():
        for member in module.__all__:
            name, value = f"{module.__name__}.{member}", getattr(module, member)
            yield name
            if inspect.isclass(value):
                yield from class_facts(name, value)
            elif inspect.isfunction(value):
                yield from call_facts(name, value)


def command_facts(name, command):
    yield name
    for parameter in command.params:
        yield from (f"{name} {flag}" for flag in parameter.opts)
        yield from (
            f"{name} {parameter.opts[0]} {choice}" for choice in getattr(parameter.type, "choices", ())
        )
    for inner, subcommand in getattr(command, "commands", {}).items():
        yield from command_facts(f"{name} {inner}", subcommand)


def game_facts(name):
    game = new_game(name)
    yield from (f"{name} clause {clause.id}" for clause in clauses(game))
    yield from (f"{name} position key {key}" for key in game.start().position())
    for spec in game.options.specs():
        yield f"{name} option {spec.name} defaults to {written(spec.default)}"
        for value in (spec.allowed[0], spec.allowed[-1]) if spec.is_number else spec.allowed:
            yield f"{name} option {spec.name} allows {written(value)}"
    for kind in game.types.events:
        fields = (field.name for field in attrs.fields(kind) if not field.name.startswith("_"))
        yield from (f"{name} event {kind.__name__}.{field}" for field in fields)


def facts():
    found = set(python_facts())
    for name in COMMANDS:
        found.update(command_facts(f"talaia-rules {name}", import_module(f"talaia_rules.cli.{name}").command))
    for name, method in METHODS.items():
        found.add(f"json-rpc {name}({', '.join(method.required)})")
        found.update(f"json-rpc {name} takes {parameter}" for parameter in method.parameters)
        if attrs.has(method.result):
            found.update(f"json-rpc {name} gives {field.name}" for field in attrs.fields(method.result))
    for name in BUILT_IN:
        found.update(game_facts(name))
    return found


def promised():
    return set(SNAPSHOT.read_text(encoding="utf-8").splitlines())


if __name__ == "__main__":
    write_atomically(SNAPSHOT, "".join(f"{fact}\n" for fact in sorted(promised() | facts())))
