"""Protocols through which a type checker reads a game's class and its events off the type of its state.

A method that takes `self: HasState[Emits[E]]` has `E` bound to `TalaiaEvent` in a `Match[TalaiaState]`, so a
match needs one type parameter and not three.
"""

from typing import Protocol, TypeVar, overload

from attrs import AttrsInstance

from talaia_rules.core.actors import Actor
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move

T = TypeVar("T", covariant=True)
E = TypeVar("E", bound=Event, covariant=True)
AnyState = TypeVar("AnyState", bound=State)
OneGame = TypeVar("OneGame", bound=AttrsInstance)
"""Each game is an attrs class, and the abstract `Game` is not."""


class Emits(Protocol[E]):
    """A state whose moves cause events of the type `E`."""

    def step(self, actor: Actor, move: Move) -> tuple[object, tuple[E, ...]]: ...


class HasGame(Protocol[T]):
    """A state of a game of the class `T`."""

    @property
    def game(self) -> T: ...


class HasState(Protocol[T]):
    """A match whose states are of the type `T`."""

    @property
    def state(self) -> T: ...


class HasMatch(Protocol[T]):
    """A host whose match is of the type `T`."""

    @property
    def match(self) -> T: ...


class LeadsTo(Protocol[T]):
    """A transition to a state of the type `T`."""

    @property
    def after(self) -> T: ...

    @property
    def _events(self) -> tuple[Event, ...]: ...


class GameOfState(Protocol):
    """The type of `Match.game`: `Talaia` for a `TalaiaState`, and `Game[S]` for any state `S`.

    It stands in for a property, which cannot have overloads.
    """

    @overload
    def __get__(self, match: HasState[HasGame[OneGame]], owner: object) -> OneGame: ...

    @overload
    def __get__(self, match: HasState[AnyState], owner: object) -> Game[AnyState]: ...
