"""Talaia's wrong moves, twin states and small situations, for the testing tools."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, product
from random import Random
from typing import Final

from talaia_rules.core.actors import clockwise, replaced
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.evolve import evolve
from talaia_rules.kit.probes import Probes
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.holdings import holdings_of
from talaia_rules.talaia.kit import completion, situations
from talaia_rules.talaia.moves import BOARD, PILLAGE, Deal, PlaceLetter, PlayCard, Sell
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, CORSAIRS, ISLANDS, Card, Cards, IslandCard
from talaia_rules.talaia.rules.legality import legal_sales
from talaia_rules.talaia.rules.llotja import whole_warehouse
from talaia_rules.talaia.rules.playing import led_island
from talaia_rules.talaia.rules.setup import deck
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.table import Dealing, Letters, Over, Sale, Tricks, tally_of
from talaia_rules.talaia.view import TalaiaView

_PLAYS_AND_LETTERS: Final = (
    *(PlayCard(*parts) for parts in product(IslandCard, (False, True), (False, True))),
    BOARD,
    PILLAGE,
    *map(PlaceLetter, ISLANDS),
)


class TalaiaProbes(Probes[Talaia, TalaiaState, TalaiaView]):
    """The probes of Talaia."""

    def writable_moves(self, state: TalaiaState, rng: Random) -> Sequence[Move]:
        """Every play and letter, every sale that any seat could make, some that none could, and deals."""
        return [*_PLAYS_AND_LETTERS, *dict.fromkeys(_sales(state, rng)), *dict.fromkeys(_deals(state, rng))]

    def disguised(self, state: TalaiaState, seat: int | None, rng: Random) -> TalaiaState:
        """Other hands, leftovers, won tricks and stored goods are mixed, and other choices made anew."""
        match phase := state.phase:
            case Tricks():
                return _disguised_tricks(state, phase, seat, rng)
            case Letters() | Sale():
                return _disguised_llotja(state, phase, seat, rng)
            case Dealing() | Over():
                return state

    def situation(self, game: Talaia, rng: Random) -> Mapping[str, Plain]:
        return situations.situation(game, rng)

    def completed(
        self, game: Talaia, position: Mapping[str, Plain], rng: Random
    ) -> Mapping[str, Plain] | None:
        return completion.completed(game, position, rng)

    def simpler(self, game: Talaia, position: Mapping[str, Plain]) -> Iterator[Mapping[str, Plain]]:
        return situations.simpler(game, position)


def _sales(state: TalaiaState, rng: Random) -> Iterator[Sell]:
    _, stored, _ = holdings_of(state.table, state.phase)
    for warehouse, card in zip(state.table.warehouses, stored, strict=True):
        goods: Cards = warehouse if card is None else (*warehouse, card)
        yield from (Sell(cards) for size in range(len(goods) + 1) for cards in combinations(goods, size))
        yield Sell((*goods, *goods[:1]))
        yield Sell((*goods, CORSAIR))
        yield Sell((*goods, rng.choice(list(IslandCard))))


def _deals(state: TalaiaState, rng: Random) -> Iterator[Deal]:
    """A deal of the right shape, then the same deal spoilt in each way."""
    table = state.table
    if not isinstance(state.phase, Dealing):
        table = evolve(table, undealt=deck(state.game.players))
    hands = TalaiaState(state.game, table, Dealing()).random_outcome(rng).hands
    yield from (Deal(hands), Deal(()), Deal(hands[1:]), Deal((*hands, hands[0])))
    seat = rng.randrange(len(hands))
    hand, neighbour = hands[seat], hands[seat - 1]
    absent = [card for card in IslandCard if card not in table.undealt]
    for forged in (
        hand[1:],
        (*hand, CORSAIR),
        (neighbour[0], *hand[1:]),
        (hand[0], *hand[:-1]),
        (*(CORSAIR,) * (CORSAIRS + 1), *hand[CORSAIRS + 1 :]),
        *((card, *hand[1:]) for card in rng.sample(absent, min(3, len(absent)))),
    ):
        yield Deal(replaced(hands, seat, forged))


def _mixed(piles: Sequence[Cards], barred: Mapping[int, frozenset[Card]], rng: Random) -> list[Cards]:
    """The same cards in piles of the same sizes, with no pile given a card that is barred from it."""
    mixed = [list(pile) for pile in piles]
    places = [(pile, index) for pile, cards in enumerate(piles) for index in range(len(cards))]
    for (one, here), (other, there) in zip(places, rng.sample(places, len(places)), strict=True):
        if mixed[one][here] not in barred.get(other, ()) and mixed[other][there] not in barred.get(one, ()):
            mixed[one][here], mixed[other][there] = mixed[other][there], mixed[one][here]
    return [tuple(sorted(pile)) for pile in mixed]


def _disguised_tricks(state: TalaiaState, phase: Tricks, seat: int | None, rng: Random) -> TalaiaState:
    barred: dict[int, frozenset[Card]] = {}
    for place, player in enumerate(clockwise(phase.tally.leader, len(phase.hands))[: len(phase.trick)]):
        # Whoever has shown in this trick that they cannot follow must stay unable to.
        led, play = led_island(phase.trick[:place]), phase.trick[place]
        if led and play != PILLAGE and CARDS_OF[led].isdisjoint((play.card, *phase.hands[player])):
            barred[player] = CARDS_OF[led]
    hidden = [() if player == seat else hand for player, hand in enumerate(phase.hands)]
    *mixed, played, undealt = _mixed([*hidden, phase.tally.played, state.table.undealt], barred, rng)
    hands = tuple(new or own for new, own in zip(mixed, phase.hands, strict=True))
    return TalaiaState(
        state.game,
        evolve(state.table, undealt=undealt),
        Tricks(evolve(phase.tally, played=played), hands, phase.trick),
    )


def _disguised_llotja(
    state: TalaiaState, phase: Letters | Sale, seat: int | None, rng: Random
) -> TalaiaState:
    """A stored corsair is shown, so no corsair enters or leaves a warehouse."""
    tally = tally_of(state.table, phase)
    hidden = [
        (card,) if isinstance(card, IslandCard) and player != seat else ()
        for player, card in enumerate(phase.stored)
    ]
    barred = dict.fromkeys(range(len(hidden)), frozenset[Card]([CORSAIR]))
    *mixed, played, undealt = _mixed([*hidden, tally.played, state.table.undealt], barred, rng)
    stored = tuple(new[0] if new else own for new, own in zip(mixed, phase.stored, strict=True))
    table, tally = evolve(state.table, undealt=undealt), evolve(tally, played=played)
    if isinstance(phase, Letters):
        return TalaiaState(state.game, table, Letters(tally, stored))
    sale = Sale(tally, tuple(card for card in stored if card is not CORSAIR), phase.choices)
    warehouses = list(map(whole_warehouse, table.warehouses, stored))
    choices = tuple(
        choice
        if choice is None or player == seat
        else rng.choice(legal_sales(table.round, warehouses[player]))
        for player, choice in enumerate(phase.choices)
    )
    return TalaiaState(state.game, table, evolve(sale, choices=choices))
