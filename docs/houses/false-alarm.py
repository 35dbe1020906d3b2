"""Plan de Secours in which a Lost that comes too early costs a point."""

from collections.abc import Mapping

from talaia_rules.house import HouseRules, replace
from talaia_rules.plan_de_secours import PlanDeSecours, decisions


@replace(
    decisions.declaration_points,
    en="Each member of the first group to be right scores 1 point. Whoever was too early loses 1, down to 0.",
)
def false_alarm(reveal: decisions.Reveal) -> Mapping[int, int]:
    points = dict(decisions.declaration_points(reveal))
    for group in reveal.groups:
        if reveal.lost_at is None or group.after < reveal.lost_at:
            points |= {seat: -1 for seat in group.seats if reveal.table.scores[seat] > 0}
    return points


HOUSE = HouseRules(PlanDeSecours, "false-alarm", rules=[false_alarm])
