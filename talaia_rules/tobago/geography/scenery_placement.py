"""Where scenery may stand, and the search that tells whether there is room for all of it."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, first, from_mask, mask_of, union
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.pieces import Piece, Terrain

SPACING: Final = 4
"""Like pieces stand at least this many cells apart."""


class Need(NamedTuple):
    """How many like pieces are still to be placed, and the cells that are open to them."""

    pieces: int
    cells: CellSet


Needs: TypeAlias = Mapping[Piece, Need]


def suitable_ground(island: Island, piece: Piece, mountain_huts: bool) -> CellSet:
    """No statue stands on the coast. A hut's tribe cannot stand on a mountain, so nor does the hut."""
    if piece is Piece.STATUE:
        return island.land - island.coast
    if piece is Piece.HUT and not mountain_huts:
        return island.land - island.terrain[Terrain.MOUNTAIN]
    return island.land


def too_close(island: Island, like: CellSet) -> CellSet:
    """The cells that are too near these pieces for another of their kind."""
    return island.around(like, SPACING - 1)


def has_room(island: Island, needs: Needs) -> bool:
    """Whether all the needs can be met, with each piece on a cell of its own."""
    return _arrangement(island, needs) is not None


def leaves_room(island: Island, needs: Needs, piece: Piece, cell: Cell) -> bool:
    """Whether the other needs can be met once one piece is on a cell that is open to it."""
    return has_room(island, _after_placing(island, needs, piece, cell))


def cells_leaving_room(island: Island, needs: Needs, piece: Piece) -> CellSet:
    """Every open cell of which `leaves_room` is true."""
    fit, untried = NO_CELLS, needs[piece].cells
    while untried:
        cell = first(untried)
        if found := _try(island, needs, piece, cell):
            fit |= needs[piece].cells & _alternatives(island, found, piece)
        untried = untried - fit - CellSet([cell])
    return fit


def _alternatives(island: Island, found: Mapping[Piece, CellSet], piece: Piece) -> CellSet:
    """A free cell that is too close to at most one like piece can take that piece's place."""
    near_one = near_two = NO_CELLS
    for like in found[piece]:
        near = island.within(like, SPACING - 1)
        near_one, near_two = near_one | near, near_two | (near & near_one)
    return island.land - near_two - (union(found.values()) - found[piece])


def _after_placing(island: Island, needs: Needs, piece: Piece, cell: Cell) -> Needs:
    taken = island.within(cell, 0)
    after = {kind: Need(pieces, cells - taken) for kind, (pieces, cells) in needs.items()}
    after[piece] = Need(needs[piece].pieces - 1, needs[piece].cells - island.within(cell, SPACING - 1))
    return after


def _arrangement(island: Island, needs: Needs) -> dict[Piece, CellSet] | None:
    """One way to meet all the needs, if there is any.

    Each kind is placed clear of the kinds before it. If one cannot be, then every arrangement has one of its
    pieces on one of the few cells that block it, so only those cells need trying.
    """
    found: dict[Piece, CellSet] = {}
    for piece, need in needs.items():
        taken = union(found.values())
        if (cells := _spread(island, need.pieces, need.cells - taken)) is None:
            tries = (_try(island, needs, piece, cell) for cell in _blocking(island, need, taken))
            return next(filter(None, tries), None)
        found[piece] = cells
    return found


def _try(island: Island, needs: Needs, piece: Piece, cell: Cell) -> dict[Piece, CellSet] | None:
    rest = _arrangement(island, _after_placing(island, needs, piece, cell))
    return None if rest is None else rest | {piece: rest[piece] | CellSet([cell])}


def _blocking(island: Island, need: Need, taken: CellSet) -> CellSet:
    """As few of the taken cells as are enough to keep a need from being met."""
    for cell in taken:
        fewer = taken - CellSet([cell])
        if _spread(island, need.pieces, need.cells - fewer) is None:
            taken = fewer
    return taken


def _spread(island: Island, pieces: int, cells: CellSet) -> CellSet | None:
    """Some of the cells, one for each like piece and far enough apart, if there are such."""
    found = _spreader(island)(pieces, mask_of(cells))
    return None if found is None else from_mask(found)


@lru_cache(maxsize=16)
def _spreader(island: Island) -> Callable[[int, int], int | None]:
    """`_spread` for one island, on bare masks, since it is most of the work of a set-up."""
    near = {cell.bit: mask_of(island.within(cell, SPACING - 1)) for cell in island.land}

    @lru_cache(maxsize=16_384)
    def spread(pieces: int, cells: int) -> int | None:
        if not pieces:
            return 0
        # If no piece were near the first cell, one of them could be moved onto it.
        untried = cells & near.get(cells & -cells, 0)
        while cell := untried & -untried:
            if (rest := spread(pieces - 1, cells & ~near[cell])) is not None:
                return rest | cell
            untried -= cell
        return None

    return spread
