"""Games by name, each imported when it is first asked for."""

import os
from collections.abc import Mapping
from importlib import import_module

from talaia_rules.core import reading
from talaia_rules.core.errors import ComponentsError, OptionError, at, located, message_of
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable

ENTRY_POINT_GROUP = "talaia_rules.games"

BUILT_IN = {
    "talaia": "talaia_rules.talaia:Talaia",
    "plan-de-secours": "talaia_rules.plan_de_secours:PlanDeSecours",
    "tobago": "talaia_rules.tobago:Tobago",
}


def game_names() -> tuple[str, ...]:
    """The built-in games, then those that other installed packages add."""
    return tuple(_all_games())


def game_type(name: str) -> type[Game[State]]:
    """The class of the game with this name."""
    with located("", OptionError):
        games = BUILT_IN if isinstance(name, str) and name in BUILT_IN else _all_games()
        target = games[reading.one_of(name, games, "game")]
    module, _, attribute = target.partition(":")
    try:
        found = getattr(import_module(module), attribute)
    except (ImportError, AttributeError) as error:
        raise OptionError(
            Phrase(
                "the game {name} cannot be loaded from {target}: {error}",
                name=name,
                target=target,
                error=error,
            )
        ) from error
    if not (isinstance(found, type) and issubclass(found, Game)):
        raise OptionError(
            Phrase("the game {name} cannot be loaded: {target} is not a Game class", name=name, target=target)
        )
    return found


def new_game(
    name: str,
    players: int | None = None,
    options: Mapping[str, object] | None = None,
    components: object = None,
) -> Game[State]:
    """A game by name. `components` is the path of a components file, or the same data as a mapping."""
    kind = game_type(name)
    counts = kind.player_counts
    with located(Phrase("players of {game}", game=kind.name), OptionError):
        seats = kind.default_players if players is None else reading.integer(players, counts[0], counts[-1])
    options = {} if options is None else options
    if not isinstance(components, str | os.PathLike):
        return kind.create(seats, options, components)

    from talaia_rules.text.files import read_toml

    with located("", ComponentsError):
        data = read_toml(components)
    try:
        if not data:
            raise ComponentsError("the file names no component; leave it out to play with the built-in ones")
        return kind.create(seats, options, data)
    except ComponentsError as error:
        raise ComponentsError(at(printable(os.fspath(components)), message_of(error))) from None


def _all_games() -> dict[str, str]:
    from importlib.metadata import entry_points

    added = {entry.name: entry.value for entry in entry_points(group=ENTRY_POINT_GROUP)}
    return BUILT_IN | {name: added[name] for name in sorted(added) if name not in BUILT_IN}
