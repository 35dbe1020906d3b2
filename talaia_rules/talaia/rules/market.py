"""How the trick moves prices."""

from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Final

from talaia_rules.core.actors import replaced
from talaia_rules.core.marks import clause
from talaia_rules.core.values.evolve import evolve, interned
from talaia_rules.core.values.frozen_map import freeze, thaw
from talaia_rules.talaia.events import CorsairsRepelled, Log, PriceMoved, PriceStopped
from talaia_rules.talaia.facts import PlayedTrick, PriceChange
from talaia_rules.talaia.moves import Play, PlayCard, PlayCorsair
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIR, ISLANDS, Card, Island, IslandCard, without
from talaia_rules.talaia.rules.signals import smoked_island
from talaia_rules.talaia.table import Table, Tally

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia

_change: Final = interned(PriceChange)
_price_moved: Final = interned(PriceMoved)

LOWEST_PRICE: Final = 0
HIGHEST_PRICE: Final = 6
RISE_BY_RANK: Final = {1: 3, 2: 3, 3: 3, 4: 2, 5: 2, 6: 2, 7: 2, 8: 1, 9: 1, 10: 1, 11: 1, 12: 1}


@clause("market.requisition")
def requisition(options: Options, trump: Island) -> PriceChange:
    """A trump that wins lowers its own price."""
    return _change(trump, -options.requisition_drop, "market.requisition")


@clause("corsair.repelled")
def repelled_corsairs(game: "Talaia", trick: PlayedTrick, winning: Card, /) -> int:
    """How many of the trick's corsairs its winner keeps: all if the winning card is a trump, else none."""
    won_by_trump = winning is not CORSAIR and winning.island is trick.trump
    if won_by_trump and heeds_trump_and_corsairs(game.options, trick.plays):
        return corsairs_in(trick.plays)
    return 0


@clause("market.pillage")
def pillage(options: Options, trick: Sequence[Play]) -> list[PriceChange]:
    """Each island in the trick falls once for each corsair, however many of its cards are there."""
    drop = options.pillage_drop * corsairs_in(trick)
    in_trick = {play.card.island for play in trick if isinstance(play, PlayCard)}
    return [_change(island, -drop, "market.pillage") for island in ISLANDS if island in in_trick]


@clause("market.rise")
def rise(winning: IslandCard) -> PriceChange:
    """The winning card's island rises, the more for a low rank."""
    return _change(winning.island, RISE_BY_RANK[winning.rank], "market.rise")


@clause("market.smoke")
def heeds_trump_and_corsairs(options: Options, trick: Sequence[Play]) -> bool:
    """Smoke decides the winning card and no more.

    If the option `smoke_market` is "ignored", the market too ignores a smoked trick's trump and corsairs.
    """
    return options.smoke_market == "ordinary" or smoked_island(trick) is None


@clause("market.bounds")
def within_bounds(price: int) -> int:
    """A price stops at its bound, and the excess is lost."""
    if price < LOWEST_PRICE:
        return LOWEST_PRICE
    if price > HIGHEST_PRICE:
        return HIGHEST_PRICE
    return price


@clause("market.effect")
def price_changes(game: "Talaia", trick: PlayedTrick, winning: Card, /) -> Sequence[PriceChange]:
    """What a trick that was won does to prices, as a list of `PriceChange(island, change)`.

    It is a requisition, else a pillage, else a rise. Each change then stops at the bounds.
    """
    if winning is CORSAIR:
        return pillage(game.options, trick.plays)
    if heeds_trump_and_corsairs(game.options, trick.plays):
        if winning.island is trick.trump:
            return [requisition(game.options, winning.island)]
        if corsairs_in(trick.plays):
            return pillage(game.options, trick.plays)
    return [rise(winning)]


def rise_bands() -> list[tuple[list[int], int]]:
    """Each run of ranks that rise alike, with its rise, as a rulebook prints them."""
    return [(list(ranks), rise) for rise, ranks in groupby(RISE_BY_RANK, RISE_BY_RANK.__getitem__)]


def corsairs_in(trick: Sequence[Play]) -> int:
    """How many corsairs the trick holds, boarding or pillaging."""
    return [*map(type, trick)].count(PlayCorsair)


def move_prices(table: Table, changes: Sequence[PriceChange], log: Log) -> Table:
    """Each change moves its price, as far as the bounds allow."""
    prices = thaw(table.prices)
    for due in changes:
        before = prices[due.island]
        after = within_bounds(before + due.change)
        log.append(_price_moved(due.clause, due.island, due.change, before, after))
        if excess := before + due.change - after:
            log.append(PriceStopped("market.bounds", due.island, after, abs(excess)))
        prices[due.island] = after
    return evolve(table, prices=freeze(prices))


def keep_corsairs(tally: Tally, winner: int, count: int, log: Log) -> Tally:
    """The winner takes the repelled corsairs out of the trick, and lays them face up."""
    log.append(CorsairsRepelled("corsair.repelled", winner, count))
    repelled = replaced(tally.repelled, winner, tally.repelled[winner] + count)
    return evolve(tally, repelled=repelled, played=without(tally.played, [CORSAIR] * count))
