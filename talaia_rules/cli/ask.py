"""`talaia-rules ask`."""

import sys
from pathlib import Path

import click

from talaia_rules.ask import Answer, ask
from talaia_rules.ask.asking import LONGEST_QUESTION
from talaia_rules.cli.flags import assignments, game_flags, game_from, json_flag, lang_flag
from talaia_rules.cli.main import RULES_SAY_NO
from talaia_rules.cli.output import STANDARD_OUTPUT, OutputFile, print_document, print_json, print_prose
from talaia_rules.core.game import House
from talaia_rules.text.files import decoded, write_atomically


@click.command("ask")
@game_flags
@click.argument("text", nargs=-1, required=True, metavar="TEXT")
@click.option(
    "--set",
    "facts",
    multiple=True,
    metavar="KEY=VALUE",
    help="Give a fact, such as trump=IB or floors=zigzag. Any key of a position will do.",
)
@click.option("--save", type=OutputFile(), metavar="FILE", help="Write the question as a complete record.")
@click.option("--html", type=OutputFile(), metavar="OUT", help="Write the answer as a page with pictures.")
@lang_flag
@json_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    house: House | None,
    text: tuple[str, ...],
    facts: tuple[str, ...],
    save: Path | None,
    html: Path | None,
    lang: str,
    as_json: bool,
) -> int:
    """Answer a question about what was seen on a table. With - as TEXT, it is read from standard input.

    \b
    talaia-rules ask talaia "MA5, IB2 fire, X pillage"
    talaia-rules ask plan-de-secours "left, repeat, left, Bob says lost"
    talaia-rules ask tobago "in a forest, next to a lake"

    Whatever is left out is filled in, and the answer says what it assumed. An illegal play exits with 1.
    """
    if [as_json, save == STANDARD_OUTPUT, html == STANDARD_OUTPUT].count(True) > 1 or (save and save == html):
        raise click.UsageError("--json, --save and --html each need a place of their own")
    game = game_from(name, players, options, components, house)
    # A character takes up to four bytes, so this is enough to see that a text is too long.
    question = decoded(sys.stdin.buffer.read(8 * LONGEST_QUESTION)) if text == ("-",) else " ".join(text)
    answer = ask(game, question, assignments(facts), count_players=players is None, lang=lang)
    files = {save: answer.record.dumps()} if save else {}
    files |= {html: _page(answer, lang)} if html else {}
    for path, content in files.items():
        if path == STANDARD_OUTPUT:
            print_document(content)
        else:
            write_atomically(path, content)
    if as_json:
        from talaia_rules.ask.plain import answer_data

        print_json(answer_data(answer))
    elif STANDARD_OUTPUT not in files:
        print_prose(answer.text)
    return 0 if answer.legal else RULES_SAY_NO


def _page(answer: Answer, lang: str) -> str:
    from talaia_rules.rulebook.pages.answer_page import answer_page

    return answer_page(answer, lang)
