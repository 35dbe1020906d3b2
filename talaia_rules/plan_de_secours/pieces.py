"""The tiles: in hand, on the pile, and in the revealed path."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Final, Self, TypeAlias, final

from attrs import frozen

from talaia_rules.core.errors import NotationError
from talaia_rules.core.strings import quoted


class Direction(StrEnum):
    """The arrow printed on a tile."""

    STRAIGHT = "S"
    LEFT = "L"
    RIGHT = "R"
    REPEAT = "X"


class Facing(StrEnum):
    """A way across the table. The Start tile faces north."""

    NORTH = "north"
    EAST = "east"
    SOUTH = "south"
    WEST = "west"


STRAIGHT: Final = Direction.STRAIGHT
LEFT: Final = Direction.LEFT
RIGHT: Final = Direction.RIGHT
REPEAT: Final = Direction.REPEAT
NORTH: Final = Facing.NORTH

ANGLES: Final = (0, 90, 180, 270)
"""The ways to turn a tile, in degrees clockwise."""
ANGLE_OF: Final = {STRAIGHT: 0, RIGHT: 90, LEFT: 270, REPEAT: 0}
TURNED: Final = {
    facing: {angle: tuple(Facing)[(index + turns) % len(Facing)] for turns, angle in enumerate(ANGLES)}
    for index, facing in enumerate(Facing)
}
"""`TURNED[facing][angle]` is the facing after that turn."""
AHEAD: Final = {NORTH: (0, 1), Facing.EAST: (1, 0), Facing.SOUTH: (0, -1), Facing.WEST: (-1, 0)}
MIRROR_IMAGE: Final = {STRAIGHT: STRAIGHT, LEFT: RIGHT, RIGHT: LEFT}

_BY_LETTER: Final = {direction.value: direction for direction in Direction}


@final
class Tile(str):
    """A Direction tile, which is its own notation: `L`, or `L-ghost` with a pictogram."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not isinstance(text, str) or not re.fullmatch("[SLRX](-[a-z]+)*", text):
            raise NotationError(f"{quoted(text)} is not a tile; tiles are written like S, L-ghost, R or X")
        return super().__new__(cls, text)

    @property
    def direction(self) -> Direction:
        """The printed arrow."""
        return _BY_LETTER[self[0]]

    @property
    def pictogram(self) -> str:
        """The name of its pictogram, or `""`."""
        return self[2:]


Tiles: TypeAlias = tuple[Tile, ...]


@frozen
class Laid:
    """A tile on the pile. `facing` is the way in which its arrow enters it, as it lies on the table."""

    tile: Tile
    facing: Facing
    mirrored: bool

    @property
    def exit(self) -> Facing:
        """pile.orient: where its arrow seems to lead. A Repeat's shown exit is straight ahead."""
        return TURNED[self.facing][ANGLE_OF[self.tile.direction]]


Pile: TypeAlias = tuple[Laid, ...]


@frozen
class Group:
    """A declarer, then those who followed. Their Lost tiles lie on `after` Directions."""

    after: int
    seats: tuple[int, ...]


@frozen
class Step:
    """A tile of the true path, `x` cells east and `y` cells north of the Start."""

    tile: Tile
    mirrored: bool
    direction: Direction
    """What it counts as, once a Repeat and a mirror are resolved."""
    x: int
    y: int
    exit: Facing


Path: TypeAlias = tuple[Step, ...]


def shown_exit(pile: Sequence[Laid]) -> Facing:
    """pile.orient: the facing of a tile laid in line with the pile."""
    return pile[-1].exit if pile else NORTH


def ends_in_repeat(pile: Sequence[Laid]) -> bool:
    """pile.orient: whether the next tile may face any way. Lost tiles in between do not matter."""
    return bool(pile) and pile[-1].tile.direction is REPEAT


def written(tiles: Iterable[Tile]) -> str:
    """Tiles in notation, in the order given."""
    return " ".join(tiles)
