"""Possible worlds: the histories that fit what one seat has seen."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from talaia_rules.core.actors import Actor
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.kit.part import G, Part, S, V


class Histories(ABC):
    """Every history that fits what one seat has seen."""

    @property
    @abstractmethod
    def certain(self) -> int:
        """How many opening moves all of them share. If there are any, they share their start too."""

    @abstractmethod
    def draw(self, rng: Random) -> tuple[State, Sequence[tuple[Actor, Move]]]:
        """One of them, as its first state and its moves."""


class Worlds(Part[G, S, V]):
    """A game's way to reason from what a seat has seen. Not every game has one."""

    available = False

    def histories(self, game: G, start: V, events: Sequence[SeenEvent]) -> Histories:
        """The histories in which a seat has the view `start` before the first move, then gets `events`."""
        raise NotImplementedError("a part that is `available` supplies this")
