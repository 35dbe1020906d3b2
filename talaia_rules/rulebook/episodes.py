"""Finding, in seeded play, an episode that shows a clause."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from itertools import count
from pathlib import Path
from random import Random
from typing import Self

from attrs import frozen

from talaia_rules.core.errors import PositionError
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.bots.matches import Seating
from talaia_rules.records.episodes import MOST_EVENTS, Episode, replayed
from talaia_rules.records.record import Record

# The search is bounded by moves, never by time, so that every machine finds the same examples.
SEARCHED_MOVES = 1200
MOVES_FROM_A_SITUATION = 24


@frozen
class Wish:
    """What an example of a clause must show."""

    clause: str
    refused_by: str | None
    cited: bool
    kinds: frozenset[type[Event]] = frozenset()
    """The events that the clause must cause."""

    @classmethod
    def like(cls, original: Episode, clause: str, game: Game[State]) -> Self:
        """Bans may rule out every worked example, and random play must then show the same things."""
        kinds = _kinds(original, clause) if _has_bans(game) else frozenset()
        return cls(clause, original.refused_by, original.cites(clause), kinds)

    def met_by(self, episode: Episode) -> bool:
        shows = episode.cites(self.clause) if self.cited else bool(episode.steps or episode.refusal)
        return shows and episode.refused_by == self.refused_by and self.kinds <= _kinds(episode, self.clause)


def _kinds(episode: Episode, clause: str) -> frozenset[type[Event]]:
    return frozenset(type(event) for event in episode.events if event.clause == clause)


def worked_example(game: Game[State], name: str) -> Record:
    """One of the records in the game's spec folder. A book reads each several times."""
    path = game.spec_folder() / "examples" / f"{name}.toml"
    return _loaded(path, path.read_bytes() if path.is_file() else b"")


@lru_cache(maxsize=512)
def _loaded(path: Path, content: bytes) -> Record:
    """The content is there so that an edited file is read afresh."""
    return Record.load(path)


def searched(game: Game[State], wishes: Collection[Wish]) -> Mapping[str, Episode]:
    """For as many of these clauses as it can, an episode where one causes an event, or refuses a move."""
    refusals = {wish.clause for wish in wishes if wish.refused_by == wish.clause}
    events = {wish.clause: wish.kinds for wish in wishes if wish.clause not in refusals}
    found: dict[str, Episode] = {}
    probes, rng, house = kit_of(game).probes(), Random(0), house_clauses(game)
    episodes = _played(game) if events or refusals else iter(())
    for episode in episodes:
        for clause, kinds in events.items():
            if (
                clause not in found
                and episode.cites(clause)
                and kinds <= _kinds(episode, clause)
                and (clause not in house or shows_the_house(episode))
            ):
                found[clause] = episode
        if any(clause not in found for clause in refusals):
            lead_up, actor = Episode(episode.start, episode.steps[:-1]), episode.steps[-1].actor
            for move in probes.writable_moves(lead_up.end, rng):
                refusal = lead_up.end.refusal(actor, move)
                if refusal is not None and refusal.clause in refusals and refusal.clause not in found:
                    found[refusal.clause] = lead_up.then(actor, move)
            for ban in _bans_met(episode) if house else ():
                if ban.refused_by in refusals:
                    found.setdefault(str(ban.refused_by), ban)
        if len(found) == len(events) + len(refusals):
            break
    return found


def illustration(record: Record, game: Game[State]) -> Episode | None:
    """A worked example replayed at this table, unless its position may show a move that is forbidden here."""
    episode = replayed(record, game)
    return None if episode is None or _may_break_a_ban(episode.start) else episode


def _has_bans(game: Game[State]) -> bool:
    return any(rule.kind == "added" for rule in house_clauses(game).values())


def _may_break_a_ban(set_up: State) -> bool:
    return _has_bans(set_up.game) and kit_of(set_up).handbook().shows_moves_made(set_up)


def clause_narrowed(ban: Episode) -> str | None:
    """The clause that would allow the forbidden move which ends an episode.

    It is the first that this move would cite and no permitted move would, or else the first that it would.
    """
    usual = _without_house(ban.end)
    if usual is None or ban.refused is None or usual.refusal(*ban.refused):
        return None
    actor, forbidden = ban.refused
    others = {event.clause for move in ban.end.legal_moves(actor) for event in usual.step(actor, move)[1]}
    cited = [event.clause for event in usual.step(actor, forbidden)[1]]
    return min(cited, key=lambda clause: clause in others, default=None)


def shows_the_house(episode: Episode) -> bool:
    """Whether the usual rules would have played an episode otherwise, so that it teaches a house rule."""
    usual = _without_house(episode.start)
    if usual is None:
        return True
    replay = Episode(usual, ())
    for step in episode.steps:
        replay = replay.then(step.actor, step.move)
        if replay.refusal is not None or replay.steps[-1].events != step.events:
            return True
    return episode.refused is not None and replay.end.refusal(*episode.refused) != episode.refusal


def _bans_met(episode: Episode) -> Iterator[Episode]:
    """The episode up to each move that the usual rules allow and the house forbids."""
    for count_before, step in enumerate(episode.steps):
        usual = _without_house(step.before)
        allowed = step.before.legal_moves(step.actor)
        for move in usual.legal_moves(step.actor) if usual else ():
            if move not in allowed:
                yield Episode(episode.start, episode.steps[:count_before]).then(step.actor, move)


def _without_house(state: State) -> State | None:
    try:
        return state.game.with_house(None).start(state.position())
    except PositionError:
        return None


def _played(game: Game[State]) -> Iterator[Episode]:
    """Bots play from small situations, or from the start; the play is cut wherever it comes to rest."""
    handbook, probes, moves = kit_of(game).handbook(), kit_of(game).probes(), 0
    for index in count():
        position = probes.situation(game, Random(index))
        if position is not None and _may_break_a_ban(game.start(position)):
            position = None
        start, steps = game.start(position), []
        cap = SEARCHED_MOVES - moves if position is None else MOVES_FROM_A_SITUATION
        moves += 1
        for step in Seating(start, line_up(game), index=index).play(start, cap):
            moves += 1
            steps.append(step)
            if not step.after.to_act or handbook.at_rest(step.after):
                episode = Episode(steps[0].before, tuple(steps))
                if len(episode.events) <= MOST_EVENTS:
                    yield episode
                steps = []
        if moves >= SEARCHED_MOVES:
            return
