"""The state and its one transition: which chapter of the rules answers in which phase."""

from random import Random
from typing import TYPE_CHECKING, Self, final

from attrs import Factory, field, frozen

from talaia_rules.core.actors import CHANCE, Actor, check_viewer
from talaia_rules.core.game import IllegalMove, State, not_chances_turn
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal, out_of_turn, wrong_kind
from talaia_rules.talaia.events import Log, TalaiaEvent
from talaia_rules.talaia.moves import Deal, PlaceLetter, PlayCard, PlayCorsair, SeatMove, Sell
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.position.keys import write_position
from talaia_rules.talaia.rules import llotja, playing, scoring, setup, tricks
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
        if not isinstance(verdict, tuple):
            raise IllegalMove(self.game, verdict)
        table, phase = verdict
        return TalaiaState(self.game, table, phase), tuple(log)

    def _attempt(self, actor: Actor, move: Move, log: Log) -> Refusal | tuple[Table, Phase]:
        """The first clause that refuses the move, or else the table and phase after it."""
        options, table, phase = self.game.options, self.table, self.phase
        if type(actor) is not int or actor not in self.to_act:
            refusal = out_of_turn("turn.order", actor, self.to_act, self.game.players)
            if refusal is None and isinstance(move, Deal):
                return setup.deal_refusal(table, move) or setup.deal_hands(table, move, log)
            return refusal or _wrong_kind(phase, move)
        if isinstance(phase, Tricks) and (type(move) is PlayCard or type(move) is PlayCorsair):
            refusal = playing.play_refusal(options, table, phase, actor, move)
            if refusal is not None:
                return refusal
            table, phase = playing.play_card(options, table, phase, actor, move, log)
            everyone_played = len(phase.trick) == len(phase.hands)
            return _finish_trick(options, table, phase, log) if everyone_played else (table, phase)
        if isinstance(phase, Sale) and isinstance(move, Sell):
            refusal = llotja.sale_refusal(table, phase, actor, move)
            return refusal or llotja.choose_sale(options, table, phase, actor, move, log)
        if isinstance(phase, Letters) and isinstance(move, PlaceLetter):
            refusal = llotja.letter_refusal(table, move)
            return refusal or llotja.place_letter(options, table, phase, actor, move, log)
        return _wrong_kind(phase, move)

    def view(self, seat: int | None) -> TalaiaView:
        check_viewer(seat, self.game.players)
        legal_moves = () if seat is None else self.legal_moves(seat)
        return view_of(self.table, self.phase, seat, self.to_act, legal_moves, self.winners)

    def position(self) -> dict[str, Plain]:
        return write_position(self.table, self.phase)


def _wrong_kind(phase: Phase, move: Move) -> Refusal:
    return wrong_kind("turn.order", move, PHASE_NAMES[type(phase)])


def _finish_trick(options: Options, table: Table, phase: Tricks, log: Log) -> tuple[Table, Phase]:
    """Resolve the trick; after the last one, store, score and open the Llotja."""
    table, phase = tricks.resolve_trick(options, table, phase, log)
    if not scoring.tricks_are_over(phase):
        return table, phase
    stored = scoring.store_cards(phase, log)
    table = scoring.score_round(options, table, phase.tally, log)
    return table, llotja.open_llotja(phase.tally, stored, log)
