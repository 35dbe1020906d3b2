"""Bots at a table. This is the host: it holds the state, and a bot gets only what its seat sees."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import TypeVar

from talaia_rules.core.actors import CHANCE, Actor, label
from talaia_rules.core.claims import Transition
from talaia_rules.core.errors import InputError
from talaia_rules.core.events import Event, seen_by
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.kit import kit_of
from talaia_rules.kit.bots import BlindBot, Bot
from talaia_rules.play.bots.line_up import BotChoice, BotSpec, line_up
from talaia_rules.records.match import Match

T = TypeVar("T", bound=State)


def generator(seed: int, index: int, actor: Actor) -> Random:
    """One actor's own generator in game `index` of a run, the same in every process."""
    return Random(f"{seed}/{index}/{actor}")


class Seating:
    """The bots and the chance of one match, from `start` on. A seat whose bot is `None` is a person's."""

    def __init__(self, start: State, bots: Sequence[BotSpec | None], seed: int = 0, index: int = 0) -> None:
        self._bots: list[Bot | None] = [
            None if bot is None else bot.make(start.game, generator(seed, index, seat))
            for seat, bot in enumerate(bots)
        ]
        self._chance = generator(seed, index, CHANCE)
        self._history: list[tuple[Event, ...]] = []
        self._told = [0] * len(bots)
        for seat, bot in enumerate(self._bots):
            if bot is not None and bot.observes:
                bot.begin(start.view(seat))

    def move(self, state: State, actor: Actor) -> Move:
        """The move of chance, or of a seat's bot, which first hears what it has seen since it last moved."""
        if actor is CHANCE:
            # A generator for each outcome: two paired games stay in step even if one shuffles more cards.
            return state.random_outcome(Random(self._chance.getrandbits(64)))
        bot = self._bots[actor]
        if bot is None:
            raise InputError(f"no bot plays {label(actor)}")
        if bot.observes:
            news = range(self._told[actor], len(self._history))
            bot.observe([seen for number in news for seen in seen_by(actor, number, self._history[number])])
            self._told[actor] = news.stop
        if bot.blind and isinstance(bot, BlindBot):
            return bot.pick(state.legal_moves(actor))
        return bot.choose(state.view(actor))

    def note(self, events: tuple[Event, ...]) -> None:
        """Take the host's events of one move. Call it for every move that `play` did not make."""
        self._history.append(events)

    def play(self, state: T, cap: int | None = None) -> Iterator[Transition[T]]:
        """Play on until the game ends, only people are to act, or `cap` moves are made."""
        people = {seat for seat, bot in enumerate(self._bots) if bot is None}
        for _ in range(move_cap(state.game) if cap is None else cap):
            actors = [actor for actor in state.to_act if actor not in people] if people else state.to_act
            if not actors:
                return
            actor = actors[0]
            move = self.move(state, actor)
            after, events = state.step(actor, move)
            self._history.append(events)
            yield Transition(state, actor, move, after, events)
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
    match = Match(game, position, names=names, title=title)
    for step in Seating(match.start, line_up(game, bots), seed, index).play(match.start, cap):
        match = match.play(step.actor, step.move)
    return match
