"""A state of Tobago, which hands each question about a move to the rules."""

from random import Random
from typing import TYPE_CHECKING, ClassVar, Final, final

from attrs import field, frozen

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.game import not_chances_turn
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.transition import BaseState
from talaia_rules.core.values.evolve import quick_init, quick_maker
from talaia_rules.tobago.events import Log, TobagoEvent
from talaia_rules.tobago.moves import SeatMove
from talaia_rules.tobago.phases import Over, Phase
from talaia_rules.tobago.position.write import write_position
from talaia_rules.tobago.rolls import Roll
from talaia_rules.tobago.rules import end, flow, legality
from talaia_rules.tobago.table import Table
from talaia_rules.tobago.view import TobagoView, view_of

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@final
@quick_init
@frozen
class TobagoState(BaseState[SeatMove, TobagoEvent, TobagoView]):
    """A whole Tobago position, secrets included. Make one with `Tobago.start`."""

    _turn_clause: ClassVar[str] = "round.order"

    game: "Tobago"
    table: Table
    phase: Phase
    to_act: tuple[Actor, ...] = field(init=False, eq=False, repr=False)

    @to_act.default
    def _whoever_is_to_act(self) -> tuple[Actor, ...]:
        return legality.to_act(self.phase)

    @property
    def scores(self) -> tuple[int, ...]:
        return end.scores(self.game, self.table)

    @property
    def winners(self) -> tuple[int, ...]:
        return end.winners_at(self.game, self.table) if isinstance(self.phase, Over) else ()

    def random_outcome(self, rng: Random) -> Roll:
        if self.to_act != (CHANCE,):
            raise not_chances_turn()
        return self._drawn(legality.fair_outcome(self.game, self.table, self.phase, rng))

    def position(self) -> dict[str, Plain]:
        return write_position(self.game, self.table, self.phase)

    def _usual_moves(self, seat: int) -> tuple[SeatMove, ...]:
        return legality.legal_moves(self.game, self.table, self.table.hands[seat], self.phase, seat)

    def _usual_refusal(self, actor: Actor, move: Move) -> Refusal | None:
        if actor is CHANCE:
            return legality.chance_refusal(self.game, self.table, self.phase, move)
        return legality.seat_refusal(self.game, self.table, self.table.hands[actor], self.phase, actor, move)

    def _apply(self, actor: Actor, move: Move, log: Log) -> "TobagoState":
        after = flow.apply_move(self.game, self.table, self.phase, move, log)
        return _new_state(self.game, after.table, after.phase)

    def _view(self, seat: int | None, legal_moves: tuple[SeatMove, ...]) -> TobagoView:
        return view_of(self.game, self.table, self.phase, seat, self.to_act, legal_moves, self.winners)


_new_state: Final = quick_maker(TobagoState)
