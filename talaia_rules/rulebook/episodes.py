"""Finding, in seeded play, an episode that shows a clause."""

from collections.abc import Collection, Iterator, Mapping
from itertools import count
from random import Random

from talaia_rules.core.errors import PositionError
from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.bots.matches import Seating
from talaia_rules.records.episodes import MOST_EVENTS, Episode

# The search is bounded by moves, never by time, so that every machine finds the same examples.
SEARCHED_MOVES = 1200
MOVES_FROM_A_SITUATION = 24


def searched(game: Game[State], events: Collection[str], refusals: Collection[str]) -> Mapping[str, Episode]:
    """For as many of these clauses as it can, an episode where one causes an event, or refuses a move."""
    found: dict[str, Episode] = {}
    probes, rng, house = kit_of(game).probes(), Random(0), house_clauses(game)
    episodes = _played(game) if events or refusals else iter(())
    for episode in episodes:
        for clause in events:
            if (
                clause not in found
                and episode.cites(clause)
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
