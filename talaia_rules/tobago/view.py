"""table.secrets: what a seat sees. Only what is listed here is shown."""

from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.game import View
from talaia_rules.tobago.geography.cells import Cell, Cells, cells_of
from talaia_rules.tobago.geography.island import Tile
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
from talaia_rules.tobago.rules import clues, digging, setup, volcano
from talaia_rules.tobago.rules import end as ending
from talaia_rules.tobago.table import Hunter, LaidClue, Rules, Statue, Table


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


@frozen
class VolcanoView:
    """The volcano, and the cells under its tile."""

    cell: Cell
    step: int
    tile: VolcanoTile
    effect: Effect
    covered: Cells


@frozen
class SharingView:
    """A treasure being shared."""

    treasure: Treasure
    queue: tuple[int, ...]
    """The owners of the roses still there, newest first."""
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


def view_of(
    rules: Rules,
    table: Table,
    phase: Phase,
    seat: int | None,
    to_act: tuple[Actor, ...],
    legal_moves: tuple[SeatMove, ...],
    winners: tuple[int, ...],
) -> TobagoView:
    """The view of `seat`, or of a spectator."""
    board = table.board
    return TobagoView(
        seat=seat,
        to_act=to_act,
        legal_moves=legal_moves,
        scores=ending.scores(table),
        winners=winners,
        phase=phase.name,
        round=table.round,
        totem=table.totem,
        faces=board.faces,
        tiles=board.island.tiles,
        largest_areas=cells_of(sum(board.island.largest.values())),
        huts=cells_of(board.huts),
        palms=cells_of(board.palms),
        statues=tuple(map(Statue, board.statues, table.facings)),
        hunters=table.hunters,
        volcano=_volcano(rules, table),
        risen=cells_of(table.risen),
        reserve=table.reserve,
        players=tuple(
            [
                PlayerView(
                    one.explorer, len(one.hand), one.gold, one.amulets, one.roses, one.loses_turn, one.spared
                )
                for one in table.players
            ]
        ),
        treasures=tuple([_treasure(rules, table, treasure) for treasure in TREASURES]),
        deck_size=len(table.deck),
        discards_size=len(table.discards),
        gold_deck_size=len(table.gold_deck),
        gold_discards_size=len(table.gold_discards),
        curses_gone=table.curses_gone,
        placing=setup.due_piece(rules, table, phase) if isinstance(phase, SettingUp) else None,
        hunting=phase if isinstance(phase, Hunting) else None,
        turn=turn_of(phase),
        met=phase.pawn if isinstance(phase, Meeting) else None,
        gift=phase.gift or None if isinstance(phase, Meeting) else None,
        drawer=phase.seat if isinstance(phase, Reshuffling) else None,
        sharing=_sharing(rules, phase, seat) if isinstance(phase, Sharing) else None,
        hand=() if seat is None else table.players[seat].hand,
    )


def _treasure(rules: Rules, table: Table, treasure: Treasure) -> TreasureView:
    trail = table.trails[treasure.index]
    marked, stuck = clues.is_marked(rules, trail), digging.is_stuck(table, trail)
    return TreasureView(treasure, trail.clues, cells_of(trail.sites), cells_of(trail.lifted), marked, stuck)


def _volcano(rules: Rules, table: Table) -> VolcanoView | None:
    if table.volcano is None:
        return None
    step, covered = volcano.track_step(rules, table.volcano), cells_of(volcano.covered(rules, table))
    return VolcanoView(table.volcano.cell, table.volcano.step, step.tile, step.effect, covered)


def _sharing(rules: Rules, phase: Sharing, seat: int | None) -> SharingView:
    find = phase.find
    pile, looked = (
        (phase.pile, phase.looked) if isinstance(phase, Mixing | Offering) else ((), ((),) * rules.players)
    )
    shown, declined = (phase.shown, phase.declined) if isinstance(phase, Offering) else ((), 0)
    own = () if seat is None else looked[seat]
    return SharingView(
        find.treasure, find.queue, find.taker, len(pile), shown, declined, tuple(map(len, looked)), own
    )
