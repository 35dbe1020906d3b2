"""How many legs lie between cells, for a bot to plan by."""

from collections.abc import Sequence
from functools import lru_cache

from talaia_rules.tobago.geography.cell_set import CellSet, union
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import Island

FAR = 99
_NO_ROUTE = bytes([FAR] * (max(Cell) + 1))


@lru_cache(maxsize=8192)
def legs_to(island: Island, goals: CellSet, barred: CellSet) -> Sequence[int]:
    """By cell, the fewest legs to one of `goals`, were there no pawns; `FAR` if there is no route."""
    if len(goals) > 1 and not barred:
        # The routes to one cell come up again and again, and those to several seldom do.
        return bytes(map(min, *[legs_to(island, island.within(goal, 0), barred) for goal in goals]))
    legs = bytearray(_NO_ROUTE)
    reached = edge = goals - barred
    count = 0
    while edge:
        for cell in edge:
            legs[cell] = count
        edge = (island.around(edge) | union(map(island.area.__getitem__, edge))) - reached - barred
        reached, count = reached | edge, count + 1
    return bytes(legs)
