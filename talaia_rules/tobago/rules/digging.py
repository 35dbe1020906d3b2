"""Digging up a treasure."""

from itertools import chain

from attrs import evolve

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import Log, RosesAdded, TreasureDug
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.phases import Find, Outcome, Turn
from talaia_rules.tobago.pieces import TREASURES, Treasure
from talaia_rules.tobago.rules import moving as legs
from talaia_rules.tobago.rules import treasure as sharing
from talaia_rules.tobago.rules.clues import narrows
from talaia_rules.tobago.table import LaidClue, Rules, Table, Trail


def is_located(trail: Trail) -> bool:
    """dig.discover: one marker is left."""
    return bool(trail.clues) and trail.sites.bit_count() == 1


def is_stuck(table: Table, trail: Trail) -> bool:
    """dig.stuck: several sites are left, and no rose, or no clue not yet laid, to tell them apart."""
    if not trail.clues or is_located(trail):
        return False
    if not any(player.roses for player in table.players):
        return True
    unlaid = chain(table.deck, table.discards, *[player.hand for player in table.players])
    return not any(narrows(table, clue, trail.sites) for clue in unlaid)


def is_rooted(turn: Turn) -> bool:
    """volcano.effect: a halted explorer neither digs nor collects until it has moved."""
    return turn.halted and turn.last_leg == "none"


def diggable(table: Table, cell: Cell) -> list[Treasure]:
    """Every treasure that `dig_refusal` lets through."""
    return [
        treasure
        for treasure, trail in zip(TREASURES, table.trails, strict=True)
        if trail.sites & cell.bit and (is_located(trail) or is_stuck(table, trail))
    ]


def compulsory(rules: Rules, table: Table, turn: Turn) -> tuple[Treasure, ...]:
    """Under automatic discovery, the treasures whose last marker the explorer is on."""
    cell = table.players[turn.seat].explorer
    if rules.options.discovery == "voluntary" or cell is None or is_rooted(turn):
        return ()
    return tuple(treasure for treasure in diggable(table, cell) if is_located(table.trails[treasure.index]))


def dig_refusal(table: Table, treasure: Treasure, cell: Cell) -> Refusal | None:
    """The explorer is on the last site, or on any site of a treasure that is stuck."""
    trail = table.trails[treasure.index]
    if not trail.clues:
        return refuse("dig.stuck", "no-clue-yet", treasure=treasure)
    if not trail.sites & cell.bit:
        return refuse("dig.discover", "not-on-site", treasure=treasure, cell=cell)
    if not is_located(trail) and not is_stuck(table, trail):
        return refuse("dig.discover", "not-located", treasure=treasure, sites=trail.sites.bit_count())
    return None


def dig(rules: Rules, table: Table, turn: Turn, treasure: Treasure, cell: Cell, log: Log) -> Outcome:
    """Digging ends a move. dig.rose: the discoverer adds what roses they can. Then all roses line up."""
    seat, trail = turn.seat, table.trails[treasure.index]
    log.append(TreasureDug("dig.discover" if is_located(trail) else "dig.stuck", seat, treasure, cell))
    added = min(rules.options.discoverer_roses, table.players[seat].roses)
    log.append(RosesAdded("dig.rose", seat, treasure, added))
    queue = (*(seat,) * added, *reversed(trail.roses))
    bare = evolve(trail, clues=tuple(LaidClue(laid.clue, ()) for laid in trail.clues))
    table = table.with_roses(seat, -added).with_trail(treasure, bare)
    turn = evolve(legs.stopped(turn), just_laid=None)
    return sharing.begin(table, Find(turn, treasure, queue, seat), log)
