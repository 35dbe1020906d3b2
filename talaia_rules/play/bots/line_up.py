"""Bots by name, and the line-up of a table."""

import math
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from attrs import field, frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, OptionError, located
from talaia_rules.core.game import Game, State, check_game
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit import kit_of
from talaia_rules.kit.bots import BlindBot, Bot, BotKind

T = TypeVar("T")
OwnBot: TypeAlias = Callable[[Game[State], Random], Bot]
"""A class or function that makes a user's own bot. To reach other processes it must be picklable."""


class RandomBot(BlindBot):
    """Every legal move is as likely as any other."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def pick(self, legal_moves: Sequence[Move]) -> Move:
        return self._rng.choice(legal_moves)


_RANDOM = BotKind("Plays any legal move, each as likely.", lambda game, rng, settings: RandomBot(rng))


@frozen
class BotSpec:
    """A checked, picklable recipe for a bot. Its `str` is how users write it."""

    name: str
    settings: FrozenMap[str, float] = field(factory=FrozenMap)
    """The settings that are not at their default."""
    own: OwnBot | None = None

    def make(self, game: Game[State], rng: Random) -> Bot:
        """A new bot, for one seat of one match."""
        if self.own is not None:
            return self.own(game, rng)
        kind = bot_kinds(game)[self.name]
        defaults = {key: default for key, (default, _, _) in kind.settings.items()}
        return kind.make(game, rng, {**defaults, **self.settings})

    def __str__(self) -> str:
        settings = ",".join(f"{key}={value:.12g}" for key, value in self.settings.items())
        return f"{self.name}:{settings}" if settings else self.name


BotChoice: TypeAlias = str | BotSpec | OwnBot


def bot_kinds(game: Game[State]) -> Mapping[str, BotKind]:
    """The bots that can play this game, by name."""
    return {"random": _RANDOM, **kit_of(game).bots().kinds()}


def read_bot(game: Game[State], bot: BotChoice) -> BotSpec:
    """The bot that `name` or `name:key=value,key=value` means. Raises `OptionError`."""
    if isinstance(bot, BotSpec):
        return bot
    if callable(bot):
        return BotSpec(getattr(bot, "__name__", type(bot).__name__), own=bot)
    kinds = bot_kinds(game)
    with located("", OptionError):
        typed, _, settings = reading.text(bot).partition(":")
        name = reading.one_of(typed, kinds, "bot")
    with located(f"bot {name}", OptionError):
        return BotSpec(name, _read_settings(kinds[name], settings))


def make_bot(game: Game[State], bot: BotChoice, rng: Random) -> Bot:
    """A new bot by name, such as `"random"` or `"memory:forget=0.1"`, for one seat of one match."""
    check_game(game)
    if not hasattr(rng, "random"):
        raise InputError(f"expected a generator, such as random.Random(0), found {quoted(rng)}")
    return read_bot(game, bot).make(game, rng)


def line_up(game: Game[State], bots: BotChoice | Sequence[BotChoice] = ()) -> tuple[BotSpec, ...]:
    """One bot for each seat. The last one named fills the seats left; with none, the game's default does."""
    return tuple(read_bot(game, bot) for bot in fill_seats(game, bots, kit_of(game).bots().default))


def fill_seats(game: Game[State], bots: BotChoice | Sequence[T], default: T) -> list[BotChoice | T]:
    """One entry for each seat. The last one fills the seats left; with none, `default` does."""
    named: list[BotChoice | T] = (
        [bots] if isinstance(bots, str) or not isinstance(bots, Sequence) else [*bots]
    )
    if len(named) > game.players:
        raise OptionError(
            Phrase(
                "{count} bots are named, but the table has {players} seats",
                count=len(named),
                players=game.players,
            )
        )
    return named + [named[-1] if named else default] * (game.players - len(named))


def _read_settings(kind: BotKind, text: str) -> FrozenMap[str, float]:
    given: dict[str, float] = {}
    for pair in text.split(",") if text.strip() else ():
        typed, equals, value = pair.partition("=")
        if not equals:
            raise InputError(Phrase("{text} is not of the form KEY=VALUE", text=quoted(pair)))
        key = reading.one_of(typed, kind.settings, "setting")
        if key in given:
            raise InputError(Phrase("the setting {key} is given twice", key=quoted(key)))
        with located(key):
            given[key] = _number(value, *kind.settings[key][1:])
    defaults = {key: default for key, (default, _, _) in kind.settings.items()}
    return freeze({key: given[key] for key in defaults if given.get(key, defaults[key]) != defaults[key]})


def _number(text: str, low: float, high: float) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not low <= value <= high:
        raise InputError(
            Phrase(
                "{text} is not a number from {low} to {high}",
                text=quoted(text),
                low=f"{low:g}",
                high=f"{high:g}",
            )
        )
    return value
