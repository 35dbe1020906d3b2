"""Predators and tribes close in on the explorers."""

from functools import lru_cache
from random import Random
from typing import Final

from attrs import evolve, frozen

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cells import Cell, Mask, cells_of, first_cell
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.phases import Answer, Hunting, Outcome
from talaia_rules.tobago.pieces import Pawn, Piece, Terrain
from talaia_rules.tobago.rolls import Roll, RollStep, RollTarget
from talaia_rules.tobago.rules import volcano
from talaia_rules.tobago.table import Hunter, Rules, Table

RANGE: Final = 3


@lru_cache(maxsize=256)
def habitat(island: Island, kind: Piece) -> tuple[Mask, tuple[Mask, ...]]:
    """hunt.terrain: the cells permitted to a kind of pawn, and those that it prefers, best first."""
    terrain = island.terrain
    lowland = island.land & ~terrain[Terrain.MOUNTAIN]
    if kind is Piece.CROCODILE:
        water = terrain[Terrain.LAKE] | terrain[Terrain.RIVER]
        return island.around(water) & lowland & ~terrain[Terrain.FOREST], (water,)
    if kind is Piece.PANTHER:
        return lowland & ~terrain[Terrain.LAKE], (terrain[Terrain.FOREST],)
    return lowland, (terrain[Terrain.FOREST], terrain[Terrain.PLAIN])


def may_stand(table: Table, kind: Piece, cell: Cell) -> bool:
    """A pawn is on a permitted cell, or is a tribe still at its hut on a mountain."""
    permitted, _ = habitat(table.board.island, kind)
    return bool((permitted | (table.board.huts if kind is Piece.TRIBE else 0)) & cell.bit)


@frozen
class Prey:
    """An explorer, and how far it is from a pawn."""

    seat: int
    cell: Cell
    distance: int


def nearest(table: Table, hunter: Hunter) -> list[Prey]:
    """hunt.step: the nearest explorers in range, as the crow flies."""
    for distance, cells in enumerate(table.board.island.within[hunter.cell][: RANGE + 1]):
        found = [
            Prey(seat, player.explorer, distance)
            for seat, player in enumerate(table.players)
            if player.explorer and player.explorer.bit & cells
        ]
        if found:
            return found
    return []


def is_torn(prey: list[Prey]) -> bool:
    """Explorers on one cell need no roll between them."""
    return len({one.cell for one in prey}) > 1


@frozen
class Steps:
    """A pawn's neighbouring cells, whittled down rule by rule."""

    closer: Mask
    habitable: Mask
    permitted: Mask
    best: Mask


def steps(rules: Rules, table: Table, hunter: Hunter, prey: Prey) -> Steps:
    """Only a permitted step that gets closer counts; ties go by the terrain preferred."""
    island = table.board.island
    closer = (
        island.within[hunter.cell][1] & island.within[prey.cell][prey.distance - 1] if prey.distance else 0
    )
    allowed, likings = habitat(island, hunter.pawn.kind)
    permitted = closer & allowed & ~volcano.barred(rules, table)
    best = next((permitted & liked for liked in likings if permitted & liked), permitted)
    return Steps(closer, closer & allowed, permitted, best)


def hunt(rules: Rules, table: Table, log: Log, after: int = 0) -> Outcome:
    """Each pawn after the pawn `after` takes its step, until one needs a roll."""
    for hunter in table.hunters:
        if hunter.pawn > after and (prey := nearest(table, hunter)):
            if is_torn(prey):
                return table, Hunting(hunter.pawn, None)
            table, tie = _pursue(rules, table, hunter, prey[0], log)
            if tie:
                return table, tie
    return table, "first turn"


def _pursue(rules: Rules, table: Table, hunter: Hunter, prey: Prey, log: Log) -> tuple[Table, Hunting | None]:
    ways = steps(rules, table, hunter, prey)
    if cells := ways.closer & ~ways.habitable:
        log.append(events.StepsBarred("hunt.terrain", hunter.pawn, cells_of(cells)))
    if cells := ways.habitable & ~ways.permitted:
        log.append(events.StepsBarred("volcano.barred", hunter.pawn, cells_of(cells)))
    if ways.best != ways.permitted:
        log.append(events.TerrainPreferred("hunt.terrain", hunter.pawn, cells_of(ways.best)))
    if ways.best.bit_count() > 1:
        return table, Hunting(hunter.pawn, prey.seat)
    if ways.best:
        return _step(table, hunter, first_cell(ways.best), prey.seat, False, log), None
    log.append(events.HunterStayed("hunt.step", hunter.pawn, hunter.cell, prey.seat))
    return table, None


def _step(table: Table, hunter: Hunter, cell: Cell, seat: int, rolled: bool, log: Log) -> Table:
    log.append(events.HunterStepped("hunt.step", hunter.pawn, hunter.cell, cell, seat, rolled))
    moved = Hunter(hunter.pawn, cell)
    return evolve(
        table, hunters=tuple([moved if other.pawn is hunter.pawn else other for other in table.hunters])
    )


def hunter_of(table: Table, pawn: Pawn) -> Hunter:
    """A pawn that is on the island."""
    return next(hunter for hunter in table.hunters if hunter.pawn is pawn)


def outcomes(rules: Rules, table: Table, phase: Hunting) -> list[Roll]:
    """The equally likely outcomes of the roll that is due."""
    hunter = hunter_of(table, phase.pawn)
    prey = {one.seat: one for one in nearest(table, hunter)}
    if phase.target is None:
        return [RollTarget(seat) for seat in prey]
    return [RollStep(cell) for cell in cells_of(steps(rules, table, hunter, prey[phase.target]).best)]


def random_outcome(rules: Rules, table: Table, phase: Hunting, rng: Random) -> Roll:
    """Rolls are even."""
    return rng.choice(outcomes(rules, table, phase))


def answer(rules: Rules, table: Table, phase: Hunting, move: Move, log: Log) -> Answer:
    """The roll settles the tie, and the hunt goes on."""
    hunter = hunter_of(table, phase.pawn)
    prey = {one.seat: one for one in nearest(table, hunter)}
    if phase.target is None and isinstance(move, RollTarget):
        if move.seat not in prey:
            return refuse("hunt.step", "not-nearest", pawn=hunter.pawn, seats=tuple(prey))
        log.append(events.TargetRolled("hunt.step", hunter.pawn, move.seat))
        table, tie = _pursue(rules, table, hunter, prey[move.seat], log)
        return (table, tie) if tie else hunt(rules, table, log, hunter.pawn)
    if phase.target is not None and isinstance(move, RollStep):
        if refusal := _step_refusal(steps(rules, table, hunter, prey[phase.target]), hunter.pawn, move.cell):
            return refusal
        return hunt(rules, _step(table, hunter, move.cell, phase.target, True, log), log, hunter.pawn)
    return None


def _step_refusal(ways: Steps, pawn: Pawn, cell: Cell) -> Refusal | None:
    """A roll is due only when both steps that get closer are as good, so any other cell is not closer."""
    if not ways.best & cell.bit:
        return refuse("hunt.step", "not-a-best-step", pawn=pawn, cells=cells_of(ways.best))
    return None
