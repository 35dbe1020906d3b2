"""Playing a card: following, corsairs, fire and smoke."""

from functools import cache
from typing import Literal, TypeAlias

from talaia_rules.core.actors import replaced
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.talaia.events import CorsairPlayed, FireLit, IslandLed, Log, SmokeCalled, card_played
from talaia_rules.talaia.moves import BOARD, PILLAGE, Play, PlayCard, PlayCorsair
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, Card, Cards, Island, IslandCard
from talaia_rules.talaia.table import Fire, Table, Tally, Tricks

Duty: TypeAlias = Island | Literal["leads", "awaits an island", "cannot follow"]
"""What the trick so far asks of a player: the island that they must follow, or why there is none."""


def seat_to_play(phase: Tricks) -> int:
    """turn.order: clockwise from the leader, one card each."""
    return (phase.tally.leader + len(phase.trick)) % len(phase.hands)


def led_island(trick: tuple[Play, ...]) -> Island | None:
    """play.corsair-lead: the first island card played sets the led island."""
    for play in trick:
        if isinstance(play, PlayCard):
            return play.card.island
    return None


def smoked_island(trick: tuple[Play, ...]) -> Island | None:
    """The island of the card with which smoke was called, if it was."""
    for play in trick:
        if isinstance(play, PlayCard) and play.smoke:
            return play.card.island
    return None


def duty(options: Options, trick: tuple[Play, ...], hand: Cards) -> Duty:
    """play.follow, play.corsair-lead: what a player with this hand owes the trick."""
    if not trick:
        return "leads"
    lead = trick[0]
    if isinstance(lead, PlayCard):
        led = lead.card.island
    elif options.corsair_lead == "free":
        return "cannot follow"
    elif (first_island := led_island(trick)) is None:
        return "awaits an island"
    else:
        led = first_island
    return "cannot follow" if CARDS_OF[led].isdisjoint(hand) else led


def play_refusal(options: Options, table: Table, phase: Tricks, seat: int, play: Play) -> Refusal | None:
    """The first clause that refuses a play."""
    hand = phase.hands[seat]
    if play.card not in hand:
        return refuse("play.own-card", "card-not-held", seat=seat, card=play.card)
    owed = duty(options, phase.trick, hand)
    if type(play) is PlayCorsair:
        return _boarding_refusal(seat, owed) if play == BOARD else None
    if play.card.island is not owed and type(owed) is Island:
        return refuse("play.follow", "must-follow", seat=seat, led=owed)
    if play.fire and (refusal := _fire_refusal(phase.tally.fire, seat, owed)):
        return refusal
    return _smoke_refusal(table, phase, seat) if play.smoke else None


def _boarding_refusal(seat: int, owed: Duty) -> Refusal | None:
    if owed == "awaits an island":
        return refuse("play.corsair-lead", "no-island-led", seat=seat)
    if isinstance(owed, Island):
        return refuse("corsair.board", "could-follow", seat=seat, led=owed)
    return None


def _fire_refusal(fire: Fire | None, seat: int, owed: Duty) -> Refusal | None:
    if owed == "awaits an island":
        return refuse("play.corsair-lead", "no-island-led", seat=seat)
    if fire is not None:
        return refuse("fire.once", "already-lit", trump=fire.trump)
    if owed != "cannot follow":
        return refuse("fire.light", "may-not-light", seat=seat, leads=owed == "leads")
    return None


def _smoke_refusal(table: Table, phase: Tricks, seat: int) -> Refusal | None:
    if not table.smoke[seat]:
        return refuse("smoke.supply", "no-smoke-left", seat=seat)
    if smoked := smoked_island(phase.trick):
        return refuse("smoke.once", "already-smoked", island=smoked)
    return None


def legal_plays(options: Options, table: Table, phase: Tricks, seat: int) -> tuple[Play, ...]:
    """Every play that `play_refusal` lets through, in the order of the hand."""
    hand = phase.hands[seat]
    owed = duty(options, phase.trick, hand)
    may_light = owed == "cannot follow" and phase.tally.fire is None
    may_smoke = table.smoke[seat] > 0 and smoked_island(phase.trick) is None
    ways = _ways_to_play(owed, may_light, may_smoke)
    plays: list[Play] = []
    for card in hand:
        plays += ways[card]
        if card is CORSAIR:
            break  # Corsairs sort last and are all alike.
    return tuple(plays)


@cache
def _ways_to_play(owed: Duty, may_light: bool, may_smoke: bool) -> dict[Card, tuple[Play, ...]]:
    """Each card's legal plays. There are few such tables, so each is built once."""
    calls = [(fire, smoke) for fire in sorted({False, may_light}) for smoke in sorted({False, may_smoke})]
    ways: dict[Card, tuple[Play, ...]] = {}
    for card in IslandCard:
        follows = card.island is owed or not isinstance(owed, Island)
        ways[card] = tuple(PlayCard(card, fire, smoke) for fire, smoke in calls) if follows else ()
    ways[CORSAIR] = (BOARD, PILLAGE) if owed in ("leads", "cannot follow") else (PILLAGE,)
    return ways


def play_card(
    options: Options, table: Table, phase: Tricks, seat: int, play: Play, log: Log
) -> tuple[Table, Tricks]:
    """The card goes from the hand to the trick, with whatever is called on it."""
    tally, trick = phase.tally, phase.trick
    if type(play) is PlayCorsair:
        log.append(
            CorsairPlayed("corsair.board" if play == BOARD else "corsair.declare", seat, play.declaration)
        )
    else:
        island = play.card.island
        log.append(card_played("play.own-card", seat, play.card))
        if trick and type(trick[0]) is PlayCorsair and led_island(trick) is None:
            log.append(IslandLed("play.corsair-lead", island, options.corsair_lead == "next_island"))
        if play.fire:
            tally = Tally(tally.leader, Fire(island, seat), tally.tricks, tally.repelled, tally.played)
            log.append(FireLit("fire.light", seat, island))
        if play.smoke:
            table = table.with_smoke(replaced(table.smoke, seat, table.smoke[seat] - 1))
            log.append(SmokeCalled("smoke.call", seat, island, table.smoke[seat], not trick, play.fire))
    hands, hand = [*phase.hands], [*phase.hands[seat]]
    hand.remove(play.card)
    hands[seat] = tuple(hand)
    return table, Tricks(tally, tuple(hands), (*trick, play))
