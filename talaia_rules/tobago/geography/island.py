"""The island's terrain, areas and distances, each worked out once."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import accumulate
from types import MappingProxyType
from typing import Final

from attrs import frozen

from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, from_mask, only, union
from talaia_rules.tobago.geography.cells import STRIDES, Cell, Direction, Spot, spots_around
from talaia_rules.tobago.pieces import Terrain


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
        return _apart(self.row - other.row, self.x - other.x)


@lru_cache(maxsize=16_384)
def _apart(down: int, across: int) -> int:
    return max(abs(down), (abs(down) + abs(across)) // 2)


@frozen(cache_hash=True)
class Island:
    """The land, with its tiles in the order of the cells' names."""

    tiles: tuple[Tile, ...]

    @cached_property
    def land(self) -> CellSet:
        """Every cell."""
        return CellSet(self.tile)

    @cached_property
    def tile(self) -> Mapping[Cell, Tile]:
        """Each cell's tile."""
        return MappingProxyType({tile.cell: tile for tile in self.tiles})

    @cached_property
    def cell_at(self) -> Mapping[Spot, Cell]:
        """The cell at each place of the grid that is not ocean."""
        return MappingProxyType({tile.spot: tile.cell for tile in self.tiles})

    @cached_property
    def terrain(self) -> Mapping[Terrain, CellSet]:
        """The cells of each terrain."""
        return MappingProxyType(
            {kind: CellSet(tile.cell for tile in self.tiles if tile.terrain is kind) for kind in Terrain}
        )

    @cached_property
    def coast(self) -> CellSet:
        """The cells next to the ocean."""
        return CellSet(
            tile.cell
            for tile in self.tiles
            if any(spot not in self.cell_at for spot in spots_around(tile.spot))
        )

    @cached_property
    def area(self) -> Mapping[Cell, CellSet]:
        """Each cell's area: the connected patch of one terrain that holds it."""
        areas = [area for cells in self.terrain.values() for area in patches(self, cells)]
        return MappingProxyType({cell: area for area in areas for cell in area})

    @cached_property
    def largest(self) -> Mapping[Terrain, CellSet]:
        """The largest area of each terrain, or no cells for a terrain that is absent."""
        return MappingProxyType(
            {
                kind: max(patches(self, cells), key=len, default=NO_CELLS)
                for kind, cells in self.terrain.items()
            }
        )

    def distance(self, cell: Cell, other: Cell) -> int:
        """The number of cells from one to the other, as the crow flies."""
        return self._distances[cell][other]

    def within(self, cell: Cell, distance: int) -> CellSet:
        """A cell, and all that are at most `distance` from it as the crow flies."""
        if distance < 0:
            return NO_CELLS
        discs = self._discs[cell]
        return discs[distance] if distance < len(discs) else self.land

    def around(self, cells: CellSet, distance: int = 1) -> CellSet:
        """Some cells, and all that are at most `distance` from one of them."""
        return _around(self, cells, distance)

    def farthest(self, cell: Cell, direction: Direction) -> Cell:
        """The last cell on the straight line from `cell`, even beyond a bay."""
        return _farthest(self, cell, direction)

    @cached_property
    def _distances(self) -> dict[Cell, dict[Cell, int]]:
        spots = [(tile.cell, tile.row, tile.x) for tile in self.tiles]
        return {
            cell: {other: _apart(row - its_row, x - its_x) for other, its_row, its_x in spots}
            for cell, row, x in spots
        }

    @cached_property
    def _discs(self) -> dict[Cell, list[CellSet]]:
        """For each cell, the cells at most 0, 1, 2 and so on away, until they are the whole island."""
        discs = {}
        for cell, distances in self._distances.items():
            rings = [0] * (max(distances.values()) + 1)
            for other, distance in distances.items():
                rings[distance] |= other.bit
            discs[cell] = list(map(from_mask, accumulate(rings)))
        return discs


def distances_from(island: Island, cell: Cell) -> Mapping[Cell, int]:
    """For each cell, its `distance` from this one."""
    return island._distances[cell]


@lru_cache(maxsize=8192)
def _farthest(island: Island, cell: Cell, direction: Direction) -> Cell:
    (row, x), (down, across) = island.tile[cell].spot, STRIDES[direction]
    line = ((row + down * count, x + across * count) for count in range(len(island._discs[cell])))
    return [island.cell_at[spot] for spot in line if spot in island.cell_at][-1]


@lru_cache(maxsize=8192)
def _around(island: Island, cells: CellSet, distance: int) -> CellSet:
    return union(map(_discs_at(island, distance).__getitem__, cells))


@lru_cache(maxsize=1024)
def _discs_at(island: Island, distance: int) -> Mapping[Cell, CellSet]:
    """For each cell, `island.within(cell, distance)`."""
    return {cell: island.within(cell, distance) for cell in island.tile}


def _walkable(island: Island, start: Cell, ground: CellSet, stops: CellSet = NO_CELLS) -> CellSet:
    """Where one can walk from `start` over `ground`, going no farther than any cell of `stops`."""
    reached = edge = only(start)
    while edge:
        found = (island.around(edge) & ground) - reached
        reached, edge = reached | found, found - stops
    return reached


@lru_cache(maxsize=8192)
def leg_ends(island: Island, start: Cell, stops: CellSet, barred: CellSet) -> CellSet:
    """The cells next to `start`, and those that a walk within its area reaches, less the barred ones."""
    area = island.area[start]
    if not area.isdisjoint(stops | barred):
        area = _walkable(island, start, area - barred, stops)
    return (area | island.within(start, 1)) - barred - only(start)


@lru_cache(maxsize=16_384)
def closer_cells(island: Island, cell: Cell, goal: Cell) -> CellSet:
    """The cells next to `cell` that are closer to `goal`."""
    return island.within(cell, 1) & island.within(goal, island.distance(cell, goal) - 1)


def patches(island: Island, cells: CellSet) -> list[CellSet]:
    """The connected parts of some cells."""
    found = []
    while cells:
        found.append(_walkable(island, min(cells), cells))
        cells -= found[-1]
    return found


@lru_cache(maxsize=256)
def island_of(tiles: tuple[Tile, ...]) -> Island:
    """The island of these tiles. Equal islands share their tables."""
    return Island(tiles)


NO_ISLAND: Final = island_of(())
