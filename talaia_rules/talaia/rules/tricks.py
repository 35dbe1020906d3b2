"""Who wins a trick, and what it does to the market."""

from talaia_rules.core.actors import replaced
from talaia_rules.talaia.events import (
    CorsairsRepelled,
    Log,
    NewTrumpWeighed,
    SmokeWeighed,
    TrickVoided,
    trick_won,
)
from talaia_rules.talaia.moves import BOARD, Play, PlayCard, PlayCorsair
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, Card, Island, Prices
from talaia_rules.talaia.rules import market
from talaia_rules.talaia.rules.playing import led_island, smoked_island
from talaia_rules.talaia.table import Fire, Table, Tally, Tricks


def resolve_trick(options: Options, table: Table, phase: Tricks, log: Log) -> tuple[Table, Tricks]:
    """Everyone has played: find the winner, move the prices, and clear the table."""
    tally, trick = phase.tally, phase.trick
    cards: list[Card] = [play.card for play in trick]
    trump = trump_in_force(options, tally.fire, trick, log)
    smoked = smoked_island(trick)
    next_leader, tricks, repelled = tally.leader, tally.tricks, tally.repelled

    if (win := winning_play(trick, cards, trump, smoked)) is None:
        log.append(TrickVoided("trick.void", tally.leader))
    else:
        clause, place = win
        next_leader = winner = (tally.leader + place) % len(trick)
        tricks = replaced(tricks, winner, tricks[winner] + 1)
        log.append(trick_won(clause, winner, cards[place]))
        heeded = smoked is None or market_heeds_smoked_trick(options, log)
        table = table.with_prices(_prices_after(table.prices, cards, cards[place], trump, heeded, log))
        if heeded and CORSAIR in cards and _is_trump(cards[place], trump):
            corsairs = cards.count(CORSAIR)
            repelled = replaced(repelled, winner, repelled[winner] + corsairs)
            cards = [card for card in cards if card is not CORSAIR]
            log.append(CorsairsRepelled("corsair.repelled", winner, corsairs))

    played = [*tally.played, *cards]
    played.sort()
    return table, Tricks(Tally(next_leader, tally.fire, tricks, repelled, tuple(played)), phase.hands, ())


def _prices_after(
    prices: Prices, cards: list[Card], winning: Card, trump: Island | None, heeded: bool, log: Log
) -> Prices:
    """Requisition, else pillage, else a rise. A market that does not heed the trick only ever rises."""
    if winning is CORSAIR:
        return market.pillage(prices, cards, log)
    if heeded and winning.island is trump:
        return market.requisition(prices, winning.island, log)
    if heeded and CORSAIR in cards:
        return market.pillage(prices, cards, log)
    return market.rise(prices, winning, log)


def _is_trump(card: Card, trump: Island | None) -> bool:
    return card is not CORSAIR and card.island is trump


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
    for place, play in enumerate(trick):
        if type(play) is PlayCorsair and play == BOARD:
            return "trick.boarding", place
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
