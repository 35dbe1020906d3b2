"""`talaia-rules rulebook`, and what it leaves on disk."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from talaia_rules import InputError
from talaia_rules.rulebook import document
from tests.rulebook.reading import built, english, every_format, language_file, sweep
from tests.support import run_cli

GAME = "plan-de-secours"


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@every_format
def test_the_name_gives_the_format_and_the_flags_give_the_table(format, tmp_path):
    out = tmp_path / f"rules.{format}"
    flags = ["--players", 3, "--option", "danger=true", "--lang", "fr", "--out", out]
    assert run_cli("rulebook", GAME, *flags) == (0, f"{out}\n", "")
    written = {path.as_posix(): content for path, content in contents(tmp_path).items() if content}
    assert written == built(GAME, "fr", format, 3, danger=True).files(out.name)


def test_components_come_from_a_file(tmp_path):
    (box := tmp_path / "box.toml").write_text('floors = [{ name = "attic", kind = "distance", cells = 7 }]')
    assert "| attic | a tile 7 cells" in run_cli("rulebook", GAME, "--components", box, "--format", "md")[1]


def test_a_folder_gets_a_file_named_after_the_game(tmp_path):
    assert run_cli("rulebook", GAME, "--out", f"{tmp_path}/new/")[0] == 0
    assert (tmp_path / "new" / f"{GAME}.en.html").read_bytes() == built(GAME).content


def test_markdown_on_standard_output_puts_its_pictures_into_words():
    text = run_cli("rulebook", GAME, "--format", "md")[1]
    assert "*A dark house under a full moon" in text and ".svg" not in text


@sweep(["html"], format=["html", "pdf"])
def test_standard_output_gets_the_same_bytes_whatever_the_code_page(format):
    flags = ["--edition", "aid", "--lang", "fr", "--format", format]
    command = [sys.executable, "-m", "talaia_rules", "rulebook", GAME, *flags]
    done = subprocess.run(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert done.stdout == built(GAME, "fr", format, edition="aid").content


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--out", "rules.docx"], "end rules.docx in .html, .md or .pdf"),
        (["--out", "rules.pdf", "--format", "md"], "does not match"),
        (["--out", "box.toml", "--format", "md", "--components", "box.toml"], "made from box.toml"),
        (["--out", "xx.toml", "--format", "md", "--lang", "xx.toml"], "made from xx.toml"),
        (["--out", "box.toml/rules.html"], "box.toml/rules.html: cannot be written"),
        (["--out", "rules.md", "--lang", "de"], 'no language "de"'),
        (["--out", "rules.md", "--option", "dangr=true"], 'did you mean "danger"'),
    ],
)
def test_a_bad_request_names_its_cause_and_changes_nothing(flags, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("box.toml").write_text("floors = []")
    language_file(Path("xx.toml"), english(GAME))
    before = contents(tmp_path)
    code, out, err = run_cli("rulebook", GAME, *flags)
    assert (code, out) == (2, "") and cause in err
    assert contents(tmp_path) == before


@every_format
def test_a_failed_build_leaves_the_earlier_book(format, tmp_path):
    texts = english(GAME)
    del texts["clauses"]["game.winner"]
    faulty, out = language_file(tmp_path / "xx.toml", texts), tmp_path / f"rules.{format}"
    built(GAME, format=format).save(out)
    before = contents(tmp_path)
    assert run_cli("rulebook", GAME, "--lang", faulty, "--out", out)[0] == 2
    assert contents(tmp_path) == before


@pytest.mark.parametrize("earlier", [True, False])
@pytest.mark.parametrize("failure", [InputError("the disk is full"), KeyboardInterrupt()])
def test_a_write_that_fails_after_the_pictures_puts_them_back(earlier, failure, tmp_path, monkeypatch):
    out, write, written = tmp_path / "rules.md", document.write_atomically, []
    if earlier:
        built(GAME, format="md").save(out)
    before = contents(tmp_path)

    def failing(path, content):
        if path == out:
            raise failure
        written.append(write(path, content))

    monkeypatch.setattr(document, "write_atomically", failing)
    with pytest.raises(type(failure)):
        built(GAME, "fr", "md", 3, danger=True).save(out)
    assert written and contents(tmp_path) == before


def test_a_new_build_removes_its_old_pictures_and_no_other_file(tmp_path):
    out, pictures = tmp_path / "my rules.md", tmp_path / "my-rules-pictures"
    built(GAME, format="md", danger=True).save(out)
    (pictures / "logo.svg").write_text("mine")
    assert (pictures / "danger-cards.svg").exists()
    built(GAME, format="md").save(out)
    assert not (pictures / "danger-cards.svg").exists() and (pictures / "logo.svg").exists()
    assert "](my-rules-pictures/cover.svg)" in out.read_text("utf-8")
