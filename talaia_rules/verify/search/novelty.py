"""Keeping the states that show something new: a clause, a pair of clauses, or a new extreme of a number."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from enum import Enum
from itertools import combinations
from random import Random
from typing import Final, Generic, TypeAlias, TypeVar

from attrs import define

from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event
from talaia_rules.core.game import State, View

Place = TypeVar("Place")
T = TypeVar("T")
Numbers: TypeAlias = list[tuple[object, int]]
"""Named numbers, of which the largest is the notable one. A least is given as its negative."""

_VIEWED_EVERY = 8
"""A view costs more than a move, so its numbers are read only after some moves, and after any new one."""
_FEW = 8
_WHOLE = {int, bool}
_FIELD_NAMES: Final[dict[type, list[str]]] = {}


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
        self._last_scores: tuple[State | None, tuple[int, ...]] = None, ()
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
        last, before = self._last_scores
        before, after = before if last is step.before else step.before.scores, step.after.scores
        self._last_scores = step.after, after
        if before != after:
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
        for name in _field_names(view):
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


def _field_names(value: object) -> list[str]:
    if (names := _FIELD_NAMES.get(kind := type(value))) is None:
        names = _FIELD_NAMES[kind] = [field.name for field in getattr(kind, "__attrs_attrs__", ())]
    return names


class _Name:
    """The name of a number, and those of its parts. Each is one object, and so is quick to hash."""

    __slots__ = ("part",)

    def __init__(self) -> None:
        self.part: defaultdict[object, _Name] = defaultdict(_Name)


_NAMES: Final = _Name()


def _of_kinds(kinds: tuple[tuple[str, type], ...]) -> Numbers:
    """How many events there are of each kind, and each pair of clauses."""
    pairs = combinations(sorted({clause for clause, _ in kinds}), 2)
    return [*[(kind, kinds.count(kind)) for kind in dict.fromkeys(kinds)], *[(pair, 1) for pair in pairs]]


def _of_event(event: Event) -> Numbers:
    return _with_numbers([], event, _NAMES.part[event.clause, type(event)], 1)


def _of_field(field: tuple[str, object]) -> Numbers:
    return _with_numbers([], field[1], _NAMES.part[field[0]], 1)


def _with_numbers(found: Numbers, value: object, name: _Name, depth: int) -> Numbers:
    """Add those of any value: an integer, a length, a sum, one of a few alternatives, or its fields'."""
    if type(value) is int or type(value) is bool:
        found += (name.part["most"], value), (name.part["least"], -value)
    elif value is None or type(value) is str:
        pass
    elif isinstance(value, tuple):
        _with_numbers(found, len(value), name.part["length"], 0)
        if value and {*map(type, value)} <= _WHOLE:
            _with_numbers(found, sum(value), name.part["sum"], 0)
        if len(value) <= _FEW:
            for item in value:
                _with_numbers(found, item, name.part["each"], depth)
    elif isinstance(value, Enum):
        if len(type(value)) <= _FEW:
            found.append((name.part[value._name_], 1))
    elif isinstance(value, Mapping):
        _with_numbers(found, tuple(value.values()), name, depth)
    elif depth:
        for field in _field_names(value):
            # A seat's number measures nothing.
            if field != "seat":
                _with_numbers(found, getattr(value, field), name.part[field], depth - 1)
    return found
