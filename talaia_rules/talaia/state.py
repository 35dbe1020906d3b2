"""The state and its one transition: which chapter of the rules answers in which phase."""

from random import Random
from typing import TYPE_CHECKING, Self, final

from attrs import Factory, field, frozen

from talaia_rules.core.actors import CHANCE, Actor, check_viewer
from talaia_rules.core.game import IllegalMove, State, not_chances_turn
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal, out_of_turn, refuse
from talaia_rules.talaia import llotja, playing, scoring, setup, tricks
from talaia_rules.talaia.events import Log, TalaiaEvent
from talaia_rules.talaia.moves import Deal, PlaceLetter, Play, PlayCard, PlayCorsair, SeatMove, Sell
from talaia_rules.talaia.position import write_position
from talaia_rules.talaia.table import PHASE_NAMES, Dealing, Letters, Over, Phase, Sale, Table, Tricks
from talaia_rules.talaia.view import TalaiaView, view_of

if TYPE_CHECKING:
    from talaia_rules.talaia.game import Talaia


def _to_act(state: "TalaiaState") -> tuple[Actor, ...]:
    """turn.order: who may move. Worked out once for each state, since every call asks."""
    phase = state.phase
    if isinstance(phase, Tricks):
        return (playing.seat_to_play(phase),)
    if isinstance(phase, Sale):
        return llotja.still_to_choose(phase)
    if isinstance(phase, Letters):
        return llotja.letter_holders(state.table, phase)[:1]
    return (CHANCE,) if isinstance(phase, Dealing) else ()


@final
@frozen
class TalaiaState(State):
    """A whole Talaia position, secrets included. Make one with `Talaia.start`."""

    game: "Talaia"
    table: Table
    phase: Phase
    to_act: tuple[Actor, ...] = field(init=False, eq=False, default=Factory(_to_act, takes_self=True))

    @property
    def scores(self) -> tuple[int, ...]:
        return self.table.scores

    @property
    def winners(self) -> tuple[int, ...]:
        return scoring.winners(self.scores) if isinstance(self.phase, Over) else ()

    def legal_moves(self, actor: Actor) -> tuple[SeatMove, ...]:
        if type(actor) is not int or actor not in self.to_act:
            return ()
        phase = self.phase
        if isinstance(phase, Tricks):
            return playing.legal_plays(self.game.options, self.table, phase, actor)
        if isinstance(phase, Sale):
            return llotja.legal_sales(self.table, phase, actor)
        return llotja.legal_letters(self.table)

    def random_outcome(self, rng: Random) -> Deal:
        if not isinstance(self.phase, Dealing):
            raise not_chances_turn()
        return setup.random_deal(self.table, rng)

    def refusal(self, actor: Actor, move: Move) -> Refusal | None:
        verdict = self._attempt(actor, move, [])
        return verdict if isinstance(verdict, Refusal) else None

    def step(self, actor: Actor, move: Move) -> tuple[Self, tuple[TalaiaEvent, ...]]:
        log: Log = []
        verdict = self._attempt(actor, move, log)
        if isinstance(verdict, Refusal):
            raise IllegalMove(self.game, verdict)
        table, phase = verdict
        return TalaiaState(self.game, table, phase), tuple(log)

    def _attempt(self, actor: Actor, move: Move, log: Log) -> Refusal | tuple[Table, Phase]:
        """The first clause that refuses the move, or else the table and phase after it."""
        options, table, phase = self.game.options, self.table, self.phase
        if refusal := out_of_turn("turn.order", actor, self.to_act, self.game.players):
            return refusal
        if actor is CHANCE:
            if isinstance(move, Deal):
                return setup.deal_refusal(table, move) or setup.deal_hands(table, move, log)
        elif isinstance(phase, Tricks) and isinstance(move, (PlayCard, PlayCorsair)):
            return playing.play_refusal(options, table, phase, actor, move) or self._play(
                phase, actor, move, log
            )
        elif isinstance(phase, Letters) and isinstance(move, PlaceLetter):
            return llotja.letter_refusal(table, move) or llotja.place_letter(
                options, table, phase, actor, move, log
            )
        elif isinstance(phase, Sale) and isinstance(move, Sell):
            return llotja.sale_refusal(table, phase, actor, move) or llotja.choose_sale(
                options, table, phase, actor, move, log
            )
        return refuse("turn.order", "wrong-kind-of-move", phase=PHASE_NAMES[type(phase)])

    def _play(self, phase: Tricks, seat: int, play: Play, log: Log) -> tuple[Table, Phase]:
        """A card may finish its trick, and a trick may finish the round's play."""
        options = self.game.options
        table, phase = playing.play_card(options, self.table, phase, seat, play, log)
        if len(phase.trick) < len(phase.hands):
            return table, phase
        table, phase = tricks.resolve_trick(options, table, phase, log)
        if not scoring.tricks_are_over(phase):
            return table, phase
        stored = scoring.store_cards(phase, log)
        table = scoring.score_round(options, table, phase.tally, log)
        return table, llotja.open_llotja(phase.tally, stored, log)

    def view(self, seat: int | None) -> TalaiaView:
        check_viewer(seat, self.game.players)
        legal_moves = () if seat is None else self.legal_moves(seat)
        return view_of(self.table, self.phase, seat, self.to_act, legal_moves, self.winners)

    def position(self) -> dict[str, Plain]:
        return write_position(self.table, self.phase)
