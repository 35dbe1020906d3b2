"""The end of the game, its winner, and what is secret until then."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from talaia_rules.core.marks import clause
from talaia_rules.core.transition import Outcome
from talaia_rules.tobago import events
from talaia_rules.tobago.events import Log
from talaia_rules.tobago.phases import Mixing, Offering, Over, Phase, Result
from talaia_rules.tobago.pieces import CURSE, Cards, Clues
from talaia_rules.tobago.table import PublicTable, Table, decide

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@clause("game.end")
def gold_has_run_out(table: Table) -> bool:
    """The game ends after a sharing that leaves no gold in the deck. Curses are not gold."""
    return all(card is CURSE for card in table.gold_deck)


def end_game(clause_id: str, game: Tobago, table: Table, log: Log) -> Result:
    """The game ends under that clause, and the winners are named."""
    seats, totals = winners_at(game, table), scores(game, table)
    best = max(totals[seat] for seat in seats)
    # A house that names other winners has broken no tie.
    tied_on_gold = totals.count(best) > 1 and seats == tuple(winners(game, table))
    log.append(events.GameEnded(clause_id))
    log.append(events.GameWon("game.winner", seats, best, tied=tied_on_gold))
    return Outcome(table, Over())


@clause("game.score")
def score(game: Tobago, table: PublicTable, seat: int, /) -> int:
    """A seat's score, from -1000 to 1000. Usually it is the total value of their gold.

    It is asked all through the game, for views, and the usual `winners` go by it. It moves no gold card.
    """
    return sum(table.players[seat].gold)


def scores(game: Tobago, table: PublicTable) -> tuple[int, ...]:
    """Each seat's score at this table."""
    return tuple([decide(score, game, table, seat) for seat in range(game.players)])


@clause("game.winner")
def winners(game: Tobago, table: PublicTable, /) -> Sequence[int]:
    """The seats that win the game, at least one.

    Usually the highest score wins, then the most amulets, and then the win is shared.
    """
    ranks = list(zip(scores(game, table), [player.amulets for player in table.players], strict=True))
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def winners_at(game: Tobago, table: PublicTable) -> tuple[int, ...]:
    """The winners at this table."""
    return tuple(decide(winners, game, table))


class OwnCards(NamedTuple):
    """The hidden cards that one seat may see."""

    hand: Clues = ()
    looked: Cards = ()


@clause("table.secrets")
def cards_seen_by(table: Table, phase: Phase, seat: int | None) -> OwnCards:
    """A seat sees its own hand, and the gold that it drew for a treasure. A spectator sees neither.

    The other hands, both decks, the discards and the order of a shuffled treasure are hidden from all.
    """
    if seat is None:
        return OwnCards()
    return OwnCards(table.hands[seat], phase.looked[seat] if isinstance(phase, Mixing | Offering) else ())
