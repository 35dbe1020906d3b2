"""The shell of a transition. It keeps the turn order and a house's bans, and asks the game for the rest."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import TYPE_CHECKING, ClassVar, Final, Generic, NamedTuple, Self, TypeVar, cast

from attrs import define

from talaia_rules.core.actors import CHANCE, Actor, check_viewer, plain_actor
from talaia_rules.core.events import Event
from talaia_rules.core.game import IllegalMove, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal, out_of_turn

Table = TypeVar("Table", covariant=True)
Phase = TypeVar("Phase", covariant=True)
M = TypeVar("M", bound=Move)
E = TypeVar("E", bound=Event)
V = TypeVar("V", bound=View)
Drawn = TypeVar("Drawn", bound=Move)


if TYPE_CHECKING:

    class Outcome(NamedTuple, Generic[Table, Phase]):
        table: Table
        phase: Phase

else:
    # Every move makes one, and this is twice as quick to make as the named tuple that mypy is shown.
    @define(weakref_slot=False)
    class Outcome(Generic[Table, Phase]):
        """What applying a rule leads to. It unpacks as `table, phase`."""

        table: Table
        phase: Phase

        def __iter__(self) -> Iterator[object]:
            return iter((self.table, self.phase))


class _Memo:
    """The moves that were last listed or drawn, with their state and actor. `step` need not judge them again.

    It is one value, read and replaced whole, so threads can at worst cost each other a second look.
    """

    __slots__ = ("listed",)

    def __init__(self) -> None:
        self.listed: tuple[State | None, Actor | None, tuple[Move, ...]] = None, None, ()


_last: Final = _Memo()


class BaseState(State, Generic[M, E, V]):
    """A state with seats' moves `M`, events `E` and views `V`. A game fills in the four abstract methods.

    They state the usual rules, and are asked only about an actor whose turn it is.
    """

    __slots__ = ()

    _turn_clause: ClassVar[str]
    """The clause that refuses a move out of turn."""

    @abstractmethod
    def _usual_moves(self, seat: int) -> tuple[M, ...]:
        """Each move that `_usual_refusal` lets through, once, in a fixed order."""

    @abstractmethod
    def _usual_refusal(self, actor: Actor, move: Move) -> Refusal | None:
        """The first clause that refuses the move, from what the mover can see."""

    @abstractmethod
    def _apply(self, actor: Actor, move: Move, log: list[E]) -> Self:
        """The state after a move that nothing refuses. Its events are appended to `log`."""

    @abstractmethod
    def _view(self, seat: int | None, legal_moves: tuple[M, ...]) -> V:
        """What any seat sees, or a spectator."""

    def _out_of_turn(self, refusal: Refusal, move: Move) -> Refusal:
        """The refusal of a move out of turn. A game may add `see` to its data: the clause behind it."""
        return refusal

    def _drawn(self, outcome: Drawn) -> Drawn:
        """Note that `random_outcome` drew this outcome, which is therefore legal, and return it."""
        _last.listed = self, CHANCE, (outcome,)
        return outcome

    def legal_moves(self, actor: Actor) -> tuple[M, ...]:
        seat = actor if type(actor) is int else plain_actor(actor)
        if type(seat) is not int or seat not in self.to_act:
            return ()
        if (listed := _last.listed)[0] is self and listed[1] is seat:
            return cast("tuple[M, ...]", listed[2])
        moves, house = self._usual_moves(seat), self.game.house
        if house is not None and house._forbids_moves:
            moves = house._allowed(self._view(seat, moves), moves)
        _last.listed = self, seat, moves
        return moves

    def refusal(self, actor: Actor, move: Move) -> Refusal | None:
        if type(actor) is not int or actor not in self.to_act:
            actor = plain_actor(actor)
            if refusal := out_of_turn(self._turn_clause, actor, self.to_act, self.game.players):
                return self._out_of_turn(refusal, move)
        refusal, house = self._usual_refusal(actor, move), self.game.house
        if refusal is not None or house is None or not house._forbids_moves or actor is CHANCE:
            return refusal
        return house._refusal(self._view(actor, self._usual_moves(actor)), move)

    def step(self, actor: Actor, move: Move) -> tuple[Self, tuple[E, ...]]:
        log: list[E] = []
        state, seat, legal_moves = _last.listed
        if state is self and actor is seat:
            for legal in legal_moves:
                if move is legal:
                    return self._apply(actor, move, log), tuple(log)
        if (refusal := self.refusal(actor, move)) is not None:
            raise IllegalMove(self.game, refusal)
        return self._apply(actor if type(actor) is int else plain_actor(actor), move, log), tuple(log)

    def view(self, seat: int | None) -> V:
        seat = check_viewer(seat, self.game.players)
        return self._view(seat, () if seat is None else self.legal_moves(seat))
