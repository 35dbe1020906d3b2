"""How long `talaia-rules ask` takes as a whole process. Run: python benchmarks/ask.py

Each figure is the median of whole runs, start-up included, after one run that fills the bytecode cache. The
peers are a bare Python, and `check` on one worked example, which starts the same library.
"""

import argparse
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from talaia_rules import CHANCE, new_game
from talaia_rules.text.spec import examples

ISLAND = "island=BBFFFM/PRRFLL/PPRMML"


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def whole_round() -> str:
    rng, state, plays = random.Random(0), new_game("talaia").start(), []
    state, _ = state.step(CHANCE, state.random_outcome(rng))
    while state.position()["phase"] == "tricks":
        plays.append(rng.choice(state.legal_moves(state.to_act[0])))
        state, _ = state.step(state.to_act[0], plays[-1])
    return ", ".join(map(str, plays))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    arguments = parser.parse_args()
    clock = children_cpu if arguments.cpu else time.perf_counter
    ask = ["-m", "talaia_rules", "ask"]
    commands = {
        "Python alone": ["-c", "pass"],
        "`check` on one example": ["-m", "talaia_rules", "check", str(examples(new_game("talaia"))[0])],
        "Talaia, a trick": [*ask, "talaia", "MA5, IB2 fire, X pillage"],
        "Talaia, a whole round": [*ask, "talaia", whole_round()],
        "Plan de Secours, a pile": [*ask, "plan-de-secours", "R, X, lost P3, S, R, R, lost P2"],
        "Tobago, clues": [*ask, "tobago", "in a forest, next to a lake", "--set", ISLAND],
        "Tobago, a sharing": [*ask, "tobago", "roses P1 P2 P1, P2 digs, gold 4 2 6 3. Who is next?"],
        "Tobago, a rule": [*ask, "tobago", "Can I use an amulet against a curse?"],
    }
    seconds: dict[str, list[float]] = {name: [] for name in commands}
    with tempfile.TemporaryDirectory() as cache:
        environment = {**os.environ, "PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(1 + arguments.runs):
            for name, command in commands.items():
                began = clock()
                subprocess.run(
                    [sys.executable, *command], check=True, stdout=subprocess.DEVNULL, env=environment
                )
                seconds[name].append(clock() - began)
    print("| process | time |\n|---|---|")
    for name, runs in seconds.items():
        print(f"| {name} | {statistics.median(runs[1:]):.2f} s |")


if __name__ == "__main__":
    main()
