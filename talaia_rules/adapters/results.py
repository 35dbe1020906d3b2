"""What the service's methods return, as the types from which its schema is generated."""

from collections.abc import Mapping
from typing import Annotated, NotRequired, TypeAlias, TypedDict

from talaia_rules.core.actors import CHANCE, Actor
from talaia_rules.core.events import SeenEvent
from talaia_rules.core.game import Game, State, View
from talaia_rules.core.moves import Move
from talaia_rules.core.options import OptionValue
from talaia_rules.core.refusals import Refusal
from talaia_rules.records.match import Match

# What `to_json` made of a value, marked with the value's class for the schema.
ViewJson: TypeAlias = Annotated[Mapping[str, object], View]
MoveJson: TypeAlias = Annotated[Mapping[str, object], Move]
EventJson: TypeAlias = Annotated[Mapping[str, object], SeenEvent]
RefusalJson: TypeAlias = Annotated[Mapping[str, object], Refusal]
ActorJson: TypeAlias = Annotated[int | str, Actor]


class HouseName(TypedDict):
    """A house, as a record names it."""

    name: str
    revision: int


class UnderHouse(TypedDict):
    """`house` is there only when house rules are in force."""

    house: NotRequired[HouseName]


class Progress(TypedDict):
    """Where a match stands. It holds nothing that a spectator could not see."""

    match: int
    move_count: int
    to_act: list[ActorJson]
    scores: list[int]
    winners: list[int]


class Summary(Progress, UnderHouse):
    """A match's table and where it stands. It holds nothing that a spectator could not see."""

    game: str
    players: int
    options: dict[str, OptionValue]
    names: list[str]
    title: str


class WordedEvent(TypedDict):
    """An event as one seat got it, and the same in words."""

    event: EventJson
    text: str


class Events(TypedDict):
    """Some events. Pass `move_count` as `since` next time."""

    events: list[WordedEvent]
    move_count: int


class WordedRefusal(TypedDict):
    """Why a move is refused: the clause, the facts, and the same in words."""

    clause: str
    refusal: RefusalJson
    text: str


class ClauseText(TypedDict):
    """One rule, worded for the match's players and options."""

    id: str
    title: str
    basis: str
    text: str


class Saved(TypedDict):
    """A match as a TOML record, secrets included."""

    record: str


class OptionChoices(TypedDict):
    """An option's default, and every value that it allows."""

    default: OptionValue
    allowed: list[OptionValue]


class GameOffer(UnderHouse):
    """What a front-end needs in order to set up a game."""

    name: str
    rules: int
    players: list[int]
    default_players: int
    options: dict[str, OptionChoices]
    languages: list[str]
    bots: list[str]
    memory_game: bool


class About(TypedDict):
    """The versions of the protocol and the library, and the games."""

    protocol: int
    version: str
    games: list[GameOffer]


def actor_json(actor: Actor) -> ActorJson:
    """A seat's number, or `"chance"`."""
    return str(actor) if actor is CHANCE else actor


def house_of(game: Game[State]) -> UnderHouse:
    """The entry that names a table's house, if it has one."""
    return {} if game.house is None else {"house": {"name": game.house.name, "revision": game.house.revision}}


def progress(number: int, match: Match[State]) -> Progress:
    """Where a match stands, taken from a spectator's view so that it cannot hold a secret."""
    view = match.state.view(None)
    return {
        "match": number,
        "move_count": match.move_count,
        "to_act": [actor_json(actor) for actor in view.to_act],
        "scores": list(view.scores),
        "winners": list(view.winners),
    }


def summary(number: int, match: Match[State]) -> Summary:
    """A match's table and where it stands."""
    return {
        **progress(number, match),
        "game": match.game.name,
        "players": match.game.players,
        "options": dict(match.game.options.values()),
        "names": list(match.names),
        "title": match.title,
        **house_of(match.game),
    }
