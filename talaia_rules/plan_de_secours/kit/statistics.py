"""How each seat's bets turn out."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from talaia_rules.core.claims import Transition
from talaia_rules.core.game import Game, State
from talaia_rules.kit.statistics import Grid, Statistics, Topic, by_seat
from talaia_rules.plan_de_secours import events

BETS: Final = Topic("bets", ("right", "early", "late", "safe", "missed"))


class PlanDeSecoursStatistics(Statistics):
    """Each round puts each seat in exactly one row."""

    def topics(self, game: Game[State]) -> tuple[Topic, ...]:
        return (BETS,)

    def measure(self, steps: Sequence[Transition[State]]) -> tuple[Grid, ...]:
        players = steps[0].before.game.players
        counts: Counter[tuple[str, int]] = Counter()
        for event in (event for step in steps for event in step.events):
            match event:
                case events.Scored():
                    counts["safe" if event.clause == "score.safe" else "right", event.seat] += 1
                case events.GroupMissed():
                    counts.update(("early" if event.too_early else "late", seat) for seat in event.seats)
                case events.PathRevealed() if event.lost_at is not None:
                    keepers = set(range(players)).difference(*(group.seats for group in event.groups))
                    counts.update(("missed", seat) for seat in keepers)
        return (by_seat(BETS, counts, players),)
