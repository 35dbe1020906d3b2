"""A round and its deal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from talaia_rules.core.marks import clause
from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import evolve
from talaia_rules.talaia.events import HandDealt, LeftoversSetAside, Log, OpenerNamed, RoundBegan
from talaia_rules.talaia.facts import RoundResult
from talaia_rules.talaia.moves import Deal
from talaia_rules.talaia.pieces import CORSAIR, Card, Cards, together, without
from talaia_rules.talaia.table import Table, Tally, Tricks, blank_tally

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia

ROUNDS: Final = 4


@clause("game.rounds")
def is_last_round(round: int) -> bool:
    """The game has four rounds, counted from 1."""
    return round == ROUNDS


@clause("deal.size")
def hand_size(players: int, round: int) -> int:
    """The first hand has 13 cards, or 10 with 5 players, and each later one has a card fewer."""
    first_hand = 10 if players == 5 else 13
    return first_hand - (round - 1)


@clause("deal.cards")
def cards_for_next_deal(table: Table, tally: Tally) -> Cards:
    """The leftovers, the round's tricks and its repelled corsairs all go back in the deck.

    Repelled corsairs lie face up before their owners, and so are not among the cards `played`.
    """
    return together(table.undealt, tally.played, [CORSAIR] * sum(tally.repelled))


@clause("deal.opener")
def next_opener(game: "Talaia", result: RoundResult, /) -> int:
    """The seat that opens the next round. It is asked after each Llotja but the last.

    The lead goes round the table. The option `opener` can leave it with whoever would have led next.
    """
    if game.options.opener == "rotates":
        return (result.opener + 1) % game.players
    return result.leader


def cut_into_hands(shuffled: Sequence[Card], players: int, round: int) -> Deal:
    """The deal that a shuffled deck gives."""
    size = hand_size(players, round)
    return Deal(shuffled[seat * size : (seat + 1) * size] for seat in range(players))


def deal_hands(table: Table, deal: Deal, log: Log) -> Outcome[Table, Tricks]:
    """The round begins: the hands go out, the leftovers wait, and the opener is to lead."""
    leftovers = without(table.undealt, together(*deal.hands))
    log.append(RoundBegan("game.rounds", table.round))
    log += [HandDealt("deal.size", seat, hand) for seat, hand in enumerate(deal.hands)]
    log.append(LeftoversSetAside("deal.cards", len(leftovers)))
    log.append(OpenerNamed("deal.opener", table.opener))
    tally = blank_tally(table.opener, len(deal.hands))
    return Outcome(evolve(table, undealt=leftovers), Tricks(tally, deal.hands, trick=()))
