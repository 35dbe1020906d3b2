"""Chance's moves: the dice and the shuffles. Each checks its own form; the rules judge the rest."""

from collections.abc import Iterable
from typing import Final, TypeAlias

from attrs import field, frozen

from talaia_rules.core.actors import label
from talaia_rules.core.moves import ChanceMove, well_formed
from talaia_rules.core.phrases import Phrase
from talaia_rules.tobago.geography.cells import COMBINATIONS, Cell, Direction
from talaia_rules.tobago.moves import (
    GOLD_VALUES,
    ORDINALS,
    SeatMove,
    check_among,
    check_placing,
    placing_text,
    plain_number,
)
from talaia_rules.tobago.pieces import (
    ANIMALS,
    CURSE,
    D6,
    D10,
    D12,
    SCENERY,
    Card,
    Cards,
    Clue,
    Clues,
    Piece,
    written,
)

# What a part of a move must be, for the error if it is not.
_FACES: Final = Phrase('one face of each section, such as "AbC"')
_D6_FACE: Final = Phrase("a face of the d6")
_D10_FACE: Final = Phrase("a face of the d10")
_D12_FACE: Final = Phrase("a face of the d12; its faces are {faces}", faces=written(D12))
_SEAT: Final = Phrase("a seat")
_CARD: Final = Phrase("a gold card or a curse")


@frozen
class RollFaces(ChanceMove):
    """Choose a face of each section, as in `"AbC"`."""

    faces: str

    def __attrs_post_init__(self) -> None:
        check_among(self.faces, str, COMBINATIONS, _FACES)

    def __str__(self) -> str:
        return f"faces {written(self.faces)}"


@frozen
class RollCell(ChanceMove):
    """The cell that the dice name for scenery, an animal or the volcano, after any rerolls."""

    piece: Piece
    cell: Cell
    facing: Direction | None = None

    def __attrs_post_init__(self) -> None:
        check_placing(self.piece, (*SCENERY, *ANIMALS, Piece.VOLCANO), self.cell, self.facing)

    def __str__(self) -> str:
        return f"roll {placing_text(self.piece, self.cell, self.facing)}"


@frozen
class RollD6(ChanceMove):
    """The roll of a meeting, or of a move's legs under a house."""

    face: int = field(converter=plain_number)

    def __attrs_post_init__(self) -> None:
        check_among(self.face, int, D6, _D6_FACE)

    def __str__(self) -> str:
        return f"d6 {self.face}"


@frozen
class RollD10(ChanceMove):
    """The roll that moves the volcano's marker."""

    face: int = field(converter=plain_number)

    def __attrs_post_init__(self) -> None:
        check_among(self.face, int, D10, _D10_FACE)

    def __str__(self) -> str:
        return f"d10 {self.face}"


@frozen
class RollD12(ChanceMove):
    """The roll that may wake the volcano."""

    face: str

    def __attrs_post_init__(self) -> None:
        check_among(self.face, str, D12, _D12_FACE)

    def __str__(self) -> str:
        return f"d12 {self.face}"


@frozen
class RollTarget(ChanceMove):
    """Which of the equally near explorers a pawn hunts."""

    seat: int = field(converter=plain_number)

    def __attrs_post_init__(self) -> None:
        check_among(self.seat, int, range(len(ORDINALS)), _SEAT)

    def __str__(self) -> str:
        return f"target {label(self.seat)}"


@frozen
class RollStep(ChanceMove):
    """Which of the equally good cells a pawn steps to."""

    cell: Cell

    def __attrs_post_init__(self) -> None:
        well_formed([self.cell], Cell)

    def __str__(self) -> str:
        return f"step {self.cell}"


def _clues(clues: Iterable[Clue]) -> Clues:
    return tuple(well_formed(clues, Clue))


def _cards(cards: Iterable[Card]) -> Cards:
    cards = tuple(card if isinstance(card, int) else plain_number(card) for card in cards)
    for card in cards:
        if card is not CURSE:
            check_among(card, int, GOLD_VALUES, _CARD)
    return cards


@frozen
class ShuffleClues(ChanceMove):
    """The new order of the clue deck, from the top."""

    clues: Clues = field(converter=_clues)

    def __str__(self) -> str:
        return written(("shuffle clues", *self.clues))


@frozen
class ShuffleGold(ChanceMove):
    """The new order, from the top, of the gold deck, a top-up or a treasure."""

    cards: Cards = field(converter=_cards)

    def __str__(self) -> str:
        return written(("shuffle gold", *self.cards))


Roll: TypeAlias = (
    RollFaces | RollCell | RollD6 | RollD10 | RollD12 | RollTarget | RollStep | ShuffleClues | ShuffleGold
)
TobagoMove: TypeAlias = SeatMove | Roll

__all__ = [
    "RollCell",
    "RollD6",
    "RollD10",
    "RollD12",
    "RollFaces",
    "RollStep",
    "RollTarget",
    "ShuffleClues",
    "ShuffleGold",
]
