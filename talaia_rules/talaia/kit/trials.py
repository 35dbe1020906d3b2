"""Talaia's sample sizes, and deals that stay alike when two games have stored different cards."""

from random import Random

from talaia_rules.kit.trials import Trials
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import Deal
from talaia_rules.talaia.rules.deal import cut_into_hands, hand_size
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView


class TalaiaTrials(Trials[Talaia, TalaiaState, TalaiaView]):
    """The trials of Talaia."""

    search_moves = 20_000
    claim_moves = 200_000
    paired_games = 500
    standing_clauses = (
        "setup.deck",
        "setup.prices",
        "setup.smoke",
        "smoke.spent",
        "trick.winner",
        "market.effect",
        "table.secrets",
    )

    def occasion(self, state: TalaiaState) -> str:
        return "deal"

    def outcome(self, state: TalaiaState, rng: Random) -> Deal:
        players = state.game.players
        size = hand_size(players, state.table.round)
        return cut_into_hands(rng.sample(state.table.undealt, players * size), players, state.table.round)
