"""Who is to act in each phase, and which chapter says what they may do."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.moves import ChanceMove, Move
from talaia_rules.core.refusals import Refusal, refuse, wrong_kind
from talaia_rules.tobago.geography.cell_set import listed
from talaia_rules.tobago.geography.cells import COMBINATIONS
from talaia_rules.tobago.moves import (
    Accept,
    Decline,
    Dig,
    Escape,
    GiveAmulet,
    GiveGold,
    LayClue,
    LoseAmulet,
    LoseGold,
    Place,
    SeatMove,
    Surrender,
    TakeAmulet,
    TurnMove,
    place_moves,
)
from talaia_rules.tobago.phases import (
    Cursed,
    Hunting,
    Meeting,
    Mixing,
    Offering,
    Over,
    Phase,
    Renewing,
    Reshuffling,
    RollingLegs,
    RollingVolcano,
    SettingUp,
    ToppingUp,
    Turn,
)
from talaia_rules.tobago.pieces import D6, D10, D12, Clues, Piece
from talaia_rules.tobago.rolls import (
    Roll,
    RollCell,
    RollD6,
    RollD10,
    RollD12,
    RollFaces,
    RollStep,
    RollTarget,
    ShuffleClues,
    ShuffleGold,
)
from talaia_rules.tobago.rules import amulets, clues, decks, hunters, setup, treasure, turns, volcano
from talaia_rules.tobago.table import PublicTable, Table

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


def to_act(phase: Phase) -> tuple[Actor, ...]:
    """The seat that the game waits for, or else chance; nobody once it is over."""
    match phase:
        case Turn() | Renewing():
            return (phase.seat,)
        case Offering():
            return (phase.find.queue[phase.declined],)
        case Cursed():
            return (phase.find.queue[0],)
        case Meeting("gift" | "escape"):
            return (phase.turn.seat,)
        case SettingUp(seat=int(seat)):
            return (seat,)
        case Over():
            return ()
    return (CHANCE,)


def legal_moves(
    game: Tobago, table: PublicTable, hand: Clues, phase: Phase, seat: int
) -> tuple[SeatMove, ...]:
    """Every move that `seat_refusal` lets through, for the seat that is to act."""
    match phase:
        case Turn():
            return turns.legal_turn_moves(game, table, hand, phase)
        case Offering():
            return Accept(), Decline()
        case Cursed():
            return LoseGold(), LoseAmulet()
        case Meeting("escape"):
            return Escape(), Surrender()
        case Meeting():
            return hunters.legal_gifts(table, seat)
        case SettingUp() if piece := setup.piece_due(game, table, phase):
            return place_moves(piece, listed(setup.fit_cells(game, table, piece)), setup.facings_of(piece))
    # What is left is an opening clue, at set-up or to renew the hunt.
    return clues.legal_openings(game, table, hand, seat)


def seat_refusal(
    game: Tobago, table: PublicTable, hand: Clues, phase: Phase, seat: int, move: Move
) -> Refusal | None:
    """The first clause that refuses a move by the seat that is to act. It reads only what that seat sees."""
    match phase, move:
        case Turn() as turn, _ if isinstance(move, TurnMove):
            return turns.turn_refusal(game, table, hand, turn, move)
        case (Offering(), Accept() | Decline()) | (Cursed(), LoseGold() | LoseAmulet()):
            return None
        case Meeting("gift"), GiveAmulet() | GiveGold() | Surrender() as gift:
            return hunters.gift_refusal(table, seat, gift)
        case Meeting("escape"), Escape() | Surrender():
            return None
        case Renewing(), _ if not isinstance(move, ChanceMove):
            return treasure.renewal_refusal(game, table, hand, seat, move)
        case SettingUp("opening"), LayClue(amulet=False) as opening:
            return clues.opening_refusal("setup.players", game, table, hand, seat, opening)
        case SettingUp() as stage, Place() as placing if due := setup.piece_due(game, table, stage):
            return setup.placing_refusal(game, table, due, placing)
    return _out_of_place(phase, move)


def chance_refusal(game: Tobago, table: Table, phase: Phase, move: Move) -> Refusal | None:
    """The first clause that refuses a roll or a shuffle, when chance is to act."""
    match phase, move:
        case Meeting() | RollingLegs(), RollD6():
            return None
        case Hunting(pawn, None), RollTarget(seat):
            return hunters.target_refusal(game, table, pawn, seat)
        case Hunting(pawn, int(seat)), RollStep(cell):
            return hunters.step_refusal(game, table, pawn, seat, cell)
        case (RollingVolcano("wake"), RollD12()) | (RollingVolcano("evolve"), RollD10()):
            return None
        case RollingVolcano("fissures"), RollCell(Piece.VOLCANO, cell):
            return volcano.fissures_refusal(table, cell)
        case Reshuffling(), ShuffleClues(clue_order):
            return decks.shuffle_refusal("clue.play", table.discards, clue_order)
        case ToppingUp(), ShuffleGold(order):
            return decks.shuffle_refusal("game.end", table.gold_discards, order)
        case Mixing(pile=pile), ShuffleGold(order):
            return decks.shuffle_refusal("share.draw", pile, order)
        case SettingUp("faces"), RollFaces():
            return None
        case SettingUp("gold"), ShuffleGold(order):
            return setup.gold_deck_refusal(game, order)
        case SettingUp("clues"), ShuffleClues(clue_order):
            return decks.shuffle_refusal("setup.players", table.deck, clue_order)
        case SettingUp() as stage, RollCell() as placing if due := setup.piece_due(game, table, stage):
            return setup.placing_refusal(game, table, due, placing)
    return _out_of_place(phase, move)


def _out_of_place(phase: Phase, move: Move) -> Refusal:
    """The refusal of a move that the phase has no use for."""
    if amulets.power_of(move):
        return refuse("amulet.power", "power-out-of-place", phase=phase.name)
    if isinstance(phase, Meeting) and isinstance(move, Dig | TakeAmulet):
        return refuse("meet.penalty", "meeting-first", pawn=phase.pawn)
    return wrong_kind("round.order", move, phase.name)


def fair_outcome(game: Tobago, table: Table, phase: Phase, rng: Random) -> Roll:
    """A fair roll or shuffle. An unfit cell would be rolled again, so each fit cell is as likely."""
    match phase:
        case Hunting():
            return rng.choice(hunters.hunting_rolls(game, table, phase))
        case RollingVolcano("wake"):
            return RollD12(rng.choice(D12))
        case RollingVolcano("evolve"):
            return RollD10(rng.choice(D10))
        case RollingVolcano("fissures"):
            return RollCell(Piece.VOLCANO, rng.choice(listed(table.board.island.land)))
        case Reshuffling():
            return ShuffleClues(decks.shuffled(table.discards, rng))
        case ToppingUp():
            return ShuffleGold(decks.shuffled(table.gold_discards, rng))
        case Mixing():
            return ShuffleGold(decks.shuffled(phase.pile, rng))
        case SettingUp("faces"):
            return RollFaces(rng.choice(COMBINATIONS))
        case SettingUp("gold"):
            return ShuffleGold(setup.shuffled_gold(game, rng))
        case SettingUp("clues"):
            return ShuffleClues(decks.shuffled(table.deck, rng))
        case SettingUp() if piece := setup.piece_due(game, table, phase):
            cell = rng.choice(listed(setup.fit_cells(game, table, piece)))
            return RollCell(piece, cell, rng.choice(setup.facings_of(piece)))
    # What is left is a meeting, or a move's legs.
    return RollD6(rng.choice(D6))
