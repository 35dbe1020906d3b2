"""The reveal: the true path, and the first tile where it is lost."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.plan_de_secours.cards import Condition, HouseFloor, Shape
from talaia_rules.plan_de_secours.events import (
    ConditionMet,
    Log,
    PathLost,
    PathRevealed,
    PathSound,
    RepeatResolved,
)
from talaia_rules.plan_de_secours.pieces import (
    MIRROR_IMAGE,
    REPEAT,
    START,
    Direction,
    Group,
    Path,
    Pile,
    Step,
    Tile,
    exit_after,
)
from talaia_rules.plan_de_secours.rules.rounds import floor_holds
from talaia_rules.plan_de_secours.rules.setup import losing_shape
from talaia_rules.plan_de_secours.table import Reveal, Table

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


def true_path(pile: Pile) -> Path:
    """The path rebuilt from the Start, tile by tile. The way in which a tile was laid plays no part."""
    path: Path = ()
    for laid in pile:
        path += (next_step(path, laid.tile, laid.mirrored),)
    return path


@clause("reveal.path")
def next_step(path: Path, tile: Tile, mirrored: bool = False) -> Step:
    """A tile takes the cell that the last exit points at, and goes straight on or turns from there."""
    previous = path[-1] if path else START
    direction = resolve_repeat(tile, previous)
    if mirrored:
        direction = MIRROR_IMAGE[direction]
    x, y = previous.next_cell
    return Step(tile, mirrored, direction, x, y, exit_after(previous.exit, direction))


@clause("reveal.repeat")
def resolve_repeat(tile: Tile, previous: Step) -> Direction:
    """A Repeat takes the direction that the tile before it counts as. The Start counts as straight."""
    return previous.direction if tile.direction is REPEAT else tile.direction


@clause("reveal.stop")
def conditions_met(game: "PlanDeSecours", table: Table, path: Path, /) -> Sequence[Condition]:
    """Each condition that holds at the last tile of `path`. If there is any, that tile loses the path.

    It is asked of the first tile, then of the first two, and so on until it names a condition. A house may
    answer with a `Shape`, a card of `table.floors`, or a `HouseFloor` of its own.

    Under any answer, the reveal stops at the first tile that loses.
    """
    shape = in_force(game, losing_shape)(game, path)
    met: tuple[Condition, ...] = (shape,) if shape else ()
    for floor in table.floors:
        if floor_holds(floor, path):
            met += (floor,)
    return met


def find_loss(
    game: "PlanDeSecours", table: Table, path: Path, groups: tuple[Group, ...], holders: tuple[int, ...]
) -> Reveal:
    """The path is lost at the first tile where any condition holds, whatever comes after."""
    conditions_at_end = in_force(game, conditions_met)
    for number in range(1, len(path) + 1):
        if conditions := conditions_at_end(game, table, path[:number]):
            return Reveal(table, path, groups, holders, number, tuple(conditions))
    return Reveal(table, path, groups, holders, lost_at=None, conditions=())


def announce(reveal: Reveal, log: Log) -> None:
    """Show the path, and say where it was lost and why.

    The events hold the whole pile, for programs. Their words and pictures stop at the losing tile.
    """
    lost_at = reveal.lost_at
    log.append(PathRevealed("reveal.path", reveal.path, reveal.groups, lost_at, reveal.conditions))
    for number, step in enumerate(reveal.path, 1):
        if step.tile.direction is REPEAT:
            after_loss = lost_at is not None and number > lost_at
            log.append(RepeatResolved("reveal.repeat", number, step.direction, after_loss=after_loss))
    if lost_at is None:
        log.append(PathSound("reveal.stop"))
    else:
        for condition in reveal.conditions:
            log.append(ConditionMet(_clause_behind(condition), lost_at, condition))
        log.append(PathLost("reveal.stop", lost_at, reveal.conditions))


def _clause_behind(condition: Condition) -> str:
    """The clause that put a condition in force."""
    if isinstance(condition, Shape):
        return "setup.floor"
    return "reveal.stop" if isinstance(condition, HouseFloor) else "round.next"
