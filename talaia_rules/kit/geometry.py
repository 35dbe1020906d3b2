"""The shape of a board, for a front-end that draws its own."""

from attrs import Factory, frozen

from talaia_rules.core.values.frozen_map import FrozenMap


@frozen
class BoardCell:
    """A cell whose centre is `x` to the right and `y` down, where neighbours' centres are 1 apart."""

    name: str
    target: str
    x: float
    y: float
    terrain: str
    area: int
    """The cells of one area have the same number."""
    neighbours: FrozenMap[str, str]
    """The name of the next cell in each facing that has one."""


@frozen
class Geometry:
    """A board's cells, and the ways in which a piece can face. Either is empty in a game that has none."""

    cells: tuple[BoardCell, ...] = ()
    facings: FrozenMap[str, int] = Factory(FrozenMap)
    """Each facing's angle, in degrees clockwise from the top of the picture."""
