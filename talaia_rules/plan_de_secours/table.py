"""What lies on the table all game, and the phases of a round."""

from typing import Final, Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.values.evolve import quick_init
from talaia_rules.plan_de_secours.cards import Condition, Danger, Floor
from talaia_rules.plan_de_secours.pieces import Group, Path, Pile, Tile, Tiles


@quick_init
@frozen
class Table:
    """What carries over from round to round. The cards in force keep the order of the components file."""

    round: int
    scores: tuple[int, ...]
    floors: tuple[Floor, ...]
    """Those in force besides the first Floor."""
    dangers: tuple[Danger, ...]


@frozen
class Effects:
    """What this round's Dangers have left behind."""

    reversed: bool = False
    mirror: bool = False
    """The next Direction counts as its mirror image."""
    unseen: bool = False
    """The next Direction comes from the deck, if it has one."""


NO_EFFECTS: Final = Effects()


@quick_init
@frozen
class Layout:
    """Where the tiles are during a round."""

    hands: tuple[Tiles, ...]
    holders: tuple[int, ...]
    """The seats still in the round, which hold their Lost tile."""
    deck: Tiles = ()
    """From the top down."""
    aside: Tiles = ()
    """The hands of those who have left the round."""
    pile: Pile = ()
    """The Directions on the Start, from the bottom up."""
    groups: tuple[Group, ...] = ()
    """The Lost tiles in the pile, from the bottom up."""
    effects: Effects = NO_EFFECTS

    @property
    def top(self) -> Tile | None:
        """The latest Direction, even under a Lost tile, or `None` for the bare Start."""
        return self.pile[-1].tile if self.pile else None

    @property
    def declarer(self) -> int:
        """The seat that started the latest group."""
        return self.groups[-1].seats[0]


@quick_init
@frozen
class RoundOver:
    """Play has stopped, and the path is to be revealed."""

    layout: Layout


@quick_init
@frozen
class Reveal:
    """What the reveal finds at the end of a round."""

    table: Table
    """It holds the scores from before this round."""
    path: Path
    """Every tile that was played, those after the losing one included."""
    groups: tuple[Group, ...]
    """Those who played Lost, in the order of the pile."""
    holders: tuple[int, ...]
    """The seats that never declared."""
    lost_at: int | None
    """The number of the losing tile, counted from 1, or `None` for a sound path."""
    conditions: tuple[Condition, ...]
    """Every condition that holds at that tile."""


@frozen
class DrawingFloor:
    """Chance is to turn up a Floor card, and one is left."""


@frozen
class DrawingDanger:
    """Chance is to turn up a Danger card, and one is left."""


@frozen
class Dealing:
    """Chance is to shuffle and deal."""


@quick_init
@frozen
class Turn:
    """It is the turn of `seat`."""

    layout: Layout
    seat: int
    last_turns: tuple[int, ...] = ()
    """Once the last tile is down and may be challenged: the seats whose last turn is still to come."""


@quick_init
@frozen
class Following:
    """`seat` is asked whether to join the latest group."""

    layout: Layout
    seat: int
    last_turns: tuple[int, ...]


@frozen
class Over:
    """Someone has won."""

    winners: tuple[int, ...]


Playing: TypeAlias = Turn | Following
Phase: TypeAlias = DrawingFloor | DrawingDanger | Dealing | Turn | Following | Over

PhaseName: TypeAlias = Literal["floor", "danger", "deal", "play", "follow", "over"]
PHASE_NAMES: Final[dict[type[Phase], PhaseName]] = {
    DrawingFloor: "floor",
    DrawingDanger: "danger",
    Dealing: "deal",
    Turn: "play",
    Following: "follow",
    Over: "over",
}


def layout_of(table: Table, phase: Phase) -> Layout:
    """The round's layout. Between rounds it is bare, and the tiles are in the box."""
    if isinstance(phase, Playing):
        return phase.layout
    players = len(table.scores)
    return Layout(hands=((),) * players, holders=tuple(range(players)))
