"""The checks on a house's answer to each decision. Each returns the answer as the engine uses it."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Final

from talaia_rules.core.decisions import (
    checked_amount,
    checked_seat,
    checked_seats,
    replaceable,
)
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted
from talaia_rules.plan_de_secours import decisions
from talaia_rules.plan_de_secours.cards import Condition, Floor, HouseFloor, Shape
from talaia_rules.plan_de_secours.pieces import Path
from talaia_rules.plan_de_secours.table import Reveal, Table

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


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
    players = len(reveal.table.scores)
    by_seat = {checked_seat(seat, players): checked_amount(points) for seat, points in answer.items()}
    return {seat: points for seat, points in sorted(by_seat.items()) if points != 0}


def _opener(answer: object, game: "PlanDeSecours", table: Table, /) -> int:
    return checked_seat(answer, game.players)


def _winners(answer: object, game: "PlanDeSecours", table: Table, /) -> Sequence[int]:
    return checked_seats(answer, game.players)


DECISIONS: Final = (
    replaceable(decisions.losing_shape, _shape),
    replaceable(decisions.opener, _opener),
    replaceable(decisions.conditions_met, _conditions),
    replaceable(decisions.declaration_points, _points),
    replaceable(decisions.sound_path_points, _points),
    replaceable(decisions.winners, _winners),
)
