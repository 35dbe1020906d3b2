"""A turn: what may be played, laying a Direction, and the refill."""

from functools import lru_cache
from typing import Final

from talaia_rules.core.actors import replaced
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.plan_de_secours.events import FacingChosen, Log, Passed, TileDrawn, TileMirrored, TilePlayed
from talaia_rules.plan_de_secours.moves import LOST, PASS, Pass, Play, PlayTile, PlayUnseen, SeatMove
from talaia_rules.plan_de_secours.options import Options
from talaia_rules.plan_de_secours.pieces import ANGLES, TURNED, Laid, Tiles, ends_in_repeat, shown_exit
from talaia_rules.plan_de_secours.rules import end as ending
from talaia_rules.plan_de_secours.rules import rounds as dangers
from talaia_rules.plan_de_secours.seating import order_after
from talaia_rules.plan_de_secours.table import Effects, Layout, Table, Turn

LOST_OR_PASS: Final = (LOST, PASS)


def must_play_unseen(layout: Layout) -> bool:
    """danger.cards: unseen play binds only while the deck has a tile."""
    return layout.effects.unseen and bool(layout.deck)


def turn_refusal(turn: Turn, move: SeatMove) -> Refusal | None:
    """The first clause that refuses a move on one's own turn. Lost is always allowed."""
    layout, seat = turn.layout, turn.seat
    if isinstance(move, PlayTile):
        if move.tile not in layout.hands[seat]:
            return refuse("turn.choice", "tile-not-held", seat=seat, tile=move.tile)
        if must_play_unseen(layout):
            return refuse("danger.cards", "must-play-unseen", seat=seat)
        return _facing_refusal(layout, move)
    if isinstance(move, PlayUnseen):
        if not must_play_unseen(layout):
            return refuse("turn.choice", "may-not-play-unseen", seat=seat)
        return _facing_refusal(layout, move)
    if isinstance(move, Pass) and layout.hands[seat]:
        return refuse("turn.choice", "may-not-pass", seat=seat)
    return None


def _facing_refusal(layout: Layout, play: Play) -> Refusal | None:
    return (
        refuse("pile.orient", "not-on-a-repeat") if play.turned and not ends_in_repeat(layout.pile) else None
    )


def legal_turns(turn: Turn) -> tuple[SeatMove, ...]:
    """Every move that `turn_refusal` lets through: Directions in the order of the hand, then Lost."""
    layout = turn.layout
    return _choices(layout.hands[turn.seat], must_play_unseen(layout), ends_in_repeat(layout.pile))


@lru_cache(maxsize=4096)
def _choices(hand: Tiles, unseen: bool, free_facing: bool) -> tuple[SeatMove, ...]:
    angles = ANGLES if free_facing else (0,)
    if unseen:
        return (*map(PlayUnseen, angles), LOST)
    if not hand:
        return LOST_OR_PASS
    return (*(PlayTile(tile, turned) for tile in dict.fromkeys(hand) for turned in angles), LOST)


def play_direction(options: Options, table: Table, turn: Turn, play: Play, log: Log) -> Turn | Layout:
    """The tile is laid, the hand is refilled, Dangers fire, and the turn moves on."""
    layout = _lay(turn.layout, turn.seat, play, log)
    skips = 0
    if table.dangers:
        layout, skips = dangers.fire(table.dangers, layout, log)
    if ending.is_last_tile_unchallenged(options, layout):
        return layout
    order = dangers.skip(order_after(layout, turn.seat), skips, log)
    return (
        Turn(layout, order[0], ())
        if ending.directions_remain(layout)
        else ending.last_turns(layout, order, log)
    )


def _lay(layout: Layout, seat: int, play: Play, log: Log) -> Layout:
    """pile.cover, pile.orient, hand.refill. The tile uses up a pending mirror or unseen play."""
    hands, deck, effects = layout.hands, layout.deck, layout.effects
    if isinstance(play, PlayTile):
        tile, from_hand = play.tile, True
    else:
        tile, from_hand, deck = deck[0], False, deck[1:]
    facing = TURNED[shown_exit(layout.pile)][play.turned]
    log.append(TilePlayed("pile.cover", seat, tile, facing, not from_hand))
    if ends_in_repeat(layout.pile):
        log.append(FacingChosen("pile.orient", play.turned))
    if effects.mirror:
        log.append(TileMirrored("danger.cards", tile))
    pile = (*layout.pile, Laid(tile, facing, effects.mirror))
    if from_hand:
        hand = list(hands[seat])
        hand.remove(tile)
        if deck:
            hand.append(deck[0])
            log.append(TileDrawn("hand.refill", seat, deck[0], len(deck) - 1))
        hands, deck = replaced(hands, seat, tuple(sorted(hand))), deck[1:]
    if effects.mirror or effects.unseen:
        effects = Effects(effects.reversed)
    return Layout(hands, deck, layout.aside, pile, layout.groups, layout.holders, effects)


def pass_turn(turn: Turn, log: Log) -> Turn | Layout:
    """turn.choice: a player with no Direction stays in, and whatever is pending waits."""
    log.append(Passed("turn.choice", turn.seat))
    return ending.go_on(turn.layout, turn.seat, turn.last_turns)
