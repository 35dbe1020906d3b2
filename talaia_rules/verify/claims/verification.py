"""`verify`: putting claims to many sampled cases."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path
from random import Random

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import OptionError, located
from talaia_rules.core.game import Game, State, check_game
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record
from talaia_rules.verify.claims import verification_text
from talaia_rules.verify.claims.claims_file import ClaimError
from talaia_rules.verify.claims.trial import ClaimResult, Trial
from talaia_rules.verify.saving import save_found
from talaia_rules.verify.search.walks import SITUATION_MOVES, Position, Walker, situation

_STEERED = 5
"""How many times the usual moves a claim with `toward` may have besides."""
_FIRST_WIDTH = 4
_BRANCHES = 4


@frozen
class Verification:
    """The answer of `verify`. A claim that held is sampled, not proved. `str` gives it as text."""

    game: Game[State]
    seed: int
    results: tuple[ClaimResult, ...]
    games: int
    """The walks from the real start."""
    situations: int
    """The walks from small set-up positions."""
    moves: int

    @property
    def passed(self) -> bool:
        """Whether every claim passed."""
        return all(result.passed for result in self.results)

    def save(self, folder: str | os.PathLike[str]) -> tuple[Path, ...]:
        """Write each counterexample or witness as `NAME.toml`, and `NAME-real-game.toml` if that differs."""
        records: dict[Path, Record] = {}
        for result in self.results:
            name = re.sub(r"\W", "_", result.claim.name)[:60]
            if any(path.stem.casefold() == name.casefold() for path in records):
                name = f"{name}-{len(records)}"
            real_game = None if result.real_game == result.smallest else result.real_game
            for stem, record in ((name, result.smallest), (f"{name}-real-game", real_game)):
                if record is not None:
                    records[Path(folder, f"{stem}.toml")] = record
        return save_found(records)

    def text(self, lang: str = "en") -> str:
        """The answer in words."""
        return verification_text.whole(self, lang)

    def __str__(self) -> str:
        return self.text()


def verify(
    game: Game[State],
    claims: Claim | Iterable[Claim] | None = None,
    *,
    seed: int = 0,
    moves: int | None = None,
    situations: bool = True,
    progress: Callable[[int], object] | None = None,
) -> Verification:
    """Put `claims`, or the game's invariants, to about `moves` moves of play; each game has its default.

    Half of them are in games from the real start, and half, if `situations`, from small set-up positions.
    A claim with `toward` may get five times as many, steered. `progress` gets each amount played.
    """
    check_game(game)
    seed = reading.any_integer(seed, "seed")
    chosen = (
        game.invariants() if claims is None else list(claims) if isinstance(claims, Iterable) else [claims]
    )
    if not chosen or not all(isinstance(claim, Claim) for claim in chosen):
        raise ClaimError("verify needs at least one claim, each made with @always() or @can_happen()")
    with located("moves", OptionError):
        budget = kit_of(game).trials().search_moves if moves is None else reading.integer(moves, 1)
    trials = [Trial(game, claim) for claim in chosen]
    sampler = _Sampler(game, Random(f"{seed}/verify"), progress or (lambda _: None))
    for trial in trials:
        sampler.steer(trial, _STEERED * budget)
    set_ups = situations and any(trial.wants_more(real=False) for trial in trials)
    sampler.sample(trials, (budget + 1) // 2 if set_ups else budget, real=True)
    if set_ups:
        sampler.sample(trials, budget // 2, real=False)
    results = tuple(trial.result() for trial in trials)
    return Verification(game, seed, results, sampler.games, sampler.situations, sampler.moves)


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


class _Sampler:
    """Plays walks, puts their cases to the trials, and counts what it played."""

    def __init__(self, game: Game[State], rng: Random, progress: Callable[[int], object]) -> None:
        self._game, self._rng, self._progress = game, rng, progress
        self.games = self.situations = self.moves = 0

    def sample(self, trials: Sequence[Trial], budget: int, *, real: bool) -> None:
        end = self.moves + budget
        while self.moves < end and any(trial.wants_more(real=real) for trial in trials):
            position = None if real else situation(self._game, self._rng)
            start = Match(self._game, position)
            # The bot goes first, since it is the one that finishes a game.
            skilled = (self.games + self.situations) % 2 == 0
            most = move_cap(self._game) if position is None else SITUATION_MOVES
            if not skilled:
                most = min(most, max(SITUATION_MOVES, budget // 4))
            wanting = [trial for trial in trials if trial.wants(start, real=position is None)]
            before = self.moves
            self._put(wanting, position, start, islice(self._on(start, skilled), min(most, end - before)))
            self.moves = max(self.moves, before + 1)
            self._progress(self.moves - before)

    def steer(self, trial: Trial, budget: int) -> None:
        end, width = self.moves + budget, _FIRST_WIDTH
        while self.moves < end and trial.needs_steering:
            start, before = Match(self._game), self.moves
            self._put([trial], None, start, self._toward(trial, start, width, end))
            width *= 2
            self.moves = max(self.moves, before + 1)
            self._progress(self.moves - before)

    def _put(
        self,
        trials: list[Trial],
        position: Position | None,
        start: Match[State],
        walk: Iterator[Match[State]],
    ) -> None:
        if position is None:
            self.games += 1
            trials = [trial for trial in trials if trial.put(start, None)]
        else:
            self.situations += 1
        while trials and (match := next(walk, None)) is not None:
            trials = [trial for trial in trials if trial.put(match, position)]

    def _on(self, match: Match[State], skilled: bool) -> Iterator[Match[State]]:
        walker = Walker(match.state, self._rng, skilled=skilled)
        while match.state.to_act:
            match = match.play(*walker.choose(match.state))
            walker.note(match.transitions(match.move_count - 1)[0])
            self.moves += 1
            yield match

    def _toward(self, trial: Trial, start: Match[State], width: int, end: int) -> Iterator[Match[State]]:
        """A beam search: play on from the `width` nearest matches, one turn round the table at a time."""
        beam = [start]
        while beam and self.moves < end and beam[0].move_count < move_cap(self._game):
            reached = []
            for match in islice(cycle(beam), width * _BRANCHES):
                played = list(islice(self._on(match, False), self._game.players))
                yield from played
                reached += [last for last in played[-1:] if last.state.to_act]
            self._rng.shuffle(reached)
            beam = sorted(reached, key=trial.nearness, reverse=True)[:width]
