"""Winning, and what is secret."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from talaia_rules.core.game import in_force
from talaia_rules.core.marks import clause
from talaia_rules.talaia.events import GameWon, Log
from talaia_rules.talaia.facts import Standings
from talaia_rules.talaia.holdings import Holdings
from talaia_rules.talaia.moves import Sell
from talaia_rules.talaia.pieces import Card, Cards
from talaia_rules.talaia.table import Table

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


@clause("game.winner")
def winners(standings: Standings, /) -> Sequence[int]:
    """The seats that win the game: those with the highest score, so that a tie is shared."""
    return tuple(seat for seat, score in enumerate(standings.scores) if score == max(standings.scores))


def winners_at(game: "Talaia", table: Table) -> tuple[int, ...]:
    """Who has won, once the last Llotja has closed."""
    return tuple(in_force(game, winners)(Standings(table.scores, table.smoke, table.opener)))


def end_game(game: "Talaia", table: Table, log: Log) -> None:
    """The winners are named."""
    seats = winners_at(game, table)
    log.append(GameWon("game.winner", seats, max(table.scores[seat] for seat in seats)))


class Secrets(NamedTuple):
    """What a player knows and the others do not."""

    hand: Cards
    stored: Card | None
    choice: Sell | None


@clause("table.secrets")
def secrets_of(holdings: Holdings, seat: int | None) -> Secrets:
    """A player sees their own hand, stored card and choice of sale, and a spectator sees none.

    Nobody sees the leftovers or the won tricks. Everyone sees the trick, the prices, the face-up cards,
    the sizes of hands, the counts of tricks, the smoke left, the scores and who has chosen.
    """
    if seat is None:
        return Secrets(hand=(), stored=None, choice=None)
    return Secrets(holdings.hands[seat], holdings.stored[seat], holdings.choices[seat])
