"""The claims that benchmarks/corner_claims.py puts to the search really are false."""

import pytest

from talaia_rules import new_game
from talaia_rules.records import Record
from talaia_rules.verify import load_claims
from tests.support import ROOT

CORNERS = ROOT / "benchmarks" / "data" / "corners"


@pytest.mark.parametrize("name", ["talaia", "plan-de-secours", "tobago"])
def test_each_claim_is_refuted_by_a_game_from_the_real_start_at_the_default_table(name):
    claims = load_claims(CORNERS / f"{name}.py")
    assert len(claims) == 10
    for claim in claims:
        witness = Record.load(CORNERS / name / f"{claim.name}.toml")
        assert (witness.game, witness.position) == (new_game(name), None), claim.name
        match = witness.match()
        assert claim.judge(match if claim.about == "match" else match.transitions()[-1]) is False, claim.name
