"""`compare`: where two readings of a game part, and how much it matters."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from pathlib import Path

from attrs import evolve, field, frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import OptionError, located
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import BotChoice, line_up
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.play.simulation.batches import Interrupted, WorkersLost, run_games
from talaia_rules.play.simulation.measures import side_run, skill_games, skill_line_up, skill_shown
from talaia_rules.records.contents import MOST_MOVES
from talaia_rules.records.record import Record
from talaia_rules.verify.comparison import report_html, report_text
from talaia_rules.verify.comparison.differences import Difference, Search, Searcher, differ_in_words_alone
from talaia_rules.verify.comparison.effect import Contrasting, Effect, Sums
from talaia_rules.verify.comparison.pairs import Pair, Pairing
from talaia_rules.verify.comparison.study import Run, Study
from talaia_rules.verify.house_audit import RuleUse, audit
from talaia_rules.verify.saving import save_found


@frozen
class Comparison:
    """The answer of `compare`. Everything in it is sampled; nothing is proved. `str` gives it as text."""

    baseline: Game[State]
    variant: Game[State]
    seed: int
    search: Search
    effect: Effect
    _study: Study = field(repr=False)
    _uses: tuple[RuleUse, ...] = ()
    """How the functions of the variant's house fared in a sample."""
    _stopped: bool = False
    """Whether any run of pairs was cut short."""

    @property
    def example(self) -> Difference | None:
        """The smallest difference that was found."""
        return self.search.example

    def save(self, folder: str | os.PathLike[str]) -> tuple[Path, ...]:
        """Write the example as `baseline.toml` and `variant.toml`, and the real game as `real-game.toml`."""
        records: dict[str, Record] = {}
        if example := self.search.example:
            records = {"baseline": example.baseline, "variant": example.variant}
        if real := self.search.real_game:
            records["real-game"] = real.baseline if "refused" in real.variant.expect else real.variant
        return save_found({Path(folder, f"{name}.toml"): record for name, record in records.items()})

    def text(self, lang: str = "en") -> str:
        """The answer in words."""
        return report_text.whole(self, lang)

    def html(self, lang: str = "en") -> str:
        """The answer as a balance report: a self-contained HTML page, with the findings and charts."""
        return report_html.whole(self, lang)

    def __str__(self) -> str:
        return self.text()


class Watcher:
    """Override any of these to follow a comparison as it runs."""

    def searching(self, moves: int, of: int) -> None:
        """The search has played some more moves, of at most so many."""

    def searched(self, comparison: Comparison) -> None:
        """The search is over, and no pair is played yet."""

    def paired(self, pair: Pair) -> None:
        """One more pair is played. They come in order."""

    def checking(self, pairs: int, of: int) -> None:
        """Some more of the pairs for the second bot and for skill are played, of so many."""


def compare(
    game: Game[State],
    other: Game[State],
    *,
    seed: int = 0,
    games: int | None = None,
    bots: BotChoice | Sequence[BotChoice] = (),
    moves: int | None = None,
    cap: int | None = None,
    second_bot: BotChoice | None = None,
    skill: bool = False,
    executor: Executor | None = None,
    watcher: Watcher | None = None,
) -> Comparison:
    """Compare the variant `other` with the baseline `game`. A seed gives the same answer on any executor.

    The search for an example plays up to `moves` moves. Then `bots` play `games` pairs of games, each of at
    most `cap` moves. Each game has its own defaults for these. A `second_bot` checks the findings on a third
    as many pairs. `skill` plays a fifth as many, of the game's good bot, if it has one, against random ones.
    Ctrl-C during the pairs raises `Interrupted`, a `KeyboardInterrupt`. It and `WorkersLost` hold a result
    in `partial`.
    """
    if not (isinstance(game, Game) and type(other) is type(game) and other.players == game.players):
        raise OptionError("compare takes two readings of one game, for the same number of players")
    seed = reading.any_integer(seed, "seed")
    trials, watch = kit_of(game).trials(), watcher or Watcher()
    count = _count("games", games, trials.paired_games, 0)
    budget = _count("moves", moves, trials.search_moves, 1)
    most = _count("cap", cap, move_cap(game), 1, MOST_MOVES)
    pairing = Pairing((game, other), line_up(game, bots or kit_of(game).bots().for_comparing), seed, most)
    second = None if second_bot is None else evolve(pairing, bots=line_up(game, second_bot))
    searcher, sums = Searcher(pairing.games, seed), Sums(pairing)

    if differ_in_words_alone(game, other):
        return Comparison(
            game, other, seed, Search(None, None, 0, 0, 0), sums.effect(0), Study(_run(sums, 0))
        )
    audit(game, seed)
    uses = audit(other, seed)
    search = searcher.run(budget, lambda played: watch.searching(played, budget), executor)
    checks = _Checks(pairing, count, second, skill)

    def so_far(stopped: bool = False) -> Comparison:
        main = _run(sums, count)
        return Comparison(game, other, seed, search, main.effect, checks.study(main), uses, stopped)

    def fold(pair: Pair) -> None:
        sums.add(pair)
        watch.paired(pair)

    watch.searched(so_far())
    try:
        done = run_games(pairing.play, count, fold, executor=executor) == count
        done = done and checks.play(_run(sums, count), executor, watch)
    except WorkersLost as lost:
        lost.partial = so_far(stopped=True)
        raise
    if not done:
        raise Interrupted(so_far(stopped=True))
    if search.real_game is None and sums.parted:
        # The pairs are many more moves than the search, so they may have met what it missed.
        played = (pairing.transitions(side, index) for index in sums.parted for side in pairing.games)
        first = search.example
        search = searcher.learn_from([tuple((step.actor, step.move) for step in steps) for steps in played])
        if (
            first
            and search.example
            and first.kind == "outcome"
            and set(first.keys) & set(search.example.keys)
        ):
            search = evolve(search, example=first)  # It has been shown, and one example of a kind is enough.
    return so_far()


def _run(sums: Sums, requested: int) -> Run:
    return Run(sums.effect(requested), sums.measures.contrast(), sums.unlike)


class _Checks:
    """The runs that follow the main one: a second bot's, and the good bot's against random ones."""

    def __init__(self, pairing: Pairing, count: int, second: Pairing | None, skill: bool) -> None:
        self._pairing, self._count = pairing, count
        self._second = None if second is None else (second, Sums(second))
        self._unequal = skill_line_up(pairing.games[0]) if skill else ()
        self._skill = Contrasting()

    def play(self, main: Run, executor: Executor | None, watch: Watcher) -> bool:
        """Play them; false if Ctrl-C stopped that."""
        runs: list[tuple[Callable[[int], Pair], int, Callable[[Pair], None]]] = []
        if self._second is not None:
            runs.append((self._second[0].play, side_run(self._count, 3), self._second[1].add))
        # A rule that the bots make nothing of gets no figures, so there would be nowhere to show skill.
        if self._unequal and main.use == "used":
            play = evolve(self._pairing, bots=self._unequal).play_rotated
            runs.append((play, skill_games(self._count, len(self._unequal)), self._add_skill))
        total = sum(count for _, count, _ in runs)
        return all(
            run_games(play, count, add, executor=executor, progress=lambda n: watch.checking(n, total))
            == count
            for play, count, add in runs
        )

    def _add_skill(self, pair: Pair) -> None:
        seat, endings = pair.index % len(self._unequal), (pair.baseline, pair.variant)
        if all(ending.finished for ending in endings):
            self._skill.add(*(skill_shown(ending.scores, ending.winners, seat) for ending in endings))

    def study(self, main: Run) -> Study:
        """The runs so far."""
        second = None if self._second is None else _run(self._second[1], side_run(self._count, 3))
        return Study(main, second if second and second.effect.played else None, self._skill.contrast())


def _count(name: str, given: int | None, default: int, low: int, high: int = reading.LARGEST_COUNT) -> int:
    with located(name, OptionError):
        return default if given is None else reading.integer(given, low, high)
