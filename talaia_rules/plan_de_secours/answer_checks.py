"""The checks on a house's answer to each decision. Each returns the answer as the engine uses it."""

from collections.abc import Mapping, Sequence, Set
from typing import TYPE_CHECKING, Final

from talaia_rules.core.actors import is_seat
from talaia_rules.core.decisions import replaceable
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.scalars import plain_scalar
from talaia_rules.core.strings import quoted
from talaia_rules.plan_de_secours import decisions
from talaia_rules.plan_de_secours.cards import Condition, Floor, HouseFloor, Shape
from talaia_rules.plan_de_secours.pieces import Path
from talaia_rules.plan_de_secours.table import Reveal, Table

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours

MOST_POINTS: Final = 1000


def _shape(answer: object, game: "PlanDeSecours", path: Path, /) -> Shape | None:
    if answer is None or isinstance(answer, Shape):
        return answer
    raise InputError("expected a Shape, or None")


def _conditions(answer: object, game: "PlanDeSecours", table: Table, path: Path, /) -> Sequence[Condition]:
    if not isinstance(answer, list | tuple):
        raise InputError("expected a list of conditions, which is empty if the tile does not lose")
    return tuple(dict.fromkeys(_condition(item, table) for item in answer))


def _condition(item: object, table: Table) -> Condition:
    if isinstance(item, Shape) or type(item) is HouseFloor:
        return item
    if isinstance(item, Floor) and item in table.floors:
        return item
    raise InputError(Phrase("{item} is not a Shape, a Floor in force or a HouseFloor", item=quoted(item)))


def _points(answer: object, reveal: Reveal, /) -> Mapping[int, int]:
    if not isinstance(answer, Mapping):
        raise InputError("expected a dict from seats to points")
    by_seat = {_seat(seat, reveal.table): _amount(points) for seat, points in answer.items()}
    return {seat: points for seat, points in sorted(by_seat.items()) if points != 0}


def _amount(value: object) -> int:
    points = plain_scalar(value)
    if type(points) is not int or abs(points) > MOST_POINTS:
        raise InputError(
            Phrase(
                "{value} is not a number of points from -{most} to {most}",
                value=quoted(value),
                most=MOST_POINTS,
            )
        )
    return points


def _winners(answer: object, game: "PlanDeSecours", table: Table, /) -> Sequence[int]:
    if not isinstance(answer, list | tuple | range | Set):
        raise InputError("expected a list of seats, which is empty if the game goes on")
    return tuple(sorted({_seat(seat, table) for seat in answer}))


def _seat(value: object, table: Table) -> int:
    seat, players = plain_scalar(value), len(table.scores)
    if not is_seat(seat, players):
        raise InputError(
            Phrase("{value} is not a seat from 0 to {last}", value=quoted(value), last=players - 1)
        )
    return seat


DECISIONS: Final = (
    replaceable(decisions.losing_shape, _shape),
    replaceable(decisions.conditions_met, _conditions),
    replaceable(decisions.declaration_points, _points),
    replaceable(decisions.sound_path_points, _points),
    replaceable(decisions.winners, _winners),
)
