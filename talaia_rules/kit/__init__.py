"""A game's kit: the optional parts that tools need and the rules do not, such as bots and pictures.

Each kind of part is a class here, whose plain behaviour suits any game. To do better, a game puts an instance
of a subclass, named `PART`, in the module of the same name in its own `kit` package. That module is imported
only when a tool asks for it.
"""

import sys
from importlib import import_module
from typing import ClassVar, TypeVar


class Part:
    """The base of each kind of part."""

    module: ClassVar[str]


P = TypeVar("P", bound=Part)


def find_part(owner: object, kind: type[P]) -> P:
    """The part that the package of `owner` (a game, state or view) supplies, else the plain `kind()`."""
    package = getattr(sys.modules.get(type(owner).__module__), "__package__", None)
    if not package:
        return kind()
    name = f"{package}.kit.{kind.module}"
    try:
        part: P = import_module(name).PART
    except ModuleNotFoundError as error:
        if error.name not in (name, f"{package}.kit"):
            raise
        return kind()
    return part
