"""How long `talaia-rules rulebook` takes, from a cold start. Run: python benchmarks/rulebooks.py

Each figure is the median of whole runs of the command, start-up and writing included. The aim is under 5 s.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
import time

from talaia_rules.registry import BUILT_IN
from talaia_rules.rulebook.editions import EDITIONS, FORMATS


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    arguments = parser.parse_args()
    clock = children_cpu if arguments.cpu else time.perf_counter

    def seconds(name: str, edition: str, format: str) -> float:
        with tempfile.TemporaryDirectory() as folder:
            command = ["rulebook", name, "--edition", edition, "--format", format, "--out", folder]
            began = clock()
            subprocess.run(
                [sys.executable, "-m", "talaia_rules", *command], check=True, stdout=subprocess.DEVNULL
            )
            return clock() - began

    print(f"| game | edition | {' | '.join(FORMATS)} |\n|---|---|{'---|' * len(FORMATS)}")
    for name in BUILT_IN:
        for edition, kind in EDITIONS.items():
            cells = [
                f"{statistics.median(seconds(name, edition, format) for _ in range(arguments.runs)):.1f} s"
                if format in kind.formats
                else "–"
                for format in FORMATS
            ]
            print(f"| {name} | {edition} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
