"""Sampling whole matches that one seat cannot tell from the real one."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Generic

from talaia_rules.core.actors import Actor, check_viewer
from talaia_rules.core.claims import is_ban
from talaia_rules.core.errors import InputError, RulesError
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import Game, IllegalMove, S, View, check_game
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted
from talaia_rules.house import HouseRuleError
from talaia_rules.kit import kit_of
from talaia_rules.records.match import Match

_MOST_DRAWS = 2000


class PossibleWorlds(Generic[S]):
    """The matches that fit what one seat, or a spectator, has seen. Of the built-in games, Talaia has them.

    `view` is the seat's view now, and `events` is all of `match.seen_by(seat)`. For a match that began at a
    typed position, give the seat's view of that position as `start`. Raises `InputError` if no match fits.
    """

    def __init__(
        self, game: Game[S], view: View, events: Sequence[SeenEvent], *, start: View | None = None
    ) -> None:
        check_game(game)
        worlds = kit_of(game).worlds()
        if not worlds.available:
            raise InputError(f"{game.name} has no possible worlds to sample")
        events = tuple(events) if isinstance(events, Iterable) else (events,)
        _check_what_was_seen(game, [view] if start is None else [view, start], events)
        self._game = game
        self._certain: Match[S] | None = None
        try:
            self._histories = worlds.histories(game, start or game.start().view(view.seat), events)
            # Every world gives the seat the same sight, so one replay tells whether the input is coherent.
            witness = self.sample(Random(0))
            fits = witness.seen_by(view.seat) == events and witness.state.view(view.seat) == view
        except HouseRuleError:
            raise
        except (RulesError, LookupError, ValueError):
            fits = False
        if not fits:
            raise InputError(
                "no match gives this view and these events. Pass one seat's view, all of its events from "
                "move 0, and, if the match began at a typed position, its first view as `start`"
            )
        if self._histories.certain:
            self._certain = witness.at(self._histories.certain)

    def sample(self, rng: Random) -> Match[S]:
        """A match whose replay gives the seat the same events and view. Each fitting shuffle is as likely.

        Under a house, a world in which a past move would have been forbidden is drawn again.
        """
        for _ in range(_MOST_DRAWS):
            try:
                return self._drawn(rng)
            except IllegalMove as error:
                if not is_ban(error):
                    raise
        raise HouseRuleError(
            Phrase("house {name}", name=quoted(self._game.house and self._game.house.name)),
            Phrase(
                "its bans rule out so many worlds that none was found in {count} draws", count=_MOST_DRAWS
            ),
        )

    def _drawn(self, rng: Random) -> Match[S]:
        start, moves = self._histories.draw(rng)
        if self._certain is not None:
            return _continued(self._certain, moves)
        return _continued(Match(self._game, None if start == self._game.start() else start.position()), moves)


def _continued(match: Match[S], moves: Sequence[tuple[Actor, Move]]) -> Match[S]:
    for actor, move in moves[match.move_count :]:
        match = match.play(actor, move)
    return match


def _check_what_was_seen(game: Game[S], views: Sequence[View], events: Sequence[SeenEvent]) -> None:
    for view in views:
        if not isinstance(view, game.types.view) or len(view.scores) != game.players:
            raise InputError(
                f"expected a view of {game.name} for {game.players} players, from state.view(seat)"
            )
        check_viewer(view.seat, game.players)
    if not all(isinstance(event, SeenEvent) for event in events):
        raise InputError("expected the events that the seat saw, from match.seen_by(seat)")
