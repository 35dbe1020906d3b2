"""Where users wait, beside the first release. Run: python benchmarks/first_release.py

The first release is taken out of git into a temporary folder. Each job runs in a new process for each
version, and is charged its processor time: a command's with its start-up, and a function's without. A
machine's speed drifts, so the two processes take turns of a few hundredths of a second on one core, and end
at about the same time. A ratio is the median over the runs. The first run only fills the bytecode cache and
sets the length of the turns.
"""

import argparse
import io
import os
import signal
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
import tomllib
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import IO

import tomli_w
from overheads import long_tobago_match
from playouts import spread

FIRST_RELEASE = "5e46df9"
ROUND_SECONDS = 0.15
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


def started(arguments: list[str], version: Path, out: IO[bytes], folder: Path) -> subprocess.Popen[bytes]:
    # An installed library starts from bytecode, and so do its dependencies.
    cached = {"PYTHONPYCACHEPREFIX": str(folder / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    environment = {**os.environ, **cached, "PYTHONPATH": str(version)}
    process = subprocess.Popen([sys.executable, *arguments], cwd=folder, env=environment, stdout=out)
    os.kill(process.pid, signal.SIGSTOP)
    return process


def processor_seconds(
    arguments: list[str], versions: Sequence[Path], folder: Path, expected: Sequence[float]
) -> list[float]:
    """Run a job under each version, in turns that are as long as their `expected` shares of the time."""
    with ExitStack() as stack:
        outputs = [stack.enter_context(tempfile.TemporaryFile()) for _ in versions]
        processes = [started(arguments, *pair, folder=folder) for pair in zip(versions, outputs, strict=True)]
        for process in processes:
            stack.callback(process.kill)
        spent: dict[int, float] = {}
        while len(spent) < len(processes):
            for index, process in enumerate(processes):
                if index in spent:
                    continue
                os.kill(process.pid, signal.SIGCONT)
                time.sleep(ROUND_SECONDS * expected[index] / sum(expected))
                os.kill(process.pid, signal.SIGSTOP)
                _, status, usage = os.wait4(process.pid, os.WUNTRACED)
                if not os.WIFSTOPPED(status):
                    process.returncode = os.waitstatus_to_exitcode(status)
                    if process.returncode:
                        raise subprocess.CalledProcessError(process.returncode, process.args)
                    outputs[index].seek(0)
                    is_function = arguments[0] == "-c"
                    spent[index] = (
                        float(outputs[index].read()) if is_function else usage.ru_utime + usage.ru_stime
                    )
    return [spent[index] for index in range(len(versions))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="at least 2")
    parser.add_argument("--games", type=int, default=1000, help="for each `simulate`")
    parser.add_argument("--only", default="", help="run only the jobs with this text in their name")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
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
            runs = [processor_seconds(words, versions, folder, (target, 1))]
            for _ in range(arguments.runs):
                runs.append(processor_seconds(words, versions, folder, runs[-1]))
            then, now = map(statistics.median, zip(*runs[1:], strict=True))
            ratios = spread([first / second for first, second in runs[1:]])
            print(f"| {label} | {then:.2f} s | {now:.2f} s | {ratios} | {target} |", flush=True)


if __name__ == "__main__":
    main()
