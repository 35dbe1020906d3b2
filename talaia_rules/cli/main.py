"""The entry point: the list of commands, and the one place where errors become exit codes."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import NoReturn

import click

from talaia_rules.core.claims import BrokenInvariant
from talaia_rules.core.errors import RulesError
from talaia_rules.core.game import IllegalMove
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable, suggestion

RULES_SAY_NO = 1
UNREADABLE = 2
OUR_FAULT = 70
INTERRUPTED = 130
CLOSED_PIPE = 141

# Each is `command` in the module of its name, imported only to run, so that `--help` is quick.
COMMANDS = {
    "ask": "Answer a question about what was seen on a table.",
    "lookup": "Find the clauses on a subject.",
    "check": "Replay records and test their expectations.",
    "explain": "Tell what happens in a record and why, clause by clause.",
    "simulate": "Let bots play, and report statistics.",
    "play": "Play in the terminal.",
    "web": "Ask, play and read the rules in a browser.",
    "rulings": "List a game's rulings and options.",
    "compare": "Show what a ruling changes, and how much.",
    "verify": "Check a game's invariants, or your own claims.",
    "rulebook": "Generate the rules document.",
    "export": "Write JSON Schemas, conformance vectors, or the page as a static site.",
    "serve": "Speak JSON-RPC on standard input and output.",
}


@contextmanager
def _exiting_on_a_closed_pipe() -> Iterator[None]:
    """Left to themselves, click and rich exit with 1, which here means that the rules say no."""
    try:
        yield
    except (BrokenPipeError, SystemExit) as stop:
        if not any(isinstance(error, BrokenPipeError) for error in (stop, stop.__context__)):
            raise
        # Without this, Python would try the last output again as it exits, and report the failure.
        for stream in (sys.stdout, sys.stderr):
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), stream.fileno())
        sys.exit(CLOSED_PIPE)


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            ctx.fail(f"unknown command {printable(cmd_name)}; {suggestion(cmd_name, COMMANDS)}")
        command: click.Command = import_module(f"talaia_rules.cli.{cmd_name}").command
        return command

    @_exiting_on_a_closed_pipe()
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args)

    @_exiting_on_a_closed_pipe()
    def invoke(self, ctx: click.Context) -> object:
        from talaia_rules.text.files import sparing_inputs

        with sparing_inputs():
            return super().invoke(ctx)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl(list(COMMANDS.items()))


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="talaia-rules")
def commands() -> None:
    """The rules of talaia, plan-de-secours and tobago, as an unofficial executable specification.

    The built-in components of plan-de-secours and tobago are stand-ins of ours, not the published ones.

    Exit codes: 0, fine; 1, the rules say no; 2, the input cannot be read.
    """


@_exiting_on_a_closed_pipe()
def main(arguments: list[str] | None = None) -> NoReturn:
    """Run a command and exit, never with a traceback unless TALAIA_RULES_DEBUG is set."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    if arguments is None:
        # The process is ours. What it imports lives to the end, so searching that for garbage is wasted time.
        gc.set_threshold(250_000)
        atexit.register(gc.freeze)
    noted = {"lang": "en"}
    try:
        sys.exit(commands.main(arguments, prog_name="talaia-rules", standalone_mode=False, obj=noted) or 0)
    except click.ClickException as error:
        error.show()
        sys.exit(UNREADABLE)
    except click.Abort:
        sys.exit(INTERRUPTED)
    except (IllegalMove, BrokenInvariant) as error:
        _fail(_shown(error, noted["lang"]), RULES_SAY_NO)
    except (RulesError, OSError) as error:
        _fail(_shown(error, noted["lang"]), UNREADABLE)
    except Exception as error:
        if os.environ.get("TALAIA_RULES_DEBUG"):
            raise
        _fail(f"error: a fault in talaia-rules, {error!r}; set TALAIA_RULES_DEBUG=1 to see where", OUR_FAULT)


def _shown(error: Exception, lang: str) -> str:
    from talaia_rules.text.errors import error_text, in_language

    return in_language(Phrase("error: {cause}", cause=error_text(error, lang)), lang)


def _fail(message: str, code: int) -> NoReturn:
    click.echo("\n".join(map(printable, message.split("\n"))), err=True)
    sys.exit(code)
