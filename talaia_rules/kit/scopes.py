"""Scopes: parts of a game that are small enough to play out in every way, and so to prove things of."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar, Generic, TypeAlias

from talaia_rules.core.actors import Actor
from talaia_rules.core.errors import OptionError
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.kit.part import G, Part, S, V

Choices: TypeAlias = Sequence[tuple[Actor, Move]]


class Tree(ABC, Generic[S]):
    """A position, and the lines of play to follow from it. `played` counts the moves since that position."""

    position: Mapping[str, Plain]

    @abstractmethod
    def is_case(self, state: S, played: int) -> bool:
        """Whether a line has come to the end of one of the scope's cases, such as a trick."""

    @abstractmethod
    def moves(self, state: S, played: int) -> Choices:
        """The moves to follow. They come from `legal_moves`, so that options and house rules apply."""

    def side_moves(self, state: S, played: int) -> Choices:
        """Other legal moves to try. They are neither followed nor counted: other trees count them."""
        return ()


class Scope(ABC, Generic[S]):
    """A set of cases at one table, in numbered parts of like size. It is sent to workers, so it must pickle.

    The table `[scopes.<name>]` of the game's language files says `what` it holds, and words its `count`.
    """

    name: ClassVar[str]
    """The name that `--exhaust` takes."""
    smaller: ClassVar[str]
    """What would make it smaller, for the error that refuses it."""
    most_cases: ClassVar[int] = 3_000_000
    """The size above which it is refused: about a quarter of an hour's worth."""

    @property
    @abstractmethod
    def parts(self) -> int:
        """How many parts there are. A part may turn out to be empty."""

    @abstractmethod
    def trees(self, part: int) -> Iterable[Tree[S]]:
        """The trees of one part. Each case of the scope is in exactly one tree."""

    def facts(self) -> Mapping[str, int]:
        """The figures that its description needs, besides the game's own."""
        return {}

    def at_depth(self, depth: int) -> "Scope[S]":
        """The same scope with longer or shorter lines."""
        raise OptionError(Phrase("the scope {name} has no depth to set", name=self.name))

    def reduced(self) -> "Scope[S]":
        """A smaller scope that stands for this one by symmetry. It suits only the game's own invariants."""
        return self


class Scopes(Part[G, S, V]):
    """A game's scopes."""

    def at(self, game: G) -> Sequence[Scope[S]]:
        """The scopes at this table."""
        return ()
