"""Bots. A bot is given what its seat sees, and never a state."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import ClassVar, TypeAlias

from attrs import field, frozen

from talaia_rules.core.events import SeenEvent
from talaia_rules.core.frozen_map import FrozenMap
from talaia_rules.core.game import Game, State, View
from talaia_rules.core.moves import Move
from talaia_rules.kit import Part


class Bot(ABC):
    """One seat's player for one match. It may remember; after a rewind, make a new one."""

    observes: ClassVar[bool] = False
    """Whether it wants `begin` and `observe` called. Hosts save time on a bot that does not."""
    blind: ClassVar[bool] = False
    """Whether it is a `BlindBot`, which is quicker to ask than `isinstance`."""

    def begin(self, view: View) -> None:  # noqa: B027
        """Take note of the table before the match's first move."""

    def observe(self, events: Sequence[SeenEvent]) -> None:  # noqa: B027
        """Take note of what the seat has seen since the last call."""

    @abstractmethod
    def choose(self, view: View) -> Move:
        """One of `view.legal_moves`."""


class BlindBot(Bot):
    """A bot that reads nothing of its view but the legal moves, which spares the host building the rest."""

    blind = True

    @abstractmethod
    def pick(self, legal_moves: Sequence[Move]) -> Move:
        """One of `legal_moves`."""

    def choose(self, view: View) -> Move:
        return self.pick(view.legal_moves)


MakeBot: TypeAlias = Callable[[Game[State], Random, Mapping[str, float]], Bot]


@frozen
class BotKind:
    """A named way to play. `make` takes the game, the bot's own generator, and a value for each setting."""

    summary: str
    make: MakeBot
    settings: FrozenMap[str, tuple[float, float, float]] = field(factory=FrozenMap)
    """Each setting's default, lowest and highest value. Users write `memory:forget=0.1`."""


class Bots(Part):
    """A game's own bots. Every game has `random` besides."""

    module = "bots"
    default = "random"
    """The bot that plays when none is named."""
    for_comparing = "random"
    """The bot under which a difference between two readings can show."""
    move_cap = 10_000
    """The number of moves after which a simulated game is reported as unfinished."""

    def kinds(self) -> Mapping[str, BotKind]:
        """The bots, by name."""
        return {}
