"""What a seat sees. `rules.end.view_of` fills it in."""

from collections.abc import Mapping

from attrs import field, frozen

from talaia_rules.core.game import View
from talaia_rules.core.values.frozen_map import FrozenMap
from talaia_rules.plan_de_secours.cards import Danger, Floor
from talaia_rules.plan_de_secours.components import Part
from talaia_rules.plan_de_secours.moves import SeatMove
from talaia_rules.plan_de_secours.pieces import Facing, Tile, Tiles
from talaia_rules.plan_de_secours.table import (
    PhaseName,
)


@frozen
class PlanDeSecoursView(View):
    """The table as one seat sees it. Of the pile it holds the top tile only, as it was laid."""

    legal_moves: tuple[SeatMove, ...]
    round: int
    phase: PhaseName
    target: int
    """The score that wins."""
    floors: tuple[Floor, ...]
    """Those in force besides the first Floor."""
    dangers: tuple[Danger, ...]
    stand_ins: tuple[Part, ...]
    """The components that are ours and not the published ones. Say so wherever they are shown."""
    top: Tile | None
    """The latest Direction, or `None` for the bare Start."""
    facing: Facing
    """The way in which the arrow enters the top tile, as it lies on the table."""
    exit: Facing
    """The way in which that arrow seems to leave it."""
    pile_size: int
    """The number of Directions on the Start."""
    deck_size: int
    hand_sizes: tuple[int, ...]
    holders: tuple[int, ...]
    """The seats still in the round."""
    group: tuple[int, ...]
    """While players are asked to follow: the declarer, then the followers so far."""
    last_turns: tuple[int, ...]
    """Once the last tile is down and may be challenged: the seats whose last turn is still to come."""
    reversed: bool
    mirror: bool
    """Whether the next Direction counts as its mirror image."""
    unseen: bool
    """Whether the next Direction must come from the deck, if it has one."""
    hand: Tiles
    """The seat's own hand."""
    _typed_names: Mapping[tuple[str, str], str] = field(default=FrozenMap(), eq=False, repr=False)
    """For a picture of this view: the names in the table's own components, as they were typed."""
