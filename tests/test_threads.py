"""First use from several threads cannot deadlock.

Python locks a module before it imports that module's package. If the package then imports the module, as an
`__init__.py` often does, a second thread that began with the package holds the two locks the other way round.
So our own imports must never reach such a module before its package. This is checked without a race.
"""

import subprocess
import sys

import pytest

from tests.promises.surface import public_modules
from tests.support import ROOT

FIRST_USES = """
import importlib, sys
from importlib import _bootstrap

load, waiting = _bootstrap._find_and_load, []

def watched(name, *rest):
    if name in waiting[1:] and name not in sys.modules and name.startswith("talaia_rules"):
        print(f"{name} is reached before its package, by way of {waiting[:waiting.index(name)]}")
    waiting.append(name)
    try:
        return load(name, *rest)
    finally:
        waiting.pop()

def afresh(name):
    for loaded in [loaded for loaded in sys.modules if loaded.startswith("talaia_rules")]:
        del sys.modules[loaded]
    return importlib.import_module(name)

_bootstrap._find_and_load = watched
for name in sys.argv[1:]:
    module = afresh(name)
    by_source = {source: member for member, source in getattr(module, "_ON_FIRST_USE", {}).items()}
    for member in by_source.values():
        module = afresh(name)
        waiting.append(f"{name}.{member}")
        getattr(module, member)
        waiting.pop()
"""


def reached_too_early(*packages):
    return subprocess.check_output(
        [sys.executable, "-c", FIRST_USES, *packages], cwd=ROOT, text=True
    ).splitlines()


def test_the_first_use_of_the_top_level_names():
    assert reached_too_early("talaia_rules") == []


@pytest.mark.deep
def test_the_first_use_of_every_package():
    assert (
        reached_too_early(*(module.__name__ for module in public_modules() if hasattr(module, "__path__")))
        == []
    )
