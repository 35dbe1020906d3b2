"""`talaia-rules play` on a pseudo-terminal: what is left to read on it, and the keys that stop it."""

import os
import sys

import pytest

from talaia_rules import Match, describe
from tests.support import unavailable

try:
    from pexpect import EOF, TIMEOUT, spawn
except ImportError:
    spawn = None

CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[2J\x1b[3J"


class Terminal:
    def __init__(self, folder, arguments):
        self.file = folder / "game.toml"
        self._output = ""
        self.child = spawn(
            sys.executable,
            ["-m", "talaia_rules", "play", *arguments.split(), "--seed", "1", "--save", str(self.file)],
            env={**os.environ, "TERM": "xterm", "PYTHONUTF8": "1", "INPUTRC": os.devnull, "COLUMNS": "200"},
            encoding="utf-8",
            timeout=120,
        )

    def until(self, text):
        """Wait for `text`; return all that could be read by then, scrolling included."""
        self.child.expect_exact(text)
        self._output += self.child.before + ("" if text is EOF else text)
        return self._output.rpartition(CLEAR_SCREEN_AND_SCROLLBACK)[2]

    def type(self, line, then):
        self.child.sendline(line)
        return self.until(then)

    def interrupt(self):
        """Python misses a Ctrl-C that lands between readline's prompt and its wait, so press it again."""
        self.child.sendintr()
        if self.child.expect_exact(["The game is saved", TIMEOUT], timeout=10):
            self.child.sendintr()

    @property
    def match(self):
        return Match.loads(self.file.read_text(encoding="utf-8"))


@pytest.fixture
def start(tmp_path):
    if spawn is None:
        unavailable("pexpect cannot open a terminal here")
    opened = []

    def started(arguments):
        opened.append(Terminal(tmp_path, arguments))
        return opened[-1]

    yield started
    for terminal in opened:
        terminal.child.close(force=True)


def cards_shown(screen, match, seat):
    words = set(screen.split())
    return {str(card) for card in match.state.view(seat).hand if str(card) in words} - {"X"}


def test_hot_seat_wipes_one_hand_before_it_shows_the_next(start):
    terminal = start("talaia --humans 2 --name North --name South")
    assert not cards_shown(terminal.until("presses Enter"), terminal.match, 0)
    assert len(cards_shown(terminal.type("", "North> "), terminal.match, 0)) >= 9

    between = terminal.type("1", "Pass the terminal to South")
    assert not cards_shown(between, terminal.match, 0) and not cards_shown(between, terminal.match, 1)
    souths = terminal.type("", "South> ")
    assert cards_shown(souths, terminal.match, 1) and not cards_shown(souths, terminal.match, 0)
    assert "North is dealt 13 cards" in souths

    # The up arrow must not bring back what North typed, which would now be played for South.
    terminal.type("\x1b[A", "South> ")
    assert terminal.match.move_count == 2

    assert not cards_shown(terminal.type("undo", "Pass the terminal to North"), terminal.match, 1)
    terminal.type("", "North> ")
    terminal.child.sendeof()
    assert not cards_shown(terminal.until(EOF), terminal.match, 0)
    assert terminal.child.wait() == 0 and terminal.match.move_count == 1


def test_a_memory_game_shows_each_play_once(start):
    terminal = start("plan-de-secours --players 3 --bot memory")
    terminal.until("Press Enter")
    terminal.type("", "P1> ")
    news = terminal.type("1", "Press Enter")
    match = terminal.match
    plays = [seen for seen in match.seen_by(0, match.move_count - 3) if seen.clause == "pile.cover"]
    sentences = [describe(match.game, seen) for seen in plays]
    assert len(sentences) == 3 and all(sentence in news for sentence in sentences)

    terminal.type("", "P1> ")
    table = terminal.type("table", "P1> ")
    assert not any(sentence in table for sentence in sentences)


def test_tab_completes_a_move_and_ctrl_c_loses_nothing(start):
    terminal = start("talaia")
    terminal.until("P1> ")
    smoked = next(str(move) for move in terminal.match.state.legal_moves(0) if "smoke" in str(move))
    terminal.type(f"{smoked[:-3]}\t", "> ")
    before = terminal.match
    assert str(before.moves[1][1]) == smoked

    terminal.interrupt()
    farewell = terminal.until(EOF)
    assert terminal.child.wait() == 130 and terminal.match == before
    assert f"--resume {terminal.file}" in farewell and "Traceback" not in farewell
