"""Finding the options that the rules never read in some work, since no value of theirs can change it."""

from collections.abc import Callable, Set
from contextlib import suppress

import attrs

from talaia_rules.core.claims import Transition
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.options import GameOptions
from talaia_rules.core.values.evolve import has_field, with_fields
from talaia_rules.records.contents import IllegalRecordedMove
from talaia_rules.records.match import Match, replay
from talaia_rules.records.record import Record

# Enough to hold a set-up. After these, a long record is replayed only for the options that its moves read.
_OPENING_MOVES = 100


@attrs.frozen
class WatchedReplay:
    """A record's match up to its first illegal move, and for a long one the options that it never read."""

    match: Match[State]
    illegal: IllegalRecordedMove | None
    opening_moves: int = 0
    unread_in_opening: Set[str] = frozenset()
    """Those never read while the record was set up and its opening moves were played."""
    unread_later: Set[str] = frozenset()


def watched_replay(record: Record) -> WatchedReplay:
    """Replay a record. The later moves of a long one are played once, for the match and the options alike."""
    if len(record.moves) <= 2 * _OPENING_MOVES:
        return WatchedReplay(*record.replay())
    opening = attrs.evolve(record, moves=record.moves[:_OPENING_MOVES])
    match, illegal = opening.replay()
    if illegal is not None:
        return WatchedReplay(match, illegal)

    def play_opening(game: Game[State]) -> None:
        attrs.evolve(opening, game=game).match().state.position()

    def play_on(game: Game[State]) -> None:
        nonlocal match
        state, keeps_game = _moved_to(game, match.state), has_field(match.state, "game")
        with suppress(IllegalMove):
            for actor, move in record.moves[_OPENING_MOVES:]:
                state, events = state.step(actor, move)
                if keeps_game:
                    after = _moved_to(record.game, state)
                    match = match._followed_by(Transition(match.state, actor, move, after, events))
        state.position()

    unread = options_unread_by(play_opening, record.game), options_unread_by(play_on, record.game)
    return WatchedReplay(*replay(record._contents(), match), _OPENING_MOVES, *unread)


def _moved_to(game: Game[State], state: State) -> State:
    """The state in an equivalent game. Reading its position there would read the set-up's options too."""
    return with_fields(state, game=game) if has_field(state, "game") else game.start(state.position())


def options_unread_by(work: Callable[[Game[State]], object], game: Game[State]) -> set[str]:
    """The options that are never read while `work` is done with this game."""
    read = set[str]()
    if not has_field(game, "options"):
        return set()
    work(with_fields(game, options=_watched(game.options, read)))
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
