"""pyreadline3, which stands in for `readline` on Windows, has no `set_auto_history`."""

import sys
from types import SimpleNamespace

from talaia_rules.play.terminal.screen import Screen


def test_a_typed_line_is_not_left_in_its_history(monkeypatch):
    history = []
    settings = dict.fromkeys(["set_completer_delims", "set_completer", "parse_and_bind"], lambda value: None)
    monkeypatch.setitem(sys.modules, "readline", SimpleNamespace(clear_history=history.clear, **settings))
    for stream in ("stdin", "stdout"):
        monkeypatch.setattr(sys, stream, SimpleNamespace(isatty=lambda: True))
    monkeypatch.setattr("builtins.input", lambda prompt: history.append("sell MA1") or "sell MA1")
    assert (Screen().ask("> "), history) == ("sell MA1", [])
