"""An explorer meets a predator or a tribe."""

from typing import Final

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.moves import Escape, GiveAmulet, GiveGold, SeatMove, Surrender
from talaia_rules.tobago.phases import Answer, Meeting, Outcome, Turn, TurnPasses
from talaia_rules.tobago.pieces import Pawn, Piece
from talaia_rules.tobago.rolls import RollD6
from talaia_rules.tobago.table import Rules, Table

WOUNDING: Final = range(1, 4)


def company(table: Table, seat: int) -> tuple[Pawn, ...]:
    """The predators and tribes on the cell of a seat's explorer."""
    cell = table.players[seat].explorer
    return tuple([hunter.pawn for hunter in table.hunters if hunter.cell is cell])


def meet(table: Table, turn: Turn, log: Log) -> Outcome:
    """meet.when: at the start of a turn or on entering a cell, a lone pawn is met."""
    seat, player = turn.seat, table.players[turn.seat]
    match company(table, seat):
        case ():
            return table, turn
        case (pawn,) if pawn is player.spared:
            log.append(events.Spared("meet.penalty", seat, pawn))
            return table, turn
        case (pawn,):
            log.append(events.Met("meet.when", seat, pawn, turn.last_leg != "none"))
            if pawn.kind is not Piece.TRIBE:
                return table, Meeting("attack", turn, pawn)
            gift = Meeting("gift", turn, pawn)
            return (table, gift) if player.gold or player.amulets else _caught(table, gift, log)
        case pawns:
            log.append(events.CrowdHarmless("meet.when", seat, pawns))
            return table, turn


def legal_moves(table: Table, phase: Meeting) -> tuple[SeatMove, ...]:
    """meet.tribe: a gift, or with no gold none; after a failed gift, an escape or none."""
    if phase.name == "escape":
        return Escape(), Surrender()
    player = table.players[phase.turn.seat]
    gifts: list[SeatMove] = [GiveGold(value) for value in dict.fromkeys(player.gold)]
    return (*[GiveAmulet()][: player.amulets], *(gifts or [Surrender()]))


def answer(rules: Rules, table: Table, phase: Meeting, move: Move, log: Log) -> Answer:
    """One step of a meeting. One that is survived gives the turn back, with its remaining legs."""
    seat = phase.turn.seat
    match phase.name, move:
        case "attack", RollD6(face):
            log.append(events.AttackRolled("meet.predator", seat, phase.pawn, face, face in WOUNDING))
            return _penalise(table, phase, log) if face in WOUNDING else (table, phase.turn)
        case "gift", GiveAmulet() | GiveGold() | Surrender() as gift:
            return _gift_refusal(table, seat, gift) or _give(table, phase, gift, log)
        case "bargain", RollD6(face):
            return _bargain(rules, table, phase, face, log)
        case "escape", Escape():
            log.append(events.AmuletSpent("amulet.power", seat, "escape"))
            return table.spending_amulet(seat), phase.turn
        case "escape", Surrender():
            return _caught(table, phase, log)
    return None


def _gift_refusal(table: Table, seat: int, gift: GiveAmulet | GiveGold | Surrender) -> Refusal | None:
    player = table.players[seat]
    if isinstance(gift, GiveAmulet) and not player.amulets:
        return refuse("meet.tribe", "no-amulet", seat=seat)
    if isinstance(gift, GiveGold) and gift.value not in player.gold:
        return refuse("meet.tribe", "gold-not-held", seat=seat, value=gift.value)
    if isinstance(gift, Surrender) and player.gold:
        return refuse("meet.tribe", "must-give", seat=seat)
    return None


def _give(table: Table, phase: Meeting, gift: GiveAmulet | GiveGold | Surrender, log: Log) -> Outcome:
    seat = phase.turn.seat
    if isinstance(gift, GiveAmulet):
        log.append(events.AmuletGiven("meet.tribe", seat))
        return table.spending_amulet(seat), phase.turn
    if isinstance(gift, GiveGold):
        log.append(events.GoldGiven("meet.tribe", seat, gift.value))
        return table.discarding_gold(seat, gift.value), Meeting("bargain", phase.turn, phase.pawn, gift.value)
    return _caught(table, phase, log)


def _bargain(rules: Rules, table: Table, phase: Meeting, face: int, log: Log) -> Outcome:
    """meet.tribe: a roll above the card's value fails."""
    seat, failed = phase.turn.seat, face > phase.gift
    log.append(events.GiftRolled("meet.tribe", seat, face, phase.gift, failed))
    if not failed:
        return table, phase.turn
    if rules.options.amulet_escape and table.players[seat].amulets:
        return table, Meeting("escape", phase.turn, phase.pawn)
    return _caught(table, phase, log)


def _caught(table: Table, phase: Meeting, log: Log) -> Outcome:
    seat = phase.turn.seat
    log.append(events.Caught("meet.tribe", seat, phase.pawn, table.players[seat].amulets))
    return _penalise(table, phase, log)


def _penalise(table: Table, phase: Meeting, log: Log) -> Outcome:
    """meet.penalty: the rest of the turn is lost and, if the explorer walked in, the next turn too."""
    seat, entered = phase.turn.seat, phase.turn.last_leg != "none"
    log.append(events.Penalised("meet.penalty", seat, entered))
    player = evolve(table.players[seat], loses_turn=entered, spared=phase.pawn)
    return table.with_player(seat, player), TurnPasses(seat)
