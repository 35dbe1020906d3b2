"""What the game is waiting for, and how a chapter of the rules says that its part is done."""

from enum import Enum, auto
from typing import ClassVar, Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.transition import Outcome
from talaia_rules.core.values.evolve import quick_init
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.pieces import Cards, Pawn, Treasure
from talaia_rules.tobago.table import Table

Stage: TypeAlias = Literal["faces", "scenery", "gold", "explorers", "clues", "opening", "animals"]
VolcanoRoll: TypeAlias = Literal["wake", "fissures", "evolve"]
MeetingStage: TypeAlias = Literal["attack", "gift", "bargain", "escape"]
PhaseName: TypeAlias = Literal[
    Stage,
    VolcanoRoll,
    "hunt",
    "turn",
    MeetingStage,
    "reshuffle",
    "top-up",
    "mix",
    "offer",
    "curse",
    "renew",
    "over",
    "legs",
]
Action: TypeAlias = Literal["none", "clue", "move", "swap", "lift"]
Leg: TypeAlias = Literal["none", "own", "extra"]


@frozen
class SettingUp:
    """A stage of the set-up, and the seat that is to act in it, if any."""

    name: Stage
    seat: int | None = None


@frozen
class RollingVolcano:
    """A roll for the volcano."""

    name: VolcanoRoll


@quick_init
@frozen
class Hunting:
    """A tie in a pawn's hunt: between explorers or, once it has a target, between cells."""

    name: ClassVar[PhaseName] = "hunt"
    pawn: Pawn
    target: int | None


@quick_init
@frozen
class Turn:
    """A player's turn, and how far it has got."""

    name: ClassVar[PhaseName] = "turn"
    seat: int
    action: Action = "none"
    legs: int = 0
    """What is left of a move taken as the action."""
    extra_legs: int = 0
    """What is left of the legs bought with amulets."""
    last_leg: Leg = "none"
    """The kind of leg that brought the explorer to its cell in this turn."""
    halted: bool = False
    """Whether the turn began under a volcano that halts."""
    just_laid: Treasure | None = None
    """The treasure under which the player's previous move laid a clue."""


@frozen
class RollingLegs:
    """A house has the d6 rolled for a move's legs."""

    name: ClassVar[PhaseName] = "legs"
    turn: Turn
    going: Cell | None
    """Where the first leg goes after the roll; `None` if the move was bought with an amulet."""


@quick_init
@frozen
class Meeting:
    """A predator's roll; or with a tribe the gift, the roll against `gift`, then the chance to escape."""

    name: MeetingStage
    turn: Turn
    pawn: Pawn
    gift: int = 0


@frozen
class Reshuffling:
    """A seat has clues still to draw from an empty deck. There is no turn during set-up."""

    name: ClassVar[PhaseName] = "reshuffle"
    turn: Turn | None
    seat: int
    draws: int


@quick_init
@frozen
class Find:
    """A treasure being shared: the roses still there, in the order of offers, and who last took gold."""

    turn: Turn
    treasure: Treasure
    queue: tuple[int, ...]
    taker: int


@frozen
class ToppingUp:
    """The deck is short, and the discarded gold is to be shuffled."""

    name: ClassVar[PhaseName] = "top-up"
    find: Find


@frozen
class Mixing:
    """The cards drawn are to be shuffled. `looked` is what each seat saw of them."""

    name: ClassVar[PhaseName] = "mix"
    find: Find
    pile: Cards
    looked: tuple[Cards, ...]


@quick_init
@frozen
class Offering:
    """The last card of `shown` is on offer, and `declined` roses have passed it up."""

    name: ClassVar[PhaseName] = "offer"
    find: Find
    pile: Cards
    looked: tuple[Cards, ...]
    shown: tuple[int, ...]
    declined: int


@frozen
class Cursed:
    """The owner of the first rose in the queue chooses what to lose."""

    name: ClassVar[PhaseName] = "curse"
    find: Find


@frozen
class Renewing:
    """A seat must reopen a treasure."""

    name: ClassVar[PhaseName] = "renew"
    turn: Turn
    seat: int


@frozen
class Over:
    """The game has ended."""

    name: ClassVar[PhaseName] = "over"


Sharing: TypeAlias = ToppingUp | Mixing | Offering | Cursed
Phase: TypeAlias = (
    SettingUp
    | RollingVolcano
    | Hunting
    | Turn
    | RollingLegs
    | Meeting
    | Reshuffling
    | Sharing
    | Renewing
    | Over
)


class Done(Enum):
    """A part of the game has run its course, and nobody has a move to make until the next one starts."""

    SET_UP_DRAW = auto()
    SET_UP = auto()
    VOLCANO = auto()
    HUNT = auto()


@quick_init
@frozen
class TurnOver:
    """This seat's turn has ended, or is lost."""

    seat: int


Result: TypeAlias = Outcome[Table, Phase | Done | TurnOver]
"""What applying a rule leads to. `rules.flow` carries on from a `Done` or a `TurnOver`."""


def turn_of(phase: Phase) -> Turn | None:
    """The turn in progress, if there is one."""
    if isinstance(phase, Turn):
        return phase
    if isinstance(phase, (RollingLegs, Meeting, Reshuffling, Renewing)):
        return phase.turn
    return phase.find.turn if isinstance(phase, Sharing) else None
