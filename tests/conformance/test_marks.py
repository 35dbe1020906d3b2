"""Each clause is stated by one marked function, in the module of its chapter."""

import inspect
import pkgutil
from importlib import import_module

from talaia_rules import new_game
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
