"""`talaia-rules serve`."""

import os
import sys
from contextlib import redirect_stdout

import click

from talaia_rules.adapters.service import MAX_MATCHES, Service
from talaia_rules.cli.flags import house_flag
from talaia_rules.core.game import House


@click.command("serve")
@click.option(
    "--max-matches",
    type=click.IntRange(min=1),
    default=MAX_MATCHES,
    show_default=True,
    metavar="N",
    help="The most matches that may be open at once.",
)
@house_flag
def command(max_matches: int, house: House | None) -> int:
    """Speak JSON-RPC 2.0, one message a line, on standard input and output, until the input ends.

    It opens no port and reads no file but --house. To begin, send:

    \b
    {"jsonrpc": "2.0", "id": 1, "method": "about"}
    """
    replies = sys.stdout.buffer
    try:
        # A stray print, in a game from another package, must not corrupt the replies.
        with redirect_stdout(sys.stderr):
            Service(max_matches=max_matches, house=house).run(sys.stdin.buffer, replies)
    except BrokenPipeError:
        # The client has gone. Without this, Python would try the last reply again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), replies.fileno())
    return 0
