"""The probes give the testing tools well-formed positions, real disguises and rare situations."""

from collections import Counter
from random import Random

import pytest

from talaia_rules import PositionError
from talaia_rules.talaia import Options, Talaia
from talaia_rules.talaia.kit.probes import TalaiaProbes
from tests.talaia.support import P1, P2, P3, play, run_of, start


@pytest.mark.parametrize("players", [3, 4, 5])
def test_situations_are_well_formed_and_often_rare(players):
    game, rng, met = Talaia(players, Options(smoke_cards=players - 3)), Random(players), Counter()
    for _ in range(200):
        position = game.start(TalaiaProbes().situation(game, rng)).position()
        met[position["phase"]] += 1
        met["last trick"] += len(position["hands"][0].split()) == 2
        met["three hold corsairs"] += sum("X" in hand for hand in position["hands"]) >= 3
        met["lit"] += bool(position["trump"])
        met["last round"] += position["round"] == 4
    assert len(met) == 8
    assert min(met.values()) >= 10


@pytest.mark.parametrize(
    ("position", "secrets"),
    [
        (
            {"hands": ["ME1 ME2", "ME3 IB3", "MA9 ME4 X"], "trick": ["MA5", "X board"], "played": "IB7"},
            {"hands"},
        ),
        ({"phase": "letters", "stored": ["MA1", "X", "IB6"], "played": "IB7"}, {"stored"}),
        (
            {"phase": "sale", "stored": ["MA1", "", "IB6"], "choices": ["sell MA1", "", ""], "played": "X"},
            {"stored", "choices"},
        ),
    ],
)
def test_a_disguise_is_well_formed_and_changes_every_secret_and_nothing_else(position, secrets):
    state, rng, changed = start(**position), Random(1), set()
    for _ in range(20):
        twin = TalaiaProbes().disguised(state, P3, rng)
        assert state.game.start(twin.position()) == twin
        assert twin.view(P3) == state.view(P3)
        changed |= {key for key, value in twin.position().items() if value != state.position()[key]}
    assert changed == {"played", "undealt", *secrets}


def test_the_writable_moves_hold_every_legal_move_and_every_kind_of_forged_deal():
    sale = start(round=3, phase="sale", stored=["MA1", "ME1", "IB1"], warehouses=["", "MA2 MA3", ""])
    for state in (sale, start(hands=["MA1 X", "ME1 ME2", "IB1 IB2"])):
        assert {*state.legal_moves(P1), *state.legal_moves(P2)} < set(
            TalaiaProbes().writable_moves(state, Random(1))
        )
    state = start()
    verdicts = [
        state.refusal(*state.to_act, move) for move in TalaiaProbes().writable_moves(state, Random(1))
    ]
    assert {found and found.clause for found in verdicts} == {None, "turn.order", "deal.size", "deal.cards"}


def test_a_whole_deal_shrinks_to_a_single_trick():
    deal = " / ".join(f"{run_of(island, 1, 12)} X" for island in ("MA", "ME", "IB"))
    state, _ = play(start(), f"chance: deal {deal}")

    def has_a_corsair(position):
        try:
            return "X" in str(state.game.start(position).position()["hands"])
        except PositionError:
            return False

    position = state.position()
    while smaller := next(filter(has_a_corsair, TalaiaProbes().simpler(state.game, position)), None):
        position = smaller
    assert list(position) == ["hands"]
    assert [len(hand.split()) for hand in position["hands"]] == [2, 2, 2]
    assert str(position).count("X") == 1
