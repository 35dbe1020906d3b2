"""Random playouts, in players' decisions a second, beside the peers. Run: python benchmarks/playouts.py

Every contender plays whole games; deals take time but are not counted. The contenders take turns, so that
a change in the machine's speed falls on all alike, and each ratio is the median of the ratios within a turn.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from talaia_rules import CHANCE, new_game
from talaia_rules.house import load_house

CLUB_NIGHT = Path(__file__).resolve().parent.parent / "docs" / "houses" / "club-night.py"
Playout = Callable[[random.Random], tuple[int, int]]
"""Plays one game, and returns the players' decisions and all the steps, chance's included."""


def ours(name: str, house: Path | None = None) -> Playout:
    game = new_game(name, players=4).with_house(load_house(house) if house else None)

    def playout(rng: random.Random) -> tuple[int, int]:
        decisions = outcomes = 0
        state = game.start()
        while state.to_act:
            actor = state.to_act[0]
            if actor == CHANCE:
                move = state.random_outcome(rng)
                outcomes += 1
            else:
                move = rng.choice(state.legal_moves(actor))
                decisions += 1
            state, _ = state.step(actor, move)
        return decisions, decisions + outcomes

    return playout


def rlcard_env() -> Playout:
    import rlcard

    env = rlcard.make("bridge", config={"seed": 0})

    def playout(rng: random.Random) -> tuple[int, int]:
        decisions = 0
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions, decisions

    return playout


def rlcard_bare() -> Playout:
    from rlcard.games.bridge.game import BridgeGame

    game = BridgeGame()

    def playout(rng: random.Random) -> tuple[int, int]:
        decisions = 0
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judger.get_legal_actions()))
            decisions += 1
        return decisions, decisions

    return playout


def python_chess() -> Playout:
    import chess

    def playout(rng: random.Random) -> tuple[int, int]:
        board = chess.Board()
        while not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
        return board.ply(), board.ply()

    return playout


def openspiel_hearts() -> Playout:
    import pyspiel

    game = pyspiel.load_game("hearts")

    def playout(rng: random.Random) -> tuple[int, int]:
        decisions = steps = 0
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            steps += 1
            state = state.child(rng.choice(state.legal_actions()))
        return decisions, steps

    return playout


def rates(playout: Playout, rng: random.Random, seconds: float) -> tuple[float, float]:
    """Decisions and steps for each second of processor time."""
    decisions = steps = 0
    began = time.process_time()
    while (spent := time.process_time() - began) < seconds:
        more_decisions, more_steps = playout(rng)
        decisions += more_decisions
        steps += more_steps
    return decisions / spent, steps / spent


def spread(values: list[float], scale: float = 1, digits: int = 2) -> str:
    low, middle, high = (value / scale for value in statistics.quantiles(values, n=4))
    return f"{middle:.{digits}f} ({low:.{digits}f}–{high:.{digits}f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=21)
    parser.add_argument("--seconds", type=float, default=0.4, help="for each contender in each turn")
    arguments = parser.parse_args()
    contenders = {
        "Talaia, 4 players": ours("talaia"),
        "Plan de Secours, 4 players": ours("plan-de-secours"),
        "Talaia under `club-night.py`": ours("talaia", CLUB_NIGHT),
        "RLCard bridge, `env.step`": rlcard_env(),
        "python-chess": python_chess(),
        "RLCard bridge, bare game object": rlcard_bare(),
        "OpenSpiel Hearts (C++), `child()`": openspiel_hearts(),
    }
    rng = random.Random(7)
    turns = [
        [rates(playout, rng, arguments.seconds) for playout in contenders.values()]
        for _ in range(arguments.turns + 1)
    ]
    del turns[0]  # It warms the caches.

    print("| contender | thousand decisions a second, median (quartiles) | Talaia's rate over it |")
    print("|---|---|---|")
    for place, name in enumerate(contenders):
        decisions = [turn[place][0] for turn in turns]
        ratios = [turn[0][0] / turn[place][0] for turn in turns]
        print(f"| {name} | {spread(decisions, 1000, 0)} | {spread(ratios) if place else ''} |")
    print(f"\nTalaia, thousand steps a second: {spread([turn[0][1] for turn in turns], 1000, 0)}")
    shares = [turn[1][1] / turn[0][1] for turn in turns]
    print(f"Plan de Secours's steps a second over Talaia's: {spread(shares)}")


if __name__ == "__main__":
    main()
