"""The flags that commands share."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TypeVar

import click

from talaia_rules.core.errors import OptionError
from talaia_rules.core.game import Game, House, State, under_house
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted
from talaia_rules.registry import new_game

Command = TypeVar("Command", bound=Callable[..., object])
_HOUSE_FILE = "talaia_rules.house_file"


def _note_language(context: click.Context, _: click.Parameter, lang: str) -> str:
    """Tell `main` the language in which to show an error."""
    context.ensure_object(dict)["lang"] = lang
    return lang


def _load_house(context: click.Context, _: click.Parameter, path: str | None) -> House | None:
    context.meta[_HOUSE_FILE] = path
    if path is None:
        return None
    from talaia_rules.house import load_house

    return load_house(path)


def house_arguments() -> list[str]:
    """The running command's `--house FILE` as it was typed, for a hint at the next command."""
    path = click.get_current_context().meta.get(_HOUSE_FILE)
    return [] if path is None else ["--house", path]


players_flag = click.option("--players", type=int, metavar="N", help="The number of players.")
option_flag = click.option(
    "--option",
    "options",
    multiple=True,
    metavar="KEY=VALUE",
    help="Set an option; `rulings GAME` lists them.",
)
components_flag = click.option(
    "--components",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The cards and boards of your box, in place of our stand-ins.",
)
house_flag = click.option(
    "--house",
    metavar="FILE",
    callback=_load_house,
    help="Play by the HOUSE of this Python file. It is run with your rights: use only one that you trust.",
)
seed_flag = click.option(
    "--seed", type=int, default=0, show_default=True, metavar="N", help="Seed for chance and bots."
)
lang_flag = click.option(
    "--lang",
    default="en",
    show_default=True,
    metavar="en|fr",
    help="A language, or its file.",
    callback=_note_language,
    is_eager=True,  # A house file that fails to load is reported in this language.
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
bots_flag = click.option(
    "--bot",
    "bots",
    multiple=True,
    metavar="NAME[:KEY=VALUE,…]",
    help="The next seat's bot; the last one named fills the seats left.",
)
jobs_flag = click.option(
    "--jobs", type=int, default=1, show_default=True, metavar="N", help="Play on N processes."
)
scheduler_flag = click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
moves_flag = click.option("--moves", type=int, metavar="N", help="How many moves the search plays.")
exhaust_flag = click.option(
    "--exhaust",
    "scope",
    metavar="SCOPE",
    help="Prove: try every case of a scope. Talaia has tricks, round-end and llotja; Plan de Secours, paths.",
)
depth_flag = click.option(
    "--depth", type=int, metavar="N", help="How many moves, or tiles of a path, to prove."
)
records_out_flag = click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False, readable=False),
    metavar="DIR",
    help="Save what is found as records.",
)


def game_flags(command: Command) -> Command:
    """`GAME` and its flags, as the parameters `name`, `players`, `options`, `components` and `house`."""
    return click.argument("name", metavar="GAME")(
        players_flag(option_flag(components_flag(house_flag(command))))
    )


def game_from(
    name: str,
    players: int | None,
    options: Sequence[str],
    components: Path | None,
    house: House | None = None,
) -> Game[State]:
    """The game that `game_flags` describe. `--option` overrides the house's options."""
    chosen = assignments(options)
    return under_house(new_game(name, players, chosen, components), house, chosen)


def refuse_beside(flag: str, others: Mapping[str, bool]) -> None:
    """Refuse the first of the other flags that was given, since `flag` would leave it without effect."""
    for other, is_given in others.items():
        if is_given:
            raise OptionError(Phrase("{other} does not go with {flag}", other=other, flag=flag))


def assignments(pairs: Sequence[str]) -> dict[str, str]:
    """`KEY=VALUE` flags as a table."""
    table: dict[str, str] = {}
    for pair in pairs:
        key, equals, value = (part.strip() for part in pair.partition("="))
        if not equals:
            raise OptionError(Phrase("{pair} is not of the form KEY=VALUE", pair=quoted(pair)))
        if table.setdefault(key, value) != value:
            raise OptionError(Phrase("the option {key} is given two values", key=quoted(key)))
    return table
