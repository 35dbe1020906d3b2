"""Choosing the cases that become conformance vectors: the worked examples, then what seeded play adds."""

from collections import Counter
from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from attrs import frozen

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.errors import PositionError
from talaia_rules.core.game import Game, State, moved_under, under_house
from talaia_rules.core.moves import Move
from talaia_rules.core.options import written
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.bots.matches import Seating
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.text.spec import examples, outline

CASES_OF_EACH_KIND = 2
SITUATIONS = 8
MOVES_FROM_A_SITUATION = 12
WRONG_MOVES_EVERY = 8
WRONG_MOVES_TRIED = 24

Attempt: TypeAlias = tuple[Actor, Move]
Kind: TypeAlias = tuple[str, ...]
"""What makes a case worth keeping: a clause, then the event or the reason for a refusal under it."""


@frozen
class Case:
    """A position and moves to try in order. One that is refused leaves the position as it was."""

    name: str
    start: State
    attempts: tuple[Attempt, ...]


def tables(game: Game[State]) -> list[Game[State]]:
    """The game at each number of players."""
    options, components = game.options.values(), game.own_components()
    return [
        under_house(game.create(players, options, components), game.house, options)
        for players in game.player_counts
    ]


def cases(game: Game[State], played: list[Match[State]]) -> Iterator[Case]:
    """Each opening, each worked example, and a few of each kind of event and refusal that play meets."""
    variants = dict(_variants(game))
    for name, table in {**{str(table.players): table for table in tables(game)}, **variants}.items():
        start = table.start()
        yield Case(f"opening/{name}", start, (_any_move(start, Random(name)),))
    for path in examples(game):
        record = Record.load(path)
        table = moved_under(record.game, game.house)
        try:
            start = table.start(record.position)
        except PositionError:
            continue  # A house's options can rule out an example's position.
        yield Case(f"example/{path.stem}", start, record.moves)
    met: Counter[Kind] = Counter()
    for match in played:
        name = f"play/{match.game.players}"
        yield from _novel(name, [*match.transitions(), *_from_situations(match.game)], met)
        yield Case(f"{name}/over", match.state, ((0, match.moves[-1][1]),))
    for name, table in variants.items():
        changed = [clause.id for clause in outline(game).clauses if name.partition("=")[0] in clause.options]
        yield from _novel(f"play/{name}", list(_from_situations(table)), Counter(), changed)


def _variants(game: Game[State]) -> Iterator[tuple[str, Game[State]]]:
    """Each other value of a reading or a switch, and one other value of each number."""
    for option in game.options.specs():
        others = [value for value in option.allowed if value != option.default]
        if option.is_number:
            others = sorted(others, key=lambda value: abs(int(value) - int(option.default) - 1))[:1]
        for value in others:
            yield f"{option.name}={written(value)}", game.with_options({option.name: value})


def _any_move(state: State, rng: Random) -> Attempt:
    actor = state.to_act[0]
    return actor, state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))


def _from_situations(game: Game[State]) -> Iterator[Transition[State]]:
    probes, bots = kit_of(game).probes(), line_up(game, "random")
    for index in range(SITUATIONS):
        start = game.start(probes.situation(game, Random(index)))
        yield from Seating(start, bots, index=index).play(start, MOVES_FROM_A_SITUATION)


def _novel(
    name: str, steps: list[Transition[State]], met: Counter[Kind], only: list[str] | None = None
) -> Iterator[Case]:
    """The steps, and the wrong moves before them, that show something met too seldom so far."""

    def is_new(kinds: set[Kind]) -> bool:
        wanted = {kind for kind in kinds if only is None or kind[0] in only}
        new = any(met[kind] < CASES_OF_EACH_KIND for kind in wanted)
        met.update(wanted)
        return new

    rng = Random(name)
    for number, step in enumerate(steps):
        legal_is_new = is_new({(event.clause, type(event).__name__) for event in step.events})
        refused = []
        if legal_is_new or number % WRONG_MOVES_EVERY == 0:
            for attempt in _suspect_moves(step, rng):
                refusal = step.before.refusal(*attempt)
                if refusal is not None and is_new({(refusal.clause, refusal.reason)}):
                    refused.append(attempt)
        if legal_is_new or refused:
            yield Case(f"{name}/{number}", step.before, (*refused, (step.actor, step.move)))


def _suspect_moves(step: Transition[State], rng: Random) -> list[Attempt]:
    moves = kit_of(step.before).probes().writable_moves(step.before, rng)
    tried = rng.sample(moves, min(WRONG_MOVES_TRIED, len(moves)))
    out_of_turn = (rng.randrange(step.before.game.players), step.move)
    return [*((step.actor, move) for move in tried), out_of_turn]
