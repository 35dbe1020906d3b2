"""Keeping the states that show something new: a clause, a pair of clauses, or a new extreme of a number."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum
from functools import cache
from itertools import combinations
from random import Random
from typing import Generic, TypeAlias, TypeVar

import attrs
from attrs import define

from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event
from talaia_rules.core.game import State, View

Place = TypeVar("Place")
T = TypeVar("T")
Numbers: TypeAlias = Iterator[tuple[object, int]]
"""Named numbers, of which the largest is the notable one. A least is given as its negative."""

_VIEWED_EVERY = 8
"""A view costs more than a move, so its numbers are read only after some moves, and after any new one."""
_FEW = 8


@define
class _Find(Generic[Place]):
    place: Place
    value: int
    records: int
    """How many records its number has set. One that keeps setting them, such as a score, is no rarity."""
    visits: int = 0
    """How often it was seen, or gone on from."""


class Novelty(Generic[Place]):
    """For each thing that a search has seen, a place that shows it."""

    def __init__(self) -> None:
        self._finds: dict[object, _Find[Place]] = {}
        self._shown_by: dict[object, list[_Find[Place]]] = {}
        self._last_fields: dict[str, tuple[object, list[_Find[Place]]]] = {}
        self._noted = 0
        self.clauses: set[str] = set()
        """The clauses that events have cited."""

    def __bool__(self) -> bool:
        return bool(self._finds)

    def note(self, step: Transition[State], place: Place) -> None:
        """Keep `place`, which ends with `step`, for whatever is new in that step."""
        is_new = self._see(tuple([(event.clause, type(event)) for event in step.events]), _of_kinds, place)
        if is_new:
            self.clauses.update(event.clause for event in step.events)
        for event in step.events:
            is_new |= self._see(event, _of_event, place)
        if (before := step.before.scores) != (after := step.after.scores):
            gains = tuple([new - old for old, new in zip(before, after, strict=True)])
            is_new |= self._see(("gains", gains), _of_field, place)
            is_new |= self._see(("lead", max(after) - min(after)), _of_field, place)
        self._noted += 1
        if is_new or self._noted % _VIEWED_EVERY == 0:
            self._see_view(step.after.view(None), place)

    def pick(self, rng: Random) -> Place:
        """A place to go on from: the rarer what it shows, and the less it was tried, the likelier."""
        finds = list(self._finds.values())
        (find,) = rng.choices(finds, [1 / (find.visits + find.records**2 / 4) for find in finds])
        find.visits += 1
        return find.place

    def _see(self, thing: T, numbers_of: Callable[[T], Numbers], place: Place) -> bool:
        """Whether a thing sets a record. Only its first sight can, so its numbers are read once."""
        is_new = False
        if (shown := self._shown_by.get(thing)) is None:
            shown = self._shown_by[thing] = []
            for name, value in numbers_of(thing):
                find = self._finds.get(name)
                if find is None or value > find.value:
                    find = self._finds[name] = _Find(place, value, find.records + 1 if find else 1)
                    is_new = True
                if value == find.value:
                    shown.append(find)
        _visit(shown, place)
        return is_new

    def _see_view(self, view: View, place: Place) -> None:
        """Most fields are the very objects that they were last time, which spares hashing them."""
        for name in _field_names(type(view)):
            value, last = getattr(view, name), self._last_fields.get(name)
            if last is not None and last[0] is value:
                _visit(last[1], place)
            else:
                self._see(field := (name, value), _of_field, place)
                self._last_fields[name] = value, self._shown_by[field]


def _visit(finds: list[_Find[Place]], place: Place) -> None:
    for find in finds:
        find.visits += 1
        # A later place takes over now and then, so that one dead end does not stand for them all.
        if find.visits.bit_count() == 1:
            find.place = place


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    return tuple(attrs.fields_dict(kind)) if attrs.has(kind) else ()


def _of_kinds(kinds: tuple[tuple[str, type], ...]) -> Numbers:
    """How many events there are of each kind, and each pair of clauses."""
    yield from ((kind, kinds.count(kind)) for kind in dict.fromkeys(kinds))
    yield from ((pair, 1) for pair in combinations(sorted({clause for clause, _ in kinds}), 2))


def _of_event(event: Event) -> Numbers:
    return _numbers(event, (event.clause, type(event)), 1)


def _of_field(field: tuple[str, object]) -> Numbers:
    return _numbers(field[1], field[0], 1)


def _numbers(value: object, name: object, depth: int) -> Numbers:
    """Those of any value: an integer, a length, a sum, one of a few alternatives, or those of its fields."""
    if isinstance(value, Enum):
        if len(type(value)) <= _FEW:
            yield (name, value.name), 1
    elif isinstance(value, int):
        yield (name, "most"), value
        yield (name, "least"), -value
    elif isinstance(value, tuple):
        yield from _numbers(len(value), (name, "length"), 0)
        if value and {*map(type, value)} <= {int, bool}:
            yield from _numbers(sum(value), (name, "sum"), 0)
        if len(value) <= _FEW:
            for item in value:
                yield from _numbers(item, (name, "each"), depth)
    elif value is None or type(value) is str:
        return
    elif isinstance(value, Mapping):
        yield from _numbers(tuple(value.values()), name, depth)
    elif depth:
        for field in _field_names(type(value)):
            # A seat's number measures nothing.
            if field != "seat":
                yield from _numbers(getattr(value, field), (name, field), depth - 1)
