"""Losing gold and amulets, to a curse or to a penalty."""

from collections.abc import Sequence

from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.table import Table


def lose(clause_id: str, table: Table, seat: int, gold: Sequence[int], amulets: int, log: Log) -> Table:
    """Lost gold is discarded, and lost amulets go back to the reserve."""
    for value in gold:
        table = table.losing_gold(seat, value)
        log.append(events.GoldLost(clause_id, seat, value, sum(table.players[seat].gold)))
    for _ in range(amulets):
        table = table.spending_amulet(seat)
        log.append(events.AmuletLost(clause_id, seat))
    return table
