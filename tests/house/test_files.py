"""Loading a house file, and carrying it to other processes."""

import multiprocessing
import pickle
import re
from concurrent.futures import ProcessPoolExecutor

import pytest

from talaia_rules import new_game
from talaia_rules.house import load_house
from talaia_rules.play import simulate
from tests.house.houses import CLUB, CLUB_NIGHT, FOLDER, TELLTALE, written
from tests.support import ROOT, run_cli

IMPORTS = "from talaia_rules.house import *\nfrom talaia_rules.talaia import Talaia, decisions\n"
TWICE = "rule = replace(decisions.winners, en='x')(lambda standings: [0])\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def (", "house.py, line 3: SyntaxError"),
        ("\n1 / 0", "house.py, line 4: ZeroDivisionError"),
        ("raise SystemExit(0)", "house.py, line 3: SystemExit"),
        ("HOUSE = 3", "house.py: the file must set HOUSE"),
        ("HOUSE = HouseRules(Talaia, 'h', options={'bonus': 1})", 'line 3: house "h": unknown option'),
        (TWICE + "HOUSE = HouseRules(Talaia, 'h', rules=[rule, rule])", "line 3): winners is replaced twice"),
        ("text_rule('Bad id', en='x')", "line 3: house rule"),
    ],
)
def test_a_file_that_fails_to_load_gives_its_line(tmp_path, body, message):
    code, out, err = run_cli("rulings", "talaia", "--house", written(tmp_path, IMPORTS + body))
    assert (code, out) == (2, "")
    assert message in err
    assert len(err.splitlines()) == 1


def test_a_missing_file_is_reported_in_the_language_asked_for(tmp_path):
    assert "cannot be read" in run_cli("rulings", "talaia", "--house", tmp_path / "none.py")[2]
    err = run_cli("rulings", "talaia", "--house", written(tmp_path, ""), "--lang", "fr")[2]
    assert "le fichier doit définir HOUSE" in err


@pytest.mark.parametrize("command", ["play", "simulate", "compare", "verify", "rulebook", "rulings"])
def test_a_house_of_another_game_is_refused(command):
    code, _, err = run_cli(command, "tobago", "--house", CLUB_NIGHT)
    assert (code, err) == (2, 'error: the house "club-night" is for talaia, not tobago\n')


def test_the_file_is_never_overwritten(tmp_path):
    path = written(tmp_path, CLUB_NIGHT.read_text("utf-8"))
    for _ in range(2):  # The second time, its text has been run already.
        code, _, err = run_cli("simulate", "talaia", "--games", 1, "--house", path, "--csv", path)
        assert code == 2
        assert "name another file" in err
    assert path.read_text("utf-8") == CLUB_NIGHT.read_text("utf-8")


def test_a_house_comes_back_from_a_pickle_as_itself():
    game = new_game("talaia").with_house(CLUB)
    assert pickle.loads(pickle.dumps(game)) == game


def test_a_fresh_process_plays_by_a_house_whose_file_is_gone(tmp_path):
    path = written(tmp_path, CLUB_NIGHT.read_text("utf-8"))
    game = new_game("talaia").with_house(load_house(path))
    path.unlink()
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("spawn")) as pool:
        elsewhere = simulate(game, 3, executor=pool)
    assert elsewhere == simulate(game, 3)
    assert elsewhere.scores != simulate(new_game("talaia"), 3).scores


def test_a_rule_that_fails_on_a_worker_gives_its_line(tmp_path):
    code, _, err = run_cli("simulate", "talaia", "--jobs", 2, "--house", written(tmp_path, TELLTALE))
    assert code == 2
    assert re.fullmatch(r"error: house rule telltale \(.*house.py, line 7\): ValueError: I hold .*\n", err)


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.py")), ids=lambda path: path.stem)
def test_the_manual_shows_each_house_file_as_it_is(path):
    text = path.read_text("utf-8")
    assert f"<!-- file: {path.name} -->\n```python\n{text}```" in (ROOT / "docs/house-rules.md").read_text(
        "utf-8"
    )
    assert len(text.splitlines()) < 25
