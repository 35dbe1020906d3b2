"""The Llotja: the letters of marque, then the sale."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from talaia_rules.core.actors import clockwise, replaced
from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.core.values.evolve import evolve
from talaia_rules.talaia.events import (
    CardsKept,
    CardSold,
    LetterPlaced,
    LetterShown,
    LetterSpent,
    Log,
    SaleChosen,
)
from talaia_rules.talaia.facts import PriceChange, Sales
from talaia_rules.talaia.moves import PlaceLetter, Sell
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
from talaia_rules.talaia.rules.deal import is_last_round
from talaia_rules.talaia.rules.market import move_prices
from talaia_rules.talaia.table import Letters, Sale, Table

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia

SUPPLY_STEP: Final = 1


def show_letters(stored: Cards, log: Log) -> None:
    """A stored corsair is a letter of marque. All of them are shown at once, before any sale."""
    log += [LetterShown("letter.place", seat) for seat, card in enumerate(stored) if card is CORSAIR]


def letter_holders(table: Table, phase: Letters) -> tuple[int, ...]:
    """The seats with a letter still to place, clockwise from the round's opener."""
    return tuple(seat for seat in clockwise(table.opener, len(phase.stored)) if phase.stored[seat] is CORSAIR)


@clause("letter.place")
def letter_changes(game: "Talaia", prices: Prices, seat: int, island: Island, /) -> Sequence[PriceChange]:
    """What a seat's letter of marque on `island` does to prices, as a list of `PriceChange(island, change)`.

    Usually it lowers that one price, even if it is already at 0.

    Under any answer, each letter is shown and placed before the sale, and each change stops at the bounds.
    """
    return [PriceChange(island, -game.options.letter_drop, "letter.place")]


def place_letter(game: "Talaia", table: Table, seat: int, letter: PlaceLetter, log: Log) -> Table:
    """The letter's owner names a good, and prices move."""
    log.append(LetterPlaced("letter.place", seat, letter.island))
    return move_prices(table, in_force(game, letter_changes)(game, table.prices, seat, letter.island), log)


@clause("letter.spent")
def spend_letter(options: Options, table: Table, log: Log) -> Table:
    """A placed letter leaves the game. The option `spent_letters` can return it for the next deal."""
    returns = options.spent_letters == "return"
    log.append(LetterSpent("letter.spent", returns))
    if returns:
        return evolve(table, undealt=(*table.undealt, CORSAIR))
    return evolve(table, gone=(*table.gone, CORSAIR))


def whole_warehouse(face_up: Goods, stored: Card | None) -> Goods:
    """The goods that a seat can sell: its face-up cards, and the island card that it has just stored."""
    return face_up if stored is None or stored is CORSAIR else together(face_up, [stored])


@clause("sale.choose")
def choose_sale(table: Table, phase: Sale, seat: int, sale: Sell, log: Log) -> Sale:
    """A seat picks any part of its warehouse to sell. The choice waits in secret until all are in."""
    log.append(SaleChosen("sale.choose" if may_keep_goods(table.round) else "sale.final", seat, sale.cards))
    return evolve(phase, choices=replaced(phase.choices, seat, sale))


def still_to_choose(phase: Sale) -> tuple[int, ...]:
    """Everyone hands in one choice, in any order."""
    return tuple([seat for seat, choice in enumerate(phase.choices) if choice is None])


@clause("sale.final")
def may_keep_goods(round: int) -> bool:
    """In the last round nothing may be kept."""
    return not is_last_round(round)


@clause("sale.pay")
def payment(sales: Sales, seat: int, card: IslandCard, /) -> int:
    """The points that a seat gets for one card sold: the current price of its good, whatever its rank.

    Under any answer, the card leaves the game.
    """
    return sales.prices[card.island]


@clause("sale.supply")
def supply_change(sales: Sales, island: Island, /) -> int:
    """How far a price moves after payment: a step down if any of that good was sold, and otherwise up."""
    islands_sold = [card.island for cards in sales.sold for card in cards]
    return -SUPPLY_STEP if island in islands_sold else SUPPLY_STEP


@clause("sale.keep")
def kept_goods(warehouse: Goods, sale: Sell) -> Goods:
    """The unsold cards stay in the warehouse, face up."""
    return tuple([card for card in warehouse if card not in sale.cards])


def resolve_sale(game: "Talaia", table: Table, phase: Sale, log: Log) -> Table:
    """The choices are shown. Sold cards are paid for and leave the game, then supply moves every price."""
    sales, scores = _sales(table, phase), list(table.scores)
    for seat in range(game.players):
        for card in sales.sold[seat]:
            points = in_force(game, payment)(sales, seat, card)
            scores[seat] += points
            log.append(CardSold("sale.pay", seat, card, points, scores[seat]))
        if sales.kept[seat]:
            log.append(CardsKept("sale.keep", seat, sales.kept[seat]))
    table = evolve(table, scores=tuple(scores), warehouses=sales.kept, gone=together(table.gone, *sales.sold))
    change_of = in_force(game, supply_change)
    supply = [PriceChange(island, change_of(sales, island), "sale.supply") for island in table.prices]
    return move_prices(table, supply, log)


def _sales(table: Table, phase: Sale) -> Sales:
    """What each seat sells and keeps, once all have chosen."""
    warehouses = list(map(whole_warehouse, table.warehouses, phase.stored))
    choices = [choice for choice in phase.choices if choice is not None]
    kept = tuple(map(kept_goods, warehouses, choices))
    sold = tuple(map(without, warehouses, kept))
    return Sales(table.round, table.prices, sold, kept, table.scores, phase.tally.tricks, phase.tally.trump)
