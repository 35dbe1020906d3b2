"""A record's `[expect]` table: position keys, plus `to_act`, `winners` and `refused`."""

from collections.abc import Mapping
from functools import lru_cache

from talaia_rules.core import reading
from talaia_rules.core.actors import CHANCE, label
from talaia_rules.core.errors import located
from talaia_rules.core.game import Game, State
from talaia_rules.core.reading import Plain
from talaia_rules.text.spec import outline

REFUSED = "refused"
SEAT_KEYS = ("to_act", "winners")


def outcome(state: State) -> dict[str, Plain]:
    """Everything that can be expected of a state."""
    to_act, winners = [label(actor) for actor in state.to_act], [label(seat) for seat in state.winners]
    return {**state.position(), "to_act": to_act, "winners": winners}


@lru_cache(maxsize=16)
def expectation_keys(game: Game[State]) -> tuple[str, ...]:
    """The keys that `[expect]` may name. A game's `position()` gives every key in every phase."""
    return (*outcome(game.start()), REFUSED)


def read_expected(game: Game[State], key: str, value: object) -> object:
    """An expected value in a form where equal meanings are equal."""
    if key == REFUSED:
        with located(key):
            return reading.one_of(value, [clause.id for clause in outline(game).clauses], "clause")
    if key in SEAT_KEYS:
        with located(key):
            actors = reading.listed([value] if isinstance(value, str) else value, reading.actor)
            return sorted(label(a if a is CHANCE else reading.seat(label(a), game.players)) for a in actors)
    return game.read_position_value(key, value)


def is_met(game: Game[State], key: str, expected: object, found: object) -> bool:
    """Whether a value is as expected. Of a table, only the entries that are named are compared."""
    wanted, actual = read_expected(game, key, expected), read_expected(game, key, found)
    if isinstance(wanted, Mapping) and isinstance(actual, Mapping):
        return all(name in actual and actual[name] == value for name, value in wanted.items())
    return wanted == actual
