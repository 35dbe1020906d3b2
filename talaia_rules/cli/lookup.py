"""`talaia-rules lookup`."""

from pathlib import Path

import click

from talaia_rules.cli.flags import game_flags, game_from, json_flag, lang_flag
from talaia_rules.cli.main import RULES_SAY_NO
from talaia_rules.cli.output import plain_data, print_json, print_prose
from talaia_rules.core.game import House
from talaia_rules.text.lookup import lookup
from talaia_rules.text.wording import Wording

_MOST_IN_FULL = 4


@click.command("lookup")
@game_flags
@click.argument("words", nargs=-1, required=True, metavar="WORD…")
@lang_flag
@json_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    house: House | None,
    words: tuple[str, ...],
    lang: str,
    as_json: bool,
) -> int:
    """Find the clauses on a subject, best first. The words may be English or French, or a clause's id.

    It exits with 1 if no clause has the words.
    """
    game = game_from(name, players, options, components, house)
    found, wording = lookup(game, " ".join(words), lang=lang), Wording.of(game, lang)
    if as_json:
        print_json(plain_data(found))
    elif not found:
        click.echo(wording.say("lookup", "none"), err=True)
    else:
        for clause in found[:_MOST_IN_FULL]:
            text = wording.say("basis", "edge", clause.passages[0].basis, text=clause.text)
            print_prose(f"[{clause.id}] {clause.title}\n  {text}")
        if others := found[_MOST_IN_FULL:]:
            print_prose(wording.say("lookup", "more", clauses=", ".join(clause.id for clause in others)))
    return 0 if found else RULES_SAY_NO
