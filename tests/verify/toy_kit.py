"""The toy game's probes. Its one secret is the die, which only the seat to act sees."""

from attrs import evolve

from talaia_rules.kit import Kit
from talaia_rules.kit.probes import Probes
from tests.verify.toy import TURNS, Decide, Roll


class ToyProbes(Probes):
    def writable_moves(self, state, rng):
        return [Decide(True), Decide(False), Roll(1), Roll(99)]

    def disguised(self, state, seat, rng):
        return evolve(state, die=state.die % 6 + 1) if state.die and seat not in state.to_act else state

    def situation(self, game, rng):
        # No real game reaches these scores.
        return {"turn": rng.randrange(TURNS), "scores": [rng.choice((0, 99)), 0]}


class ToyKit(Kit):
    def probes(self):
        return ToyProbes()
