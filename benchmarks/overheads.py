"""Start-up, memory, and how costs grow with size. Run: python benchmarks/overheads.py"""

import gc
import random
import statistics
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

from talaia_rules import CHANCE, Match, State, new_game
from talaia_rules.core.claims import Transition
from talaia_rules.explain import explain
from talaia_rules.play import play_match
from talaia_rules.records import Record


def interleaved(*jobs: Callable[[], float], turns: int) -> list[float]:
    """The median of each job's figure, with the jobs taking turns."""
    return [
        statistics.median(column)
        for column in zip(*([job() for job in jobs] for _ in range(turns)), strict=True)
    ]


def seconds(job: Callable[[], object], repeats: int = 1) -> float:
    began = time.perf_counter()
    for _ in range(repeats):
        job()
    return (time.perf_counter() - began) / repeats


def python(*arguments: str) -> bytes:
    return subprocess.check_output([sys.executable, *arguments])


def import_seconds(module: str) -> float:
    return float(
        python("-c", f"import time; t = time.perf_counter(); import {module}; print(time.perf_counter() - t)")
    )


def random_steps(state: State, rng: random.Random) -> Iterator[Transition[State]]:
    """Random play in which nobody digs if they can help it, so that a Tobago match goes on."""
    while state.to_act:
        actor = state.to_act[0]
        moves = [move for move in state.legal_moves(actor) if "dig" not in str(move)] or state.legal_moves(
            actor
        )
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(moves)
        step = Transition(state, actor, move, *state.step(actor, move))
        yield step
        state = step.after


def bytes_a_state(name: str) -> float:
    def kept(games: int) -> list[State]:
        plays = (random_steps(new_game(name).start(), random.Random(seed)) for seed in range(games))
        return [step.after for steps in plays for step, _ in zip(steps, range(300), strict=False)]

    kept(50)  # Fills the caches, which are not the states' cost.
    tracemalloc.start()
    states = kept(50)
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return size / len(states)


def long_tobago_match(moves: int) -> Match[State]:
    match = Match(new_game("tobago", players=2))
    for step, _ in zip(random_steps(match.state, random.Random(1)), range(moves), strict=False):
        match = match.play(step.actor, step.move)
    return match


def main() -> None:
    print("| what | measured |\n|---|---|")
    ours, peer = interleaved(
        partial(import_seconds, "talaia_rules.talaia"), partial(import_seconds, "chess"), turns=21
    )
    beside = f"{ours / peer:.2f}× `import chess` ({peer * 1e3:.0f} ms)"
    print(f"| `import talaia_rules.talaia` | {ours * 1e3:.0f} ms, {beside} |")

    question = str(new_game("talaia").spec_folder() / "examples" / "llotja.toml")
    commands = [
        partial(seconds, partial(python, "-m", "talaia_rules", *words))
        for words in (["--help"], ["explain", question])
    ]
    for label, taken in zip(("--help", "explain FILE"), interleaved(*commands, turns=11), strict=True):
        print(f"| `talaia-rules {label}`, whole process | {taken:.2f} s |")

    for name in ("talaia", "plan-de-secours", "tobago"):
        print(f"| one more kept state of {name} | {bytes_a_state(name):.0f} bytes |")

    for players in (2, 3, 4):
        game = new_game("tobago", players, {"volcano": True})
        times = [seconds(partial(play_match, game, index=index)) for index in range(100)]
        figures = f"{statistics.median(times):.3f} s, {max(times):.3f} s"
        print(f"| a Tobago game of {players} bots with the volcano, median and longest of 100 | {figures} |")

    # Kinds of move differ in cost, so the same 200 moves are timed after a short and a long history.
    long = long_tobago_match(10_200)
    short = Match(long.game, long.at(9_990).state.position())
    for actor, move in long.moves[9_990:10_000]:
        short = short.play(actor, move)
    last_moves = long.moves[10_000:]

    def play_on(match: Match[State]) -> None:
        for actor, move in last_moves:
            match = match.play(actor, move)

    def step_on(state: State) -> None:
        for actor, move in last_moves:
            state, _ = state.step(actor, move)

    late = long.at(10_000)
    for label, jobs in (
        ("`step`", (partial(step_on, short.state), partial(step_on, late.state))),
        ("`Match.play`", (partial(play_on, short), partial(play_on, late))),
    ):
        first, second = (
            t / len(last_moves) * 1e6
            for t in interleaved(*(partial(seconds, job, 3) for job in jobs), turns=21)
        )
        print(f"| Tobago {label} at move 10, and at move 10,000 | {first:.1f} µs, {second:.1f} µs |")

    usual, tenfold = long.at(1_000), long.at(10_000)
    for label, prepare in (
        ("saving", lambda match: match.dumps),
        ("loading", lambda match: partial(Match.loads, match.dumps())),
        ("explaining", lambda match: partial(explain, Record.of(match))),
    ):
        first, second = interleaved(
            *(partial(seconds, prepare(match)) for match in (usual, tenfold)), turns=3
        )
        figures = f"{first:.3f} s, {second:.3f} s ({second / first:.1f}×)"
        print(f"| {label} a Tobago record of 1,000 moves, and of 10,000 | {figures} |")


if __name__ == "__main__":
    main()
