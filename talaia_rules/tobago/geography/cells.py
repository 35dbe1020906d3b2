"""Cells by the names that the dice give them, the grid, and the six directions."""

from enum import StrEnum
from itertools import product
from typing import Final, TypeAlias

from talaia_rules.tobago.pieces import Named

SECTIONS: Final = "ABC"
SECTION_SIZE: Final = 40
"""The d12 gives a tens digit from 0 to 3, and the d10 the units."""

COMBINATIONS: Final = tuple(map("".join, product(*((letter, letter.lower()) for letter in SECTIONS))))
"""Every choice of one face for each section, as in `"AbC"`."""


class Cell(Named):
    """A section's letter and a number. Within a section, cells are numbered from 0 in reading order."""

    A0, A1, A2, A3, A4, A5, A6, A7, A8, A9 = range(1, 11)
    A10, A11, A12, A13, A14, A15, A16, A17, A18, A19 = range(11, 21)
    A20, A21, A22, A23, A24, A25, A26, A27, A28, A29 = range(21, 31)
    A30, A31, A32, A33, A34, A35, A36, A37, A38, A39 = range(31, 41)
    B0, B1, B2, B3, B4, B5, B6, B7, B8, B9 = range(41, 51)
    B10, B11, B12, B13, B14, B15, B16, B17, B18, B19 = range(51, 61)
    B20, B21, B22, B23, B24, B25, B26, B27, B28, B29 = range(61, 71)
    B30, B31, B32, B33, B34, B35, B36, B37, B38, B39 = range(71, 81)
    C0, C1, C2, C3, C4, C5, C6, C7, C8, C9 = range(81, 91)
    C10, C11, C12, C13, C14, C15, C16, C17, C18, C19 = range(91, 101)
    C20, C21, C22, C23, C24, C25, C26, C27, C28, C29 = range(101, 111)
    C30, C31, C32, C33, C34, C35, C36, C37, C38, C39 = range(111, 121)

    def __init__(self, code: int) -> None:
        self.bit: Final = 1 << code


Cells: TypeAlias = tuple[Cell, ...]


class Direction(StrEnum):
    """Where a statue faces, clockwise from east. North is the first row of the island."""

    E = "E"
    SE = "SE"
    SW = "SW"
    W = "W"
    NW = "NW"
    NE = "NE"

    @property
    def clockwise(self) -> "Direction":
        """The direction a sixth of a turn on."""
        return DIRECTIONS[(DIRECTIONS.index(self) + 1) % len(DIRECTIONS)]


DIRECTIONS: Final = tuple(Direction)

Spot: TypeAlias = tuple[int, int]
"""A place on the grid, land or ocean: its row, and its distance from the left edge in half cells."""

STRIDES: Final[dict[Direction, Spot]] = dict(
    zip(DIRECTIONS, ((0, 2), (1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1)), strict=True)
)


def spots_around(spot: Spot) -> list[Spot]:
    """The six places next to one."""
    return [(spot[0] + down, spot[1] + across) for down, across in STRIDES.values()]
