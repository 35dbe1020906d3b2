"""Tobago's bots."""

from collections.abc import Mapping

from talaia_rules.kit.bots import BotKind, Bots
from talaia_rules.tobago.kit.bots.purposeful import Purposeful


class TobagoBots(Bots):
    """Random play may never finish, so the purposeful bot plays unless another is named."""

    default = "purposeful"
    for_comparing = "purposeful"
    move_cap = 5_000

    def kinds(self) -> Mapping[str, BotKind]:
        summary = (
            "narrows treasures down, walks to them, digs, and weighs each offer against the cards to come"
        )
        return {"purposeful": BotKind(summary, lambda game, rng, _: Purposeful(game, rng))}
