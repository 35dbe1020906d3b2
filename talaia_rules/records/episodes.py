"""Short runs of play, such as a worked example replayed at another table."""

from attrs import frozen

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.errors import InputError
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit import kit_of
from talaia_rules.records.record import Record

MOST_EVENTS = 24


@frozen(cache_hash=True)
class Episode:
    """Some legal moves from a state, and perhaps a last one that is refused."""

    start: State
    steps: tuple[Transition[State], ...]
    refused: tuple[Actor, Move] | None = None
    refusal: Refusal | None = None

    @property
    def end(self) -> State:
        """The state after the last legal move."""
        return self.steps[-1].after if self.steps else self.start

    @property
    def events(self) -> tuple[Event, ...]:
        """The host's events."""
        return tuple(event for step in self.steps for event in step.events)

    @property
    def refused_by(self) -> str | None:
        """The clause that refuses the last move."""
        return None if self.refusal is None else self.refusal.clause

    def cites(self, clause: str) -> bool:
        """Whether the clause causes an event or the refusal."""
        return clause == self.refused_by or any(step.cites(clause) for step in self.steps)

    def then(self, actor: Actor, move: Move) -> "Episode":
        """The episode with one more move, legal or not."""
        if (refusal := self.end.refusal(actor, move)) is not None:
            return Episode(self.start, self.steps, (actor, move), refusal)
        return Episode(
            self.start, (*self.steps, Transition(self.end, actor, move, *self.end.step(actor, move)))
        )


def replayed(record: Record, game: Game[State]) -> Episode | None:
    """A record's moves under this game's rules, or `None` if they cannot be played out there.

    The moves of seats that the table lacks are dropped, and seats that the record lacks play along.
    """
    handbook, position, seats = kit_of(game).handbook(), record.position, record.game.players
    if position is not None and seats != game.players:
        position = handbook.reseated(record.game.start(position), position, game.players)
    try:
        episode = Episode(game.start(position), ())
    except InputError:
        return None
    for actor, move in record.moves:
        if episode.refusal is not None:
            return None
        if actor is CHANCE or actor < game.players or actor >= seats:
            while actor not in episode.end.to_act and (along := _played_along(episode, seats)):
                episode = along
            episode = episode.then(actor, move)
    if seats < game.players and not episode.refusal:
        told = {event.clause for step in record.replay()[0].transitions() for event in step.events}
        while not all(map(episode.cites, told)) and not handbook.at_rest(episode.end):
            if (along := _played_along(episode, seats)) is None:
                break
            episode = along
    return episode


def _played_along(episode: Episode, seats: int) -> Episode | None:
    """The episode after a move by a new seat, if one is to act."""
    waiting = [actor for actor in episode.end.to_act if actor is not CHANCE and actor >= seats]
    if not waiting or len(episode.steps) > MOST_EVENTS:
        return None
    return episode.then(waiting[0], kit_of(episode.end).handbook().quiet_move(episode.end, waiting[0]))
