"""How each seat's bets turn out, and where its points come from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Final

from talaia_rules.core.claims import Transition
from talaia_rules.kit.statistics import Grid, Statistics, Topic, by_seat
from talaia_rules.plan_de_secours.events import FollowAnswered, LostDeclared, PathRevealed, Scored
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.rules.scoring import first_right_group, is_too_early
from talaia_rules.plan_de_secours.state import PlanDeSecoursState
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

BETS: Final = Topic("bets", ("right", "early", "late", "safe", "missed"))
_SOURCES: Final = {"score.first-right": "right", "score.safe": "safe"}
POINTS: Final = Topic("points", tuple(_SOURCES.values()), adds_up_to_score=True)


class PlanDeSecoursStatistics(Statistics[PlanDeSecours, PlanDeSecoursState, PlanDeSecoursView]):
    """Each round puts each seat in exactly one row of the bets."""

    def topics(self, game: PlanDeSecours) -> tuple[Topic, ...]:
        return BETS, POINTS

    def measure(self, steps: Sequence[Transition[PlanDeSecoursState]]) -> tuple[Grid, ...]:
        players = steps[0].before.game.players
        counts: Counter[tuple[str, int]] = Counter()
        for reveal in (event for step in steps for event in step.events_of(PathRevealed)):
            counts.update((_bet(reveal, seat), seat) for seat in range(players))
        points: Counter[tuple[str, int]] = Counter()
        for scored in (event for step in steps for event in step.events_of(Scored)):
            points[_SOURCES[scored.clause], scored.seat] += scored.points
        return by_seat(BETS, counts, players), by_seat(POINTS, points, players)

    def choices(self, game: PlanDeSecours) -> tuple[str, ...]:
        return "declare", "follow", "stay"

    def count(self, steps: Sequence[Transition[PlanDeSecoursState]]) -> Mapping[str, int]:
        counts: Counter[str] = Counter()
        for event in (event for step in steps for event in step.events):
            if isinstance(event, LostDeclared):
                counts["declare"] += 1
            elif isinstance(event, FollowAnswered):
                counts["follow" if event.follows else "stay"] += 1
        return counts


def _bet(reveal: PathRevealed, seat: int) -> str:
    for group in reveal.groups:
        if seat in group.seats:
            if is_too_early(group, reveal.lost_at):
                return "early"
            return "right" if group == first_right_group(reveal.groups, reveal.lost_at) else "late"
    return "safe" if reveal.lost_at is None else "missed"
