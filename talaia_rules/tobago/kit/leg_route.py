"""The cells that a leg passes through. The rules need only its two ends, so this is for showing it."""

from collections import deque

from talaia_rules.tobago.geography.cells import Cell, Cells
from talaia_rules.tobago.geography.island import Island, island_of
from talaia_rules.tobago.view import TobagoView


def leg_routes(view: TobagoView, origin: Cell) -> dict[Cell, Cells]:
    """A shortest route to each cell that one leg may reach: round pawns and, if it can, round the volcano."""
    island, pawns = island_of(view.tiles), {hunter.cell for hunter in view.hunters}
    covered = view.volcano.covered if view.volcano else ()
    one_step = {cell: (origin, cell) for cell in island.within(origin, 1)}
    return _walks(island, origin, pawns) | _walks(island, origin, {*pawns, *covered}) | one_step


def _walks(island: Island, origin: Cell, stops: set[Cell]) -> dict[Cell, Cells]:
    routes: dict[Cell, Cells] = {origin: (origin,)}
    waiting = deque([origin])
    while waiting:
        here = waiting.popleft()
        for cell in island.within(here, 1) & island.area[origin]:
            if cell not in routes:
                routes[cell] = (*routes[here], cell)
                if cell not in stops:
                    waiting.append(cell)
    return routes
