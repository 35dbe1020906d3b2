"""Ten claims about four-player Plan de Secours, each false only in a rare corner.

The witnesses are in plan-de-secours/.
"""

from talaia_rules import Match
from talaia_rules.plan_de_secours import PlanDeSecoursState
from talaia_rules.plan_de_secours.events import (
    HandDealt,
    NobodyScored,
    PathLost,
    PathRevealed,
    RepeatResolved,
    RoundBegan,
    Scored,
    TilePlayed,
)
from talaia_rules.verify import Transition, always

Step = Transition[PlanDeSecoursState]


@always()
def no_hand_is_all_repeats(step: Step) -> bool:
    """Nobody is dealt three Repeats."""
    return all(dealt.hand != ("X", "X", "X") for dealt in step.events_of(HandDealt))


@always()
def repeats_chain_three_at_most(step: Step) -> bool:
    """A path never holds four Repeats in a row."""
    numbers = {repeat.number for repeat in step.events_of(RepeatResolved)}
    return not any(numbers >= {first + 1, first + 2, first + 3} for first in numbers)


@always()
def a_loop_closes_within_ten_tiles(step: Step) -> bool:
    """A path that is lost by a loop is lost within its first ten tiles."""
    return all(lost.number <= 10 for lost in step.events_of(PathLost) if "loop" in lost.conditions)


@always()
def at_most_two_conditions_at_once(step: Step) -> bool:
    """At most two conditions hold at the tile where a path is lost."""
    return all(len(lost.conditions) <= 2 for lost in step.events_of(PathLost))


@always()
def a_losing_tile_can_be_challenged(step: Step) -> bool:
    """After the tile where a path is lost, somebody gets a turn to declare."""
    return not step.events_of(TilePlayed) or all(
        shown.lost_at != len(shown.path) for shown in step.events_of(PathRevealed)
    )


@always()
def somebody_goes_without(step: Step) -> bool:
    """The four players never all score in one round."""
    return len(step.events_of(Scored)) < 4


@always()
def a_blank_round_needs_an_early_call(step: Step) -> bool:
    """When a round scores nothing, somebody declared too early."""
    return not step.events_of(NobodyScored) or all(shown.groups for shown in step.events_of(PathRevealed))


@always()
def the_ghosts_need_seven_tiles(step: Step) -> bool:
    """A path is never lost to the ghosts within its first six tiles."""
    return not any(
        lost.number <= 6 and any(getattr(condition, "name", "") == "ghosts" for condition in lost.conditions)
        for lost in step.events_of(PathLost)
    )


@always()
def the_floors_never_run_out(step: Step) -> bool:
    """Every round has a new Floor: no game reaches an eighth round."""
    return all(began.round < 8 for began in step.events_of(RoundBegan))


@always(given=lambda match: bool(match.state.winners))
def a_winner_has_laid_a_tile(match: Match[PlanDeSecoursState]) -> bool:
    """Nobody wins the game without laying a Direction."""
    seats = {played.seat for step in match.transitions() for played in step.events_of(TilePlayed)}
    return seats >= set(match.state.winners)
