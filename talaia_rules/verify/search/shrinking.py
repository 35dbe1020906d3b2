"""Making a case smaller for as long as it still shows the same thing.

Hypothesis shrinks the draws that led to a case. This shrinks the case itself, so it can also forget the
road: start from the position just before the end, then leave out whatever of it does not matter.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import le, lt
from typing import Generic, TypeAlias, TypeVar

from attrs import frozen

from talaia_rules.core.actors import CHANCE, label
from talaia_rules.core.errors import PositionError
from talaia_rules.core.game import Game, State
from talaia_rules.core.reading import Plain
from talaia_rules.kit import kit_of
from talaia_rules.verify.search.lines import Moves, Position

Shown = TypeVar("Shown")

_KEY_WEIGHT = 8
"""The words that a position key weighs, so that up to one turn round the table is played, not described."""
_EVENT_WEIGHT = 2
_CASES_SHRUNK = 4
_PLAINER_MOVES = 4
_MOVES_PER_STEP = 10
"""Replaying this many moves counts as one more step of the budget."""


@frozen(eq=False)
class Case(Generic[Shown]):
    """A position (`None` for the real start) and moves, of which the last shows something."""

    position: Position | None
    moves: Moves
    states: tuple[State, ...]
    """The state before each move."""
    events: int
    """How many things happen on the last move."""
    shown: Shown

    def size(self) -> tuple[int, list[str]]:
        """How much there is to read. Ties go to the earlier seats."""
        texts = [str(move) for _, move in self.moves]
        position = self.position or {}
        late_moves = max(0, len(texts) - self.states[0].game.players) if texts else 0
        words = _words(texts) + len(texts) + _words(position) + _KEY_WEIGHT * (len(position) + late_moves)
        return words + _EVENT_WEIGHT * self.events, [label(actor) for actor, _ in self.moves]


Attempt: TypeAlias = Callable[[Position | None, Moves], Case[Shown] | None]
"""Replays moves from a position, and gives the case up to the move that shows the thing, if one does."""
Candidates: TypeAlias = Iterator[tuple[Position | None, Moves]]


def _words(value: Plain) -> int:
    if isinstance(value, str):
        return len(value.split())
    if isinstance(value, int):
        return int(value != 0)
    if isinstance(value, Mapping):
        return sum(1 + _words(item) for item in value.values())
    return sum(map(_words, value))


class Shrinker(Generic[Shown]):
    """Shrinks cases of one game, within a budget that is a count, so that the result is repeatable."""

    def __init__(self, game: Game[State], attempt: Attempt[Shown]) -> None:
        self._game = game
        self._attempt = attempt
        self._probes = kit_of(game).probes()
        self._budget = kit_of(game).trials().shrink_steps
        self._left = 0
        self._tried: dict[tuple[str, Moves], Case[Shown] | None] = {}
        self._starts: dict[str, State | None] = {}

    def smallest(self, cases: Iterable[Case[Shown]]) -> Case[Shown]:
        """The smallest case that can be made of any of these, from whatever position."""
        chosen = sorted(cases, key=Case.size)[:_CASES_SHRUNK]
        results = []
        for case in chosen:
            self._left = self._budget // len(chosen)
            results.append(case)
            # A few quick cuts tell which start is worth the slower passes.
            starts = [self._improved(start, [self._fewer_keys]) for start in self._later_starts(case)]
            for start in sorted(starts, key=Case.size):
                passes = (self._fewer_keys, self._fewer_moves, self._turned, self._simpler, self._plainer)
                results.append(self._improved(start, passes))
        return min(results, key=Case.size)

    def shortest(self, cases: Iterable[Case[Shown]]) -> Case[Shown]:
        """The shortest game that can be made of any of these, from the same start."""
        self._left = self._budget // _CASES_SHRUNK
        return self._improved(min(cases, key=lambda case: len(case.moves)), [self._fewer_moves])

    def _try(self, position: Position | None, moves: Moves) -> Case[Shown] | None:
        self._left -= 1 + len(moves) // _MOVES_PER_STEP
        if (key := (repr(position), moves)) not in self._tried:
            try:
                self._tried[key] = self._attempt(position, moves)
            except PositionError:
                self._tried[key] = None
        return self._tried[key]

    def _improved(
        self, case: Case[Shown], passes: Sequence[Callable[[Case[Shown]], Candidates]]
    ) -> Case[Shown]:
        """Apply the passes in turn until none helps."""
        fruitless = turn = 0
        while fruitless < len(passes) and self._left > 0:
            size = case.size()
            # A game knows what is plainer in ways that a count of words does not.
            helps = le if passes[turn] == self._simpler else lt
            for position, moves in passes[turn](case):
                if (found := self._try(position, moves)) is not None and helps(found.size(), size):
                    case, fruitless = found, 0
                    break
                if self._left <= 0:
                    break
            else:
                fruitless, turn = fruitless + 1, (turn + 1) % len(passes)
        return case

    def _later_starts(self, case: Case[Shown]) -> Iterator[Case[Shown]]:
        """The case from each of its last few positions: as far back as one turn round the table."""
        last = len(case.moves) - 1
        if case.position is not None:
            yield case
        for cut in range(last, max(-1, last - self._game.players), -1):
            fresh = cut > 0 or case.position is None
            if fresh and (found := self._try(case.states[cut].position(), case.moves[cut:])) is not None:
                yield found

    def _fewer_keys(self, case: Case[Shown]) -> Candidates:
        """First all the keys that only repeat a default, at once; then each of the others."""
        position = bare = dict(case.position or {})
        if len(position) > _KEY_WEIGHT:
            start = case.states[0]
            # The empty ones can usually all go together, which saves reading the position for each.
            if self._same_start(
                filled := {key: value for key, value in bare.items() if _words(value)}, start
            ):
                bare = filled
            for key in list(reversed(bare)):
                if self._same_start(without := _without(bare, key), start):
                    bare = without
        if len(bare) < len(position):
            yield bare, case.moves
        for key in reversed(position):
            yield _without(position, key), case.moves

    def _same_start(self, position: Position, start: State) -> bool:
        if (key := repr(position)) not in self._starts:
            try:
                self._starts[key] = start.game.start(position)
            except PositionError:
                self._starts[key] = None
        return self._starts[key] == start

    def _simpler(self, case: Case[Shown]) -> Candidates:
        if case.position is not None:
            for position in self._probes.simpler(self._game, case.position):
                if position != case.position:
                    yield position, case.moves

    def _fewer_moves(self, case: Case[Shown]) -> Candidates:
        moves, run = case.moves, len(case.moves) // 2
        while run:
            for first in reversed(range(0, len(moves) - run, run)):
                yield case.position, moves[:first] + moves[first + run :]
            run = run - 1 if run <= self._game.players else max(run // 2, self._game.players)

    def _plainer(self, case: Case[Shown]) -> Candidates:
        """One move replaced by a shorter legal one, or two secret choices made in the other order."""
        for index, ((actor, move), state) in enumerate(zip(case.moves, case.states, strict=True)):
            if len(state.to_act) > 1 and (pair := case.moves[index : index + 2])[1:]:
                yield case.position, (*case.moves[:index], *pair[::-1], *case.moves[index + 2 :])
            words = set(str(move).split())
            shorter = [other for other in state.legal_moves(actor) if len(str(other).split()) < len(words)]
            shorter.sort(key=lambda other: -len(words.intersection(str(other).split())))
            for other in shorter[:_PLAINER_MOVES]:
                yield case.position, (*case.moves[:index], (actor, other), *case.moves[index + 1 :])

    def _turned(self, case: Case[Shown]) -> Candidates:
        """The table turned so that P1 moves first, which lets the keys that name seats be left out.

        A later move may come first too, since a move can seldom be dropped without changing whose turn it is.
        """
        if case.position is not None:
            for dropped in range(min(len(case.moves), self._game.players)):
                yield from self._turned_to_first_mover(case.position, case.moves[dropped:])

    def _turned_to_first_mover(self, start: Position, played: Moves) -> Candidates:
        """A list with an item for each seat is taken to go by seat. A wrong guess only fails its attempt."""
        players = self._game.players
        by = next((actor for actor, _ in played if actor is not CHANCE), 0)
        if not by:
            return
        labels = {label(seat): label((seat - by) % players) for seat in range(players)}

        def turned(key: str, value: Plain) -> Plain:
            if key in self._game.seat_keys and isinstance(value, str):
                return labels.get(value, value)
            if key in self._game.seat_keys and isinstance(value, list):
                return [turned(key, item) for item in value]
            return [*value[by:], *value[:by]] if isinstance(value, list) and len(value) == players else value

        position = {key: turned(key, value) for key, value in start.items()}
        moves = tuple((who if who is CHANCE else (who - by) % players, move) for who, move in played)
        for kept in (position, *(_without(position, key) for key in self._game.seat_keys if key in position)):
            yield kept, moves


def _without(position: Position, key: str) -> dict[str, Plain]:
    return {name: value for name, value in position.items() if name != key}
