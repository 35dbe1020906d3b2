"""Comparing two readings in every case of a scope."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from typing import TypeAlias

from attrs import define, field, frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.errors import OptionError, PositionError, message_of
from talaia_rules.core.events import Event
from talaia_rules.core.game import IllegalMove, State
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.kit.scopes import Choices, Scope, Tree
from talaia_rules.verify.claims.verification import Exhausted
from talaia_rules.verify.comparison.differences import Difference, difference
from talaia_rules.verify.comparison.lockstep import Parting, Readings, keys_apart
from talaia_rules.verify.search.lines import Moves, Position
from talaia_rules.verify.search.shrinking import Case
from talaia_rules.verify.search.stages import run_stages

Clauses: TypeAlias = tuple[str, ...]
States: TypeAlias = tuple[State | None, ...]
"""A line's state under each reading, or `None` under one that has refused it."""


@frozen
class Kind:
    """One way in which cases differ."""

    parting: Parting
    clauses: tuple[Clauses, Clauses] = ((), ())
    """Under each reading, the clauses of the events that the other reading lacks."""


@frozen
class Throughout:
    """How two readings compare in a whole scope. A case that is legal under either of them counts."""

    games: Readings
    scope: Exhausted
    kinds: tuple[tuple[Kind, int], ...]
    """Each kind of difference and its number of cases, the commonest first."""
    example: Difference | None
    """The first case of the commonest kind."""

    @property
    def differing(self) -> int:
        """The cases in which the readings differ."""
        return sum(count for _, count in self.kinds)


def compare_throughout(
    games: Readings, scope: Scope, executor: Executor | None, progress: Callable[[int], object]
) -> Throughout:
    """Play every case of the scope under both readings. Ctrl-C gives no result."""
    total = _Sums()

    def fold(sums: _Sums) -> bool:
        total.cases += sums.cases
        total.kinds.update(sums.kinds)
        total.examples = sums.examples | total.examples
        progress(1)
        return False

    run_stages(_Comparer(games, scope).play, scope.parts, fold, executor)
    kinds, example = tuple(total.kinds.most_common()), None
    if kinds:
        commonest = kinds[0][0]
        example = difference(games, Case(*total.examples[commonest], (), 0, commonest.parting))
    return Throughout(games, Exhausted(scope.name, total.cases, True, freeze(scope.facts())), kinds, example)


@define
class _Sums:
    cases: int = 0
    kinds: Counter[Kind] = field(factory=Counter)
    examples: dict[Kind, tuple[Position, Moves]] = field(factory=dict)


@frozen
class _Comparer:
    """Its `play` is what runs on the workers."""

    games: Readings
    scope: Scope

    def play(self, part: int) -> _Sums:
        sums = _Sums()

        def parted(tree: Tree, moves: Moves, kind: Kind | None) -> Kind | None:
            if kind is not None:
                sums.examples.setdefault(kind, (tree.position, moves))
            return kind

        def visit(tree: Tree, states: States, moves: Moves, kind: Kind | None) -> None:
            """A case counts under the first difference on the way to it."""
            live, played = [state for state in states if state is not None], len(moves)
            if any(tree.is_case(state, played) for state in live):
                sums.cases += 1
                sums.kinds.update([kind] if kind else ())
                return
            for choice in _once(tree.side_moves, live, played):
                kind = kind or parted(tree, (*moves, choice), _step(states, *choice, compare=True)[1])
            for choice in _once(tree.moves, live, played):
                after, found = _step(states, *choice, compare=kind is None)
                visit(tree, after, (*moves, choice), kind or parted(tree, (*moves, choice), found))

        for tree in self.scope.trees(part):
            starts = self._starts(tree.position)
            keys = keys_apart(*starts)
            visit(tree, starts, (), parted(tree, (), Kind(Parting("start", keys)) if keys else None))
        return sums

    def _starts(self, position: Position) -> tuple[State, State]:
        try:
            return self.games[0].start(position), self.games[1].start(position)
        except PositionError as error:
            raise OptionError(
                Phrase(
                    "the variant cannot be in every position of this scope: {cause}", cause=message_of(error)
                )
            ) from None


def _once(
    listed: Callable[[State, int], Choices], states: list[State], played: int
) -> Iterator[tuple[Actor, Move]]:
    return iter(dict.fromkeys(choice for state in states for choice in listed(state, played)))


def _step(states: States, actor: Actor, move: Move, *, compare: bool) -> tuple[States, Kind | None]:
    after: list[State | None] = [None, None]
    events: list[tuple[Event, ...]] = [(), ()]
    refusals: list[str | None] = [None, None]
    for side, state in enumerate(states):
        if state is not None:
            try:
                after[side], events[side] = state.step(actor, move)
            except IllegalMove as error:
                refusals[side] = error.clause
    ours, theirs = after
    if not compare:
        return (ours, theirs), None
    if ours is None or theirs is None:
        return (ours, theirs), Kind(Parting("moves", refusals=(refusals[0], refusals[1])))
    if keys := keys_apart(ours, theirs):
        return (ours, theirs), Kind(Parting("outcome", keys), (_own(*events), _own(*events[::-1])))
    return (ours, theirs), None


def _own(events: tuple[Event, ...], others: tuple[Event, ...]) -> Clauses:
    return tuple(dict.fromkeys(event.clause for event in events if event not in others))
