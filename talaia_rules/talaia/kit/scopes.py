"""Talaia's scopes: every trick, the end of a round, and the Llotja.

Each position adds up as in a real game: the cards that it does not need were played or sold earlier.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Final, TypeAlias

from attrs import frozen

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.reading import Plain
from talaia_rules.kit.scopes import Choices, Scope, Scopes, Tree
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.completion import with_earlier_play
from talaia_rules.talaia.kit.trick_scope import Tricks
from talaia_rules.talaia.pieces import CORSAIR, CORSAIRS, Card, Island, IslandCard
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.market import HIGHEST_PRICE
from talaia_rules.talaia.rules.setup import deck, islands_in_play
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView

Kind: TypeAlias = Island | None
"""What matters of a card at the Llotja: its good, or `None` for a corsair."""

_PRICES: Final = HIGHEST_PRICE + 1
_LAST_HANDS: Final = ((Island.MA, Island.ME), (Island.MA, None), (Island.ME, None))


class TalaiaScopes(Scopes[Talaia, TalaiaState, TalaiaView]):
    """The scopes of Talaia."""

    def at(self, game: Talaia) -> Sequence[Scope[TalaiaState]]:
        return Tricks(game), RoundEnd(game), Llotja(game)


@frozen
class RoundEnd(Scope[TalaiaState]):
    """A round's last trick, with every choice of the card to play and the card to store."""

    name = "round-end"
    smaller = "fewer players would shrink it"

    game: Talaia

    @property
    def parts(self) -> int:
        return len(_last_hands(self.game.players))

    def trees(self, part: int) -> Iterator[Tree[TalaiaState]]:
        hands = _cards_of_kinds(self.game, _last_hands(self.game.players)[part])
        for fire in ({}, {"trump": str(Island.ME), "lighter": "P2"}):
            yield _LastTrick(with_earlier_play(self.game, 1, hands=hands) | fire)


@frozen
class _LastTrick(Tree[TalaiaState]):
    position: Mapping[str, Plain]

    def is_case(self, state: TalaiaState, played: int) -> bool:
        return played == state.game.players

    def moves(self, state: TalaiaState, played: int) -> Choices:
        return _moves_of_the_next_seat(state)


@frozen
class Llotja(Scope[TalaiaState]):
    """Every way to place the letters and choose the sales, for each stock and each row of prices."""

    name = "llotja"
    smaller = "fewer players would shrink it"

    game: Talaia

    @property
    def parts(self) -> int:
        return len(_stocks(self.game.players))

    def trees(self, part: int) -> Iterator[Tree[TalaiaState]]:
        game, (round, warehouse, kinds) = self.game, _stocks(self.game.players)[part]
        kept, *stored = _cards_of_kinds(game, [warehouse, *([kind] for kind in kinds)])
        position = with_earlier_play(game, round, stored=[card for (card,) in stored], kept=kept)
        islands = islands_in_play(game.players)
        # Seven is prime, so over these 49 rows any two goods take every pair of prices.
        for first, stride in product(range(_PRICES), repeat=2):
            prices = {str(good): (first + place * stride) % _PRICES for place, good in enumerate(islands)}
            yield _WholeLlotja(position | {"prices": prices})


@frozen
class _WholeLlotja(Tree[TalaiaState]):
    position: Mapping[str, Plain]

    def is_case(self, state: TalaiaState, played: int) -> bool:
        return state.to_act in ((), (CHANCE,))

    def moves(self, state: TalaiaState, played: int) -> Choices:
        return _moves_of_the_next_seat(state)


def _moves_of_the_next_seat(state: TalaiaState) -> Choices:
    seat = state.to_act[0]
    return [(seat, move) for move in state.legal_moves(seat)]


@cache
def _last_hands(players: int) -> list[tuple[tuple[Kind, Kind], ...]]:
    tables = product(_LAST_HANDS, repeat=players)
    return [hands for hands in tables if sum(None in hand for hand in hands) <= CORSAIRS]


@cache
def _stocks(players: int) -> list[tuple[int, tuple[Island, ...], tuple[Kind, ...]]]:
    """Each round, warehouse of P1, and stored card by seat: all vary in round 1, and P1's alone later."""
    islands = islands_in_play(players)
    kinds: tuple[Kind, ...] = (*islands, None)
    return [
        *((1, (), stored) for stored in product(kinds, repeat=players) if stored.count(None) <= CORSAIRS),
        *(
            (round, warehouse, (kind, *[Island.MA] * (players - 1)))
            for round in range(2, ROUNDS + 1)
            for size in range(round)
            for warehouse in combinations_with_replacement(islands, size)
            for kind in kinds
        ),
    ]


def _cards_of_kinds(game: Talaia, piles: Sequence[Sequence[Kind]]) -> list[list[Card]]:
    """The lowest cards of these kinds, all different."""
    goods = [card for card in deck(game.players) if isinstance(card, IslandCard)]
    left = {island: iter([card for card in goods if card.island is island]) for island in Island}
    return [[CORSAIR if kind is None else next(left[kind]) for kind in pile] for pile in piles]
