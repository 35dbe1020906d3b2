"""Which answers a house may give to each decision. Each check takes the answer, then the decision's facts."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from talaia_rules.core.decisions import (
    checked_amount,
    checked_number,
    checked_seat,
    checked_winners,
    replaceable,
)
from talaia_rules.core.errors import InputError
from talaia_rules.talaia import decisions
from talaia_rules.talaia.facts import PlayedTrick, PriceChange, RoundResult, Standings, Win
from talaia_rules.talaia.moves import Play
from talaia_rules.talaia.pieces import Card, Island, Prices
from talaia_rules.talaia.rules.market import corsairs_in

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


def _place(answer: object, trick: Sequence[Play], *facts: object) -> int | None:
    return None if answer is None else checked_number(answer, 0, len(trick) - 1)


def _win(answer: object, game: "Talaia", trick: PlayedTrick) -> Win | None:
    if answer is None:
        return None
    if not isinstance(answer, Win):
        raise InputError("expected Win(place), or None if nobody wins")
    win = Win(checked_number(answer.place, 0, len(trick.plays) - 1))
    # An event cites one of the usual clauses only for the answer that this clause gives.
    if answer != win and answer == (usual := decisions.trick_winner(game, trick)):
        return usual
    return win


def _changes(answer: object, prices: Prices, usual: Sequence[PriceChange], clause: str) -> list[PriceChange]:
    """Each change cites `clause`, unless it is one that a usual clause gives."""
    if not isinstance(answer, list | tuple) or not all(isinstance(item, PriceChange) for item in answer):
        raise InputError("expected a list of PriceChange(island, change)")
    changes = []
    for item in answer:
        if not isinstance(item.island, Island) or item.island not in prices:
            raise InputError("a price can only change for an Island that is in play")
        cited = item.clause if item in usual else clause
        changes.append(PriceChange(item.island, checked_amount(item.change), cited))
    return changes


def _price_changes(answer: object, game: "Talaia", trick: PlayedTrick, winning: Card) -> list[PriceChange]:
    return _changes(answer, trick.prices, decisions.price_changes(game, trick, winning), "market.effect")


def _letter_changes(answer: object, game: "Talaia", prices: Prices, *facts: object) -> list[PriceChange]:
    return _changes(answer, prices, (), "letter.place")


def _corsairs(answer: object, game: "Talaia", trick: PlayedTrick, winning: Card) -> int:
    return checked_number(answer, 0, corsairs_in(trick.plays))


def _seat(answer: object, game: "Talaia", *facts: object) -> int:
    return checked_seat(answer, game.players)


def _spent_smoke(answer: object, game: "Talaia", result: RoundResult, seat: int) -> int:
    return checked_number(answer, 0, game.options.smoke_cards - result.smoke[seat])


def _winners(answer: object, standings: Standings) -> tuple[int, ...]:
    return checked_winners(answer, len(standings.scores))


DECISIONS: Final = (
    replaceable(decisions.next_opener, _seat),
    replaceable(decisions.next_leader, _seat),
    replaceable(decisions.smoke_regained, _spent_smoke),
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
    replaceable(decisions.points_for_tricks, checked_amount),
    replaceable(decisions.points_for_corsairs, checked_amount),
    replaceable(decisions.points_for_fire, checked_amount),
    replaceable(decisions.letter_changes, _letter_changes),
    replaceable(decisions.payment, checked_amount),
    replaceable(decisions.supply_change, checked_amount),
    replaceable(decisions.winners, _winners),
)
