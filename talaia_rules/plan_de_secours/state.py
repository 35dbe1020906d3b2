"""The state: which chapter of the rules answers in which phase."""

from random import Random
from typing import TYPE_CHECKING, ClassVar, Self, final

from attrs import Factory, field, frozen

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.game import not_chances_turn
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal, refuse, wrong_kind
from talaia_rules.core.transition import BaseState
from talaia_rules.core.values.evolve import quick_init
from talaia_rules.plan_de_secours.events import Log, PlanDeSecoursEvent
from talaia_rules.plan_de_secours.moves import (
    LOST,
    PASS,
    ChanceOutcome,
    Deal,
    DrawDanger,
    DrawFloor,
    SeatMove,
)
from talaia_rules.plan_de_secours.position.write import write_position
from talaia_rules.plan_de_secours.rules import end, flow, lost, rounds, setup, turns
from talaia_rules.plan_de_secours.table import (
    PHASE_NAMES,
    Dealing,
    DrawingDanger,
    DrawingFloor,
    Following,
    Over,
    Phase,
    Playing,
    RoundOver,
    Table,
    Turn,
)
from talaia_rules.plan_de_secours.view import PlanDeSecoursView

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


def _to_act(state: "PlanDeSecoursState") -> tuple[Actor, ...]:
    phase = state.phase
    if isinstance(phase, (Turn, Following)):
        return (phase.seat,)
    return () if isinstance(phase, Over) else (CHANCE,)


@final
@quick_init
@frozen
class PlanDeSecoursState(BaseState[SeatMove, PlanDeSecoursEvent, PlanDeSecoursView]):
    """A whole position of Plan de Secours, secrets included. Make one with `PlanDeSecours.start`."""

    _turn_clause: ClassVar[str] = "turn.order"

    game: "PlanDeSecours"
    table: Table
    phase: Phase
    to_act: tuple[Actor, ...] = field(
        default=Factory(_to_act, takes_self=True), init=False, eq=False, repr=False
    )

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return self.phase.winners if isinstance(self.phase, Over) else ()

    def random_outcome(self, rng: Random) -> ChanceOutcome:
        box, table = self.game.components, self.table
        match self.phase:
            case Dealing():
                return self._drawn(setup.random_deal(self.game, rng))
            case DrawingFloor():
                return self._drawn(DrawFloor(rng.choice(rounds.face_down(box.floors, table.floors))))
            case DrawingDanger():
                return self._drawn(DrawDanger(rng.choice(rounds.face_down(box.dangers, table.dangers))))
        raise not_chances_turn()

    def position(self) -> dict[str, Plain]:
        return write_position(self.table, self.phase)

    def _usual_moves(self, seat: int) -> tuple[SeatMove, ...]:
        if isinstance(self.phase, Turn):
            layout = self.phase.layout
            return turns.turn_moves(layout.hands[seat], layout.top, rounds.must_play_unseen(layout))
        return (LOST, PASS)

    def _usual_refusal(self, actor: Actor, move: Move) -> Refusal | None:
        box, table, phase = self.game.components, self.table, self.phase
        match phase:
            case Turn() if isinstance(move, SeatMove):
                layout, seat = phase.layout, phase.seat
                unseen_due = rounds.must_play_unseen(layout)
                return turns.turn_refusal(seat, layout.hands[seat], layout.top, unseen_due, move)
            case Following() if isinstance(move, SeatMove):
                return lost.answer_refusal(phase.seat, move)
            case Dealing() if isinstance(move, Deal):
                return setup.deal_refusal(self.game, move)
            case DrawingFloor() if isinstance(move, DrawFloor):
                return rounds.draw_refusal(
                    "round.next", move.name, rounds.face_down(box.floors, table.floors)
                )
            case DrawingDanger() if isinstance(move, DrawDanger):
                left = rounds.face_down(box.dangers, table.dangers)
                return rounds.draw_refusal("danger.cards", move.name, left)
        return wrong_kind("turn.order", move, PHASE_NAMES[type(phase)])

    def _out_of_turn(self, refusal: Refusal, move: Move) -> Refusal:
        """An answer to a Lost that comes once the round is over is most likely the last holder's."""
        between_rounds = self.table.round > 1 and not isinstance(self.phase, Playing)
        round_is_over = between_rounds or isinstance(self.phase, Over)
        by_a_seat = refusal.reason != "no-such-seat"
        if round_is_over and by_a_seat and move in (LOST, PASS):
            return refuse(refusal.clause, refusal.reason, **refusal.data, see="lost.last-holder")
        return refusal

    def _apply(self, actor: Actor, move: Move, log: Log) -> Self:
        game, table, phase = self.game, self.table, self.phase
        if isinstance(phase, (Turn, Following)):
            after = flow.apply_move(game, table, phase, move, log)
            if not isinstance(after, RoundOver):
                return PlanDeSecoursState(game, table, after)
            outcome = flow.finish_round(game, table, after.layout, log)
        else:
            outcome = flow.prepare_round(game, table, move, log)
        return PlanDeSecoursState(game, outcome.table, outcome.phase)

    def _view(self, seat: int | None, legal_moves: tuple[SeatMove, ...]) -> PlanDeSecoursView:
        return end.view_of(self.game, self.table, self.phase, seat, self.to_act, legal_moves)
