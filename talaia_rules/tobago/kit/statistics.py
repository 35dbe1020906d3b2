"""Where Tobago's gold comes from and goes, and what befalls the explorers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final, get_args

from talaia_rules.core.claims import Transition
from talaia_rules.kit.statistics import Grid, Statistics, Topic, by_seat
from talaia_rules.tobago import events, moves
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.rules.amulets import power_of
from talaia_rules.tobago.state import TobagoState
from talaia_rules.tobago.view import TobagoView

GOLD: Final = Topic("gold", ("accepted", "cursed", "given"), adds_up_to_score=True)
DEEDS: Final = Topic("deeds", ("clues", "digs", "amulets", "penalties"))
_COUNTED: Final = frozenset(
    {events.GoldAccepted, events.GoldLost, events.GoldGiven}
    | {events.ClueLaid, events.TreasureDug, events.AmuletTaken, events.Penalised}
)
_PLAIN_CHOICES: Final[Mapping[type, str]] = {
    moves.SwapHand: "swap",
    moves.Decline: "decline",
    moves.GiveGold: "give-gold",
    moves.GiveAmulet: "give-amulet",
    moves.LoseAmulet: "ward",
    moves.Lift: "lift",
}


class TobagoStatistics(Statistics[Tobago, TobagoState, TobagoView]):
    def topics(self, game: Tobago) -> tuple[Topic, ...]:
        return GOLD, DEEDS

    def measure(self, steps: Sequence[Transition[TobagoState]]) -> tuple[Grid, ...]:
        counts: Counter[tuple[str, int]] = Counter()
        for event in [event for step in steps for event in step.events if type(event) in _COUNTED]:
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

    def choices(self, game: Tobago) -> tuple[str, ...]:
        options = game.options.values()
        plain = [id for id in _PLAIN_CHOICES.values() if id != "lift" or game.options.marker_action]
        return (
            *plain,
            *(f"amulet-{power}" for power in get_args(events.Power) if options[f"amulet_{power}"]),
        )

    def incidents(self, game: Tobago) -> tuple[str, ...]:
        return ("eliminated", "all-eliminated") if game.options.volcano else ()

    def count(self, steps: Sequence[Transition[TobagoState]]) -> Mapping[str, int]:
        counts: Counter[str] = Counter()
        for step in steps:
            if power := power_of(step.move):
                counts[f"amulet-{power}"] += 1
            elif choice := _PLAIN_CHOICES.get(type(step.move)):
                counts[choice] += 1
        players = steps[-1].after.table.players
        counts["eliminated"] = sum(player.explorer is None for player in players)
        counts["all-eliminated"] = counts["eliminated"] == len(players)
        return counts
