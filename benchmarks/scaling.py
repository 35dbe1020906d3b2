"""How `simulate` scales: two jobs against one, and memory from 10,000 to 100,000 games.

    python benchmarks/scaling.py [speed | memory]

Each run is the real command in a process of its own, start-up included. Speed needs an idle machine.
Prints Markdown tables, and exits 1 if a target is missed. POSIX only.
"""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import time

from attrs import frozen

LEAST_SPEED_UP = 1.7
MOST_GROWTH = 1.1


@frozen
class Run:
    seconds: float
    megabytes: float
    """The peak resident memory of the largest process, workers included."""
    result: int
    """A digest of the standard output."""


def run(games: int, jobs: int, *flags: str) -> Run:
    """Simulate four-player games of Talaia between random bots."""
    arguments = ["simulate", "talaia", "--bot", "random", "--games", str(games), "--jobs", str(jobs), *flags]
    print("talaia-rules", *arguments, file=sys.stderr)
    began = time.perf_counter()
    with subprocess.Popen(
        [sys.executable, "-m", "talaia_rules", *arguments], stdout=subprocess.PIPE
    ) as process:
        assert process.stdout is not None
        result = 0
        for line in process.stdout:
            result = hash((result, line))
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"the command failed with exit code {os.waitstatus_to_exitcode(status)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Run(time.perf_counter() - began, usage.ru_maxrss * unit / 1e6, result)


def speed(games: int, repeats: int) -> bool:
    """Interleaved, so that a slow spell of the machine falls on both."""
    pairs = [(run(games, 1, "--json"), run(games, 2, "--json")) for _ in range(repeats)]
    if len({each.result for pair in pairs for each in pair}) != 1:
        sys.exit("the same seed gave different results")
    times = [[pair[side].seconds for pair in pairs] for side in (0, 1)]
    medians = [statistics.median(seconds) for seconds in times]
    print(
        f"\n| jobs | seconds for {games:,} games, median of {repeats} (range) | games a second | speed-up |"
    )
    print("|---|---|---|---|")
    for jobs, (seconds, median) in enumerate(zip(times, medians, strict=True), 1):
        spread = f"{median:.1f} ({min(seconds):.1f}–{max(seconds):.1f})"
        print(f"| {jobs} | {spread} | {games / median:,.0f} | {medians[0] / median:.2f}× |")
    return _verdict(f"at least {LEAST_SPEED_UP}×", medians[0] / medians[1] >= LEAST_SPEED_UP)


def memory(games: int, jobs: int) -> bool:
    """With a CSV row for each game, which is the output that grows."""
    runs = {count: run(count, jobs, "--csv", "-") for count in (games, 10 * games)}
    print(f"\n| games, with `--jobs {jobs} --csv -` | peak memory of the largest process |\n|---|---|")
    for count, each in runs.items():
        print(f"| {count:,} | {each.megabytes:.1f} MB |")
    growth = runs[10 * games].megabytes / runs[games].megabytes
    return _verdict(f"growth under {MOST_GROWTH - 1:.0%}", growth < MOST_GROWTH)


def _verdict(target: str, met: bool) -> bool:
    print(f"\nTarget, {target}: {'met' if met else 'MISSED'}.")
    return met


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", nargs="?", choices=["speed", "memory"], help="both, if left out")
    parser.add_argument("--games", type=int, default=10_000, help="memory also plays ten times as many")
    parser.add_argument("--repeats", type=int, default=3, help="pairs of runs for speed")
    parser.add_argument("--jobs", type=int, default=2, help="jobs for memory")
    options = parser.parse_args()
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    met = [speed(options.games, options.repeats)] if options.part != "memory" else []
    met += [memory(options.games, options.jobs)] if options.part != "speed" else []
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
