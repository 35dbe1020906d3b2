"""Lining up text for a terminal, for the games' sketches."""

from collections.abc import Sequence
from typing import Final

from rich.cells import cell_len, set_cell_size

from talaia_rules.text.wording import Wording

WIDEST_NAME: Final = 16


def short_name(seat: int, wording: Wording) -> str:
    """A player's name, cut to fit a column."""
    name = wording.actor(seat)
    return name if cell_len(name) <= WIDEST_NAME else set_cell_size(name, WIDEST_NAME - 1) + "…"


def columns(rows: Sequence[Sequence[str]], numbers: Sequence[int] = ()) -> list[str]:
    """Aligned lines; the columns in `numbers` are set to the right."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, cell: str) -> str:
        gap = " " * (widths[column] - cell_len(cell))
        return gap + cell if column in numbers else cell + gap

    return ["  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows]
