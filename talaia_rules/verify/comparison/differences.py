"""Searching for the smallest situation in which two readings part, and for a real game that does."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Literal

from attrs import frozen

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.errors import PositionError
from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.core.reading import Plain
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.records.expectations import REFUSED, outcome
from talaia_rules.records.record import Record
from talaia_rules.verify.comparison.lockstep import Lockstep, Parting, first_parting
from talaia_rules.verify.search.shrinking import Case, Moves, Shrinker
from talaia_rules.verify.search.walks import SITUATION_MOVES, Position, Walker, situation

_ENOUGH_GAMES = 6
_ENOUGH_SITUATIONS = 30
_FEWEST_GAMES = 4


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

    def __init__(self, games: tuple[Game[State], Game[State]], seed: int) -> None:
        self._games = games
        self._rng = Random(f"{seed}/search")
        self._real: list[Case[Parting]] = []
        self._set_up: list[Case[Parting]] = []
        self._walks = {"games": 0, "situations": 0}
        self._led: Counter[tuple[str, bool]] = Counter()
        self._spent: Counter[tuple[str, bool]] = Counter()
        self._moves = 0

    def run(self, moves: int, progress: Callable[[int], object]) -> Search:
        """Spend up to `moves` moves: half on games from the real start, and the rest on situations."""
        if (at_once := Lockstep(self._games, None).case) is not None and at_once.shown.kind == "start":
            difference = self._difference(self._first_outcome() or at_once)
            return Search(difference, difference, 1, 0, len(difference.baseline.moves))
        longest = min(move_cap(self._games[0]), max(SITUATION_MOVES, moves // _FEWEST_GAMES))
        while self._moves < moves // 2 and len(self._real) < _ENOUGH_GAMES:
            progress(self._walk("games", None, min(longest, moves - self._moves), self._real))
        while self._moves < moves and not self._has_enough(moves):
            position = situation(self._games[self._walks["situations"] % 2], self._rng)
            progress(self._walk("situations", position, SITUATION_MOVES, self._set_up))
        return self._result()

    def _has_enough(self, moves: int) -> bool:
        """Once a difference is known, situations only serve to find a smaller one, so they get less."""
        if any(len(case.moves) == 1 for case in self._real):
            return True
        spent = self._spent["situations", True] + self._spent["situations", False]
        known = bool(self._set_up or self._real)
        return len(self._set_up) >= _ENOUGH_SITUATIONS or (known and spent >= moves // 4)

    def learn_from(self, games: Sequence[Moves]) -> Search:
        """Add whole games that were played elsewhere, and in which the readings may have parted."""
        self._real += [case for moves in games if (case := first_parting(self._games, None, moves))]
        return self._result()

    def _first_outcome(self) -> Case[Parting] | None:
        """Two set-ups that open on different draws are best told apart by the variant's."""
        pair = Lockstep(self._games, None)
        if pair.states[1].to_act == (CHANCE,):
            pair.play(CHANCE, pair.states[1].random_outcome(self._rng))
        return pair.case if pair.case is not None and pair.case.shown.kind == "moves" else None

    def _walk(self, name: str, position: Position | None, most: int, found: list[Case[Parting]]) -> int:
        """One walk, led in turn by each reading, since only its own chance knows its outcomes."""
        # Bots and random play share the moves, not the walks: a random game may be many times longer.
        skilled = self._spent[name, True] < self._spent[name, False]
        side = self._led[name, skilled] % 2
        self._led[name, skilled] += 1
        self._walks[name] += 1
        played = 1
        if (pair := self._set(position, side)) is not None:
            walker = Walker(pair.states[side], self._rng, skilled=skilled)
            while pair.case is None and pair.states[side].to_act and played < most:
                pair.play(*walker.choose(pair.states[side]))
                walker.note(pair.last[-side])
                played += 1
            if pair.case is not None:
                (self._real if position is None else found).append(pair.case)
        self._moves += played
        self._spent[name, skilled] += played
        return played

    def _set(self, position: Position | None, side: int) -> Lockstep | None:
        """Both readings in one position; `None` if one of them cannot be in it."""
        try:
            pair = Lockstep(self._games, position)
            if pair.case is not None and pair.case.shown.kind == "start":
                # They fill in the keys left out differently, so leave out none.
                pair = Lockstep(self._games, self._games[side].start(position).position())
        except PositionError:
            return None
        return None if pair.case is not None and pair.case.shown.kind == "start" else pair

    def _result(self) -> Search:
        example = real = None
        cases = [*self._set_up, *self._real]
        if cases:
            # A kind that real play was seen to reach is worth more than a smaller one that it was not.
            cases = [case for case in cases if self._real_like(case.shown)] or cases
            kind = min(cases, key=Case.size).shown
            smallest = self._shrinker(kind).smallest(case for case in cases if kind.is_like(case.shown))
            example = self._difference(smallest)
            if like := self._real_like(smallest.shown):
                real = self._difference(self._shrinker(smallest.shown).shortest(like))
        return Search(example, real, self._walks["games"], self._walks["situations"], self._moves)

    def _real_like(self, kind: Parting) -> list[Case[Parting]]:
        exact = [case for case in self._real if case.shown == kind]
        return exact or [case for case in self._real if kind.is_like(case.shown)]

    def _shrinker(self, kind: Parting) -> Shrinker[Parting]:
        def attempt(position: Position | None, moves: Moves) -> Case[Parting] | None:
            case = first_parting(self._games, position, moves)
            return case if case is not None and kind.is_like(case.shown) else None

        return Shrinker(self._games[0], attempt)

    def _difference(self, case: Case[Parting]) -> Difference:
        records = []
        for game, other, refusal in zip(self._games, self._games[::-1], case.shown.refusals, strict=True):
            record = Record(game, case.moves, case.position or None)
            expect: dict[str, Plain] = {REFUSED: refusal} if refusal else {}
            if refusal is None:
                end = outcome(record.match().state)
                expect = {key: end[key] for key in case.shown.keys or ("to_act",)}
            title = ", ".join(settings_apart(game, other))
            records.append(Record(game, case.moves, record.position, title=title, expect=expect))
        return Difference(case.shown.kind, case.shown.keys, *records)


def settings_apart(game: Game[State], other: Game[State]) -> list[str]:
    """The options on which `game` differs from `other`, as `KEY=VALUE`."""
    theirs = other.options.values()
    return [f"{key}={written(value)}" for key, value in game.options.values().items() if value != theirs[key]]
