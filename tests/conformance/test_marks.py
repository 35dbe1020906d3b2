"""Each clause is stated by one marked function, in the module of its chapter; each value is frozen."""

import inspect
import pkgutil
import sys
from enum import Enum
from importlib import import_module

import attrs

from talaia_rules import Event, Move, new_game
from talaia_rules.core.marks import marked_clause
from talaia_rules.text.spec import outline
from tests.conformance.samples import every_game
from tools import event_lists


def marks(package):
    """Each (clause, module) that a function of the package's `rules` is marked with."""
    for found in pkgutil.iter_modules(import_module(f"{package}.rules").__path__):
        module = import_module(f"{package}.rules.{found.name}")
        for _, function in inspect.getmembers(module, marked_clause):
            if function.__module__ == module.__name__:
                yield marked_clause(function), found.name


@every_game
def test_each_clause_has_one_marked_function_in_the_module_of_its_chapter(name):
    game = new_game(name)
    chapters = outline(game).chapters
    due = [(clause.id, chapter.id.replace("-", "_")) for chapter in chapters for clause in chapter.clauses]
    assert sorted(marks(inspect.getmodule(game).__package__)) == sorted(due)


@every_game
def test_each_event_move_and_class_with_fields_is_frozen(name):
    package = inspect.getmodule(new_game(name)).__package__
    modules = [module for place, module in sys.modules.items() if place.startswith(f"{package}.")]
    kinds = [
        kind
        for module in modules
        if not {"kit", "draft"} & set(module.__name__.split("."))  # These gather their input bit by bit.
        for kind in vars(module).values()
        if isinstance(kind, type)
        and kind.__module__ == module.__name__
        and not issubclass(kind, tuple | str | Enum)
    ]
    values = [kind for kind in kinds if issubclass(kind, Event | Move) or inspect.get_annotations(kind)]
    assert len(values) > 20
    assert [kind for kind in values if not is_frozen(kind)] == []


def is_frozen(kind):
    if "__attrs_attrs__" not in vars(kind):
        return False
    try:
        object.__new__(kind).anything = 1
    except attrs.exceptions.FrozenInstanceError:
        return True
    return False


def test_the_union_of_events_names_every_event_class():
    stale = [path for path, content in event_lists.files().items() if path.read_bytes() != content]
    assert stale == [], "run `make docs`"


def test_a_new_event_class_joins_the_union_and_the_exports():
    source = event_lists.PACKAGE.joinpath("talaia", "events.py").read_text("utf-8")
    source = source.replace("@frozen\n", "class Zoomed(PublicEvent): ...\n@frozen\n", 1)
    namespace = {}
    exec(event_lists.listed(source), namespace)
    assert namespace["Zoomed"] in namespace["TalaiaEvent"].__args__
    assert "Zoomed" in namespace["__all__"]
