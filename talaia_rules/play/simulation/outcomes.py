"""One game of a simulation, from its number to its outcome. This is what runs on the workers."""

from collections.abc import Mapping, Sequence

from attrs import field, frozen

from talaia_rules.core.claims import BrokenInvariant, Claim, Transition, broken, invariants_in_force
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.kit.statistics import Grid
from talaia_rules.play.bots.line_up import BotSpec
from talaia_rules.play.bots.matches import Seating
from talaia_rules.play.simulation.chance import Measure
from talaia_rules.play.simulation.measures import measured, win_shares
from talaia_rules.records.record import Record


@frozen
class Outcome:
    """How one simulated game ended. Tuples go by seat."""

    index: int
    """The game's place in the run, from 0."""
    bots: tuple[str, ...]
    finished: bool
    """False if it met the cap on moves; it then has no winners."""
    moves: int
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    measures: tuple[Grid, ...]
    """One grid for each of the game's topics, if it finished."""
    record: str | None
    """The game as a record, if records were asked for."""
    _course: Mapping[Measure, float] = field(factory=dict, hash=False, repr=False)
    """How it went, if it finished."""

    @property
    def wins(self) -> tuple[float, ...]:
        """Each seat's part of the win: a tie is split."""
        return win_shares(self.winners, len(self.scores))


class BrokenGame(BrokenInvariant):
    """A simulated game broke an invariant. `record` is a record, as text, that ends on the move at fault."""

    def __init__(self, message: str, invariants: tuple[str, ...], index: int, record: str) -> None:
        super().__init__(message, invariants, index, record)
        self.invariants = invariants
        self.index = index
        self.record = record

    def __str__(self) -> str:
        return str(self.args[0])


@frozen
class Plan:
    """All that decides the games of a run."""

    game: Game[State]
    bots: tuple[BotSpec, ...]
    seed: int
    cap: int
    rotate: bool
    check: bool
    records: bool
    names: tuple[str, ...]

    def seated(self, index: int) -> tuple[BotSpec, ...]:
        """The bots by seat in one game. With rotation, all move one seat clockwise from game to game."""
        first = -index % len(self.bots) if self.rotate else 0
        return (*self.bots[first:], *self.bots[:first])

    def play(self, index: int) -> Outcome:
        """Play one game. Raises `BrokenGame`."""
        bots, state = self.seated(index), self.game.start()
        playing = Seating(state, bots, self.seed, index).play(state, self.cap)
        if self.check:
            steps: list[Transition[State]] = []
            claims = invariants_in_force(self.game)
            self._check(claims, state, index, steps)
            for step in playing:
                steps.append(step)
                self._check(claims, step, index, steps)
        else:
            steps = list(playing)
        end = steps[-1].after if steps else state
        finished = not end.to_act
        grids = kit_of(self.game).statistics().measure(steps) if finished else ()
        return Outcome(
            index,
            tuple(map(str, bots)),
            finished,
            len(steps),
            end.scores,
            end.winners,
            grids,
            self._record(index, steps) if self.records else None,
            measured(steps, grids) if finished else {},
        )

    def _check(
        self,
        claims: Sequence[Claim],
        case: State | Transition[State],
        index: int,
        steps: Sequence[Transition[State]],
    ) -> None:
        if failed := broken(claims, case):
            what = "; ".join(f"{claim.name} ({claim.statement})" for claim in failed)
            raise BrokenGame(
                f"move {len(steps)} of game {index + 1} with seed {self.seed} breaks {what}",
                tuple(claim.name for claim in failed),
                index,
                self._record(index, steps),
            )

    def _record(self, index: int, steps: Sequence[Transition[State]]) -> str:
        title = f"Game {index + 1}, seed {self.seed}: {', '.join(map(str, self.seated(index)))}"
        moves = tuple((step.actor, step.move) for step in steps)
        return Record(self.game, moves, names=self.names, title=title).dumps()
