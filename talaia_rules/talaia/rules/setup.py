"""Set-up."""

from talaia_rules.core.marks import clause
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import (
    CARDS_OF,
    CORSAIR,
    CORSAIRS,
    ISLANDS,
    Cards,
    Island,
    Prices,
    together,
)
from talaia_rules.talaia.table import Table


@clause("setup.deck")
def deck(players: int) -> Cards:
    """The deck has twelve cards for each island in play, and the corsairs."""
    return together(*[CARDS_OF[island] for island in islands_in_play(players)], [CORSAIR] * CORSAIRS)


def islands_in_play(players: int) -> tuple[Island, ...]:
    """Formentera is left out with 3 players."""
    return (Island.MA, Island.ME, Island.IB) if players == 3 else ISLANDS


@clause("setup.prices")
def starting_prices(options: Options, players: int) -> Prices:
    """Every good in play starts at the same price."""
    return freeze(dict.fromkeys(islands_in_play(players), options.start_price))


@clause("setup.smoke")
def smoke_allowance(options: Options, players: int) -> tuple[int, ...]:
    """Each player takes the same number of smoke cards, for the whole game."""
    return (options.smoke_cards,) * players


def opening_table(options: Options, players: int) -> Table:
    """The table before the first deal, which P1 will open."""
    return Table(
        round=1,
        opener=0,
        prices=starting_prices(options, players),
        smoke=smoke_allowance(options, players),
        scores=(0,) * players,
        warehouses=((),) * players,
        gone=(),
        undealt=deck(players),
    )
