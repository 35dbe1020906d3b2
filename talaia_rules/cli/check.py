"""`talaia-rules check`."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from talaia_rules.cli.flags import house_flag, json_flag, lang_flag
from talaia_rules.cli.main import RULES_SAY_NO, UNREADABLE
from talaia_rules.cli.output import print_json
from talaia_rules.core.game import House
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable
from talaia_rules.records.checking import Verdict, check_file, record_files
from talaia_rules.text.errors import in_language

EXIT_CODES = {"ok": 0, "failed": RULES_SAY_NO, "unreadable": UNREADABLE}
STATUSES = {"ok": Phrase("ok"), "failed": Phrase("failed"), "unreadable": Phrase("unreadable")}


@click.command("check")
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False)
)
@house_flag
@lang_flag
@json_flag
def command(paths: tuple[Path, ...], house: House | None, lang: str, as_json: bool) -> int:
    """Replay records, or every *.toml record under a folder, and test their expectations.

    --house opens the records that name that house. A record with no house is checked as it is.
    """
    results = []
    for path, verdict in _verdicts(paths, house, lang):
        results.append({"file": str(path), "status": verdict.status, "problems": verdict.problems})
        if not as_json:
            click.echo(f"{in_language(STATUSES[verdict.status], lang):<10}  {printable(str(path))}")
        for problem in verdict.problems:
            click.echo(printable(f"{path}: {problem}"), err=True)
    statuses = [str(result["status"]) for result in results]
    if as_json:
        print_json(results)
    else:
        counts = (
            Phrase("{count} {status}", count=statuses.count(status), status=word)
            for status, word in STATUSES.items()
            if status in statuses
        )
        click.echo(", ".join(in_language(count, lang) for count in counts))
    return max(EXIT_CODES[status] for status in statuses)


def _verdicts(paths: Sequence[Path], house: House | None, lang: str) -> Iterator[tuple[Path, Verdict]]:
    for path in paths:
        files = record_files(path) if path.is_dir() else [path]
        if not files:
            yield (
                path,
                Verdict("unreadable", (in_language(Phrase("this folder holds no *.toml record"), lang),)),
            )
        for file in files:
            yield file, check_file(file, lang=lang, house=house)
