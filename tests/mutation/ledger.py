"""What earlier runs found, so that a rerun tries only unlisted survivors and changed code."""

import inspect
import pickle
from functools import cache
from pathlib import Path

from attrs import define, field, frozen

from tests.mutation.mutants import digest


@frozen
class Reach:
    """What one test costs and executes on the unmutated code."""

    stamp: str
    """A digest of the test's file and data files."""
    own_stamp: str
    """A digest of the test's own function."""
    seconds: float
    lines: dict[str, frozenset[int]]


@define
class Ledger:
    sources: str = ""
    """A digest of the code that `tests` and `on_import` describe."""
    tests: dict[str, Reach] = field(factory=dict)
    failing: list[str] = field(factory=list)
    """The tests that fail on the unmutated code. They are left out of `tests`, and so kill nothing."""
    newest: frozenset[str] = frozenset()
    """The tests written since the run before, most likely to kill one of its survivors."""
    on_import: dict[str, frozenset[int]] = field(factory=dict)
    mutants: dict[str, list] = field(factory=dict)
    """Each module's mutants, by a digest of its source."""
    killers: dict[str, tuple[str, str, bool]] = field(factory=dict)
    """For a mutant's key: the test that killed it, its `own_stamp`, and whether it ran out of time."""
    passed: dict[tuple[str, bool], dict[str, str]] = field(factory=dict)
    """For a survivor's key, and whether it was imported anew: the `stamp` of each test that it passed."""

    @classmethod
    def load(cls, path):
        return pickle.loads(path.read_bytes()) if path.exists() else cls()

    def save(self, path):
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        draft.write_bytes(pickle.dumps(self))
        draft.replace(path)


def stamps(item):
    """The `stamp` and `own_stamp` of a pytest item."""
    values = item.callspec.params.values() if hasattr(item, "callspec") else ()
    data = [_file_digest(value) for value in values if isinstance(value, Path) and value.is_file()]
    return digest(_file_digest(item.path), data), digest(_source(getattr(item, "function", None)), data)


@cache
def _file_digest(path):
    return digest(path.read_bytes())


@cache
def _source(function):
    return inspect.getsource(function) if function else ""
