"""Where scenery may stand, and the search that tells whether there is room for all of it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Final, NamedTuple, TypeAlias

from talaia_rules.tobago.geography.cell_set import CellSet, from_mask, mask_of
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
    return _search(island).arrangement(_as_masks(needs)) is not None


def leaves_room(island: Island, needs: Needs, piece: Piece, cell: Cell) -> bool:
    """Whether the other needs can be met once one piece is on a cell that is open to it."""
    return _search(island).arrangement_with(_as_masks(needs), piece, cell.bit) is not None


def cells_leaving_room(island: Island, needs: Needs, piece: Piece) -> CellSet:
    """Every open cell of which `leaves_room` is true."""
    search, masks = _search(island), _as_masks(needs)
    fit, untried = 0, mask_of(needs[piece].cells)
    while cell := untried & -untried:
        if found := search.arrangement_with(masks, piece, cell):
            fit |= untried & search.alternatives(found, piece)
        untried &= ~(fit | cell)
    return from_mask(fit)


_Masks: TypeAlias = dict[Piece, tuple[int, int]]
_Arrangement: TypeAlias = dict[Piece, int]


def _as_masks(needs: Needs) -> _Masks:
    return {piece: (need.pieces, mask_of(need.cells)) for piece, need in needs.items()}


def _bits(cells: int) -> Iterator[int]:
    while cell := cells & -cells:
        yield cell
        cells -= cell


class _Search:
    """The search on one island. It is most of the work of a set-up, so its cells and sets are bare masks."""

    def __init__(self, island: Island) -> None:
        self._near = {cell.bit: mask_of(island.within(cell, SPACING - 1)) for cell in island.land}
        self._spread = lru_cache(maxsize=16_384)(self._spread_afresh)

    def arrangement(self, needs: _Masks) -> _Arrangement | None:
        """One way to meet all the needs, if there is any.

        Each kind is placed clear of the kinds before it. If one cannot be, then every arrangement has one of
        its pieces on one of the few cells that block it, so only those cells need trying.
        """
        found, taken = {}, 0
        for piece, (pieces, cells) in needs.items():
            if (spread := self._spread(pieces, cells & ~taken)) is None:
                return self._unblocked(needs, piece, taken)
            found[piece], taken = spread, taken | spread
        return found

    def arrangement_with(self, needs: _Masks, piece: Piece, cell: int) -> _Arrangement | None:
        """One way to meet all the needs with one piece on this cell, if there is any."""
        after = {kind: (pieces, cells & ~cell) for kind, (pieces, cells) in needs.items()}
        pieces, cells = needs[piece]
        after[piece] = pieces - 1, cells & ~self._near[cell]
        if (found := self.arrangement(after)) is not None:
            found[piece] |= cell
        return found

    def alternatives(self, found: _Arrangement, piece: Piece) -> int:
        """A free cell that is too close to at most one like piece can take that piece's place."""
        near_one = near_two = 0
        for like in _bits(found[piece]):
            near_two |= self._near[like] & near_one
            near_one |= self._near[like]
        return ~(near_two | sum(found.values()) - found[piece])

    def _unblocked(self, needs: _Masks, piece: Piece, taken: int) -> _Arrangement | None:
        """Try the piece on as few of the taken cells as are enough to keep its need from being met."""
        pieces, cells = needs[piece]
        for cell in _bits(taken):
            if self._spread(pieces, cells & ~(fewer := taken & ~cell)) is None:
                taken = fewer
        return next(filter(None, (self.arrangement_with(needs, piece, cell) for cell in _bits(taken))), None)

    def _spread_afresh(self, pieces: int, cells: int) -> int | None:
        """Some of the cells, one for each like piece and far enough apart, if there are such."""
        if not pieces:
            return 0
        # If no piece were near the first cell, one of them could be moved onto it.
        untried = cells & self._near.get(cells & -cells, 0)
        while cell := untried & -untried:
            if (rest := self._spread(pieces - 1, cells & ~self._near[cell])) is not None:
                return rest | cell
            untried -= cell
        return None


_search: Final = lru_cache(maxsize=16)(_Search)
