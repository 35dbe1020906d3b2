"""`compare` and `verify` on the command line."""

import csv
import io
import json
import os
import subprocess
import sys

import pytest

from talaia_rules.records import Record
from talaia_rules.talaia.events import TrickWon
from tests.support import ROOT, run_cli

FREE_LEAD = ("compare", "talaia", "--players", 3, "--option", "corsair_lead=free", "--bot", "random")
FREE_LEAD += ("--moves", 200)
HEAD = """\
from talaia_rules.talaia import TalaiaState
from talaia_rules.verify import Transition, always, can_happen
"""


def test_compare_tells_both_readings_and_saves_three_records(tmp_path):
    code, out, _ = run_cli(*FREE_LEAD, "--games", 4, "--out", tmp_path)
    assert code == 0
    assert "baseline: corsair_lead=next_island" in out and "variant: corsair_lead=free" in out
    assert any("The move is refused" in line and "| The move is legal" in line for line in out.splitlines())
    assert "sampled, not proved" in out and "4 pairs" in out and "Bots: random" in out
    assert sorted(path.stem for path in tmp_path.iterdir()) == ["baseline", "real-game", "variant"]
    assert run_cli("check", tmp_path)[0] == 0
    real = Record.load(tmp_path / "real-game.toml")
    assert real.position is None and real.match().move_count > 1


def test_with_no_difference_it_says_what_was_searched_and_claims_nothing(tmp_path):
    readings = ("--option", "false_alarm=3", "--moves", 2, "--games", 0)
    code, out, _ = run_cli("compare", "talaia", *readings, "--out", tmp_path)
    assert code == 0 and "found no difference" in out and "Searched" in out and "no proof" in out
    assert "equivalent" not in out and not list(tmp_path.iterdir())


def test_against_sets_the_baseline():
    readings = ("--option", "start_price=1", "--against", "start_price=5")
    data = json.loads(run_cli("compare", "talaia", *readings, "--games", 0, "--json")[1])
    assert Record.loads(data["example"]["baseline"]).expect["prices"]["MA"] == 5
    assert Record.loads(data["example"]["variant"]).expect["prices"]["MA"] == 1


def test_the_rows_add_up_to_the_figures(tmp_path):
    readings = ("--players", 3, "--option", "start_price=4", "--bot", "random", "--games", 6)
    effect = json.loads(run_cli("compare", "talaia", *readings, "--json", "--csv", tmp_path / "a.csv")[1])[
        "effect"
    ]
    printed = run_cli("compare", "talaia", *readings, "--csv", "-")[1]
    assert printed == (tmp_path / "a.csv").read_text()
    rows = list(csv.DictReader(io.StringIO(printed)))
    assert [row["game"] for row in rows] == list("123456")
    for seat, shift in enumerate(effect["score_shifts"], 1):
        gained = [int(row[f"variant_P{seat}_score"]) - int(row[f"baseline_P{seat}_score"]) for row in rows]
        assert shift["value"] == pytest.approx(sum(gained) / 6)


def test_other_processes_give_the_same_answer():
    command = [
        sys.executable,
        "-m",
        "talaia_rules",
        *map(str, FREE_LEAD),
        "--games",
        "8",
        "--json",
        "--jobs",
        "2",
    ]
    run = subprocess.run(
        command, capture_output=True, text=True, cwd=ROOT, env=os.environ | {"PYTHONHASHSEED": "7"}
    )
    assert (run.returncode, run.stdout) == run_cli(*FREE_LEAD, "--games", 8, "--json")[:2]


def test_compare_speaks_french():
    out = run_cli(*FREE_LEAD, "--games", 2, "--lang", "fr")[1]
    assert "Le coup est refusé" in out and "le vainqueur change" in out and "baseline" not in out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ((), "--option KEY=VALUE"),
        (("--option", "smoke_markt=ignored"), "smoke_market"),
        (("--against", "opener=nobody"), "opener"),
        (("--option", "opener=last_trick", "--games", -1), "games"),
        (("--option", "opener=last_trick", "--moves", 0), "moves"),
        (("--option", "opener=last_trick", "--bot", "randm"), "random"),
        (("--option", "opener=last_trick", "--json", "--csv", "-"), "standard output"),
        (("--option", "opener=last_trick", "--json", "--html", "-"), "standard output"),
        (("--option", "opener=last_trick", "--second-bot", "randm"), "random"),
        (("--option", "opener=last_trick", "--exhaust", "tricks", "--html", "-"), "does not go with"),
    ],
)
def test_compare_refuses_bad_input(flags, message):
    code, out, err = run_cli("compare", "talaia", *flags)
    assert (code, out) == (2, "") and message in err


def verify(tmp_path, body, *flags):
    (tmp_path / "claims.py").write_text(HEAD + body)
    return run_cli("verify", "talaia", tmp_path / "claims.py", "--players", 3, "--moves", 300, *flags)


def test_verify_checks_the_invariants_without_a_file():
    code, out, _ = run_cli("verify", "talaia", "--players", 3, "--moves", 1500)
    assert code == 0 and "held: cards_are_conserved" in out and "Sampled, not proved" in out


def test_a_false_claim_and_a_witness_are_saved_as_records(tmp_path):
    body = """
@always()
def nobody_calls_smoke(step: Transition[TalaiaState]) -> bool:
    return not step.cites("smoke.call")

@can_happen()
def someone_lights(step: Transition[TalaiaState]) -> bool:
    return step.cites("fire.light")
"""
    code, out, _ = verify(tmp_path, body, "--out", tmp_path / "found")
    assert code == 1 and "FALSE: nobody_calls_smoke" in out and "witnessed: someone_lights" in out
    assert run_cli("check", tmp_path / "found")[1].endswith("4 ok\n")
    assert len(Record.load(tmp_path / "found" / "nobody_calls_smoke.toml").moves) == 1
    assert len(Record.load(tmp_path / "found" / "someone_lights.toml").moves) == 2


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_what_a_claim_prints_or_says_does_not_spoil_the_output(tmp_path, lang):
    body = """
print("loading")
@always(given=lambda state: False)
def idle(state: TalaiaState) -> bool:
    "A \\x1b[2J {brace}"
    return True
"""
    code, out, _ = verify(tmp_path, body, "--json")
    assert code == 1 and json.loads(out)["claims"][0]["status"] == "unexercised"
    assert "A \\x1b[2J {brace}" in verify(tmp_path, body, "--lang", lang)[1]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def broken(:\n", "claims.py, line 3: SyntaxError"),
        ("import nothing_of_the_kind\n", "claims.py, line 3: ModuleNotFoundError"),
        ("raise SystemExit(0)\n", "claims.py, line 3: SystemExit"),
        (
            "@always()\ndef untyped(state):\n    return True\n",
            "claims.py, line 3: TypeError: the claim untyped",
        ),
        ("@always\ndef bare(state: TalaiaState):\n    return True\n", "claims.py, line 3: TypeError"),
        (
            "@always()\ndef wrong(state: TalaiaState):\n    return state.x\n",
            "claims.py, line 5: AttributeError",
        ),
        ("@always()\ndef twice(s: TalaiaState):\n    return True\n" * 2, "line 7: SyntaxError: twice would"),
        ("", "no claim here"),
        ("\0", "claims.py"),
    ],
)
def test_a_fault_in_the_file_is_reported_with_its_line(tmp_path, body, message):
    code, out, err = verify(tmp_path, body)
    assert code == 2 and message in err and "Traceback" not in err and "FALSE" not in out


def test_a_missing_file_is_named(tmp_path):
    code, _, err = run_cli("verify", "talaia", tmp_path / "absent.py")
    assert code == 2 and "absent.py: cannot be read" in err


def test_a_file_may_import_its_neighbour_and_postpone_annotations(tmp_path):
    (tmp_path / "neighbour_of_claims.py").write_text("SEATS = 3\n")
    (tmp_path / "claims.py").write_text(
        f"from __future__ import annotations\n{HEAD}from neighbour_of_claims import SEATS\n"
        "@always()\ndef seats(step: Transition[TalaiaState]) -> bool:\n"
        "    return len(step.after.scores) == SEATS\n"
    )
    assert run_cli("verify", "talaia", tmp_path / "claims.py", "--players", 3, "--moves", 20)[0] == 0


@pytest.mark.deep
def test_the_manual_finds_a_win_without_a_trick(tmp_path):
    page = (ROOT / "docs" / "verify.md").read_text("utf-8")
    (tmp_path / "rare.py").write_text(page.split("<!-- file: rare.py -->\n```python\n")[1].split("```")[0])
    assert run_cli("verify", "talaia", tmp_path / "rare.py", "--players", 5, "--out", tmp_path)[0] == 0
    match = Record.load(tmp_path / "a_win_without_a_trick.toml").match()
    takers = {won.seat for step in match.transitions() for won in step.events_of(TrickWon)}
    assert match.start == match.game.start() and set(match.state.winners) - takers
