"""The 3-player part of the exhaustive proofs. `python -m tests.talaia.proofs` runs them all."""

import ast
from itertools import permutations
from pathlib import Path

import pytest

from talaia_rules.talaia.notation import parse_cards
from tests.talaia import naive, proofs, trick_space
from tests.talaia.trick_space import READINGS

every_reading = pytest.mark.parametrize("reading", READINGS, ids=lambda reading: "-".join(reading.values()))


@every_reading
def test_every_three_player_trick_meets_the_theorems_and_the_naive_rules(reading):
    tricks, met = proofs.prove_outcomes(3, reading)
    assert tricks > 4000
    assert len(met) == 8


@every_reading
def test_every_three_player_verdict_is_the_naive_one(reading):
    assert proofs.prove_legality(3, reading) > 4000


def test_every_price_change_stops_at_the_bounds():
    assert proofs.prove_bounds() == 4 * 7 * 24


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_the_rank_patterns_stand_for_every_choice_of_ranks(count):
    patterns = trick_space.rank_patterns(count)
    assert sorted(patterns) == sorted(set(map(trick_space.lowest_alike, permutations(range(1, 13), count))))


def test_the_tricks_of_a_short_deck_end_like_their_reduced_ones():
    _, classes = proofs.check_reduction(READINGS[0], parse_cards("MA3 MA4 MA12 ME7 ME8 IB2 X X X"))
    assert len(classes) > 500
    assert classes <= proofs.reduced_tricks(3, READINGS[0])


def test_the_proof_fails_when_the_two_statements_part(monkeypatch):
    true_outcome = naive.outcome
    monkeypatch.setattr(naive, "outcome", lambda _, trick, trump: true_outcome(READINGS[-1], trick, trump))
    with pytest.raises(AssertionError):
        proofs.prove_outcomes(3, READINGS[0])


def test_the_naive_rules_share_no_code_with_the_library():
    tree = ast.parse(Path(naive.__file__).read_text(encoding="utf-8"))
    imports = [ast.unparse(node) for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert imports == ["from typing import NamedTuple"]
