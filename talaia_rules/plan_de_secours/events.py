"""The events, in the order of a round. Each holds the id of the clause that caused it.

Show each one once. Whoever can read the old `TilePlayed` events again need remember nothing.
"""

from typing import TypeAlias

from attrs import field, frozen

from talaia_rules.core.events import Event, PublicEvent
from talaia_rules.plan_de_secours.cards import Condition, Danger, Floor
from talaia_rules.plan_de_secours.pieces import Direction, Facing, Group, Path, Tile, Tiles


@frozen
class FloorRevealed(PublicEvent):
    """A Floor card adds its condition. It is a `stand_in` of ours unless the table has its own."""

    card: Floor
    stand_in: bool

    importance = "milestone"


@frozen
class DangerRevealed(PublicEvent):
    """A Danger card comes into force. It is a `stand_in` of ours unless the table has its own."""

    card: Danger
    stand_in: bool

    importance = "milestone"


@frozen
class RoundBegan(PublicEvent):
    """The Directions are shuffled, and the pile is the bare Start."""

    round: int

    opens_round = True


@frozen
class FirstFloorLaid(PublicEvent):
    """The first Floor comes into force; `turns` to one side in a row make a U-turn."""

    turns: int


@frozen
class HandDealt(Event):
    """A seat gets its hand. The others see `HandDealtUnseen`."""

    seat: int
    hand: Tiles

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else HandDealtUnseen(self.clause, self.seat, len(self.hand))


@frozen
class HandDealtUnseen(PublicEvent):
    """Another seat gets its hand."""

    seat: int
    size: int


@frozen
class OpenerNamed(PublicEvent):
    """A seat is to take the round's first turn."""

    seat: int


@frozen
class TilePlayed(PublicEvent):
    """A Direction covers the pile, from hand or `from_deck`."""

    seat: int
    tile: Tile
    facing: Facing
    from_deck: bool

    def meets_ruled_edge(self) -> bool:
        return False


@frozen
class FacingChosen(PublicEvent):
    """The tile was laid on a Repeat, `turned` degrees clockwise out of line. That changes no result."""

    turned: int

    importance = "minor"


@frozen
class TileMirrored(PublicEvent):
    """The tile just played counts as its mirror image."""

    tile: Tile


@frozen
class TileDrawn(Event):
    """A seat refills its hand, and `left` tiles stay in the deck. The others see `TileDrawnUnseen`."""

    seat: int
    tile: Tile
    left: int

    importance = "minor"

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else TileDrawnUnseen(self.clause, self.seat, self.left)


@frozen
class TileDrawnUnseen(PublicEvent):
    """Another seat refills its hand."""

    seat: int
    left: int

    importance = "minor"


@frozen
class DangerFired(PublicEvent):
    """The tile just played bears this card's pictogram."""

    card: Danger


@frozen
class HandPassed(Event):
    """A seat gets the hand of `giver`. The others see `HandPassedUnseen`."""

    giver: int
    seat: int
    hand: Tiles

    def shown_to(self, seat: int | None) -> Event:
        if seat in (self.giver, self.seat):
            return self
        return HandPassedUnseen(self.clause, self.giver, self.seat, len(self.hand))


@frozen
class HandPassedUnseen(PublicEvent):
    """A hand passes between two other seats."""

    giver: int
    seat: int
    size: int


@frozen
class SeatSkipped(PublicEvent):
    """The turn goes past a seat."""

    seat: int


@frozen
class Passed(PublicEvent):
    """A seat with no Direction lets its turn go by."""

    seat: int


@frozen
class LostDeclared(PublicEvent):
    """On its turn, a seat plays its Lost tile on `after` Directions."""

    seat: int
    after: int

    importance = "milestone"

    def meets_ruled_edge(self) -> bool:
        return self.after == 0


@frozen
class FollowAnswered(PublicEvent):
    """A seat joins the declarer's group, or stays in."""

    seat: int
    declarer: int
    follows: bool

    def meets_ruled_edge(self) -> bool:
        return not self.follows


@frozen
class LastHolderBarred(PublicEvent):
    """The only seat with a Lost tile left is not asked to follow."""

    seat: int


@frozen
class RoundLeft(PublicEvent):
    """A seat that played its Lost tile sets `size` tiles aside, unseen."""

    seat: int
    size: int

    importance = "minor"

    def meets_ruled_edge(self) -> bool:
        return self.size > 0


@frozen
class PlayResumed(PublicEvent):
    """After a declaration, the turn goes to a seat."""

    seat: int

    importance = "minor"


@frozen
class LastTurnsGiven(PublicEvent):
    """The last tile is down, and these seats get one more turn each, in order."""

    seats: tuple[int, ...]


@frozen
class RoundEnded(PublicEvent):
    """Play stops: one holder is left, or else no Direction is."""

    one_holder: bool

    def meets_ruled_edge(self) -> bool:
        return not self.one_holder


@frozen
class PathRevealed(PublicEvent):
    """The true path, with all that is needed to draw it. Tiles are numbered from 1."""

    path: Path
    groups: tuple[Group, ...]
    lost_at: int | None
    """The number of the tile where it was lost, or `None` for a sound path."""
    conditions: tuple[Condition, ...]
    """Every condition that holds at that tile."""

    @property
    def directions(self) -> tuple[Direction, ...]:
        """What each tile counts as."""
        return tuple(step.direction for step in self.path)

    @property
    def shown_directions(self) -> tuple[Direction, ...]:
        """Those that the reveal shows, since it stops at the losing tile."""
        return self.directions[: self.lost_at]


@frozen
class RepeatResolved(PublicEvent):
    """The Repeat at `number` counts as `direction`."""

    number: int
    direction: Direction
    _after_loss: bool = field(default=False, eq=False, repr=False)

    @property
    def shown_as(self) -> Tile | None:
        """The tile that it counts as, or `None` if the reveal stops before it."""
        return None if self._after_loss else Tile(self.direction.value)

    importance = "minor"


@frozen
class ConditionMet(PublicEvent):
    """A condition holds at the tile where the path is lost. The clause is the one that put it in force."""

    number: int
    condition: Condition


@frozen
class PathLost(PublicEvent):
    """The tile at `number` is the first where any condition holds."""

    number: int
    conditions: tuple[Condition, ...]

    importance = "milestone"


@frozen
class PathSound(PublicEvent):
    """No condition holds at any tile."""

    importance = "milestone"


@frozen
class GroupMissed(PublicEvent):
    """Members of a group score nothing. `too_early` says that the path was still sound when it declared."""

    seats: tuple[int, ...]
    after: int
    too_early: bool

    def meets_ruled_edge(self) -> bool:
        return False


@frozen
class Scored(PublicEvent):
    """A seat scores. `total` is its new score."""

    seat: int
    points: int
    total: int

    def meets_ruled_edge(self) -> bool:
        return False


@frozen
class NobodyScored(PublicEvent):
    """The path was lost, and nobody scores."""


@frozen
class TilesGathered(PublicEvent):
    """Lost tiles return and the Directions are gathered, for `round`."""

    round: int
    floors_left: int

    importance = "minor"

    def meets_ruled_edge(self) -> bool:
        return self.floors_left == 0


@frozen
class GameWon(PublicEvent):
    """The game ends. `score` is the highest among the winners."""

    winners: tuple[int, ...]
    score: int

    importance = "milestone"

    @property
    def shared(self) -> bool:
        """Whether several seats reach the target together."""
        return len(self.winners) > 1

    def meets_ruled_edge(self) -> bool:
        return self.shared


PlanDeSecoursEvent: TypeAlias = (
    FloorRevealed
    | DangerRevealed
    | RoundBegan
    | FirstFloorLaid
    | HandDealt
    | HandDealtUnseen
    | OpenerNamed
    | TilePlayed
    | FacingChosen
    | TileMirrored
    | TileDrawn
    | TileDrawnUnseen
    | DangerFired
    | HandPassed
    | HandPassedUnseen
    | SeatSkipped
    | Passed
    | LostDeclared
    | FollowAnswered
    | LastHolderBarred
    | RoundLeft
    | PlayResumed
    | LastTurnsGiven
    | RoundEnded
    | PathRevealed
    | RepeatResolved
    | ConditionMet
    | PathLost
    | PathSound
    | GroupMissed
    | Scored
    | NobodyScored
    | TilesGathered
    | GameWon
)
Log: TypeAlias = list[PlanDeSecoursEvent]
"""The events of the move being made. Each rule appends what it causes."""

__all__ = [
    "ConditionMet",
    "DangerFired",
    "DangerRevealed",
    "FacingChosen",
    "FirstFloorLaid",
    "FloorRevealed",
    "FollowAnswered",
    "GameWon",
    "GroupMissed",
    "HandDealt",
    "HandDealtUnseen",
    "HandPassed",
    "HandPassedUnseen",
    "LastHolderBarred",
    "LastTurnsGiven",
    "LostDeclared",
    "NobodyScored",
    "OpenerNamed",
    "Passed",
    "PathLost",
    "PathRevealed",
    "PathSound",
    "PlayResumed",
    "RepeatResolved",
    "RoundBegan",
    "RoundEnded",
    "RoundLeft",
    "Scored",
    "SeatSkipped",
    "TileDrawn",
    "TileDrawnUnseen",
    "TileMirrored",
    "TilePlayed",
    "TilesGathered",
]
