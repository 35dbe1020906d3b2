"""Set-up, in the order of setup.island: faces, scenery, gold, amulets, explorers, clues, hands, animals."""

from random import Random
from typing import Final

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago import events
from talaia_rules.tobago.components.box import COMBINATIONS
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cells import DIRECTIONS, Cell, Direction, Mask, cells_of, mask_of
from talaia_rules.tobago.geography.island import NO_ISLAND, Island
from talaia_rules.tobago.moves import LayClue, Place, SeatMove
from talaia_rules.tobago.phases import Answer, Outcome, SettingUp
from talaia_rules.tobago.pieces import ANIMALS, CURSE, TREASURES, Cards, Piece, Terrain
from talaia_rules.tobago.rolls import Roll, RollCell, RollFaces, ShuffleClues, ShuffleGold
from talaia_rules.tobago.rules import clues, decks, scenery
from talaia_rules.tobago.table import Player, Rules, Table, Trail

SAFE_CARDS: Final = 12


def safe_cards(rules: Rules) -> int:
    """setup.gold: how many cards on top of the deck are sure to be gold."""
    return min(SAFE_CARDS, len(rules.components.gold))


def gold_cards(rules: Rules) -> Cards:
    """setup.gold: all the gold, then the curses."""
    return (*rules.components.gold, *(CURSE,) * rules.components.pieces.curses)


def amulet_supply(rules: Rules) -> int:
    """setup.amulets: the box's amulets, or two for each player."""
    return rules.components.pieces.amulets if rules.options.amulet_reserve == "full" else 2 * rules.players


def bare_table(rules: Rules, faces: str, island: Island) -> Table:
    """The table with nothing placed, shuffled or dealt. P1 has the totem."""
    return Table(
        board=Board(rules.options.negative_clues == "exclude_subject", faces, island),
        facings=(),
        round=0,
        totem=0,
        players=(Player(rules.components.pieces.roses),) * rules.players,
        hunters=(),
        volcano=None,
        trails=(Trail(island.land),) * len(TREASURES),
        deck=rules.components.clues,
        discards=(),
        gold_deck=gold_cards(rules),
        gold_discards=(),
        curses_gone=0,
        reserve=amulet_supply(rules),
        risen=0,
    )


def start(rules: Rules) -> tuple[Table, SettingUp]:
    """A typed island has no faces to choose."""
    table = bare_table(rules, "", rules.components.island or NO_ISLAND)
    return table, island_stage(rules, table.board)


def island_stage(rules: Rules, board: Board) -> SettingUp:
    """The first stage that this board leaves to do."""
    if not board.island.land:
        return SettingUp("faces")
    if scenery.next_piece(rules, board):
        return SettingUp("scenery", scenery.placer(rules, board))
    return SettingUp("gold")


def due_piece(rules: Rules, table: Table, phase: SettingUp) -> Piece | None:
    """What is to be put on a cell now, if anything."""
    if phase.name == "scenery":
        return scenery.next_piece(rules, table.board)
    if phase.name == "animals":
        return next_animal(rules, table)
    return Piece.EXPLORER if phase.name == "explorers" else None


def fit_cells(rules: Rules, table: Table, piece: Piece) -> tuple[Cell, ...]:
    """Where the piece that is due may go."""
    if piece is Piece.EXPLORER:
        return cells_of(table.board.island.land)
    if piece in ANIMALS:
        return cells_of(_lairs(rules, table, piece) & ~_occupied(table))
    return scenery.fit_cells(rules, table.board, piece)


def legal_moves(rules: Rules, table: Table, phase: SettingUp, seat: int) -> tuple[SeatMove, ...]:
    """A placement, or else an opening clue."""
    piece = due_piece(rules, table, phase)
    if piece is None:
        return clues.legal_openings(table, seat)
    return tuple(
        Place(piece, cell, facing) for cell in fit_cells(rules, table, piece) for facing in _facings(piece)
    )


def random_outcome(rules: Rules, table: Table, phase: SettingUp, rng: Random) -> Roll:
    """Dice that name no cell, or an unfit one, are rolled again: so every fit cell is as likely."""
    if piece := due_piece(rules, table, phase):
        return RollCell(piece, rng.choice(fit_cells(rules, table, piece)), rng.choice(_facings(piece)))
    if phase.name == "faces":
        return RollFaces(rng.choice(COMBINATIONS))
    if phase.name == "clues":
        return ShuffleClues(decks.shuffled(table.deck, rng))
    gold, safe = decks.shuffled(rules.components.gold, rng), safe_cards(rules)
    curses = [CURSE] * rules.components.pieces.curses
    return ShuffleGold([*gold[:safe], *decks.shuffled([*gold[safe:], *curses], rng)])


def _facings(piece: Piece) -> tuple[Direction | None, ...]:
    return DIRECTIONS if piece is Piece.STATUE else (None,)


def answer(rules: Rules, table: Table, phase: SettingUp, move: Move, log: Log) -> Answer:
    """One step of the set-up."""
    match phase.name, phase.seat, move:
        case "faces", _, RollFaces(faces):
            table = bare_table(rules, faces, rules.components.island_for(faces))
            log.append(events.IslandChosen("setup.island", faces, len(table.board.island.tiles)))
            log.append(events.TotemTaken("setup.island", table.totem))
            return table, island_stage(rules, table.board)
        case "gold", _, ShuffleGold(cards):
            return _gold_refusal(rules, table, cards) or _stack_gold(rules, table, cards, log)
        case "clues", _, ShuffleClues(order):
            if refusal := decks.shuffle_refusal("setup.players", table.deck, order):
                return refusal
            log.append(events.CluesShuffled("setup.players", len(order)))
            return _draw_opening_clue(rules, evolve(table, deck=order), 0, log)
        case "opening", int(seat), LayClue(amulet=False) as lay:
            return clues.opening_refusal("setup.players", table, seat, lay) or _draw_opening_clue(
                rules, clues.lay_clue("setup.players", rules, table, seat, lay, log), seat + 1, log
            )
    if isinstance(move, Place | RollCell) and (piece := due_piece(rules, table, phase)):
        if move.piece is not piece:
            clause = "setup.scenery" if phase.name == "scenery" else "setup.island"
            return refuse(clause, "wrong-piece", piece=piece)
        return _place(rules, table, phase, move, log)
    return None


def _place(
    rules: Rules, table: Table, phase: SettingUp, move: Place | RollCell, log: Log
) -> Outcome | Refusal:
    piece, cell = move.piece, move.cell
    if piece is Piece.EXPLORER and phase.seat is not None:
        return _place_explorer(rules, table, phase.seat, cell, log)
    if piece in ANIMALS:
        return _animal_refusal(rules, table, piece, cell) or _animals(
            rules, scenery.place_hunter(table, piece, cell, log), log
        )
    if refusal := scenery.placing_refusal(rules, table.board, piece, cell):
        return refusal
    table = scenery.place(table, piece, cell, move.facing, log)
    return table, island_stage(rules, table.board)


def _gold_refusal(rules: Rules, table: Table, cards: Cards) -> Refusal | None:
    if refusal := decks.shuffle_refusal("setup.gold", table.gold_deck, cards):
        return refusal
    if CURSE in cards[: safe_cards(rules)]:
        return refuse("setup.gold", "curse-too-high", safe=safe_cards(rules))
    return None


def _stack_gold(rules: Rules, table: Table, cards: Cards, log: Log) -> Outcome:
    log.append(events.GoldStacked("setup.gold", len(cards), safe_cards(rules)))
    log.append(events.ReserveFilled("setup.amulets", table.reserve))
    return evolve(table, gold_deck=cards), SettingUp("explorers", 0)


def _place_explorer(rules: Rules, table: Table, seat: int, cell: Cell, log: Log) -> Outcome | Refusal:
    if not table.board.island.land & cell.bit:
        return refuse("setup.players", "no-such-cell", cell=cell)
    player = table.players[seat]
    log.append(events.ExplorerPlaced("setup.players", seat, cell, player.roses))
    table = table.with_player(seat, evolve(player, explorer=cell))
    return table, SettingUp("explorers", seat + 1) if seat + 1 < rules.players else SettingUp("clues")


def _draw_opening_clue(rules: Rules, table: Table, seat: int, log: Log) -> Outcome:
    """The seat draws until it has a clue that can open a treasure. With none left, the hands are dealt."""
    while seat < rules.players and table.deck:
        clue = table.deck[0]
        if clues.narrows(table, clue, table.board.island.land):
            table, _ = decks.draw("setup.players", table, seat, 1, None, log)
            return table, SettingUp("opening", seat)
        log.append(events.ClueRejected("setup.players", seat, clue))
        table = evolve(table, deck=table.deck[1:], discards=tuple(sorted((*table.discards, clue))))
    return table, "deal hands"


def deal_hands(rules: Rules, table: Table, log: Log) -> Outcome:
    """The first hand that is short is filled, while there are clues."""
    for seat, player in enumerate(table.players):
        if (missing := decks.hand_size(rules.players) - len(player.hand)) and (table.deck or table.discards):
            return decks.draw("setup.players", table, seat, missing, None, log)
    return _animals(rules, table, log)


def _lairs(rules: Rules, table: Table, animal: Piece) -> Mask:
    """setup.pawns: crocodiles start in lakes, and panthers in forest."""
    terrain = table.board.island.terrain
    if animal is Piece.CROCODILE:
        return terrain[Terrain.LAKE]
    return terrain[Terrain.FOREST] | (
        terrain[Terrain.PLAIN] if rules.options.panther_start != "forest" else 0
    )


def _occupied(table: Table) -> Mask:
    explorers = [player.explorer for player in table.players if player.explorer]
    return mask_of([*explorers, *(hunter.cell for hunter in table.hunters)])


def _missing(rules: Rules, table: Table, animal: Piece) -> int:
    return rules.components.pieces.of(animal) - scenery.count_hunters(table, animal)


def next_animal(rules: Rules, table: Table) -> Piece | None:
    """Crocodiles, then panthers, for as long as they have a free cell."""
    return next(
        (kind for kind in ANIMALS if _missing(rules, table, kind) and fit_cells(rules, table, kind)), None
    )


def _animal_refusal(rules: Rules, table: Table, animal: Piece, cell: Cell) -> Refusal | None:
    if not _lairs(rules, table, animal) & cell.bit:
        return refuse("setup.pawns", "not-a-lair", piece=animal, cell=cell)
    if _occupied(table) & cell.bit:
        return refuse("setup.pawns", "cell-has-pawn", cell=cell)
    return None


def _animals(rules: Rules, table: Table, log: Log) -> Outcome:
    if next_animal(rules, table):
        return table, SettingUp("animals")
    for kind in ANIMALS:
        if missing := _missing(rules, table, kind):
            log.append(events.AnimalsLeftOut("setup.pawns", kind, missing))
    return table, "begin round"
