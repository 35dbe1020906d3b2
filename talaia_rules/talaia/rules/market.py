"""How prices move."""

from collections.abc import Collection
from functools import cache
from typing import Final

from talaia_rules.core.actors import replaced
from talaia_rules.core.frozen_map import FrozenMap
from talaia_rules.talaia.events import Log, PriceMoved, PriceStopped
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, ISLANDS, Card, Island, IslandCard, Prices

LOWEST_PRICE: Final = 0
HIGHEST_PRICE: Final = 6
REQUISITION_DROP: Final = 1
PILLAGE_DROP: Final = 1
SUPPLY_STEP: Final = 1
RISE_BANDS: Final = ((range(1, 4), 3), (range(4, 8), 2), (range(8, 13), 1))
RISE_BY_RANK: Final = {rank: rise for ranks, rise in RISE_BANDS for rank in ranks}


def requisition(prices: Prices, trump: Island, log: Log) -> Prices:
    """A trump that wins lowers its own price, and nothing else moves."""
    return shift("market.requisition", prices, trump, -REQUISITION_DROP, log)


def pillage(prices: Prices, cards: list[Card], log: Log) -> Prices:
    """Each island in the trick falls for each corsair in it."""
    drop = PILLAGE_DROP * cards.count(CORSAIR)
    for island in ISLANDS:
        if not CARDS_OF[island].isdisjoint(cards):
            prices = shift("market.pillage", prices, island, -drop, log)
    return prices


def rise(prices: Prices, winning: IslandCard, log: Log) -> Prices:
    """The winning card's island rises, the more for a low rank."""
    return shift("market.rise", prices, winning.island, RISE_BY_RANK[winning.rank], log)


def supply(prices: Prices, sold: Collection[Island], log: Log) -> Prices:
    """After a sale, each good that was sold falls a step and each other good rises one."""
    for island in prices:
        prices = shift("sale.supply", prices, island, -SUPPLY_STEP if island in sold else SUPPLY_STEP, log)
    return prices


def shift(clause: str, prices: Prices, island: Island, change: int, log: Log) -> Prices:
    """Move one price under `clause`."""
    place = ISLANDS.index(island)
    _, before = prices.pairs[place]
    after, events = _within_bounds(clause, island, before, change)
    log += events
    return prices if after == before else FrozenMap(replaced(prices.pairs, place, (island, after)))


@cache
def _within_bounds(
    clause: str, island: Island, before: int, change: int
) -> tuple[int, tuple[PriceMoved | PriceStopped, ...]]:
    """market.bounds: a change stops at the bound, and the excess is lost."""
    after = max(LOWEST_PRICE, min(HIGHEST_PRICE, before + change))
    moved = PriceMoved(clause, island, change, before, after)
    if lost := abs(before + change - after):
        return after, (moved, PriceStopped("market.bounds", island, after, lost))
    return after, (moved,)
