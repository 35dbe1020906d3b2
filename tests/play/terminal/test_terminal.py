"""`talaia-rules play`, driven through piped input. `test_terminal_screen.py` uses a real terminal."""

import ast
import io
import re
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import pytest

from talaia_rules import InputError, Match, new_game, sketch
from talaia_rules.frontend.seats import Seats
from talaia_rules.play import play_match
from talaia_rules.play.terminal.menu import PAGE, Menu, matching
from talaia_rules.play.terminal.save_file import SaveFile
from talaia_rules.registry import BUILT_IN
from tests.support import ROOT, run_cli

ENDING = """# A question, typed by a person.
game = "talaia"
players = 3
moves = ["P1: MA5"]

[position]
round = 4
opener = "P1"
hands = ["MA5 ME1", "MA9 IB3", "ME4 IB7"]
"""


@pytest.fixture
def play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "200")

    def run(arguments, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return run_cli("play", *(arguments.split() if isinstance(arguments, str) else arguments))

    return run


def saved(name="talaia.toml"):
    return Match.loads(Path(name).read_text(encoding="utf-8"))


def own_moves(match, seat=0):
    return [str(move) for actor, move in match.moves if actor == seat]


def test_the_front_end_imports_only_public_names():
    imported = set()
    folder = ROOT / "talaia_rules/play/terminal"
    # The saved file is the command's business: the game itself is only handed a function that saves.
    for file in {*folder.glob("*.py")} - {folder / "save_file.py"}:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                assert not any(alias.name.startswith("talaia_rules") for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and re.match(
                r"talaia_rules(?!\.play\.terminal)", node.module
            ):
                imported |= {(node.module, alias.name) for alias in node.names}
    assert imported
    assert [pair for pair in imported if pair[1] not in getattr(import_module(pair[0]), "__all__", ())] == []


def test_a_whole_game_is_played_and_saved(play):
    code, out, _ = play("talaia --players 3 --seed 1 --bot random", *["1"] * 60)
    assert code == 0 and saved().state.winners
    assert "The game is over" in out and "talaia-rules explain talaia.toml" in out
    assert run_cli("check", "talaia.toml")[0] == 0


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    ("lang", "help_word", "undo_word"), [("en", "help", "undo"), ("fr", "aide", "annuler")]
)
def test_every_game_plays_in_every_language(play, name, lang, help_word, undo_word):
    code, out, err = play(f"{name} --seed 2 --lang {lang}", *["1"] * 10, help_word, help_word, "rule")
    assert (code, err) == (0, "")
    assert len(own_moves(saved(f"{name}.toml"))) >= 3
    assert f"  {undo_word} " in out and "[table.secrets]" in out
    assert "\x1b" not in out


def test_a_refusal_names_its_clause_and_the_clause_can_be_read(play):
    Path("q.toml").write_text(ENDING)
    _, out, _ = play("talaia --resume q.toml --humans 2", "", "ib3", "rule", "rule smoke.once", "rule zebra")
    assert "P2 holds a card of Mallorca, the led island, and must play one or a corsair. [play.follow]" in out
    assert "If you hold a card of the led island" in out
    assert "only once in a trick" in out and "No clause mentions “zebra”" in out
    assert saved("q-2.toml").move_count == 1


def test_a_typed_record_is_played_on_in_a_copy(play):
    Path("q.toml").write_text(ENDING)
    play("talaia --resume q.toml --humans 3", "", "MA9", "", "ME4", "", "", "", "", "", "")
    assert Path("q.toml").read_text() == ENDING
    # P2 takes the trick, and each seat sells its stored card at the starting price.
    assert saved("q-2.toml").state.scores == (2, 3, 2)


@pytest.mark.parametrize(
    "junk", ["0", "99", "9" * 5000, "²", "\x1b[2J", "MA13", "x" * 20000, "deal MA1", "undo me"]
)
def test_junk_plays_nothing(play, junk):
    code, out, err = play("talaia --seed 1", junk)
    assert (code, err, saved().move_count) == (0, "", 1)
    assert out.count("P1> ") == 2 and "\x1b" not in out


def test_undo_goes_back_one_decision_and_the_bots_answer_the_same_way(play):
    play("talaia --seed 3 --save a.toml", "1", "1")
    play("talaia --seed 3 --save b.toml", "1", "1", "undo")
    _, out, _ = play("talaia --seed 3 --save c.toml", "undo", "3", "undo", "1", "1", "undo", "1")
    assert own_moves(saved("b.toml")) == own_moves(saved("a.toml"))[:1]
    assert saved("c.toml") == saved("a.toml")
    assert "no move to take back" in out


def test_resuming_keeps_the_seats_the_seed_and_the_file(play):
    table = "talaia --players 3 --option smoke_cards=0 --name North --bot random --seed 4"
    play(f"{table} --save whole.toml", *["1"] * 15)
    play(f"{table} --save parts.toml", *["1"] * 5, "quit", "1")
    _, out, _ = play("talaia --resume parts.toml", *["1"] * 10)
    assert Path("parts.toml").read_text() == Path("whole.toml").read_text()
    assert "North (human), P2 (random bot) and P3 (random bot)" in out
    assert sorted(path.name for path in Path().iterdir()) == ["parts.toml", "whole.toml"]


def test_no_other_file_is_overwritten(play):
    Path("talaia.toml").write_text("my notes")
    Path("talaia-2.toml").mkdir()
    assert "saved in talaia-3.toml" in play("talaia")[1]
    code, _, err = play("talaia --save talaia.toml")
    assert code == 2 and "already exists" in err
    assert play("talaia --resume talaia.toml")[0] == 2
    assert Path("talaia.toml").read_text() == "my notes"


def test_a_file_changed_during_the_game_is_left_alone(tmp_path):
    match = play_match(new_game("talaia"), cap=3)
    file = SaveFile.at(tmp_path / "game.toml", Seats((None,) * 4, 0))
    file.save(match.at(1))
    (tmp_path / "game.toml").write_text("someone else's")
    file.save(match)
    assert (tmp_path / "game.toml").read_text() == "someone else's"
    assert saved(tmp_path / "game-2.toml") == match


def test_a_game_whose_folder_is_lost_moves_to_the_temporary_one(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temporary"))
    match = play_match(new_game("talaia"), cap=3)
    file = SaveFile.at(tmp_path / "stick" / "game.toml", Seats((None,) * 4, 0))
    (tmp_path / "stick").rename(tmp_path / "unplugged")
    (tmp_path / "stick").touch()
    file.save(match)
    assert file.path == tmp_path / "temporary" / "game.toml" and saved(file.path) == match


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("talaia --humans 0", "--humans"),
        ("talaia --humans 5", "--humans"),
        ("talaia --humans 4 --bot random", "--bot"),
        ("talaia --bot serch", 'did you mean "search"'),
        ("talaia --lang xx", "no language"),
        ("talaia --players 3 --name a --name b --name c --name d", "names"),
        ("talaia --resume missing.toml", "missing.toml: cannot be read"),
        ("talaia --resume q.toml --players 3", "from the file"),
        ("plan-de-secours --resume q.toml", "a game of talaia"),
        ("talaia --save q.toml/game.toml", "cannot be written"),
    ],
)
def test_bad_flags_get_an_error_and_leave_no_file(play, arguments, cause):
    Path("q.toml").write_text(ENDING)
    code, _, err = play(arguments)
    assert code == 2 and cause in err
    assert [path.name for path in Path().iterdir()] == ["q.toml"]


def test_names_stay_text(play):
    _, out, _ = play(["talaia", "--name", "[red]{seat}\x1b[2J"])
    assert r"[red]{seat}\x1b[2J> " in out and "\x1b" not in out


def test_every_move_of_a_long_list_is_reached_by_numbers():
    moves = [
        "stay",
        "go A1",
        *(f"go {row}{column} {way}" for row in "ABC" for column in range(40) for way in "xy"),
    ]

    def reached(menu):
        assert len(menu.lines(0)) <= PAGE
        entries = [menu.numbered(str(number + 1)) for number in range(len(menu.entries))]
        return [
            m
            for entry in entries
            for m in (reached(Menu.of(entry.moves)) if entry.moves[1:] else entry.moves)
        ]

    assert sorted(reached(Menu.of(moves))) == sorted(moves)
    assert Menu.of(moves).lines(80) == ["1) stay        2) go … (241)"]
    cells = Menu.of(moves[1:])
    assert (cells.unshown, cells.turned().lines(0)[0]) == (90, "31) go A30 … (2)")
    assert cells.turned().turned().turned().turned() == cells
    assert matching(moves, "b3 GO") == ["go B3 x", "go B3 y"]
    assert matching(moves, "st") == ["stay"]


def test_a_drawing_shows_a_seat_its_own_secrets_alone():
    game = new_game("talaia", 3)
    state = game.start(
        {"phase": "sale", "stored": ["MA1", "ME2", "IB3"], "choices": ["sell MA1", "sell ME2", ""]}
    )
    drawing = sketch(game, state.view(0))
    assert "[MA1]" in drawing and "sell MA1" in drawing and drawing.count("[?]") == 2
    assert "ME2" not in drawing and "IB3" not in drawing
    with pytest.raises(InputError, match="expected a view"):
        sketch(game, state)
