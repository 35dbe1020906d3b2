"""Moving an explorer, and picking up amulets, and sharing a cell."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from attrs import frozen

from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cell_set import CellSet, only
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import leg_ends
from talaia_rules.tobago.phases import Turn
from talaia_rules.tobago.rules import volcano
from talaia_rules.tobago.table import PublicTable, Table, decide, explorer_of

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@frozen
class Die:
    """A number of legs that the d6 decides."""

    legs: tuple[int, ...]
    """The legs on each face, from 1 to 6. `Die((1, 2, 3, 4, 5, 6))` gives as many legs as the d6 shows."""


@clause("move.legs")
def legs_in_move(game: Tobago, table: PublicTable, seat: int, /) -> int | Die:
    """How many legs a seat's move has: from 1 to 20, or a `Die` to roll. Usually it is the option `legs`.

    It is asked once the player has named the first leg of the action, and for each extra move once its amulet
    is spent. Chance rolls a `Die` then, so nobody sees the roll before they choose to move.

    Under any answer, a leg crosses one area or one border, and a predator or tribe ends it.
    """
    return game.options.legs


def full_move(game: Tobago, table: PublicTable, seat: int) -> int | Die:
    """The legs of a move that this seat starts now, at this table."""
    return decide(legs_in_move, game, table, seat)


def has_legs_left(turn: Turn) -> bool:
    """Whether a move is under way, as the action or bought with an amulet."""
    return turn.legs > 0 or turn.extra_legs > 0


def reachable_cells(game: Tobago, table: PublicTable, start: Cell) -> CellSet:
    """A leg goes any distance within one area, or one cell across a border.

    Entering a cell with a predator or tribe ends the leg, and so does a volcano that halts.
    """
    island = table.board.island
    stops = CellSet([hunter.cell for hunter in table.hunters]) | volcano.halting_cells(game, table)
    # A leg may go round a stop or end on it, but not pass it. One across a border ends there in any case.
    stops_in_area = stops & island.area[start]
    return leg_ends(island, start, stops_in_area, volcano.barred_cells(game, table))


def leg_refusal(game: Tobago, table: PublicTable, turn: Turn, cell: Cell) -> Refusal | None:
    """The first clause that refuses a leg to this cell."""
    island, start = table.board.island, explorer_of(table, turn.seat)
    if turn.action == "move" and not has_legs_left(turn):
        return refuse("move.legs", "move-is-over", seat=turn.seat)
    if cell in reachable_cells(game, table, start):
        return None
    if cell not in island.land:
        return refuse("move.legs", "no-such-cell", cell=cell)
    if cell is start:
        return refuse("move.legs", "already-there", seat=turn.seat, cell=cell)
    if cell in volcano.barred_cells(game, table):
        return refuse("volcano.barred", "eruption", cell=cell)
    if cell in island.area[start]:
        return refuse("move.legs", "route-cut", origin=start, cell=cell)
    return refuse("move.legs", "too-far", origin=start, cell=cell)


def take_leg(game: Tobago, table: Table, turn: Turn, cell: Cell, log: Log) -> Outcome[Table, Turn]:
    """The explorer goes to the cell. Legs bought with an amulet are used before any others."""
    seat = turn.seat
    if turn.extra_legs:
        turn = evolve(turn, extra_legs=turn.extra_legs - 1, last_leg="extra")
    else:
        turn = evolve(turn, legs=turn.legs - 1, last_leg="own")
    legs_left = turn.legs + turn.extra_legs
    log.append(events.LegMoved("move.legs", seat, explorer_of(table, seat), cell, legs_left))
    if cell in volcano.halting_cells(game, table):
        log.append(events.MoveHalted("volcano.effect", seat, cell))
        turn = with_move_ended(turn)
    return Outcome(table.with_player(seat, evolve(table.players[seat], explorer=cell)), turn)


def with_move_ended(turn: Turn) -> Turn:
    """Digging or a halt ends the move: every leg left is lost, bought or not."""
    return evolve(turn, legs=0, extra_legs=0)


@clause("move.amulet")
def may_take_amulet(table: PublicTable, turn: Turn) -> bool:
    """An explorer may take the amulet on its cell, unless it came there by a leg bought with an amulet."""
    return table.players[turn.seat].explorer in table.risen and turn.last_leg != "extra"


def taking_refusal(table: PublicTable, turn: Turn) -> Refusal | None:
    """Why the explorer may not take an amulet."""
    if may_take_amulet(table, turn):
        return None
    if (cell := explorer_of(table, turn.seat)) not in table.risen:
        return refuse("move.amulet", "no-amulet-there", cell=cell)
    return refuse("amulet.power", "extra-leg-collects", seat=turn.seat)


def take_amulet(table: Table, turn: Turn, log: Log) -> Table:
    """The amulet goes from the island to the player."""
    player, cell = table.players[turn.seat], explorer_of(table, turn.seat)
    log.append(events.AmuletTaken("move.amulet", turn.seat, cell, turn.last_leg == "own"))
    table = table.with_player(turn.seat, evolve(player, amulets=player.amulets + 1))
    return evolve(table, risen=table.risen - only(cell))


@frozen
class Transfer:
    """What one player hands to another."""

    giver: int
    taker: int
    gold: tuple[int, ...] = ()
    """The values of the giver's own cards."""
    amulets: int = 0


@clause("move.company")
def transfers(
    game: Tobago, table: PublicTable, seat: int, others: tuple[int, ...], legs_left: int, /
) -> Sequence[Transfer]:
    """What passes between the explorers on a cell, as a list of `Transfer`. Usually nothing does.

    It is asked whenever a leg of `seat` ends where the explorers of `others` stand, before any meeting there.
    The move has `legs_left`. Each giver and taker must be on that cell.

    Under any answer, explorers may share a cell.
    """
    return ()


def join_explorers(game: Tobago, table: Table, turn: Turn, cell: Cell, log: Log) -> Table:
    """The explorer has ended a leg on this cell, where others may stand."""
    there = [seat for seat, player in enumerate(table.players) if player.explorer is cell]
    if len(there) > 1:
        others, legs_left = tuple([seat for seat in there if seat != turn.seat]), turn.legs + turn.extra_legs
        for due in decide(transfers, game, table, turn.seat, others, legs_left):
            table = _hand_over(table, due, log)
    return table


def _hand_over(table: Table, due: Transfer, log: Log) -> Table:
    giver, taker = table.players[due.giver], table.players[due.taker]
    kept = list(giver.gold)
    for value in due.gold:
        kept.remove(value)
        log.append(events.GoldHandedOver("move.company", due.giver, due.taker, value))
    if due.amulets:
        log.append(events.AmuletsHandedOver("move.company", due.giver, due.taker, due.amulets))
    giver = evolve(giver, gold=tuple(kept), amulets=giver.amulets - due.amulets)
    taker = evolve(taker, gold=tuple(sorted(taker.gold + due.gold)), amulets=taker.amulets + due.amulets)
    return table.with_player(due.giver, giver).with_player(due.taker, taker)
