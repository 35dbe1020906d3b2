"""Declaring the group lost: following, leaving the round, and the end of the round."""

from talaia_rules.core.actors import replaced
from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.values.evolve import evolve
from talaia_rules.plan_de_secours.events import FollowAnswered, Log, LostDeclared, RoundLeft
from talaia_rules.plan_de_secours.moves import PlayTile, PlayUnseen, SeatMove
from talaia_rules.plan_de_secours.pieces import Group, seats_between, without_seat
from talaia_rules.plan_de_secours.table import Layout, RoundOver, Turn


def declare(layout: Layout, seat: int, log: Log) -> Layout:
    """A Lost tile played on one's own turn enters the pile, and starts a group."""
    after = len(layout.pile)
    log.append(LostDeclared("turn.choice", seat, after))
    return leave_round(layout, seat, (*layout.groups, Group(after, (seat,))), log)


@clause("lost.follow")
def still_to_ask(layout: Layout, last_asked: int) -> tuple[int, ...]:
    """After a Lost, each of the others still in is asked once, clockwise from the declarer's left.

    These are the players who come after `last_asked`, which is the declarer at first.
    """
    return seats_between(last_asked, layout.declarer, layout.holders)


def answer_refusal(seat: int, move: SeatMove) -> Refusal | None:
    """A player who is asked can only follow or stay in."""
    if isinstance(move, PlayTile | PlayUnseen):
        return refuse("lost.follow", "must-answer", seat=seat)
    return None


def apply_answer(layout: Layout, seat: int, follows: bool, log: Log) -> Layout:
    """A player who follows joins the declarer's group."""
    log.append(FollowAnswered("lost.follow", seat, layout.declarer, follows))
    if not follows:
        return layout
    *earlier, group = layout.groups
    return leave_round(layout, seat, (*earlier, Group(group.after, (*group.seats, seat))), log)


@clause("lost.last-holder")
def may_follow(holders: tuple[int, ...]) -> bool:
    """The only player who still holds a Lost tile may not follow."""
    return len(holders) > 1


@clause("lost.leave")
def leave_round(layout: Layout, seat: int, groups: tuple[Group, ...], log: Log) -> Layout:
    """Playing your Lost tile ends your round, and your hand is set aside unseen.

    `groups` are the Lost tiles in the pile, this one included.
    """
    hand = layout.hands[seat]
    log.append(RoundLeft("lost.leave", seat, len(hand)))
    return evolve(
        layout,
        groups=groups,
        holders=without_seat(layout.holders, seat),
        hands=replaced(layout.hands, seat, ()),
        aside=tuple(sorted(layout.aside + hand)),
    )


@clause("round.end")
def next_turn(layout: Layout, next_seat: int, last_turns: tuple[int, ...]) -> Turn | RoundOver:
    """Play continues only while two players hold their Lost tile and a Direction remains to be played.

    The exception is `last_turns`: the players who may still challenge the very last tile. There are
    none unless the option `last_tile` is "challenged". `flow._play_direction` names them as that tile
    is laid, or else ends the round there.
    """
    if len(layout.holders) < 2:
        return RoundOver(layout)
    if directions_remain(layout):
        return Turn(layout, next_seat)
    if last_turns:
        return Turn(layout, last_turns[0], last_turns[1:])
    return RoundOver(layout)


def directions_remain(layout: Layout) -> bool:
    """Whether a Direction is left in the deck or in the hand of a player still in."""
    return bool(layout.deck) or any(layout.hands)
