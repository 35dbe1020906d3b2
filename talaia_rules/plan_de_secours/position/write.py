"""Writing a state as a position."""

from talaia_rules.core.actors import label
from talaia_rules.core.reading import Plain
from talaia_rules.plan_de_secours.pieces import written
from talaia_rules.plan_de_secours.position.pile import write_pile
from talaia_rules.plan_de_secours.table import PHASE_NAMES, Phase, Playing, Table, layout_of


def write_position(table: Table, phase: Phase) -> dict[str, Plain]:
    """Every key, whatever the phase."""
    layout = layout_of(table, phase)
    return {
        "round": table.round,
        "phase": PHASE_NAMES[type(phase)],
        "scores": list(table.scores),
        "floors": [card.name for card in table.floors],
        "dangers": [card.name for card in table.dangers],
        "turn": label(phase.seat) if isinstance(phase, Playing) else "",
        "pile": write_pile(layout.pile, layout.groups),
        "hands": [written(hand) for hand in layout.hands],
        "deck": written(layout.deck),
        "aside": written(layout.aside),
        "reversed": layout.effects.reversed,
        "mirror": layout.effects.mirror,
        "unseen": layout.effects.unseen,
        "last_turns": [label(seat) for seat in phase.last_turns] if isinstance(phase, Playing) else [],
    }
