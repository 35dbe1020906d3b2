"""The terminal itself: writing, wiping and asking."""

import shutil
import sys
import textwrap
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final

import click

# Home, erase the screen, then erase the scrollback, into which some terminals have just pushed the screen.
WIPE: Final = "\x1b[H\x1b[2J\x1b[3J"
WIDEST: Final = 110


class Screen:
    """Standard input and output. When output is piped it is plain text, and nothing can be wiped."""

    def __init__(self) -> None:
        self._offers: Sequence[str] = ()
        self._forget: Callable[[], None] = lambda: None
        if sys.stdin.isatty() and sys.stdout.isatty():
            with suppress(ImportError):
                self._edit_lines()

    @property
    def width(self) -> int:
        """The columns that text may fill."""
        return max(20, min(shutil.get_terminal_size().columns - 1, WIDEST))

    def draw(self, drawing: str = "") -> None:
        """Print lines as they are. One that the terminal would break is broken between words instead."""
        columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
        for line in drawing.split("\n"):
            click.echo(line if len(line) <= columns else textwrap.fill(line, columns, subsequent_indent="  "))

    def say(self, text: str, *, tag: str = "", bold: bool = False, colour: str | None = None) -> None:
        """Print running text, wrapped to the screen, then a clause's id if there is one."""
        lines = [
            line
            for paragraph in text.split("\n")
            for line in textwrap.wrap(paragraph, self.width, subsequent_indent="  ") or [""]
        ]
        gap = " " if len(lines[-1]) + len(f" [{tag}]") <= self.width else "\n  "
        after = gap + click.style(f"[{tag}]", dim=True) if tag else ""
        click.echo(click.style("\n".join(lines), bold=bold, fg=colour) + after)

    def divide(self) -> None:
        """Set a new turn apart from the last."""
        click.secho("\n" + "-" * self.width, dim=True)

    def wipe(self) -> None:
        """Leave nothing to read, on the screen or above it."""
        click.echo(WIPE if sys.stdout.isatty() else "\n", nl=False, color=True)

    def ask(self, prompt: str, offers: Sequence[str] = ()) -> str:
        """One typed line, in which Tab completes to `offers`. Raises `EOFError` at the end of input."""
        self._offers = offers
        typed = input(prompt)
        self._forget()
        if not sys.stdin.isatty():
            click.echo()
        return " ".join(typed.split())

    def _edit_lines(self) -> None:
        import readline

        # With a history, the up arrow would show the last player's secret choice.
        if hasattr(readline, "set_auto_history"):
            readline.set_auto_history(False)
        else:  # pyreadline3, on Windows, can only be made to forget.
            self._forget = readline.clear_history
        readline.set_completer_delims("")
        readline.set_completer(self._completion)
        readline.parse_and_bind(
            "bind ^I rl_complete" if "libedit" in str(readline.__doc__) else "tab: complete"
        )

    def _completion(self, typed: str, index: int) -> str | None:
        found = [offer for offer in self._offers if offer.casefold().startswith(typed.casefold())]
        return found[index] if index < len(found) else None
