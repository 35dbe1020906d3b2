"""Clues: what they say, laying them, and the markers on the sites that they leave."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Final

from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.board import Board, once_per_board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, listed, only, splits
from talaia_rules.tobago.moves import LayClue, Lift, clue_moves, lift_moves
from talaia_rules.tobago.pieces import SCENERY, TREASURES, Clue, Clues, Piece, Terrain
from talaia_rules.tobago.table import LaidClue, PublicTable, Table, Trail

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@clause("clue.meaning")
def clue_sites(game: Tobago, board: Board, clue: Clue, /) -> CellSet:
    """The cells of the island where a treasure may lie, if this clue is true of it.

    `clue.subject` is a terrain, `"ocean"`, `"hut"`, `"palm"` or `"statue"`. `clue.relation` is, for instance,
    `"next-to"` or `"in-largest"`, and `clue.negated` is true of a clue with "not". The answer is asked for
    once for each board and each `Clue`, whether or not the deck holds that clue.
    """
    island, distance = board.island, clue.relation.distance
    subject = _subject_cells(board, clue)
    if clue.subject == "ocean":
        # The coast is one cell from the ocean already, and `around` includes the cells that it starts from.
        sites = island.around(island.coast, distance - 1)
    elif distance:
        # The subject's own cells are neither next to it nor in sight of it.
        sites = island.around(subject, distance) - subject
    else:
        sites = subject
    if not clue.negated:
        return sites
    if game.options.negative_clues == "exclude_subject":
        return island.land - sites - subject
    return island.land - sites


def _subject_cells(board: Board, clue: Clue) -> CellSet:
    """The cells of the scenery, the terrain or the largest area that a clue names."""
    if clue.subject == "ocean":
        return NO_CELLS
    if clue.subject in SCENERY:
        return board.scenery[Piece(clue.subject)]
    areas = board.island.largest if clue.relation.names_largest else board.island.terrain
    return areas[Terrain(clue.subject)]


@once_per_board
def meanings(game: Tobago, board: Board) -> Mapping[Clue, CellSet]:
    """The cells that each clue allows at this table."""
    return {clue: in_force(game, clue_sites)(game, board, clue) for clue in Clue}


@clause("clue.play")
def clue_refusal(game: Tobago, table: PublicTable, hand: Clues, seat: int, move: LayClue) -> Refusal | None:
    """A clue from the hand goes under a treasure, with one of the player's roses, and must narrow it."""
    if move.clue not in hand:
        return refuse("clue.play", "clue-not-held", seat=seat, clue=move.clue)
    if not table.players[seat].roses:
        return refuse("clue.play", "no-rose", seat=seat)
    sites, allowed = table.trail(move.treasure).sites, meanings(game, table.board)[move.clue]
    if not narrows(sites, allowed):
        reason = "rules-out-nothing" if sites & allowed else "rules-out-everything"
        return refuse("clue.play", reason, clue=move.clue, treasure=move.treasure, sites=len(sites))
    return None


narrows: Final = splits
"""Whether a clue that allows some cells leaves at least one of the sites, and rules out at least one."""


def legal_clues(
    game: Tobago, table: PublicTable, hand: Clues, seat: int, amulet: bool = False
) -> list[LayClue]:
    """Every clue that `clue_refusal` lets through."""
    if not table.players[seat].roses:
        return []
    allowed, different_clues = meanings(game, table.board), sorted(set(hand))
    return [
        moves[clue]
        for moves, trail in zip(clue_moves(amulet), table.trails, strict=True)
        for clue in different_clues
        if narrows(trail.sites, allowed[clue])
    ]


def opening_refusal(
    clause_id: str, game: Tobago, table: PublicTable, hand: Clues, seat: int, move: LayClue
) -> Refusal | None:
    """At set-up and when the hunt is renewed, the clue goes under an empty treasure."""
    if table.trail(move.treasure).clues:
        return refuse(clause_id, "treasure-not-empty", treasure=move.treasure)
    return clue_refusal(game, table, hand, seat, move)


def legal_openings(game: Tobago, table: PublicTable, hand: Clues, seat: int) -> tuple[LayClue, ...]:
    """Every clue that `opening_refusal` lets through."""
    return tuple(
        move for move in legal_clues(game, table, hand, seat) if not table.trail(move.treasure).clues
    )


def lay_clue(clause_id: str, game: Tobago, table: Table, seat: int, move: LayClue, log: Log) -> Table:
    """The clue goes from the hand to the treasure, with a rose. The caller draws any replacement."""
    before = table.trail(move.treasure)
    sites = before.sites & meanings(game, table.board)[move.clue]
    after = evolve(before, sites=sites, clues=(*before.clues, LaidClue(move.clue, (seat,))))
    log.append(events.ClueLaid(clause_id, seat, move.treasure, move.clue))
    log.append(
        events.SitesNarrowed("clue.meaning", move.treasure, move.clue, len(before.sites), listed(sites))
    )
    if is_marked(game, after) and not is_marked(game, before):
        log.append(events.MarkersPlaced("clue.markers", move.treasure, listed(sites)))
    hand = list(table.hands[seat])
    hand.remove(move.clue)
    return table.with_hand(seat, hand).with_roses(seat, -1).with_trail(move.treasure, after)


@clause("clue.markers")
def is_marked(game: Tobago, trail: Trail) -> bool:
    """A treasure with a clue has its markers on its sites, once there are enough markers for them all."""
    return bool(trail.clues) and len(trail.sites) <= game.components.pieces.markers


def lift_refusal(clause_id: str, game: Tobago, table: PublicTable, move: Lift) -> Refusal | None:
    """Only a marker on the board is lifted, and never a treasure's last."""
    trail = table.trail(move.treasure)
    if not is_marked(game, trail):
        return refuse(
            "clue.markers", "not-marked", treasure=move.treasure, markers=game.components.pieces.markers
        )
    if move.cell not in trail.sites:
        return refuse(clause_id, "no-marker-there", treasure=move.treasure, cell=move.cell)
    if len(trail.sites) == 1:
        return refuse(clause_id, "last-marker", treasure=move.treasure, cell=move.cell)
    return None


def legal_lifts(game: Tobago, table: PublicTable, amulet: bool) -> list[Lift]:
    """Every lift that `lift_refusal` lets through."""
    moves: list[Lift] = []
    for treasure, trail in zip(TREASURES, table.trails, strict=True):
        if is_marked(game, trail) and len(trail.sites) > 1:
            moves += lift_moves(treasure, listed(trail.sites), amulet)
    return moves


def lift_marker(clause_id: str, table: Table, seat: int, move: Lift, log: Log) -> Table:
    """The marker's cell stops being a site."""
    trail, cell = table.trail(move.treasure), only(move.cell)
    trail = evolve(trail, sites=trail.sites - cell, lifted=trail.lifted | cell)
    log.append(events.MarkerLifted(clause_id, seat, move.treasure, move.cell, len(trail.sites)))
    return table.with_trail(move.treasure, trail)
