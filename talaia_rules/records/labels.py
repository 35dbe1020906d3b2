"""A match's title and its players' names, and seats called by name."""

from collections.abc import Sequence

from talaia_rules.core import reading
from talaia_rules.core.actors import label
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted, suggestion

LONGEST_NAME = 200
LONGEST_TITLE = 2000


def checked_names(names: object, players: int) -> tuple[str, ...]:
    """One name for each seat, or none at all."""
    if names is None or (isinstance(names, list | tuple) and not names):
        return ()
    with located("names"):
        return reading.per_seat(names, players, lambda name: _storable(name, LONGEST_NAME))


def checked_title(title: object) -> str:
    """A title, or `""`."""
    with located("title"):
        return "" if title is None else _storable(title, LONGEST_TITLE)


def _storable(value: object, longest: int) -> str:
    text = reading.text(value)
    if len(text) > longest:
        raise InputError(Phrase("it is longer than the limit of {longest} characters", longest=longest))
    if any("\ud800" <= letter <= "\udfff" for letter in text):
        raise InputError(Phrase("{text} is not valid Unicode", text=quoted(text)))
    return text


def seat_label(typed: str, names: Sequence[str]) -> str:
    """The seat that a label or a name means. `P2` is always the second seat, whatever the names."""
    try:
        return label(reading.actor(typed))
    except InputError:
        if not names:
            raise
    seats = [seat for seat, name in enumerate(names) if name == typed.strip()]
    seats = seats or [seat for seat, name in enumerate(names) if fold(name) == fold(typed)]
    if not seats:
        raise InputError(
            Phrase(
                "{typed} is neither a seat nor a player's name; {hint}",
                typed=quoted(typed),
                hint=suggestion(typed, names),
            )
        )
    if len(seats) > 1:
        others, last = ", ".join(map(label, seats[:-1])), label(seats[-1])
        raise InputError(
            Phrase(
                "{typed} could be {others} or {last}; write the seat",
                typed=quoted(typed),
                others=others,
                last=last,
            )
        )
    return label(seats[0])


def seat_labels(value: object, names: Sequence[str]) -> object:
    """A seat or a list of seats, with names replaced. Anything else is left for its reader to refuse."""
    if isinstance(value, list):
        return [seat_labels(item, names) for item in value]
    return seat_label(value, names) if isinstance(value, str) and value else value
