"""What is measured in one finished game, by `simulate` and by `compare` alike.

| group | ids |
|---|---|
| `game` | `moves`, `score`, `margin`, `shared`, `leader` |
| `skill` | `wins`, `lead` |
| `topics` | `<topic>.<row>`, for the mean of the row |
| `choices`, `incidents` | those of the game's kit |
| `rules` | clause ids, for the number of moves in which the clause caused an event |
"""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.claims import Transition
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.kit.statistics import Grid
from talaia_rules.play.bots.line_up import BotSpec, line_up
from talaia_rules.play.simulation.chance import FEW_GAMES, Measure

GAME = tuple(("game", id) for id in ("moves", "score", "margin", "leader", "shared"))
SKILL = (("skill", "wins"), ("skill", "lead"))
_clause_of = attrgetter("clause")


def win_shares(winners: Sequence[int], players: int) -> tuple[float, ...]:
    """Each seat's part of the win: a tie is split."""
    return tuple(1 / len(winners) if seat in winners else 0 for seat in range(players))


def measured(steps: Sequence[Transition[State]], grids: Sequence[Grid]) -> dict[Measure, float]:
    """The measures of a finished game, from its moves and from the grids of its topics."""
    if not steps:
        return {}
    end = steps[-1].after
    game, scores, winners = end.game, end.scores, end.winners
    statistics = kit_of(game).statistics()
    half_time = statistics.half_time(steps).scores
    leaders = [seat for seat, score in enumerate(half_time) if score == max(half_time)]
    wins, losers = win_shares(winners, game.players), [s for s in range(game.players) if s not in winners]
    alone = len(winners) == 1 and losers
    values: dict[Measure, float] = {
        # Without the moves of chance, or one more roll in each round would pass for a longer game.
        ("game", "moves"): sum(step.actor is not CHANCE for step in steps),
        ("game", "score"): sum(scores) / len(scores),
        ("game", "margin"): scores[winners[0]] - max(scores[seat] for seat in losers) if alone else 0,
        ("game", "leader"): sum(wins[seat] for seat in leaders) / len(leaders),
        ("game", "shared"): len(winners) > 1,
    }
    for topic, grid in zip(statistics.topics(game), grids, strict=True):
        for row, cells in zip(topic.rows, grid, strict=True):
            values["topics", f"{topic.id}.{row}"] = sum(cells) / len(cells)
    counts = statistics.count(steps)
    values |= {("choices", id): counts.get(id, 0) for id in statistics.choices(game)}
    values |= {("incidents", id): counts.get(id, 0) > 0 for id in statistics.incidents(game)}
    # Most moves cause one event, and need no set to count a clause once.
    caused = [step._events for step in steps]
    cited = Counter([events[0].clause for events in caused if len(events) == 1])
    cited.update([clause for events in caused if len(events) > 1 for clause in {*map(_clause_of, events)}])
    return values | {("rules", clause): count for clause, count in cited.items()}


def advantages(scores: Sequence[int], winners: Sequence[int]) -> dict[Measure, float]:
    """How far each seat is above the table's mean, in the groups `wins` and `score`, by seat from 0."""
    values: dict[Measure, float] = {}
    for group, amounts in (("wins", win_shares(winners, len(scores))), ("score", scores)):
        mean = sum(amounts) / len(amounts)
        values |= {(group, str(seat)): amount - mean for seat, amount in enumerate(amounts)}
    return values


def skill_line_up(game: Game[State]) -> tuple[BotSpec, ...]:
    """The game's good bot in the first seat and random bots in the others, or `()` if it has no good bot."""
    good = kit_of(game).bots().for_comparing
    return () if good == "random" or game.players < 2 else line_up(game, [good, "random"])


def skill_shown(scores: Sequence[int], winners: Sequence[int], seat: int) -> dict[Measure, float]:
    """What the good bot, in this seat, made of a game against random ones."""
    others = (sum(scores) - scores[seat]) / (len(scores) - 1)
    return dict(zip(SKILL, (win_shares(winners, len(scores))[seat], scores[seat] - others), strict=True))


def side_run(games: int, part: int) -> int:
    """The size of a run beside the main one: one `part` of it, but enough to judge if the main one is."""
    return min(games, max(FEW_GAMES, games // part))


def skill_games(games: int, players: int) -> int:
    """A fifth of the main run, made up so that the good bot has each seat equally often."""
    return -(-side_run(games, 5) // players) * players
