"""The moves. Each checks its own form; whether it is legal is for the rules to say."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import chain
from typing import Final, TypeAlias

from attrs import field, frozen

from talaia_rules.core.errors import NotationError
from talaia_rules.core.moves import ChanceMove, Move, well_formed
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted
from talaia_rules.plan_de_secours.names import card_name
from talaia_rules.plan_de_secours.pieces import ANGLES, CACHE_SIZE, Tile, Tiles, written


def checked_angle(turned: int) -> int:
    """`turned`, if it is one of the four ways to lay a tile."""
    angle = plain_scalar(turned)
    if type(angle) is not int or angle not in ANGLES:
        raise NotationError(
            Phrase("a tile is turned by 90, 180 or 270 degrees, not {angle}", angle=quoted(turned))
        )
    return angle


def checked_name(name: str) -> str:
    """`name`, if it is the notation for a card's name."""
    if (spelt := card_name(name)) != name:
        raise NotationError(
            Phrase("the card {name} is written {spelt} in a move", name=quoted(name), spelt=quoted(spelt))
        )
    return spelt


def turning(turned: int) -> str:
    """The notation for a facing, which is left out for a tile laid in line."""
    return f" turned {turned}" if turned else ""


@frozen
class PlayTile(Move):
    """Play a Direction from hand. On a Repeat it may be `turned` out of line, in degrees clockwise."""

    tile: Tile
    turned: int = field(default=0, converter=checked_angle)

    def __attrs_post_init__(self) -> None:
        well_formed([self.tile], Tile)

    def __str__(self) -> str:
        return f"{self.tile}{turning(self.turned)}"


@frozen
class PlayUnseen(Move):
    """Play the top tile of the deck without looking at it, as a Danger demands."""

    turned: int = field(default=0, converter=checked_angle)

    def __str__(self) -> str:
        return f"unseen{turning(self.turned)}"


@frozen
class PlayLost(Move):
    """Play the Lost tile, to declare or to follow a declarer."""

    def __str__(self) -> str:
        return "lost"


@frozen
class Pass(Move):
    """Stay in the round: decline to follow, or let a turn go by for want of a Direction."""

    def __str__(self) -> str:
        return "pass"


@frozen
class DrawFloor(ChanceMove):
    """Turn up the Floor card with this name."""

    name: str = field(converter=checked_name)

    def __str__(self) -> str:
        return f"floor {self.name}"


@frozen
class DrawDanger(ChanceMove):
    """Turn up the Danger card with this name."""

    name: str = field(converter=checked_name)

    def __str__(self) -> str:
        return f"danger {self.name}"


def _as_given(tiles: Iterable[Tile]) -> Tiles:
    return tuple(well_formed(tiles, Tile))


def _each_in_order(hands: Iterable[Iterable[Tile]]) -> tuple[Tiles, ...]:
    listed = list(map(list, hands))
    well_formed(chain(*listed), Tile)
    return tuple(map(tuple, map(sorted, listed)))


@frozen
class Deal(ChanceMove):
    """Shuffle every Direction: a hand for each seat, and the deck from the top down."""

    hands: tuple[Tiles, ...] = field(converter=_each_in_order)
    deck: Tiles = field(converter=_as_given)

    def __str__(self) -> str:
        return f"deal {' / '.join(map(written, (*self.hands, self.deck)))}".rstrip()


Play: TypeAlias = PlayTile | PlayUnseen
SeatMove: TypeAlias = PlayTile | PlayUnseen | PlayLost | Pass
ChanceOutcome: TypeAlias = DrawFloor | DrawDanger | Deal
PlanDeSecoursMove: TypeAlias = SeatMove | ChanceOutcome

LOST: Final = PlayLost()
PASS: Final = Pass()


@lru_cache(maxsize=CACHE_SIZE)
def tiles_or_lost(hand: Tiles, angles: tuple[int, ...]) -> tuple[SeatMove, ...]:
    """Each kind of tile in a hand, at each of these angles, and then Lost."""
    return (*(PlayTile(tile, angle) for tile in dict.fromkeys(hand) for angle in angles), LOST)
