"""Set-up: the island, scenery, pawns, gold, amulets, explorers and opening clues."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Final

from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import NO_CELLS, CellSet, only, union
from talaia_rules.tobago.geography.cells import DIRECTIONS, Cell, Direction
from talaia_rules.tobago.geography.island import NO_ISLAND, Island
from talaia_rules.tobago.geography.scenery_placement import (
    SPACING,
    Need,
    Needs,
    cells_leaving_room,
    leaves_room,
    suitable_ground,
    too_close,
)
from talaia_rules.tobago.moves import Place
from talaia_rules.tobago.phases import Done, Result, SettingUp
from talaia_rules.tobago.pieces import (
    ANIMALS,
    CURSE,
    PAWNS_OF,
    SCENERY,
    TREASURES,
    Cards,
    Clues,
    Piece,
    Terrain,
)
from talaia_rules.tobago.rolls import RollCell
from talaia_rules.tobago.rules import clues, decks
from talaia_rules.tobago.table import Hunter, Player, PublicTable, Table, Trail

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago

SAFE_CARDS: Final = 12


@clause("setup.island")
def continue_set_up(game: Tobago, table: Table, done: SettingUp, log: Log) -> Result:
    """What follows a step of the set-up.

    The order is: faces, scenery and tribes, gold, amulets, explorers, opening clues, hands, and last the
    animals. Players set up in order from P1.
    """
    match done:
        case SettingUp("faces" | "scenery"):
            return Outcome(table, island_stage(game, table.board))
        case SettingUp("gold"):
            log.append(events.ReserveFilled("setup.amulets", table.reserve))
            return Outcome(table, SettingUp("explorers", 0))
        case SettingUp("explorers", int(seat)) if seat + 1 < game.players:
            return Outcome(table, SettingUp("explorers", seat + 1))
        case SettingUp("explorers"):
            return Outcome(table, SettingUp("clues"))
        case SettingUp("clues"):
            return _draw_opening_clue(game, table, 0, log)
        case SettingUp("opening", int(seat)):
            return _draw_opening_clue(game, table, seat + 1, log)
    return _bring_animals(game, table, log)


def start(game: Tobago) -> Outcome[Table, SettingUp]:
    """The table before the first move. A typed island has no faces to choose."""
    table = bare_table(game, Board("", game.components.island or NO_ISLAND))
    return Outcome(table, island_stage(game, table.board))


def bare_table(game: Tobago, board: Board) -> Table:
    """The table with nothing placed, shuffled or dealt. P1 has the totem, and each player their roses."""
    return Table(
        board=board,
        facings=(),
        round=0,
        totem=0,
        players=(Player(game.components.pieces.roses),) * game.players,
        hunters=(),
        volcano=None,
        trails=(Trail(board.island.land),) * len(TREASURES),
        reserve=amulet_supply(game),
        risen=NO_CELLS,
        curses_gone=0,
        hands=((),) * game.players,
        deck=game.components.clues,
        discards=(),
        gold_deck=gold_cards(game),
        gold_discards=(),
    )


def choose_faces(game: Tobago, faces: str, log: Log) -> Table:
    """The island is put together from one face of each section."""
    table = bare_table(game, Board(faces, game.components.island_for(faces)))
    log.append(events.IslandChosen("setup.island", faces, len(table.board.island.land)))
    log.append(events.TotemTaken("setup.island", table.totem))
    return table


def island_stage(game: Tobago, board: Board) -> SettingUp:
    """The first stage that this board leaves to do. Players who place scenery take turns from P1."""
    if not board.island.land:
        return SettingUp("faces")
    if next_scenery(game, board) is None:
        return SettingUp("gold")
    placed = len(union(board.scenery.values()))
    return SettingUp("scenery", placed % game.players if game.options.setup == "players" else None)


def piece_due(game: Tobago, table: PublicTable, phase: SettingUp) -> Piece | None:
    """What is to be put on a cell at this stage, if anything."""
    match phase.name:
        case "scenery":
            return next_scenery(game, table.board)
        case "explorers":
            return Piece.EXPLORER
        case "animals":
            return next_animal(game, table)
    return None


def placing_refusal(game: Tobago, table: PublicTable, due: Piece, move: Place | RollCell) -> Refusal | None:
    """The piece that is due goes on a cell that its own clause allows. An explorer may go on any cell."""
    if move.piece is not due:
        return refuse("setup.scenery" if due in SCENERY else "setup.island", "wrong-piece", piece=due)
    if due in SCENERY:
        refusal = scenery_refusal(game, table.board, due, move.cell)
        return refusal or _room_refusal(game, table.board, due, move.cell)
    if due in ANIMALS:
        return animal_refusal(game, table, due, move.cell)
    if move.cell not in table.board.island.land:
        return refuse("setup.players", "no-such-cell", cell=move.cell)
    return None


def fit_cells(game: Tobago, table: PublicTable, piece: Piece) -> CellSet:
    """Every cell that `placing_refusal` lets through."""
    island = table.board.island
    if piece in SCENERY:
        return cells_leaving_room(island, scenery_needs(game, table.board), piece)
    if piece in ANIMALS:
        return _free_starting_cells(game, table, piece)
    return island.land


def facings_of(piece: Piece) -> tuple[Direction | None, ...]:
    """A statue's facing is chosen or rolled with it. No other piece has one."""
    return DIRECTIONS if piece is Piece.STATUE else (None,)


def place_piece(table: Table, seat: int | None, move: Place | RollCell, log: Log) -> Table:
    """Put scenery, an animal or a seat's explorer on its cell."""
    if move.piece is Piece.EXPLORER and seat is not None:
        player = table.players[seat]
        log.append(events.ExplorerPlaced("setup.players", seat, move.cell, player.roses))
        return table.with_player(seat, evolve(player, explorer=move.cell))
    if move.piece in ANIMALS:
        return _place_hunter(table, move.piece, move.cell, log)
    return _place_scenery(table, move, log)


@clause("setup.scenery")
def scenery_refusal(game: Tobago, board: Board, piece: Piece, cell: Cell) -> Refusal | None:
    """A cell takes at most one piece, and like pieces stand at least `SPACING` (4) cells apart.

    No statue stands on the coast, and no hut on a mountain unless the option `mountain_huts` allows it.
    The geometry is in `geography/scenery_placement.py`, which also checks that a typed island has room.
    """
    if cell not in board.island.land:
        return refuse("setup.scenery", "no-such-cell", cell=cell)
    if cell in union(board.scenery.values()):
        return refuse("setup.scenery", "cell-has-scenery", cell=cell)
    if cell not in suitable_ground(board.island, piece, game.options.mountain_huts):
        reason = "statue-on-coast" if piece is Piece.STATUE else "hut-on-mountain"
        return refuse("setup.scenery", reason, cell=cell)
    if near := board.scenery[piece] & too_close(board.island, only(cell)):
        return refuse("setup.scenery", "too-close", piece=piece, cell=cell, other=min(near), spacing=SPACING)
    return None


def _room_refusal(game: Tobago, board: Board, piece: Piece, cell: Cell) -> Refusal | None:
    """A placement that leaves no room for the rest is not allowed."""
    if not leaves_room(board.island, scenery_needs(game, board), piece, cell):
        return refuse("setup.scenery", "no-room-left", piece=piece, cell=cell)
    return None


def next_scenery(game: Tobago, board: Board) -> Piece | None:
    """Huts, then palms, then statues; `None` once all stand."""
    counts, placed = game.components.pieces, board.scenery
    return next((piece for piece in SCENERY if len(placed[piece]) < counts.of(piece)), None)


def scenery_needs(game: Tobago, board: Board) -> Needs:
    """For each kind of scenery, how many pieces are still to come, and the cells where one could stand."""
    island, taken = board.island, union(board.scenery.values())
    return {
        piece: Need(
            game.components.pieces.of(piece) - len(placed),
            suitable_ground(island, piece, game.options.mountain_huts) - taken - too_close(island, placed),
        )
        for piece, placed in board.scenery.items()
    }


def with_scenery(board: Board, piece: Piece, cell: Cell) -> Board:
    """The board with one more piece of scenery."""
    if piece is Piece.HUT:
        return evolve(board, huts=board.huts | only(cell))
    if piece is Piece.PALM:
        return evolve(board, palms=board.palms | only(cell))
    return evolve(board, statues=(*board.statues, cell))


def _place_scenery(table: Table, move: Place | RollCell, log: Log) -> Table:
    """The piece goes on the island, and a tribe starts at each hut."""
    table = evolve(table, board=with_scenery(table.board, move.piece, move.cell))
    if move.facing is not None:
        log.append(events.StatuePlaced("setup.scenery", move.cell, move.facing))
        return evolve(table, facings=(*table.facings, move.facing))
    log.append(events.SceneryPlaced("setup.scenery", move.piece, move.cell))
    return _place_hunter(table, Piece.TRIBE, move.cell, log) if move.piece is Piece.HUT else table


@clause("setup.pawns")
def animal_refusal(game: Tobago, table: PublicTable, animal: Piece, cell: Cell) -> Refusal | None:
    """An animal starts on its own terrain, on a cell free of pawns.

    Placed as scenery, it also keeps off scenery, and keeps its distance from its like if there is room.
    """
    board, pawns = table.board, _cells_with_pawns(table)
    starts = _starting_cells(game, board.island, animal)
    if cell not in starts:
        return refuse("setup.pawns", "not-a-lair", piece=animal, cell=cell)
    if cell in pawns:
        return refuse("setup.pawns", "cell-has-pawn", cell=cell)
    if game.options.animals == "as_scenery":
        scenery, like = union(board.scenery.values()), CellSet(_cells_of(table, animal))
        if cell in scenery:
            return refuse("setup.pawns", "cell-has-scenery", cell=cell)
        if cell not in _free_starting_cells(game, table, animal):
            near = like & too_close(board.island, only(cell))
            return refuse(
                "setup.pawns", "too-close", piece=animal, cell=cell, other=min(near), spacing=SPACING
            )
    return None


def _starting_cells(game: Tobago, island: Island, animal: Piece) -> CellSet:
    """Crocodiles start in lakes, and panthers in forest."""
    if animal is Piece.CROCODILE:
        return island.terrain[Terrain.LAKE]
    if game.options.panther_start == "forest_or_plain":
        return island.terrain[Terrain.FOREST] | island.terrain[Terrain.PLAIN]
    return island.terrain[Terrain.FOREST]


def _free_starting_cells(game: Tobago, table: PublicTable, animal: Piece) -> CellSet:
    """Every cell that `animal_refusal` lets through."""
    board = table.board
    free = _starting_cells(game, board.island, animal) - _cells_with_pawns(table)
    if game.options.animals != "as_scenery":
        return free
    free -= union(board.scenery.values())
    return free - too_close(board.island, CellSet(_cells_of(table, animal))) or free


def _cells_with_pawns(table: PublicTable) -> CellSet:
    explorers = [player.explorer for player in table.players if player.explorer]
    return CellSet(explorers + [hunter.cell for hunter in table.hunters])


def _cells_of(table: PublicTable, kind: Piece) -> list[Cell]:
    return [hunter.cell for hunter in table.hunters if hunter.pawn.kind is kind]


def _animals_missing(game: Tobago, table: PublicTable, animal: Piece) -> int:
    return game.components.pieces.of(animal) - len(_cells_of(table, animal))


def next_animal(game: Tobago, table: PublicTable) -> Piece | None:
    """Crocodiles, then panthers, for as long as they have a cell to go on."""
    for animal in ANIMALS:
        if _animals_missing(game, table, animal) and _free_starting_cells(game, table, animal):
            return animal
    return None


def players_place_animals(game: Tobago) -> bool:
    """The dice place the animals, unless they count as scenery and the players place that."""
    return game.options.animals == "as_scenery" and game.options.setup == "players"


def animal_stage(game: Tobago, table: PublicTable) -> SettingUp:
    """Players who place the animals take turns from P1."""
    if players_place_animals(game):
        placed = sum(hunter.pawn.kind in ANIMALS for hunter in table.hunters)
        return SettingUp("animals", placed % game.players)
    return SettingUp("animals")


def _bring_animals(game: Tobago, table: Table, log: Log) -> Result:
    """An animal with no cell to go on is left out, and then the set-up is done."""
    if next_animal(game, table):
        return Outcome(table, animal_stage(game, table))
    for animal in ANIMALS:
        if missing := _animals_missing(game, table, animal):
            log.append(events.AnimalsLeftOut("setup.pawns", animal, missing))
    return Outcome(table, Done.SET_UP)


def _place_hunter(table: Table, kind: Piece, cell: Cell, log: Log) -> Table:
    """The next pawn of a kind goes on a cell."""
    pawn = PAWNS_OF[kind][len(_cells_of(table, kind))]
    log.append(events.HunterPlaced("setup.pawns", pawn, cell))
    hunters = sorted((*table.hunters, Hunter(pawn, cell)), key=lambda hunter: hunter.pawn)
    return evolve(table, hunters=tuple(hunters))


@clause("setup.gold")
def gold_deck_refusal(game: Tobago, cards: Cards) -> Refusal | None:
    """The deck holds all the gold and the curses, with no curse among the safe cards on top."""
    if refusal := decks.shuffle_refusal("setup.gold", gold_cards(game), cards):
        return refusal
    if CURSE in cards[: safe_cards(game)]:
        return refuse("setup.gold", "curse-too-high", safe=safe_cards(game))
    return None


def gold_cards(game: Tobago) -> Cards:
    """All the gold, then the curses."""
    return (*game.components.gold, *[CURSE] * game.components.pieces.curses)


def safe_cards(game: Tobago) -> int:
    """How many cards on top of the deck are sure to be gold."""
    return min(SAFE_CARDS, len(game.components.gold))


def shuffled_gold(game: Tobago, rng: Random) -> Cards:
    """The safe cards, shuffled, lie on top of the other gold shuffled with the curses."""
    gold, safe = decks.shuffled(game.components.gold, rng), safe_cards(game)
    curses = [CURSE] * game.components.pieces.curses
    return (*gold[:safe], *decks.shuffled([*gold[safe:], *curses], rng))


def stack_gold(game: Tobago, table: Table, cards: Cards, log: Log) -> Table:
    """The gold deck takes this order."""
    log.append(events.GoldStacked("setup.gold", len(cards), safe_cards(game)))
    return evolve(table, gold_deck=cards)


@clause("setup.amulets")
def amulet_supply(game: Tobago) -> int:
    """The reserve holds the box's amulets, or two for each player."""
    return game.components.pieces.amulets if game.options.amulet_reserve == "full" else 2 * game.players


@clause("setup.players")
def _draw_opening_clue(game: Tobago, table: Table, seat: int, log: Log) -> Result:
    """Each player, once all explorers are placed, draws a clue to lay under an empty treasure.

    A clue that is not playable there is shown, discarded and redrawn. After the last player, hands are dealt.
    """
    while seat < game.players and table.deck:
        clue = table.deck[0]
        table = evolve(table, deck=table.deck[1:])
        if clues.narrows(table.board.island.land, clues.meanings(game, table.board)[clue]):
            log.append(events.CluesDrawn("setup.players", seat, (clue,)))
            return Outcome(table.with_hand(seat, [clue]), SettingUp("opening", seat))
        log.append(events.ClueRejected("setup.players", seat, clue))
        table = table.discarding_clues([clue])
    return deal_hands(game, table, log)


def stack_clues(table: Table, order: Clues, log: Log) -> Table:
    """The clue deck takes this order."""
    log.append(events.CluesShuffled("setup.players", len(order)))
    return evolve(table, deck=order)


def deal_hands(game: Tobago, table: Table, log: Log) -> Result:
    """Fill the first hand that is short. Once none is, or no clue is left, the animals come."""
    for seat, hand in enumerate(table.hands):
        missing = decks.hand_size(game) - len(hand)
        if missing and (table.deck or table.discards):
            return decks.draw_clues("setup.players", table, seat, missing, None, log)
    return _bring_animals(game, table, log)
