"""What should follow from the clauses. These are claims to check, not rules: no transition uses them."""

from collections import Counter

from talaia_rules.core.claims import Claim, always
from talaia_rules.talaia.arranging import placed_cards
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.setup import deck
from talaia_rules.talaia.state import TalaiaState


@always(clauses=["setup.deck"])
def cards_are_conserved(state: TalaiaState) -> bool:
    """Every card is in exactly one place."""
    everywhere = [*placed_cards(state.table, state.phase), *state.table.undealt]
    return Counter(everywhere) == Counter(deck(state.game.players))


def invariants(options: Options) -> tuple[Claim, ...]:
    """The claims that hold under these options."""
    return (cards_are_conserved,)
