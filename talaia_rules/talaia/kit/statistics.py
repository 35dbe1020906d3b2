"""Where Talaia's points come from, and how its prices go."""

from collections.abc import Sequence

from talaia_rules.core.claims import Transition
from talaia_rules.kit.statistics import Grid, Statistics, Topic
from talaia_rules.talaia.events import CardSold, FireScored, PriceMoved, Scored
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.pieces import Island
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.setup import islands_in_play
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording

_SOURCES = {"sale.pay": "sales", "score.tricks": "tricks", "score.repelled": "repelled", "score.fire": "fire"}


class TalaiaStatistics(Statistics[Talaia, TalaiaState, TalaiaView]):
    def topics(self, game: Talaia) -> tuple[Topic, ...]:
        islands = tuple(map(str, islands_in_play(game.players)))
        rounds = tuple(str(number + 1) for number in range(ROUNDS))
        return Topic("points", tuple(_SOURCES.values())), Topic("prices", islands, rounds, "lines")

    def measure(self, steps: Sequence[Transition[TalaiaState]]) -> tuple[Grid, ...]:
        players = steps[0].before.game.players
        points = {clause: [0] * players for clause in _SOURCES}
        prices: dict[Island, list[int]] = {island: [] for island in islands_in_play(players)}
        for step in steps:
            for event in step.events:
                if event.clause in points and isinstance(event, Scored | FireScored | CardSold):
                    points[event.clause][event.seat] += event.points
                # Supply moves every price once a round, from the price at which the sale was paid.
                elif event.clause == "sale.supply" and isinstance(event, PriceMoved):
                    prices[event.island].append(event.before)
        return tuple(map(tuple, points.values())), tuple(map(tuple, prices.values()))

    def label(self, topic: Topic, key: str, wording: Wording) -> str:
        if topic.id != "prices":
            return super().label(topic, key, wording)
        return (
            wording.word(Island(key))
            if key in topic.rows
            else wording.say("statistics", "prices", "round", n=key)
        )
