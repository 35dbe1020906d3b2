"""`talaia-rules explain`."""

from pathlib import Path
from typing import Literal

import click
from attrs import evolve

from talaia_rules.cli.flags import assignments, house_flag, json_flag, lang_flag, option_flag
from talaia_rules.cli.main import RULES_SAY_NO
from talaia_rules.cli.output import (
    STANDARD_OUTPUT,
    OutputFile,
    plain_data,
    print_document,
    print_json,
    print_prose,
)
from talaia_rules.core import reading
from talaia_rules.core.errors import located
from talaia_rules.core.game import House, moved_under
from talaia_rules.core.values.strings import fold, printable
from talaia_rules.explain import explain
from talaia_rules.records import Record, check_record
from talaia_rules.records.labels import seat_label
from talaia_rules.text.files import write_atomically


@click.command("explain")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@option_flag
@house_flag
@lang_flag
@json_flag
@click.option(
    "--full", is_flag=True, help="Tell every move of a long record, in place of a summary by round."
)
@click.option(
    "--html",
    type=OutputFile(),
    metavar="OUT",
    help="Write a page that steps through the record, in place of the text.",
)
@click.option("--seat", metavar="P2|spectator", help="With --html: the page holds only what this seat saw.")
def command(
    file: Path,
    options: tuple[str, ...],
    house: House | None,
    lang: str,
    as_json: bool,
    full: bool,
    html: Path | None,
    seat: str | None,
) -> int:
    """Tell what happens in a record and why, and which other readings would change it.

    The answer shows every secret. It exits with 1 where `check` would. With --option the record is replayed
    under that reading, and its title and expectations are left out. So it is with --house, for a record that
    names no house.
    """
    if seat is not None and html is None:
        raise click.UsageError("--seat needs --html")
    if as_json and html is not None:
        raise click.UsageError("give --json or --html, not both")
    record = Record.load(file, house=house)
    game = moved_under(record.game, house)
    if options or game != record.game:
        record = evolve(record, game=game.with_options(assignments(options)), title="", expect={})
    if html is not None:
        _write_page(record, html, seat, lang)
    else:
        explanation = explain(record, lang=lang)
        if as_json:
            print_json(plain_data(explanation))
        else:
            print_prose(explanation.text if full else explanation.summary or explanation.text)
        if not record.expect and not any(step.refused for step in explanation.steps):
            return 0  # There is nothing left to check, so a long record is spared a replay.
    verdict = check_record(record, lang=lang)
    for problem in verdict.problems:
        click.echo(printable(f"{file}: {problem}"), err=True)
    return RULES_SAY_NO if verdict.problems else 0


def _write_page(record: Record, out: Path, seat: str | None, lang: str) -> None:
    from talaia_rules.rulebook import stepping_page

    viewer: int | Literal["host"] | None = "host"
    if seat is not None:
        with located("--seat"):
            watching = fold(seat) == "spectator"
            viewer = None if watching else reading.seat(seat_label(seat, record.names), record.game.players)
    page = stepping_page(record, seat=viewer, lang=lang)
    if out == STANDARD_OUTPUT:
        print_document(page)
    else:
        write_atomically(out, page)
        click.echo(printable(str(out)))
