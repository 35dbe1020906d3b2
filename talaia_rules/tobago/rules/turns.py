"""A player's turn: one action, any amulets, and whatever the explorer finds."""

from typing import Final

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.moves import (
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
)
from talaia_rules.tobago.phases import Action, Answer, Outcome, Turn, TurnPasses
from talaia_rules.tobago.pieces import Effect
from talaia_rules.tobago.rules import amulets as powers
from talaia_rules.tobago.rules import clues, decks, digging, meeting, volcano
from talaia_rules.tobago.rules import moving as legs
from talaia_rules.tobago.table import Rules, Table

_END: Final = EndTurn()
_SWAP: Final = SwapHand()
_AMULET_SWAP: Final = SwapHand(amulet=True)


def begin(rules: Rules, table: Table, seat: int, log: Log) -> Outcome:
    """meet.penalty: a lost turn has no meeting. Any other starts with one, if there is one."""
    player = table.players[seat]
    if player.loses_turn:
        log.append(events.TurnLost("meet.penalty", seat))
        return table.with_player(seat, evolve(player, loses_turn=False)), TurnPasses(seat)
    log.append(events.TurnBegan("round.order", seat))
    if halted := is_under_halt(rules, table, seat):
        log.append(events.TurnHalted("volcano.effect", seat))
    return meeting.meet(table, Turn(seat, halted=halted), log)


def is_under_halt(rules: Rules, table: Table, seat: int) -> bool:
    """Whether a seat's explorer is under a volcano that halts."""
    cell = table.players[seat].explorer
    return cell is not None and bool(volcano.under(Effect.HALT, rules, table) & cell.bit)


def legal_moves(rules: Rules, table: Table, turn: Turn) -> tuple[TurnMove, ...]:
    """Every move that `answer` lets through: finds, actions, legs, powers, and last the end of the turn."""
    if due := digging.compulsory(rules, table, turn):
        return tuple(map(Dig, due))
    player, options = table.players[turn.seat], rules.options
    moves: list[TurnMove] = []
    if player.explorer and not digging.is_rooted(turn):
        moves += map(Dig, digging.diggable(table, player.explorer))
        if table.risen & player.explorer.bit and turn.last_leg != "extra":
            moves.append(TakeAmulet())
    if turn.action == "none" and not turn.halted:
        moves += [*clues.legal_clues(table, turn.seat), _SWAP]
        if options.marker_action:
            moves += clues.legal_lifts(rules, table, amulet=False)
    moves += legs.legal_legs(rules, table, turn)
    if player.amulets and player.explorer and options.amulet_move:
        moves.append(BuyLegs())
    if player.amulets and not turn.halted:
        moves += _legal_powers(rules, table, turn)
    return (*moves, _END)


def _legal_powers(rules: Rules, table: Table, turn: Turn) -> list[TurnMove]:
    """The powers that need no explorer."""
    options = rules.options
    moves: list[TurnMove] = []
    if options.amulet_clue:
        moves += clues.legal_clues(table, turn.seat, amulet=True)
    if options.amulet_swap:
        moves.append(_AMULET_SWAP)
    if options.amulet_lift:
        moves += clues.legal_lifts(rules, table, amulet=True)
    if options.amulet_roses:
        moves += powers.legal_rose_swaps(table, turn.seat)
    if options.amulet_double and not powers.doubling_refusal(table, turn):
        moves.append(DoubleRose())
    return moves


def answer(rules: Rules, table: Table, turn: Turn, move: Move, log: Log) -> Answer:
    """One move of a turn."""
    if not isinstance(move, TurnMove):
        return None
    due = digging.compulsory(rules, table, turn)
    if due and not (isinstance(move, Dig) and move.treasure in due):
        return refuse("dig.discover", "must-dig", seat=turn.seat, treasures=due)
    if isinstance(move, EndTurn):
        return _end(table, turn, log)
    if turn.halted and _is_barred_by_halt(turn, move):
        return refuse("volcano.effect", "halted", seat=turn.seat)
    if power := powers.power_of(move):
        if refusal := powers.power_refusal(rules, table, turn.seat, power):
            return refusal
        log.append(events.AmuletSpent("amulet.power", turn.seat, power))
        table = table.spending_amulet(turn.seat)
    if isinstance(move, DoubleRose):
        return _double(table, turn, log)
    if turn.just_laid:
        turn = evolve(turn, just_laid=None)
    if isinstance(move, SwapRoses):
        return powers.rose_swap_refusal(table, turn.seat, move) or (
            powers.swap_roses(table, turn.seat, move, log),
            turn,
        )
    if isinstance(move, LayClue | SwapHand | Lift):
        return _act(rules, table, turn, move, log)
    if cell := table.players[turn.seat].explorer:
        return _explore(rules, table, turn, cell, move, log)
    return refuse("volcano.effect", "no-explorer", seat=turn.seat)


def _is_barred_by_halt(turn: Turn, move: TurnMove) -> bool:
    """volcano.effect: a halted player may only move. A move may still dig and collect."""
    if isinstance(move, Dig | TakeAmulet):
        return digging.is_rooted(turn)
    return not isinstance(move, Go | BuyLegs)


def _end(table: Table, turn: Turn, log: Log) -> Outcome:
    """Staying put is a move of no legs. meet.penalty: the pawn that spared the player does so no longer."""
    log.append(events.TurnEnded("turn.action", turn.seat, turn.action != "none"))
    if (player := table.players[turn.seat]).spared:
        table = table.with_player(turn.seat, evolve(player, spared=None))
    return table, TurnPasses(turn.seat)


def _double(table: Table, turn: Turn, log: Log) -> Outcome | Refusal | None:
    if (refusal := powers.doubling_refusal(table, turn)) or turn.just_laid is None:
        return refusal
    return powers.double_rose(table, turn.seat, turn.just_laid, log), evolve(turn, just_laid=None)


def _act(
    rules: Rules, table: Table, turn: Turn, move: LayClue | SwapHand | Lift, log: Log
) -> Outcome | Refusal:
    """turn.action: a clue, a swap or a lift is the turn's one action, unless an amulet pays for it."""
    seat, clause = turn.seat, "amulet.power" if move.amulet else "turn.action"
    if not move.amulet:
        action: Action = "clue" if isinstance(move, LayClue) else "lift" if isinstance(move, Lift) else "swap"
        if action == "lift" and not rules.options.marker_action:
            return refuse("turn.action", "no-marker-action")
        if turn.action != "none":
            return refuse("turn.action", "action-taken", seat=seat, action=turn.action)
        turn = evolve(turn, action=action)
    if isinstance(move, Lift):
        return clues.lift_refusal(clause, rules, table, move) or (
            clues.lift_marker(clause, table, seat, move, log),
            turn,
        )
    if isinstance(move, SwapHand):
        return _swap(clause, table, turn, log)
    if refusal := clues.clue_refusal(table, seat, move):
        return refusal
    table = clues.lay_clue("clue.play", rules, table, seat, move, log)
    return decks.draw("clue.play", table, seat, 1, evolve(turn, just_laid=move.treasure), log)


def _swap(clause: str, table: Table, turn: Turn, log: Log) -> Outcome:
    """A swap discards first, and refills as far as it can."""
    player = table.players[turn.seat]
    log.append(events.HandDiscarded(clause, turn.seat, player.hand))
    table = table.with_player(turn.seat, evolve(player, hand=()))
    table = evolve(table, discards=tuple(sorted(table.discards + player.hand)))
    return decks.draw(clause, table, turn.seat, decks.hand_size(len(table.players)), turn, log)


def _explore(
    rules: Rules, table: Table, turn: Turn, cell: Cell, move: Go | BuyLegs | TakeAmulet | Dig, log: Log
) -> Outcome | Refusal:
    """The moves that need an explorer, which is on `cell`."""
    match move:
        case Go(end):
            return legs.leg_refusal(rules, table, turn, cell, end) or legs.take_leg(
                rules, table, turn, cell, end, log
            )
        case BuyLegs():
            return table, evolve(turn, extra_legs=turn.extra_legs + legs.LEGS)
        case TakeAmulet():
            return legs.taking_refusal(table, turn, cell) or (legs.take_amulet(table, turn, cell, log), turn)
        case Dig(treasure):
            return digging.dig_refusal(table, treasure, cell) or digging.dig(
                rules, table, turn, treasure, cell, log
            )
