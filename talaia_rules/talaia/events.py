"""The events, in the order of a round. Each holds the id of the clause that caused it."""

from typing import TypeAlias

from attrs import frozen

from talaia_rules.core.events import Event, PublicEvent
from talaia_rules.talaia.moves import Declaration
from talaia_rules.talaia.pieces import Card, Cards, Goods, Island, IslandCard


@frozen
class RoundBegan(PublicEvent):
    """A round starts with its deal."""

    round: int

    opens_round = True


@frozen
class HandDealt(Event):
    """A seat gets its hand. The others see `HandDealtUnseen`."""

    seat: int
    hand: Cards

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else HandDealtUnseen(self.clause, self.seat, len(self.hand))


@frozen
class HandDealtUnseen(PublicEvent):
    """Another seat gets its hand."""

    seat: int
    size: int


@frozen
class LeftoversSetAside(PublicEvent):
    """The cards that were not dealt wait, unseen, for the next deal."""

    count: int

    importance = "minor"


@frozen
class OpenerNamed(PublicEvent):
    """A seat is to lead the round's first trick."""

    seat: int


@frozen
class CardPlayed(PublicEvent):
    """An island card goes on the table."""

    seat: int
    card: IslandCard


@frozen
class CorsairPlayed(PublicEvent):
    """A corsair goes on the table."""

    seat: int
    declaration: Declaration


@frozen
class IslandLed(PublicEvent):
    """After a corsair lead, the first island card sets the led island; `binding` if it must be followed."""

    island: Island
    binding: bool

    importance = "minor"


@frozen
class FireLit(PublicEvent):
    """An island becomes trump."""

    seat: int
    island: Island

    importance = "milestone"


@frozen
class SmokeCalled(PublicEvent):
    """A smoke card is spent on an island, perhaps by the leader or on the card that lights the fire."""

    seat: int
    island: Island
    left: int
    by_leader: bool
    with_fire: bool

    def meets_ruled_edge(self) -> bool:
        return self.by_leader or self.with_fire


@frozen
class NewTrumpWeighed(PublicEvent):
    """Whether trump counts in the trick in which it was lit."""

    island: Island
    counts: bool

    importance = "minor"


@frozen
class TrickWon(PublicEvent):
    """A seat takes the trick."""

    seat: int
    card: Card

    importance = "milestone"


@frozen
class SmokeRegained(PublicEvent):
    """Under a house, a seat takes back spent smoke cards between two rounds, and then has `left`."""

    seat: int
    count: int
    left: int


@frozen
class LeadPassed(PublicEvent):
    """Under a house, a seat that did not win the trick leads the next."""

    seat: int


@frozen
class TrickVoided(PublicEvent):
    """Nobody takes the trick, and `seat` leads again."""

    seat: int

    importance = "milestone"


@frozen
class SmokeWeighed(PublicEvent):
    """Whether the market heeds trump and corsairs in a smoked trick."""

    heeded: bool

    importance = "minor"


@frozen
class CorsairsRepelled(PublicEvent):
    """The winner keeps the trick's corsairs."""

    seat: int
    count: int


@frozen
class PriceMoved(PublicEvent):
    """A clause moves a price by `change`; `after` is where it stops."""

    island: Island
    change: int
    before: int
    after: int

    @property
    def falls(self) -> bool:
        """Whether the clause pushes the price down, even if a bound holds it."""
        return self.change < 0


@frozen
class PriceStopped(PublicEvent):
    """A price meets its bound, and the excess is lost."""

    island: Island
    bound: int
    lost: int

    importance = "minor"


@frozen
class CardStored(Event):
    """A seat's last card goes to its warehouse. The others see `CardStoredUnseen`."""

    seat: int
    card: Card

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else CardStoredUnseen(self.clause, self.seat)


@frozen
class CardStoredUnseen(PublicEvent):
    """Another seat stores its last card, face down."""

    seat: int


@frozen
class Scored(PublicEvent):
    """Round points, for `count` tricks or corsairs. `total` is the seat's new score."""

    seat: int
    count: int
    points: int
    total: int


@frozen
class FireScored(PublicEvent):
    """The lighter's bonus, or the loss for a false alarm."""

    seat: int
    false_alarm: bool
    points: int
    total: int

    def meets_ruled_edge(self) -> bool:
        return self.total < 0


@frozen
class LetterShown(PublicEvent):
    """A stored corsair is turned up."""

    seat: int


@frozen
class LetterPlaced(PublicEvent):
    """A letter of marque is placed on a good."""

    seat: int
    island: Island

    importance = "milestone"


@frozen
class LetterSpent(PublicEvent):
    """The letter leaves the game, or `returns` for the next deal."""

    returns: bool

    importance = "minor"


@frozen
class SaleChosen(Event):
    """A seat has chosen what to sell. The others see `SaleChosenUnseen`."""

    seat: int
    cards: Cards

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else SaleChosenUnseen(self.clause, self.seat)


@frozen
class SaleChosenUnseen(PublicEvent):
    """Another seat has chosen what to sell."""

    seat: int


@frozen
class CardSold(PublicEvent):
    """A card is sold at its good's price."""

    seat: int
    card: IslandCard
    points: int
    total: int

    def meets_ruled_edge(self) -> bool:
        return self.points == 0


@frozen
class CardsKept(PublicEvent):
    """A seat's unsold cards stay in its warehouse, face up."""

    seat: int
    cards: Goods


@frozen
class GameWon(PublicEvent):
    """The game ends."""

    winners: tuple[int, ...]
    score: int

    importance = "milestone"

    @property
    def shared(self) -> bool:
        """Whether several seats tie for the win."""
        return len(self.winners) > 1

    def meets_ruled_edge(self) -> bool:
        return self.shared


TalaiaEvent: TypeAlias = (
    RoundBegan
    | HandDealt
    | HandDealtUnseen
    | LeftoversSetAside
    | OpenerNamed
    | CardPlayed
    | CorsairPlayed
    | IslandLed
    | FireLit
    | SmokeCalled
    | NewTrumpWeighed
    | TrickWon
    | SmokeRegained
    | LeadPassed
    | TrickVoided
    | SmokeWeighed
    | CorsairsRepelled
    | PriceMoved
    | PriceStopped
    | CardStored
    | CardStoredUnseen
    | Scored
    | FireScored
    | LetterShown
    | LetterPlaced
    | LetterSpent
    | SaleChosen
    | SaleChosenUnseen
    | CardSold
    | CardsKept
    | GameWon
)
Log: TypeAlias = list[TalaiaEvent]
"""The events of the move being made. Each rule appends what it causes."""

__all__ = [
    "CardPlayed",
    "CardSold",
    "CardStored",
    "CardStoredUnseen",
    "CardsKept",
    "CorsairPlayed",
    "CorsairsRepelled",
    "FireLit",
    "FireScored",
    "GameWon",
    "HandDealt",
    "HandDealtUnseen",
    "IslandLed",
    "LeadPassed",
    "LeftoversSetAside",
    "LetterPlaced",
    "LetterShown",
    "LetterSpent",
    "NewTrumpWeighed",
    "OpenerNamed",
    "PriceMoved",
    "PriceStopped",
    "RoundBegan",
    "SaleChosen",
    "SaleChosenUnseen",
    "Scored",
    "SmokeCalled",
    "SmokeRegained",
    "SmokeWeighed",
    "TrickVoided",
    "TrickWon",
]
