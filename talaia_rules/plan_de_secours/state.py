"""The state and its one transition: which chapter of the rules answers in which phase."""

from random import Random
from typing import TYPE_CHECKING, Self, final

from attrs import frozen

from talaia_rules.core.actors import CHANCE, Actor, check_viewer
from talaia_rules.core.game import IllegalMove, State, not_chances_turn
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal, out_of_turn, wrong_kind
from talaia_rules.plan_de_secours.events import Log, PlanDeSecoursEvent
from talaia_rules.plan_de_secours.moves import (
    Deal,
    DrawDanger,
    DrawFloor,
    Outcome,
    Pass,
    PlayLost,
    PlayTile,
    PlayUnseen,
    SeatMove,
)
from talaia_rules.plan_de_secours.position.keys import write_position
from talaia_rules.plan_de_secours.rules import lost as declaring
from talaia_rules.plan_de_secours.rules import scoring, setup, turns
from talaia_rules.plan_de_secours.table import (
    PHASE_NAMES,
    Dealing,
    DrawingDanger,
    DrawingFloor,
    Following,
    Layout,
    Over,
    Phase,
    Playing,
    Table,
    Turn,
)
from talaia_rules.plan_de_secours.view import PlanDeSecoursView, view_of

if TYPE_CHECKING:
    from talaia_rules.plan_de_secours.game import PlanDeSecours


@final
@frozen
class PlanDeSecoursState(State):
    """A whole position of Plan de Secours, secrets included. Make one with `PlanDeSecours.start`."""

    game: "PlanDeSecours"
    table: Table
    phase: Phase

    @property
    def to_act(self) -> tuple[Actor, ...]:
        phase = self.phase
        if isinstance(phase, Playing):
            return (phase.seat,)
        return () if isinstance(phase, Over) else (CHANCE,)

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self.table.scores)

    def legal_moves(self, actor: Actor) -> tuple[SeatMove, ...]:
        phase = self.phase
        if not isinstance(phase, Playing) or type(actor) is not int or actor != phase.seat:
            return ()
        return turns.legal_turns(phase) if isinstance(phase, Turn) else turns.LOST_OR_PASS

    def random_outcome(self, rng: Random) -> Outcome:
        box, table = self.game.components, self.table
        match self.phase:
            case Dealing():
                return setup.random_deal(box, self.game.players, rng)
            case DrawingFloor():
                return DrawFloor(rng.choice(setup.face_down(box.floors, table.floors)))
            case DrawingDanger():
                return DrawDanger(rng.choice(setup.face_down(box.dangers, table.dangers)))
        raise not_chances_turn()

    def refusal(self, actor: Actor, move: Move) -> Refusal | None:
        verdict = self._attempt(actor, move, [])
        return verdict if isinstance(verdict, Refusal) else None

    def step(self, actor: Actor, move: Move) -> tuple[Self, tuple[PlanDeSecoursEvent, ...]]:
        log: Log = []
        verdict = self._attempt(actor, move, log)
        if isinstance(verdict, Refusal):
            raise IllegalMove(self.game, verdict)
        return PlanDeSecoursState(self.game, *verdict), tuple(log)

    def _attempt(self, actor: Actor, move: Move, log: Log) -> Refusal | tuple[Table, Phase]:
        """The first clause that refuses the move, or else the table and phase after it."""
        game, phase = self.game, self.phase
        if refusal := out_of_turn("turn.order", actor, self.to_act, game.players):
            return refusal
        if not (isinstance(phase, Playing) and isinstance(move, (PlayTile, PlayLost, Pass, PlayUnseen))):
            return self._set_up(move, log)
        after = self._play(phase, move, log)
        if isinstance(after, Layout):
            return scoring.end_round(game.options, game.components, self.table, after, log)
        return after if isinstance(after, Refusal) else (self.table, after)

    def _play(self, phase: Playing, move: SeatMove, log: Log) -> Refusal | Playing | Layout:
        """A seat's move. It gives the bare layout if it ends the round."""
        if isinstance(phase, Following):
            follows = isinstance(move, PlayLost)
            return declaring.answer_refusal(phase, move) or declaring.answer(phase, follows, log)
        if refusal := turns.turn_refusal(phase, move):
            return refusal
        if isinstance(move, PlayLost):
            return declaring.declare(phase, log)
        if isinstance(move, Pass):
            return turns.pass_turn(phase, log)
        return turns.play_direction(self.game.options, self.table, phase, move, log)

    def _set_up(self, move: Move, log: Log) -> Refusal | tuple[Table, Phase]:
        """A move of chance. Anything else is of the wrong kind for the phase."""
        options, box, table, phase = self.game.options, self.game.components, self.table, self.phase
        if isinstance(phase, Dealing) and isinstance(move, Deal):
            refusal = setup.deal_refusal(box, self.game.players, move)
            return refusal or setup.deal_hands(options, table, move, log)
        if isinstance(phase, DrawingFloor) and isinstance(move, DrawFloor):
            refusal = setup.draw_refusal("round.next", move.name, setup.face_down(box.floors, table.floors))
            return refusal or setup.reveal_floor(options, box, table, move, log)
        if isinstance(phase, DrawingDanger) and isinstance(move, DrawDanger):
            left = setup.face_down(box.dangers, table.dangers)
            return setup.draw_refusal("danger.cards", move.name, left) or setup.reveal_danger(
                box, table, move, log
            )
        return wrong_kind("turn.order", move, PHASE_NAMES[type(phase)])

    def view(self, seat: int | None) -> PlanDeSecoursView:
        check_viewer(seat, self.game.players)
        legal_moves = () if seat is None else self.legal_moves(seat)
        return view_of(self.game.components, self.table, self.phase, seat, self.to_act, legal_moves)

    def position(self) -> dict[str, Plain]:
        return write_position(self.table, self.phase)
