"""Walking through a game, one legal move after another, to find cases to test."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

from attrs import frozen

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.bots.matches import Seating
from talaia_rules.verify.search.style import LoadedDice, Style

T = TypeVar("T", bound=State)


@frozen
class Manner:
    """How one walk is played. Styles find odd corners; a bot finds the late phases that they seldom reach."""

    seats: tuple[Style, ...]
    chance: Style | None
    """`None` is fair chance."""
    whims: float
    """The least share of moves that go by style. Below 1, the game's default bot makes the others."""

    @classmethod
    def drawn(cls, players: int, rng: Random, *, skilled: bool) -> "Manner":
        """Mostly one style for the whole table, since many rare things need every seat to help."""
        shared, apart = Style(rng), rng.choice((0, 0, 0, 0.3, 1))
        seats = tuple(Style(rng) if rng.random() < apart else shared for _ in range(players))
        chance = Style(rng, for_chance=True) if rng.random() < 0.6 else None
        return cls(seats, chance, rng.choice((0.1, 0.1, 0.3)) if skilled else 1)


class Walker:
    """Chooses moves for every actor, in one manner."""

    def __init__(self, start: State, rng: Random, manner: Manner) -> None:
        self._rng, self._manner = rng, manner
        self._bots = Seating(start, line_up(start.game), rng.getrandbits(64)) if manner.whims < 1 else None
        self._decisions: Counter[frozenset[type]] = Counter()

    def choose(self, state: State) -> tuple[Actor, Move]:
        """Someone who is to act, and a legal move of theirs."""
        rng, manner, to_act = self._rng, self._manner, state.to_act
        actor = to_act[0] if len(to_act) == 1 else rng.choice(to_act)
        if actor is CHANCE:
            dice = rng if manner.chance is None else LoadedDice(manner.chance, rng, len(manner.seats))
            return actor, kit_of(state).trials().outcome(state, dice)
        moves = state.legal_moves(actor)
        if self._bots is not None and rng.random() >= self._chance_of_a_whim(moves):
            return actor, self._bots.move(state, actor)
        return actor, manner.seats[actor].choose(moves, rng)

    def _chance_of_a_whim(self, moves: Sequence[Move]) -> float:
        """Higher for a kind of decision that is new to this walk, since it may not come again."""
        kinds = frozenset(map(type, moves))
        self._decisions[kinds] += 1
        return max(self._manner.whims, 1 / (1 + self._decisions[kinds]))

    def note(self, step: Transition[State]) -> None:
        """Take note of a move that was played."""
        if self._bots is not None:
            self._bots.note(step.events)


def walk(state: T, rng: Random, *, skilled: bool = False) -> Iterator[Transition[T]]:
    """Moves in a manner drawn at random, until the game ends."""
    walker = Walker(state, rng, Manner.drawn(state.game.players, rng, skilled=skilled))
    while state.to_act:
        actor, move = walker.choose(state)
        step = Transition(state, actor, move, *state.step(actor, move))
        walker.note(step)
        yield step
        state = step.after
