"""Tobago's moves, events, views and the parts of its state are frozen values."""

from enum import Enum
from importlib import import_module

import attrs
import pytest

MODULES = (
    *("events", "moves", "rolls", "view", "phases", "table", "state", "game", "options", "figures"),
    *("components.box", "components.track", "geography.board", "geography.cell_set", "geography.island"),
    *("rules.hunters", "rules.treasure"),
)


@pytest.mark.parametrize("name", MODULES)
def test_no_class_lets_its_instances_be_changed(name):
    module = import_module(f"talaia_rules.tobago.{name}")
    kinds = [
        kind
        for kind in vars(module).values()
        if isinstance(kind, type)
        and kind.__module__ == module.__name__
        and not issubclass(kind, Enum | tuple)
    ]
    assert kinds
    for kind in kinds:
        blank = object.__new__(kind)
        assert not hasattr(blank, "__dict__"), kind
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            blank.anything = None
