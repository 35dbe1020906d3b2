"""What a move with its view costs through a real `talaia-rules serve`. Run: python benchmarks/serve.py

A move with its view is two round trips, `play` then `view`, timed on the client's clock with the JSON on
both sides. The medians of each quarter of a match show whether the cost grows as the match goes on.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import time
from typing import Any


class Client:
    def __init__(self) -> None:
        command = [sys.executable, "-m", "talaia_rules", "serve"]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def call(self, method: str, **params: object) -> Any:  # noqa: ANN401
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())["result"]


def timed_match(client: Client, game: str, seed: int, most_moves: int) -> list[float]:
    """Play at random, and return the milliseconds that each seat's move took with its view."""
    rng, times = random.Random(seed), []
    progress = client.call("create", game=game, players=4, seed=seed)
    match = progress["match"]
    while progress["to_act"] and progress["move_count"] < most_moves:
        seat = progress["to_act"][0]
        if seat == "chance":
            progress = client.call("chance", match=match)
            continue
        move = rng.choice(client.call("legal_moves", match=match, seat=seat))["text"]
        start = time.perf_counter()
        progress = client.call("play", match=match, seat=seat, move=move)
        client.call("view", match=match, seat=seat)
        times.append(1000 * (time.perf_counter() - start))
    client.call("close", match=match)
    return times


def report(game: str, matches: list[list[float]]) -> None:
    every = [took for times in matches for took in times]
    quarters = [
        statistics.median(
            took for times in matches for took in times[len(times) * n // 4 : len(times) * (n + 1) // 4]
        )
        for n in range(4)
    ]
    print(
        f"{game:<16} {len(every):>6} moves  median {statistics.median(every):.2f} ms"
        f"  99th percentile {statistics.quantiles(every, n=100)[-1]:.2f} ms"
        f"  by quarter of the match {' '.join(f'{median:.2f}' for median in quarters)}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["talaia", "plan-de-secours", "tobago"])
    parser.add_argument("--moves", type=int, default=5000, help="how many moves to time in each game")
    arguments = parser.parse_args()
    client = Client()
    for game in arguments.games:
        matches: list[list[float]] = []
        while sum(map(len, matches)) < arguments.moves:
            matches.append(timed_match(client, game, len(matches), arguments.moves))
        report(game, matches)
    client.process.communicate()


if __name__ == "__main__":
    main()
