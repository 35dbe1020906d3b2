"""The TypeScript example, built from the generated schema, plays through `serve` and inside Pyodide."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from talaia_rules import Match
from tests.support import ROOT, unavailable

EXAMPLE = ROOT / "docs" / "typescript"
NODE = ROOT / "tests" / "node"


def run(folder, *command, check=True):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        encoding="utf-8",
        timeout=600,
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    """A copy of the example, in which `npm start` has run, and what that printed."""
    if not (shutil.which("npm") and (NODE / "node_modules").is_dir()):
        unavailable("needs Node.js, and `npm install` in tests/node")
    folder = tmp_path_factory.mktemp("client") / "typescript"
    shutil.copytree(EXAMPLE, folder, ignore=shutil.ignore_patterns("node_modules", "generated", "build"))
    (folder / "node_modules").symlink_to(NODE / "node_modules")
    return folder, run(folder, "npm", "start").stdout


def assert_played_a_whole_game(printed, record):
    match = Match.loads(record.read_text(encoding="utf-8"))
    assert match.state.winners
    assert f"Final scores: {', '.join(map(str, match.state.scores))}" in printed
    assert "Refused under turn.order: " in printed
    assert "Round 4 begins." in printed
    assert "East is dealt 13 cards." in printed
    assert "North is dealt 13 cards." not in printed


def test_the_example_names_the_package_versions_that_are_tested():
    wanted, tested = (json.loads((folder / "package.json").read_text()) for folder in (EXAMPLE, NODE))
    assert wanted["devDependencies"].items() <= tested["devDependencies"].items()


@pytest.mark.clients
def test_the_client_plays_a_whole_game_through_serve(example):
    folder, printed = example
    assert_played_a_whole_game(printed, folder / "build" / "stdio.toml")


@pytest.mark.clients
def test_the_generated_types_catch_mistakes(example):
    folder, _ = example
    # Each line compiles with the first word, and does not with the second.
    lines = [
        ('talaia.call("?", { seat: 0 });', "view", "veiw"),
        ('talaia.call("view", { ?: 0 });', "seat", "saet"),
        ('talaia.call("play", { seat: ?, move: "" });', "0", '"chance"'),
        ('(await talaia.call("bot", { seat: 0 })).?;', "move_count", "move"),
        ('client.create({ game: "?" });', "tobago", "tobaggo"),
        ('client.load("?", { record: "" });', "talaia", "talia"),
        ('client.create({ game: "talaia", options: { opener: "?" } });', "rotates", "rotate"),
        ("view.?;", "hand", "hands"),
        ('view.hand.includes("?");', "MA12", "MA13"),
        ("view.legal_moves[0].?;", "text", "cards"),
        ('(await talaia.call("legal_moves", { seat: 0 }))[0].type === "?";', "Sell", "Sel"),
        ('event.type === "?";', "CardPlayed", "CardPlayd"),
        ('event.type === "CardPlayed" && event.?;', "card", "cards"),
        ('event.clause === "?";', "play.follow", "play.folow"),
        ('(await talaia.call("refusal", { seat: 0, move: "" }))?.clause === "?";', "fire.once", "fire"),
        ('(await talaia.call("clauses", {}))[0].id === "?";', "play.follow", "clue.play"),
        ('talaia.refusedUnder(null) === "?";', "turn.order", "turn.oder"),
        ('(await tobago.call("view", { seat: 0 })).?;', "treasures", "prices"),
        (
            '(await tobago.call("events", { seat: 0 })).events[0].event.clause === "?";',
            "clue.play",
            "clue.pay",
        ),
        ('(await plan.call("view", { seat: null })).?;', "floors", "treasures"),
    ]
    head = [
        'import type { Client } from "./client.js";',
        "declare const client: Client;",
        'const talaia = await client.create({ game: "talaia" });',
        'const tobago = await client.create({ game: "tobago" });',
        'const plan = await client.load("plan-de-secours", { record: "" });',
        'const view = await talaia.call("view", { seat: 0 });',
        'const { event } = (await talaia.call("events", { seat: 0 })).events[0];',
    ]
    for name, place in (("right", 0), ("wrong", 1)):
        body = [words[place].join(line.rsplit("?", 1)) for line, *words in lines]
        (folder / f"{name}.ts").write_text("\n".join([*head, *body]))
    printed = run(folder, folder / "node_modules" / ".bin" / "tsc", "--noEmit", check=False).stdout
    assert "right.ts(" not in printed, printed
    for number, (line, _, wrong) in enumerate(lines, len(head) + 1):
        assert f"wrong.ts({number}," in printed, (line, wrong)


@pytest.mark.clients
def test_the_built_wheel_plays_a_whole_game_in_pyodide(example):
    folder, _ = example
    run(folder, sys.executable, "-m", "pip", "wheel", "--quiet", "--wheel-dir", "wheels", ROOT)
    assert all(wheel.name.endswith("-none-any.whl") for wheel in (folder / "wheels").iterdir())
    printed = run(folder, "node", "build/in-pyodide.js", "wheels").stdout
    assert_played_a_whole_game(printed, folder / "build" / "pyodide.toml")
    assert " on emscripten." in printed
