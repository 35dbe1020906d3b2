"""Searching for the smallest situation in which two readings part, and for a real game that does."""

import math
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from itertools import islice, zip_longest
from random import Random
from typing import Literal

from attrs import frozen

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import PositionError
from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.core.options import written
from talaia_rules.core.reading import Plain
from talaia_rules.records.expectations import REFUSED, outcome
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.verify.comparison.lockstep import Lockstep, Parting, Readings, States, first_parting
from talaia_rules.verify.report_text import house_setting
from talaia_rules.verify.search.explorer import Effort, Explorer
from talaia_rules.verify.search.lines import Line, Moves, Position, from_its_start
from talaia_rules.verify.search.shrinking import Case, Shrinker
from talaia_rules.verify.search.stages import run_stages, stage_lengths
from talaia_rules.verify.search.starts import worked_examples

_ENOUGH_GAMES = 6
_ENOUGH_SITUATIONS = 30
_SHARE_AFTER_A_FIND = 0.05
"""Once a stage has found a difference, it spends at most this much more of its moves on a smaller one."""
_RARE = 4
"""A difference that took this many such allowances to find is unlikely to come again in one."""


@frozen
class Difference:
    """The same position and moves under two readings, as two records that `check` passes."""

    kind: Literal["start", "moves", "outcome"]
    """They part from the `start`, over which `moves` are legal, or in the `outcome` of the last move."""
    keys: tuple[str, ...]
    """The position keys that end up different. Each record expects its own values of them."""
    baseline: Record
    variant: Record


@frozen
class Search:
    """What a search for a difference found, and how much it sampled. Finding none proves nothing."""

    example: Difference | None
    """The smallest difference found. Its position is well formed, but may be one that play never reaches."""
    real_game: Difference | None
    """A difference of the same kind, reached from the real start."""
    games: int
    situations: int
    moves: int


class Searcher:
    """The search for one pair of readings."""

    def __init__(self, games: Readings, seed: int) -> None:
        self._games, self._seed = games, seed
        self._real: list[Case[Parting]] = []
        self._set_up: list[Case[Parting]] = []
        self._effort = Effort()

    def run(self, moves: int, progress: Callable[[int], object], executor: Executor | None) -> Search:
        """Spend up to `moves` moves: half on games from the real start, and the rest on set-up positions."""
        if (at_once := Lockstep(self._games, None).case) is not None and at_once.shown.kind == "start":
            found = difference(self._games, self._first_outcome() or at_once)
            return Search(found, found, 1, 0, len(found.baseline.moves))
        halves = zip_longest(stage_lengths((moves + 1) // 2), stage_lengths(moves // 2), fillvalue=0)
        stages = tuple(length for pair in halves for length in pair)

        def fold(result: tuple[list[tuple[Position | None, Moves]], Effort]) -> bool:
            self._learn(result[0])
            self._effort.add(result[1])
            if executor is not None:
                progress(result[1].moves)
            # Once a real game shows a difference, set-up positions only serve to find a smaller one.
            return any(len(case.moves) == 1 or self._effort.situations for case in self._real)

        scout = _Scout(self._games, self._seed, stages, progress if executor is None else None)
        run_stages(scout.play, len(stages), fold, executor)
        return self._result()

    def learn_from(self, games: Sequence[Moves]) -> Search:
        """Add whole games that were played elsewhere, and in which the readings may have parted."""
        self._learn([(None, moves) for moves in games])
        return self._result()

    def _learn(self, lines: Sequence[tuple[Position | None, Moves]]) -> None:
        for position, moves in lines:
            if (case := first_parting(self._games, position, moves)) is not None:
                (self._real if position is None else self._set_up).append(case)

    def _first_outcome(self) -> Case[Parting] | None:
        """Two set-ups that open on different draws are best told apart by the variant's."""
        pair = Lockstep(self._games, None)
        if pair.states[1].to_act == (CHANCE,):
            pair.play(CHANCE, pair.states[1].random_outcome(Random(f"{self._seed}/search")))
        return pair.case if pair.case is not None and pair.case.shown.kind == "moves" else None

    def _result(self) -> Search:
        example = real = None
        cases = [*self._set_up, *self._real]
        if cases:
            # A kind that real play was seen to reach is worth more than a smaller one that it was not.
            cases = [case for case in cases if self._real_like(case.shown)] or cases
            kind = min(cases, key=Case.size).shown
            smallest = shrinker(self._games, kind).smallest(
                case for case in cases if kind.is_like(case.shown)
            )
            example = difference(self._games, smallest)
            if like := self._real_like(smallest.shown):
                real = difference(self._games, shrinker(self._games, smallest.shown).shortest(like))
        return Search(example, real, self._effort.games, self._effort.situations, self._effort.moves)

    def _real_like(self, kind: Parting) -> list[Case[Parting]]:
        exact = [case for case in self._real if case.shown == kind]
        return exact or [case for case in self._real if kind.is_like(case.shown)]


@frozen
class _Scout:
    """Plays the stages of a search, on the workers: in turn from the real start and from set-up positions."""

    games: Readings
    seed: int
    stages: tuple[int, ...]
    progress: Callable[[int], object] | None

    def play(self, index: int) -> tuple[list[tuple[Position | None, Moves]], Effort]:
        budget, enough = self.stages[index], _ENOUGH_SITUATIONS if index % 2 else _ENOUGH_GAMES
        found: list[tuple[Position | None, Moves]] = []
        allowance = math.ceil(_SHARE_AFTER_A_FIND * budget)
        effort, twins = Effort(), dict[int, States]()

        def counted(walk: Iterator[Match[State]]) -> Iterator[Match[State]]:
            for match in islice(walk, max(0, budget - effort.moves)):
                effort.moves += 1
                yield match

        for start, walk in self._walks(index):
            if effort.moves >= budget or len(found) >= enough:
                break
            before = effort.moves
            found += self._parting(start, counted(walk), twins)
            if found:
                is_rare = effort.moves > _RARE * allowance
                budget = min(budget, effort.moves + (0 if is_rare else allowance))
            effort.count_walk(start)
            effort.moves = max(effort.moves, before + 1)
            if self.progress is not None:
                self.progress(effort.moves - before)
        return found, effort

    def _walks(self, index: int) -> Iterator[tuple[Line, Iterator[Match[State]]]]:
        """Each reading leads in turn, since only its own chance knows its outcomes."""
        if index == 1:
            yield from (from_its_start(line) for game in self.games for line in worked_examples(game))
        rng = Random(f"{self.seed}/search/{index}")
        real = index % 2 == 0
        explorers = [Explorer(game, rng, self.stages[index], real=real, lifelike=real) for game in self.games]
        for pair in zip(*(explorer.walks() for explorer in explorers), strict=False):
            yield from pair

    def _parting(
        self, start: Line, walk: Iterator[Match[State]], twins: dict[int, States]
    ) -> list[tuple[Position | None, Moves]]:
        """The line up to where the readings part along a walk, if they do and both can be in its position.

        Most walks branch off an earlier one, so `twins` keeps both states by the `id` of the leader's.
        """
        position, match = start
        leader = self.games.index(match.game)
        if (states := twins.get(id(match.state))) is None:
            # The readings may fill in the keys left out differently, so leave out none.
            whole = None if position is None and not match.move_count else match.state.position()
            try:
                other = self.games[1 - leader].start(whole)
            except PositionError:
                return []
            states = (other, match.state) if leader else (match.state, other)
        pair = Lockstep(self.games, None, states)
        while pair.case is None:
            twins[id(pair.states[leader])] = pair.states
            if (later := next(walk, None)) is None:
                return []
            step = later._last_step()
            pair.play(step.actor, step.move, step)
        if pair.case.shown.kind == "start":
            return []
        return [(None if position is None else match.start.position(), (*match.moves, *pair.case.moves))]


def shrinker(games: Readings, kind: Parting) -> Shrinker[Parting]:
    """Shrinks cases for as long as the readings part in the same way."""
    last: Lockstep | None = None

    def attempt(position: Position | None, moves: Moves) -> Case[Parting] | None:
        nonlocal last
        # One attempt begins much as the one before it did.
        last = (last and last.rewound(position, moves)) or Lockstep(games, position)
        case = last.play_on(moves)
        return case if case is not None and kind.is_like(case.shown) else None

    return Shrinker(games[0], attempt)


def difference(games: Readings, case: Case[Parting]) -> Difference:
    """A case as a record under each reading."""
    records = []
    for game, other, refusal in zip(games, games[::-1], case.shown.refusals, strict=True):
        record = Record(game, case.moves, case.position or None)
        expect: dict[str, Plain] = {REFUSED: refusal} if refusal else {}
        if refusal is None:
            end = outcome(record.match().state)
            expect = {key: end[key] for key in case.shown.keys or ("to_act",)}
        title = ", ".join(settings_apart(game, other))
        records.append(Record(game, case.moves, record.position, title=title, expect=expect))
    return Difference(case.shown.kind, case.shown.keys, *records)


def settings_apart(game: Game[State], other: Game[State]) -> list[str]:
    """The options on which `game` differs from `other`, as `KEY=VALUE`; then its house and components."""
    theirs, own = other.options.values(), game.own_components()
    return [
        *(f"{key}={written(value)}" for key, value in game.options.values().items() if value != theirs[key]),
        *[house_setting(game)] * (game.house != other.house),
        *[f"components={'built-in' if own is None else 'own'}"] * (own != other.own_components()),
    ]


def differ_in_words_alone(game: Game[State], other: Game[State]) -> bool:
    """Whether only their houses set two readings apart, and these hold nothing that the engine enforces."""
    rules = [*house_clauses(game).values(), *house_clauses(other).values()]
    only_words = {rule.kind for rule in rules} == {"not-enforced"}
    return only_words and game != other and game.with_house(None) == other.with_house(None)
