"""The end of the game, and its winner."""

from talaia_rules.tobago.events import GameEnded, GameWon, Log
from talaia_rules.tobago.phases import Outcome, Over
from talaia_rules.tobago.pieces import CURSE
from talaia_rules.tobago.table import Table


def deck_holds_gold(table: Table) -> bool:
    """game.end: curses are not gold."""
    return any(card is not CURSE for card in table.gold_deck)


def scores(table: Table) -> tuple[int, ...]:
    """The total value of each seat's gold."""
    return tuple([sum(player.gold) for player in table.players])


def winners(table: Table) -> tuple[int, ...]:
    """game.winner: the most gold, then the most amulets; then the win is shared."""
    ranks = [(sum(player.gold), player.amulets) for player in table.players]
    return tuple(seat for seat, rank in enumerate(ranks) if rank == max(ranks))


def end_game(clause: str, table: Table, log: Log) -> Outcome:
    """The game ends under `clause`."""
    totals = scores(table)
    log.append(GameEnded(clause))
    log.append(GameWon("game.winner", winners(table), max(totals), totals.count(max(totals)) > 1))
    return table, Over()
