"""The moves. Each checks its own form; whether it is legal is for the rules to say."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import ClassVar, Final, Literal, TypeAlias, final

from attrs import field, frozen

from talaia_rules.core.moves import ChanceMove, Move, well_formed
from talaia_rules.talaia.pieces import CORSAIR, Card, Cards, Corsair, Goods, Island, IslandCard, written


class Declaration(StrEnum):
    """What a corsair is played to do."""

    BOARD = "board"
    PILLAGE = "pillage"


@final
@frozen
class PlayCard(Move):
    """Play an island card, perhaps lighting the fire or calling smoke with it."""

    card: IslandCard
    fire: bool = False
    smoke: bool = False

    def __attrs_post_init__(self) -> None:
        well_formed([self.card], IslandCard)
        well_formed([self.fire, self.smoke], bool)

    def __str__(self) -> str:
        return f"{self.card}{' fire' * self.fire}{' smoke' * self.smoke}"


@final
@frozen
class PlayCorsair(Move):
    """Play a corsair, to board or to pillage."""

    declaration: Declaration

    # A corsair carries no call. With these, any play can be asked about its calls.
    fire: ClassVar[Literal[False]] = False
    smoke: ClassVar[Literal[False]] = False

    def __attrs_post_init__(self) -> None:
        well_formed([self.declaration], Declaration)

    @property
    def card(self) -> Corsair:
        """The card that leaves the hand."""
        return CORSAIR

    def __str__(self) -> str:
        return f"X {self.declaration}"


@frozen
class PlaceLetter(Move):
    """Place a letter of marque on a good."""

    island: Island

    def __attrs_post_init__(self) -> None:
        well_formed([self.island], Island)

    def __str__(self) -> str:
        return f"letter {self.island}"


def _in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(well_formed(cards, IslandCard, Corsair)))


def _each_in_order(hands: Iterable[Iterable[Card]]) -> tuple[Cards, ...]:
    return tuple(map(_in_order, hands))


@frozen
class Sell(Move):
    """Choose, in secret, the cards to sell."""

    cards: Cards = field(converter=_in_order)

    def __str__(self) -> str:
        return f"sell {written(self.cards) or 'none'}"


@frozen
class Deal(ChanceMove):
    """Deal one hand to each seat."""

    hands: tuple[Cards, ...] = field(converter=_each_in_order)

    def __str__(self) -> str:
        return f"deal {' / '.join(map(written, self.hands))}"


Play: TypeAlias = PlayCard | PlayCorsair
SeatMove: TypeAlias = PlayCard | PlayCorsair | PlaceLetter | Sell
TalaiaMove: TypeAlias = SeatMove | Deal

BOARD: Final = PlayCorsair(Declaration.BOARD)
PILLAGE: Final = PlayCorsair(Declaration.PILLAGE)


def cards_of(plays: Iterable[Play]) -> Cards:
    """The cards of some plays, in their order."""
    cards: Cards = ()
    for play in plays:
        cards += (play.card,)
    return cards


@cache
def with_calls(card: IslandCard, fire: bool, smoke: bool) -> tuple[PlayCard, ...]:
    """The plays of a card: bare, and with the fire or smoke if those may be called."""
    return tuple(PlayCard(card, *calls) for calls in product(sorted({False, fire}), sorted({False, smoke})))


def plays_of(hand: Cards, ways: Mapping[Card, tuple[Play, ...]]) -> tuple[Play, ...]:
    """The ways to play each card of a hand, in order. Several corsairs count as one, being alike."""
    plays: tuple[Play, ...] = ()
    for card in hand:
        plays += ways[card]
        if card is CORSAIR:
            break
    return plays


@lru_cache(maxsize=4096)
def every_sale(goods: Goods) -> tuple[Sell, ...]:
    """Each way to sell some of these goods, from none to all."""
    return tuple(Sell(cards) for size in range(len(goods) + 1) for cards in combinations(goods, size))
