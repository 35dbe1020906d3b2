"""Tobago's sample sizes, and rolls that stay alike when two games have had different meetings."""

from talaia_rules.core.game import State
from talaia_rules.kit.trials import Trials
from talaia_rules.tobago.state import TobagoState


class TobagoTrials(Trials):
    """Its rarest clauses need an amulet, gold and a tribe at once, so a search must play many games."""

    search_moves = 30_000

    def occasion(self, state: State) -> str:
        assert isinstance(state, TobagoState)
        return state.phase.name
