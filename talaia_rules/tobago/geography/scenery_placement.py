"""setup.scenery: where scenery may stand, and whether there is room for what is still to come."""

from collections.abc import Mapping, Sequence
from typing import Final, TypeAlias

from talaia_rules.tobago.geography.cells import Mask, first_cell
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.pieces import Piece, Terrain

SPACING: Final = 4

Need: TypeAlias = tuple[int, Mask]
"""How many like pieces are still to be placed, and the cells open to them."""


def ground(island: Island, piece: Piece, mountain_huts: bool) -> Mask:
    """No statue stands on the coast. A hut's tribe cannot stand on a mountain, so nor does the hut."""
    if piece is Piece.STATUE:
        return island.land & ~island.coast
    if piece is Piece.HUT and not mountain_huts:
        return island.land & ~island.terrain[Terrain.MOUNTAIN]
    return island.land


def too_close(island: Island, like: Mask) -> Mask:
    """The cells that are too near these pieces for another of their kind."""
    return island.around(like, SPACING - 1)


def open_cells(island: Island, placed: Mapping[Piece, Mask], piece: Piece, mountain_huts: bool) -> Mask:
    """Where a piece could go, if nothing were to come after it."""
    return ground(island, piece, mountain_huts) & ~sum(placed.values()) & ~too_close(island, placed[piece])


def has_room(island: Island, needs: Sequence[Need]) -> bool:
    """Whether all the needs can be met, on different cells. The search is exhaustive."""
    if _can_place(island, needs, greedy=True):
        return True
    # Trying each kind alone first spares the search every arrangement of the others.
    return all(_can_place(island, [need]) for need in needs) and _can_place(island, needs)


def _can_place(island: Island, needs: Sequence[Need], taken: Mask = 0, greedy: bool = False) -> bool:
    if not needs:
        return True
    (count, cells), *later = needs
    if not count:
        return _can_place(island, later, taken, greedy)
    cells &= ~taken
    while cells:
        cell = first_cell(cells)
        rest = (count - 1, cells & ~island.within[cell][SPACING - 1])
        if _can_place(island, [rest, *later], taken | cell.bit, greedy):
            return True
        cells = 0 if greedy else cells & ~cell.bit
    return False
