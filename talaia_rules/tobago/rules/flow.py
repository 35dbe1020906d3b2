"""Making a legal move: which chapter applies it, and all that then happens by itself."""

from __future__ import annotations

from typing import TYPE_CHECKING

from talaia_rules.core.moves import Move
from talaia_rules.core.transition import Outcome
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.moves import (
    Accept,
    Decline,
    Escape,
    Gift,
    LayClue,
    LoseAmulet,
    LoseGold,
    Place,
    TurnMove,
)
from talaia_rules.tobago.phases import (
    Cursed,
    Done,
    Hunting,
    Meeting,
    Mixing,
    Offering,
    Phase,
    Renewing,
    Reshuffling,
    Result,
    RollingLegs,
    RollingVolcano,
    SettingUp,
    ToppingUp,
    Turn,
    TurnOver,
)
from talaia_rules.tobago.rolls import (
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
from talaia_rules.tobago.rules import clues, decks, hunters, setup, treasure, turns, volcano
from talaia_rules.tobago.table import Table

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


def apply_move(game: Tobago, table: Table, phase: Phase, move: Move, log: Log) -> Outcome[Table, Phase]:
    """Apply a legal move, and carry on until somebody has a move to make or the game is over."""
    result = _apply_in_chapter(game, table, phase, move, log)
    while True:
        table, following = result.table, result.phase
        if isinstance(following, Turn):
            # Automatic discovery asks nothing, unless there are two treasures to put in order.
            if len(due := treasure.compulsory_digs(game, table, following)) != 1:
                return Outcome(table, following)
            result = treasure.dig(game, table, following, due[0], log)
        elif not isinstance(following, (TurnOver, Done)):
            return Outcome(table, following)
        elif following is Done.SET_UP_DRAW:
            result = setup.deal_hands(game, table, log)
        else:
            result = turns.continue_round(game, table, following, log)


def _apply_in_chapter(game: Tobago, table: Table, phase: Phase, move: Move, log: Log) -> Result:
    match phase, move:
        case Turn() as turn, _ if isinstance(move, TurnMove):
            return turns.apply_turn_move(game, table, turn, move, log)
        case Offering() as offer, Accept():
            return treasure.accept(game, table, offer, log)
        case Offering() as offer, Decline():
            return treasure.decline(game, table, offer, log)
        case ToppingUp(find), ShuffleGold(order):
            return treasure.top_up(table, find, order, log)
        case Mixing() as mixing, ShuffleGold(order):
            return treasure.begin_offers(game, table, mixing, order, log)
        case Cursed(find), LoseGold() | LoseAmulet() as choice:
            return treasure.pay_curse(game, table, find, choice, log)
        case Renewing() as renewing, LayClue() as opening:
            return treasure.renew(game, table, renewing, opening, log)
        case Meeting("attack") as meeting, RollD6(face):
            return hunters.meet_predator(game, table, meeting, face, log)
        case Meeting() as meeting, _ if isinstance(move, Gift | Escape | RollD6):
            return hunters.meet_tribe(game, table, meeting, move, log)
        case Hunting(pawn), RollTarget(seat):
            return hunters.pursue_rolled_target(game, table, pawn, seat, log)
        case Hunting(pawn, int(seat)), RollStep(cell):
            hunter = hunters.hunter_of(table, pawn)
            return hunters.step_hunter(game, table, hunter, cell, seat, log, rolled=True)
        case RollingVolcano(), RollD12(waking_face):
            return volcano.roll_to_wake(game, table, waking_face, log)
        case RollingVolcano(), RollCell(_, cell):
            return volcano.open_fissures(game, table, cell, log)
        case RollingVolcano(), RollD10(face) if table.volcano:
            return volcano.move_marker(game, table, table.volcano, face, log)
        case Reshuffling() as reshuffling, ShuffleClues(clue_order):
            return decks.rebuild_deck(table, reshuffling, clue_order, log)
        case RollingLegs() as rolling, RollD6(face):
            return turns.roll_legs(game, table, rolling, face, log)
        case SettingUp() as stage, _:
            return setup.continue_set_up(game, _apply_in_set_up(game, table, stage, move, log), stage, log)
    raise AssertionError(f"{move} was not refused in the phase {phase.name}")


def _apply_in_set_up(game: Tobago, table: Table, stage: SettingUp, move: Move, log: Log) -> Table:
    match move:
        case RollFaces(faces):
            return setup.choose_faces(game, faces, log)
        case Place() | RollCell():
            return setup.place_piece(table, stage.seat, move, log)
        case ShuffleGold(cards):
            return setup.stack_gold(game, table, cards, log)
        case ShuffleClues(order):
            return setup.stack_clues(table, order, log)
        case LayClue() if stage.seat is not None:
            return clues.lay_clue("setup.players", game, table, stage.seat, move, log)
    raise AssertionError(f"{move} was not refused in the phase {stage.name}")
