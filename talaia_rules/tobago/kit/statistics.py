"""Where Tobago's gold comes from and goes, and what befalls the explorers."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from talaia_rules.core.claims import Transition
from talaia_rules.kit.statistics import Grid, Statistics, Topic, by_seat
from talaia_rules.tobago import events
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

GOLD: Final = Topic("gold", ("accepted", "cursed", "given"))
DEEDS: Final = Topic("deeds", ("clues", "digs", "amulets", "penalties"))


class TobagoStatistics(Statistics[Tobago, TobagoState, TobagoView]):
    def topics(self, game: Tobago) -> tuple[Topic, ...]:
        return GOLD, DEEDS

    def measure(self, steps: Sequence[Transition[TobagoState]]) -> tuple[Grid, ...]:
        counts: Counter[tuple[str, int]] = Counter()
        for event in (event for step in steps for event in step.events):
            match event:
                case events.GoldAccepted():
                    counts["accepted", event.seat] += event.value
                case events.GoldLost():
                    counts["cursed" if event.clause == "share.curse" else "given", event.seat] -= event.value
                case events.GoldGiven():
                    counts["given", event.seat] -= event.value
                case events.ClueLaid():
                    counts["clues", event.seat] += 1
                case events.TreasureDug():
                    counts["digs", event.seat] += 1
                case events.AmuletTaken():
                    counts["amulets", event.seat] += 1
                case events.Penalised():
                    counts["penalties", event.seat] += 1
        players = steps[0].before.game.players
        return by_seat(GOLD, counts, players), by_seat(DEEDS, counts, players)
