"""`talaia-rules explain`."""

from pathlib import Path

import click

from talaia_rules.cli.flags import json_flag, lang_flag
from talaia_rules.cli.main import RULES_SAY_NO
from talaia_rules.cli.output import plain_data, print_json, print_prose
from talaia_rules.core.text import printable
from talaia_rules.explain import explain
from talaia_rules.records import Record, check_record


@click.command("explain")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@lang_flag
@json_flag
def command(file: Path, lang: str, as_json: bool) -> int:
    """Tell what happens in a record and why, and which other readings would change it.

    The answer shows every secret. It exits with 1 where `check` would.
    """
    record = Record.load(file)
    explanation = explain(record, lang=lang)
    if as_json:
        print_json(plain_data(explanation))
    else:
        print_prose(explanation.text)
    verdict = check_record(record, lang=lang)
    for problem in verdict.problems:
        click.echo(printable(f"{file}: {problem}"), err=True)
    return RULES_SAY_NO if verdict.problems else 0
