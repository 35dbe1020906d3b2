"""The base of every move."""

from collections.abc import Iterable
from typing import TypeVar

from talaia_rules.core.errors import NotationError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted

T = TypeVar("T")
LONGEST_MOVE = 10_000


class Move:
    """A frozen value whose `str` is its notation. Seats' moves derive from this directly."""

    __slots__ = ()


class ChanceMove(Move):
    """A deal, shuffle or roll. It may hold secrets, so `to_json` refuses it."""

    __slots__ = ()


def well_formed(values: Iterable[T], *kinds: type) -> list[T]:
    """The parts of a move, each of exactly one of these types, so that no junk can enter a state."""
    parts = list(values)
    for part in parts:
        if type(part) not in kinds:
            raise NotationError(
                Phrase(
                    "a move cannot hold {junk}: expected {kind}", junk=quoted(part), kind=kinds[0].__name__
                )
            )
    return parts


def move_text(text: object) -> str:
    """`text`, if it is a string short enough to be a move."""
    if not isinstance(text, str):
        raise NotationError("a move is written as text")
    if len(text) > LONGEST_MOVE:
        raise NotationError(Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_MOVE))
    return text
