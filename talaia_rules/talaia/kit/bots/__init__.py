"""Talaia's bots."""

from collections.abc import Mapping
from random import Random

from talaia_rules.core.frozen_map import freeze
from talaia_rules.core.game import Game, State
from talaia_rules.kit.bots import Bot, BotKind, Bots
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.bots.heuristic import HeuristicBot
from talaia_rules.talaia.kit.bots.search import DEFAULT_EFFORT, SearchBot
from talaia_rules.talaia.options import Options


def _heuristic(game: Game[State], rng: Random, settings: Mapping[str, float]) -> Bot:
    assert isinstance(game.options, Options)
    return HeuristicBot(game.options, rng)


def _search(game: Game[State], rng: Random, settings: Mapping[str, float]) -> Bot:
    assert isinstance(game, Talaia)
    return SearchBot(game, rng, int(settings["effort"]))


class TalaiaBots(Bots):
    for_comparing = "heuristic"

    def kinds(self) -> Mapping[str, BotKind]:
        return {
            "heuristic": BotKind(
                "Plans its stored card, the fire and its sales by rules of thumb.", _heuristic
            ),
            "search": BotKind(
                "Tries its moves in possible worlds; effort is the moves that it may imagine for each.",
                _search,
                freeze({"effort": (DEFAULT_EFFORT, 0, 1_000_000)}),
            ),
        }
