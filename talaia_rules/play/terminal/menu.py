"""The legal moves as a numbered list that stays short, however many there are."""

from collections.abc import Sequence
from itertools import count, takewhile
from typing import Final

from attrs import evolve, frozen

from talaia_rules import Move

PAGE: Final = 30


@frozen
class Entry:
    """A line of the menu: one move, or a group of moves that begin alike."""

    label: str
    moves: tuple[Move, ...]


@frozen
class Menu:
    """Entries numbered from 1, shown a page at a time."""

    entries: tuple[Entry, ...]
    first_shown: int = 0

    @classmethod
    def of(cls, moves: Sequence[Move]) -> "Menu":
        """Each move on its own if they fit a page, else grouped by the first word in which they differ."""
        if len(moves) <= PAGE:
            return cls(tuple(Entry(str(move), (move,)) for move in moves))
        words = [str(move).split() for move in moves]
        shared = len(list(takewhile(lambda column: len(set(column)) == 1, zip(*words, strict=False))))
        groups: dict[str, list[Move]] = {}
        for move, written in zip(moves, words, strict=True):
            groups.setdefault(" ".join(written[: shared + 1]), []).append(move)
        return cls(
            tuple(
                Entry(str(group[0]) if len(group) == 1 else f"{start} … ({len(group)})", tuple(group))
                for start, group in groups.items()
            )
        )

    @property
    def unshown(self) -> int:
        """How many entries come after this page."""
        return max(0, len(self.entries) - self.first_shown - PAGE)

    def turned(self) -> "Menu":
        """The next page, or the first after the last."""
        return evolve(self, first_shown=self.first_shown + PAGE if self.unshown else 0)

    def numbered(self, typed: str) -> Entry | None:
        """The entry with this number, on any page."""
        return dict(zip(map(str, count(1)), self.entries, strict=False)).get(typed.lstrip("0"))

    def lines(self, width: int) -> list[str]:
        """This page, in as many columns as fit."""
        page = self.entries[self.first_shown : self.first_shown + PAGE]
        digits = len(str(self.first_shown + len(page)))
        cells = [f"{n:>{digits}}) {entry.label}" for n, entry in enumerate(page, self.first_shown + 1)]
        widest = max(map(len, cells)) + 2
        across = max(1, width // widest)
        rows = [cells[start : start + across] for start in range(0, len(cells), across)]
        return ["".join(cell.ljust(widest) for cell in row).rstrip() for row in rows]


def matching(moves: Sequence[Move], typed: str) -> list[Move]:
    """The moves that have every typed word, or failing that a word that starts with each."""
    wanted = typed.casefold().split()
    written = [(move, str(move).casefold().split()) for move in moves]
    return [move for move, words in written if all(word in words for word in wanted)] or [
        move for move, words in written if all(any(w.startswith(start) for w in words) for start in wanted)
    ]
