"""The end of the tricks: the stored card, round points, and the winner of the game."""

from typing import Final

from talaia_rules.talaia.events import FireScored, Log, card_stored, scored
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import Cards
from talaia_rules.talaia.table import Table, Tally, Tricks

TRICK_POINTS: Final = 1


def tricks_are_over(phase: Tricks) -> bool:
    """round.store: one card of each hand stays unplayed. Asked between tricks, when hands are equal."""
    return len(phase.hands[0]) == 1


def store_cards(phase: Tricks, log: Log) -> Cards:
    """Each seat's last card goes to its warehouse, face down."""
    stored = sum(phase.hands, ())
    log += [card_stored("round.store", seat, card) for seat, card in enumerate(stored)]
    return stored


def score_round(options: Options, table: Table, tally: Tally, log: Log) -> Table:
    """Tricks, repelled corsairs, then the fire."""
    scores = list(table.scores)
    for clause, counts, each in (
        ("score.tricks", tally.tricks, TRICK_POINTS),
        ("score.repelled", tally.repelled, options.repel_bonus),
    ):
        for seat, count in enumerate(counts):
            if count:
                scores[seat] += count * each
                log.append(scored(clause, seat, count, count * each, scores[seat]))
    if tally.fire is not None:
        lighter = tally.fire.lighter
        false_alarm = tally.tricks[lighter] < max(tally.tricks)
        points = -options.false_alarm if false_alarm else options.fire_bonus
        scores[lighter] += points
        log.append(FireScored("score.fire", lighter, false_alarm, points, scores[lighter]))
    return table.with_scores(tuple(scores))


def winners(scores: tuple[int, ...]) -> tuple[int, ...]:
    """game.winner: the highest score wins, and a tie is shared."""
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))
