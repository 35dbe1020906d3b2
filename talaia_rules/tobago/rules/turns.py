"""Rounds and turns: who plays when, and what a player may do on their turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from talaia_rules.core.marks import clause
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cell_set import listed
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.moves import (
    END_TURN,
    SWAP_HAND,
    BuyLegs,
    Dig,
    DoubleRose,
    EndTurn,
    Go,
    LayClue,
    Lift,
    SwapHand,
    SwapRoses,
    TakeAmulet,
    TurnMove,
    go_moves,
)
from talaia_rules.tobago.phases import Action, Done, Result, RollingLegs, Turn, TurnOver
from talaia_rules.tobago.pieces import Clues
from talaia_rules.tobago.rules import amulets, clues, decks, hunters, moving, treasure, volcano
from talaia_rules.tobago.table import PublicTable, Table, explorer_of

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@clause("round.order")
def continue_round(game: Tobago, table: Table, done: Done | TurnOver, log: Log) -> Result:
    """A round is the volcano, then predators and tribes, then each player clockwise from the totem."""
    match done:
        case Done.VOLCANO:
            return hunters.move_hunters(game, table, table.hunters, log)
        case Done.HUNT:
            return _begin_turn(game, table, table.totem, log)
        case TurnOver(seat):
            next_seat = (seat + 1) % game.players
            if next_seat != table.totem:
                return _begin_turn(game, table, next_seat, log)
            table = _pass_totem(game, table, log)
    # The set-up or a round is done, so a new round begins.
    table = evolve(table, round=table.round + 1)
    log.append(events.RoundBegan("round.order", table.round))
    return Outcome(table, volcano.roll_due(game, table) or Done.VOLCANO)


def totem_passes(game: Tobago) -> bool:
    """With more than two players, the totem passes left after each round."""
    return game.players > 2


def _pass_totem(game: Tobago, table: Table, log: Log) -> Table:
    if not totem_passes(game):
        return table
    table = evolve(table, totem=(table.totem + 1) % game.players)
    log.append(events.TotemPassed("round.order", table.totem))
    return table


def _begin_turn(game: Tobago, table: Table, seat: int, log: Log) -> Result:
    """A lost turn has no meeting. Any other turn starts with one, if there is a pawn to meet."""
    player = table.players[seat]
    if player.loses_turn:
        log.append(events.TurnLost("meet.penalty", seat))
        return Outcome(table.with_player(seat, evolve(player, loses_turn=False)), TurnOver(seat))
    log.append(events.TurnBegan("round.order", seat))
    halted = player.explorer in volcano.halting_cells(game, table)
    if halted:
        log.append(events.TurnHalted("volcano.effect", seat))
    return hunters.meet(game, table, Turn(seat, halted=halted), log)


@clause("turn.action")
def action_refusal(game: Tobago, turn: Turn, action: Action) -> Refusal | None:
    """A turn has one action: a clue, a move or a swap. Lifting a marker is a fourth only by option."""
    if action == "lift" and not game.options.marker_action:
        return refuse("turn.action", "no-marker-action")
    if turn.action != "none":
        return refuse("turn.action", "action-taken", seat=turn.seat, action=turn.action)
    return None


def _action_of(turn: Turn, move: TurnMove) -> Action | None:
    """The action that a move would use up. What an amulet pays for is none, nor is a further leg."""
    match move:
        case Go() if not moving.has_legs_left(turn) and turn.action != "move":
            return "move"
        case LayClue(amulet=False):
            return "clue"
        case SwapHand(amulet=False):
            return "swap"
        case Lift(amulet=False):
            return "lift"
    return None


def turn_refusal(game: Tobago, table: PublicTable, hand: Clues, turn: Turn, move: TurnMove) -> Refusal | None:
    """The first clause that refuses a move of the turn, in the order in which the clauses take precedence."""
    due = treasure.compulsory_digs(game, table, turn)
    if due and not (isinstance(move, Dig) and move.treasure in due):
        return refuse("dig.discover", "must-dig", seat=turn.seat, treasures=due)
    if isinstance(move, EndTurn):
        return None
    if turn.halted and not volcano.is_allowed_when_halted(turn, move):
        return refuse("volcano.effect", "halted", seat=turn.seat)
    power = amulets.power_of(move)
    if power and (refusal := amulets.power_refusal(game, table, turn.seat, power)):
        return refusal
    if table.players[turn.seat].explorer is None and isinstance(move, Go | BuyLegs | TakeAmulet | Dig):
        return refuse("volcano.effect", "no-explorer", seat=turn.seat)
    action = _action_of(turn, move)
    if action and (refusal := action_refusal(game, turn, action)):
        return refusal
    return _own_refusal(game, table, hand, turn, move)


def _own_refusal(game: Tobago, table: PublicTable, hand: Clues, turn: Turn, move: TurnMove) -> Refusal | None:
    """What the move's own clause asks of it."""
    match move:
        case Go(cell):
            return moving.leg_refusal(game, table, turn, cell)
        case LayClue():
            return clues.clue_refusal(game, table, hand, turn.seat, move)
        case Dig():
            return treasure.dig_refusal(game, table, move.treasure, explorer_of(table, turn.seat))
        case TakeAmulet():
            return moving.taking_refusal(table, turn)
        case Lift():
            return clues.lift_refusal(_clause_of(move), game, table, move)
        case SwapRoses():
            return amulets.rose_swap_refusal(table, turn.seat, move)
        case DoubleRose():
            return amulets.doubling_refusal(table, turn)
    return None


def _clause_of(move: SwapHand | Lift) -> str:
    """A swap or a lift is either bought with an amulet, or else the turn's action."""
    return "amulet.power" if move.amulet else "turn.action"


def legal_turn_moves(game: Tobago, table: PublicTable, hand: Clues, turn: Turn) -> tuple[TurnMove, ...]:
    """Every move that `turn_refusal` lets through: digging, taking, actions, legs, powers, and ending."""
    if due := treasure.compulsory_digs(game, table, turn):
        return tuple(map(Dig, due))
    player = table.players[turn.seat]
    moves: list[TurnMove] = []
    if player.explorer and not volcano.must_move_first(turn):
        moves += map(Dig, treasure.diggable(game, table, player.explorer))
        if moving.may_take_amulet(table, turn):
            moves.append(TakeAmulet())
    if turn.action == "none" and not turn.halted:
        moves += [*clues.legal_clues(game, table, hand, turn.seat), SWAP_HAND]
        if game.options.marker_action:
            moves += clues.legal_lifts(game, table, amulet=False)
    if player.explorer and (turn.action == "none" or moving.has_legs_left(turn)):
        moves += go_moves(listed(moving.reachable_cells(game, table, player.explorer)))
    if player.amulets:
        moves += amulets.legal_powers(game, table, hand, turn)
    return (*moves, END_TURN)


def apply_turn_move(game: Tobago, table: Table, turn: Turn, move: TurnMove, log: Log) -> Result:
    """Pay for the move, with an amulet or with the turn's action, and then make it."""
    seat, just_laid = turn.seat, turn.just_laid
    if isinstance(move, EndTurn):
        return _end_turn(table, turn, log)
    if power := amulets.power_of(move):
        table = amulets.spend_amulet(table, seat, power, log)
    if action := _action_of(turn, move):
        turn = evolve(turn, action=action)
    if just_laid:
        turn = evolve(turn, just_laid=None)
    match move:
        case Go(cell) if moving.has_legs_left(turn):
            return _go(game, table, turn, cell, log)
        case Go(cell):
            return _start_move(game, table, turn, cell, log)
        case LayClue():
            table = clues.lay_clue("clue.play", game, table, seat, move, log)
            return decks.draw_clues("clue.play", table, seat, 1, evolve(turn, just_laid=move.treasure), log)
        case SwapHand():
            return _swap_hand(_clause_of(move), game, table, turn, log)
        case Dig():
            return treasure.dig(game, table, turn, move.treasure, log)
        case TakeAmulet():
            table = moving.take_amulet(table, turn, log)
        case Lift():
            table = clues.lift_marker(_clause_of(move), table, seat, move, log)
        case BuyLegs():
            return _start_move(game, table, turn, None, log)
        case SwapRoses():
            table = amulets.swap_roses(table, seat, move, log)
        case DoubleRose() if just_laid:
            table = amulets.double_rose(table, seat, just_laid, log)
    return Outcome(table, turn)


def _start_move(game: Tobago, table: Table, turn: Turn, going: Cell | None, log: Log) -> Result:
    """A move starts with a first leg `going` to a cell, or with none if an amulet bought it."""
    legs = moving.full_move(game, table, turn.seat)
    if isinstance(legs, moving.Die):
        return Outcome(table, RollingLegs(turn, going))
    return _give_legs(game, table, turn, going, legs, log)


def roll_legs(game: Tobago, table: Table, phase: RollingLegs, face: int, log: Log) -> Result:
    """The d6 gives the move its legs."""
    die = moving.full_move(game, table, phase.turn.seat)
    legs = die.legs[face - 1] if isinstance(die, moving.Die) else die
    log.append(events.LegsRolled("move.legs", phase.turn.seat, face, legs))
    return _give_legs(game, table, phase.turn, phase.going, legs, log)


def _give_legs(game: Tobago, table: Table, turn: Turn, going: Cell | None, legs: int, log: Log) -> Result:
    if going is None:
        return Outcome(table, evolve(turn, extra_legs=turn.extra_legs + legs))
    return _go(game, table, evolve(turn, legs=legs), going, log)


def _go(game: Tobago, table: Table, turn: Turn, cell: Cell, log: Log) -> Result:
    """After a leg come the other explorers on its cell, and then the predator or tribe."""
    moved = moving.take_leg(game, table, turn, cell, log)
    table = moving.join_explorers(game, moved.table, moved.phase, cell, log)
    return hunters.meet(game, table, moved.phase, log)


def _swap_hand(clause_id: str, game: Tobago, table: Table, turn: Turn, log: Log) -> Result:
    """A swap discards first, and refills as far as it can."""
    hand = table.hands[turn.seat]
    log.append(events.HandDiscarded(clause_id, turn.seat, hand))
    table = table.with_hand(turn.seat, ()).discarding_clues(hand)
    return decks.draw_clues(clause_id, table, turn.seat, decks.hand_size(game), turn, log)


def _end_turn(table: Table, turn: Turn, log: Log) -> Result:
    """A player may end the turn without acting. Being spared after a penalty ends with the turn."""
    log.append(events.TurnEnded("turn.action", turn.seat, turn.action != "none"))
    if (player := table.players[turn.seat]).spared:
        table = table.with_player(turn.seat, evolve(player, spared=None))
    return Outcome(table, TurnOver(turn.seat))
