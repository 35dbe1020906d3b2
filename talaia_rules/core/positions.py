"""Reading a position key by key. Each game declares its keys once, for positions and for expectations."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, at, located
from talaia_rules.core.phrases import Phrase

T = TypeVar("T")
Read = TypeVar("Read", covariant=True)


@frozen
class Key(Generic[Read]):
    """A position key, and its reader, which takes the typed value and the number of players."""

    name: str
    read: Callable[[object, int], Read]


@frozen
class Typed:
    """A position as it was typed, with known keys only."""

    entries: Mapping[str, object]
    players: int

    @classmethod
    def of(cls, position: object, keys: Iterable[Key[object]], players: int) -> "Typed":
        """Check the keys of `position`."""
        return cls(reading.table(position, [key.name for key in keys]), players)

    def __contains__(self, key: Key[object]) -> bool:
        return key.name in self.entries

    def get(self, key: Key[T], default: T) -> T:
        """The value of `key`, or `default` if it is left out."""
        return reading.entry(self.entries, key.name, lambda value: key.read(value, self.players), default)


def read_value(keys: Iterable[Key[object]], name: str, value: object, players: int) -> object:
    """One entry on its own, as `Game.read_position_value` returns it."""
    by_name = {key.name: key for key in keys}
    key = by_name[reading.one_of(name, by_name, "key")]
    with located(key.name):
        return key.read(value, players)


def by_seat(read: Callable[[object, int], T]) -> Callable[[object, int], tuple[T, ...]]:
    """A reader for a list with one item for each seat."""
    return lambda value, players: reading.per_seat(value, players, lambda item: read(item, players))


def counts_by_seat(value: object, players: int) -> tuple[int, ...]:
    """A count for each seat."""
    return reading.per_seat(value, players, reading.integer)


def require(condition: object, key: Key[object], cause: str, **values: object) -> None:
    """Refuse a position, naming the key at fault, unless `condition` holds. `values` fill in the cause."""
    if not condition:
        raise InputError(at(key.name, Phrase(cause, **values) if values else cause))
