"""After a sharing: amulets rise, then the game ends or the hunt is renewed."""

from attrs import evolve

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.tobago.events import AmuletRose, Log, NoAmuletRose, RenewalDue, StatueTurned
from talaia_rules.tobago.moves import LayClue
from talaia_rules.tobago.phases import Find, Outcome, Renewing
from talaia_rules.tobago.rules import clues, decks
from talaia_rules.tobago.rules import end as ending
from talaia_rules.tobago.table import Rules, Table


def begin(table: Table, find: Find, log: Log) -> Outcome:
    """hunt.renew: the latest taker of gold must reopen a treasure, if they can."""
    table = _raise_amulets(table, log)
    if not ending.deck_holds_gold(table):
        return ending.end_game("game.end", table, log)
    able = bool(clues.legal_openings(table, find.taker))
    log.append(RenewalDue("hunt.renew", find.taker, able))
    return table, Renewing(find.turn, find.taker) if able else find.turn


def _raise_amulets(table: Table, log: Log) -> Table:
    """amulet.rise: one on each statue's target that has none, while the reserve lasts. Then statues turn."""
    risen, reserve = table.risen, table.reserve
    statues = list(zip(table.board.statues, table.facings, strict=True))
    for statue, facing in statues:
        target = table.board.island.farthest(statue, facing)
        occupied = bool(risen & target.bit)
        if occupied or not reserve:
            log.append(NoAmuletRose("amulet.rise", statue, target, occupied))
        else:
            log.append(AmuletRose("amulet.rise", statue, target))
            risen, reserve = risen | target.bit, reserve - 1
    log.extend(StatueTurned("amulet.rise", statue, facing.clockwise) for statue, facing in statues)
    return evolve(
        table, risen=risen, reserve=reserve, facings=tuple(facing.clockwise for facing in table.facings)
    )


def answer(rules: Rules, table: Table, phase: Renewing, move: Move, log: Log) -> Outcome | Refusal:
    """One clue, one rose and a replacement draw; then the discoverer's turn goes on."""
    if not isinstance(move, LayClue) or move.amulet:
        return refuse("hunt.renew", "must-renew", seat=phase.seat)
    if refusal := clues.opening_refusal("hunt.renew", table, phase.seat, move):
        return refusal
    table = clues.lay_clue("hunt.renew", rules, table, phase.seat, move, log)
    return decks.draw("clue.play", table, phase.seat, 1, phase.turn, log)
