"""Readers for the plain data of positions, options and components.

Each takes a value as a person typed it and returns it typed, or raises `InputError` with the cause.
Callers add the place with `located`.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Final, TypeAlias, TypeVar

from talaia_rules.core.actors import CHANCE, Actor, label
from talaia_rules.core.errors import InputError, OptionError, at, located, message_of
from talaia_rules.core.phrases import Phrase, as_phrase
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import fold, quoted, suggestion

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

Plain: TypeAlias = "str | int | bool | Sequence[Plain] | Mapping[str, Plain]"
"""Data that TOML and JSON can both hold: no nulls."""

LARGEST_COUNT = 10**9
_TRUTHS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}


def integer(value: object, low: int = 0, high: int = LARGEST_COUNT) -> int:
    """A whole number within bounds, bare or in quotes."""
    value = value if type(value) is int else plain_scalar(value)
    if isinstance(value, str) and re.fullmatch(r"[+-]?[0-9]{1,18}", digits := fold(value).replace("−", "-")):
        value = int(digits)
    if type(value) is not int or not low <= value <= high:
        raise InputError(
            Phrase(
                "{value} is not a whole number from {low} to {high}", value=quoted(value), low=low, high=high
            )
        )
    return value


def any_integer(value: object, name: str) -> int:
    """An argument that may be any whole number, such as a seed."""
    number = plain_scalar(value)
    if type(number) is not int:
        raise OptionError(Phrase("{name}: {value} is not a whole number", name=name, value=quoted(value)))
    return number


def boolean(value: object) -> bool:
    """A switch: true or false, on or off, yes or no."""
    if isinstance(value := plain_scalar(value), bool):
        return value
    if isinstance(value, str) and fold(value) in _TRUTHS:
        return _TRUTHS[fold(value)]
    raise InputError(Phrase("{value} is neither true nor false", value=quoted(value)))


def text(value: object) -> str:
    """A string."""
    if not isinstance(value, str):
        raise InputError(Phrase("expected text in quotes, found {value}", value=quoted(value)))
    return value if type(value) is str else plain_scalar(value)


def words(value: object) -> str:
    """A string, or a list of strings joined: a hand may be typed either way."""
    return " ".join(map(text, value)) if isinstance(value, list | tuple) else text(value)


def one_of(value: object, allowed: Iterable[Word], what: str = "value") -> Word:
    """One of some words, whatever its case, accents, hyphens or underscores."""
    by_key = {_allowed_key(word): word for word in allowed}
    if isinstance(value, str) and _key(value) in by_key:
        return by_key[_key(value)]
    raise InputError(
        Phrase(
            "unknown {what} {value}; {hint}",
            what=as_phrase(what),
            value=quoted(value),
            hint=suggestion(value, by_key.values()),
        )
    )


def any_table(value: object) -> Mapping[object, object]:
    """A table, whatever its keys."""
    if not isinstance(value, Mapping):
        raise InputError(Phrase("expected a table of keys and values, found {value}", value=quoted(value)))
    return value


def table(value: object, keys: Iterable[Word], what: str = "key") -> dict[Word, object]:
    """A table with known keys only, each at most once."""
    known: dict[object, Word] = {key: key for key in keys}
    entries: dict[Word, object] = {}
    for typed, entry in any_table(value).items():
        key = known[typed] if typed in known else one_of(typed, known.values(), what)
        if key in entries:
            raise InputError(Phrase("the {what} {key} is given twice", what=as_phrase(what), key=quoted(key)))
        entries[key] = entry
    return entries


def entry(entries: Mapping[str, object], key: str, read: Callable[[object], T], default: T) -> T:
    """One entry of a table, or `default` if it is left out."""
    if key not in entries:
        return default
    with located(key):
        return read(entries[key])


def listed(value: object, read: Callable[[object], T], most: int = 1000) -> tuple[T, ...]:
    """A list of at most `most` items."""
    if not isinstance(value, list | tuple):
        raise InputError(Phrase("expected a list in square brackets, found {value}", value=quoted(value)))
    if len(value) > most:
        raise InputError(
            Phrase("{count} items are too many; the limit is {most}", count=len(value), most=most)
        )
    return _each(value, read, lambda index: Phrase("item {number}", number=index + 1))


def per_seat(value: object, players: int, read: Callable[[object], T]) -> tuple[T, ...]:
    """A list with one item for each seat."""
    if not isinstance(value, list | tuple) or len(value) != players:
        raise InputError(
            Phrase(
                "expected a list of {players} items, one for each seat, found {value}",
                players=players,
                value=quoted(value),
            )
        )
    return _each(value, read, label)


def actor(value: object) -> Actor:
    """`chance`, or `P` and a number, whether or not that seat is at the table."""
    word = fold(value) if isinstance(value, str) else ""
    if word in ("chance", "hasard"):
        return CHANCE
    if found := re.fullmatch(r"p ?([1-9][0-9]{0,2})", word):
        return int(found[1]) - 1
    raise InputError(
        Phrase('{value} is not a seat; seats are written "P1", "P2" and so on', value=quoted(value))
    )


def seat(value: object, players: int) -> int:
    """A seat at the table, written `P1` to `Pn`."""
    found = actor(value)
    if found is CHANCE or found >= players:
        raise InputError(
            Phrase(
                "{value} is not a seat; the seats are P1 to P{players}", value=quoted(value), players=players
            )
        )
    return found


def optional_seat(value: object, players: int) -> int | None:
    """A seat, or `None` for the empty string."""
    return None if value == "" else seat(value, players)


def _each(
    values: Sequence[object], read: Callable[[object], T], place: Callable[[int], str]
) -> tuple[T, ...]:
    items: list[T] = []
    try:
        items.extend(map(read, values))
    except InputError as error:
        raise type(error)(at(place(len(items)), message_of(error))) from None
    return tuple(items)


def _key(word: str) -> str:
    return fold(word).replace("-", "_").replace(" ", "_")


# The same few allowed words come with every position. Typed text may be long, so it is not kept.
_allowed_key: Final = lru_cache(_key)
