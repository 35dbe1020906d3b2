"""A game from another package joins through its entry point, and every command works on it."""

import io
import json
import shutil
import subprocess
import sys
import tomllib

import pytest

from talaia_rules import Match, game_names, new_game
from tests.adapters.host import Host
from tests.support import ROOT, run_cli

PACKAGE = ROOT / "docs" / "odds-and-evens"
GAME = "odds-and-evens"


def register(site, entry_points):
    (site / "added-1.0.dist-info").mkdir()
    (site / "added-1.0.dist-info" / "METADATA").write_text("Name: added\nVersion: 1.0\n")
    lines = [
        line
        for group, names in entry_points.items()
        for line in (f"[{group}]", *map("=".join, names.items()))
    ]
    (site / "added-1.0.dist-info" / "entry_points.txt").write_text("\n".join(lines))


@pytest.fixture(scope="module", params=["copied", pytest.param("installed", marks=pytest.mark.clients)])
def examples(request, tmp_path_factory):
    """Put the package on the path, by pip or as pip would, and give the folder of its worked examples."""
    site = tmp_path_factory.mktemp("site")
    if request.param == "installed":
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "--no-deps", "--target", site, PACKAGE], check=True
        )
    else:
        shutil.copytree(PACKAGE / "odds_and_evens", site / "odds_and_evens")
        register(site, tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]["entry-points"])
    assert GAME not in game_names()
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        yield site / "odds_and_evens" / "spec" / "examples"
    sys.modules.pop("odds_and_evens", None)


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        ("check {examples}", "2 ok"),
        ("explain {examples}/odd-sum.toml", "The sum is 3, so P1 scores. [round.score]"),
        (f"ask {GAME} P1:1,P2:2", "All 2 moves are legal. The sum is 3, so P1 scores."),
        (f"lookup {GAME} odd", "[round.score]"),
        (f"rulings {GAME}", "The first to 3 points wins."),
        (f"simulate {GAME} --games 10 --check", "10 games of Odds and evens"),
        (f"compare {GAME} --option target=1 --games 10 --moves 50", "10 pairs of games"),
        (f"verify {GAME} --moves 100", "nobody_passes_the_target"),
    ],
)
def test_a_command_reports_on_it(examples, command, shown):
    code, out, err = run_cli(*(word.format(examples=examples) for word in command.split()))
    assert code == 0, err
    assert shown in out


def test_it_gets_a_plain_aid_and_score_sheets_and_a_faq_of_its_own_records(examples, tmp_path):
    def edition(name, *flags):
        return run_cli("rulebook", GAME, "--edition", name, *flags)

    assert "1. Show one finger or two." in edition("aid", "--format", "md")[1]
    assert edition("print", "--out", tmp_path)[0] == 0
    code, _, error = edition("faq")
    assert code == 2 and "has no questions" in error
    assert "Show one finger or two." in edition("faq", "--clarifications", examples, "--format", "md")[1]


def test_it_gets_a_rulebook_a_schema_and_vectors(examples, tmp_path):
    for form in ("md", "html"):
        assert run_cli("rulebook", GAME, "--format", form, "--out", tmp_path / f"rules.{form}")[0] == 0
        assert "An odd sum scores a point" in (tmp_path / f"rules.{form}").read_text("utf-8")
    assert run_cli("export", "schema", GAME, "--out", tmp_path)[0] == 0
    assert run_cli("export", "vectors", GAME, "--out", tmp_path)[0] == 0
    assert "ChoseUnseen" in json.loads((tmp_path / f"{GAME}.schema.json").read_text())["$defs"]
    index = json.loads((tmp_path / f"{GAME}.vectors.json").read_text())["clauses"]
    assert [clause for clause, names in index.items() if names] == [
        "round.choose",
        "round.score",
        "game.winner",
    ]


def test_it_plays_in_the_terminal(examples, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("show 1\n" * 9))
    code, _, err = run_cli("play", GAME, "--seed", 0, "--save", tmp_path / "game.toml")
    assert code == 0, err
    assert Match.loads((tmp_path / "game.toml").read_text()).state.winners


def test_it_is_served_with_its_secret_kept(examples):
    host = Host()
    assert host.call("about")["games"][-1]["name"] == GAME
    progress = host.call("create", game=GAME, seed=0)
    host.call("play", match=1, seat=0, move="show 2")
    heard = [
        [event["text"] for event in host.call("events", match=1, seat=seat)["events"]] for seat in (0, 1)
    ]
    assert heard == [["P1 chooses 2 fingers."], ["P1 has chosen."]]
    assert host.play_on(progress | {"to_act": [1]}, 20)["winners"]


def test_a_broken_entry_point_is_named_and_hides_no_other_game(tmp_path, monkeypatch):
    register(tmp_path, {"talaia_rules.games": {"broken": "nowhere:Game", "talaia": "nowhere:Usurper"}})
    monkeypatch.syspath_prepend(tmp_path)
    host = Host()
    assert "cannot be loaded from nowhere:Game" in host.error("create", game="broken")["message"]
    assert "talaia" in [game["name"] for game in host.call("about")["games"]]
    assert type(new_game("talaia")).__name__ == "Talaia"
