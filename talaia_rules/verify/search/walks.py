"""Walking through a game, one legal move after another, to find cases to test."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.bots.matches import Seating

T = TypeVar("T", bound=State)
Position: TypeAlias = Mapping[str, Plain]

SITUATION_MOVES = 25
"""How far a search plays on from a situation."""
_WHIMS = 0.1
"""The least share of a skilled walk's moves that are random, so that it tries what the bot never would."""


def situation(game: Game[State], rng: Random) -> Position | None:
    """One of the game's small positions, or `None` for its start."""
    return kit_of(game).probes().situation(game, rng)


class Walker:
    """Chooses moves for every actor: at random, or if `skilled` mostly as the game's default bot would.

    Random play finds odd corners; a bot finds the late phases that random play seldom reaches.
    """

    def __init__(self, start: State, rng: Random, *, skilled: bool = False) -> None:
        self._rng = rng
        self._bots = Seating(start, line_up(start.game), rng.getrandbits(64)) if skilled else None
        self._decisions: Counter[frozenset[type]] = Counter()

    def choose(self, state: State) -> tuple[Actor, Move]:
        """Someone who is to act, and a legal move of theirs."""
        rng = self._rng
        actor = rng.choice(state.to_act)
        if actor is CHANCE:
            return actor, state.random_outcome(rng)
        moves = state.legal_moves(actor)
        if self._bots is not None and rng.random() >= self._chance_of_a_whim(moves):
            return actor, self._bots.move(state, actor)
        return actor, rng.choice(moves if rng.random() < 0.5 else _of_one_kind(moves, rng))

    def _chance_of_a_whim(self, moves: Sequence[Move]) -> float:
        """Higher for a kind of decision that is new to this walk, since it may not come again."""
        kinds = frozenset(map(type, moves))
        self._decisions[kinds] += 1
        return max(_WHIMS, 1 / (1 + self._decisions[kinds]))

    def note(self, step: Transition[State]) -> None:
        """Take note of a move that was played."""
        if self._bots is not None:
            self._bots.note(step.events)


def _of_one_kind(moves: Sequence[Move], rng: Random) -> list[Move]:
    """So that a kind of move with one member is not drowned by a kind with hundreds."""
    kind = rng.choice(list(dict.fromkeys(map(type, moves))))
    return [move for move in moves if type(move) is kind]


def walk(state: T, rng: Random, *, skilled: bool = False) -> Iterator[Transition[T]]:
    """A `Walker`'s moves, until the game ends."""
    walker = Walker(state, rng, skilled=skilled)
    while state.to_act:
        actor, move = walker.choose(state)
        step = Transition(state, actor, move, *state.step(actor, move))
        walker.note(step)
        yield step
        state = step.after
