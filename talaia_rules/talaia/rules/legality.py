"""Which moves are legal, and which clause refuses the others: the first that applies, in the order below.

A seat's move is judged only by values that are in its own view. Whose turn it is has been checked already.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import cast

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.talaia.moves import (
    Deal,
    PlaceLetter,
    Play,
    PlayCard,
    PlayCorsair,
    Sell,
    every_sale,
    plays_of,
    with_calls,
)
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import (
    CORSAIR,
    Card,
    Cards,
    Goods,
    Island,
    IslandCard,
    Prices,
    together,
    without,
)
from talaia_rules.talaia.rules import playing, signals
from talaia_rules.talaia.rules.deal import hand_size
from talaia_rules.talaia.rules.llotja import kept_goods, may_keep_goods
from talaia_rules.talaia.rules.playing import LEADING, NO_ISLAND_LED, Duty


def legal_plays(
    options: Options, hand: Cards, trick: Sequence[Play], trump: Island | None, smoke_left: int
) -> tuple[Play, ...]:
    """Every play that `play_refusal` lets through, in the order of the hand."""
    duty = playing.duty_of(options, trick, hand)
    may_smoke = signals.has_smoke(smoke_left) and signals.smoke_is_available(trick)
    return plays_of(hand, _ways_to_play(duty, trump, may_smoke))


@cache
def _ways_to_play(duty: Duty, trump: Island | None, may_smoke: bool) -> Mapping[Card, tuple[Play, ...]]:
    """The legal plays of each card, for whoever holds it."""
    may_light = signals.fire_is_available(trump) and signals.may_light(duty)
    allowed = playing.allowed_island_cards(duty)
    return {
        **{card: with_calls(card, may_light, may_smoke) if card in allowed else () for card in IslandCard},
        CORSAIR: playing.allowed_declarations(duty),
    }


def play_refusal(
    options: Options,
    hand: Cards,
    trick: Sequence[Play],
    trump: Island | None,
    smoke_left: int,
    seat: int,
    play: Play,
) -> Refusal | None:
    """A play is of the seat's own card, follows if it can, and boards, lights or smokes only when it may."""
    if not playing.holds_card(hand, play):
        return refuse("play.own-card", "card-not-held", seat=seat, card=play.card)
    duty = playing.duty_of(options, trick, hand)
    if not isinstance(play, PlayCard):
        return _corsair_refusal(duty, seat, play)
    if play.card not in playing.allowed_island_cards(duty):
        return refuse("play.follow", "must-follow", seat=seat, led=duty)
    if play.fire and (refusal := _fire_refusal(duty, trump, seat)):
        return refusal
    return _smoke_refusal(trick, smoke_left, seat) if play.smoke else None


def _corsair_refusal(duty: Duty, seat: int, play: PlayCorsair) -> Refusal | None:
    if play in playing.allowed_declarations(duty):
        return None
    if duty is NO_ISLAND_LED:
        return refuse("play.corsair-lead", "no-island-led", seat=seat)
    return refuse("corsair.board", "could-follow", seat=seat, led=duty)


def _fire_refusal(duty: Duty, trump: Island | None, seat: int) -> Refusal | None:
    if duty is NO_ISLAND_LED:
        return refuse("play.corsair-lead", "no-island-led", seat=seat)
    if not signals.fire_is_available(trump):
        return refuse("fire.once", "already-lit", trump=cast(Island, trump))
    if not signals.may_light(duty):
        return refuse("fire.light", "may-not-light", seat=seat, leads=duty is LEADING)
    return None


def _smoke_refusal(trick: Sequence[Play], smoke_left: int, seat: int) -> Refusal | None:
    if not signals.has_smoke(smoke_left):
        return refuse("smoke.supply", "no-smoke-left", seat=seat)
    if not signals.smoke_is_available(trick):
        return refuse("smoke.once", "already-smoked", island=cast(Island, signals.smoked_island(trick)))
    return None


def legal_letters(prices: Prices) -> tuple[PlaceLetter, ...]:
    """A letter may name any good in play."""
    return tuple(PlaceLetter(island) for island in prices)


def letter_refusal(prices: Prices, letter: PlaceLetter) -> Refusal | None:
    """A letter names a good in play."""
    if letter.island not in prices:
        return refuse("letter.place", "good-not-in-play", island=letter.island)
    return None


def legal_sales(round: int, warehouse: Goods) -> tuple[Sell, ...]:
    """A seat may sell any part of its warehouse, or in the last round all of it."""
    return every_sale(warehouse) if may_keep_goods(round) else (Sell(warehouse),)


def sale_refusal(round: int, warehouse: Goods, seat: int, sale: Sell) -> Refusal | None:
    """A sale names cards of the seat's own warehouse, and in the last round all of them."""
    if not_there := without(sale.cards, warehouse):
        return refuse("sale.choose", "card-not-in-warehouse", seat=seat, card=not_there[0])
    if not may_keep_goods(round) and kept_goods(warehouse, sale):
        return refuse("sale.final", "must-sell-all", seat=seat)
    return None


def deal_refusal(players: int, round: int, deck: Cards, deal: Deal) -> Refusal | None:
    """A deal gives every seat a full hand, from the cards that are neither in a warehouse nor gone."""
    size = hand_size(players, round)
    if [len(hand) for hand in deal.hands] != [size] * players:
        return refuse("deal.size", "wrong-hand-sizes", players=players, size=size, round=round)
    dealt = together(*deal.hands)
    if not_there := without(dealt, deck):
        card = not_there[0]
        times, available = dealt.count(card), deck.count(card)
        return refuse("deal.cards", "card-not-in-deck", card=card, dealt=times, available=available)
    return None
