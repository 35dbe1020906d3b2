"""`talaia-rules export site`, and what the page's files hold."""

import json
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from fnmatch import filter as matching

import pytest

from talaia_rules.registry import BUILT_IN
from talaia_rules.web.archive import _UNUSED, library_archive
from talaia_rules.web.page import STATIC
from talaia_rules.web.site import PYODIDE_VERSION
from tests.support import ROOT, run_cli

GAME = "plan-de-secours"
SCRIPTS = "\n".join(path.read_text("utf-8") for path in STATIC.glob("*.js"))
WITHOUT_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys(["starlette", "uvicorn", "jinja2"]))
sys.addaudithook(lambda event, _: event.startswith("socket.") and sys.exit(event))
from talaia_rules.cli.main import main
main()
"""
# Every method that the page calls, with each bot, where nothing but the archive can be imported.
FROM_THE_ARCHIVE = """
import json, sys
sys.path.append(sys.argv[1])
from talaia_rules.adapters.service import Service
service = Service()
def call(method, **params):
    request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
    reply = json.loads(service.handle(json.dumps(request)))
    assert "result" in reply, (method, reply)
    return reply["result"]
for offer in call("about")["games"]:
    game = {"game": offer["name"], "lang": "fr"}
    bots = (offer["bots"] * 3)[: offer["default_players"]]
    match = {"match": call("create", **game, bots=bots, names=["界"] * len(bots), seed=1)["match"]}
    for _ in range(45):
        call("advance", **match)
    for method in ("prompt", "picture", "scenes", "events"):
        call(method, **match, seat=0)
    call("frame", **call("save", **match), number=9, secrets=True)
    call("rulebook", **game)
    call("lookup", **game, words="score")
    for example in call("question_form", **game)["examples"]:
        call("ask", **game, **example)
    print(offer["name"])
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    (box := folder / "box.toml").write_text("[tiles]\nS = 20\nL = 10\nR = 10\n")
    command = [
        sys.executable,
        "-c",
        WITHOUT_EXTRAS,
        "export",
        "site",
        "--components",
        box,
        "--out",
        folder / "out",
    ]
    subprocess.run(command, check=True, cwd=ROOT, capture_output=True)
    return folder / "out"


def test_a_site_needs_no_extra_or_network_and_offers_the_game_of_its_components(site):
    catalogue = json.loads((site / "catalogue.json").read_text())
    assert catalogue["pyodide"] == f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
    assert [(game["name"], game["components"]["tiles"]["S"]) for game in catalogue["games"]] == [(GAME, 20)]
    assert 'id="this-table"' in json.loads((site / "rules" / f"{GAME}.fr.json").read_text())["html"]
    with tarfile.open(site / "library.tar.gz") as archive:
        names = archive.getnames()
    assert "licences/attrs.txt" in names and not [
        name for name in names if re.search("tobago/|/cli/|verify/", name)
    ]


def test_a_second_export_replaces_the_first_but_not_an_edited_file(site, tmp_path):
    shutil.copytree(site, out := tmp_path / "out")
    (out / "theme.css").write_text("/* mine */")
    code, _, err = run_cli("export", "site", GAME, "--out", out)
    assert code == 2 and "theme.css" in err
    assert (out / "catalogue.json").read_bytes() == (site / "catalogue.json").read_bytes()
    (out / "theme.css").unlink()
    assert run_cli("export", "site", GAME, "--out", out)[:2] == (0, f"{out / 'index.html'}\n")
    assert json.loads((out / "catalogue.json").read_text())["games"][0]["components"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["site", "--pyodide", ROOT / "docs"], "has no pyodide.mjs"),
        (["site", "tobaggo"], 'did you mean "tobago"?'),
        (["site", "--components", ROOT / "pyproject.toml"], "fits no game"),
        (["site", "--components", ROOT / "no-such.toml"], "cannot be read"),
        (["schema", "--pyodide", ROOT / "docs"], "--pyodide does not go with schema"),
    ],
)
def test_bad_arguments_write_nothing(tmp_path, arguments, message):
    code, _, err = run_cli("export", *arguments, "--out", tmp_path)
    assert (code, message in err, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.browsers
def test_the_archive_alone_answers_every_call_of_the_page(tmp_path):
    (archive := tmp_path / "library.tar.gz").write_bytes(library_archive(list(BUILT_IN), None))
    assert archive.stat().st_size < 900_000
    subprocess.run(["tar", "-xzf", archive, "-C", tmp_path], check=True)
    done = subprocess.run(
        [sys.executable, "-IS", "-c", FROM_THE_ARCHIVE, tmp_path], capture_output=True, text=True
    )
    assert (done.stderr, done.stdout.split()) == ("", list(BUILT_IN))


def test_all_that_the_archive_leaves_out_is_still_where_it_says():
    ours = [path.relative_to(ROOT).as_posix() for path in (ROOT / "talaia_rules").rglob("*")]
    ours += [f"talaia_rules/{path.relative_to(ROOT).as_posix()}" for path in (ROOT / "spec").rglob("*")]
    assert [each for each in _UNUSED if each.startswith("talaia_rules/") and not matching(ours, each)] == []


def test_the_pinned_pyodide_is_the_one_that_is_tested_and_documented():
    tested = json.loads((ROOT / "tests" / "node" / "package.json").read_text())["devDependencies"]["pyodide"]
    assert tested == PYODIDE_VERSION and f"pyodide@{tested}" in (ROOT / "docs" / "web.md").read_text("utf-8")


def test_the_scripts_know_no_game():
    known = r"talaia(?!-rules|_rules)|secours|tobago|\b(trick|corsair|clue|island|floor|tile|treasure)s?\b"
    assert re.findall(f"(?i){known}", SCRIPTS) == []


def test_every_word_of_the_page_is_in_both_languages():
    english, french = (
        tomllib.loads((ROOT / "spec" / "common" / f"web.{lang}.toml").read_text("utf-8"))["web"]
        for lang in ("en", "fr")
    )
    said = set(re.findall(r'\b(?:say|part|listed)\("([\w-]+)"', SCRIPTS))
    assert len(said) > 50 and said <= english.keys() == french.keys()
    assert all(re.findall("{.*?}", english[key]) == re.findall("{.*?}", french[key]) for key in english)
