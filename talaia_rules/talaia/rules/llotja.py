"""The Llotja: letters of marque, the sale, and the end of the round."""

from functools import lru_cache
from itertools import combinations

from attrs import evolve

from talaia_rules.core.actors import clockwise, replaced
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.talaia.events import (
    CardsKept,
    CardSold,
    GameWon,
    LetterPlaced,
    LetterShown,
    LetterSpent,
    Log,
    SaleChosen,
)
from talaia_rules.talaia.moves import PlaceLetter, Sell
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIR, Card, Cards, Goods, IslandCard
from talaia_rules.talaia.rules import market
from talaia_rules.talaia.rules.scoring import winners
from talaia_rules.talaia.rules.setup import is_last_round, next_opener
from talaia_rules.talaia.table import Dealing, Letters, Over, Sale, Table, Tally


def open_llotja(tally: Tally, stored: Cards, log: Log) -> Letters | Sale:
    """All letters are shown at once, before any sale."""
    log += [LetterShown("letter.place", seat) for seat, card in enumerate(stored) if card is CORSAIR]
    return _letters_then_sale(tally, stored)


def _letters_then_sale(tally: Tally, stored: tuple[Card | None, ...]) -> Letters | Sale:
    goods = tuple(card for card in stored if card is not CORSAIR)
    return Letters(tally, stored) if CORSAIR in stored else Sale(tally, goods, (None,) * len(stored))


def letter_holders(table: Table, phase: Letters) -> tuple[int, ...]:
    """letter.place: who has a letter to place, clockwise from the round's opener."""
    return tuple(seat for seat in clockwise(table.opener, len(phase.stored)) if phase.stored[seat] is CORSAIR)


def legal_letters(table: Table) -> tuple[PlaceLetter, ...]:
    """A letter may name any good in play, even one at 0."""
    return tuple(PlaceLetter(island) for island in table.prices)


def letter_refusal(table: Table, letter: PlaceLetter) -> Refusal | None:
    """A letter names a good in play."""
    if letter.island not in table.prices:
        return refuse("letter.place", "good-not-in-play", island=letter.island)
    return None


def place_letter(
    options: Options, table: Table, phase: Letters, seat: int, letter: PlaceLetter, log: Log
) -> tuple[Table, Letters | Sale]:
    """The letter lowers a price, then leaves the game or waits for the next deal."""
    log.append(LetterPlaced("letter.place", seat, letter.island))
    prices = market.shift("letter.place", table.prices, letter.island, -options.letter_drop, log)
    returns = options.spent_letters == "return"
    log.append(LetterSpent("letter.spent", returns))
    if returns:
        table = evolve(table, prices=prices, undealt=(*table.undealt, CORSAIR))
    else:
        table = evolve(table, prices=prices, gone=(*table.gone, CORSAIR))
    return table, _letters_then_sale(phase.tally, replaced(phase.stored, seat, None))


def still_to_choose(phase: Sale) -> tuple[int, ...]:
    """sale.choose: everyone submits one choice, in any order."""
    return tuple([seat for seat, choice in enumerate(phase.choices) if choice is None])


def stock(table: Table, phase: Sale, seat: int) -> Goods:
    """A seat's whole warehouse: the face-up cards and the one just stored."""
    stored = phase.stored[seat]
    return table.warehouses[seat] if stored is None else tuple(sorted((*table.warehouses[seat], stored)))


def legal_sales(table: Table, phase: Sale, seat: int) -> tuple[Sell, ...]:
    """Any part of the warehouse, or in the last round all of it."""
    goods = stock(table, phase, seat)
    return (Sell(goods),) if is_last_round(table) else _every_sale(goods)


@lru_cache(maxsize=4096)
def _every_sale(goods: Goods) -> tuple[Sell, ...]:
    return tuple(Sell(cards) for size in range(len(goods) + 1) for cards in combinations(goods, size))


def sale_refusal(table: Table, phase: Sale, seat: int, sale: Sell) -> Refusal | None:
    """The first clause that refuses a sale."""
    unsold: list[Card] = list(stock(table, phase, seat))
    for card in sale.cards:
        if card not in unsold:
            return refuse("sale.choose", "card-not-in-warehouse", seat=seat, card=card)
        unsold.remove(card)
    if unsold and is_last_round(table):
        return refuse("sale.final", "must-sell-all", seat=seat)
    return None


def choose_sale(
    options: Options, table: Table, phase: Sale, seat: int, sale: Sell, log: Log
) -> tuple[Table, Sale | Dealing | Over]:
    """The choice waits in secret; the last one in resolves the sale and closes the round."""
    log.append(SaleChosen("sale.final" if is_last_round(table) else "sale.choose", seat, sale.cards))
    phase = Sale(phase.tally, phase.stored, replaced(phase.choices, seat, sale))
    if still_to_choose(phase):
        return table, phase
    choices = [choice for choice in phase.choices if choice is not None]
    return _close_round(options, _resolve_sale(table, phase, choices, log), phase.tally, log)


def _resolve_sale(table: Table, phase: Sale, choices: list[Sell], log: Log) -> Table:
    scores, warehouses = list(table.scores), []
    sold: list[IslandCard] = []
    for seat, choice in enumerate(choices):
        kept = []
        for card in stock(table, phase, seat):
            if card in choice.cards:
                price = table.prices[card.island]
                scores[seat] += price
                sold.append(card)
                log.append(CardSold("sale.pay", seat, card, price, scores[seat]))
            else:
                kept.append(card)
        warehouses.append(tuple(kept))
        if kept:
            log.append(CardsKept("sale.keep", seat, tuple(kept)))
    prices = market.supply(table.prices, {card.island for card in sold}, log)
    gone = tuple(sorted((*table.gone, *sold)))
    return Table(
        table.round, table.opener, prices, table.smoke, tuple(scores), tuple(warehouses), gone, table.undealt
    )


def _close_round(options: Options, table: Table, tally: Tally, log: Log) -> tuple[Table, Dealing | Over]:
    """deal.cards: tricks and repelled corsairs go back in the deck. game.rounds: the fourth is the last."""
    undealt = tuple(sorted((*table.undealt, *tally.played, *(CORSAIR,) * sum(tally.repelled))))
    if is_last_round(table):
        log.append(GameWon("game.winner", winners(table.scores), max(table.scores)))
        return table.with_undealt(undealt), Over()
    opener = next_opener(options, table, tally.leader)
    return evolve(table, round=table.round + 1, opener=opener, undealt=undealt), Dealing()
