"""Scoring the round."""

from typing import TYPE_CHECKING

from attrs import asdict

from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.core.values.evolve import evolve
from talaia_rules.talaia.events import CardStored, FireScored, Log, Scored
from talaia_rules.talaia.facts import RoundEnd, RoundResult
from talaia_rules.talaia.pieces import Card, Cards
from talaia_rules.talaia.table import Table, Tally, Tricks

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


@clause("round.store")
def tricks_left(hand: Cards) -> int:
    """One card of each hand is never played. The tricks end when it alone is left, and it is stored."""
    return len(hand) - 1


def store_cards(phase: Tricks, log: Log) -> Cards:
    """Each seat's last card goes to its warehouse, face down. Returns those cards, by seat."""
    stored = tuple(card for (card,) in phase.hands)
    log += [CardStored("round.store", seat, card) for seat, card in enumerate(stored)]
    return stored


@clause("score.tricks")
def points_for_tricks(game: "Talaia", result: RoundEnd, seat: int, /) -> int:
    """A seat's points for the round's tricks. It is asked for every seat, even one that won none."""
    return result.tricks[seat] * game.options.trick_points


@clause("score.repelled")
def points_for_corsairs(game: "Talaia", result: RoundEnd, seat: int, /) -> int:
    """A seat's points for the corsairs that it repelled. It is asked for every seat."""
    return result.repelled[seat] * game.options.repel_bonus


@clause("score.fire")
def points_for_fire(game: "Talaia", result: RoundEnd, lighter: int, /) -> int:
    """The lighter's bonus, or the loss for a false alarm. It is asked only if the fire was lit."""
    return -game.options.false_alarm if is_false_alarm(result, lighter) else game.options.fire_bonus


def is_false_alarm(result: RoundResult, lighter: int) -> bool:
    """Whether somebody won more tricks than the lighter."""
    return result.tricks[lighter] < max(result.tricks)


def round_result(table: Table, tally: Tally) -> RoundResult:
    """What the round's tricks came to."""
    return RoundResult(
        round=table.round,
        opener=table.opener,
        leader=tally.leader,
        tricks=tally.tricks,
        repelled=tally.repelled,
        trump=tally.trump,
        lighter=tally.lighter,
        prices=table.prices,
        scores=table.scores,
        smoke=table.smoke,
        warehouses=table.warehouses,
    )


def round_end(table: Table, tally: Tally, last_winner: int | None, last_card: Card | None) -> RoundEnd:
    """What the round's tricks came to, and how the last one ended."""
    facts = asdict(round_result(table, tally), recurse=False)
    return RoundEnd(**facts, last_winner=last_winner, last_card=last_card)


def score_round(game: "Talaia", table: Table, result: RoundEnd, log: Log) -> Table:
    """The tricks are scored, then the repelled corsairs, then the fire."""
    scores = list(table.scores)
    for clause_id, points_for, counts in (
        ("score.tricks", in_force(game, points_for_tricks), result.tricks),
        ("score.repelled", in_force(game, points_for_corsairs), result.repelled),
    ):
        for seat, count in enumerate(counts):
            points = points_for(game, result, seat)
            if count or points:
                scores[seat] += points
                log.append(Scored(clause_id, seat, count, points, scores[seat]))
    if (lighter := result.lighter) is not None:
        points = in_force(game, points_for_fire)(game, result, lighter)
        scores[lighter] += points
        log.append(
            FireScored("score.fire", lighter, is_false_alarm(result, lighter), points, scores[lighter])
        )
    return evolve(table, scores=tuple(scores))
