"""The state and its one transition: which chapter of the rules answers in which phase."""

from random import Random
from typing import TYPE_CHECKING, Self, final

from attrs import frozen

from talaia_rules.core.actors import CHANCE, Actor, check_viewer
from talaia_rules.core.game import IllegalMove, State, not_chances_turn
from talaia_rules.core.moves import ChanceMove, Move
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal, out_of_turn, refuse, wrong_kind
from talaia_rules.tobago.events import Log, TobagoEvent
from talaia_rules.tobago.moves import Accept, Decline, Dig, LoseAmulet, LoseGold, SeatMove, TakeAmulet
from talaia_rules.tobago.phases import (
    Answer,
    Cursed,
    Hunting,
    Meeting,
    Mixing,
    Offering,
    Outcome,
    Over,
    Phase,
    Renewing,
    Reshuffling,
    Rumbling,
    SettingUp,
    ToppingUp,
    Turn,
)
from talaia_rules.tobago.pieces import D6
from talaia_rules.tobago.position.write import write_position
from talaia_rules.tobago.rolls import Roll, RollD6, ShuffleClues
from talaia_rules.tobago.rules import aftermath, clues, decks, meeting, setup, turns, volcano
from talaia_rules.tobago.rules import amulets as powers
from talaia_rules.tobago.rules import end as ending
from talaia_rules.tobago.rules import flow as rounds
from talaia_rules.tobago.rules import hunters as hunt
from talaia_rules.tobago.rules import treasure as sharing
from talaia_rules.tobago.table import Table
from talaia_rules.tobago.view import TobagoView, view_of

if TYPE_CHECKING:
    from talaia_rules.tobago.game import Tobago


@final
@frozen
class TobagoState(State):
    """A whole Tobago position, secrets included. Make one with `Tobago.start`."""

    game: "Tobago"
    table: Table
    phase: Phase

    @property
    def to_act(self) -> tuple[Actor, ...]:
        match phase := self.phase:
            case Turn() | Renewing():
                return (phase.seat,)
            case Offering():
                return (phase.find.queue[phase.declined],)
            case Cursed():
                return phase.find.queue[:1]
            case Meeting("gift" | "escape"):
                return (phase.turn.seat,)
            case SettingUp(seat=int(seat)):
                return (seat,)
            case Over():
                return ()
        return (CHANCE,)

    @property
    def scores(self) -> tuple[int, ...]:
        return ending.scores(self.table)

    @property
    def winners(self) -> tuple[int, ...]:
        return ending.winners(self.table) if isinstance(self.phase, Over) else ()

    def legal_moves(self, actor: Actor) -> tuple[SeatMove, ...]:
        if type(actor) is not int or actor not in self.to_act:
            return ()
        match phase := self.phase:
            case Turn():
                return turns.legal_moves(self.game, self.table, phase)
            case Offering():
                return Accept(), Decline()
            case Cursed():
                return LoseGold(), LoseAmulet()
            case Meeting():
                return meeting.legal_moves(self.table, phase)
            case SettingUp():
                return setup.legal_moves(self.game, self.table, phase, actor)
        return clues.legal_openings(self.table, actor)

    def random_outcome(self, rng: Random) -> Roll:
        if self.to_act != (CHANCE,):
            raise not_chances_turn()
        match phase := self.phase:
            case SettingUp():
                return setup.random_outcome(self.game, self.table, phase, rng)
            case Rumbling():
                return volcano.random_outcome(self.table, phase, rng)
            case Hunting():
                return hunt.random_outcome(self.game, self.table, phase, rng)
            case ToppingUp() | Mixing():
                return sharing.random_outcome(self.table, phase, rng)
            case Reshuffling():
                return ShuffleClues(decks.shuffled(self.table.discards, rng))
        return RollD6(rng.choice(D6))

    def refusal(self, actor: Actor, move: Move) -> Refusal | None:
        verdict = self._attempt(actor, move, [])
        return verdict if isinstance(verdict, Refusal) else None

    def step(self, actor: Actor, move: Move) -> tuple[Self, tuple[TobagoEvent, ...]]:
        log: Log = []
        verdict = self._attempt(actor, move, log)
        if isinstance(verdict, Refusal):
            raise IllegalMove(self.game, verdict)
        return TobagoState(self.game, *rounds.settle(self.game, *verdict, log)), tuple(log)

    def _attempt(self, actor: Actor, move: Move, log: Log) -> Refusal | Outcome:
        """The first clause that refuses the move, or else what it leads to."""
        if refusal := out_of_turn("round.order", actor, self.to_act, self.game.players):
            return refusal
        if isinstance(move, ChanceMove) == (actor is CHANCE) and (answer := self._answer(move, log)):
            return answer
        if powers.power_of(move):
            return refuse("amulet.power", "power-out-of-place", phase=self.phase.name)
        if isinstance(self.phase, Meeting) and isinstance(move, Dig | TakeAmulet):
            return refuse("meet.penalty", "meeting-first", pawn=self.phase.pawn)
        return wrong_kind("round.order", move, self.phase.name)

    def _answer(self, move: Move, log: Log) -> Answer:
        game, table = self.game, self.table
        match phase := self.phase:
            case Turn():
                return turns.answer(game, table, phase, move, log)
            case Offering() | Mixing() | ToppingUp() | Cursed():
                return sharing.answer(table, phase, move, log)
            case Hunting():
                return hunt.answer(game, table, phase, move, log)
            case Meeting():
                return meeting.answer(game, table, phase, move, log)
            case Rumbling():
                return volcano.answer(game, table, phase, move, log)
            case SettingUp():
                return setup.answer(game, table, phase, move, log)
            case Renewing():
                return aftermath.answer(game, table, phase, move, log)
            case Reshuffling():
                return decks.answer(table, phase, move, log)
        return None

    def view(self, seat: int | None) -> TobagoView:
        check_viewer(seat, self.game.players)
        legal_moves = () if seat is None else self.legal_moves(seat)
        return view_of(self.game, self.table, self.phase, seat, self.to_act, legal_moves, self.winners)

    def position(self) -> dict[str, Plain]:
        return write_position(self.table, self.phase)
