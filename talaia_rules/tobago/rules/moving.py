"""Moving an explorer, and picking up amulets."""

from typing import Final

from attrs import evolve

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import AmuletTaken, LegMoved, Log, MoveHalted
from talaia_rules.tobago.geography.cells import Cell, Mask, cells_of, mask_of
from talaia_rules.tobago.moves import Go
from talaia_rules.tobago.phases import Outcome, Turn
from talaia_rules.tobago.pieces import Effect
from talaia_rules.tobago.rules import meeting, volcano
from talaia_rules.tobago.table import Rules, Table

LEGS: Final = 3
_GO: Final = {cell: Go(cell) for cell in Cell}


def has_leg(turn: Turn) -> bool:
    """A leg is left of a move under way, or the action is still free to start one."""
    return turn.legs > 0 or turn.extra_legs > 0 or turn.action == "none"


def reach(rules: Rules, table: Table, start: Cell) -> Mask:
    """move.legs: one cell across a border, or anywhere in the area by a route that nothing cuts short."""
    island, barred = table.board.island, volcano.barred(rules, table)
    stops = mask_of([hunter.cell for hunter in table.hunters]) | volcano.under(Effect.HALT, rules, table)
    area = island.area[start]
    if area & (stops | barred):
        area = island.flood(start, area & ~barred, stops)
    return (area | island.within[start][1]) & ~barred & ~start.bit


def legal_legs(rules: Rules, table: Table, turn: Turn) -> list[Go]:
    """Every leg that `leg_refusal` lets through."""
    start = table.players[turn.seat].explorer
    if start is None or not has_leg(turn):
        return []
    return [_GO[cell] for cell in cells_of(reach(rules, table, start))]


def leg_refusal(rules: Rules, table: Table, turn: Turn, start: Cell, cell: Cell) -> Refusal | None:
    """The first clause that refuses a leg."""
    island = table.board.island
    if not has_leg(turn):
        if turn.action == "move":
            return refuse("move.legs", "move-is-over", seat=turn.seat)
        return refuse("turn.action", "action-taken", seat=turn.seat, action=turn.action)
    if not island.land & cell.bit:
        return refuse("move.legs", "no-such-cell", cell=cell)
    if cell is start:
        return refuse("move.legs", "already-there", seat=turn.seat, cell=cell)
    if volcano.barred(rules, table) & cell.bit:
        return refuse("volcano.barred", "eruption", cell=cell)
    if not reach(rules, table, start) & cell.bit:
        reason = "route-cut" if island.area[start] & cell.bit else "too-far"
        return refuse("move.legs", reason, origin=start, cell=cell)
    return None


def take_leg(rules: Rules, table: Table, turn: Turn, start: Cell, cell: Cell, log: Log) -> Outcome:
    """Legs bought with an amulet are used first. Whatever is on the new cell is met before all else."""
    if turn.extra_legs:
        turn = evolve(turn, extra_legs=turn.extra_legs - 1, last_leg="extra")
    else:
        turn = evolve(turn, action="move", legs=(turn.legs or LEGS) - 1, last_leg="own")
    log.append(LegMoved("move.legs", turn.seat, start, cell, turn.legs + turn.extra_legs))
    if volcano.under(Effect.HALT, rules, table) & cell.bit:
        log.append(MoveHalted("volcano.effect", turn.seat, cell))
        turn = stopped(turn)
    table = table.with_player(turn.seat, evolve(table.players[turn.seat], explorer=cell))
    return meeting.meet(table, turn, log)


def stopped(turn: Turn) -> Turn:
    """The turn with its move ended."""
    return evolve(turn, legs=0, extra_legs=0)


def taking_refusal(table: Table, turn: Turn, cell: Cell) -> Refusal | None:
    """move.amulet: the amulet is on the explorer's cell. amulet.power: bought legs do not collect."""
    if not table.risen & cell.bit:
        return refuse("move.amulet", "no-amulet-there", cell=cell)
    if turn.last_leg == "extra":
        return refuse("amulet.power", "extra-leg-collects", seat=turn.seat)
    return None


def take_amulet(table: Table, turn: Turn, cell: Cell, log: Log) -> Table:
    """The amulet goes from the island to the player."""
    player = table.players[turn.seat]
    log.append(AmuletTaken("move.amulet", turn.seat, cell, turn.last_leg == "own"))
    table = table.with_player(turn.seat, evolve(player, amulets=player.amulets + 1))
    return evolve(table, risen=table.risen & ~cell.bit)
