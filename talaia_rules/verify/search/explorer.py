"""The search: walks in ever-changing styles, most of them going on from where something new was seen."""

from collections.abc import Iterator
from random import Random

from attrs import define, evolve

from talaia_rules.core.actors import CHANCE
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.records.match import Match
from talaia_rules.verify.search.lines import Line
from talaia_rules.verify.search.novelty import Novelty
from talaia_rules.verify.search.starts import set_up
from talaia_rules.verify.search.walks import Manner, Walker

_LONGEST_GAME = 600
_LONGEST_SITUATION = 25
_FRESH_SHARE = 0.4
_SKILLED_SHARE = 0.3
_LIFELIKE_SHARE = 0.75
_FURTHEST = 6
"""A walk from a find begins up to 2 to this power moves before it, and ends as far after it."""
_REFUSALS_EVERY = 300


@define
class Effort:
    """What a search played, and the clauses that caused an event or refused a move on the way."""

    games: int = 0
    situations: int = 0
    moves: int = 0
    clauses: frozenset[str] = frozenset()

    def add(self, other: "Effort") -> None:
        """Count another part of the same search."""
        self.games += other.games
        self.situations += other.situations
        self.moves += other.moves
        self.clauses |= other.clauses

    def count_walk(self, line: Line) -> None:
        """Count a walk as a game or a situation, by where its line began."""
        self.games += line.position is None
        self.situations += line.position is not None


class Explorer:
    """Walks through one game, from its real start or else from set-up positions. It knows of no claim."""

    def __init__(
        self, game: Game[State], rng: Random, budget: int, *, real: bool, lifelike: bool = False
    ) -> None:
        """A `lifelike` search spends most of its moves on whole games by the bot, and not on odd corners."""
        self._fresh_share = _LIFELIKE_SHARE if lifelike else _FRESH_SHARE
        self._skilled_share = _LIFELIKE_SHARE if lifelike else _SKILLED_SHARE
        self._game, self._rng, self._budget, self._real = game, rng, budget, real
        self._novelty: Novelty[tuple[Line, Manner]] = Novelty()
        self._refusals: set[str] = set()
        self._effort = Effort()
        self._fresh_moves = self._skilled_moves = 0

    @property
    def effort(self) -> Effort:
        """What was played so far."""
        self._effort.clauses = frozenset(self._novelty.clauses | self._refusals)
        return self._effort

    def walks(self) -> Iterator[tuple[Line, Iterator[Match[State]]]]:
        """Each walk's beginning, and its match after each move, until the budget of moves is spent."""
        effort = self._effort
        while (before := effort.moves) < self._budget:
            is_fresh = not self._novelty or self._fresh_moves <= self._fresh_share * before
            line, manner, length = self._afresh() if is_fresh else self._from_a_find()
            effort.count_walk(line)
            yield line, self._walk(line, manner, min(length, self._budget - before))
            # A walk that nobody follows counts too, so that the search ends.
            effort.moves = max(effort.moves, before + 1)
            self._fresh_moves += (effort.moves - before) * is_fresh
            self._skilled_moves += (effort.moves - before) * (manner.whims < 1)

    def _afresh(self) -> tuple[Line, Manner, int]:
        line = Line(None, Match(self._game)) if self._real else set_up(self._game, self._rng)
        return line, self._manner(), _LONGEST_GAME if self._real else _LONGEST_SITUATION

    def _from_a_find(self) -> tuple[Line, Manner, int]:
        rng = self._rng
        (position, match), manner = self._novelty.pick(rng)
        back, other = self._way_back(match), self._manner()
        # The style that found something may well find more of it, with the same luck or with other luck.
        manner = rng.choice((manner, evolve(manner, chance=other.chance), other))
        further = int(2 ** rng.uniform(1, _FURTHEST))
        return Line(position, match.at(match.move_count - back)), manner, back + further

    def _way_back(self, match: Match[State]) -> int:
        """How many moves to take back, since a find has its causes: a few, or all since chance last moved."""
        if self._rng.random() < 0.4:
            recent = match.transitions(max(0, match.move_count - 2**_FURTHEST))
            for back, step in enumerate(reversed(recent), 1):
                if step.actor is CHANCE:
                    return back
        most = min(match.move_count, 2**_FURTHEST)
        return int((most + 1) ** self._rng.random()) - bool(match.state.to_act)

    def _manner(self) -> Manner:
        # The bot goes first, since it is the one that finishes a game.
        skilled = self._skilled_moves <= self._skilled_share * self._effort.moves
        return Manner.drawn(self._game.players, self._rng, skilled=skilled)

    def _walk(self, line: Line, manner: Manner, length: int) -> Iterator[Match[State]]:
        position, match = line
        walker = Walker(match.state, self._rng, manner)
        for _ in range(length):
            if not match.state.to_act:
                return
            if self._effort.moves % _REFUSALS_EVERY == 0:
                self._try_wrong_moves(match.state)
            match = match.play(*walker.choose(match.state))
            step = match._last_step()
            walker.note(step)
            self._novelty.note(step, (Line(position, match), manner))
            self._effort.moves += 1
            yield match

    def _try_wrong_moves(self, state: State) -> None:
        """Some clauses only ever refuse, so no legal move shows that they were reached."""
        for move in kit_of(state).probes().writable_moves(state, self._rng):
            if (refusal := state.refusal(state.to_act[0], move)) is not None:
                self._refusals.add(refusal.clause)
