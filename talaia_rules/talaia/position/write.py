"""Writing a state as a position."""

from talaia_rules.core.actors import label
from talaia_rules.core.reading import Plain
from talaia_rules.talaia.holdings import holdings_of
from talaia_rules.talaia.pieces import written
from talaia_rules.talaia.table import PHASE_NAMES, Phase, Table, Tricks, tally_of


def write_position(table: Table, phase: Phase) -> dict[str, Plain]:
    """Every key, whatever the phase."""
    tally = tally_of(table, phase)
    hands, stored, choices = holdings_of(table, phase)
    return {
        "round": table.round,
        "phase": PHASE_NAMES[type(phase)],
        "opener": label(table.opener),
        "leader": label(tally.leader),
        "hands": [written(hand) for hand in hands],
        "trick": [str(play) for play in phase.trick] if isinstance(phase, Tricks) else [],
        "prices": {str(island): price for island, price in table.prices.items()},
        "trump": str(tally.fire.trump) if tally.fire else "",
        "lighter": label(tally.fire.lighter) if tally.fire else "",
        "tricks": list(tally.tricks),
        "repelled": list(tally.repelled),
        "smoke": list(table.smoke),
        "warehouses": [written(warehouse) for warehouse in table.warehouses],
        "stored": ["" if card is None else str(card) for card in stored],
        "choices": ["" if choice is None else str(choice) for choice in choices],
        "played": written(tally.played),
        "gone": written(table.gone),
        "undealt": written(table.undealt),
        "scores": list(table.scores),
    }
