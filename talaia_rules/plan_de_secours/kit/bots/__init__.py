"""The bots of Plan de Secours."""

from collections.abc import Mapping
from random import Random

from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.bots import BotKind, Bots
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.bots.memory import MemoryBot
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView


def _make(game: PlanDeSecours, rng: Random, settings: Mapping[str, float]) -> MemoryBot:
    return MemoryBot(game, rng, settings["forget"])


def _weighs(clause: str) -> bool:
    return clause in ("setup.floor", "reveal.stop", "score.first-right", "score.safe")


class PlanDeSecoursBots(Bots[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """Perfect memories all declare together, so the forgetful bot is the one that tells readings apart."""

    default = "forgetful"
    for_comparing = "forgetful"
    second_opinion = "memory:forget=0.05"

    def kinds(self) -> Mapping[str, BotKind[PlanDeSecours, PlanDeSecoursView]]:
        return {
            "memory": BotKind(
                "remembers the path; forget is its chance of losing each covered tile",
                _make,
                freeze({"forget": (0.0, 0.0, 1.0)}),
                _weighs,
            ),
            "forgetful": BotKind(
                "the memory bot, forgetting one tile in five",
                _make,
                freeze({"forget": (0.2, 0.0, 1.0)}),
                _weighs,
            ),
        }
