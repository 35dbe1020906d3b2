"""The island with its scenery."""

from collections.abc import Callable
from functools import cached_property, lru_cache, wraps
from typing import TypeVar, cast

from attrs import frozen

from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet
from talaia_rules.tobago.geography.cells import Cells
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.pieces import Piece

G = TypeVar("G")
T = TypeVar("T")

_MOST_ANSWERS = 16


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
    def _answers(self) -> dict[tuple[object, int], tuple[object, object]]:
        return _answers_for(self)


@lru_cache(maxsize=256)
def _answers_for(board: Board) -> dict[tuple[object, int], tuple[object, object]]:
    """Equal boards share their answers, since each position that is read makes a board of its own."""
    return {}


def once_per_board(function: Callable[[G, Board], T]) -> Callable[[G, Board], T]:
    """Keep the answer with the board, for a function that depends on nothing but a game and a board."""

    last: tuple[G, Board, T] | None = None

    @wraps(function)
    def remembered(game: G, board: Board) -> T:
        nonlocal last
        if (known := last) is None or known[0] is not game or known[1] is not board:
            last = known = game, board, kept(game, board)
        return known[2]

    def kept(game: G, board: Board) -> T:
        answers, key = board._answers, (function, id(game))
        if (known := answers.get(key)) is None:
            if len(answers) >= _MOST_ANSWERS:
                answers.clear()
            # The game is kept too, so that no other can take its `id`.
            known = answers[key] = game, function(game, board)
        return cast(T, known[1])

    return remembered
