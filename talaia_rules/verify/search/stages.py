"""Cutting a search into stages that know nothing of each other, so that any workers give the same answer."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import TypeVar

from talaia_rules.play.simulation.batches import run_games

R = TypeVar("R")

_LONGEST_STAGE = 30_000


def stage_lengths(moves: int) -> list[int]:
    """The moves, shared out as evenly as can be among the fewest stages."""
    count = -(-moves // _LONGEST_STAGE)
    return [(moves + index) // count for index in range(count)]


class _Enough(Exception):
    pass


def run_stages(
    play: Callable[[int], R], count: int, fold: Callable[[R], bool], executor: Executor | None
) -> None:
    """Call `fold(play(0))`, `fold(play(1))` and so on, until `fold` says that it has enough.

    Ctrl-C raises `KeyboardInterrupt`, so that a part of the stages is never taken for the whole.
    """

    def fold_or_stop(result: R) -> None:
        if fold(result):
            raise _Enough

    with suppress(_Enough):
        if run_games(play, count, fold_or_stop, executor=executor) < count:
            raise KeyboardInterrupt
