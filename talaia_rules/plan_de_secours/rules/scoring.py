"""Scoring a round, and winning."""

from typing import Final

from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.events import GameWon, GroupMissed, Log, NobodyScored, RoundEnded, Scored
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.rules.reveal import reveal
from talaia_rules.plan_de_secours.rules.setup import next_round
from talaia_rules.plan_de_secours.table import Layout, Over, Phase, Table

POINTS: Final = 1  # score.first-right, score.safe


def target(players: int) -> int:
    """game.winner: the score that wins."""
    return 3 if players <= 3 else 2


def winners(scores: tuple[int, ...]) -> tuple[int, ...]:
    """game.winner: all who have reached the target."""
    needed = target(len(scores))
    return tuple([seat for seat, score in enumerate(scores) if score >= needed])


def end_round(
    options: Options, box: Components, table: Table, layout: Layout, log: Log
) -> tuple[Table, Phase]:
    """The path is revealed and scored. Then the game is won, or the next round is set up."""
    log.append(RoundEnded("round.end", len(layout.holders) == 1))
    lost_at = reveal(options, table.floors, layout, log)
    table = Table(table.round, _score(table.scores, layout, lost_at, log), table.floors, table.dangers)
    if won := winners(table.scores):
        log.append(GameWon("game.winner", won, max(table.scores)))
        return table, Over()
    return next_round(options, box, table, log)


def _score(scores: tuple[int, ...], layout: Layout, lost_at: int | None, log: Log) -> tuple[int, ...]:
    """score.first-right, score.safe: the first group after the loss scores, or a sound path's keepers."""
    paid = False
    for group in layout.groups:
        too_early = lost_at is None or group.after < lost_at
        if too_early or paid:
            log.append(GroupMissed("score.first-right", group.seats, group.after, too_early))
        else:
            scores, paid = _pay("score.first-right", scores, group.seats, log), True
    if lost_at is None:
        return _pay("score.safe", scores, layout.holders, log)
    if not paid:
        log.append(NobodyScored("score.first-right"))
    return scores


def _pay(clause: str, scores: tuple[int, ...], seats: tuple[int, ...], log: Log) -> tuple[int, ...]:
    totals = list(scores)
    for seat in seats:
        totals[seat] += POINTS
        log.append(Scored(clause, seat, POINTS, totals[seat]))
    return tuple(totals)
