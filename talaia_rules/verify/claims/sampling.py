"""`verify`: putting claims to many sampled cases."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor
from itertools import cycle, islice
from random import Random
from typing import Literal

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import OptionError, located
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.records.match import Match
from talaia_rules.verify.claims.claims_file import ClaimError, chosen_claims
from talaia_rules.verify.claims.evidence import shrunk
from talaia_rules.verify.claims.result import ClaimResult, Status
from talaia_rules.verify.claims.trial import Tally, Trial, put_to
from talaia_rules.verify.claims.under_house import results_of
from talaia_rules.verify.claims.verification import Verification
from talaia_rules.verify.house_audit import audit
from talaia_rules.verify.search.explorer import Effort, Explorer
from talaia_rules.verify.search.lines import Line, from_its_start
from talaia_rules.verify.search.stages import run_stages, stage_lengths
from talaia_rules.verify.search.starts import worked_examples
from talaia_rules.verify.search.walks import Manner, Walker

_ENOUGH_GAMES = 3
_ENOUGH_SITUATIONS = 12
_STEERED = 5
"""How many times the usual moves a claim with `toward` may have besides."""
_FIRST_WIDTH = 4
_BRANCHES = 4


def verify(
    game: Game[State],
    claims: Claim | Iterable[Claim] | None = None,
    *,
    seed: int = 0,
    moves: int | None = None,
    situations: bool = True,
    progress: Callable[[int], object] | None = None,
    executor: Executor | None = None,
) -> Verification:
    """Put `claims`, or the game's invariants, to the worked examples and then to about `moves` moves of play.

    Each game has its default. If `situations`, a quarter of the moves start from set-up positions, and the
    rest from the real start. A claim with `toward` may get five times as many, steered. `progress` gets each
    amount played. A seed gives the same answer on any executor.
    """
    chosen, seed = chosen_claims(game, claims), reading.any_integer(seed, "seed")
    with located("moves", OptionError):
        budget = kit_of(game).trials().claim_moves if moves is None else reading.integer(moves, 1)
    audit(game, seed)
    set_up = budget // 4 if situations and any(claim.about != "match" for claim in chosen) else 0
    stages = (
        _Stage("examples"),
        *(_Stage("steered", _STEERED * budget, place) for place, claim in enumerate(chosen) if claim.toward),
        *(_Stage("real", length) for length in stage_lengths(budget - set_up)),
        *(_Stage("set-up", length) for length in stage_lengths(set_up)),
    )
    trials, effort = [Trial(claim) for claim in chosen], Effort()
    report = progress or (lambda _: None)

    def fold(result: tuple[list[Tally], Effort]) -> bool:
        for trial, tally in zip(trials, result[0], strict=True):
            trial.tally.add(tally)
        effort.add(result[1])
        if executor is not None:
            report(result[1].moves)
        return all(trial.tally.real or trial.tally.fault for trial in trials)

    sampler = _Sampler(game, chosen, seed, stages, situations, report if executor is None else None)
    run_stages(sampler.play, len(stages), fold, executor)
    results = results_of(game, trials, _result)
    return Verification(game, seed, results, effort.games, effort.situations, effort.moves, effort.clauses)


def assert_claims(
    game: Game[State],
    claims: Claim | Iterable[Claim] | None = None,
    *,
    seed: int = 0,
    moves: int | None = None,
    situations: bool = True,
) -> Verification:
    """`verify` for a test: raises `AssertionError` unless all claims pass, or `ClaimError` if one raises."""
    __tracebackhide__ = True
    verification = verify(game, claims, seed=seed, moves=moves, situations=situations)
    if faults := [result.fault for result in verification.results if result.fault]:
        raise ClaimError("\n".join(faults))
    if not verification.passed:
        records = [result.smallest.dumps() for result in verification.results if result.smallest]
        raise AssertionError("\n\n".join([verification.text(), *records]))
    return verification


def _result(game: Game[State], trial: Trial) -> ClaimResult:
    claim, tally = trial.claim, trial.tally
    records = (None, None) if tally.fault else shrunk(game, trial)
    if tally.fault:  # Shrinking tries new cases, so it too may have met the fault.
        return ClaimResult(claim, "faulty", tally.cases, tally.exercised, fault=tally.fault)
    return ClaimResult(claim, _status(claim, tally), tally.cases, tally.exercised, *records)


def _status(claim: Claim, tally: Tally) -> Status:
    if not tally.exercised:
        return "unexercised"
    if claim.kind == "always":
        return "false" if tally.real or tally.set_up else "held"
    return "witnessed" if tally.real else "set-up-only" if tally.set_up else "not-witnessed"


@frozen
class _Stage:
    kind: Literal["examples", "steered", "set-up", "real"]
    moves: int = 0
    claim: int = 0
    """The place of the claim that a steered stage serves."""


@frozen
class _Sampler:
    """All that decides the stages of a run. Its `play` is what runs on the workers."""

    game: Game[State]
    claims: tuple[Claim, ...]
    seed: int
    stages: tuple[_Stage, ...]
    situations: bool
    progress: Callable[[int], object] | None

    def play(self, index: int) -> tuple[list[Tally], Effort]:
        stage, rng = self.stages[index], Random(f"{self.seed}/verify/{index}")
        trials = [Trial(claim) for claim in self.claims]
        match stage.kind:
            case "examples":
                effort = self._replay_examples(trials)
            case "steered":
                effort = self._steer(trials[stage.claim], stage.moves, rng)
            case "set-up" | "real":
                effort = self._explore(trials, stage, rng)
        return [trial.tally for trial in trials], effort

    def _replay_examples(self, trials: list[Trial]) -> Effort:
        effort = Effort()
        for line in worked_examples(self.game):
            if line.position is None or self.situations:
                effort.count_walk(line)
                effort.moves += _follow(trials, *from_its_start(line))
                effort.clauses |= {event.clause for step in line.match.transitions() for event in step.events}
        return effort

    def _explore(self, trials: list[Trial], stage: _Stage, rng: Random) -> Effort:
        real = stage.kind == "real"
        explorer = Explorer(self.game, rng, stage.moves, real=real)
        for start, walk in explorer.walks():
            played = _follow(trials, start, walk)
            if self.progress is not None:
                self.progress(played)
            if not any(_wants_more(trial, real=real) for trial in trials):
                break
        return explorer.effort

    def _steer(self, trial: Trial, budget: int, rng: Random) -> Effort:
        effort, width = Effort(), _FIRST_WIDTH
        while effort.moves < budget and not trial.tally.is_settled:
            start = Match(self.game)
            beam = _beam(trial, start, width, budget - effort.moves, rng)
            effort.add(Effort(games=1, moves=max(1, _follow([trial], Line(None, start), beam))))
            width *= 2
        return effort


def _wants_more(trial: Trial, *, real: bool) -> bool:
    """Whether more walks of this kind could add anything. A set-up position has no history to judge."""
    if trial.tally.fault or len(trial.tally.real) >= _ENOUGH_GAMES:
        return False
    return real or (trial.claim.about != "match" and len(trial.tally.set_up) < _ENOUGH_SITUATIONS)


def _follow(trials: list[Trial], start: Line, walk: Iterator[Match[State]]) -> int:
    """Put a walk to the trials that want it, and return how many of its moves were played."""
    position, match = start
    following = [trial for trial in trials if _wants_more(trial, real=position is None)]
    if position is not None:
        # What a position was set up with is no evidence: a move has to bring the thing about.
        following = [trial for trial in following if not trial.shows(match.at(0))]
    elif not match.move_count:
        following = put_to(following, start)
    played = 0
    while following and (later := next(walk, None)) is not None:
        following, played = put_to(following, Line(position, later)), played + 1
    return played


def _beam(trial: Trial, start: Match[State], width: int, budget: int, rng: Random) -> Iterator[Match[State]]:
    """A beam search: play on from the `width` nearest matches, one turn round the table at a time."""
    beam, players = [start], start.game.players
    while beam and budget > 0 and beam[0].move_count < move_cap(start.game):
        reached = []
        for match in islice(cycle(beam), width * _BRANCHES):
            walker = Walker(match.state, rng, Manner.drawn(players, rng, skilled=False))
            for _ in range(players):
                match, budget = match.play(*walker.choose(match.state)), budget - 1
                yield match
                if not match.state.to_act:
                    break
            else:
                reached.append(match)
        rng.shuffle(reached)
        beam = sorted(reached, key=trial.nearness, reverse=True)[:width]
