"""Talaia's sample sizes, and deals that stay alike when two games have stored different cards."""

from random import Random

from talaia_rules.core.game import State
from talaia_rules.kit.trials import Trials
from talaia_rules.talaia.moves import Deal
from talaia_rules.talaia.rules.setup import hand_size
from talaia_rules.talaia.state import TalaiaState


class TalaiaTrials(Trials):
    """The trials of Talaia."""

    search_moves = 20_000
    paired_games = 500

    def occasion(self, state: State) -> str:
        return "deal"

    def outcome(self, state: State, rng: Random) -> Deal:
        assert isinstance(state, TalaiaState)
        players = state.game.players
        size = hand_size(players, state.table.round)
        cards = rng.sample(state.table.undealt, players * size)
        return Deal(cards[seat * size : (seat + 1) * size] for seat in range(players))
