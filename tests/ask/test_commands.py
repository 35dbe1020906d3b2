"""`ask` and `lookup` as commands and as methods of the service, and what other commands say of them."""

import io
import json
import re
import runpy
import shlex
import sys

import pytest

from talaia_rules import lookup, new_game
from talaia_rules.registry import BUILT_IN
from tests.adapters.host import Host
from tests.support import ROOT, run_cli

TRICK = "MA5, IB2 fire, X pillage"


def test_the_exit_code_tells_legal_from_illegal_and_unreadable():
    assert run_cli("ask", "talaia", TRICK)[0] == 0
    assert run_cli("ask", "talaia", "--players", 3, "MA5, IB2, MA1 / MA6, MA9, MA2")[0] == 1
    code, out, err = run_cli("ask", "talaia", "MA5, banane", "--lang", "fr")
    assert (code, out) == (2, "")
    assert "banane" in err
    assert "MA5, IB2 feu, X pillage" in err


def test_options_and_the_house_reach_the_answer():
    assert run_cli("ask", "talaia", TRICK, "--option", "fire_starts=next_trick")[1].startswith("P1 wins")
    house = ROOT / "docs/houses/club-night.py"
    assert run_cli("ask", "talaia", "MA5, X board, X board", "--house", house)[1].startswith("P3 wins")


def test_the_text_may_come_from_standard_input(monkeypatch):
    monkeypatch.setattr(
        sys, "stdin", io.TextIOWrapper(io.BytesIO("MA5\r\nIB2 fumée\r\nMA9\r\n".encode("utf-16")))
    )
    assert run_cli("ask", "talaia", "-")[1].startswith("P2 wins the trick; Ibiza rises to 5.")


def test_a_saved_question_checks_and_a_page_keeps_names_as_text(tmp_path):
    record, page = tmp_path / "q.toml", tmp_path / "q.html"
    text = "MA5, MA9, MA2. Who wins <script>?"
    code, out, _ = run_cli("ask", "talaia", text, "--save", record, "--html", page, "--json")
    assert (code, json.loads(out)["record"]) == (0, record.read_text("utf-8"))
    assert run_cli("check", record)[0] == 0
    assert f'title = "{text}"' in record.read_text("utf-8")
    assert "&lt;script&gt;" in page.read_text("utf-8")
    assert "<script" not in page.read_text("utf-8")


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize("lang", ["en", "fr"])
def test_the_service_answers_its_own_examples(name, lang):
    host = Host()
    for example in host.call("question_form", game=name, lang=lang)["examples"]:
        answer = host.call("ask", game=name, lang=lang, **example)
        assert answer["text"].startswith(answer["verdict"])
        assert answer["reasons"]
        assert answer["pictures"][0].startswith("<svg")


@pytest.mark.parametrize(
    ("name", "labels", "said"),
    [
        ("talaia", ["Mallorca 5", "Ibiza 2", "with smoke", "Corsair, pillaging"], "P2 wins the trick"),
        (
            "talaia",
            ["Mallorca 5", "I hold…", "Mallorca 3", "Ibiza 2", "May I play…", "Ibiza 2"],
            "[play.follow]",
        ),
        ("talaia", ["P2 sells…", "Mallorca 3", "P3 sells…", "Ibiza 2"], "Scores: P1 0, P2 2, P3 2."),
        ("plan-de-secours", ["a left turn", "a Repeat", "a left turn (ghost)", "Lost, by P2"], "P2 scores 1"),
        ("tobago", ["A rose of P1", "P2 digs", "4", "Declines", "Accepts"], "P1 gets the 4."),
    ],
)
def test_tapped_pieces_make_a_question(name, labels, said):
    host = Host()
    texts = {piece["label"]: piece["text"] for piece in host.call("question_form", game=name)["pieces"]}
    assert said in host.call("ask", game=name, text=", ".join(texts[label] for label in labels))["verdict"]


@pytest.mark.parametrize(
    ("name", "text", "given"),
    [
        ("talaia", "MA5, MA6", {"trump": "IB"}),
        ("plan-de-secours", "L, L", {}),
        ("tobago", "in a forest", {"island": "BBFFFM/PRRFLL/PPRMML"}),
    ],
)
def test_each_fact_takes_its_example(name, text, given):
    host = Host()
    for fact in host.call("question_form", game=name)["facts"]:
        assert host.call("ask", game=name, text=text, facts=given | {fact["key"]: fact["example"]})["legal"]


def test_the_readmes_questions_are_answered():
    rows = re.findall(
        r"^\|[^|]*\| `((?:talaia|plan-de-secours|tobago) .*)` \|$",
        (ROOT / "README.md").read_text("utf-8"),
        re.M,
    )
    assert len(rows) >= 9
    for row in rows:
        code, out, err = run_cli("ask", *shlex.split(row))
        assert (code, err) == (int(out.startswith("Illegal")), ""), row


@pytest.mark.parametrize(
    ("name", "words", "clause"),
    [
        ("talaia", "renege", "play.follow"),
        ("talaia", "EGALITE", "game.winner"),
        ("talaia", "lettre de course", "letter.place"),
        ("talaia", "what if there is a false alarm?", "score.fire"),
        ("talaia", "[smoke.once]", "smoke.once"),
        ("plan-de-secours", "répétitions", "reveal.repeat"),
        ("plan-de-secours", "dead end", "setup.floor"),
        ("tobago", "malediction", "share.curse"),
    ],
)
def test_lookup_puts_the_right_clause_first(name, words, clause):
    assert lookup(new_game(name), words)[0].id == clause


def test_lookup_as_a_command_and_a_method():
    code, out, _ = run_cli("lookup", "talaia", "fumée", "--lang", "en")
    assert code == 0
    assert "[smoke.call] Calling smoke" in out
    assert run_cli("lookup", "talaia", "zebra")[0] == 1
    assert Host().call("lookup", game="talaia", words="revoke", lang="fr")[0]["id"] == "play.follow"


@pytest.mark.parametrize("command", ["check", "explain"])
def test_a_record_without_its_hands_points_to_ask(command, tmp_path):
    (file := tmp_path / "q.toml").write_text('game = "talaia"\nplayers = 3\nmoves = ["P1: MA5"]\n')
    code, out, err = run_cli(command, file)
    assert code == 1
    assert "talaia-rules ask talaia" in out + err
    assert "waiting for chance" not in out + err


@pytest.mark.parametrize(("tricks", "warned"), [("[5, 4, 3]", True), ("[0, 0, 0]", False)])
def test_explain_warns_of_tallies_that_are_taken_as_scored(tricks, warned, tmp_path):
    position = f'position = {{ phase = "sale", stored = ["MA1", "MA2", "MA3"], tricks = {tricks} }}'
    (file := tmp_path / "q.toml").write_text(f'game = "talaia"\nplayers = 3\nmoves = []\n{position}\n')
    assert ("scored already" in run_cli("explain", file)[1].splitlines()[1]) == warned


@pytest.mark.deep
def test_the_demo_shows_three_uses_in_under_60_lines(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(ROOT / "docs/demo.py"))
    out = capsys.readouterr().out
    assert len(out.splitlines()) < 60
    assert "[game.winner]" in out
    assert "Bob wins the trick" in out
    assert "<svg" in (tmp_path / "build/talaia.html").read_text("utf-8")
