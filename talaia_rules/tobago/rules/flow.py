"""round.order: all that happens by itself between one move and the next."""

from attrs import evolve

from talaia_rules.tobago.events import Log, RoundBegan, TotemPassed
from talaia_rules.tobago.phases import Cue, Outcome, Phase, Turn, TurnPasses
from talaia_rules.tobago.rules import digging, setup, turns, volcano
from talaia_rules.tobago.rules import hunters as hunt
from talaia_rules.tobago.table import Rules, Table


def settle(rules: Rules, table: Table, step: Phase | Cue, log: Log) -> tuple[Table, Phase]:
    """Follow the cues until somebody has a move to make, or the game is over."""
    while True:
        if isinstance(step, str | TurnPasses):
            table, step = _follow(rules, table, step, log)
        elif isinstance(step, Turn) and (dug := _dig_unasked(rules, table, step, log)):
            table, step = dug
        else:
            return table, step


def _follow(rules: Rules, table: Table, cue: Cue, log: Log) -> Outcome:
    """The volcano, then predators and tribes, then each player clockwise from the totem."""
    match cue:
        case TurnPasses(seat):
            return _pass_turn(rules, table, (seat + 1) % rules.players, log)
        case "deal hands":
            return setup.deal_hands(rules, table, log)
        case "begin round":
            table = evolve(table, round=table.round + 1)
            log.append(RoundBegan("round.order", table.round))
            return table, volcano.roll_due(table) if rules.options.volcano else "hunt"
        case "hunt":
            return hunt.hunt(rules, table, log)
        case "first turn":
            return turns.begin(rules, table, table.totem, log)


def _pass_turn(rules: Rules, table: Table, seat: int, log: Log) -> Outcome:
    if seat != table.totem:
        return turns.begin(rules, table, seat, log)
    if rules.players > 2:
        table = evolve(table, totem=(table.totem + 1) % rules.players)
        log.append(TotemPassed("round.order", table.totem))
    return table, "begin round"


def _dig_unasked(rules: Rules, table: Table, turn: Turn, log: Log) -> Outcome | None:
    """dig.discover: automatic discovery asks nothing, unless there are two treasures to put in order."""
    match digging.compulsory(rules, table, turn), table.players[turn.seat].explorer:
        case (treasure,), cell if cell:
            return digging.dig(rules, table, turn, treasure, cell, log)
    return None
