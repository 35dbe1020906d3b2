"""Talaia's bots."""

from collections.abc import Mapping
from random import Random

from talaia_rules.core.game import Game as Game
from talaia_rules.core.game import State as State
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.bots import Bot, BotKind, Bots
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.bots.heuristic import HeuristicBot
from talaia_rules.talaia.kit.bots.search import DEFAULT_EFFORT, SearchBot
from talaia_rules.talaia.options import Options as Options
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView


def _heuristic(game: Talaia, rng: Random, settings: Mapping[str, float]) -> Bot[TalaiaView]:
    return HeuristicBot(game, rng)


def _search(game: Talaia, rng: Random, settings: Mapping[str, float]) -> Bot[TalaiaView]:
    return SearchBot(game, rng, int(settings["effort"]))


class TalaiaBots(Bots[Talaia, TalaiaState, TalaiaView]):
    for_comparing = "heuristic"
    second_opinion = "random"

    def kinds(self) -> Mapping[str, BotKind[Talaia, TalaiaView]]:
        return {
            "heuristic": BotKind(
                "Plans its stored card, the fire and its sales by rules of thumb.", _heuristic
            ),
            "search": BotKind(
                "Tries its moves in possible worlds; effort is the moves that it may imagine for each.",
                _search,
                freeze({"effort": (DEFAULT_EFFORT, 0, 1_000_000)}),
                # It plays each round out under the house, but no further.
                weighs=lambda clause: clause not in ("deal.opener", "game.winner"),
            ),
        }
