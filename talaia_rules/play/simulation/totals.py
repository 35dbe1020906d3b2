"""The result of a simulation, and the running sums behind it."""

from collections import Counter

from attrs import field, frozen

from talaia_rules.core.actors import label
from talaia_rules.core.claims import invariants_in_force
from talaia_rules.core.game import Game, State
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.kit import kit_of
from talaia_rules.kit.statistics import Topic
from talaia_rules.play.simulation import findings
from talaia_rules.play.simulation.chance import Profile, Tally
from talaia_rules.play.simulation.intervals import Estimate, Running
from talaia_rules.play.simulation.measures import advantages, skill_shown
from talaia_rules.play.simulation.outcomes import Outcome, Plan
from talaia_rules.text.wording import Wording


@frozen
class Standing:
    """How a seat or a bot did in the finished games. The estimates are `None` if none finished."""

    name: str
    seats: int
    """How many seats it holds in each game."""
    wins: Estimate | None
    """The share of games won by any of those seats, with ties split."""
    score: Estimate | None
    """The mean score of one of those seats."""


@frozen
class Measured:
    """A topic's means over the finished games, by row and then by column."""

    topic: Topic
    means: tuple[tuple[float, ...], ...]


@frozen
class Simulation:
    """What came of a run. Unfinished games are counted in `played` and `unfinished`, and nowhere else."""

    game: Game[State]
    seed: int
    bots: tuple[str, ...]
    """The bots by seat in the first game."""
    rotated: bool
    cap: int
    requested: int
    played: int
    unfinished: int
    shared: int
    """The games that several seats won."""
    invariants: tuple[str, ...]
    """The invariants that were tested on every move, and held."""
    moves: Estimate | None
    by_seat: tuple[Standing, ...]
    by_bot: tuple[Standing, ...]
    scores: FrozenMap[int, int]
    """How many times a seat ended on each score, from the lowest score up."""
    topics: tuple[Measured, ...]
    _profile: Profile = field(factory=Profile, repr=False)
    """How the games went."""
    _advantages: Profile = field(factory=Profile, repr=False)
    """How far each seat and each bot was above the table's mean."""
    _skill: Profile = field(factory=Profile, repr=False)
    """How the good bot did against random ones, in games of their own."""

    @property
    def finished(self) -> int:
        """The games that ended by the rules."""
        return self.played - self.unfinished

    @property
    def partial(self) -> bool:
        """Whether the run was stopped early."""
        return self.played < self.requested

    def findings(self, lang: str = "en") -> str:
        """What the run shows, in words: which differences are beyond chance, and what a game is like."""
        wording = Wording.of(self.game, lang, [seat.name for seat in self.by_seat])
        return "\n".join(line for finding in findings.findings(self, wording) for line in finding.lines())


class _Side:
    def __init__(self, name: str, seats: int) -> None:
        self.name, self.seats = name, seats
        self.wins, self.score = Running(), Running()

    def standing(self) -> Standing:
        return Standing(self.name, self.seats, self.wins.share(), self.score.mean())


class Totals:
    """Sums over the games so far. Their size does not grow with the number of games."""

    def __init__(self, plan: Plan) -> None:
        game = plan.game
        self._plan = plan
        self._played = self._shared = 0
        self._moves = Running()
        self._seats = [_Side(name, 1) for name in plan.names or map(label, range(game.players))]
        self._bots = [_Side(name, seats) for name, seats in Counter(map(str, plan.bots)).items()]
        self._scores: Counter[int] = Counter()
        self._profile, self._advantages, self._skill = Tally(), Tally(), Tally()
        self._topics = kit_of(game).statistics().topics(game)
        self._sums = [
            [[0] * (game.players if topic.columns is None else len(topic.columns)) for _ in topic.rows]
            for topic in self._topics
        ]

    def add(self, outcome: Outcome) -> None:
        """Count one more game."""
        self._played += 1
        if not outcome.finished:
            return
        self._shared += len(outcome.winners) > 1
        self._moves.add(outcome.moves)
        self._scores.update(outcome.scores)
        wins = outcome.wins
        for side, win, score in zip(self._seats, wins, outcome.scores, strict=True):
            side.wins.add(win)
            side.score.add(score)
        above = advantages(outcome.scores, outcome.winners)
        # A bot's seats in one game are not independent, so together they give one value.
        for side in self._bots:
            seats = [seat for seat, bot in enumerate(outcome.bots) if bot == side.name]
            side.wins.add(sum(seat in seats for seat in outcome.winners) / (len(outcome.winners) or 1))
            side.score.add(sum(outcome.scores[seat] for seat in seats) / len(seats))
            above["bot-wins", side.name] = sum(above["wins", str(seat)] for seat in seats)
        self._advantages.add(above)
        self._profile.add(outcome._course)
        for sums, grid in zip(self._sums, outcome.measures, strict=True):
            for row, values in zip(sums, grid, strict=True):
                row[:] = [total + value for total, value in zip(row, values, strict=True)]

    def add_skill(self, outcome: Outcome) -> None:
        """Count one more game of the good bot, which moves on a seat each game, against random ones."""
        if outcome.finished:
            self._skill.add(skill_shown(outcome.scores, outcome.winners, outcome.index % len(outcome.scores)))

    def result(self, requested: int) -> Simulation:
        """The result so far."""
        plan, finished = self._plan, self._moves.count
        claims = invariants_in_force(plan.game) if plan.check else ()
        return Simulation(
            game=plan.game,
            seed=plan.seed,
            bots=tuple(map(str, plan.bots)),
            rotated=plan.rotate,
            cap=plan.cap,
            requested=requested,
            played=self._played,
            unfinished=self._played - finished,
            shared=self._shared,
            invariants=tuple(claim.name for claim in claims if claim.kind == "always"),
            moves=self._moves.mean(),
            by_seat=tuple(side.standing() for side in self._seats),
            by_bot=tuple(side.standing() for side in self._bots),
            scores=freeze(dict(sorted(self._scores.items()))),
            topics=tuple(
                Measured(topic, tuple(tuple(total / finished for total in row) for row in sums))
                for topic, sums in zip(self._topics, self._sums, strict=True)
                if finished
            ),
            profile=self._profile.profile(),
            advantages=self._advantages.profile(),
            skill=self._skill.profile(),
        )
