"""A Hypothesis state machine that plays any game, and checks what must be true of them all."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from random import Random
from typing import ClassVar, Generic, TypeVar, cast

from attrs import define, field

from talaia_rules.core.actors import CHANCE, Actor, label
from talaia_rules.core.claims import Claim, Transition, invariants_in_force
from talaia_rules.core.errors import needs_extra
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.kit import kit_of
from talaia_rules.records.match import Match
from talaia_rules.verify.search import strategies
from talaia_rules.verify.search.strategies import SEEDS
from talaia_rules.verify.search.walks import walk

with needs_extra("verify"):
    import hypothesis
    from hypothesis import stateful
    from hypothesis import strategies as st

T = TypeVar("T", bound=State)


@define
class Coverage:
    """What the runs of a machine reached, so that a test can fail when they were shallow."""

    moves: int = 0
    finished: int = 0
    """Games played to their end."""
    disguises: int = 0
    """Secrecy checks in which a secret really was changed."""
    clauses: Counter[str] = field(factory=Counter)
    """The clauses that events cited."""
    refusals: Counter[str] = field(factory=Counter)
    """The clauses that refused a move."""
    phases: Counter[str] = field(factory=Counter)
    """The values of the position key `phase`."""
    claims: Counter[str] = field(factory=Counter)
    """For each claim, the cases that met its precondition; for "can happen", the witnesses."""


class GameMachine(stateful.RuleBasedStateMachine, Generic[T]):
    """Draws a game and a start, plays it, tries wrong moves and varies secrets.

    Subclass it, set `games`, override `begin` and `check` to test code of your own, and call `run` in a test.
    """

    games: ClassVar[Game[State] | st.SearchStrategy[Game[State]]] = st.deferred(strategies.games)
    """One game, or a strategy for games."""
    situations: ClassVar[bool] = True
    """Whether a run may begin in one of the game's small positions, and not only at its real start."""
    longest_burst: ClassVar[int] = 150
    """The most moves that one of Hypothesis's steps may play."""
    moves_tried: ClassVar[int] = 60
    """The most writable moves that one step tries, for each actor."""

    match: Match[T]
    """The match so far."""

    def __init__(self) -> None:
        super().__init__()
        self.coverage = Coverage()
        self._kept: list[tuple[T, dict[str, Plain], int]] = []

    @classmethod
    def run(cls, max_examples: int | None = None, steps: int = 20) -> Coverage:
        """Run the machine under the current Hypothesis profile, and return what it reached.

        A failure is shrunk and raised, with the match as a record in its notes.
        """
        coverage = Coverage()

        def machine() -> "GameMachine[T]":
            made = cls()
            made.coverage = coverage
            return made

        machine.__name__ = machine.__qualname__ = cls.__name__
        settings = hypothesis.settings(
            max_examples=max_examples or hypothesis.settings().max_examples,
            stateful_step_count=steps,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        stateful.run_state_machine_as_test(cast("type[GameMachine[T]]", machine), settings=settings)
        return coverage

    def begin(self, match: Match[T]) -> None:
        """Override this to set up your own code for a new match, which has no move yet."""

    def check(self, transition: Transition[T]) -> None:
        """Override this to assert something of each move. `self.match` already ends with it."""

    def claims(self, game: Game[T]) -> tuple[Claim, ...]:
        """The claims checked at every move: by default the invariants, less any that a house sets aside."""
        return invariants_in_force(game)

    def play(self, actor: Actor, move: Move) -> None:
        """Play a legal move and check it. Rules of your own should move through this."""
        self.match = self.match.play(actor, move)
        step = self.match._last_step()
        self.coverage.moves += 1
        self.coverage.finished += not step.after.to_act
        self.coverage.clauses.update(event.clause for event in step.events)
        self._judge(step)
        self.check(step)

    @stateful.initialize(data=st.data())
    def start(self, data: st.DataObject) -> None:
        """Draw a game and where it begins."""
        drawn = data.draw(strategies.starts(type(self).games, situations=self.situations))
        self._restart(cast("Match[T]", drawn))

    @stateful.rule(seed=SEEDS)
    def one_move(self, seed: int) -> None:
        """Play one move."""
        self.burst(1, seed, skilled=False)

    @stateful.rule(share=st.sampled_from(range(1, 21)), seed=SEEDS, skilled=st.booleans())
    def many_moves(self, share: int, seed: int, skilled: bool) -> None:
        """Play up to `longest_burst` moves, so that runs get deep within Hypothesis's limit on steps."""
        self.burst(max(1, self.longest_burst * share**2 // 20**2), seed, skilled=skilled)

    def burst(self, count: int, seed: int, *, skilled: bool) -> None:
        """Play `count` moves or to the end. After a game that is over, a new one begins."""
        if not self.match.state.to_act:
            self._restart(Match(self.match.game))
        with self._noting_the_match():
            for step in islice(walk(self.match.state, Random(seed), skilled=skilled), count):
                self.play(step.actor, step.move)

    @stateful.rule(seed=SEEDS)
    def wrong_moves(self, seed: int) -> None:
        """`legal_moves`, `refusal` and `step` agree on each move, whoever tries it."""
        state, rng = self.match.state, Random(seed)
        bystander = rng.choice((CHANCE, *range(state.game.players)))
        with self._noting_the_match():
            for actor in dict.fromkeys((*state.to_act, bystander)):
                legal = state.legal_moves(actor)
                assert len(set(legal)) == len(legal), f"{label(actor)} has a legal move listed twice"
                for move in (*self._sample(rng), *rng.sample(legal, min(len(legal), self.moves_tried))):
                    self._try(actor, move, listed=move in legal)

    @stateful.rule(seed=SEEDS)
    def secrets(self, seed: int) -> None:
        """What a seat cannot see changes neither its view nor the refusals that it gets."""
        state, rng = self.match.state, Random(seed)
        with self._noting_the_match():
            for seat in (None, *range(state.game.players)):
                other = kit_of(state).probes().disguised(state, seat, rng)
                self.coverage.disguises += other != state
                who = "a spectator" if seat is None else label(seat)
                assert other.view(seat) == state.view(seat), f"the view of {who} shows a secret"
                if seat is not None and seat in state.to_act:
                    for move in self._sample(rng):
                        same = other.refusal(seat, move) == state.refusal(seat, move)
                        assert same, f"the answer to {who}: {move} gives away a secret"

    @stateful.invariant()
    def states_are_values(self) -> None:
        """A state reads back from its position, and earlier states are as they were."""
        state = self.match.state
        with self._noting_the_match():
            if not self._kept or self._kept[-1][0] is not state:
                position = state.position()
                assert state.game.start(position) == state, "the state does not read back from its position"
                self._kept.append((state, position, hash(state)))
            for old, position, digest in (self._kept[0], *self._kept[-2:]):
                assert (old.position(), hash(old)) == (position, digest), "an earlier state has changed"

    def _restart(self, match: Match[T]) -> None:
        self.match = match
        self._claims = self.claims(match.game)
        with self._noting_the_match():
            self._judge(match.state)
            self.begin(match)

    def _judge(self, case: T | Transition[T]) -> None:
        self.coverage.phases[str(self.match.state.position().get("phase", ""))] += 1
        for claim in self._claims:
            verdict = claim.verdict(case)
            assert verdict is not False or claim.kind != "always", f"{claim.name} is false: {claim.statement}"
            self.coverage.claims[claim.name] += verdict is True

    def _sample(self, rng: Random) -> list[Move]:
        state = self.match.state
        moves = kit_of(state).probes().writable_moves(state, rng)
        return rng.sample(moves, min(len(moves), self.moves_tried))

    def _try(self, actor: Actor, move: Move, *, listed: bool) -> None:
        state, tried = self.match.state, f"{label(actor)}: {move}"
        refusal, raised = state.refusal(actor, move), None
        try:
            state.step(actor, move)
        except IllegalMove as error:
            raised = error.refusal
            self.coverage.refusals[error.clause] += 1
        assert raised == refusal, f"refusal and step disagree on {tried}"
        # Chance's outcomes are too many to list.
        assert actor is CHANCE or listed == (refusal is None), f"legal_moves and refusal disagree on {tried}"

    @contextmanager
    def _noting_the_match(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            error.add_note(f"The match, as a record:\n{self.match.dumps()}")
            raise
