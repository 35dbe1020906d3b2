"""How long `talaia-rules rulebook` takes, from a cold start. Run: python benchmarks/rulebooks.py

Each figure is the median of whole runs of the command, start-up and writing included. With the fewest
players, the examples fit least, so more of them are searched for.
"""

import argparse
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from talaia_rules.registry import BUILT_IN, game_type

FORMATS = ("html", "md", "pdf")


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--cpu", action="store_true", help="count CPU time, for a busy machine")
    arguments = parser.parse_args()
    clock = children_cpu if arguments.cpu else time.perf_counter

    print(f"| game | players | {' | '.join(FORMATS)} |\n|---|---|{'---|' * len(FORMATS)}")
    with tempfile.TemporaryDirectory() as folder:
        for name in BUILT_IN:
            kind = game_type(name)
            for players in (kind.default_players, kind.player_counts[0]):
                cells = []
                for format in FORMATS:
                    seconds = []
                    for run in range(arguments.runs):
                        out = Path(folder, f"{name}-{players}-{run}.{format}")
                        command = ["rulebook", name, "--players", str(players), "--out", str(out)]
                        began = clock()
                        subprocess.run(
                            [sys.executable, "-m", "talaia_rules", *command],
                            check=True,
                            stdout=subprocess.DEVNULL,
                        )
                        seconds.append(clock() - began)
                    cells.append(f"{statistics.median(seconds):.1f} s")
                print(f"| {name} | {players} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
