"""Set-up: the tiles, and the first Floor."""

from collections import Counter
from random import Random
from typing import TYPE_CHECKING, Final

from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.plan_de_secours.cards import Shape
from talaia_rules.plan_de_secours.events import FirstFloorLaid, HandDealt, Log, RoundBegan
from talaia_rules.plan_de_secours.moves import Deal
from talaia_rules.plan_de_secours.pieces import (
    NORTH,
    START_CELL,
    STRAIGHT,
    Path,
    ends_with,
    occupies,
)
from talaia_rules.plan_de_secours.table import Layout, Table

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours

U_TURN_LENGTH: Final = {"three_turns": 3, "two_turns": 2}


def opening_table(players: int) -> Table:
    """Nobody has scored, and only the first Floor is in force."""
    return Table(round=1, scores=(0,) * players, floors=(), dangers=())


def random_deal(game: "PlanDeSecours", rng: Random) -> Deal:
    """A fair shuffle."""
    tiles, size = list(game.components.tiles), game.options.hand_size
    rng.shuffle(tiles)
    dealt = game.players * size
    return Deal([tiles[first : first + size] for first in range(0, dealt, size)], tiles[dealt:])


@clause("setup.tiles")
def deal_refusal(game: "PlanDeSecours", deal: Deal) -> Refusal | None:
    """Each player takes a full hand, and all the other Directions form the deck."""
    box_tiles, players, size = game.components.tiles, game.players, game.options.hand_size
    if list(map(len, deal.hands)) != [size] * players:
        return refuse("setup.tiles", "wrong-hand-sizes", players=players, size=size)
    tiles = sum(deal.hands, deal.deck)
    if tuple(sorted(tiles)) == box_tiles:
        return None
    dealt, boxed = Counter(tiles), Counter(box_tiles)
    tile = min((dealt - boxed) or (boxed - dealt))
    return refuse("setup.tiles", "wrong-tiles", tile=tile, dealt=dealt[tile], boxed=boxed[tile])


def deal_hands(game: "PlanDeSecours", round: int, deal: Deal, log: Log) -> Layout:
    """The round begins on the bare Start, and everyone holds their Lost tile."""
    cause = "setup.tiles" if round == 1 else "round.next"
    log.append(RoundBegan(cause, round))
    if round == 1:
        log.append(FirstFloorLaid("setup.floor", U_TURN_LENGTH[game.options.u_turn]))
    for seat, hand in enumerate(deal.hands):
        log.append(HandDealt(cause, seat, hand))
    return Layout(hands=deal.hands, holders=tuple(range(game.players)), deck=deal.deck)


@clause("setup.floor")
def losing_shape(game: "PlanDeSecours", path: Path, /) -> Shape | None:
    """The shape by which the last tile of `path` loses under the first Floor, or `None`.

    `path` has one `Step` for each tile so far, without the Start, and is never empty.
    """
    last, turns = path[-1], U_TURN_LENGTH[game.options.u_turn]
    # Three turns to one side always point back at an occupied cell, so a U-turn needs no other test.
    if last.direction is not STRAIGHT and ends_with(path, (last.direction,) * turns):
        return Shape.U_TURN
    ahead = last.next_cell
    if ahead == START_CELL:
        enters_from_behind = last.exit is NORTH
        return Shape.LOOP if enters_from_behind else Shape.DEAD_END
    return Shape.DEAD_END if occupies(path, ahead) else None
