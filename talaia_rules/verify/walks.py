"""Walking through a game, one legal move after another, to find cases to test."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import TypeAlias, TypeVar

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.events import seen_by
from talaia_rules.core.game import Game, State
from talaia_rules.core.kit import find_part
from talaia_rules.core.kit.bots import Bot, Bots
from talaia_rules.core.kit.probes import Probes
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain

T = TypeVar("T", bound=State)
Position: TypeAlias = Mapping[str, Plain]


def situation(game: Game[State], rng: Random) -> Position | None:
    """One of the game's small positions, or `None` for its start."""
    return find_part(game, Probes).situation(game, rng)


def transition(state: T, actor: Actor, move: Move) -> Transition[T]:
    """One move, played. Raises `IllegalMove`."""
    return Transition(state, actor, move, *state.step(actor, move))


def walk(state: T, rng: Random, *, skilled: bool = False) -> Iterator[Transition[T]]:
    """Legal moves until the game ends: at random, or if `skilled` by the game's default bot.

    Random play finds odd corners; a bot finds the late phases that random play seldom reaches.
    """
    bots = _default_bots(state, rng) if skilled else []
    number = 0
    while to_act := state.to_act:
        actor = rng.choice(to_act)
        if actor is CHANCE:
            move = state.random_outcome(rng)
        elif bots:
            move = bots[actor].choose(state.view(actor))
        else:
            move = rng.choice(state.legal_moves(actor))
        step = transition(state, actor, move)
        for seat, bot in enumerate(bots):
            if bot.observes:
                bot.observe(seen_by(seat, number, step.events))
        yield step
        state, number = step.after, number + 1


def _default_bots(state: State, rng: Random) -> list[Bot]:
    """A bot for each seat; none if the game has no bot of its own."""
    part = find_part(state, Bots)
    if (kind := part.kinds().get(part.default)) is None:
        return []
    settings = {name: default for name, (default, _, _) in kind.settings.items()}
    bots = [kind.make(state.game, Random(rng.getrandbits(64)), settings) for _ in range(state.game.players)]
    for seat, bot in enumerate(bots):
        if bot.observes:
            bot.begin(state.view(seat))
    return bots
