"""Lost: declaring, following, and leaving the round."""

from talaia_rules.core.actors import replaced
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.plan_de_secours.events import (
    FollowAnswered,
    LastHolderBarred,
    Log,
    LostDeclared,
    PlayResumed,
    RoundLeft,
)
from talaia_rules.plan_de_secours.moves import PlayTile, PlayUnseen, SeatMove
from talaia_rules.plan_de_secours.pieces import Group
from talaia_rules.plan_de_secours.rules import end as ending
from talaia_rules.plan_de_secours.seating import still_to_ask
from talaia_rules.plan_de_secours.table import Following, Layout, Playing, Turn


def declare(turn: Turn, log: Log) -> Playing | Layout:
    """turn.choice: the Lost tile enters the pile, and starts a group."""
    layout, seat = turn.layout, turn.seat
    after = len(layout.pile)
    log.append(LostDeclared("turn.choice", seat, after))
    layout = _leave(layout, seat, (*layout.groups, Group(after, (seat,))), log)
    return _ask_next(layout, seat, turn.last_turns, log)


def answer_refusal(asked: Following, move: SeatMove) -> Refusal | None:
    """lost.follow: a player who is asked can only follow or stay in."""
    return (
        refuse("lost.follow", "must-answer", seat=asked.seat)
        if isinstance(move, (PlayTile, PlayUnseen))
        else None
    )


def answer(asked: Following, follows: bool, log: Log) -> Playing | Layout:
    """lost.follow: a follower joins the declarer's group."""
    layout, seat = asked.layout, asked.seat
    group = layout.groups[-1]
    log.append(FollowAnswered("lost.follow", seat, group.seats[0], follows))
    if follows:
        layout = _leave(layout, seat, (*layout.groups[:-1], Group(group.after, (*group.seats, seat))), log)
    return _ask_next(layout, seat, asked.last_turns, log)


def _leave(layout: Layout, seat: int, groups: tuple[Group, ...], log: Log) -> Layout:
    """lost.leave: the seat is out of the round, and its hand is set aside."""
    hand = layout.hands[seat]
    log.append(RoundLeft("lost.leave", seat, len(hand)))
    hands, aside = replaced(layout.hands, seat, ()), tuple(sorted(layout.aside + hand))
    holders = tuple([holder for holder in layout.holders if holder != seat])
    return Layout(hands, layout.deck, aside, layout.pile, groups, holders, layout.effects)


def _ask_next(layout: Layout, answered: int, last_turns: tuple[int, ...], log: Log) -> Playing | Layout:
    """Each player still in is asked once, but never the last holder. Then play resumes after the declarer."""
    if last_turns:
        last_turns = tuple(seat for seat in last_turns if seat in layout.holders)
    if waiting := still_to_ask(layout, answered):
        if len(layout.holders) > 1:
            return Following(layout, waiting[0], last_turns)
        log.append(LastHolderBarred("lost.last-holder", waiting[0]))
    turn = ending.go_on(layout, layout.groups[-1].seats[0], last_turns)
    if isinstance(turn, Turn):
        log.append(PlayResumed("lost.leave", turn.seat))
    return turn
