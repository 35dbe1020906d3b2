"""Where a search begins, besides the real start: the worked examples, and the game's small positions.

A short position, such as a round of one trick, would refute claims that are true of every real game. So the
game completes each one until it adds up.
"""

from functools import cache, lru_cache
from random import Random

from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.kit import kit_of
from talaia_rules.records.episodes import replayed
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.text.spec import examples
from talaia_rules.verify.search.lines import Line, Position

_ATTEMPTS = 5
_FROM_EXAMPLES = 0.3
_loaded = cache(Record.load)


@lru_cache(maxsize=8)
def worked_examples(game: Game[State]) -> tuple[Line, ...]:
    """Every worked example that fits this table and adds up, for as long as its moves are legal there."""
    probes, lines, real_start = kit_of(game).probes(), [], game.start()
    for path in examples(game):
        if (episode := replayed(_loaded(path), game)) is None:
            continue
        position = None
        if episode.start != real_start:
            position = probes.completed(game, episode.start.position(), Random(0))
            if position is None:
                continue
        match = Match(game, position)
        for step in episode.steps:
            try:
                match = match.play(step.actor, step.move)
            except IllegalMove:
                break
        lines.append(Line(position, match))
    return tuple(lines)


def situation(game: Game[State], rng: Random) -> Position | None:
    """One of the game's small positions, completed; `None`, for the real start, if it has none."""
    probes = kit_of(game).probes()
    for _ in range(_ATTEMPTS):
        if (small := probes.situation(game, rng)) and (position := probes.completed(game, small, rng)):
            return position
    return None


def set_up(game: Game[State], rng: Random) -> Line:
    """A situation, or some point of a worked example."""
    if rng.random() < _FROM_EXAMPLES and (lines := worked_examples(game)):
        position, match = rng.choice(lines)
        return Line(position, match.at(rng.randrange(max(1, match.move_count))))
    position = situation(game, rng)
    return Line(position, Match(game, position))
