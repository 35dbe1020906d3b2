"""The methods that offer the games, and open, save and close matches."""

import logging
from collections.abc import Iterator, Mapping
from importlib import metadata

from talaia_rules.adapters import results
from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.service.discretion import discreet
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.core.errors import (
    RecordError,
    RulesError,
    message_of,
)
from talaia_rules.core.game import Game, House, State, under_house
from talaia_rules.frontend import Host
from talaia_rules.play.bots.line_up import bot_kinds
from talaia_rules.records.match import Match
from talaia_rules.registry import game_names, new_game
from talaia_rules.text.spec import languages

PROTOCOL = 1
METHODS = Methods()

_log = logging.getLogger(__name__)


@METHODS.offered_to("anyone")
def _about(matches: OpenMatches) -> results.About:
    """The protocol's version, and each game with its players, options, languages and bots."""
    return {"protocol": PROTOCOL, "version": _version(), "games": list(_offers(matches.house))}


@METHODS.offered_to("host")
def _create(
    matches: OpenMatches,
    *,
    game: str,
    players: int | None = None,
    options: dict[str, object] | None = None,
    components: dict[str, object] | None = None,
    position: dict[str, object] | None = None,
    names: list[str] | None = None,
    title: str | None = None,
    bots: list[str | None] | None = None,
    seed: int | None = None,
    reveal: bool = False,
) -> results.Summary:
    """Open a match, at the game's start or at a position."""
    matches.require_room()
    rules = at_this_table(new_game(game, players, options, components), matches.house, options or {})
    with discreet(reveal):
        match = Match(rules, position, names=names, title=title)
    return results.summary(matches.add(Host(match, bots or (), seed=seed)), match)


@METHODS.offered_to("host")
def _load(
    matches: OpenMatches,
    *,
    record: str,
    bots: list[str | None] | None = None,
    seed: int | None = None,
    reveal: bool = False,
) -> results.Summary:
    """Open a match by replaying the text of a record."""
    matches.require_room()
    # A seed in the record's first line is not used: whoever sent the record would know every deal to come.
    with discreet(reveal):
        match = Match.loads(record, house=matches.house)
    return results.summary(matches.add(Host(match, bots or (), seed=seed)), match)


@METHODS.offered_to("host")
def _save(matches: OpenMatches, *, match: int) -> results.Saved:
    """The match as the text of a record, secrets included."""
    try:
        return {"record": matches[match].match.dumps()}
    except RecordError as error:
        raise RpcError(Code.LIMIT_REACHED, message_of(error)) from None


@METHODS.offered_to("host")
def _close(matches: OpenMatches, *, match: int) -> None:
    """Forget a match. Its number is not used again."""
    matches.close(match)


def _version() -> str:
    try:
        return metadata.version("talaia-rules")
    except metadata.PackageNotFoundError:
        return "unknown"  # The source was copied into a project rather than installed.


def at_this_table(game: Game[State], house: House | None, options: Mapping[str, object]) -> Game[State]:
    """The service's house is for one game. The others are played as usual."""
    return under_house(game, house, options) if house and isinstance(game, house.game_type) else game


def _offers(house: House | None) -> Iterator[results.GameOffer]:
    for name in game_names():
        try:
            game = at_this_table(new_game(name), house, {})
        except RulesError as error:
            # One broken plug-in must not hide the other games.
            _log.warning("%s", error)
            continue
        yield {
            "name": name,
            "rules": game.revision,
            "players": list(game.player_counts),
            "default_players": game.default_players,
            "options": {
                option.name: {"default": game.options.values()[option.name], "allowed": list(option.allowed)}
                for option in game.options.specs()
            },
            "languages": list(languages(game)),
            "bots": list(bot_kinds(game)),
            "memory_game": game.memory_game,
            **results.house_of(game),
        }
