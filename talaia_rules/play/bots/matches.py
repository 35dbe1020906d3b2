"""Bots at a table. The caller holds the state, and a bot gets only what its seat sees."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Final, TypeVar

from talaia_rules.core import reading
from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event, seen_by
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.core.values.evolve import quick_maker
from talaia_rules.kit import kit_of
from talaia_rules.kit.bots import BlindBot, GlancingBot
from talaia_rules.play.bots.line_up import BotChoice, BotSpec, line_up
from talaia_rules.records.match import Match

T = TypeVar("T", bound=State)
_new_transition: Final = quick_maker(Transition)


def generator(seed: int, index: int, actor: Actor) -> Random:
    """One actor's own generator in game `index` of a run, the same in every process."""
    return Random(f"{seed}/{index}/{actor}")


class SeatedBot:
    """One seat's bot in one match, and how many of the match's moves it has heard of."""

    def __init__(self, spec: BotSpec, start: State, seat: int, rng: Random) -> None:
        self._bot = spec.make(start.game, rng)
        self._seat = seat
        self.observes = self._bot.observes
        self._blind = self._bot if isinstance(self._bot, BlindBot) else None
        self._glancing = self._bot if isinstance(self._bot, GlancingBot) else None
        self.moves_heard = 0
        if self.observes:
            self._bot.begin(start.view(seat))

    def hear(self, moves: Sequence[tuple[Event, ...]]) -> None:
        """Take the host's events of each of the next moves, and pass on what the seat sees of them."""
        numbered = enumerate(moves, self.moves_heard)
        self._bot.observe(
            [seen for number, events in numbered for seen in seen_by(self._seat, number, events)]
        )
        self.moves_heard += len(moves)

    def choose(self, state: State) -> Move:
        """The bot's move, chosen from what its seat sees."""
        seat = self._seat
        if (bot := self._glancing) and (glance := bot.glance(state, seat, state.legal_moves(seat))):
            return bot.decide(glance)
        if self._blind:
            return self._blind.pick(state.legal_moves(seat))
        return self._bot.choose(state.view(seat))


class Seating:
    """The bots and the chance of one match with no people, from `start` on.

    Each actor keeps one generator throughout. That is quicker than a `Host`, which must be able to rewind.
    """

    def __init__(self, start: State, bots: Sequence[BotSpec], seed: int = 0, index: int = 0) -> None:
        self._bots = [
            SeatedBot(bot, start, seat, generator(seed, index, seat)) for seat, bot in enumerate(bots)
        ]
        self._chance = generator(seed, index, CHANCE)
        self._history: list[tuple[Event, ...]] = []

    def move(self, state: State, actor: Actor) -> Move:
        """The move of chance, or of a seat's bot, which first hears what it has seen since it last moved."""
        if actor is CHANCE:
            # A generator for each outcome: two paired games stay in step even if one shuffles more cards.
            return state.random_outcome(Random(self._chance.getrandbits(64)))
        bot = self._bots[actor]
        if bot.observes:
            bot.hear(self._history[bot.moves_heard :])
        return bot.choose(state)

    def note(self, events: tuple[Event, ...]) -> None:
        """Take the host's events of one move. Call it for every move that `play` did not make."""
        self._history.append(events)

    def play(self, state: T, cap: int | None = None) -> Iterator[Transition[T]]:
        """Play on until the game ends or `cap` moves are made."""
        for _ in range(move_cap(state.game) if cap is None else cap):
            if not (to_act := state.to_act):
                return
            actor = to_act[0]
            move = self.move(state, actor)
            after, events = state.step(actor, move)
            self._history.append(events)
            yield _new_transition(state, actor, move, after, events)
            state = after


def move_cap(game: Game[State]) -> int:
    """The number of moves after which a game of bots is given up as unfinished, unless told otherwise."""
    return kit_of(game).bots().move_cap


def play_match(
    game: Game[T],
    bots: BotChoice | Sequence[BotChoice] = (),
    *,
    seed: int = 0,
    index: int = 0,
    cap: int | None = None,
    position: Mapping[str, object] | None = None,
    names: Sequence[str] | None = None,
    title: str | None = None,
) -> Match[T]:
    """Let bots play one match: game `index`, from 0, of the run with this seed.

    If it meets the cap on moves, its state still has someone to act.
    """
    seed, index = reading.any_integer(seed, "seed"), reading.any_integer(index, "index")
    cap = None if cap is None else reading.any_integer(cap, "cap")
    match = Match(game, position, names=names, title=title)
    for step in Seating(match.start, line_up(game, bots), seed, index).play(match.start, cap):
        match = match._followed_by(step)
    return match
