"""The state, which hands each move to the rules of its phase."""

from random import Random
from typing import TYPE_CHECKING, ClassVar, Final, final

from attrs import Factory, field, frozen

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.game import not_chances_turn
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal, wrong_kind
from talaia_rules.core.transition import BaseState, Outcome
from talaia_rules.core.values.evolve import quick_init, quick_maker
from talaia_rules.talaia.events import Log, TalaiaEvent
from talaia_rules.talaia.moves import Deal, PlaceLetter, PlayCard, PlayCorsair, SeatMove, Sell
from talaia_rules.talaia.position.write import write_position
from talaia_rules.talaia.rules import deal, end, flow, legality
from talaia_rules.talaia.rules.llotja import whole_warehouse
from talaia_rules.talaia.table import PHASE_NAMES, Dealing, Letters, Over, Phase, Sale, Table, Tricks
from talaia_rules.talaia.view import TalaiaView, view_of

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


@final
@quick_init
@frozen
class TalaiaState(BaseState[SeatMove, TalaiaEvent, TalaiaView]):
    """A whole Talaia position, secrets included. Make one with `Talaia.start`."""

    _turn_clause: ClassVar[str] = "turn.order"

    game: "Talaia"
    table: Table
    phase: Phase
    # This is worked out once for each state, since every call asks for it.
    to_act: tuple[Actor, ...] = field(init=False, eq=False, default=Factory(flow.to_act, takes_self=True))

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return end.winners_at(self.game, self.table) if isinstance(self.phase, Over) else ()

    def random_outcome(self, rng: Random) -> Deal:
        if not isinstance(self.phase, Dealing):
            raise not_chances_turn()
        # A seed stands for the same deals in every release, so this way of shuffling must not change.
        shuffled = sorted(self.table.undealt, key=lambda _: rng.random())
        return self._drawn(deal.cut_into_hands(shuffled, self.game.players, self.table.round))

    def position(self) -> dict[str, Plain]:
        return write_position(self.table, self.phase)

    def _usual_moves(self, seat: int) -> tuple[SeatMove, ...]:
        table, phase = self.table, self.phase
        if isinstance(phase, Tricks):
            trump = fire.trump if (fire := phase.tally.fire) else None
            return legality.legal_plays(
                self.game.options, phase.hands[seat], phase.trick, trump, table.smoke[seat]
            )
        if isinstance(phase, Sale):
            return legality.legal_sales(
                table.round, whole_warehouse(table.warehouses[seat], phase.stored[seat])
            )
        return legality.legal_letters(table.prices)

    def _usual_refusal(self, actor: Actor, move: Move) -> Refusal | None:
        game, table = self.game, self.table
        if actor is CHANCE:
            if isinstance(move, Deal):
                return legality.deal_refusal(game.players, table.round, table.undealt, move)
            return wrong_kind("turn.order", move, "deal")
        match phase := self.phase:
            case Tricks() if isinstance(move, (PlayCard, PlayCorsair)):
                hand, trump, smoke_left = phase.hands[actor], phase.tally.trump, table.smoke[actor]
                return legality.play_refusal(game.options, hand, phase.trick, trump, smoke_left, actor, move)
            case Sale() if isinstance(move, Sell):
                warehouse = whole_warehouse(table.warehouses[actor], phase.stored[actor])
                return legality.sale_refusal(table.round, warehouse, actor, move)
            case Letters() if isinstance(move, PlaceLetter):
                return legality.letter_refusal(table.prices, move)
        return wrong_kind("turn.order", move, PHASE_NAMES[type(phase)])

    def _apply(self, actor: Actor, move: Move, log: Log) -> "TalaiaState":
        game, table, phase = self.game, self.table, self.phase
        outcome: Outcome[Table, Phase]
        if actor is CHANCE:
            assert isinstance(move, Deal)
            outcome = deal.deal_hands(table, move, log)
        elif isinstance(move, (PlayCard, PlayCorsair)) and isinstance(phase, Tricks):
            outcome = flow.after_play(game, table, phase, actor, move, log)
        elif isinstance(move, Sell) and isinstance(phase, Sale):
            outcome = flow.after_choice(game, table, phase, actor, move, log)
        else:
            assert isinstance(move, PlaceLetter) and isinstance(phase, Letters)
            outcome = flow.after_letter(game, table, phase, actor, move, log)
        return _new_state(game, outcome.table, outcome.phase)

    def _view(self, seat: int | None, legal_moves: tuple[SeatMove, ...]) -> TalaiaView:
        return view_of(self.table, self.phase, seat, self.to_act, legal_moves, self.winners)


_new_state: Final = quick_maker(TalaiaState)
