"""Honest slips cost nothing, and are named."""

import pytest

from talaia_rules import InputError, Match
from talaia_rules.explain import explain
from talaia_rules.play import simulate
from talaia_rules.rulebook import rulebook
from talaia_rules.talaia import Talaia
from talaia_rules.verify import verify
from tests.support import ROOT, run_cli


@pytest.mark.parametrize(
    "command",
    [
        "simulate tobago --games 1 --csv",
        "simulate tobago --games 1 --html",
        "compare tobago --option volcano=true --games 1 --csv",
        "compare tobago --option volcano=true --games 1 --html",
        "rulebook tobago --format html --out",
    ],
)
def test_no_output_replaces_the_components_file(tmp_path, command):
    box = tmp_path / "box.toml"
    box.write_text('gold = "2 3 4"')
    code, _, err = run_cli(*command.split(), box, "--components", box)
    assert (code, box.read_text()) == (2, 'gold = "2 3 4"')
    assert "name another file" in err


def test_two_runs_are_not_saved_in_one_folder(tmp_path):
    assert run_cli("simulate", "talaia", "--games", 1, "--save", tmp_path)[0] == 0
    first = (tmp_path / "game-1.toml").read_text()
    code, _, err = run_cli("simulate", "talaia", "--games", 1, "--seed", 2, "--save", tmp_path)
    assert (code, (tmp_path / "game-1.toml").read_text()) == (2, first)
    assert "holds the games of another run" in err


def test_explain_takes_another_reading():
    question = ROOT / "spec" / "talaia" / "examples" / "smoke-and-pillage.toml"
    code, out, _ = run_cli("explain", question, "--option", "smoke_market=ignored")
    assert code == 0
    assert "smoke_market=ordinary would change this" in out
    assert "still pillages" not in out


@pytest.mark.parametrize("tool", [Match, explain, simulate, rulebook, verify])
@pytest.mark.parametrize("slip", ["talaia", Talaia])
def test_a_games_name_or_class_is_not_a_game(tool, slip):
    with pytest.raises(InputError, match="expected a"):
        tool(slip)
