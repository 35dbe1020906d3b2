"""Set-up and the deal."""

from random import Random
from typing import Final

from talaia_rules.core.frozen_map import freeze
from talaia_rules.core.refusals import Refusal, refuse
from talaia_rules.talaia.events import HandDealt, LeftoversSetAside, Log, OpenerNamed, RoundBegan
from talaia_rules.talaia.moves import Deal
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIR, CORSAIRS, ISLANDS, Cards, Island, IslandCard
from talaia_rules.talaia.table import Table, Tricks, blank_tally

ROUNDS: Final = 4  # game.rounds


def islands_in_play(players: int) -> tuple[Island, ...]:
    """setup.deck: Formentera is out with 3 players."""
    return (Island.MA, Island.ME, Island.IB) if players == 3 else ISLANDS


def deck(players: int) -> Cards:
    """setup.deck: twelve cards for each island in play, and the corsairs."""
    islands = islands_in_play(players)
    return (*(card for card in IslandCard if card.island in islands), *(CORSAIR,) * CORSAIRS)


def opening_table(players: int, options: Options) -> Table:
    """setup.prices, setup.smoke: the table before the first deal."""
    return Table(
        round=1,
        opener=0,
        prices=freeze(dict.fromkeys(islands_in_play(players), options.start_price)),
        smoke=(options.smoke_cards,) * players,
        scores=(0,) * players,
        warehouses=((),) * players,
        gone=(),
        undealt=deck(players),
    )


def is_last_round(table: Table) -> bool:
    """game.rounds: the game ends with this round's Llotja."""
    return table.round == ROUNDS


def hand_size(players: int, round: int) -> int:
    """deal.size: one card fewer each round."""
    return (11 if players == 5 else 14) - round


def random_deal(table: Table, rng: Random) -> Deal:
    """A fair deal."""
    players = len(table.scores)
    size = hand_size(players, table.round)
    cards = sorted(table.undealt, key=lambda _: rng.random())  # A shuffle, at half the cost of rng.shuffle.
    return Deal(cards[seat * size : (seat + 1) * size] for seat in range(players))


def deal_refusal(table: Table, deal: Deal) -> Refusal | None:
    """A deal gives every seat a full hand, from the cards that are neither in a warehouse nor gone."""
    players = len(table.scores)
    size = hand_size(players, table.round)
    if list(map(len, deal.hands)) != [size] * players:
        return refuse("deal.size", "wrong-hand-sizes", players=players, size=size, round=table.round)
    dealt = sorted(sum(deal.hands, ()))
    # Both are in order, so one pass through the deck finds every card that it holds.
    deck_left = iter(table.undealt)
    for card in dealt:
        if card not in deck_left:
            times, available = dealt.count(card), table.undealt.count(card)
            return refuse("deal.cards", "card-not-in-deck", card=card, dealt=times, available=available)
    return None


def deal_hands(table: Table, deal: Deal, log: Log) -> tuple[Table, Tricks]:
    """The round begins: hands go out, leftovers wait, and the opener is to lead."""
    leftovers = [*table.undealt]
    for card in sorted(sum(deal.hands, ())):
        leftovers.remove(card)
    log.append(RoundBegan("game.rounds", table.round))
    log += [HandDealt("deal.size", seat, hand) for seat, hand in enumerate(deal.hands)]
    log.append(LeftoversSetAside("deal.cards", len(leftovers)))
    log.append(OpenerNamed("deal.opener", table.opener))
    tally = blank_tally(table.opener, len(deal.hands))
    return table.with_undealt(tuple(leftovers)), Tricks(tally, deal.hands, ())


def next_opener(options: Options, table: Table, would_lead: int) -> int:
    """deal.opener: the lead goes round the table, or stays with whoever would have led next."""
    return (table.opener + 1) % len(table.scores) if options.opener == "rotates" else would_lead
