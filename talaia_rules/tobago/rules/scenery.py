"""setup.scenery: placing huts, palms and statues."""

from attrs import evolve

from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import HunterPlaced, Log, SceneryPlaced, StatuePlaced
from talaia_rules.tobago.geography import scenery_placement as room
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cells import Cell, Cells, Direction, Mask, cells_of, first_cell
from talaia_rules.tobago.pieces import PAWNS_OF, SCENERY, Piece
from talaia_rules.tobago.table import Hunter, Rules, Table


def next_piece(rules: Rules, board: Board) -> Piece | None:
    """Huts, then palms, then statues; `None` once all stand."""
    counts, placed = rules.components.pieces, board.scenery
    return next((piece for piece in SCENERY if placed[piece].bit_count() < counts.of(piece)), None)


def placer(rules: Rules, board: Board) -> int | None:
    """The seat that places the next piece, in turn from P1; `None` when the dice do."""
    if rules.options.setup == "dice":
        return None
    return sum(board.scenery.values()).bit_count() % rules.players


def needs(rules: Rules, board: Board) -> dict[Piece, room.Need]:
    """What is still to be placed, the most hemmed in first."""
    placed, counts = board.scenery, rules.components.pieces
    return {
        piece: (
            counts.of(piece) - placed[piece].bit_count(),
            room.open_cells(board.island, placed, piece, rules.options.mountain_huts),
        )
        for piece in (Piece.STATUE, Piece.HUT, Piece.PALM)
    }


def fit_cells(rules: Rules, board: Board, piece: Piece) -> Cells:
    """Every cell that `placing_refusal` lets through."""
    before = needs(rules, board)
    return tuple(cell for cell in cells_of(before[piece][1]) if _leaves_room(board, before, piece, cell))


def _leaves_room(board: Board, before: dict[Piece, room.Need], piece: Piece, cell: Cell) -> bool:
    after = {kind: (count, cells & ~cell.bit) for kind, (count, cells) in before.items()}
    count, cells = after[piece]
    after[piece] = (count - 1, cells & ~room.too_close(board.island, cell.bit))
    return room.has_room(board.island, [*after.values()])


def standing_refusal(rules: Rules, board: Board, piece: Piece, cell: Cell) -> Refusal | None:
    """Why a piece cannot stand on a cell, whatever is to come."""
    island = board.island
    if not island.land & cell.bit:
        return refuse("setup.scenery", "no-such-cell", cell=cell)
    if sum(board.scenery.values()) & cell.bit:
        return refuse("setup.scenery", "cell-has-scenery", cell=cell)
    if not room.ground(island, piece, rules.options.mountain_huts) & cell.bit:
        reason = "statue-on-coast" if piece is Piece.STATUE else "hut-on-mountain"
        return refuse("setup.scenery", reason, cell=cell)
    near: Mask = room.too_close(island, cell.bit) & board.scenery[piece]
    if near:
        return refuse(
            "setup.scenery", "too-close", piece=piece, cell=cell, other=first_cell(near), spacing=room.SPACING
        )
    return None


def placing_refusal(rules: Rules, board: Board, piece: Piece, cell: Cell) -> Refusal | None:
    """A placement must also leave room for the rest."""
    if refusal := standing_refusal(rules, board, piece, cell):
        return refusal
    if not _leaves_room(board, needs(rules, board), piece, cell):
        return refuse("setup.scenery", "no-room-left", piece=piece, cell=cell)
    return None


def with_piece(board: Board, piece: Piece, cell: Cell) -> Board:
    """The board with one more piece."""
    if piece is Piece.HUT:
        return evolve(board, huts=board.huts | cell.bit)
    if piece is Piece.PALM:
        return evolve(board, palms=board.palms | cell.bit)
    return evolve(board, statues=(*board.statues, cell))


def place(table: Table, piece: Piece, cell: Cell, facing: Direction | None, log: Log) -> Table:
    """The piece goes on the island. setup.pawns: a tribe starts at each hut."""
    table = evolve(table, board=with_piece(table.board, piece, cell))
    if facing is not None:
        log.append(StatuePlaced("setup.scenery", cell, facing))
        return evolve(table, facings=(*table.facings, facing))
    log.append(SceneryPlaced("setup.scenery", piece, cell))
    return place_hunter(table, Piece.TRIBE, cell, log) if piece is Piece.HUT else table


def count_hunters(table: Table, kind: Piece) -> int:
    """How many pawns of a kind are on the island."""
    return sum(hunter.pawn.kind is kind for hunter in table.hunters)


def place_hunter(table: Table, kind: Piece, cell: Cell, log: Log) -> Table:
    """setup.pawns: the next pawn of a kind goes on a cell."""
    pawn = PAWNS_OF[kind][count_hunters(table, kind)]
    log.append(HunterPlaced("setup.pawns", pawn, cell))
    hunters = sorted((*table.hunters, Hunter(pawn, cell)), key=lambda hunter: hunter.pawn)
    return evolve(table, hunters=tuple(hunters))
