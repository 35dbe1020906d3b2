"""Where users wait, beside the first release. Run: python benchmarks/first_release.py

The first release is taken out of git into a temporary folder. Each job runs in a new process, once with each
version in turn, and is charged its processor time: a command's with its start-up, and a function's without.
A ratio is the median of the ratios within a turn. The first turn only fills the bytecode cache.
"""

import argparse
import io
import os
import resource
import statistics
import subprocess
import sys
import tarfile
import tempfile
import tomllib
from pathlib import Path

import tomli_w
from overheads import long_tobago_match
from playouts import spread

FIRST_RELEASE = "5e46df9"
ROOT = Path(__file__).resolve().parent.parent

# Only what the first release has too. Tobago's random games may never end, so every playout has a cap.
PLAYOUTS = """
import random, sys, time
from talaia_rules import CHANCE, new_game
game, rng, left = new_game(sys.argv[1], players=4), random.Random(7), int(sys.argv[2])
began = time.process_time()
while left > 0:
    state, made = game.start(), 0
    while state.to_act and made < 1000:
        actor = state.to_act[0]
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        state, made = state.step(actor, move)[0], made + 1
    left -= made
print(time.process_time() - began)
"""
EXPLAINING = """
import time
from talaia_rules.explain import explain
from talaia_rules.records import Record
record = Record.load("tobago-3000-moves.toml")
began = time.process_time()
explain(record)
print(time.process_time() - began)
"""


def jobs(games: int) -> dict[str, tuple[list[str], float]]:
    """Each job's arguments for Python, and how many times faster it should be."""
    commands = {
        f"simulate talaia --bot heuristic --games {games}": 2,
        f"simulate tobago --bot purposeful --games {games}": 2,
        "explain tobago-3000-moves.toml": 3,
        "compare tobago --option amulet_escape=true --games 0": 3,
    }
    return {
        **{f"`{words}`": (["-m", "talaia_rules", *words.split()], goal) for words, goal in commands.items()},
        "the function `explain`, on that record": (["-c", EXPLAINING], 3),
        **{
            f"50,000 random moves of {name}": (["-c", PLAYOUTS, name, "50000"], 1)
            for name in ("talaia", "plan-de-secours", "tobago")
        },
    }


def unpack_first_release(folder: Path) -> None:
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "talaia_rules", "spec"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")


def processor_seconds(arguments: list[str], version: Path, folder: Path) -> float:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    # An installed library starts from bytecode, and so do its dependencies.
    cached = {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    before, environment = spent(), {**os.environ, **cached, "PYTHONPATH": str(version)}
    command = [sys.executable, *arguments]
    printed = subprocess.check_output(command, cwd=folder, env=environment)
    return float(printed) if arguments[0] == "-c" else spent() - before


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=5, help="at least 2")
    parser.add_argument("--games", type=int, default=1000, help="for each `simulate`")
    parser.add_argument("--only", default="", help="run only the jobs with this text in their name")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        versions = folder / "first-release", ROOT
        unpack_first_release(versions[0])
        record = tomllib.loads(long_tobago_match(3000).dumps())
        del record["options"]  # They are the defaults, and the first release lacks some of them.
        (folder / "tobago-3000-moves.toml").write_text(tomli_w.dumps(record), encoding="utf-8")

        print("| job | first release | now | times faster, median (quartiles) | target |")
        print("|---|---|---|---|---|")
        for label, (words, target) in jobs(arguments.games).items():
            if arguments.only not in label:
                continue
            turns = [
                [processor_seconds(words, version, folder) for version in versions]
                for _ in range(1 + arguments.turns)
            ][1:]
            then, now = map(statistics.median, zip(*turns, strict=True))
            ratios = spread([first / second for first, second in turns])
            print(f"| {label} | {then:.2f} s | {now:.2f} s | {ratios} | {target} |", flush=True)


if __name__ == "__main__":
    main()
