"""The events, in the order of a game. Each holds the id of the clause that caused it."""

from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.events import Event, PublicEvent
from talaia_rules.tobago.geography.cells import Cell, Cells, Direction
from talaia_rules.tobago.pieces import Cards, Clue, Clues, Effect, Pawn, Piece, Treasure, VolcanoTile

Power: TypeAlias = Literal["lift", "clue", "move", "swap", "roses", "double", "escape"]


@frozen
class PlainEvent(PublicEvent):
    """A public event on which the ruled edges of its clause have no bearing."""

    def meets_ruled_edge(self) -> bool:
        return False


@frozen
class IslandChosen(PublicEvent):
    """The sections' faces are known."""

    faces: str
    cells: int


@frozen
class TotemTaken(PublicEvent):
    """A seat takes the totem."""

    seat: int


@frozen
class SceneryPlaced(PlainEvent):
    """A hut or a palm goes on the island."""

    piece: Piece
    cell: Cell


@frozen
class StatuePlaced(PublicEvent):
    """A statue goes on the island."""

    cell: Cell
    facing: Direction


@frozen
class HunterPlaced(PublicEvent):
    """A tribe or a predator goes on the island."""

    pawn: Pawn
    cell: Cell

    def meets_ruled_edge(self) -> bool:
        return self.pawn.kind is not Piece.TRIBE


@frozen
class AnimalsLeftOut(PublicEvent):
    """No cell is free for some animals."""

    piece: Piece
    count: int


@frozen
class GoldStacked(PublicEvent):
    """The gold deck is shuffled, with no curse among its first `safe` cards."""

    cards: int
    safe: int

    importance = "minor"


@frozen
class ReserveFilled(PublicEvent):
    """The amulets are set out."""

    amulets: int

    importance = "minor"


@frozen
class ExplorerPlaced(PlainEvent):
    """A seat places its explorer and takes its roses."""

    seat: int
    cell: Cell
    roses: int


@frozen
class CluesShuffled(PlainEvent):
    """The clue deck is shuffled, or rebuilt from the discards."""

    count: int

    importance = "minor"


@frozen
class ClueRejected(PublicEvent):
    """An opening clue is not playable, and is shown and discarded."""

    seat: int
    clue: Clue

    importance = "minor"


@frozen
class CluesDrawn(Event):
    """A seat draws clues. The others see `CluesDrawnUnseen`."""

    seat: int
    clues: Clues

    importance = "minor"

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else CluesDrawnUnseen(self.clause, self.seat, len(self.clues))

    def meets_ruled_edge(self) -> bool:
        return False


@frozen
class CluesDrawnUnseen(PlainEvent):
    """Another seat draws clues."""

    seat: int
    count: int

    importance = "minor"


@frozen
class NothingToDraw(PublicEvent):
    """The deck and the discards are both empty."""

    seat: int

    importance = "minor"


@frozen
class RoundBegan(PublicEvent):
    """A round starts."""

    round: int

    opens_round = True


@frozen
class TurnBegan(PublicEvent):
    """A seat's turn starts."""

    seat: int


@frozen
class TurnEnded(PublicEvent):
    """A seat ends its turn, perhaps without having `acted`."""

    seat: int
    acted: bool

    importance = "minor"

    def meets_ruled_edge(self) -> bool:
        return not self.acted


@frozen
class TotemPassed(PublicEvent):
    """The totem passes left."""

    seat: int

    importance = "minor"


@frozen
class WakeRolled(PlainEvent):
    """The d12 wakes the volcano, or lets it sleep."""

    face: str
    wakes: bool


@frozen
class FissuresOpened(PublicEvent):
    """The volcano appears."""

    cell: Cell
    step: int

    importance = "milestone"


@frozen
class VolcanoMoved(PublicEvent):
    """The d10 moves the volcano's marker, or leaves it."""

    face: int
    before: int
    step: int
    tile: VolcanoTile


@frozen
class CellsCovered(PublicEvent):
    """The volcano's tile lies on these cells."""

    cells: Cells
    effect: Effect

    def meets_ruled_edge(self) -> bool:
        return self.effect is not Effect.NONE


@frozen
class ExplorerEliminated(PublicEvent):
    """The volcano takes an explorer."""

    seat: int
    cell: Cell

    importance = "milestone"


@frozen
class HunterEliminated(PublicEvent):
    """The volcano takes a predator or tribe."""

    pawn: Pawn
    cell: Cell


@frozen
class TurnHalted(PublicEvent):
    """An explorer starts its turn under a volcano that halts."""

    seat: int


@frozen
class MoveHalted(PublicEvent):
    """An explorer enters a volcano that halts."""

    seat: int
    cell: Cell


@frozen
class HunterHalted(PublicEvent):
    """A volcano that halts all pawns keeps a predator or tribe from stepping."""

    pawn: Pawn
    cell: Cell


@frozen
class TargetRolled(PublicEvent):
    """The roll picks one of the equally near explorers."""

    pawn: Pawn
    seat: int

    importance = "minor"


@frozen
class StepsBarred(PublicEvent):
    """The terrain or an eruption keeps a pawn from cells that are closer to its target."""

    pawn: Pawn
    cells: Cells

    importance = "minor"


@frozen
class TerrainPreferred(PublicEvent):
    """A pawn's liking for a terrain settles or narrows a tie."""

    pawn: Pawn
    cells: Cells

    importance = "minor"


@frozen
class HunterStepped(PublicEvent):
    """A pawn steps toward a seat's explorer; `rolled` if a roll chose the cell."""

    pawn: Pawn
    origin: Cell
    cell: Cell
    seat: int
    rolled: bool

    def meets_ruled_edge(self) -> bool:
        return self.rolled


@frozen
class HunterStayed(PublicEvent):
    """A pawn has an explorer in range, and no step that gets closer."""

    pawn: Pawn
    cell: Cell
    seat: int

    importance = "minor"


@frozen
class Met(PlainEvent):
    """An explorer meets a predator or tribe, on `entering` its cell or at the start of a turn."""

    seat: int
    pawn: Pawn
    entering: bool


@frozen
class CrowdHarmless(PublicEvent):
    """Several pawns share the explorer's cell, so there is no meeting."""

    seat: int
    pawns: tuple[Pawn, ...]

    importance = "minor"

    def meets_ruled_edge(self) -> bool:
        return len(self.pawns) > 2 or self.pawns[0].kind is not self.pawns[1].kind


@frozen
class Spared(PublicEvent):
    """There is no meeting with the pawn that caused the last penalty."""

    seat: int
    pawn: Pawn


@frozen
class AmuletGiven(PlainEvent):
    """An amulet satisfies a tribe."""

    seat: int


@frozen
class GoldGiven(PlainEvent):
    """A gold card is given to a tribe."""

    seat: int
    value: int


@frozen
class GiftRolled(PlainEvent):
    """The d6 says whether the gift `failed`."""

    seat: int
    face: int
    value: int
    failed: bool


@frozen
class Caught(PublicEvent):
    """A tribe catches an explorer, whose player has `kept` this many amulets."""

    seat: int
    pawn: Pawn
    kept: int

    importance = "milestone"

    def meets_ruled_edge(self) -> bool:
        return self.kept > 0


@frozen
class AttackRolled(PublicEvent):
    """The d6 says whether a predator has `wounded` an explorer."""

    seat: int
    pawn: Pawn
    face: int
    wounded: bool


@frozen
class PredatorFled(PlainEvent):
    """Under a house, a predator goes to another cell after its attack."""

    pawn: Pawn
    cell: Cell


@frozen
class PredatorRemoved(PlainEvent):
    """Under a house, a predator leaves the game after its attack."""

    pawn: Pawn


@frozen
class Penalised(PlainEvent):
    """A seat loses the rest of its turn, and perhaps the next one too."""

    seat: int
    next_too: bool


@frozen
class TurnLost(PublicEvent):
    """A seat sits out its turn."""

    seat: int


@frozen
class ClueLaid(PublicEvent):
    """A clue goes under a treasure, with a rose."""

    seat: int
    treasure: Treasure
    clue: Clue

    def meets_ruled_edge(self) -> bool:
        return self.clause == "setup.players"


@frozen
class SitesNarrowed(PublicEvent):
    """A clue leaves these sites, out of the number that there were `before`."""

    treasure: Treasure
    clue: Clue
    before: int
    sites: Cells

    @property
    def after(self) -> int:
        """The number of sites left."""
        return len(self.sites)

    def meets_ruled_edge(self) -> bool:
        return self.clue.negated and self.clue.relation.distance > 0


@frozen
class MarkersPlaced(PublicEvent):
    """A treasure has few enough sites to mark them."""

    treasure: Treasure
    sites: Cells


@frozen
class MarkerLifted(PublicEvent):
    """A marker is lifted, and `left` remain."""

    seat: int
    treasure: Treasure
    cell: Cell
    left: int

    def meets_ruled_edge(self) -> bool:
        return self.clause == "turn.action"


@frozen
class HandDiscarded(Event):
    """A seat discards its hand, face down. The others see `HandDiscardedUnseen`."""

    seat: int
    clues: Clues

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else HandDiscardedUnseen(self.clause, self.seat, len(self.clues))


@frozen
class HandDiscardedUnseen(PublicEvent):
    """Another seat discards its hand."""

    seat: int
    count: int


@frozen
class LegMoved(PlainEvent):
    """An explorer moves by one leg, and has `left` more."""

    seat: int
    origin: Cell
    cell: Cell
    left: int


@frozen
class LegsRolled(PlainEvent):
    """Under a house, the d6 gives a move its legs."""

    seat: int
    face: int
    legs: int


@frozen
class GoldHandedOver(PlainEvent):
    """Under a house, a gold card passes between two explorers on one cell."""

    giver: int
    taker: int
    value: int


@frozen
class AmuletsHandedOver(PlainEvent):
    """Under a house, amulets pass between two explorers on one cell."""

    giver: int
    taker: int
    count: int


@frozen
class AmuletTaken(PublicEvent):
    """An explorer picks up an amulet; `reached` if it came there in this turn."""

    seat: int
    cell: Cell
    reached: bool

    def meets_ruled_edge(self) -> bool:
        return not self.reached


@frozen
class AmuletSpent(PublicEvent):
    """An amulet goes back to the reserve for one of its powers."""

    seat: int
    power: Power

    def meets_ruled_edge(self) -> bool:
        return self.power == "roses"


@frozen
class RosesSwapped(PublicEvent):
    """Two seats' roses change places."""

    seat: int
    treasure: Treasure
    rose: int
    other: int
    other_treasure: Treasure
    other_rose: int


@frozen
class TreasureDug(PublicEvent):
    """An explorer digs up a treasure."""

    seat: int
    treasure: Treasure
    cell: Cell

    importance = "milestone"


@frozen
class RosesAdded(PublicEvent):
    """A seat adds roses after a treasure's last clue, or to it."""

    seat: int
    treasure: Treasure
    count: int

    def meets_ruled_edge(self) -> bool:
        return self.count == 0


@frozen
class GoldToppedUp(PublicEvent):
    """The deck is short, so `count` cards come from the shuffled discards."""

    count: int

    importance = "minor"


@frozen
class GoldDrawn(Event):
    """A seat draws cards for a treasure, and looks at them. The others see `GoldDrawnUnseen`."""

    seat: int
    cards: Cards

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else GoldDrawnUnseen(self.clause, self.seat, len(self.cards))


@frozen
class GoldDrawnUnseen(PublicEvent):
    """Another seat draws cards for a treasure."""

    seat: int
    count: int


@frozen
class ExtraCardAdded(PublicEvent):
    """One more card joins the treasure, unseen."""

    importance = "minor"


@frozen
class CardsShort(PublicEvent):
    """There are fewer cards than the treasure is due."""

    missing: int


@frozen
class TreasureShuffled(PublicEvent):
    """The cards drawn are shuffled."""

    count: int

    importance = "minor"


@frozen
class GoldTurnedUp(PlainEvent):
    """The next card of the treasure is gold."""

    value: int


@frozen
class GoldAccepted(PlainEvent):
    """A seat takes the card, and its rose."""

    seat: int
    value: int
    total: int


@frozen
class GoldDeclined(PlainEvent):
    """A rose passes the card up."""

    seat: int
    value: int


@frozen
class GoldDiscarded(PlainEvent):
    """Every rose has passed the card up."""

    value: int


@frozen
class CurseTurnedUp(PlainEvent):
    """The next card of the treasure is a curse. It strikes these seats."""

    seats: tuple[int, ...]

    importance = "milestone"


@frozen
class CursePassedOver(PlainEvent):
    """Under a house, a curse does not strike these seats, though they have a rose in the sharing."""

    seats: tuple[int, ...]


@frozen
class LeftoversDiscarded(PublicEvent):
    """The cards not shared are discarded face down, less any `curses`, which leave the game."""

    count: int
    curses: int

    importance = "minor"

    def meets_ruled_edge(self) -> bool:
        return self.curses > 0


@frozen
class GoldLost(PlainEvent):
    """A curse, or a house's penalty, takes one of a seat's gold cards."""

    seat: int
    value: int
    total: int


@frozen
class AmuletLost(PlainEvent):
    """An amulet wards off a curse, or is lost to a house's penalty."""

    seat: int


@frozen
class NothingLost(PublicEvent):
    """A curse finds no gold to take, or a house's penalty costs nothing."""

    seat: int


@frozen
class SharingEnded(PublicEvent):
    """The clues are discarded, and `roses` that took nothing go back."""

    treasure: Treasure
    roses: int

    def meets_ruled_edge(self) -> bool:
        return self.roses > 0


@frozen
class AmuletRose(PlainEvent):
    """An amulet appears on a statue's target."""

    statue: Cell
    cell: Cell


@frozen
class NoAmuletRose(PublicEvent):
    """A statue's target is `occupied` by an amulet already, or else the reserve is empty."""

    statue: Cell
    cell: Cell
    occupied: bool

    importance = "minor"

    def meets_ruled_edge(self) -> bool:
        return not self.occupied


@frozen
class StatueTurned(PlainEvent):
    """A statue turns a sixth clockwise."""

    cell: Cell
    facing: Direction

    importance = "minor"


@frozen
class RenewalDue(PublicEvent):
    """Reopening a treasure falls to a seat, which is `able` to or not."""

    seat: int
    able: bool

    def meets_ruled_edge(self) -> bool:
        return not self.able


@frozen
class GameEnded(PublicEvent):
    """The deck holds no gold, or no explorer is left."""

    importance = "milestone"


@frozen
class GameWon(PublicEvent):
    """The winners, the best score among them, and whether amulets had to break a tie."""

    winners: tuple[int, ...]
    score: int
    tied: bool

    importance = "milestone"

    @property
    def shared(self) -> bool:
        """Whether several seats share the win."""
        return len(self.winners) > 1

    def meets_ruled_edge(self) -> bool:
        return self.shared


TobagoEvent: TypeAlias = (
    IslandChosen
    | TotemTaken
    | SceneryPlaced
    | StatuePlaced
    | HunterPlaced
    | AnimalsLeftOut
    | GoldStacked
    | ReserveFilled
    | ExplorerPlaced
    | CluesShuffled
    | ClueRejected
    | CluesDrawn
    | CluesDrawnUnseen
    | NothingToDraw
    | RoundBegan
    | TurnBegan
    | TurnEnded
    | TotemPassed
    | WakeRolled
    | FissuresOpened
    | VolcanoMoved
    | CellsCovered
    | ExplorerEliminated
    | HunterEliminated
    | TurnHalted
    | MoveHalted
    | HunterHalted
    | TargetRolled
    | StepsBarred
    | TerrainPreferred
    | HunterStepped
    | HunterStayed
    | Met
    | CrowdHarmless
    | Spared
    | AmuletGiven
    | GoldGiven
    | GiftRolled
    | Caught
    | AttackRolled
    | PredatorFled
    | PredatorRemoved
    | Penalised
    | TurnLost
    | ClueLaid
    | SitesNarrowed
    | MarkersPlaced
    | MarkerLifted
    | HandDiscarded
    | HandDiscardedUnseen
    | LegMoved
    | LegsRolled
    | GoldHandedOver
    | AmuletsHandedOver
    | AmuletTaken
    | AmuletSpent
    | RosesSwapped
    | TreasureDug
    | RosesAdded
    | GoldToppedUp
    | GoldDrawn
    | GoldDrawnUnseen
    | ExtraCardAdded
    | CardsShort
    | TreasureShuffled
    | GoldTurnedUp
    | GoldAccepted
    | GoldDeclined
    | GoldDiscarded
    | CurseTurnedUp
    | CursePassedOver
    | LeftoversDiscarded
    | GoldLost
    | AmuletLost
    | NothingLost
    | SharingEnded
    | AmuletRose
    | NoAmuletRose
    | StatueTurned
    | RenewalDue
    | GameEnded
    | GameWon
)
Log: TypeAlias = list[TobagoEvent]
"""The events of the move being made. Each rule appends what it causes."""

__all__ = [
    "AmuletGiven",
    "AmuletLost",
    "AmuletRose",
    "AmuletSpent",
    "AmuletTaken",
    "AmuletsHandedOver",
    "AnimalsLeftOut",
    "AttackRolled",
    "CardsShort",
    "Caught",
    "CellsCovered",
    "ClueLaid",
    "ClueRejected",
    "CluesDrawn",
    "CluesDrawnUnseen",
    "CluesShuffled",
    "CrowdHarmless",
    "CursePassedOver",
    "CurseTurnedUp",
    "ExplorerEliminated",
    "ExplorerPlaced",
    "ExtraCardAdded",
    "FissuresOpened",
    "GameEnded",
    "GameWon",
    "GiftRolled",
    "GoldAccepted",
    "GoldDeclined",
    "GoldDiscarded",
    "GoldDrawn",
    "GoldDrawnUnseen",
    "GoldGiven",
    "GoldHandedOver",
    "GoldLost",
    "GoldStacked",
    "GoldToppedUp",
    "GoldTurnedUp",
    "HandDiscarded",
    "HandDiscardedUnseen",
    "HunterEliminated",
    "HunterHalted",
    "HunterPlaced",
    "HunterStayed",
    "HunterStepped",
    "IslandChosen",
    "LeftoversDiscarded",
    "LegMoved",
    "LegsRolled",
    "MarkerLifted",
    "MarkersPlaced",
    "Met",
    "MoveHalted",
    "NoAmuletRose",
    "NothingLost",
    "NothingToDraw",
    "Penalised",
    "PredatorFled",
    "PredatorRemoved",
    "RenewalDue",
    "ReserveFilled",
    "RosesAdded",
    "RosesSwapped",
    "RoundBegan",
    "SceneryPlaced",
    "SharingEnded",
    "SitesNarrowed",
    "Spared",
    "StatuePlaced",
    "StatueTurned",
    "StepsBarred",
    "TargetRolled",
    "TerrainPreferred",
    "TotemPassed",
    "TotemTaken",
    "TreasureDug",
    "TreasureShuffled",
    "TurnBegan",
    "TurnEnded",
    "TurnHalted",
    "TurnLost",
    "VolcanoMoved",
    "WakeRolled",
]
