"""Printing: results on standard output, progress on standard error, and plain text when piped."""

import io
import json
import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

import attrs
import click

from talaia_rules.core.errors import OptionError
from talaia_rules.core.values.strings import printable
from talaia_rules.text.files import replacing
from talaia_rules.text.streams import STDOUT, descriptor_of

STANDARD_OUTPUT = Path("-")


def print_json(data: object) -> None:
    """Print data as JSON, in ASCII so that no control character reaches a terminal."""
    click.echo(json.dumps(data, indent=2))


def plain_data(value: object) -> object:
    """A tool's result, made of attrs values, tuples and mappings, as data for `print_json`."""
    kind = type(value)
    if attrs.has(kind) and not isinstance(value, Mapping):
        value = {field.name: getattr(value, field.name) for field in attrs.fields(kind)}
    if isinstance(value, Mapping):
        return {key: plain_data(item) for key, item in value.items()}
    return [plain_data(item) for item in value] if isinstance(value, tuple | list) else value


def print_prose(text: str) -> None:
    """Print indented text. A terminal gets bold headings and lines wrapped to its width; a pipe, the text."""
    if not sys.stdout.isatty():
        click.echo(text)
        return
    width = max(shutil.get_terminal_size().columns, 40)
    for line in text.split("\n"):
        indent = " " * (len(line) - len(line.lstrip()))
        wrapped = textwrap.fill(line, width, subsequent_indent=f"{indent}  ", break_on_hyphens=False)
        click.secho(wrapped, bold=not indent)


def print_table(headings: Sequence[str], rows: Sequence[Sequence[str]], title: str = "") -> None:
    """Print a table: ruled on a terminal, in plain columns otherwise. Cells are never read as markup."""
    cells = [[printable(cell) for cell in row] for row in (headings, *rows)]
    if title:
        click.secho(printable(title), bold=True)
    if not sys.stdout.isatty():
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        for row in cells:
            click.echo("  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())
        return

    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    table = Table(*(Column(heading, overflow="fold") for heading in cells[0]), box=box.SIMPLE_HEAD)
    for row in cells[1:]:
        table.add_row(*row)
    Console(markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """A progress bar on a terminal's standard error. Call the yielded function with each amount done."""
    if not sys.stderr.isatty():
        yield lambda amount: None
        return

    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(description, total=total)
        yield lambda amount: bar.advance(task, amount)


class OutputFile(click.Path):
    """The type of a flag that names a file to write. Any name for standard output is `STANDARD_OUTPUT`."""

    def __init__(self) -> None:
        super().__init__(path_type=Path, readable=False)

    def coerce_path_result(self, value: str | os.PathLike[str]) -> Path:
        return STANDARD_OUTPUT if is_standard_output(Path(value)) else Path(value)


def is_standard_output(path: Path) -> bool:
    """Whether a path is `-`, `/dev/stdout` or the like, so that nothing else may be printed there."""
    return path == STANDARD_OUTPUT or (
        path.parts[1:2] in (("dev",), ("proc",)) and descriptor_of(path) == STDOUT
    )


def check_outputs(as_json: bool, csv: Path | None, html: Path | None) -> bool:
    """Refuse a report's outputs if they clash, and say whether one of them takes standard output."""
    if [as_json, csv == STANDARD_OUTPUT, html == STANDARD_OUTPUT].count(True) > 1:
        raise OptionError("only one of --json, --csv and --html can go to standard output; name a file")
    if csv is not None and html is not None and csv.resolve() == html.resolve():
        raise OptionError("--csv and --html name the same file")
    return as_json or STANDARD_OUTPUT in (csv, html)


def print_document(content: str | bytes) -> None:
    """Print a file's content: in UTF-8 and with its own line endings, whatever the console's code page."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace", newline="\n")
    click.echo(content, nl=False)


def opened(path: Path | None, files: ExitStack) -> Callable[[str], object] | None:
    """A way to write text bit by bit: to `STANDARD_OUTPUT`, or to a file that appears when `files` closes."""
    if path is None:
        return None
    if path == STANDARD_OUTPUT:
        return print_document
    file = files.enter_context(replacing(path))
    return lambda text: file.write(text.encode())
