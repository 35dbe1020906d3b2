"""The reveal: the true path, and the first tile where it is lost."""

from typing import Final

from talaia_rules.plan_de_secours.cards import Condition, Floor, Shape
from talaia_rules.plan_de_secours.events import (
    ConditionMet,
    Log,
    PathLost,
    PathRevealed,
    PathSound,
    RepeatResolved,
)
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.pieces import (
    AHEAD,
    ANGLE_OF,
    MIRROR_IMAGE,
    NORTH,
    REPEAT,
    STRAIGHT,
    TURNED,
    Path,
    Pile,
    Step,
    Tile,
)
from talaia_rules.plan_de_secours.table import Layout

U_TURN_LENGTH: Final = {"three_turns": 3, "two_turns": 2}
START: Final = Step(Tile("S"), False, STRAIGHT, 0, 0, NORTH)
"""The Start, as the step before the first: it leads north, and a Repeat on it goes straight."""


def next_step(last: Step, tile: Tile, mirrored: bool) -> Step:
    """reveal.path, reveal.repeat: a tile takes the cell that the last exit points at, however it was laid."""
    direction = tile.direction
    if direction is REPEAT:
        direction = last.direction
    if mirrored:
        direction = MIRROR_IMAGE[direction]
    east, north = AHEAD[last.exit]
    return Step(
        tile, mirrored, direction, last.x + east, last.y + north, TURNED[last.exit][ANGLE_OF[direction]]
    )


def true_path(pile: Pile) -> Path:
    """reveal.path: the path rebuilt from the Start."""
    step = START
    return tuple([step := next_step(step, laid.tile, laid.mirrored) for laid in pile])


def losing_shape(options: Options, path: Path) -> Shape | None:
    """setup.floor: the shape, if any, that the last tile of a path completes."""
    last, turns = path[-1], U_TURN_LENGTH[options.u_turn]
    # Three turns to one side always point back at an occupied cell, so a U-turn needs no other test.
    if (
        last.direction is not STRAIGHT
        and [step.direction for step in path[-turns:]] == [last.direction] * turns
    ):
        return Shape.U_TURN
    east, north = AHEAD[last.exit]
    x, y = last.x + east, last.y + north
    if x == y == 0:
        return Shape.LOOP if last.exit is NORTH else Shape.DEAD_END
    for step in path:
        if step.x == x and step.y == y:
            return Shape.DEAD_END
    return None


def conditions_met(options: Options, floors: tuple[Floor, ...], path: Path) -> tuple[Condition, ...]:
    """Every condition in force that holds at the last tile of a path."""
    shape = losing_shape(options, path)
    met: tuple[Condition, ...] = (shape,) if shape else ()
    for floor in floors:
        if floor.holds(path):
            met += (floor,)
    return met


def first_loss(
    options: Options, floors: tuple[Floor, ...], path: Path
) -> tuple[int | None, tuple[Condition, ...]]:
    """reveal.stop: the number of the first tile where any condition holds, and those that hold there."""
    for number in range(1, len(path) + 1):
        if conditions := conditions_met(options, floors, path[:number]):
            return number, conditions
    return None, ()


def reveal(options: Options, floors: tuple[Floor, ...], layout: Layout, log: Log) -> int | None:
    """Show the path, and return the number of the tile where it was lost, if it was."""
    path = true_path(layout.pile)
    lost_at, conditions = first_loss(options, floors, path)
    log.append(PathRevealed("reveal.path", path, layout.groups, lost_at, conditions))
    for number, step in enumerate(path, 1):
        if step.tile.direction is REPEAT:
            log.append(RepeatResolved("reveal.repeat", number, step.direction))
    if lost_at is None:
        log.append(PathSound("reveal.stop"))
        return None
    for condition in conditions:
        clause = "setup.floor" if isinstance(condition, Shape) else "round.next"
        log.append(ConditionMet(clause, lost_at, condition))
    log.append(PathLost("reveal.stop", lost_at, conditions))
    return lost_at
