"""Tobago's bots."""

from collections.abc import Mapping

from talaia_rules.kit.bots import BotKind, Bots
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.kit.bots.purposeful import Purposeful
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView


def _weighs(clause: str) -> bool:
    return clause in ("clue.meaning", "move.legs")


class TobagoBots(Bots[Tobago, TobagoState, TobagoView]):
    """Random play may never finish, so the purposeful bot plays unless another is named."""

    default = "purposeful"
    for_comparing = "purposeful"
    move_cap = 5_000

    def kinds(self) -> Mapping[str, BotKind[Tobago, TobagoView]]:
        summary = (
            "narrows treasures down, walks to them, digs, and weighs each offer against the cards to come"
        )
        return {"purposeful": BotKind(summary, lambda game, rng, _: Purposeful(game, rng), weighs=_weighs)}
