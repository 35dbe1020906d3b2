"""Taking a turn: whose turn it is, what may be played, laying a Direction, and drawing."""

from typing import TYPE_CHECKING

from talaia_rules.core.actors import replaced
from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.values.evolve import evolve
from talaia_rules.plan_de_secours.events import FacingChosen, Log, TileDrawn, TileMirrored, TilePlayed
from talaia_rules.plan_de_secours.moves import (
    LOST,
    PASS,
    Pass,
    Play,
    PlayTile,
    PlayUnseen,
    SeatMove,
    tiles_or_lost,
)
from talaia_rules.plan_de_secours.pieces import (
    ANGLES,
    REPEAT,
    Pile,
    Tile,
    Tiles,
    laid_on,
    seats_after,
    with_tile,
    without_tile,
)
from talaia_rules.plan_de_secours.table import Layout, Table

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


@clause("turn.order")
def opener(game: "PlanDeSecours", table: Table, /) -> int:
    """The seat that opens round `table.round`: P1 opens round 1, P2 round 2, and so on round the table.

    It is asked after each deal. Under any answer, play then goes clockwise among those still in.
    """
    return (table.round - 1) % game.players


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
    return tiles_or_lost(hand, allowed_angles(top)) if hand else (LOST, PASS)


def lay_and_draw(layout: Layout, seat: int, play: Play, hand_size: int, log: Log) -> Layout:
    """A Direction leaves the hand, or the deck if it is played unseen, and the hand is refilled."""
    hand, deck, effects = layout.hands[seat], layout.deck, layout.effects
    if isinstance(play, PlayTile):
        tile, hand = play.tile, without_tile(hand, play.tile)
    else:
        tile, deck = deck[0], deck[1:]
    pile = cover_pile(layout, seat, tile, play, log)
    if must_draw(hand, hand_size, deck):
        drawn, deck = deck[0], deck[1:]
        hand = with_tile(hand, drawn)
        log.append(TileDrawn("hand.refill", seat, drawn, len(deck)))
    if effects.mirror or effects.unseen:
        effects = evolve(effects, mirror=False, unseen=False)  # Each lasts for one tile.
    return evolve(layout, hands=replaced(layout.hands, seat, hand), deck=deck, pile=pile, effects=effects)


@clause("pile.cover")
def cover_pile(layout: Layout, seat: int, tile: Tile, play: Play, log: Log) -> Pile:
    """The Direction goes on top of the pile, where everyone sees it as it was laid."""
    laid = laid_on(layout.pile, tile, play.turned, layout.effects.mirror)
    from_deck = isinstance(play, PlayUnseen)
    log.append(TilePlayed("pile.cover", seat, tile, laid.facing, from_deck))
    if allowed_angles(layout.top) == ANGLES:
        log.append(FacingChosen("pile.orient", play.turned))
    if laid.mirrored:
        log.append(TileMirrored("danger.cards", tile))
    return (*layout.pile, laid)


@clause("pile.orient")
def allowed_angles(top: Tile | None) -> tuple[int, ...]:
    """A tile is laid in line with the exit of the `top` one. On a Repeat, it may be turned any way.

    An angle counts from the exit of the top tile as it was laid, so later tiles line up with a turned one.
    A Repeat shows its exit straight ahead.
    """
    return ANGLES if top is not None and top.direction is REPEAT else (0,)


@clause("hand.refill")
def must_draw(hand: Tiles, hand_size: int, deck: Tiles) -> bool:
    """After playing a Direction, draw back to a full hand while the deck lasts."""
    return len(hand) < hand_size and bool(deck)
