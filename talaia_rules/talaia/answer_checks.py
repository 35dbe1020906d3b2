"""Which answers a house may give to each decision. Each check takes the answer, then the decision's facts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from talaia_rules.core.actors import plain_actor
from talaia_rules.core.decisions import replaceable
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.talaia import decisions
from talaia_rules.talaia.facts import PlayedTrick, PriceChange, RoundResult, Standings, Win
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import Card, Island
from talaia_rules.talaia.rules.market import corsairs_in

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia

LARGEST_AMOUNT: Final = 1000
"""The most that one answer may move a score or a price, so that a position can always hold the result."""


def _whole_number(answer: object, low: int, high: int) -> int:
    number = plain_actor(answer)
    if type(number) is not int or not low <= number <= high:
        raise InputError(Phrase("expected a whole number from {low} to {high}", low=low, high=high))
    return number


def _amount(answer: object, *facts: object) -> int:
    return _whole_number(answer, -LARGEST_AMOUNT, LARGEST_AMOUNT)


def _place(answer: object, trick: Sequence[Play], *facts: object) -> int | None:
    return None if answer is None else _whole_number(answer, 0, len(trick) - 1)


def _win(answer: object, game: "Talaia", trick: PlayedTrick) -> Win | None:
    if answer is None:
        return None
    if not isinstance(answer, Win):
        raise InputError("expected Win(place), or None if nobody wins")
    win = Win(_whole_number(answer.place, 0, len(trick.plays) - 1))
    # An event cites one of the usual clauses only for the answer that this clause gives.
    usual = decisions.trick_winner(game, trick)
    return usual if answer == usual else win


def _price_changes(answer: object, game: "Talaia", trick: PlayedTrick, winning: Card) -> list[PriceChange]:
    if not isinstance(answer, list | tuple) or not all(isinstance(item, PriceChange) for item in answer):
        raise InputError("expected a list of PriceChange(island, change)")
    usual = decisions.price_changes(game, trick, winning)
    changes = []
    for item in answer:
        if not isinstance(item.island, Island) or item.island not in trick.prices:
            raise InputError("a price can only change for an Island that is in play")
        clause = {"clause": item.clause} if item in usual else {}
        changes.append(PriceChange(item.island, _amount(item.change), **clause))
    return changes


def _corsairs(answer: object, game: "Talaia", trick: PlayedTrick, winning: Card) -> int:
    return _whole_number(answer, 0, corsairs_in(trick.plays))


def _seat(answer: object, game: "Talaia", result: RoundResult) -> int:
    return _whole_number(answer, 0, game.players - 1)


def _seats(answer: object, standings: Standings) -> tuple[int, ...]:
    if not isinstance(answer, list | tuple) or not answer:
        raise InputError("expected a list of one or more seats")
    return tuple(sorted({_whole_number(seat, 0, len(standings.scores) - 1) for seat in answer}))


DECISIONS: Final = (
    replaceable(decisions.next_opener, _seat),
    replaceable(decisions.smoke_winner, _place),
    replaceable(decisions.trump_winner, _place),
    replaceable(decisions.boarding_winner, _place),
    replaceable(decisions.highest_winner, _place),
    replaceable(
        decisions.trick_winner,
        _win,
        overrides=("trick.smoke", "trick.trump", "trick.boarding", "trick.highest", "trick.void"),
    ),
    replaceable(decisions.repelled_corsairs, _corsairs),
    replaceable(
        decisions.price_changes,
        _price_changes,
        overrides=("market.requisition", "market.pillage", "market.rise"),
    ),
    replaceable(decisions.points_for_tricks, _amount),
    replaceable(decisions.points_for_corsairs, _amount),
    replaceable(decisions.points_for_fire, _amount),
    replaceable(decisions.payment, _amount),
    replaceable(decisions.supply_change, _amount),
    replaceable(decisions.winners, _seats),
)
