"""The island with its scenery."""

from collections.abc import Callable
from functools import cached_property, wraps
from typing import TypeVar, cast

from attrs import frozen

from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet
from talaia_rules.tobago.geography.cells import Cells
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.pieces import Piece

G = TypeVar("G")
T = TypeVar("T")


@frozen
class Board:
    """All that stays put once the game is set up."""

    faces: str
    """The sections' faces, as in `"AbC"`; empty for a typed island."""
    island: Island
    huts: CellSet = NO_CELLS
    palms: CellSet = NO_CELLS
    statues: Cells = ()
    """The statues' cells, in the order in which they were placed."""

    @property
    def scenery(self) -> dict[Piece, CellSet]:
        """The cells of each kind of scenery."""
        return {Piece.HUT: self.huts, Piece.PALM: self.palms, Piece.STATUE: CellSet(self.statues)}

    @cached_property
    def _answers(self) -> dict[object, tuple[object, object]]:
        return {}


def once_per_board(function: Callable[[G, Board], T]) -> Callable[[G, Board], T]:
    """Keep the answer with the board, for a function that depends on nothing but a game and a board."""

    @wraps(function)
    def remembered(game: G, board: Board) -> T:
        known = board._answers.get(function)
        if known is None or known[0] is not game:
            known = board._answers[function] = game, function(game, board)
        return cast(T, known[1])

    return remembered
