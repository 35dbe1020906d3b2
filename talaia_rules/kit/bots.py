"""Bots. A bot is given what its seat sees, and never a state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import ClassVar, Generic, TypeVar

from attrs import field, frozen

from talaia_rules.core.events import SeenEvent
from talaia_rules.core.moves import Move
from talaia_rules.core.values.frozen_map import FrozenMap
from talaia_rules.kit.part import G, Part, S, V

Seen = TypeVar("Seen")


class Bot(ABC, Generic[V]):
    """One seat's player for one match. It may remember; after a rewind, make a new one."""

    observes: ClassVar[bool] = False
    """Whether it wants `begin` and `observe` called. Hosts save time on a bot that does not."""
    blind: ClassVar[bool] = False
    """Whether it is a `BlindBot`."""

    def begin(self, view: V) -> None:
        """Take note of the table before the match's first move."""

    def observe(self, events: Sequence[SeenEvent]) -> None:
        """Take note of what the seat has seen since the last call."""

    @abstractmethod
    def choose(self, view: V) -> Move:
        """One of `view.legal_moves`."""


class BlindBot(Bot[V]):
    """A bot that reads nothing of its view but the legal moves, which spares the host building the rest."""

    blind = True

    @abstractmethod
    def pick(self, legal_moves: Sequence[Move]) -> Move:
        """One of `legal_moves`."""

    def choose(self, view: V) -> Move:
        return self.pick(view.legal_moves)


class GlancingBot(Bot[V], Generic[Seen, S, V]):
    """A bot that mostly reads a small part of its view, which spares the host building the rest."""

    @staticmethod
    @abstractmethod
    def glance(state: S, seat: int, legal_moves: Sequence[Move]) -> Seen | None:
        """That part, with nothing in it that the view lacks; or `None` if it needs the view.

        It is static, so that the bot itself never holds a state.
        """

    @abstractmethod
    def decide(self, glance: Seen) -> Move:
        """What `choose` would answer."""


@frozen
class BotKind(Generic[G, V]):
    """A named way to play. `make` takes the game, the bot's own generator, and a value for each setting."""

    summary: str
    make: Callable[[G, Random, Mapping[str, float]], Bot[V]]
    settings: FrozenMap[str, tuple[float, float, float]] = field(factory=FrozenMap)
    """Each setting's default, lowest and highest value. Users write `memory:forget=0.1`."""
    weighs: Callable[[str], bool] = lambda clause: False
    """Whether it plays for a house's rule under this clause. Any other rule it only keeps to."""


class Bots(Part[G, S, V]):
    """A game's own bots. Every game has `random` besides."""

    default = "random"
    """The bot that plays when none is named."""
    for_comparing = "random"
    """The bot under which a difference between two readings can show. The command line's default."""
    second_opinion: str | None = None
    """A quick bot that plays otherwise, with which the command line checks a comparison."""
    move_cap = 10_000
    """The number of moves after which a simulated game is reported as unfinished."""

    def kinds(self) -> Mapping[str, BotKind[G, V]]:
        """The bots, by name."""
        return {}
