"""The seats' moves. Each checks its own form; whether it is legal is for the rules to say."""

from collections.abc import Container, Mapping
from functools import cache, lru_cache
from typing import Final, TypeAlias

from attrs import field, frozen

from talaia_rules.core.errors import NotationError
from talaia_rules.core.moves import Move, well_formed
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted
from talaia_rules.tobago.geography.cells import Cell, Cells, Direction
from talaia_rules.tobago.pieces import ANIMALS, HIGHEST_GOLD, SCENERY, Clue, Piece, Treasure

GOLD_VALUES: Final = range(1, HIGHEST_GOLD + 1)
ORDINALS: Final = range(1, 1000)

# What a part of a move must be, for the error if it is not.
_ROSE: Final = Phrase("the number of a rose")
_GOLD: Final = Phrase("a value of gold")


def plain_number(number: int) -> int:
    """An integer of another library, such as NumPy's, as an `int`."""
    return number if type(number) is int else plain_scalar(number)


def check_among(value: object, kind: type, allowed: Container[object], what: Phrase) -> None:
    if type(value) is not kind or value not in allowed:
        raise NotationError(Phrase("{value} is not {what}", value=quoted(value), what=what))


def check_placing(piece: Piece, allowed: tuple[Piece, ...], cell: Cell, facing: Direction | None) -> None:
    well_formed([piece], Piece)
    well_formed([cell], Cell)
    well_formed([facing], Direction, type(None))
    if piece not in allowed:
        raise NotationError(
            Phrase(
                "this move does not place a {piece}; it places one of: {allowed}",
                piece=piece,
                allowed=", ".join(allowed),
            )
        )
    if (facing is None) == (piece is Piece.STATUE):
        raise NotationError('a statue, and nothing else, has a facing, as in "statue A12 NE"')


def placing_text(piece: Piece, cell: Cell, facing: Direction | None) -> str:
    return f"{piece} {cell}" if facing is None else f"{piece} {cell} {facing}"


@frozen
class Place(Move):
    """Put one's explorer on a cell, or scenery or an animal when the players set up."""

    piece: Piece
    cell: Cell
    facing: Direction | None = None

    def __attrs_post_init__(self) -> None:
        check_placing(self.piece, (*SCENERY, Piece.EXPLORER, *ANIMALS), self.cell, self.facing)

    def __str__(self) -> str:
        return f"place {placing_text(self.piece, self.cell, self.facing)}"


@frozen
class LayClue(Move):
    """Lay a clue under a treasure; with `amulet`, as an extra."""

    treasure: Treasure
    clue: Clue
    amulet: bool = False

    def __attrs_post_init__(self) -> None:
        well_formed([self.treasure], Treasure)
        well_formed([self.clue], Clue)
        well_formed([self.amulet], bool)

    def __str__(self) -> str:
        return f"{'amulet ' * self.amulet}clue {self.treasure} {self.clue}"


@frozen
class Go(Move):
    """Move one's explorer by one leg."""

    cell: Cell

    def __attrs_post_init__(self) -> None:
        well_formed([self.cell], Cell)

    def __str__(self) -> str:
        return f"go {self.cell}"


@frozen
class SwapHand(Move):
    """Swap the whole hand; with `amulet`, as an extra."""

    amulet: bool = False

    def __attrs_post_init__(self) -> None:
        well_formed([self.amulet], bool)

    def __str__(self) -> str:
        return f"{'amulet ' * self.amulet}swap"


@frozen
class Lift(Move):
    """Lift one of a treasure's markers: with `amulet`, or else as the action."""

    treasure: Treasure
    cell: Cell
    amulet: bool = False

    def __attrs_post_init__(self) -> None:
        well_formed([self.treasure], Treasure)
        well_formed([self.cell], Cell)
        well_formed([self.amulet], bool)

    def __str__(self) -> str:
        return f"{'amulet ' * self.amulet}lift {self.treasure} {self.cell}"


@frozen
class BuyLegs(Move):
    """Spend an amulet on more legs."""

    def __str__(self) -> str:
        return "amulet move"


@frozen
class SwapRoses(Move):
    """Spend an amulet to swap one's rose with another. A treasure's roses count from 1, oldest first."""

    treasure: Treasure
    rose: int = field(converter=plain_number)
    other_treasure: Treasure = field()
    other_rose: int = field(converter=plain_number)

    def __attrs_post_init__(self) -> None:
        well_formed([self.treasure, self.other_treasure], Treasure)
        for rose in (self.rose, self.other_rose):
            check_among(rose, int, ORDINALS, _ROSE)

    def __str__(self) -> str:
        return f"amulet roses {self.treasure} {self.rose} {self.other_treasure} {self.other_rose}"


@frozen
class DoubleRose(Move):
    """Spend an amulet to put a second rose on the clue just laid."""

    def __str__(self) -> str:
        return "amulet double"


@frozen
class TakeAmulet(Move):
    """Pick up the amulet on one's cell."""

    def __str__(self) -> str:
        return "take"


@frozen
class Dig(Move):
    """Dig up a treasure."""

    treasure: Treasure

    def __attrs_post_init__(self) -> None:
        well_formed([self.treasure], Treasure)

    def __str__(self) -> str:
        return f"dig {self.treasure}"


@frozen
class EndTurn(Move):
    """End one's turn."""

    def __str__(self) -> str:
        return "end"


@frozen
class GiveGold(Move):
    """Give a tribe a gold card."""

    value: int = field(converter=plain_number)

    def __attrs_post_init__(self) -> None:
        check_among(self.value, int, GOLD_VALUES, _GOLD)

    def __str__(self) -> str:
        return f"give {self.value}"


@frozen
class GiveAmulet(Move):
    """Give a tribe an amulet."""

    def __str__(self) -> str:
        return "give amulet"


@frozen
class Escape(Move):
    """Spend an amulet to escape a tribe after a failed gift."""

    def __str__(self) -> str:
        return "amulet escape"


@frozen
class Surrender(Move):
    """Keep one's amulets, and be caught by the tribe."""

    def __str__(self) -> str:
        return "surrender"


@frozen
class Accept(Move):
    """Take the gold card on offer."""

    def __str__(self) -> str:
        return "accept"


@frozen
class Decline(Move):
    """Pass the gold card on offer to the next rose."""

    def __str__(self) -> str:
        return "decline"


@frozen
class LoseGold(Move):
    """Lose one's best gold card to a curse."""

    def __str__(self) -> str:
        return "lose gold"


@frozen
class LoseAmulet(Move):
    """Ward off a curse with an amulet."""

    def __str__(self) -> str:
        return "lose amulet"


# Lists of legal moves hold these again and again, so each is built only once.
_place_move: Final = cache(Place)
_go_move: Final = cache(Go)
_lift_move: Final = cache(Lift)
SWAP_HAND: Final = SwapHand()
END_TURN: Final = EndTurn()


@lru_cache(maxsize=64)
def place_moves(piece: Piece, cells: Cells, facings: tuple[Direction | None, ...]) -> tuple[Place, ...]:
    """The piece on each of these cells, with each facing."""
    return tuple([_place_move(piece, cell, facing) for cell in cells for facing in facings])


@lru_cache(maxsize=4096)
def go_moves(cells: Cells) -> tuple[Go, ...]:
    """A leg to each of these cells."""
    return tuple(map(_go_move, cells))


@cache
def clue_moves(amulet: bool) -> tuple[Mapping[Clue, LayClue], ...]:
    """For each treasure, the move that lays each clue under it."""
    return tuple({clue: LayClue(treasure, clue, amulet) for clue in Clue} for treasure in Treasure)


@lru_cache(maxsize=256)
def lift_moves(treasure: Treasure, cells: Cells, amulet: bool) -> tuple[Lift, ...]:
    """A lift of each of these markers."""
    return tuple([_lift_move(treasure, cell, amulet) for cell in cells])


TurnMove: TypeAlias = (
    LayClue | Go | SwapHand | Lift | BuyLegs | SwapRoses | DoubleRose | TakeAmulet | Dig | EndTurn
)
Gift: TypeAlias = GiveAmulet | GiveGold | Surrender
SeatMove: TypeAlias = (
    Place | TurnMove | GiveGold | GiveAmulet | Escape | Surrender | Accept | Decline | LoseGold | LoseAmulet
)

__all__ = [
    "Accept",
    "BuyLegs",
    "Decline",
    "Dig",
    "DoubleRose",
    "EndTurn",
    "Escape",
    "GiveAmulet",
    "GiveGold",
    "Go",
    "LayClue",
    "Lift",
    "LoseAmulet",
    "LoseGold",
    "Place",
    "Surrender",
    "SwapHand",
    "SwapRoses",
    "TakeAmulet",
]
