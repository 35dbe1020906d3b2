"""Finding the options that the rules never read in some work, since no value of theirs can change it."""

from collections.abc import Callable
from contextlib import suppress

import attrs

from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.options import GameOptions
from talaia_rules.records.record import Record


def unread_options(record: Record, start: State, since: int) -> set[str]:
    """The options that are never read while the moves after the first `since` are played from `start`."""

    def play(game: Game[State]) -> None:
        state = _moved_to(game, start)
        with suppress(IllegalMove):
            for actor, move in record.moves[since:]:
                state, _ = state.step(actor, move)
        state.position()

    return options_unread_by(play, record.game)


def unread_in_opening(record: Record, count: int) -> set[str]:
    """The options that are never read while the record is set up and its first moves are played."""

    def play(game: Game[State]) -> None:
        attrs.evolve(record, game=game, moves=record.moves[:count]).match().state.position()

    return options_unread_by(play, record.game)


def _moved_to(game: Game[State], state: State) -> State:
    """The state in an equivalent game. Reading its position there would read the set-up's options too."""
    kind = type(state)
    if attrs.has(kind) and "game" in attrs.fields_dict(kind):
        values = {field.alias: getattr(state, field.name) for field in attrs.fields(kind) if field.init}
        return type(state)(**values | {"game": game})
    return game.start(state.position())


def options_unread_by(work: Callable[[Game[State]], object], game: Game[State]) -> set[str]:
    """The options that are never read while `work` is done with this game."""
    kind, read = type(game), set[str]()
    if not (attrs.has(kind) and "options" in attrs.fields_dict(kind)):
        return set()
    values = {field.alias: getattr(game, field.name) for field in attrs.fields(kind) if field.init}
    work(type(game)(**values | {"options": _watched(game.options, read)}))
    return game.options.values().keys() - read


def _watched(options: GameOptions, read: set[str]) -> GameOptions:
    """The same options, which add the name of each one that is read to `read`."""

    def get(self: GameOptions, name: str) -> object:
        read.add(name)
        return object.__getattribute__(self, name)

    # They equal no other options, so that no cache can answer for them without reading them.
    methods = {
        "__getattribute__": get,
        "__eq__": lambda self, other: self is other,
        "__hash__": object.__hash__,
    }
    watched: GameOptions = type("Watched", (type(options),), methods)(**options.values())
    read.clear()
    return watched
