"""The components: islands, cards and prices."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import Final, TypeAlias, TypeVar

from talaia_rules.core.values.frozen_map import FrozenMap


class Island(StrEnum):
    """An island, which is also a suit and a good."""

    MA = "MA"
    ME = "ME"
    IB = "IB"
    FO = "FO"


ISLANDS: Final = tuple(Island)
RANKS: Final = range(1, 13)
CORSAIRS: Final = 4


class IslandCard(IntEnum):
    """One of an island's twelve cards. Cards compare in written order: by island, then by rank."""

    MA1, MA2, MA3, MA4, MA5, MA6, MA7, MA8, MA9, MA10, MA11, MA12 = range(101, 113)
    ME1, ME2, ME3, ME4, ME5, ME6, ME7, ME8, ME9, ME10, ME11, ME12 = range(201, 213)
    IB1, IB2, IB3, IB4, IB5, IB6, IB7, IB8, IB9, IB10, IB11, IB12 = range(301, 313)
    FO1, FO2, FO3, FO4, FO5, FO6, FO7, FO8, FO9, FO10, FO11, FO12 = range(401, 413)

    def __init__(self, code: int) -> None:
        hundreds, rank = divmod(code, 100)
        self.island: Final = ISLANDS[hundreds - 1]
        self.rank: Final = rank

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)

    __repr__ = __str__


class Corsair(IntEnum):
    """A corsair. The four are alike, and sort after every island card."""

    X = 500

    def __str__(self) -> str:
        return self.name

    def __format__(self, spec: str) -> str:
        return format(self.name, spec)

    __repr__ = __str__


CORSAIR: Final = Corsair.X
Card: TypeAlias = IslandCard | Corsair
Cards: TypeAlias = tuple[Card, ...]
Goods: TypeAlias = tuple[IslandCard, ...]
Prices: TypeAlias = FrozenMap[Island, int]

C = TypeVar("C", bound=Card)

ALL_ISLAND_CARDS: Final = frozenset(IslandCard)
CARDS_OF: Final = {
    island: frozenset(card for card in IslandCard if card.island is island) for island in ISLANDS
}

# The only names that the published description gives.
CATALAN_NAMES: Final = {
    IslandCard.MA1: "Oliva",
    IslandCard.MA4: "Tremuja",
    IslandCard.MA7: "Biga",
    IslandCard.MA11: "Pollacra",
    IslandCard.ME1: "Llet",
    IslandCard.ME4: "Herba de formatjar",
    IslandCard.ME8: "Salera",
    IslandCard.ME11: "Xabec",
    IslandCard.IB1: "Estany",
    IslandCard.IB6: "Munt",
    IslandCard.IB10: "Barca salinera",
    IslandCard.IB11: "Nau",
    IslandCard.FO1: "Ratjada",
    IslandCard.FO6: "Salmorra",
    IslandCard.FO7: "Sabina",
    IslandCard.FO11: "Llaüt",
}


def together(*piles: Iterable[C]) -> tuple[C, ...]:
    """The cards of several piles as one, in written order."""
    cards: list[C] = []
    for pile in piles:
        cards += pile
    cards.sort()
    return tuple(cards)


def without(cards: Iterable[C], taken: Iterable[C]) -> tuple[C, ...]:
    """What is left of `cards` when each of `taken` is removed once, if it is there."""
    left = [*cards]
    for card in taken:
        try:  # noqa: SIM105
            left.remove(card)
        except ValueError:
            pass
    return tuple(left)


def taken_from_hand(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    """The hands, once a card that this seat holds has left its own."""
    changed, hand = [*hands], [*hands[seat]]
    hand.remove(card)
    changed[seat] = tuple(hand)
    return tuple(changed)


def written(cards: Iterable[Card]) -> str:
    """A set of cards in notation."""
    return " ".join(card.name for card in sorted(cards))
