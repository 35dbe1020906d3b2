"""The tiles in hand, on the pile and in the revealed path, and the seats round the table."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import Final, Self, TypeAlias, final

from attrs import frozen
from attrs.exceptions import FrozenInstanceError

from talaia_rules.core.errors import NotationError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.evolve import quick_init
from talaia_rules.core.values.strings import quoted
from talaia_rules.plan_de_secours.names import spelling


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

CACHE_SIZE: Final = 4096
"""How many answers a function keeps, where a box of one's own could ask it any number of questions."""

_BY_LETTER: Final = {direction.value: direction for direction in Direction}


@final
class Tile(str):
    """A Direction tile, which is its own notation: `L`, or `L-ghost` with a pictogram."""

    __slots__ = ("direction", "pictogram")

    direction: Direction
    """The printed arrow."""
    pictogram: str
    """The name of its pictogram, or `""`."""

    def __new__(cls, text: str) -> Self:
        letter, hyphen, pictogram = text.partition("-") if isinstance(text, str) else ("", "", "")
        if letter not in _BY_LETTER or (hyphen and not (pictogram and pictogram == spelling(pictogram))):
            raise NotationError(
                Phrase("{text} is not a tile; tiles are written like S, L-ghost, R or X", text=quoted(text))
            )
        tile = super().__new__(cls, text)
        object.__setattr__(tile, "direction", _BY_LETTER[letter])
        object.__setattr__(tile, "pictogram", pictogram)
        return tile

    def __setattr__(self, name: str, value: object) -> None:
        raise FrozenInstanceError

    def __delattr__(self, name: str) -> None:
        raise FrozenInstanceError

    def __reduce__(self) -> tuple[type[Self], tuple[str]]:
        return type(self), (str(self),)


Tiles: TypeAlias = tuple[Tile, ...]
Cell: TypeAlias = tuple[int, int]


@quick_init
@frozen
class Laid:
    """A tile on the pile. `facing` is the way in which its arrow enters it, as it lies on the table."""

    tile: Tile
    facing: Facing
    mirrored: bool

    @property
    def exit(self) -> Facing:
        """Where its arrow seems to lead. A Repeat's shown exit is straight ahead."""
        return exit_after(self.facing, self.tile.direction)


Pile: TypeAlias = tuple[Laid, ...]


@quick_init
@frozen
class Group:
    """A declarer, then those who followed. Their Lost tiles lie on `after` Directions."""

    after: int
    seats: tuple[int, ...]


@quick_init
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
    """The way in which the path leaves it."""

    @property
    def next_cell(self) -> Cell:
        """The cell that its exit points at."""
        east, north = AHEAD[self.exit]
        return self.x + east, self.y + north


Path: TypeAlias = tuple[Step, ...]

START_CELL: Final = (0, 0)
START: Final = Step(Tile("S"), mirrored=False, direction=STRAIGHT, x=0, y=0, exit=NORTH)
"""The Start, as the step before the first."""


def exit_after(heading: Facing, direction: Direction) -> Facing:
    """The way in which a walker with this heading faces after going straight on, left or right."""
    return TURNED[heading][ANGLE_OF[direction]]


@lru_cache(maxsize=CACHE_SIZE)
def mirror_image(directions: tuple[Direction, ...]) -> tuple[Direction, ...]:
    """The same directions with left and right swapped."""
    return tuple(MIRROR_IMAGE[direction] for direction in directions)


def occupies(path: Path, cell: Cell) -> bool:
    """Whether a tile of the path lies on a cell."""
    x, y = cell
    for step in path:  # noqa: SIM110 (a generator would cost more than the search)
        if step.x == x and step.y == y:
            return True
    return False


def ends_with(path: Path, directions: tuple[Direction, ...]) -> bool:
    """Whether the last tiles of a path count as these directions."""
    start = len(path) - len(directions)
    if start < 0:
        return False
    for place, direction in enumerate(directions, start):  # noqa: SIM110 (as in `occupies`)
        if path[place].direction != direction:
            return False
    return True


def shown_exit(pile: Sequence[Laid]) -> Facing:
    """The facing of a tile laid in line with the pile."""
    return pile[-1].exit if pile else NORTH


def laid_on(pile: Sequence[Laid], tile: Tile, turned: int, mirrored: bool) -> Laid:
    """A tile laid on a pile, `turned` degrees clockwise out of line with it."""
    if not pile:
        return Laid(tile, TURNED[NORTH][turned], mirrored)
    return _laid_on(pile[-1].tile, pile[-1].facing, tile, turned, mirrored)


@lru_cache(maxsize=CACHE_SIZE)
def _laid_on(top: Tile, facing: Facing, tile: Tile, turned: int, mirrored: bool) -> Laid:
    return Laid(tile, TURNED[exit_after(facing, top.direction)][turned], mirrored)


@lru_cache(maxsize=CACHE_SIZE)
def with_tile(hand: Tiles, tile: Tile) -> Tiles:
    """A hand with one more tile, in order."""
    return tuple(sorted((*hand, tile)))


@lru_cache(maxsize=CACHE_SIZE)
def without_tile(hand: Tiles, tile: Tile) -> Tiles:
    """A hand less one of its tiles."""
    place = hand.index(tile)
    return hand[:place] + hand[place + 1 :]


def written(tiles: Iterable[Tile]) -> str:
    """Tiles in notation, in the order given."""
    return " ".join(tiles)


@cache
def seats_after(seat: int, seats: tuple[int, ...], anticlockwise: bool) -> tuple[int, ...]:
    """`seats` in order round the table, starting after `seat`."""
    if anticlockwise:
        return tuple(sorted(seats, key=lambda other: (other < seat, other), reverse=True))
    return tuple(sorted(seats, key=lambda other: (other <= seat, other)))


@cache
def seats_between(first: int, last: int, seats: tuple[int, ...]) -> tuple[int, ...]:
    """Those of `seats` that come clockwise after `first` and before `last`: all the way round, if equal."""
    order = seats_after(first, tuple({*seats, last}), False)
    return order[: order.index(last)]


@cache
def without_seat(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """Some seats, less one."""
    return tuple(other for other in seats if other != seat)
