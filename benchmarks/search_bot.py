"""Talaia's search bot against three heuristic bots: its share of wins, and its CPU time for each move.

python benchmarks/search_bot.py [--games 360] [--seed 2026]
"""

import argparse
import statistics
import time
from collections.abc import Sequence
from random import Random
from typing import ClassVar

from talaia_rules import Game, Move, SeenEvent, State, View, new_game
from talaia_rules.play import Bot, make_bot, simulate


class TimedSearch(Bot):
    """The search bot under a stopwatch."""

    observes = True
    seconds: ClassVar[list[float]] = []

    def __init__(self, game: Game[State], rng: Random) -> None:
        self._bot = make_bot(game, "search", rng)
        self._began = 0.0

    def begin(self, view: View) -> None:
        self._bot.begin(view)

    def observe(self, events: Sequence[SeenEvent]) -> None:
        self._began = time.process_time()
        self._bot.observe(events)

    def choose(self, view: View) -> Move:
        move = self._bot.choose(view)
        self.seconds.append(time.process_time() - self._began)
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=360)
    parser.add_argument("--seed", type=int, default=2026)
    flags = parser.parse_args()
    result = simulate(
        new_game("talaia", 4), flags.games, bots=[TimedSearch, "heuristic"], seed=flags.seed, rotate=True
    )
    for bot in result.by_bot:
        assert bot.wins is not None and bot.score is not None
        print(
            f"{bot.name} ({bot.seats} of 4 seats): "
            f"wins {bot.wins.value:.1%} ({bot.wins.low:.1%} to {bot.wins.high:.1%}), "
            f"scores {bot.score.value:.1f} ({bot.score.low:.1f} to {bot.score.high:.1f})"
        )
    times = [seconds * 1000 for seconds in TimedSearch.seconds]
    print(f"{len(times)} moves: mean {statistics.mean(times):.0f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
