"""What lies on the table all game, and the phases of a round."""

from typing import Final, Literal, TypeAlias

from attrs import frozen

from talaia_rules.plan_de_secours.cards import Danger, Floor
from talaia_rules.plan_de_secours.pieces import Group, Pile, Tiles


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


@frozen
class Layout:
    """Where the tiles are during a round."""

    hands: tuple[Tiles, ...]
    deck: Tiles
    """From the top down."""
    aside: Tiles
    """The hands of those who have left the round."""
    pile: Pile
    """The Directions on the Start, from the bottom up."""
    groups: tuple[Group, ...]
    """The Lost tiles in the pile, from the bottom up."""
    holders: tuple[int, ...]
    """The seats still in the round, which hold their Lost tile."""
    effects: Effects


@frozen
class DrawingFloor:
    """Chance is to turn up a Floor card, and one is left."""


@frozen
class DrawingDanger:
    """Chance is to turn up a Danger card, and one is left."""


@frozen
class Dealing:
    """Chance is to shuffle and deal."""


@frozen
class Turn:
    """It is the turn of `seat`."""

    layout: Layout
    seat: int
    last_turns: tuple[int, ...]
    """Once the last tile is down and may be challenged: the seats whose last turn is still to come."""


@frozen
class Following:
    """`seat` is asked whether to join the latest group."""

    layout: Layout
    seat: int
    last_turns: tuple[int, ...]


@frozen
class Over:
    """Someone has won."""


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
    return Layout(((),) * players, (), (), (), (), tuple(range(players)), NO_EFFECTS)
