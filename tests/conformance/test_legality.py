"""`legal_moves`, `refusal` and `step` agree, in every game."""

from random import Random

import pytest

from talaia_rules import CHANCE, IllegalMove, InputError, RulesError, new_game
from talaia_rules.core.claims import broken
from talaia_rules.kit import kit_of
from talaia_rules.registry import BUILT_IN
from tests.conformance.samples import every_game, states, transitions


def assert_refused(state, actor, move):
    refusal = state.refusal(actor, move)
    with pytest.raises(IllegalMove) as raised:
        state.step(actor, move)
    assert raised.value.refusal == refusal
    assert raised.value.clause == refusal.clause
    return raised.value


@every_game
def test_the_three_calls_agree_on_every_writable_move(name):
    rng, refused = Random(0), set()
    for state in states(name, 50):
        candidates = kit_of(state).probes().writable_moves(state, rng)
        for seat in range(state.game.players):
            legal = state.legal_moves(seat)
            assert len(set(legal)) == len(legal)
            assert bool(legal) == (seat in state.to_act)
            assert state.view(seat).legal_moves == tuple(legal)
            for move in [*legal, *candidates] if legal else candidates[::25]:
                if move in legal:
                    assert state.refusal(seat, move) is None
                    assert state.step(seat, move)[0].game == state.game
                else:
                    refused.add(assert_refused(state, seat, move).clause)
    assert len(refused) > 1


@every_game
def test_chance_lists_no_moves_and_draws_legal_ones_only_on_its_turn(name):
    for state in states(name, 200):
        assert not state.legal_moves(CHANCE)
        if CHANCE in state.to_act:
            assert state.to_act == (CHANCE,)
            outcome = state.random_outcome(Random(0))
            assert state.refusal(CHANCE, outcome) is None
            assert_refused(state, 0, outcome)
        else:
            with pytest.raises(RulesError, match="chance is not to act"):
                state.random_outcome(Random(0))


@every_game
@pytest.mark.parametrize(
    "stranger", [-1, 5, 10**5000, True, 0.5, "P1", "chance", None, [0]], ids=lambda _: ""
)
def test_a_seat_that_does_not_exist_can_neither_move_nor_look(name, stranger):
    step = next(step for step in transitions(name) if step.actor == 1)
    assert not step.before.legal_moves(stranger)
    assert "no such seat" in str(assert_refused(step.before, stranger, step.move))
    if stranger is not None:
        with pytest.raises(InputError, match="there is no seat"):
            step.before.view(stranger)


@every_game
def test_a_move_of_another_game_or_no_move_at_all_is_refused(name):
    others = [other for other in BUILT_IN if other != name]
    foreign = {type(step.move): step.move for other in others for step in transitions(other)}.values()
    for state in states(name, 25):
        for actor in state.to_act:
            for move in (*foreign, "MA5", None, 3, []):
                assert str(assert_refused(state, actor, move))


@every_game
def test_winners_are_named_only_at_the_end(name):
    ends = 0
    for step in transitions(name):
        state = step.after
        assert bool(state.winners) == (not state.to_act)
        assert len(state.scores) == state.game.players
        ends += not state.to_act
    assert ends


@every_game
def test_the_invariants_hold(name):
    assert len(new_game(name).invariants()) >= 5
    for step in transitions(name)[::3]:
        assert not broken(step.after.game.invariants(), step)


@every_game
def test_a_move_left_as_text_is_told_how_to_become_one(name):
    for step in transitions(name)[:40]:
        assert "game.parse_move" in str(assert_refused(step.before, step.actor, str(step.move)))
