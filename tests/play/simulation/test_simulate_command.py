"""`talaia-rules simulate`, as a user runs it."""

import csv
import io
import json
import multiprocessing
import os
import signal
import subprocess
import sys

import pytest

from talaia_rules import game_names
from talaia_rules.cli import simulate as command
from talaia_rules.core.claims import always
from talaia_rules.play import simulate
from talaia_rules.play.simulation.spreadsheet import csv_line
from talaia_rules.records import Record
from talaia_rules.talaia import Talaia, TalaiaState
from tests.support import ROOT, run_cli


def run(*arguments):
    return run_cli("simulate", "talaia", "--players", 3, *arguments)


def rows(text):
    return list(csv.DictReader(io.StringIO(text)))


def test_the_table_json_csv_and_records_tell_of_the_same_games(tmp_path):
    same = ("--games", 12, "--seed", 4, "--bot", "heuristic", "--bot", "random", "--rotate")
    code, out, err = run(*same, "--json", "--csv", tmp_path / "games.csv", "--save", tmp_path / "kept")
    assert (code, err) == (0, "")
    data, games = json.loads(out), rows((tmp_path / "games.csv").read_text())
    states = [Record.load(tmp_path / "kept" / f"game-{n:02}.toml").match().state for n in range(1, 13)]
    assert [row["game"] for row in games] == [str(n) for n in range(1, 13)]
    assert [row["P1_bot"] for row in games] == ["heuristic", "random", "random"] * 4
    assert [int(row["P2_score"]) for row in games] == [state.scores[1] for state in states]
    wins = sum(1 / len(state.winners) for state in states if 1 in state.winners)
    assert sum(float(row["P2_win"]) for row in games) == pytest.approx(wins)
    assert data["by_seat"][1]["wins"]["value"] == pytest.approx(wins / 12)
    assert (data["games"], data["partial"], data["unfinished"]) == (12, False, 0)
    assert f"\nP2    {100 * wins / 12:.1f}%" in run(*same)[1]


@pytest.mark.parametrize("name", game_names())
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_game_is_simulated_and_reported_in_each_language(name, lang, tmp_path):
    code, out, err = run_cli("simulate", name, "--games", 1, "--lang", lang, "--html", tmp_path / "r.html")
    assert (code, err) == (0, "")
    assert out.startswith({"en": "1 game of", "fr": "1 partie de"}[lang])
    assert ("stand-in" in out or "substitut" in out) == (name != "talaia")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    assert f'<html lang="{lang}">' in page
    assert page.count("<svg") >= 3


def test_unfinished_games_are_reported_as_such():
    code, out, _ = run("--games", 3, "--cap", 10)
    assert code == 0
    assert "3 games were unfinished after 10 moves" in out
    assert "%" not in out
    games = rows(run("--games", 2, "--cap", 10, "--csv", "-")[1])
    assert [(row["finished"], row["moves"], row["P1_win"]) for row in games] == [("0", "10", "0")] * 2


@always()
def nobody_scores(state: TalaiaState) -> bool:
    """All scores stay at 0."""
    return not any(state.scores)


def test_a_broken_invariant_exits_1_with_a_record_that_reproduces_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "invariants held on every move" in run("--games", 1, "--check")[1]
    monkeypatch.setattr(Talaia, "invariants", lambda game: [nobody_scores])
    code, out, err = run("--check")
    # The first points come with the deal's twelfth trick.
    assert (code, out) == (1, "")
    assert "move 37 of game 1 with seed 0 breaks nobody_scores (All scores stay at 0.)" in err
    assert "broken-talaia-seed-0-game-1.toml" in err
    match = Record.load("broken-talaia-seed-0-game-1.toml").match()
    assert (nobody_scores.verdict(match.at(36).state), nobody_scores.verdict(match.state)) == (True, False)


def test_names_stay_text():
    names = '=1+1,\x1b[2J[bold]x,"q"'
    out = run("--games", 2, "--names", names)[1]
    assert "\x1b" not in out
    assert "\\x1b[2J[bold]x" in out
    row = rows(run("--games", 1, "--names", names, "--csv", "-")[1])[0]
    assert [row[f"P{seat}_name"] for seat in (1, 2, 3)] == ["'=1+1", "\\x1b[2J[bold]x", '"q"']


@pytest.mark.parametrize("text", ["=A1", "+1", "-1+1", "@SUM(A1)", " =A1", "＝A1"])
def test_a_formula_is_defused_and_a_negative_number_is_not(text):
    assert csv_line([text, -3, "a;=b\n"]) == f'"\'{text}",-3,"a;=b\\n"\n'


def test_the_bots_are_listed():
    assert "heuristic: Plans" in run("--list-bots")[1]
    assert json.loads(run("--list-bots", "--json")[1])["random"]["settings"] == {}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--games", 0], "games: 0 is not a whole number from 1"),
        (["--cap", -1], "cap: -1 is not a whole number from 1"),
        (["--jobs", 0], "jobs: 0 is not a whole number from 1 to 256"),
        (["--jobs", 2, "--scheduler", ""], "either a number of jobs or a scheduler"),
        (["--bot", "heuristik"], 'did you mean "heuristic"'),
        (["--names", "North,South"], "names: expected 3"),
        (["--lang", "xx"], 'no language "xx"'),
        (["--json", "--csv", "-"], "only one of"),
        (["--html", "old.csv"], "name the same file"),
        (["--html", "old.csv/report.html"], "report.html: cannot be written"),
        (["--save", "old.csv/kept"], "cannot be written"),
    ],
)
def test_bad_input_is_refused_and_an_old_file_is_kept(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "old.csv").write_text("old")
    code, out, err = run("--csv", "old.csv", *arguments)
    assert (code, out) == (2, "")
    assert cause in err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old.csv", "old")]


def test_a_killed_worker_is_an_error_but_the_finished_games_are_reported(monkeypatch):
    others, keep = set(multiprocessing.active_children()), command._keep

    def keep_and_kill(*arguments):
        keep(*arguments)
        if arguments[-1].index == 0:
            (set(multiprocessing.active_children()) - others).pop().kill()

    monkeypatch.setattr(command, "_keep", keep_and_kill)
    code, out, err = run("--games", 10**6, "--jobs", 2)
    assert code == 2
    assert out.startswith("PARTIAL RESULT")
    assert err.startswith("error: the workers cannot play the games")


@pytest.mark.skipif(not hasattr(os, "killpg"), reason="needs POSIX signals")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_finished_games_as_partial(jobs, tmp_path):
    arguments = f"simulate talaia --games 1000000 --jobs {jobs} --csv - --html".split()
    with subprocess.Popen(
        [sys.executable, "-m", "talaia_rules", *arguments, tmp_path / "r.html"],
        cwd=ROOT,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        bufsize=0,
        start_new_session=True,
    ) as process:
        try:
            first = process.stdout.readline()
            # A terminal sends Ctrl-C to the whole group, workers included.
            os.killpg(process.pid, signal.SIGINT)
            rest, err = process.communicate(timeout=120)
        finally:
            process.kill()
    games = rows((first + rest).decode())
    notice = f"PARTIAL RESULT: stopped after {len(games)} of 1000000 games."
    assert process.returncode == 130
    assert err.decode().startswith(notice)
    assert b"Traceback" not in err
    assert notice in (tmp_path / "r.html").read_text(encoding="utf-8")
    expected = []
    simulate(Talaia(), min(3, len(games)), bots="heuristic", each=expected.append)
    assert [int(row["P1_score"]) for row in games[:3]] == [outcome.scores[0] for outcome in expected]
