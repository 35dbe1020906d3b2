"""Where the cards are, whatever the phase."""

from typing import NamedTuple

from talaia_rules.talaia.moves import Sell
from talaia_rules.talaia.pieces import CORSAIR, Card, Cards
from talaia_rules.talaia.table import Letters, Phase, Sale, Table, Tricks, tally_of


class Holdings(NamedTuple):
    """Each seat's hand, newly stored card and choice of sale."""

    hands: tuple[Cards, ...]
    stored: tuple[Card | None, ...]
    choices: tuple[Sell | None, ...]


def holdings_of(table: Table, phase: Phase) -> Holdings:
    """What the seats hold, in any phase."""
    players = len(table.scores)
    nothing = (None,) * players
    if isinstance(phase, Tricks):
        return Holdings(phase.hands, nothing, nothing)
    return Holdings(
        ((),) * players,
        phase.stored if isinstance(phase, (Letters, Sale)) else nothing,
        phase.choices if isinstance(phase, Sale) else nothing,
    )


def placed_cards(table: Table, phase: Phase) -> list[Card]:
    """Every card that is somewhere other than among the undealt."""
    tally = tally_of(table, phase)
    hands, stored, _ = holdings_of(table, phase)
    return [
        *(card for hand in hands for card in hand),
        *(play.card for play in (phase.trick if isinstance(phase, Tricks) else ())),
        *(card for card in stored if card is not None),
        *(card for warehouse in table.warehouses for card in warehouse),
        *tally.played,
        *(CORSAIR,) * sum(tally.repelled),
        *table.gone,
    ]
