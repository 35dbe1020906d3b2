"""How many legs lie between cells, for a bot to plan by."""

from collections.abc import Sequence
from functools import lru_cache

from talaia_rules.tobago.geography.cell_set import CellSet, union
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import Island

FAR = 99
_NO_ROUTE = bytes([FAR] * (max(Cell) + 1))


def legs_between(island: Island, cells: Sequence[Cell], goals: CellSet, barred: CellSet) -> Sequence[int]:
    """For each of the cells, the fewest legs to one of `goals`, were there no pawns; `FAR` with no route."""
    if barred or len(goals) < 2:
        return [*map(_legs_to(island, goals, barred).__getitem__, cells)]
    # The routes to one cell come up again and again, and those to several seldom do.
    return [*map(min, *[map(legs_from(island, goal, barred).__getitem__, cells) for goal in goals])]


def legs_from(island: Island, start: Cell | None, barred: CellSet) -> Sequence[int]:
    """By cell, the fewest legs from `start`. A route is as long either way."""
    return _legs_to(island, island.within(start, 0), barred) if start else _NO_ROUTE


@lru_cache(maxsize=8192)
def _legs_to(island: Island, goals: CellSet, barred: CellSet) -> Sequence[int]:
    legs = bytearray(_NO_ROUTE)
    reached = edge = goals - barred
    count = 0
    while edge:
        for cell in edge:
            legs[cell] = count
        edge = (island.around(edge) | union(map(island.area.__getitem__, edge))) - reached - barred
        reached, count = reached | edge, count + 1
    return bytes(legs)
