"""Decisions: the functions of the rules that a house may answer in another way, and checks of its answers."""

from collections.abc import Callable, Mapping, Set
from typing import Concatenate, Final, Literal, ParamSpec, TypeVar

from attrs import frozen

from talaia_rules.core.errors import InputError
from talaia_rules.core.marks import marked_clause
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted

Facts = ParamSpec("Facts")
Answer = TypeVar("Answer")

LARGEST_AMOUNT: Final = 1000
"""The most that one answer may move a score or a price, so that a position can always hold the result."""


@frozen
class Decision:
    """A function that a house may replace. Make one with `replaceable`."""

    usual: Callable[..., object]
    check: Callable[..., object]
    clause: str
    overrides: tuple[str, ...]
    """The other clauses that no longer apply once this one is replaced."""


@frozen
class HouseClause:
    """A house rule in words. `id` is `house.<id>`, or that of the clause which it replaces."""

    id: str
    kind: Literal["added", "not-enforced", "replaced"]
    title: str
    texts: Mapping[str, str]

    def text(self, lang: str) -> str:
        """Its text in a language, else in English, else in the first language that it was given in."""
        return self.texts.get(lang) or self.texts.get("en") or next(iter(self.texts.values()))


def replaceable(
    usual: Callable[Facts, Answer],
    check: Callable[Concatenate[object, Facts], Answer],
    overrides: tuple[str, ...] = (),
) -> Decision:
    """Let a house replace `usual`, which is marked with its clause.

    `check` takes a house's answer, then the facts that it was given. It returns the answer as the engine
    uses it, or raises `InputError` with the reason that the answer is impossible.
    """
    clause = marked_clause(usual)
    if clause is None:
        raise TypeError(f"the decision {usual.__name__} is not marked with a clause")
    return Decision(usual, check, clause, overrides)


def checked_number(answer: object, low: int, high: int) -> int:
    """A whole number within bounds. Unlike in a file, text will not do."""
    number = plain_scalar(answer)
    if type(number) is not int or not low <= number <= high:
        cause = "{value} is not a whole number from {low} to {high}"
        raise InputError(Phrase(cause, value=quoted(answer), low=low, high=high))
    return number


def checked_amount(answer: object, *facts: object) -> int:
    """A gain or a loss, in points or in steps of a price."""
    return checked_number(answer, -LARGEST_AMOUNT, LARGEST_AMOUNT)


def checked_seat(answer: object, players: int) -> int:
    """One seat, counted from 0."""
    return checked_number(answer, 0, players - 1)


def checked_seats(answer: object, players: int) -> tuple[int, ...]:
    """Any number of different seats, which are put in order."""
    if not isinstance(answer, list | tuple | range | Set):
        raise InputError("expected a list of seats")
    seats = [checked_seat(seat, players) for seat in answer]
    if len(set(seats)) < len(seats):
        raise InputError("a seat is named twice")
    return tuple(sorted(seats))


def checked_winners(answer: object, players: int) -> tuple[int, ...]:
    """The winners of a game that is over."""
    if not (seats := checked_seats(answer, players)):
        raise InputError("at least one seat wins")
    return seats
