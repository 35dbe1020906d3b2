"""The CPU time of `prompt` with its picture, beside that of the view which it is made from.

python benchmarks/prompts.py [--moves 600]
"""

import argparse
import statistics
import time
from random import Random

from talaia_rules import CHANCE, Match, new_game
from talaia_rules.frontend import Host, prompt
from talaia_rules.kit import kit_of
from talaia_rules.registry import BUILT_IN


def measure(name: str, moves: int) -> dict[str, list[float]]:
    """Milliseconds for each step on a random way to a move, at each turn of the usual bot's matches."""
    game, rng = new_game(name, 4), Random(0)
    times: dict[str, list[float]] = {"view": [], "prompt": [], "prompt and picture": []}
    host = Host(Match(game), kit_of(game).bots().default, seed=0)
    for number in range(moves):
        if not host.advance(1):
            host = Host(Match(game), kit_of(game).bots().default, seed=number)
        state = host.match.state
        if not state.to_act or (seat := state.to_act[0]) is CHANCE:
            continue
        began = time.process_time()
        view = state.view(seat)
        times["view"].append(1000 * (time.process_time() - began))
        picked: list[str] = []
        while True:
            began = time.process_time()
            step = prompt(game, view, picked)
            prompted = time.process_time()
            if not step.choices:
                break
            "".join(panel.svg for panel in step.panels())
            times["prompt"].append(1000 * (prompted - began))
            times["prompt and picture"].append(1000 * (time.process_time() - began))
            picked.append(rng.choice(step.choices).id)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=600)
    moves = parser.parse_args().moves
    for name in BUILT_IN:
        for what, times in measure(name, moves).items():
            median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
            print(f"{name}, {what}: median {median:.2f} ms, 95th percentile {slow:.2f} ms")


if __name__ == "__main__":
    main()
