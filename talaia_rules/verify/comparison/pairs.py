"""One game played twice, once under each reading, with the same luck as far as it applies."""

from collections import Counter
from collections.abc import Iterator, Mapping, MutableSequence, Sequence
from hashlib import blake2b
from itertools import zip_longest
from random import Random
from typing import TYPE_CHECKING, TypeVar

from attrs import evolve, field, frozen

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.claims import Transition
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import BotSpec
from talaia_rules.play.bots.matches import Seating
from talaia_rules.play.simulation.chance import Measure
from talaia_rules.play.simulation.measures import measured, win_shares
from talaia_rules.verify.comparison.lockstep import disputed_move, keys_apart

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")


class Lots(Random):
    """A fair generator in which each item draws its own lot, whatever other items there are.

    Two decks that differ by one card are then shuffled into the same order, but for that card.
    """

    def __init__(self, stream: str) -> None:
        super().__init__(stream)
        self._stream = stream
        self._draws = 0

    def shuffle(self, x: MutableSequence[T]) -> None:
        x[:] = self._ordered(x)

    def sample(self, population: Sequence[T], k: int, **counts: object) -> list[T]:
        if counts or not 0 <= k <= len(population):
            raise ValueError("a paired sample takes no counts, and at most the whole population")
        return self._ordered(population)[:k]

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        return self._ordered([seq[index] for index in range(len(seq))])[0]

    def _ordered(self, items: Sequence[T]) -> list[T]:
        self._draws += 1
        copies: Counter[str] = Counter()

        def lot(item: T) -> bytes:
            name = repr(item)
            copies[name] += 1
            return blake2b(f"{self._stream}/{self._draws}/{name}/{copies[name]}".encode()).digest()

        return sorted(items, key=lot)


@frozen
class Ending:
    """How one game of a pair ended. If it met the cap on moves it is not `finished`, and has no winners."""

    finished: bool
    moves: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    _course: Mapping[Measure, float] = field(factory=dict, hash=False, repr=False)
    """How it went, if it finished."""

    @property
    def wins(self) -> tuple[float, ...]:
        """Each seat's part of the win: a tie is split."""
        return win_shares(self.winners, len(self.scores))


@frozen
class Pair:
    """One game under both readings. `index` counts from 0."""

    index: int
    parted_after: int | None
    """The moves played when the legal moves, a move chosen or the position first differed; else `None`."""
    baseline: Ending
    variant: Ending


@frozen
class Pairing:
    """All that decides the pairs of a run. Its `play` is what runs on the workers."""

    games: tuple[Game[State], Game[State]]
    bots: tuple[BotSpec, ...]
    seed: int
    cap: int

    def play(self, index: int) -> Pair:
        """Play one pair."""
        states = [game.start() for game in self.games]
        played: tuple[list[Transition[State]], ...] = [], []
        parted_after = 0 if _apart(*states) else None
        for steps in zip_longest(*(self.transitions(game, index) for game in self.games)):
            for side, step in enumerate(steps):
                if step is not None:
                    states[side] = step.after
                    played[side].append(step)
            if parted_after is None and (steps[0].move != steps[1].move or _apart(*states)):
                parted_after = len(played[0])
        return Pair(index, parted_after, *map(_ending, states, played))

    def play_rotated(self, index: int) -> Pair:
        """Play one pair, with the first bot in the seat `index`, counted round the table."""
        first = -index % len(self.bots)
        return evolve(self, bots=(*self.bots[first:], *self.bots[:first])).play(index)

    def transitions(self, game: Game[State], index: int) -> Iterator[Transition[State]]:
        """One game of a pair.

        Each chance outcome, and each decision after it, has a generator named for its place in the game. So
        a game that has made one more roll or one more move than its twin does not lose step with it.
        """
        trials, state = kit_of(game).trials(), game.start()
        stream = f"{self.seed}/{index}"
        minds = [Random(f"{stream}/{seat}") for seat in range(game.players)]
        seating = Seating(state, [_with_mind(bot, mind) for bot, mind in zip(self.bots, minds, strict=True)])
        occasions: Counter[str] = Counter()
        decisions: Counter[int] = Counter()
        for _ in range(self.cap):
            if not (to_act := state.to_act):
                return
            if (actor := to_act[0]) is CHANCE:
                occasion = trials.occasion(state)
                occasions[occasion] += 1
                stream, decisions = f"{self.seed}/{index}/{occasion}/{occasions[occasion]}", Counter()
                move = trials.outcome(state, Lots(stream))
            else:
                decisions[actor] += 1
                minds[actor].seed(f"{stream}/{actor}/{decisions[actor]}")
                move = seating.move(state, actor)
            step = Transition(state, actor, move, *state.step(actor, move))
            seating.note(step.events)
            yield step
            state = step.after


def _ending(end: State, steps: Sequence[Transition[State]]) -> Ending:
    finished = not end.to_act
    course = measured(steps, kit_of(end).statistics().measure(steps)) if finished else {}
    return Ending(finished, len(steps), end.scores, end.winners, course)


def _with_mind(bot: BotSpec, mind: Random) -> BotSpec:
    """The same bot, on a generator that we keep hold of."""
    return BotSpec(bot.name, own=lambda game, _: bot.make(game, mind))


def _apart(first: State, second: State) -> bool:
    return bool(keys_apart(first, second)) or disputed_move(first, second) is not None
