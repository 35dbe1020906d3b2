"""Winning, and what is secret."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from talaia_rules.core.actors import Actor
from talaia_rules.core.marks import clause
from talaia_rules.plan_de_secours.moves import SeatMove
from talaia_rules.plan_de_secours.pieces import NORTH, shown_exit
from talaia_rules.plan_de_secours.table import (
    PHASE_NAMES,
    Following,
    Over,
    Phase,
    Playing,
    Table,
    layout_of,
)
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


def target(game: "PlanDeSecours") -> int:
    """The score that wins: 3 with two or three players and 2 with more, unless the option sets another."""
    return game.options.target or (3 if game.players <= 3 else 2)


@clause("game.winner")
def winners(game: "PlanDeSecours", table: Table, /) -> Sequence[int]:
    """The seats that win: all who have reached the target. If there is none, another round is played.

    It is asked after each round is scored, and `table.round` is the number of that round.
    """
    needed = target(game)
    return tuple([seat for seat, score in enumerate(table.scores) if score >= needed])


@clause("table.secrets")
def view_of(
    game: "PlanDeSecours",
    table: Table,
    phase: Phase,
    seat: int | None,
    to_act: tuple[Actor, ...],
    legal_moves: tuple[SeatMove, ...],
) -> PlanDeSecoursView:
    """A player sees their own hand and the top tile. Of the other tiles they see only how many there are."""
    layout = layout_of(table, phase)
    return PlanDeSecoursView(
        seat=seat,
        to_act=to_act,
        legal_moves=legal_moves,
        scores=table.scores,
        winners=phase.winners if isinstance(phase, Over) else (),
        round=table.round,
        phase=PHASE_NAMES[type(phase)],
        target=target(game),
        floors=table.floors,
        dangers=table.dangers,
        stand_ins=game.components.stand_ins,
        top=layout.top,
        facing=layout.pile[-1].facing if layout.pile else NORTH,
        exit=shown_exit(layout.pile),
        pile_size=len(layout.pile),
        deck_size=len(layout.deck),
        hand_sizes=tuple(map(len, layout.hands)),
        holders=layout.holders,
        group=layout.groups[-1].seats if isinstance(phase, Following) else (),
        last_turns=phase.last_turns if isinstance(phase, Playing) else (),
        reversed=layout.effects.reversed,
        mirror=layout.effects.mirror,
        unseen=layout.effects.unseen,
        hand=() if seat is None else layout.hands[seat],
        typed_names=game._typed_names(),
    )
