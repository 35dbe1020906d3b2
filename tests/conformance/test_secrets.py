"""Two states that differ only in what a seat cannot see look the same to it, in every game."""

from random import Random

from talaia_rules import describe
from talaia_rules.kit import kit_of
from tests.conformance.samples import every_game, states, viewers


@every_game
def test_views_legal_moves_and_refusals_depend_on_no_secret(name):
    rng, disguises = Random(0), 0
    for state in states(name, 60):
        probes = kit_of(state).probes()
        moves = probes.writable_moves(state, rng)
        for seat in viewers(state):
            twin = probes.disguised(state, seat, rng)
            disguises += twin != state
            assert twin.view(seat) == state.view(seat)
            assert repr(twin.view(seat)) == repr(state.view(seat))
            for move in [] if seat is None else moves if seat in state.to_act else moves[::25]:
                assert twin.refusal(seat, move) == state.refusal(seat, move)
            if seat is not None and moves and (refusal := state.refusal(seat, moves[-1])):
                assert describe(twin.game, twin.refusal(seat, moves[-1])) == describe(state.game, refusal)
    assert disguises > 50
