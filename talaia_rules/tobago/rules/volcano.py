"""The volcano: waking, evolving, and what its tile does to the pawns under it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.components.track import TrackStep
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, listed
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.moves import BuyLegs, Dig, Go, TakeAmulet, TurnMove
from talaia_rules.tobago.phases import Done, Result, RollingVolcano, Turn
from talaia_rules.tobago.pieces import Effect, VolcanoTile
from talaia_rules.tobago.rules import end
from talaia_rules.tobago.table import PublicTable, Table, Volcano, decide

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

FIRST_STEP: Final = 2
WAKING_FACES: Final = {2: ("A0", "A1"), 3: ("A0", "B0", "C0"), 4: ("B0", "B1", "b2", "b3")}
"""The faces of the d12 that wake the volcano, for each number of players."""
RADIUS: Final = {VolcanoTile.FISSURES: 0, VolcanoTile.RIFTS: 1, VolcanoTile.ERUPTION: 2}


@clause("volcano.wake")
def volcano_wakes(game: Tobago, table: PublicTable, face: str, gold_deck_size: int, /) -> bool:
    """Whether the volcano wakes on this face of the d12, such as `"A0"`. Usually a few faces wake it.

    It is asked in each round that starts with no volcano on the island, from round `volcano_from_round` on,
    if the option `volcano` is on. The size of the gold deck tells how near the game is to its end.

    Under any answer, the d12 is rolled, and a volcano that wakes opens fissures on a rolled cell.
    """
    return face in WAKING_FACES[game.players]


def roll_due(game: Tobago, table: PublicTable) -> RollingVolcano | None:
    """The roll that starts a round: the d10 with a volcano on the island, or else the d12."""
    if table.volcano is not None:
        return RollingVolcano("evolve")
    if game.options.volcano and table.round >= game.options.volcano_from_round:
        return RollingVolcano("wake")
    return None


def roll_to_wake(game: Tobago, table: Table, face: str, log: Log) -> Result:
    """If the volcano wakes, its cell is rolled afresh."""
    wakes = decide(volcano_wakes, game, table, face, len(table.gold_deck))
    log.append(events.WakeRolled("volcano.wake", face, wakes))
    return Outcome(table, RollingVolcano("fissures") if wakes else Done.VOLCANO)


def fissures_refusal(table: PublicTable, cell: Cell) -> Refusal | None:
    """Fissures may appear on any cell."""
    return None if cell in table.board.island.land else refuse("volcano.wake", "no-such-cell", cell=cell)


def open_fissures(game: Tobago, table: Table, cell: Cell, log: Log) -> Result:
    """The volcano appears on the rolled cell."""
    log.append(events.FissuresOpened("volcano.wake", cell, FIRST_STEP))
    return _take_effect(game, table, Volcano(cell, FIRST_STEP), log)


@clause("volcano.evolve")
def next_step(game: Tobago, volcano: Volcano, face: int) -> int:
    """The low faces of the d10 move the marker back, the middle ones leave it, and the rest move it on."""
    faces = track_step(game, volcano)
    if face < faces.back:
        return volcano.step - 1
    if face < faces.back + faces.stay:
        return volcano.step
    return volcano.step + 1


def track_step(game: Tobago, volcano: Volcano) -> TrackStep:
    """The step of the track that the marker is on, which sets the tile and its effect. Steps count from 1."""
    return game.components.volcano[volcano.step - 1]


def move_marker(game: Tobago, table: Table, before: Volcano, face: int, log: Log) -> Result:
    """At either end of the track the volcano is gone, and it can wake again."""
    after = evolve(before, step=next_step(game, before, face))
    tile = track_step(game, after).tile
    log.append(events.VolcanoMoved("volcano.evolve", face, before.step, after.step, tile))
    if tile is VolcanoTile.GONE:
        return Outcome(evolve(table, volcano=None), Done.VOLCANO)
    return _take_effect(game, table, after, log)


@clause("volcano.effect")
def affected_cells(game: Tobago, table: PublicTable, effect: Effect) -> CellSet:
    """The cells where an effect applies: those under the tile, while the track gives that effect.

    A halt ends a move in `moving.take_leg`, and limits a turn by `is_allowed_when_halted`.
    """
    if table.volcano is None or track_step(game, table.volcano).effect is not effect:
        return NO_CELLS
    return covered_cells(game, table)


def covered_cells(game: Tobago, table: PublicTable) -> CellSet:
    """The cells under the tile, which is centred on the rolled cell."""
    if table.volcano is None:
        return NO_CELLS
    return table.board.island.within(table.volcano.cell, RADIUS[track_step(game, table.volcano).tile])


def halting_cells(game: Tobago, table: PublicTable) -> CellSet:
    """Entering one of these cells ends a move, and an explorer that starts its turn on one is halted."""
    return affected_cells(game, table, Effect.HALT)


def halts_hunter(game: Tobago, table: PublicTable, cell: Cell) -> bool:
    """Halt binds explorers only, unless the option `halt` says that it binds predators and tribes too."""
    return cell in halting_cells(game, table) and game.options.halt == "all_pawns"


def is_allowed_when_halted(turn: Turn, move: TurnMove) -> bool:
    """A halted player may only move, with bought legs too. They dig or collect only after a leg."""
    if isinstance(move, Dig | TakeAmulet):
        return not must_move_first(turn)
    return isinstance(move, Go | BuyLegs)


def must_move_first(turn: Turn) -> bool:
    """Whether the explorer is halted, and has not yet moved in this turn."""
    return turn.halted and turn.last_leg == "none"


def _take_effect(game: Tobago, table: Table, volcano: Volcano, log: Log) -> Result:
    """Elimination is immediate, and covered pawns leave for good. With no explorer left the game ends."""
    table, effect = evolve(table, volcano=volcano), track_step(game, volcano).effect
    log.append(events.CellsCovered("volcano.effect", listed(covered_cells(game, table)), effect))
    deadly = affected_cells(game, table, Effect.ELIMINATION)
    for seat, player in enumerate(table.players):
        if player.explorer and player.explorer in deadly:
            log.append(events.ExplorerEliminated("volcano.effect", seat, player.explorer))
            table = table.with_player(seat, evolve(player, explorer=None))
    for hunter in table.hunters:
        if hunter.cell in deadly:
            log.append(events.HunterEliminated("volcano.effect", hunter.pawn, hunter.cell))
    table = evolve(table, hunters=tuple(hunter for hunter in table.hunters if hunter.cell not in deadly))
    if not any(player.explorer for player in table.players):
        return end.end_game("volcano.effect", game, table, log)
    return Outcome(table, Done.VOLCANO)


@clause("volcano.barred")
def barred_cells(game: Tobago, table: PublicTable) -> CellSet:
    """No pawn enters an eruption, nor any tile that would eliminate it."""
    if table.volcano is None:
        return NO_CELLS
    if track_step(game, table.volcano).tile is VolcanoTile.ERUPTION:
        return covered_cells(game, table)
    return affected_cells(game, table, Effect.ELIMINATION)
