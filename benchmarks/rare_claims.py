"""How surely and how fast `verify` refutes four false claims about Talaia, beside uniform random play.

python benchmarks/rare_claims.py [--seeds 10] [--no-peer]
"""

import argparse
import time
from pathlib import Path
from random import Random

from talaia_rules import CHANCE, Game, State, new_game
from talaia_rules.verify import Claim, Transition, load_claims, verify

CLAIMS = Path(__file__).parent / "data" / "false_claims.py"


def refuted_by_uniform_play(game: Game[State], claims: tuple[Claim, ...], moves: int, seed: int) -> int:
    """How many of the claims this many uniformly random moves refute."""
    rng, state, standing = Random(seed), game.start(), list(claims)
    for _ in range(moves):
        state = state if state.to_act else game.start()
        actor = state.to_act[0]
        move = state.random_outcome(rng) if actor is CHANCE else rng.choice(state.legal_moves(actor))
        step = Transition(state, actor, move, *state.step(actor, move))
        state, standing = step.after, [claim for claim in standing if claim.verdict(step) is not False]
    return len(claims) - len(standing)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    parser.add_argument("--no-peer", action="store_true", help="leave out the uniform play")
    flags = parser.parse_args()
    game, claims = new_game("talaia"), load_claims(CLAIMS)
    print(f"Of {len(claims)} claims, those refuted by a game from the real start, at default settings")
    for seed in range(flags.seeds):
        began = time.process_time()
        answer = verify(game, claims, seed=seed)
        seconds = time.process_time() - began
        refuted = sum(result.real_game is not None for result in answer.results)
        line = f"seed {seed}: {refuted} in {answer.moves} moves and {seconds:.1f} CPU seconds"
        if not flags.no_peer:
            uniform = refuted_by_uniform_play(game, claims, answer.moves, seed)
            line += f"; uniform play, in as many moves: {uniform}"
        print(line, flush=True)


if __name__ == "__main__":
    main()
