"""Scoring the round."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final, NamedTuple

from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.plan_de_secours.events import GroupMissed, Log, NobodyScored, Scored
from talaia_rules.plan_de_secours.pieces import Group
from talaia_rules.plan_de_secours.table import Reveal

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours

POINTS: Final = 1


def is_too_early(group: Group, lost_at: int | None) -> bool:
    """Whether a group declared while the path was still sound."""
    return lost_at is None or group.after < lost_at


def first_right_group(groups: tuple[Group, ...], lost_at: int | None) -> Group | None:
    """The first group that was not too early, if there is one."""
    for group in groups:
        if not is_too_early(group, lost_at):
            return group
    return None


@clause("score.first-right")
def declaration_points(reveal: Reveal, /) -> Mapping[int, int]:
    """The points that the declarations earn, by seat: each member of the first right group scores.

    It is asked in every round, whether the path was lost or sound. A house may give points to any seat, or
    take some away with a negative number. A seat that is left out scores nothing.
    """
    group = first_right_group(reveal.groups, reveal.lost_at)
    return {} if group is None else dict.fromkeys(group.seats, POINTS)


@clause("score.safe")
def sound_path_points(reveal: Reveal, /) -> Mapping[int, int]:
    """The points that a sound path earns, by seat: each player who never declared scores.

    It is asked only if the path was never lost, and its points add to those of `declaration_points`.
    """
    return dict.fromkeys(reveal.holders, POINTS)


class RoundPoints(NamedTuple):
    """A round's points by seat, under each of the two clauses."""

    declarations: Mapping[int, int]
    sound_path: Mapping[int, int]

    def of(self, seat: int) -> int:
        """What one seat gains in all."""
        return self.declarations.get(seat, 0) + self.sound_path.get(seat, 0)


def round_points(game: "PlanDeSecours", reveal: Reveal) -> RoundPoints:
    """Who scores in this round, and how much."""
    declarations = in_force(game, declaration_points)(reveal)
    sound_path = in_force(game, sound_path_points)(reveal) if reveal.lost_at is None else {}
    return RoundPoints(declarations, sound_path)


def add_points(reveal: Reveal, points: RoundPoints, log: Log) -> tuple[int, ...]:
    """The scores after the round. The groups are told in the order of the pile, and the holders last."""
    scores = list(reveal.table.scores)
    declarations, sound_path = points
    for group in reveal.groups:
        missed = []
        for seat in group.seats:
            if seat in declarations:
                _pay("score.first-right", seat, declarations[seat], scores, log)
            elif seat not in sound_path:
                missed.append(seat)
        if missed:
            too_early = is_too_early(group, reveal.lost_at)
            log.append(GroupMissed("score.first-right", tuple(missed), group.after, too_early))
    for seat in reveal.holders:
        if seat in declarations:
            _pay("score.first-right", seat, declarations[seat], scores, log)
    for seat in sound_path:
        _pay("score.safe", seat, sound_path[seat], scores, log)
    if reveal.lost_at is not None and not declarations:
        log.append(NobodyScored("score.first-right"))
    return tuple(scores)


def _pay(cause: str, seat: int, points: int, scores: list[int], log: Log) -> None:
    scores[seat] += points
    log.append(Scored(cause, seat, points, scores[seat]))
