"""The island's geography. Areas and distances are worked out once for each island, as masks."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Final

from attrs import frozen

from talaia_rules.tobago.geography.cells import (
    STRIDES,
    Cell,
    Direction,
    Mask,
    Spot,
    cells_of,
    first_cell,
    mask_of,
    spots_around,
)
from talaia_rules.tobago.pieces import Terrain

FARTHEST: Final = 3
"""No rule looks farther than this from a cell, statues apart."""


@frozen
class Tile:
    """A cell and where to draw it. `row` counts down from 0; `x` counts half cells from the left edge."""

    cell: Cell
    terrain: Terrain
    row: int
    x: int

    @property
    def spot(self) -> Spot:
        """Its place on the grid."""
        return self.row, self.x

    def distance(self, other: "Tile") -> int:
        """The number of cells to another tile, as the crow flies."""
        down, across = abs(self.row - other.row), abs(self.x - other.x)
        return max(down, (down + across) // 2)


@frozen(cache_hash=True)
class Island:
    """The land, in the order of the cells' names. Make one with `island_of`."""

    tiles: tuple[Tile, ...]

    @cached_property
    def land(self) -> Mask:
        """Every cell."""
        return mask_of(self.tile)

    @cached_property
    def tile(self) -> Mapping[Cell, Tile]:
        """Each cell's tile."""
        return MappingProxyType({tile.cell: tile for tile in self.tiles})

    @cached_property
    def cell_at(self) -> Mapping[Spot, Cell]:
        """The cell at each place that is not ocean."""
        return MappingProxyType({tile.spot: tile.cell for tile in self.tiles})

    @cached_property
    def terrain(self) -> Mapping[Terrain, Mask]:
        """The cells of each terrain."""
        return MappingProxyType(
            {kind: mask_of(tile.cell for tile in self.tiles if tile.terrain is kind) for kind in Terrain}
        )

    @cached_property
    def within(self) -> Mapping[Cell, tuple[Mask, ...]]:
        """For each cell, the cells at most 0, 1, 2 and 3 away as the crow flies."""
        masks = {}
        for tile in self.tiles:
            near = [(other.cell, tile.distance(other)) for other in self.tiles if _may_be_near(tile, other)]
            masks[tile.cell] = tuple(
                mask_of(cell for cell, distance in near if distance <= most) for most in range(FARTHEST + 1)
            )
        return MappingProxyType(masks)

    @cached_property
    def coast(self) -> Mask:
        """The cells next to the ocean."""
        return mask_of(
            tile.cell
            for tile in self.tiles
            if any(spot not in self.cell_at for spot in spots_around(tile.spot))
        )

    @cached_property
    def area(self) -> Mapping[Cell, Mask]:
        """Each cell's area: the connected patch of one terrain that holds it."""
        patches = [patch for cells in self.terrain.values() for patch in self.patches(cells)]
        return MappingProxyType({cell: patch for patch in patches for cell in cells_of(patch)})

    @cached_property
    def largest(self) -> Mapping[Terrain, Mask]:
        """The largest area of each terrain, or no cells for a terrain that is absent."""
        return MappingProxyType(
            {
                kind: max(self.patches(cells), key=int.bit_count, default=0)
                for kind, cells in self.terrain.items()
            }
        )

    def around(self, cells: Mask, distance: int = 1) -> Mask:
        """Some cells, and all that are at most `distance` from one of them."""
        near = 0
        for cell in cells_of(cells):
            near |= self.within[cell][distance]
        return near

    def flood(self, start: Cell, inside: Mask, stops: Mask = 0) -> Mask:
        """Where one can walk from `start` over `inside`, going no farther than any cell of `stops`."""
        reached = edge = start.bit
        while edge:
            found = self.around(edge) & inside & ~reached
            reached |= found
            edge = found & ~stops
        return reached

    def patches(self, cells: Mask) -> list[Mask]:
        """The connected parts of some cells."""
        patches = []
        while cells:
            patches.append(self.flood(first_cell(cells), cells))
            cells &= ~patches[-1]
        return patches

    def farthest(self, cell: Cell, direction: Direction) -> Cell:
        """The last cell on the straight line from `cell`, even beyond a bay."""
        (row, x), (down, across) = self.tile[cell].spot, STRIDES[direction]
        line = ((row + down * count, x + across * count) for count in range(len(self.tiles)))
        return [self.cell_at[spot] for spot in line if spot in self.cell_at][-1]


def _may_be_near(tile: Tile, other: Tile) -> bool:
    return abs(tile.row - other.row) <= FARTHEST


@lru_cache(maxsize=256)
def island_of(tiles: tuple[Tile, ...]) -> Island:
    """The island of these tiles. Equal islands share their tables."""
    return Island(tiles)


NO_ISLAND: Final = island_of(())
