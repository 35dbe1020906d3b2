"""Who wins a trick, and what it does to the market."""

from functools import cache

from talaia_rules.core.actors import replaced
from talaia_rules.talaia import market
from talaia_rules.talaia.events import (
    CorsairsRepelled,
    Log,
    NewTrumpWeighed,
    SmokeWeighed,
    TrickVoided,
    TrickWon,
)
from talaia_rules.talaia.moves import BOARD, Play, PlayCard
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, Card, Island
from talaia_rules.talaia.playing import led_island, smoked_island
from talaia_rules.talaia.table import Fire, Table, Tally, Tricks


def resolve_trick(options: Options, table: Table, phase: Tricks, log: Log) -> tuple[Table, Tricks]:
    """Everyone has played: find the winner, move the prices, and clear the table."""
    tally, trick = phase.tally, phase.trick
    cards: list[Card] = [play.card for play in trick]
    trump = trump_in_force(options, tally.fire, trick, log)
    smoked = smoked_island(trick)
    winner, tricks, repelled = tally.leader, tally.tricks, tally.repelled

    if (win := winning_play(trick, cards, trump, smoked)) is None:
        log.append(TrickVoided("trick.void", tally.leader))
    else:
        clause, place = win
        winner, card = (tally.leader + place) % len(trick), cards[place]
        tricks = replaced(tricks, winner, tricks[winner] + 1)
        log.append(_trick_won(clause, winner, card))
        prices = table.prices
        if smoked is not None and not market_heeds_smoked_trick(options, log) and card is not CORSAIR:
            prices = market.rise(prices, card, log)
        elif card is not CORSAIR and card.island is trump:
            prices = market.requisition(prices, trump, log)
            if corsairs := cards.count(CORSAIR):
                repelled = replaced(repelled, winner, repelled[winner] + corsairs)
                cards = [kept for kept in cards if kept is not CORSAIR]
                log.append(CorsairsRepelled("corsair.repelled", winner, corsairs))
        elif card is CORSAIR or CORSAIR in cards:
            prices = market.pillage(prices, cards, log)
        else:
            prices = market.rise(prices, card, log)
        table = table.with_prices(prices)

    played = tuple(sorted([*tally.played, *cards]))
    return table, Tricks(Tally(winner, tally.fire, tricks, repelled, played), phase.hands, ())


@cache
def _trick_won(clause: str, seat: int, card: Card) -> TrickWon:
    return TrickWon(clause, seat, card)


def trump_in_force(options: Options, fire: Fire | None, trick: tuple[Play, ...], log: Log) -> Island | None:
    """fire.starts: trump counts for the whole trick in which it is lit, or only from the next."""
    if fire is None:
        return None
    for play in trick:
        if isinstance(play, PlayCard) and play.fire:
            counts = options.fire_starts == "this_trick"
            log.append(NewTrumpWeighed("fire.starts", fire.trump, counts))
            return fire.trump if counts else None
    return fire.trump


def winning_play(
    trick: tuple[Play, ...], cards: list[Card], trump: Island | None, smoked: Island | None
) -> tuple[str, int] | None:
    """The clause that decides the trick and the place of the winning card, or `None` if all pillage."""
    if smoked is not None:
        return "trick.smoke", _highest(smoked, cards)
    if trump is not None and not CARDS_OF[trump].isdisjoint(cards):
        return "trick.trump", _highest(trump, cards)
    if CORSAIR in cards and BOARD in trick:
        return "trick.boarding", trick.index(BOARD)
    if (led := led_island(trick)) is not None:
        return "trick.highest", _highest(led, cards)
    return None


def _highest(island: Island, cards: list[Card]) -> int:
    return cards.index(max(CARDS_OF[island].intersection(cards)))


def market_heeds_smoked_trick(options: Options, log: Log) -> bool:
    """market.smoke: smoke picks the winning card and no more, or hides trump and corsairs here too."""
    heeded = options.smoke_market == "ordinary"
    log.append(SmokeWeighed("market.smoke", heeded))
    return heeded
