"""Amulets: what one buys, and the two powers that move roses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, NamedTuple

from talaia_rules.core.actors import replaced
from talaia_rules.core.marks import clause
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log, Power
from talaia_rules.tobago.moves import (
    BuyLegs,
    DoubleRose,
    Escape,
    LayClue,
    Lift,
    SwapHand,
    SwapRoses,
    TurnMove,
)
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.pieces import TREASURES, Clues, Treasure
from talaia_rules.tobago.rules import clues
from talaia_rules.tobago.table import PublicTable, Table

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

_POWERS: Final[dict[type[Move], Power]] = {
    Lift: "lift",
    LayClue: "clue",
    SwapHand: "swap",
    BuyLegs: "move",
    SwapRoses: "roses",
    DoubleRose: "double",
    Escape: "escape",
}


@clause("amulet.power")
def power_refusal(game: Tobago, table: PublicTable, seat: int, power: Power) -> Refusal | None:
    """Each power costs one amulet, and each is switched on or off by its option, such as `amulet_lift`.

    Bought legs do not collect amulets: see `moving.may_take_amulet`.
    """
    if not getattr(game.options, f"amulet_{power}"):
        return refuse("amulet.power", "power-off", power=power)
    if not table.players[seat].amulets:
        return refuse("amulet.power", "no-amulet", seat=seat)
    return None


def power_of(move: Move) -> Power | None:
    """The power that a move spends an amulet on, if it does. Some moves may also be made without one."""
    power = _POWERS.get(type(move))
    return power if power and getattr(move, "amulet", True) else None


def legal_powers(game: Tobago, table: PublicTable, hand: Clues, turn: Turn) -> list[TurnMove]:
    """What a player who has an amulet may buy on their turn. A halted player may buy only legs."""
    options, seat = game.options, turn.seat
    moves: list[TurnMove] = []
    if options.amulet_move and table.players[seat].explorer:
        moves.append(BuyLegs())
    if turn.halted:
        return moves
    if options.amulet_clue:
        moves += clues.legal_clues(game, table, hand, seat, amulet=True)
    if options.amulet_swap:
        moves.append(SwapHand(amulet=True))
    if options.amulet_lift:
        moves += clues.legal_lifts(game, table, amulet=True)
    if options.amulet_roses:
        moves += _legal_rose_swaps(table, seat)
    if options.amulet_double and not doubling_refusal(table, turn):
        moves.append(DoubleRose())
    return moves


def spend_amulet(table: Table, seat: int, power: Power, log: Log) -> Table:
    """The amulet goes back to the reserve."""
    log.append(events.AmuletSpent("amulet.power", seat, power))
    return table.spending_amulet(seat)


def doubling_refusal(table: PublicTable, turn: Turn) -> Refusal | None:
    """The second rose follows at once a clue laid in the turn, which a clue that renews the hunt is not."""
    if turn.just_laid is None:
        return refuse("amulet.power", "no-clue-just-laid", seat=turn.seat)
    if not table.players[turn.seat].roses:
        return refuse("amulet.power", "no-rose", seat=turn.seat)
    return None


def double_rose(table: Table, seat: int, treasure: Treasure, log: Log) -> Table:
    """A second rose goes on the treasure's newest clue."""
    trail = table.trail(treasure)
    *earlier, newest = trail.clues
    log.append(events.RosesAdded("amulet.power", seat, treasure, 1))
    trail = evolve(trail, clues=(*earlier, evolve(newest, roses=(*newest.roses, seat))))
    return table.with_roses(seat, -1).with_trail(treasure, trail)


class _Rose(NamedTuple):
    """A rose on a clue. `clue` counts the treasure's clues from 0, and `place` the roses on that clue."""

    owner: int
    treasure: Treasure
    clue: int
    place: int


def _roses(table: PublicTable, treasure: Treasure) -> dict[int, _Rose]:
    """A treasure's roses by the numbers that moves give them: from 1, oldest first."""
    roses = [
        _Rose(owner, treasure, clue, place)
        for clue, laid in enumerate(table.trail(treasure).clues)
        for place, owner in enumerate(laid.roses)
    ]
    return dict(enumerate(roses, 1))


def _share_a_clue(one: _Rose, other: _Rose) -> bool:
    return one.treasure is other.treasure and one.clue == other.clue


def rose_swap_refusal(table: PublicTable, seat: int, move: SwapRoses) -> Refusal | None:
    """A player swaps their own rose with another player's rose on another clue, of any treasure."""
    own = _roses(table, move.treasure).get(move.rose)
    other = _roses(table, move.other_treasure).get(move.other_rose)
    if own is None:
        return refuse("amulet.power", "no-such-rose", treasure=move.treasure, rose=move.rose)
    if other is None:
        return refuse("amulet.power", "no-such-rose", treasure=move.other_treasure, rose=move.other_rose)
    if own.owner != seat or other.owner == seat:
        return refuse("amulet.power", "wrong-roses", seat=seat)
    if _share_a_clue(own, other):
        return refuse("amulet.power", "same-clue")
    return None


def _legal_rose_swaps(table: PublicTable, seat: int) -> list[SwapRoses]:
    """Every swap that `rose_swap_refusal` lets through."""
    roses = [numbered for treasure in TREASURES for numbered in _roses(table, treasure).items()]
    return [
        SwapRoses(own.treasure, number, other.treasure, other_number)
        for number, own in roses
        if own.owner == seat
        for other_number, other in roses
        if other.owner != seat and not _share_a_clue(own, other)
    ]


def swap_roses(table: Table, seat: int, move: SwapRoses, log: Log) -> Table:
    """The roses change places, and the offers will follow the places."""
    own, other = _roses(table, move.treasure)[move.rose], _roses(table, move.other_treasure)[move.other_rose]
    log.append(
        events.RosesSwapped(
            "amulet.power", seat, own.treasure, move.rose, other.owner, other.treasure, move.other_rose
        )
    )
    return _with_owner(_with_owner(table, own, other.owner), other, seat)


def _with_owner(table: Table, rose: _Rose, owner: int) -> Table:
    trail = table.trail(rose.treasure)
    laid = trail.clues[rose.clue]
    laid = evolve(laid, roses=replaced(laid.roses, rose.place, owner))
    return table.with_trail(rose.treasure, evolve(trail, clues=replaced(trail.clues, rose.clue, laid)))
