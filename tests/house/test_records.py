"""Records name their house, and open only with it."""

import io
import sys
import tomllib

import jsonschema
import pytest

from talaia_rules import Match, RecordError, new_game
from talaia_rules.adapters.schema import game_schema
from talaia_rules.frontend import Host
from talaia_rules.house import HouseRules
from talaia_rules.records import Record
from talaia_rules.talaia import Talaia
from tests.house.houses import CLUB, CLUB_NIGHT, TELLTALE, TWO_BOARDERS, written
from tests.support import run_cli

GAME = new_game("talaia", 3).with_house(CLUB)
NAMED = 'house = { name = "club-night", revision = 1 }\n'


@pytest.mark.parametrize("bonus", [1, 2, 5], ids=["the house's", "the default", "another"])
def test_options_survive_a_round_trip(bonus):
    match = Match(GAME.with_options({"repel_bonus": bonus}))
    text = match.dumps()
    assert NAMED in text
    assert Match.loads(text, Talaia, house=CLUB) == Record.loads(text, house=CLUB).match() == match
    assert Host.loads(Host(match, seed=1).dumps(), house=CLUB).match.game.options.repel_bonus == bonus
    jsonschema.validate(tomllib.loads(text), {**game_schema(GAME), "anyOf": [{"$ref": "#/$defs/record"}]})


def test_a_typed_record_takes_the_options_that_it_leaves_out_from_the_house():
    assert Match.loads(NAMED + TWO_BOARDERS, house=CLUB).game == GAME


@pytest.mark.parametrize(
    "house", [None, HouseRules(Talaia, "club-night", revision=2), HouseRules(Talaia, "x")]
)
def test_without_the_very_house_loading_says_what_is_needed(house):
    with pytest.raises(RecordError, match='needs the house "club-night", revision 1'):
        Match.loads(NAMED + TWO_BOARDERS, house=house)


@pytest.mark.parametrize(
    "entry",
    ['"h.py"', '{ name = "h" }', "{ name = 1, revision = 1 }", '{ name = "h", revision = 1, file = "h.py" }'],
)
def test_a_record_cannot_name_a_file(entry):
    with pytest.raises(RecordError, match=r"^house: "):
        Match.loads(f"house = {entry}\n{TWO_BOARDERS}", house=CLUB)


def test_a_record_with_no_house_opens_unchanged_but_explain_replays_it(tmp_path):
    assert Match.loads(TWO_BOARDERS, house=CLUB) == Match.loads(TWO_BOARDERS)
    path = written(tmp_path, Match.loads(TWO_BOARDERS).dumps(), "r.toml")
    assert "P1 wins with a corsair" in run_cli("explain", path)[1]
    out = run_cli("explain", path, "--house", CLUB_NIGHT)[1]
    assert "with repel_bonus=1. House rules: club-night, revision 1." in out
    assert "P3 wins with a corsair. House rule: Otherwise the last boarding corsair wins." in out


def test_check_tests_a_house_s_refusal(tmp_path):
    text = f"""{NAMED}game = "talaia"\nplayers = 3\nmoves = ["P1: MA5 smoke"]
position.hands = ["MA5 ME1", "MA9 IB3", "ME4 IB7"]\nexpect.refused = "house.late-smoke"\n"""
    path = written(tmp_path, text, "r.toml")
    assert run_cli("check", path, "--house", CLUB_NIGHT)[0] == 0
    assert run_cli("check", path)[0] == 2


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\nrule house.late-smoke\n"))
        return run_cli("play", "talaia", "--seed", 1, *arguments)

    return run


def test_a_terminal_game_goes_on_only_under_its_house(play, tmp_path):
    code, out, _ = play("--house", CLUB_NIGHT)
    assert code == 0
    assert "House rule: Nobody may call smoke" in out
    assert f"--resume talaia.toml --house {CLUB_NIGHT}" in out
    assert play("--resume", "talaia.toml", "--house", CLUB_NIGHT)[0] == 0
    assert "needs the house" in play("--resume", "talaia.toml")[2]
    usual = written(tmp_path, TWO_BOARDERS, "usual.toml")
    assert "was begun with no house" in play("--resume", usual, "--house", CLUB_NIGHT)[2]


def test_a_shared_screen_is_not_told_why_a_rule_failed(play, tmp_path):
    code, out, err = play("--house", written(tmp_path, TELLTALE), "--humans", 2)
    assert code == 2
    assert "house rule telltale" in err
    assert "I hold" not in out + err
    assert "I hold" in play("--house", "house.py", "--resume", "talaia.toml", "--humans", 1)[2]
