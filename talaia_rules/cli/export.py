"""`talaia-rules export`."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import click

from talaia_rules.adapters.schema import game_schema, service_schema, vectors_schema
from talaia_rules.adapters.vectors import vectors
from talaia_rules.cli.flags import components_flag, house_arguments, house_flag, refuse_beside
from talaia_rules.core.game import Game, House, State
from talaia_rules.core.values.strings import printable
from talaia_rules.registry import game_names, new_game
from talaia_rules.text.files import read_text, write_in_folder
from talaia_rules.web.page import Offer
from talaia_rules.web.site import write_site


@click.command("export")
@click.argument("what", type=click.Choice(["schema", "vectors", "site"]))
@click.argument("names", metavar="[GAME]...", nargs=-1)
@click.option("--out", required=True, type=click.Path(path_type=Path), metavar="DIR", help="Where to write.")
@house_flag
@components_flag
@click.option(
    "--pyodide",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Copy Pyodide from this folder into the site, in place of its CDN.",
)
def command(
    what: str,
    names: tuple[str, ...],
    out: Path,
    house: House | None,
    components: Path | None,
    pyodide: Path | None,
) -> int:
    """Write JSON Schemas or conformance vectors for implementers, or the page of `web` as a static site.

    With no GAME, every game is exported, or the one that --house is for. Each file's path is printed as it
    is written; of a site, only the first page's. --components and --pyodide are for a site.
    """
    if what == "site":
        house_source = next(map(read_text, house_arguments()[1:]), None)
        write_site(out, Offer.of(names, house, components), house_source, pyodide)
        click.echo(printable(str(out / "index.html")))
        return 0
    refuse_beside(what, {"--components": components is not None, "--pyodide": pyodide is not None})
    games = [
        new_game(name).with_house(house)
        for name in names or ([house.game_type.name] if house else game_names())
    ]
    for name, text in _schema_files(games) if what == "schema" else _vector_files(games):
        write_in_folder({out / name: text + "\n"}, partial(_is_an_export, json.loads(text)))
        click.echo(printable(str(out / name)))
    return 0


def _is_an_export(new: Mapping[str, object], content: bytes) -> bool:
    """Whether a file is an earlier export of the same thing. A schema has a title, and vectors a game."""
    try:
        old = json.loads(content)
    except (ValueError, RecursionError):
        return False
    name, body = ("title", "$defs") if "$schema" in new else ("game", "vectors")
    return isinstance(old, dict) and body in old and old.get(name) == new[name]


def _schema_files(games: Sequence[Game[State]]) -> Iterable[tuple[str, str]]:
    schemas = {game.name: game_schema(game) for game in games}
    schemas |= {"service": service_schema(), "vectors": vectors_schema()}
    return [(f"{name}.schema.json", json.dumps(schema, indent=2)) for name, schema in schemas.items()]


def _vector_files(games: Sequence[Game[State]]) -> Iterator[tuple[str, str]]:
    for game in games:
        yield f"{game.name}.vectors.json", _one_item_a_line(vectors(game))


def _one_item_a_line(data: Mapping[str, object]) -> str:
    """JSON that `diff` can compare, at a fraction of the size of an indented file."""
    entries = []
    for key, value in data.items():
        if isinstance(value, list):
            text = "[\n" + ",\n".join(json.dumps(item, separators=(",", ":")) for item in value) + "\n]"
        else:
            text = json.dumps(value)
        entries.append(f"{json.dumps(key)}: {text}")
    return "{\n" + ",\n".join(entries) + "\n}"
