"""The moves. Each checks its own form; whether it is legal is for the rules to say."""

import re
from collections.abc import Iterable
from typing import Final, TypeAlias

from attrs import field, frozen

from talaia_rules.core.errors import NotationError
from talaia_rules.core.moves import ChanceMove, Move, well_formed
from talaia_rules.core.strings import quoted
from talaia_rules.plan_de_secours.pieces import ANGLES, Tile, Tiles, written

LONGEST_NAME: Final = 40


def checked_angle(turned: int) -> int:
    """`turned`, if it is one of the four ways to lay a tile."""
    if type(turned) is not int or turned not in ANGLES:
        raise NotationError(f"a tile is turned by 90, 180 or 270 degrees, not {quoted(turned)}")
    return turned


def checked_name(name: str) -> str:
    """`name`, if it can name a card in a move."""
    if type(name) is not str or len(name) > LONGEST_NAME or not re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name):
        raise NotationError(
            f"{quoted(name)} is not a card's name, which is up to {LONGEST_NAME} letters, digits and hyphens"
        )
    return name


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
    return tuple([tuple(sorted(well_formed(hand, Tile))) for hand in hands])


@frozen
class Deal(ChanceMove):
    """Shuffle every Direction: a hand for each seat, and the deck from the top down."""

    hands: tuple[Tiles, ...] = field(converter=_each_in_order)
    deck: Tiles = field(converter=_as_given)

    def __str__(self) -> str:
        return f"deal {' / '.join(map(written, (*self.hands, self.deck)))}".rstrip()


Play: TypeAlias = PlayTile | PlayUnseen
SeatMove: TypeAlias = PlayTile | PlayUnseen | PlayLost | Pass
Outcome: TypeAlias = DrawFloor | DrawDanger | Deal
PlanDeSecoursMove: TypeAlias = SeatMove | Outcome

LOST: Final = PlayLost()
PASS: Final = Pass()
