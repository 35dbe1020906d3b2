"""How each seat's bets turn out."""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from talaia_rules.core.claims import Transition
from talaia_rules.kit.statistics import Grid, Statistics, Topic, by_seat
from talaia_rules.plan_de_secours.events import PathRevealed
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.rules.scoring import first_right_group, is_too_early
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

BETS: Final = Topic("bets", ("right", "early", "late", "safe", "missed"))


class PlanDeSecoursStatistics(Statistics[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """Each round puts each seat in exactly one row."""

    def topics(self, game: PlanDeSecours) -> tuple[Topic, ...]:
        return (BETS,)

    def measure(self, steps: Sequence[Transition[PlanDeSecoursState]]) -> tuple[Grid, ...]:
        players = steps[0].before.game.players
        counts: Counter[tuple[str, int]] = Counter()
        for reveal in (event for step in steps for event in step.events_of(PathRevealed)):
            counts.update((_bet(reveal, seat), seat) for seat in range(players))
        return (by_seat(BETS, counts, players),)


def _bet(reveal: PathRevealed, seat: int) -> str:
    for group in reveal.groups:
        if seat in group.seats:
            if is_too_early(group, reveal.lost_at):
                return "early"
            return "right" if group == first_right_group(reveal.groups, reveal.lost_at) else "late"
    return "safe" if reveal.lost_at is None else "missed"
