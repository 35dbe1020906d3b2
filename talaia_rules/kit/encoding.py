"""A game as numbers, for learning agents: a number for each move, and a view as a fixed row of numbers."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Generic, TypeAlias, TypeVar

from talaia_rules.core.actors import clockwise
from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.kit.part import G, Part, S, V

T = TypeVar("T")
Features: TypeAlias = Mapping[str, Sequence[int]]
"""Named blocks of numbers. For one table, the names, their order and the lengths never change."""

PLAIN_ACTIONS = 1024


class Codec(Generic[V]):
    """One table's numbering. It is given views alone, so it cannot leak.

    The plain one numbers a move by its place among the legal moves, and observes only what every view has.
    """

    private: tuple[str, ...] = ()
    """The fields of a view that only its seat sees. Each has a block of features under the same name."""

    def __init__(self, game: Game[State]) -> None:
        self.players = game.players
        self.action_count = PLAIN_ACTIONS

    def actions(self, view: V) -> Mapping[int, Move]:
        """The view's legal moves, each under its own number."""
        if len(view.legal_moves) > self.action_count:
            raise InputError(
                f"a game with over {self.action_count} legal moves needs its own kit/encoding.py"
            )
        return dict(enumerate(view.legal_moves))

    def action_name(self, action: int) -> str:
        """What a number below `action_count` stands for, whether or not it is legal."""
        return f"legal move {action}"

    def features(self, view: V) -> Features:
        """The view as numbers."""
        seats = self.seats(view)
        return {
            "seat": flags(range(self.players), view.seat),
            "to_act": flags(seats, *view.to_act),
            "scores": [view.scores[seat] for seat in seats],
        }

    def seats(self, view: V) -> tuple[int, ...]:
        """The order of all that goes by seat: clockwise from the viewer, so one policy suits any seat."""
        return clockwise(view.seat or 0, self.players)


class Dealer(ABC, Generic[S]):
    """A table's deals, one numbered card at a time, for a library that lists every outcome of chance."""

    cards: Sequence[object]
    """Each kind of card, at its number."""
    most_cards: int
    """The most cards that a whole match deals."""
    most_moves: int
    """The most moves that the seats make in a whole match."""

    @abstractmethod
    def deck(self, state: S) -> Sequence[int]:
        """The cards that the next deal is drawn from."""

    @abstractmethod
    def deal(self, state: S, drawn: Sequence[int]) -> Move | None:
        """Chance's move, once enough cards are drawn."""

    @abstractmethod
    def draws(self, deal: Move, rng: Random) -> Sequence[int]:
        """One of the orders of drawing that give this deal, each as likely."""


class Encoding(Part[G, S, V]):
    """A game's numbering. Trained agents depend on it, so a released version never changes."""

    version = 0
    """The version that is used when none is asked for. Every game also has version 2."""

    def codec(self, game: G, version: int = 1) -> Codec[V]:
        """The numbering for one table, in one of the released versions."""
        return Codec(game)

    def dealer(self, game: G) -> Dealer[S]:
        """The table's deals as numbers. Only a game whose chance moves are all deals has this."""
        raise NotImplementedError(f"{game.name} does not deal one card at a time")


def flags(kinds: Iterable[T], *present: object) -> list[int]:
    """For each of `kinds`, how many times it is among `present`."""
    return [present.count(kind) for kind in kinds]


def joined(rows: Iterable[Iterable[int]]) -> list[int]:
    """Rows of numbers, end to end."""
    return [number for row in rows for number in row]
