"""`talaia-rules rulings`."""

from pathlib import Path

import click

from talaia_rules.cli.flags import game_flags, game_from, json_flag, lang_flag
from talaia_rules.cli.output import plain_data, print_json, print_prose
from talaia_rules.core.game import House
from talaia_rules.explain import option_notes, rulings
from talaia_rules.explain.layout import ruling_lines
from talaia_rules.explain.rulings import house_rules, reasons
from talaia_rules.text.wording import Wording


@click.command("rulings")
@game_flags
@lang_flag
@json_flag
def command(
    name: str,
    players: int | None,
    options: tuple[str, ...],
    components: Path | None,
    house: House | None,
    lang: str,
    as_json: bool,
) -> int:
    """List what is ours rather than published (rulings and stand-ins), and the options."""
    game = game_from(name, players, options, components, house)
    ours, notes = rulings(game, lang=lang), option_notes(game, lang=lang)
    wording = Wording.of(game, lang)
    if as_json:
        own = {"house_rules": plain_data(house_rules(game, lang))} if house else {}
        print_json(
            {
                "rulings": plain_data(ours),
                "reasons": reasons(game, wording),
                "options": plain_data(notes),
                **own,
            }
        )
    else:
        print_prose("\n".join(ruling_lines(game, ours, notes, wording)))
    return 0
