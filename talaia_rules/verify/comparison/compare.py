"""`compare`: where two readings of a game part, and how much it matters."""

import os
from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import OptionError, located
from talaia_rules.core.game import Game, State
from talaia_rules.kit import kit_of
from talaia_rules.play.bots.line_up import BotChoice, line_up
from talaia_rules.play.bots.matches import move_cap
from talaia_rules.play.simulation.batches import Interrupted, WorkersLost, run_games
from talaia_rules.records.contents import MOST_MOVES
from talaia_rules.records.record import Record
from talaia_rules.verify.comparison import report_text
from talaia_rules.verify.comparison.differences import Difference, Search, Searcher, differ_in_words_alone
from talaia_rules.verify.comparison.effect import Effect, Sums
from talaia_rules.verify.comparison.pairs import Pair, Pairing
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
    _uses: tuple[RuleUse, ...] = ()
    """How the functions of the variant's house fared in a sample."""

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


def compare(
    game: Game[State],
    other: Game[State],
    *,
    seed: int = 0,
    games: int | None = None,
    bots: BotChoice | Sequence[BotChoice] = (),
    moves: int | None = None,
    cap: int | None = None,
    executor: Executor | None = None,
    watcher: Watcher | None = None,
) -> Comparison:
    """Compare the variant `other` with the baseline `game`. A seed gives the same answer on any executor.

    The search for an example plays up to `moves` moves. Then `bots` play `games` pairs of games, each of at
    most `cap` moves. Each game has its own defaults for these. Ctrl-C during the pairs raises `Interrupted`,
    a `KeyboardInterrupt`. It and `WorkersLost` hold a result in `partial`.
    """
    if not (isinstance(game, Game) and type(other) is type(game) and other.players == game.players):
        raise OptionError("compare takes two readings of one game, for the same number of players")
    seed = reading.any_integer(seed, "seed")
    trials, watch = kit_of(game).trials(), watcher or Watcher()
    count = _count("games", games, trials.paired_games, 0)
    budget = _count("moves", moves, trials.search_moves, 1)
    most = _count("cap", cap, move_cap(game), 1, MOST_MOVES)
    pairing = Pairing((game, other), line_up(game, bots or kit_of(game).bots().for_comparing), seed, most)
    searcher, sums = Searcher(pairing.games, seed), Sums(pairing)

    if differ_in_words_alone(game, other):
        return Comparison(game, other, seed, Search(None, None, 0, 0, 0), sums.effect(0))
    audit(game, seed)
    uses = audit(other, seed)
    search = searcher.run(budget, lambda played: watch.searching(played, budget), executor)

    def so_far() -> Comparison:
        return Comparison(game, other, seed, search, sums.effect(count), uses)

    def fold(pair: Pair) -> None:
        sums.add(pair)
        watch.paired(pair)

    watch.searched(so_far())
    try:
        done = run_games(pairing.play, count, fold, executor=executor)
    except WorkersLost as lost:
        lost.partial = so_far()
        raise
    if done < count:
        raise Interrupted(so_far())
    if search.real_game is None and sums.parted:
        # The pairs are many more moves than the search, so they may have met what it missed.
        played = (pairing.transitions(side, index) for index in sums.parted for side in pairing.games)
        search = searcher.learn_from([tuple((step.actor, step.move) for step in steps) for steps in played])
    return so_far()


def _count(name: str, given: int | None, default: int, low: int, high: int = reading.LARGEST_COUNT) -> int:
    with located(name, OptionError):
        return default if given is None else reading.integer(given, low, high)
