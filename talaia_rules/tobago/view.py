"""What a seat sees. Only what is listed here is shown."""

from typing import TYPE_CHECKING, Final

from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.game import View
from talaia_rules.core.values.evolve import quick_init, quick_maker
from talaia_rules.core.values.last_answer import LastAnswer
from talaia_rules.tobago.geography.board import Board
from talaia_rules.tobago.geography.cell_set import listed, union, unlisted
from talaia_rules.tobago.geography.cells import Cell, Cells
from talaia_rules.tobago.geography.island import Tile, island_of
from talaia_rules.tobago.moves import SeatMove
from talaia_rules.tobago.phases import (
    Hunting,
    Meeting,
    Mixing,
    Offering,
    Phase,
    PhaseName,
    Reshuffling,
    SettingUp,
    Sharing,
    Turn,
    turn_of,
)
from talaia_rules.tobago.pieces import TREASURES, Cards, Clues, Effect, Pawn, Piece, Treasure, VolcanoTile
from talaia_rules.tobago.rules import clues, end, setup, volcano
from talaia_rules.tobago.rules.treasure import has_rose_left, is_stuck
from talaia_rules.tobago.table import Hunter, LaidClue, Player, PublicTable, Statue, Table, Trail, Volcano

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@quick_init
@frozen
class PlayerView:
    """What all see of one seat."""

    explorer: Cell | None
    """`None` before it is placed, and once it is eliminated."""
    hand_size: int
    gold: tuple[int, ...]
    amulets: int
    roses: int
    """The roses left to lay."""
    loses_turn: bool
    spared: Pawn | None
    """The pawn that this seat will not meet until it has ended a turn."""


@quick_init
@frozen
class TreasureView:
    """A treasure's clues, oldest first, and the sites that remain."""

    treasure: Treasure
    clues: tuple[LaidClue, ...]
    sites: Cells
    lifted: Cells
    marked: bool
    """Whether its markers are on the sites."""
    stuck: bool
    """Whether it may be dug up at any of several sites."""


@quick_init
@frozen
class VolcanoView:
    """The volcano, and the cells under its tile."""

    cell: Cell
    step: int
    tile: VolcanoTile
    effect: Effect
    covered: Cells


@quick_init
@frozen
class SharingView:
    """A treasure being shared."""

    treasure: Treasure
    queue: tuple[int, ...]
    """The owners of the roses still there, in the order of offers: usually newest first."""
    taker: int
    """The latest taker of gold, or else the discoverer."""
    pile_size: int
    """The cards still face down."""
    shown: tuple[int, ...]
    """The gold turned up so far. During an offer, the last is the card on offer."""
    declined: int
    """How many roses of `queue` have passed up the card on offer."""
    looked_sizes: tuple[int, ...]
    looked: Cards
    """The cards that this seat drew and looked at."""


@frozen
class TobagoView(View):
    """The table as one seat sees it."""

    legal_moves: tuple[SeatMove, ...]
    phase: PhaseName
    round: int
    """0 during set-up."""
    totem: int
    faces: str
    """The sections' faces, as in `"AbC"`; empty for a typed island."""
    tiles: tuple[Tile, ...]
    """The island; empty until its faces are chosen."""
    largest_areas: Cells
    huts: Cells
    palms: Cells
    statues: tuple[Statue, ...]
    hunters: tuple[Hunter, ...]
    volcano: VolcanoView | None
    risen: Cells
    """The cells with an amulet."""
    reserve: int
    players: tuple[PlayerView, ...]
    treasures: tuple[TreasureView, ...]
    deck_size: int
    discards_size: int
    gold_deck_size: int
    gold_discards_size: int
    curses_gone: int
    placing: Piece | None
    """What is to be put on a cell, during set-up."""
    hunting: Hunting | None
    turn: Turn | None
    met: Pawn | None
    """The predator or tribe of a meeting."""
    gift: int | None
    """The gold that the d6 is to be rolled against."""
    drawer: int | None
    """The seat that waits for the clues to be reshuffled."""
    sharing: SharingView | None
    hand: Clues
    """The seat's own hand."""


_new_view: Final = quick_maker(TobagoView)
_new_sharing: Final = quick_maker(SharingView)
_SCENERY: Final = LastAnswer[tuple[Cells, Cells, Cells, tuple[Statue, ...]]]()
_PLAYERS: Final = LastAnswer[tuple[PlayerView, ...]]()
_TREASURES: Final = LastAnswer[tuple[TreasureView, ...]]()


def view_of(
    game: "Tobago",
    table: Table,
    phase: Phase,
    seat: int | None,
    to_act: tuple[Actor, ...],
    legal_moves: tuple[SeatMove, ...],
    winners: tuple[int, ...],
) -> TobagoView:
    """The view of `seat`, or of a spectator."""
    board = table.board
    largest_areas, huts, palms, statues = _SCENERY.get((board, table.facings), lambda: _scenery(table))
    # Whether a treasure is stuck depends on the players only through whether a rose is left.
    treasure_facts = game, board, table.trails, has_rose_left(table)
    return _new_view(
        seat=seat,
        to_act=to_act,
        legal_moves=legal_moves,
        scores=end.scores(game, table),
        winners=winners,
        phase=phase.name,
        round=table.round,
        totem=table.totem,
        faces=board.faces,
        tiles=board.island.tiles,
        largest_areas=largest_areas,
        huts=huts,
        palms=palms,
        statues=statues,
        hunters=table.hunters,
        volcano=_volcano(game, table),
        risen=listed(table.risen),
        reserve=table.reserve,
        players=_PLAYERS.get((table.players, table.hands), lambda: _players(table)),
        treasures=_TREASURES.get(treasure_facts, lambda: _treasures(game, table)),
        deck_size=len(table.deck),
        discards_size=len(table.discards),
        gold_deck_size=len(table.gold_deck),
        gold_discards_size=len(table.gold_discards),
        curses_gone=table.curses_gone,
        placing=setup.piece_due(game, table, phase) if isinstance(phase, SettingUp) else None,
        hunting=phase if isinstance(phase, Hunting) else None,
        turn=turn_of(phase),
        met=phase.pawn if isinstance(phase, Meeting) else None,
        gift=phase.gift or None if isinstance(phase, Meeting) else None,
        drawer=phase.seat if isinstance(phase, Reshuffling) else None,
        sharing=sharing_view(table, phase, seat) if isinstance(phase, Sharing) else None,
        hand=end.cards_seen_by(table, phase, seat).hand,
    )


def _scenery(table: Table) -> tuple[Cells, Cells, Cells, tuple[Statue, ...]]:
    board, statues = table.board, tuple(map(Statue, table.board.statues, table.facings))
    return listed(union(board.island.largest.values())), listed(board.huts), listed(board.palms), statues


def _players(table: Table) -> tuple[PlayerView, ...]:
    return tuple(
        [
            PlayerView(one.explorer, len(hand), one.gold, one.amulets, one.roses, one.loses_turn, one.spared)
            for one, hand in zip(table.players, table.hands, strict=True)
        ]
    )


def _treasures(game: "Tobago", table: Table) -> tuple[TreasureView, ...]:
    return tuple([_treasure(game, table, treasure) for treasure in TREASURES])


def _treasure(game: "Tobago", table: Table, treasure: Treasure) -> TreasureView:
    trail = table.trail(treasure)
    marked, stuck = clues.is_marked(game, trail), is_stuck(game, table, trail)
    return TreasureView(treasure, trail.clues, listed(trail.sites), listed(trail.lifted), marked, stuck)


def _volcano(game: "Tobago", table: Table) -> VolcanoView | None:
    if table.volcano is None:
        return None
    step, covered = volcano.track_step(game, table.volcano), listed(volcano.covered_cells(game, table))
    return VolcanoView(table.volcano.cell, table.volcano.step, step.tile, step.effect, covered)


def sharing_view(table: Table, phase: Sharing, seat: int | None) -> SharingView:
    """What a seat, or a spectator, sees of a sharing."""
    find, own = phase.find, end.cards_seen_by(table, phase, seat).looked
    pile, looked = (
        (phase.pile, phase.looked)
        if isinstance(phase, (Mixing, Offering))
        else ((), ((),) * len(table.players))
    )
    shown, declined = (phase.shown, phase.declined) if isinstance(phase, Offering) else ((), 0)
    return _new_sharing(
        find.treasure, find.queue, find.taker, len(pile), shown, declined, tuple(map(len, looked)), own
    )


def board_in(view: TobagoView) -> Board:
    """The board that a view shows."""
    statues = tuple(statue.cell for statue in view.statues)
    return Board(view.faces, island_of(view.tiles), unlisted(view.huts), unlisted(view.palms), statues)


def table_in(view: TobagoView, board: Board) -> PublicTable:
    """The table that a view shows, to ask the rules about. `board` is `board_in(view)`, worth keeping."""
    return PublicTable(
        board=board,
        facings=tuple([statue.facing for statue in view.statues]),
        round=view.round,
        totem=view.totem,
        players=tuple(
            [
                Player(one.roses, one.explorer, one.gold, one.amulets, one.loses_turn, one.spared)
                for one in view.players
            ]
        ),
        hunters=view.hunters,
        volcano=None if view.volcano is None else Volcano(view.volcano.cell, view.volcano.step),
        trails=tuple([Trail(unlisted(one.sites), one.clues, unlisted(one.lifted)) for one in view.treasures]),
        reserve=view.reserve,
        risen=unlisted(view.risen),
        curses_gone=view.curses_gone,
    )
