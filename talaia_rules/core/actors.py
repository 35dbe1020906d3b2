"""Who moves: a seat, counted from 0, or chance."""

from enum import Enum
from typing import Final, TypeAlias, TypeGuard, TypeVar

from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted

T = TypeVar("T")


class Chance(Enum):
    """The type of `CHANCE`, the actor that deals, shuffles and rolls."""

    CHANCE = "chance"

    def __str__(self) -> str:
        return "chance"

    def __repr__(self) -> str:
        return "CHANCE"


CHANCE: Final = Chance.CHANCE
Actor: TypeAlias = int | Chance


def label(actor: Actor) -> str:
    """How people write an actor: `P1` for seat 0, or `chance`."""
    return "chance" if actor is CHANCE else f"P{actor + 1}"


def plain_actor(actor: T) -> T:
    """A seat given as another kind of whole number, such as NumPy's, as an `int`. Anything else is kept."""
    return actor if type(actor) is int or actor is CHANCE else plain_scalar(actor)


def is_seat(actor: object, players: int) -> TypeGuard[int]:
    """Whether `actor` is a seat. `True` and `-1` are not, though both would index a tuple."""
    return type(actor) is int and 0 <= actor < players


def check_viewer(seat: object, players: int) -> int | None:
    """A viewer as a plain seat, or `None` for a spectator. Anything else is refused."""
    seat = seat if seat is None else plain_actor(seat)
    if seat is None or is_seat(seat, players):
        return seat
    raise InputError(
        Phrase(
            "there is no seat {seat}: use 0 to {last}, or None for a spectator",
            seat=quoted(seat),
            last=players - 1,
        )
    )


def clockwise(first: int, players: int) -> tuple[int, ...]:
    """Every seat, in playing order from `first`."""
    return (*range(first, players), *range(first))


def replaced(values: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`values` with one entry changed."""
    changed = [*values]
    changed[index] = value
    return tuple(changed)
