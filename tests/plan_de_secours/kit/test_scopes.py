"""The scope `paths`, against the naive reveal."""

from talaia_rules.plan_de_secours import Direction, PlanDeSecours, PlanDeSecoursState
from talaia_rules.plan_de_secours.events import PathRevealed
from talaia_rules.plan_de_secours.rules import reveal
from talaia_rules.verify import Transition, always, exhaust
from tests.plan_de_secours import naive

SHAPES = {"u-turn", "loop", "dead-end"}


def naive_agreement(seen):
    @always(given=lambda step: bool(step.events_of(PathRevealed)))
    def lost_where_the_naive_rules_say(step: Transition[PlanDeSecoursState]) -> bool:
        (revealed,), floors = step.events_of(PathRevealed), step.before.view(None).floors
        arrows = "".join(tile.tile[0] for tile in revealed.path)
        seen.append((arrows, len(floors)))
        turns = naive.resolved(arrows)
        met = [set(naive.conditions(turns[:length])) for length in range(1, len(turns) + 1)]
        lost = [number for number, names in enumerate(met, 1) if (names if floors else names & SHAPES)]
        return revealed.lost_at == min(lost, default=None)

    return lost_where_the_naive_rules_say


def test_every_short_path_is_revealed_once_and_lost_where_the_naive_rules_say():
    seen = []
    answer = exhaust(PlanDeSecours(2), "paths", naive_agreement(seen), depth=4)
    assert answer.results[0].status == "proved"
    assert answer.scope.count == len(seen) == len(set(seen)) == 2 * (4 + 4**2 + 4**3 + 4**4)
    assert "every path of 1 to 4 tiles" in answer.text() and "680 paths" in answer.text()


def test_a_path_that_the_box_cannot_make_is_left_out():
    game = PlanDeSecours.create(2, {}, {"tiles": {"S": 9, "X": 1}, "floors": []})
    # Of each length there is the path of straights, and one for each place of the only Repeat.
    assert exhaust(game, "paths", depth=3).scope.count == 2 + 3 + 4


def test_the_paths_catch_a_repeat_that_always_goes_straight(monkeypatch):
    def faulty(tile, previous):
        return Direction.STRAIGHT if tile.direction is Direction.REPEAT else tile.direction

    monkeypatch.setattr(reveal, "resolve_repeat", faulty)
    assert exhaust(PlanDeSecours(2), "paths", naive_agreement([]), depth=4).results[0].status == "false"
