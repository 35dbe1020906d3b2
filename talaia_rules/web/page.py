"""The files of the page. They are the same whether it is served or exported, but for the catalogue."""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from string import Template
from typing import Any, Final, Self

from attrs import frozen

from talaia_rules.adapters.service import Service
from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, House, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.spec_root import spec_root
from talaia_rules.core.values.strings import printable
from talaia_rules.registry import game_names, new_game
from talaia_rules.rulebook.formats.markup import TEMPLATES
from talaia_rules.text.files import read_toml

STATIC: Final = Path(__file__).parent / "static"
_FROM_THE_RULEBOOK: Final = ("page.css", "rulebook.css", "stepper.js")


@frozen
class Offer:
    """What the page puts on the table."""

    games: tuple[str, ...]
    house: House | None = None
    components: Mapping[str, object] | None = None
    """The contents of the user's own box."""

    @classmethod
    def of(cls, names: Sequence[str], house: House | None, components: Path | None) -> Self:
        """The games that are named, or else those that the house and the components are for."""
        names = names or ([house.game_type.name] if house else ())
        if names:
            games = [new_game(name, components=components).with_house(house) for name in names]
        elif components is None:
            return cls(game_names())
        else:
            games = [_game_with(components)]
        return cls(tuple(game.name for game in games), house, games[0].own_components())

    def call(self, method: str, **params: object) -> Any:  # noqa: ANN401
        """The result of one of the service's methods. The page is built on those alone."""
        request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params})
        reply = json.loads(Service(house=self.house).handle(request) or "")
        if "error" in reply:
            raise InputError(reply["error"]["message"])
        return reply["result"]

    def listed(self) -> list[Any]:
        """What `about` says of each game on offer."""
        return [game for game in self.call("about")["games"] if game["name"] in self.games]

    def in_each_language(self, method: str, game: Mapping[str, Any]) -> dict[str, object]:
        """A method's result for a game's usual table, in each language that it shares with the page."""
        table = {"game": game["name"], "components": self.components}
        return {lang: self.call(method, **table, lang=lang) for lang in _words() if lang in game["languages"]}


def page_files(offer: Offer, pyodide: str | None = None) -> dict[str, bytes]:
    """Each file by its name. With the address of `pyodide` the page runs the library itself."""
    files = {path.name: path.read_bytes() for path in STATIC.iterdir() if path.suffix != ".ts"}
    files |= {name: (TEMPLATES / name).read_bytes() for name in _FROM_THE_RULEBOOK}
    words = _words()
    notices = (f'<p lang="{lang}">{escape(each["needs-scripts"])}</p>' for lang, each in words.items())
    files["index.html"] = Template(files["index.html"].decode()).substitute(notices="".join(notices)).encode()
    games = [
        {
            **game,
            "components": offer.components,
            "introductions": offer.in_each_language("introduction", game),
        }
        for game in offer.listed()
    ]
    files["catalogue.json"] = json.dumps({"words": words, "games": games, "pyodide": pyodide}).encode()
    return files


def _game_with(components: Path) -> Game[State]:
    """A components file does not name its game, so each is tried."""
    read_toml(components)  # A file that cannot be read at all has a better message.
    for name in game_names():
        with suppress(InputError):
            return new_game(name, components=components)
    raise InputError(Phrase("{path} fits no game; name the game to see why", path=printable(str(components))))


def _words() -> dict[str, Any]:
    """The page's own words, by language."""
    paths = sorted((spec_root() / "common").glob("web.*.toml"))
    return {path.stem.removeprefix("web."): read_toml(path)["web"] for path in paths}
