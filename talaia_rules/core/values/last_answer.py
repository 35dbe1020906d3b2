"""Keeping a function's last answer. Most of a table is the very same objects from one move to the next."""

from collections.abc import Callable
from operator import is_
from typing import Generic, TypeVar

T = TypeVar("T")


class LastAnswer(Generic[T]):
    """One answer, and the frozen values that it was worked out from. Threads may share it."""

    def __init__(self) -> None:
        self._kept: tuple[tuple[object, ...], T] | None = None

    def get(self, facts: tuple[object, ...], work_out: Callable[[], T]) -> T:
        """What `work_out` gives, which must depend on `facts` alone. They are compared by identity."""
        kept = self._kept
        if kept is None or not all(map(is_, facts, kept[0])):
            self._kept = kept = facts, work_out()
        return kept[1]
