"""How many legs lie between cells, for a bot to plan by."""

from functools import lru_cache

from talaia_rules.tobago.geography.cells import Cell, Mask, cells_of
from talaia_rules.tobago.geography.island import Island

FAR = 99


@lru_cache(maxsize=4096)
def legs_to(island: Island, goals: Mask, barred: Mask = 0) -> dict[Cell, int]:
    """For each cell that can get there, the fewest legs to one of `goals`, were there no pawns."""
    legs: dict[Cell, int] = {}
    reached = edge = goals & ~barred
    count = 0
    while edge:
        near = 0
        for cell in cells_of(edge):
            legs[cell] = count
            near |= island.area[cell] | island.within[cell][1]
        edge = near & ~reached & ~barred
        reached |= edge
        count += 1
    return legs
