"""Tobago's sample sizes, and rolls that stay alike when two games have had different meetings."""

from talaia_rules.kit.trials import Trials
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView


class TobagoTrials(Trials[Tobago, TobagoState, TobagoView]):
    """Its rarest clauses need an amulet, gold and a tribe at once, so a search must play many games."""

    search_moves = 30_000
    claim_moves = 60_000
    standing_clauses = ("move.company", "share.struck", "meet.after", "game.score", "table.secrets")

    def occasion(self, state: TobagoState) -> str:
        return state.phase.name
