"""Taking a turn: whose turn it is, what may be played, laying a Direction, and drawing."""

from talaia_rules.core.actors import replaced
from talaia_rules.core.evolve import evolve
from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.plan_de_secours.events import FacingChosen, Log, TileDrawn, TileMirrored, TilePlayed
from talaia_rules.plan_de_secours.moves import (
    LOST,
    PASS,
    Pass,
    Play,
    PlayTile,
    PlayUnseen,
    SeatMove,
    tile_plays,
)
from talaia_rules.plan_de_secours.pieces import (
    ANGLES,
    REPEAT,
    TURNED,
    Laid,
    Tile,
    Tiles,
    seats_after,
    shown_exit,
    without,
)
from talaia_rules.plan_de_secours.rules.setup import HAND_SIZE
from talaia_rules.plan_de_secours.table import Layout


def opener(round: int, players: int) -> int:
    """P1 opens round 1, P2 opens round 2, and so on round the table."""
    return (round - 1) % players


@clause("turn.order")
def order_after(layout: Layout, seat: int) -> tuple[int, ...]:
    """Those still in, in the order of play after `seat`: clockwise, unless a Danger has reversed it.

    If `seat` is still in, it comes last.
    """
    return seats_after(seat, layout.holders, layout.effects.reversed)


@clause("turn.choice")
def turn_refusal(
    seat: int, hand: Tiles, top: Tile | None, unseen_due: bool, move: SeatMove
) -> Refusal | None:
    """Play a Direction from your hand, or your Lost tile. You may pass only if you have no Direction.

    `unseen_due` says that a Danger demands the top tile of the deck in place of one from the hand.
    """
    match move:
        case PlayTile() if move.tile not in hand:
            return refuse("turn.choice", "tile-not-held", seat=seat, tile=move.tile)
        case PlayTile() if unseen_due:
            return refuse("danger.cards", "must-play-unseen", seat=seat)
        case PlayUnseen() if not unseen_due:
            return refuse("turn.choice", "may-not-play-unseen", seat=seat)
        case PlayTile() | PlayUnseen() if move.turned not in allowed_angles(top):
            return refuse("pile.orient", "not-on-a-repeat")
        case Pass() if hand:
            return refuse("turn.choice", "may-not-pass", seat=seat)
    return None


def turn_moves(hand: Tiles, top: Tile | None, unseen_due: bool) -> tuple[SeatMove, ...]:
    """Every move that `turn_refusal` lets through."""
    if unseen_due:
        return (*[PlayUnseen(angle) for angle in allowed_angles(top)], LOST)
    return (*tile_plays(hand, allowed_angles(top)), LOST) if hand else (LOST, PASS)


@clause("pile.cover")
def cover_pile(layout: Layout, seat: int, play: Play, log: Log) -> Layout:
    """The Direction leaves the hand, or the deck if it is played unseen, and covers the pile."""
    hands, deck, effects = layout.hands, layout.deck, layout.effects
    if isinstance(play, PlayTile):
        tile, from_deck = play.tile, False
        hands = replaced(hands, seat, without(hands[seat], tile))
    else:
        tile, from_deck = deck[0], True
        deck = deck[1:]
    laid = Laid(tile, TURNED[shown_exit(layout.pile)][play.turned], effects.mirror)
    log.append(TilePlayed("pile.cover", seat, tile, laid.facing, from_deck))
    if allowed_angles(layout.top) == ANGLES:
        log.append(FacingChosen("pile.orient", play.turned))
    if laid.mirrored:
        log.append(TileMirrored("danger.cards", tile))
    if effects.mirror or effects.unseen:
        effects = evolve(effects, mirror=False, unseen=False)  # Each lasts for one tile.
    return evolve(layout, hands=hands, deck=deck, pile=(*layout.pile, laid), effects=effects)


@clause("pile.orient")
def allowed_angles(top: Tile | None) -> tuple[int, ...]:
    """A tile is laid in line with the exit of the `top` one. On a Repeat, it may be turned any way."""
    return ANGLES if top is not None and top.direction is REPEAT else (0,)


@clause("hand.refill")
def refill_hand(layout: Layout, seat: int, log: Log) -> Layout:
    """Draw back to a full hand while the deck lasts."""
    hand = layout.hands[seat]
    if len(hand) == HAND_SIZE or not layout.deck:
        return layout
    drawn, deck = layout.deck[0], layout.deck[1:]
    log.append(TileDrawn("hand.refill", seat, drawn, len(deck)))
    return evolve(layout, hands=replaced(layout.hands, seat, tuple(sorted((*hand, drawn)))), deck=deck)
