"""table.secrets: what a seat sees. Only what is listed here is shown."""

from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.game import View
from talaia_rules.plan_de_secours.cards import Danger, Floor
from talaia_rules.plan_de_secours.components import Components, Part
from talaia_rules.plan_de_secours.moves import SeatMove
from talaia_rules.plan_de_secours.pieces import NORTH, Facing, Tile, Tiles, shown_exit
from talaia_rules.plan_de_secours.rules.scoring import target, winners
from talaia_rules.plan_de_secours.table import (
    PHASE_NAMES,
    Following,
    Phase,
    PhaseName,
    Playing,
    Table,
    layout_of,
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


def view_of(
    box: Components,
    table: Table,
    phase: Phase,
    seat: int | None,
    to_act: tuple[Actor, ...],
    legal_moves: tuple[SeatMove, ...],
) -> PlanDeSecoursView:
    """The view of `seat`, or of a spectator."""
    layout = layout_of(table, phase)
    pile = layout.pile
    return PlanDeSecoursView(
        seat=seat,
        to_act=to_act,
        legal_moves=legal_moves,
        scores=table.scores,
        winners=winners(table.scores),
        round=table.round,
        phase=PHASE_NAMES[type(phase)],
        target=target(len(table.scores)),
        floors=table.floors,
        dangers=table.dangers,
        stand_ins=box.stand_ins,
        top=pile[-1].tile if pile else None,
        facing=pile[-1].facing if pile else NORTH,
        exit=shown_exit(pile),
        pile_size=len(pile),
        deck_size=len(layout.deck),
        hand_sizes=tuple(map(len, layout.hands)),
        holders=layout.holders,
        group=layout.groups[-1].seats if isinstance(phase, Following) else (),
        last_turns=phase.last_turns if isinstance(phase, Playing) else (),
        reversed=layout.effects.reversed,
        mirror=layout.effects.mirror,
        unseen=layout.effects.unseen,
        hand=() if seat is None else layout.hands[seat],
    )
