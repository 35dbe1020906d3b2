"""The one rule for writing files, in every command that writes."""

import os
import signal
import stat
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from talaia_rules import InputError, new_game
from talaia_rules.play import play_match
from talaia_rules.play.terminal.save_file import Saved, SaveFile, Seats
from talaia_rules.records import Record
from talaia_rules.text.files import replacing, write_atomically
from tests.support import ROOT, run_cli

CLI = [sys.executable, "-m", "talaia_rules"]
SIMULATE = ["simulate", "talaia", "--players", "3", "--games", "1"]
COMPARE = ["compare", "talaia", "--players", "3", "--option", "corsair_lead=free", "--games", "0"]
VERIFY = ["verify", "talaia", "claims.py", "--players", "3", "--moves", "20"]
CLAIM = """
from talaia_rules import State
from talaia_rules.verify import always

@always()
def baseline(state: State):
    return False
"""
RECORD = 'game = "talaia"\nplayers = 3\nmoves = []\n'
# As release 1.0 lays out a finding.
FINDING = """format = 1
game = "talaia"
rules = 1
players = 3
title = "{}"
expect.to_act = ["P1"]
moves = [
]
"""
SEATS = Seats((None, "random", "random", "random"), 0)

posix = pytest.mark.skipif(os.name != "posix", reason="it needs /dev, signals and file modes")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


def mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


@posix
def test_standard_output_by_name_is_added_to_and_is_utf_8():
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        done = subprocess.run(
            [*CLI, *SIMULATE, "--names", "Łucja,B,C", "--csv", "/dev/stdout"],
            stdout=log,
            stderr=subprocess.PIPE,
            env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        )
    earlier, *rows = Path("log").read_text("utf-8").splitlines()
    assert (done.returncode, earlier, len(rows)) == (0, "earlier", 2) and "Łucja" in "".join(rows)


def test_redirected_text_is_utf_8_whatever_the_locale():
    Path("Łucja.toml").write_text(RECORD)
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "Łucja".encode() in subprocess.check_output([*CLI, "check", "Łucja.toml"], env=environment)


@posix
def test_a_record_is_added_to_an_open_file_a_pipe_or_a_device():
    record = Record.loads(RECORD)
    Path("log").write_text("earlier\n")
    with Path("log").open("a") as log:
        record.save(f"/dev/fd/{log.fileno()}")
    assert Path("log").read_text() == "earlier\n" + record.dumps()
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK)) as pipe:
        record.save("pipe")
        assert pipe.read() == record.dumps() and Path("pipe").is_fifo()


@posix
@pytest.mark.parametrize("arguments", [["--help"], [*SIMULATE, "--csv", "-"], ["chek"]])
def test_a_closed_pipe_exits_141_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    done = subprocess.run(
        [*CLI, *arguments], **streams | {"stderr" if "chek" in arguments else "stdout": writer}
    )
    os.close(writer)
    assert (done.returncode, done.stdout or b"", done.stderr or b"") == (141, b"", b"")


@pytest.mark.parametrize(
    "arguments",
    [
        [*SIMULATE, "--csv"],
        [*SIMULATE, "--html"],
        [*COMPARE, "--csv"],
        ["explain", "q.toml", "--html"],
        ["rulebook", "talaia", "--out"],
    ],
)
def test_a_read_only_file_is_kept(arguments):
    Path("q.toml").write_text(RECORD)
    Path("a.html").write_text("mine")
    Path("a.html").chmod(0o444)
    code, _, err = run_cli(*arguments, "a.html")
    assert (code, Path("a.html").read_text()) == (2, "mine") and "it is read-only" in err


@pytest.mark.parametrize("name", ["q.toml", "new/../q.toml"])
def test_an_input_is_kept_under_any_name(name):
    Path("q.toml").write_text(RECORD)
    code, _, err = run_cli("explain", "q.toml", "--html", name)
    assert (code, Path("q.toml").read_text()) == (2, RECORD) and "the result is made from" in err


def test_a_program_may_save_over_what_it_loaded():
    Path("q.toml").write_text(RECORD)
    Record.load("q.toml").save("q.toml")
    assert Path("q.toml").read_text().startswith("format = 1")


@pytest.mark.parametrize(
    ("arguments", "name", "mine"),
    [
        (COMPARE, "variant.toml", "floors = []"),
        (COMPARE, "baseline.toml", "# My note.\n" + FINDING.format("opener=last_trick")),
        (VERIFY, "baseline.toml", FINDING.format("Our game on Friday")),
        (
            ["export", "schema", "talaia"],
            "talaia.schema.json",
            '{"$schema": "", "title": "Mine", "$defs": {}}',
        ),
        (["rulebook", "talaia"], "talaia.en.html", "<h1>Mine</h1>"),
    ],
)
def test_a_file_of_the_users_in_a_folder_is_kept(arguments, name, mine):
    Path("claims.py").write_text(CLAIM)
    write_atomically(Path("out", name), mine)
    code, _, err = run_cli(*arguments, "--out", "out")
    assert code == 2 and f"{name}: cannot be written: this command did not write it" in err
    assert {path.name: path.read_text() for path in Path("out").iterdir()} == {name: mine}


@pytest.mark.parametrize(
    ("arguments", "title"), [(COMPARE, "opener=last_trick, fire_bonus=2"), (VERIFY, "Counterexample: old")]
)
def test_an_earlier_finding_is_replaced(arguments, title):
    Path("claims.py").write_text(CLAIM)
    Path("baseline.toml").write_text(FINDING.format(title))
    assert run_cli(*arguments, "--out", ".")[0] < 2
    assert Record.load("baseline.toml").title != title


@pytest.mark.parametrize("format", ["html", "md"])
def test_an_earlier_book_in_a_folder_is_replaced(format):
    for players in (3, 4):
        assert run_cli("rulebook", "talaia", "--players", players, "--format", format, "--out", ".")[0] == 0
    assert "for 4 players" in Path(f"talaia.en.{format}").read_text("utf-8")


@posix
def test_the_draft_of_a_private_file_is_private():
    Path("a").touch(0o600)
    with replacing("a"):
        assert [mode(path) for path in Path().iterdir()] == [0o600, 0o600]


@posix
def test_sigterm_leaves_the_old_files_and_no_draft():
    Path("a").write_text("old")
    program = (
        "import signal; from talaia_rules.text.files import replacing\n"
        "with replacing('a'), replacing('b'): signal.raise_signal(signal.SIGTERM)"
    )
    assert subprocess.run([sys.executable, "-c", program]).returncode == -signal.SIGTERM
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"a": "old"}


def test_a_name_that_no_file_can_have_is_refused():
    with pytest.raises(InputError, match="null character"):
        write_atomically("a\0", "")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("moves = [", "# Ann was robbed here.\nmoves = ["),
        ("\n]\n", "\n]\n[expect]\nround = 1\n"),
        ("moves = [", "expect.round = 1\nmoves = ["),
    ],
)
def test_resuming_keeps_what_the_user_added_to_a_save(old, new):
    match, path = play_match(new_game("talaia"), cap=3), Path("game.toml")
    SaveFile.at(path, SEATS).save(match.at(2))
    head, _, tail = path.read_text().rpartition(old)
    path.write_text(edited := head + new + tail)
    saved = Saved.read(path)
    SaveFile(path, saved.seats, saved.text).save(match)
    copy = Saved.read(Path("game-2.toml"))
    assert (path.read_text(), copy.match, copy.seats) == (edited, match, SEATS)


@posix
def test_every_copy_of_a_private_save_is_private(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    match, path = play_match(new_game("talaia"), cap=3), Path("stick/game.toml")
    file = SaveFile.at(path, SEATS)
    path.chmod(0o400)
    file.save(match)
    assert (file.path.name, mode(file.path), path.read_text()) == ("game-2.toml", 0o600, "")
    assert mode(SaveFile.near(path, SEATS).path) == mode(SaveFile.at(Path("b"), SEATS, path).path) == 0o600
    Path("stick").rename("unplugged")
    Path("stick").touch()
    file.save(match)
    assert (file.path.parent.name, mode(file.path)) == ("temporary", 0o600)
