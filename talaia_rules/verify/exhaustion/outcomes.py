"""Every face of a die, found by having the game draw its outcome with each possible answer in turn."""

from random import Random
from typing import TYPE_CHECKING, NoReturn, TypeVar

from talaia_rules.core.game import State
from talaia_rules.core.moves import Move

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")

_MOST_DRAWS = 3
"""An outcome made of more draws than this is a shuffle by another name."""


def every_outcome(state: State) -> tuple[Move, ...] | None:
    """All that chance may do now; `None` for a deal or a shuffle, whose outcomes are too many."""
    outcomes: dict[Move, None] = {}
    scripts: list[tuple[int, ...]] = [()]
    for script in scripts:
        try:
            outcomes[state.random_outcome(_Scripted(script))] = None
        except _Unscripted as draw:
            if draw.faces is None or len(script) == _MOST_DRAWS:
                return None
            scripts += [(*script, face) for face in range(draw.faces)]
    return tuple(outcomes)


class _Unscripted(Exception):
    def __init__(self, faces: int | None) -> None:
        self.faces = faces


class _Scripted(Random):
    """A generator that gives the answers of a script, and says what it was asked when that runs out."""

    def __init__(self, script: tuple[int, ...]) -> None:
        super().__init__(0)
        self._answers = iter(script)

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        if (answer := next(self._answers, None)) is None:
            raise _Unscripted(len(seq))
        return seq[answer]

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        return self.choice(range(start) if stop is None else range(start, stop, step))

    # Every other method of a generator rests on these two.
    def random(self) -> NoReturn:
        raise _Unscripted(None)

    def getrandbits(self, k: int, /) -> NoReturn:
        raise _Unscripted(None)
