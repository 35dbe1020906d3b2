"""CSV in which text stays text."""

import csv
import io
from collections.abc import Iterable
from typing import TypeAlias

from talaia_rules.core.values.strings import fold, printable

Cell: TypeAlias = str | int | float | bool | None


def csv_line(cells: Iterable[Cell]) -> str:
    """One row, with its line ending. Text that a spreadsheet would run as a formula gets a leading `'`."""
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: Cell) -> Cell:
    if isinstance(cell, bool):
        return int(cell)
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if fold(text).startswith(("=", "+", "-", "@")) else text
