"""The volcano: waking, evolving, and what its tile does to the pawns under it."""

from random import Random
from typing import Final

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import refuse
from talaia_rules.tobago import events
from talaia_rules.tobago.components.track import GONE, TrackStep
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cells import Mask, cells_of
from talaia_rules.tobago.phases import Answer, Outcome, Rumbling
from talaia_rules.tobago.pieces import D10, D12, Effect, Piece, VolcanoTile
from talaia_rules.tobago.rolls import Roll, RollCell, RollD10, RollD12
from talaia_rules.tobago.rules.end import end_game
from talaia_rules.tobago.table import Rules, Table, Volcano

FIRST_STEP: Final = 2
WAKING_FACES: Final = {2: ("A0", "A1"), 3: ("A0", "B0", "C0"), 4: ("B0", "B1", "b2", "b3")}
RADIUS: Final = {VolcanoTile.FISSURES: 0, VolcanoTile.RIFTS: 1, VolcanoTile.ERUPTION: 2}


def track_step(rules: Rules, volcano: Volcano | None) -> TrackStep:
    """The step of the track that the marker is on."""
    return GONE if volcano is None else rules.components.volcano[volcano.step - 1]


def covered(rules: Rules, table: Table) -> Mask:
    """volcano.effect: the cells under the tile, which is centred on the rolled cell."""
    if table.volcano is None:
        return 0
    return table.board.island.within[table.volcano.cell][RADIUS[track_step(rules, table.volcano).tile]]


def under(effect: Effect, rules: Rules, table: Table) -> Mask:
    """The cells where this effect applies."""
    return covered(rules, table) if track_step(rules, table.volcano).effect is effect else 0


def barred(rules: Rules, table: Table) -> Mask:
    """volcano.barred: no pawn enters an eruption, nor a tile that would eliminate it."""
    step = track_step(rules, table.volcano)
    return (
        covered(rules, table) if step.tile is VolcanoTile.ERUPTION or step.effect is Effect.ELIMINATION else 0
    )


def roll_due(table: Table) -> Rumbling:
    """The round's first roll."""
    return Rumbling("wake" if table.volcano is None else "evolve")


def random_outcome(table: Table, phase: Rumbling, rng: Random) -> Roll:
    """A fair roll."""
    if phase.name == "wake":
        return RollD12(rng.choice(D12))
    if phase.name == "evolve":
        return RollD10(rng.choice(D10))
    return RollCell(Piece.VOLCANO, rng.choice(cells_of(table.board.island.land)))


def answer(rules: Rules, table: Table, phase: Rumbling, move: Move, log: Log) -> Answer:
    """volcano.wake, volcano.evolve."""
    match phase.name, move, table.volcano:
        case "wake", RollD12(face), _:
            wakes = face in WAKING_FACES[rules.players]
            log.append(events.WakeRolled("volcano.wake", face, wakes))
            return table, Rumbling("fissures") if wakes else "hunt"
        case "fissures", RollCell(Piece.VOLCANO, cell), _:
            if not table.board.island.land & cell.bit:
                return refuse("volcano.wake", "no-such-cell", cell=cell)
            log.append(events.FissuresOpened("volcano.wake", cell, FIRST_STEP))
            return _take_effect(rules, evolve(table, volcano=Volcano(cell, FIRST_STEP)), log)
        case "evolve", RollD10(number), Volcano() as volcano:
            return _evolve(rules, table, volcano, number, log)
    return None


def _evolve(rules: Rules, table: Table, before: Volcano, face: int, log: Log) -> Outcome:
    odds = track_step(rules, before)
    change = -1 if face < odds.back else 0 if face < odds.back + odds.stay else 1
    after = Volcano(before.cell, before.step + change)
    tile = track_step(rules, after).tile
    log.append(events.VolcanoMoved("volcano.evolve", face, before.step, after.step, tile))
    if tile is VolcanoTile.GONE:
        return evolve(table, volcano=None), "hunt"
    return _take_effect(rules, evolve(table, volcano=after), log)


def _take_effect(rules: Rules, table: Table, log: Log) -> Outcome:
    """volcano.effect: elimination is immediate, and with no explorer left the game ends."""
    effect = track_step(rules, table.volcano).effect
    log.append(events.CellsCovered("volcano.effect", cells_of(covered(rules, table)), effect))
    deadly = under(Effect.ELIMINATION, rules, table)
    for seat, player in enumerate(table.players):
        if player.explorer and player.explorer.bit & deadly:
            log.append(events.ExplorerEliminated("volcano.effect", seat, player.explorer))
            table = table.with_player(seat, evolve(player, explorer=None))
    lost = [hunter for hunter in table.hunters if hunter.cell.bit & deadly]
    log.extend(events.HunterEliminated("volcano.effect", hunter.pawn, hunter.cell) for hunter in lost)
    table = evolve(table, hunters=tuple(hunter for hunter in table.hunters if hunter not in lost))
    if not any(player.explorer for player in table.players):
        return end_game("volcano.effect", table, log)
    return table, "hunt"
