"""`talaia-rules rulebook`."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from talaia_rules.cli.flags import game_flags, game_from, lang_flag
from talaia_rules.cli.output import is_standard_output, print_document
from talaia_rules.core.errors import InputError
from talaia_rules.core.game import House
from talaia_rules.core.values.strings import printable
from talaia_rules.kit.printables import CELL_SIZE
from talaia_rules.rulebook.document import Rulebook, is_a_book, rulebook, without_pictures
from talaia_rules.rulebook.editions import EDITIONS, FORMATS
from talaia_rules.rulebook.formats.pdf import PAPERS
from talaia_rules.text.files import check_ours

SUFFIXES = {".html": "html", ".htm": "html", ".md": "md", ".markdown": "md", ".pdf": "pdf"}


@click.command("rulebook")
@game_flags
@lang_flag
@click.option(
    "--edition",
    type=click.Choice(tuple(EDITIONS), case_sensitive=False),
    default="reference",
    show_default=True,
    help="The kind of book.",
)
@click.option(
    "--paper",
    type=click.Choice(tuple(PAPERS), case_sensitive=False),
    default="a4",
    show_default=True,
    help="The paper that it is printed on; letter is US Letter.",
)
@click.option(
    "--clarifications",
    metavar="DIR",
    type=click.Path(path_type=Path),
    help="For faq: a folder of your own records to add, such as those that ask --save writes.",
)
@click.option(
    "--cell-size",
    metavar="MM",
    type=float,
    help=f"For print: the width of a cell of your board, from side to side. By default, {CELL_SIZE} mm.",
)
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="By default, that of the file named by --out, or else html; print is pdf only.",
)
@click.option("--out", metavar="PATH", help="A file, or a folder to put it in. By default, standard output.")
def command(
    name: str,
    players: int | None,
    options: Sequence[str],
    components: Path | None,
    house: House | None,
    lang: str,
    edition: str,
    paper: str,
    clarifications: Path | None,
    cell_size: float | None,
    format: str | None,
    out: str | None,
) -> int:
    """Generate an illustrated rulebook for exactly these players, options and components.

    Without --players, it covers every number of players.

    Markdown saved as NAME.md has its pictures in NAME-pictures/. The built-in components of plan-de-secours
    and tobago are stand-ins of ours, and the book labels them so.
    """
    game = game_from(name, players, options, components, house)
    usual_format = EDITIONS[edition].formats[0]

    def build(format: str) -> Rulebook:
        return rulebook(
            game,
            lang=lang,
            format=format,
            edition=edition,
            paper=paper,
            all_players=players is None,
            clarifications=clarifications,
            cell_size=cell_size,
        )

    if out is None or is_standard_output(Path(out)):
        if (format or usual_format) == "pdf" and sys.stdout.isatty():
            raise InputError("a PDF cannot be shown in a terminal; name a file with --out")
        book = build(format or usual_format)
        print_document(book.content if book.format == "pdf" else without_pictures(book))
        return 0
    path = Path(out)
    if in_folder := path.is_dir() or out.endswith(("/", os.sep)):
        stem = game.name if edition == "reference" else f"{game.name}-{edition}"
        path /= f"{stem}.{Path(lang).stem}.{format or usual_format}"
    book = build(_format(path, format))
    if in_folder:
        check_ours(path, book.content, is_a_book)
    book.save(path)
    click.echo(printable(str(path)))
    return 0


def _format(path: Path, asked: str | None) -> str:
    named = SUFFIXES.get(path.suffix.lower())
    if asked and named and asked != named:
        raise InputError(f"--format {asked} does not match the name {printable(str(path))}")
    if (format := asked or named) is None:
        raise InputError(f"--out: end {printable(str(path))} in .html, .md or .pdf, or give --format")
    return format
