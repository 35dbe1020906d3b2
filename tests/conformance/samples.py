"""Matches of each game for the shared checks: every player count, the far side of every option, rare
situations and the worked examples."""

from functools import cache
from random import Random

import pytest

from talaia_rules import CHANCE, Match, new_game
from talaia_rules.kit import kit_of
from talaia_rules.records import Record
from talaia_rules.registry import BUILT_IN, game_type
from talaia_rules.text.spec import examples

every_game = pytest.mark.parametrize("name", BUILT_IN)


def tables(name):
    kind = game_type(name)
    others = {spec.name: spec.allowed[-1] for spec in kind.options_type.specs() if not spec.is_number}
    return [new_game(name, players, options) for players in kind.player_counts for options in ({}, others)]


def played_on(match, rng, moves):
    """The match after at most `moves` more random moves."""
    for _ in range(moves):
        state = match.state
        if not state.to_act:
            break
        actor = rng.choice(state.to_act)
        match = match.play(
            actor, state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        )
    return match


@cache
def example_records(name):
    return {path.stem: Record.load(path) for path in examples(new_game(name))}


@cache
def matches(name):
    rng = Random(name)
    found = [record.replay()[0] for record in example_records(name).values()]
    for game in tables(name):
        found.append(played_on(Match(game), rng, 200))
        for _ in range(6):
            found.append(played_on(Match(game, kit_of(game).probes().situation(game, rng)), rng, 20))
    return tuple(found)


@cache
def transitions(name):
    return tuple(step for match in matches(name) for step in match.transitions())


def states(name, most):
    """An even sample of the states reached, and some that end a game."""
    reached = [step.after for step in transitions(name)]
    ends = [state for state in reached if not state.to_act][:5]
    return [matches(name)[-1].game.start(), *Random(most).sample(reached, min(most, len(reached))), *ends]


def viewers(state):
    return [*range(state.game.players), None]
