"""How many legs lie between cells, for a bot to plan by."""

from functools import lru_cache

from talaia_rules.tobago.geography.cell_set import CellSet, union
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import Island

FAR = 99


@lru_cache(maxsize=4096)
def legs_to(island: Island, goals: CellSet, barred: CellSet) -> dict[Cell, int]:
    """For each cell that can get there, the fewest legs to one of `goals`, were there no pawns."""
    legs: dict[Cell, int] = {}
    reached = edge = goals - barred
    count = 0
    while edge:
        legs |= dict.fromkeys(edge, count)
        edge = (island.around(edge) | union([island.area[cell] for cell in edge])) - reached - barred
        reached, count = reached | edge, count + 1
    return legs
