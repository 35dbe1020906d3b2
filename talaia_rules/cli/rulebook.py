"""`talaia-rules rulebook`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from talaia_rules.cli.flags import game_flags, game_from, lang_flag
from talaia_rules.core.errors import InputError
from talaia_rules.core.text import printable
from talaia_rules.rulebook.document import FORMATS, rulebook, without_pictures

SUFFIXES = {".html": "html", ".htm": "html", ".md": "md", ".markdown": "md", ".pdf": "pdf"}


@click.command("rulebook")
@game_flags
@lang_flag
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="By default, that of the name after --out, or else html.",
)
@click.option("--out", metavar="PATH", help="A file, or a folder to put it in. By default, standard output.")
def command(
    name: str,
    players: int | None,
    options: Sequence[str],
    components: Path | None,
    lang: str,
    format: str | None,
    out: str | None,
) -> int:
    """Generate the illustrated rulebook for exactly these players, options and components.

    Markdown saved as NAME.md has its pictures in NAME-pictures/. The built-in components of plan-de-secours
    and tobago are stand-ins of ours, and the book labels them so.
    """
    game = game_from(name, players, options, components)
    named = SUFFIXES.get(Path(out or "").suffix.lower())
    if format and named and format != named:
        raise InputError(f"--format {format} does not match the name {printable(str(out))}")
    format = format or named or "html"
    if out in (None, "-") and format == "pdf" and sys.stdout.isatty():
        raise InputError("a PDF cannot be shown in a terminal; name a file with --out")
    book = rulebook(game, lang=lang, format=format)
    if out is None or out == "-":
        click.echo(book.content if format == "pdf" else without_pictures(book), nl=False)
        return 0
    path = Path(out)
    if path.is_dir() or out.endswith("/"):
        path /= f"{game.name}.{Path(lang).stem}.{format}"
    book.save(path)
    click.echo(printable(str(path)))
    return 0
