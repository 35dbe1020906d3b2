"""Playing the same moves under two readings, until they part.

They part when the legal moves differ or the positions do. Other events or option values alone do not count.
"""

from functools import cache
from operator import attrgetter
from typing import Literal, Self, TypeAlias

import attrs
from attrs import frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.moves import Move
from talaia_rules.core.values.evolve import has_field, with_fields
from talaia_rules.records.expectations import outcome
from talaia_rules.verify.search.lines import Moves, Position
from talaia_rules.verify.search.shrinking import Case

Readings: TypeAlias = tuple[Game[State], Game[State]]
States: TypeAlias = tuple[State, State]


@frozen
class Parting:
    """How two readings part: from the `start`, over which `moves` are legal, or in a move's `outcome`."""

    kind: Literal["start", "moves", "outcome"]
    keys: tuple[str, ...] = ()
    """The position keys that differ, `to_act` and `winners` among them."""
    refusals: tuple[str | None, str | None] = (None, None)
    """The clause under which each reading refuses the last move, if it does."""

    def is_like(self, other: "Parting") -> bool:
        """Whether it is the same kind of difference: the same refusal, or a change to a same key."""
        overlap = not self.keys or not set(self.keys).isdisjoint(other.keys)
        return (self.kind, self.refusals) == (other.kind, other.refusals) and overlap


def keys_apart(first: State, second: State) -> tuple[str, ...]:
    """The position keys on which two states disagree."""
    if (contents := _contents(type(first))) is not None and contents(first) == contents(second):
        # Equal pieces may still give other scores or winners, where a house decides those.
        same_house = first.game.house is second.game.house
        if same_house or (first.scores, first.winners) == (second.scores, second.winners):
            return ()
    ours, theirs = outcome(first), outcome(second)
    return tuple(key for key in ours if key in theirs and ours[key] != theirs[key])


@cache
def _contents(kind: type) -> "attrgetter[object] | None":
    """A state's fields but for its game, which are much quicker to compare than its position."""
    names = [field.name for field in attrs.fields(kind) if field.name != "game"] if attrs.has(kind) else []
    return attrgetter(*names) if names else None


def _sharing_pieces(states: States, leader: int) -> States:
    """Equal pieces become the leader's very own, so that few are left to compare after the next move."""
    ours, theirs = states[leader], states[1 - leader]
    contents = _contents(type(ours))
    if contents is None or not has_field(ours, "game") or contents(ours) != contents(theirs):
        return states
    theirs = with_fields(ours, game=theirs.game)
    return (theirs, ours) if leader else (ours, theirs)


def disputed_move(first: State, second: State) -> tuple[Actor, Move] | None:
    """The shortest move that is legal in only one of two states of the same position."""
    for actor in first.to_act:
        ours, theirs = first.legal_moves(actor), second.legal_moves(actor)
        if ours != theirs and (disputed := set(ours).symmetric_difference(theirs)):
            return actor, min(disputed, key=lambda move: (len(str(move)), str(move)))
    return None


class Lockstep:
    """One position under two readings. Once they have parted, `case` says how."""

    def __init__(self, games: Readings, position: Position | None, states: States | None = None) -> None:
        """A caller that has the `states` of the position already may give them."""
        self.states = states or (games[0].start(position), games[1].start(position))
        self.case: Case[Parting] | None = None
        self.last: tuple[Transition[State], ...] = ()
        """The last move, under each reading that allows it."""
        self._position = position
        self._moves: list[tuple[Actor, Move]] = []
        self._before: list[States] = []
        if keys := keys_apart(*self.states):
            self._part(Parting("start", keys))
        elif disputed := disputed_move(*self.states):
            self.play(*disputed)

    def play(self, actor: Actor, move: Move, made: Transition[State] | None = None) -> bool:
        """Play a move under both readings, unless it is `made` already under one; false if both refuse it."""
        steps, refusals = [], list[str | None]()
        for state in self.states:
            try:
                if made is not None and made.before is state:
                    steps.append(made)
                else:
                    steps.append(Transition(state, actor, move, *state.step(actor, move)))
                refusals.append(None)
            except IllegalMove as error:
                refusals.append(error.clause)
        if not steps:
            return False
        self.last = tuple(steps)
        self._moves.append((actor, move))
        self._before.append(self.states)
        if len(steps) == 1:
            self._part(Parting("moves", refusals=(refusals[0], refusals[1])))
            return True
        leader = int(steps[0] is not made)
        self.states = _sharing_pieces((steps[0].after, steps[1].after), leader)
        if keys := keys_apart(*self.states):
            self._part(Parting("outcome", keys))
        # A walk will ask for the leader's legal moves again, and only the last that were listed are kept.
        elif disputed := disputed_move(self.states[1 - leader], self.states[leader]):
            self.play(*disputed)
        return True

    def play_on(self, moves: Moves) -> Case[Parting] | None:
        """Play the rest of a line, until the readings part or both refuse a move."""
        for actor, move in moves[len(self._moves) :]:
            if self.case is not None or not self.play(actor, move):
                break
        return self.case

    def rewound(self, position: Position | None, moves: Moves) -> Self | None:
        """This pair, taken back to where another line leaves its own; `None` if it is of no use for that."""
        # The last move may be one that the readings dispute, so the one before it is played again.
        shared = min(len(self._moves) - 2, len(moves))
        if shared < 0 or position != self._position:
            return None
        shared = next((number for number in range(shared) if moves[number] != self._moves[number]), shared)
        self.states, self.case, self.last = self._before[shared], None, ()
        del self._moves[shared:], self._before[shared:]
        return self

    def _part(self, parting: Parting) -> None:
        events = max((len(step.events) for step in self.last), default=0)
        before = tuple([states[0] for states in self._before])
        self.case = Case(self._position, tuple(self._moves), before, events, parting)


def first_parting(games: Readings, position: Position | None, moves: Moves) -> Case[Parting] | None:
    """Where the readings first part along these moves, if they do before a move that both refuse."""
    return Lockstep(games, position).play_on(moves)
