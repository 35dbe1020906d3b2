"""The protocols that every game implements, and through which every tool reaches a game."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, ClassVar, Generic, Self, TypeVar

from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.actors import Actor
from talaia_rules.core.decisions import Decision, HouseClause
from talaia_rules.core.errors import ComponentsError, InputError, OptionError, RulesError, located
from talaia_rules.core.events import Event
from talaia_rules.core.moves import Move
from talaia_rules.core.options import GameOptions, OptionValue
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.values.evolve import has_field, quick_init, with_fields
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted

if TYPE_CHECKING:
    from pathlib import Path

    from talaia_rules.core.claims import Claim


@frozen
class View:
    """What one seat sees on the table; `seat` is `None` for a spectator. Each game adds its own fields."""

    seat: int | None
    to_act: tuple[Actor, ...]
    legal_moves: tuple[Move, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        quick_init(cls)

    def _repr_svg_(self) -> str:
        """A notebook's picture, drawn from this view alone."""
        return _picture(self)


class State(ABC):
    """A whole position, secrets included. It is for the host; seats get a `View`."""

    __slots__ = ()

    @property
    @abstractmethod
    def game(self) -> "Game[State]":
        """The rules that this state is played by."""

    @property
    @abstractmethod
    def to_act(self) -> tuple[Actor, ...]:
        """Who may move now: one seat, several during a secret choice, `(CHANCE,)`, or `()` at the end."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """Each seat's score."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty until the end."""

    @abstractmethod
    def legal_moves(self, actor: Actor) -> Sequence[Move]:
        """Each legal move once, in a fixed order; empty for chance and for a seat that is not to act."""

    @abstractmethod
    def random_outcome(self, rng: Random) -> Move:
        """A fair deal, shuffle or roll. Raises `RulesError` unless chance is to act."""

    @abstractmethod
    def refusal(self, actor: Actor, move: Move) -> Refusal | None:
        """Why `step` would refuse this move, or `None`."""

    @abstractmethod
    def step(self, actor: Actor, move: Move) -> tuple[Self, tuple[Event, ...]]:
        """The state after a move, and the host's events. Raises `IllegalMove`."""

    @abstractmethod
    def view(self, seat: int | None) -> View:
        """What a seat sees, or a spectator for `None`."""

    @abstractmethod
    def position(self) -> dict[str, Plain]:
        """The whole state as plain data, which `game.start` reads back."""

    def _repr_svg_(self) -> str:
        """A notebook's picture, secrets included."""
        return _picture(self)


def _picture(subject: State | View) -> str:
    from talaia_rules.kit.drawing.whole_table import whole_table

    return whole_table(subject).svg


S = TypeVar("S", bound=State, covariant=True)
M = TypeVar("M", bound=Move)
F = TypeVar("F", bound=Callable[..., object])


@frozen
class GameTypes:
    """The closed sets of types that a game sends out, for schemas and for checking language files."""

    view: type[View]
    seat_moves: tuple[type[Move], ...]
    events: tuple[type[Event], ...]
    host_only_events: tuple[type[Event], ...] = ()
    """Those of `events` that no seat ever gets as they are."""
    decisions: tuple[Decision, ...] = ()
    """The functions of the rules that a house may replace."""
    kit: str = ""
    """The game's `Kit` class, as `package.module:Class`. It is named, since it imports the game."""


class House(ABC):
    """What the engine asks of a table's own rules. `talaia_rules.house.HouseRules` is the one kind."""

    __slots__ = ()

    game_type: "type[Game[State]]"
    name: str
    revision: int
    options: Mapping[str, OptionValue]
    _clauses: Mapping[str, HouseClause]
    """By the id of each clause that the house adds, replaces or overrides, the rule that does so."""

    @abstractmethod
    def _is_followed_by(self, state: State) -> bool:
        """Whether a game with such states asks the house. One that writes its own `step` does not."""

    @property
    @abstractmethod
    def _forbids_moves(self) -> bool:
        """Whether the next two methods need asking, since they cost a view."""

    @abstractmethod
    def _allowed(self, view: View, moves: tuple[M, ...]) -> tuple[M, ...]:
        """Those of the usual legal moves that the house does not forbid."""

    @abstractmethod
    def _refusal(self, view: View, move: Move) -> Refusal | None:
        """The house rule that forbids a move which the usual rules allow."""

    @abstractmethod
    def _in_force(self, usual: F) -> F:
        """The house's answer to a decision, with its check, or else `usual`."""


class Game(ABC, Generic[S]):
    """The rules for one table: a game, a number of players, options and components. A frozen value."""

    __slots__ = ()

    name: ClassVar[str]
    """The name in records and on the command line."""
    revision: ClassVar[int] = 1
    """The revision of the rules and built-in components, saved in records as `rules`."""
    player_counts: ClassVar[range]
    default_players: ClassVar[int]
    options_type: ClassVar[type[GameOptions]]
    types: ClassVar[GameTypes]
    seat_keys: ClassVar[tuple[str, ...]] = ()
    """The position keys that hold a seat or a list of seats, where a record may use players' names."""
    memory_game: ClassVar[bool] = False
    """Whether remembering is part of the game, so that a front-end shows each event once and keeps no log."""

    @property
    @abstractmethod
    def players(self) -> int:
        """The number of seats."""

    @property
    @abstractmethod
    def options(self) -> GameOptions:
        """The readings and house rules in force."""

    @property
    def house(self) -> House | None:
        """The house rules in force. A game that takes them has a field of this name, and a `BaseState`."""
        return None

    @classmethod
    @abstractmethod
    def create(cls, players: int, options: Mapping[str, object], components: object = None) -> Self:
        """The game from plain data, as `new_game` and records give it."""

    @abstractmethod
    def start(self, position: Mapping[str, object] | None = None) -> S:
        """The opening state, or the one that `position` describes. Raises `PositionError`."""

    @abstractmethod
    def parse_move(self, text: str) -> Move:
        """The move that `text` names, legal or not. Raises `NotationError`."""

    @abstractmethod
    def read_position_value(self, key: str, value: object) -> object:
        """One position entry in a form where equal meanings are equal, to test a record's expectations."""

    def own_components(self) -> Mapping[str, Plain] | None:
        """The components that replace the built-in ones, as `create` reads them; `None` if there are none."""
        return None

    def figures(self) -> Mapping[str, object]:
        """The values that the engine plays by, for the placeholders in clause texts."""
        return {"players": self.players, **self.options.values()}

    def _typed_names(self) -> Mapping[tuple[str, str], str]:
        """The names in the table's own components as they were typed, by their kind and their notation."""
        return {}

    def invariants(self) -> "Sequence[Claim]":
        """What should follow from the clauses, under this game's options."""
        return ()

    @classmethod
    def spec_folder(cls) -> "Path":
        """Where the clauses, language files and worked examples are."""
        from talaia_rules.core.spec_root import spec_root

        return spec_root() / cls.name

    def with_options(self, options: Mapping[str, object]) -> Self:
        """The same table with some options changed."""
        with located("", OptionError):
            changes = reading.table(options, self.options.values(), "option")
        game = self.create(self.players, {**self.options.values(), **changes}, self.own_components())
        return game if self.house is None else _under(game, self.house)

    def with_house(self, house: House | None) -> Self:
        """The same table under a house's rules and options. `None` drops the rules, and keeps the options."""
        if house is None:
            return self if self.house is None else _under(self, None)
        if not isinstance(house, House):
            raise OptionError(Phrase("expected HouseRules(...), found {house}", house=quoted(house)))
        if not isinstance(self, house.game_type):
            raise OptionError(
                Phrase(
                    "the house {house} is for {other}, not {game}",
                    house=quoted(house.name),
                    other=house.game_type.name,
                    game=self.name,
                )
            )
        return _under(self.with_options(house.options), house)

    def __attrs_post_init__(self) -> None:
        counts = self.player_counts
        if type(self.players) is not int:
            object.__setattr__(self, "players", plain_scalar(self.players))
        if type(self.players) is not int or self.players not in counts:
            raise OptionError(
                Phrase(
                    "{game} is for {low} to {high} players, not {players}",
                    game=self.name,
                    low=counts[0],
                    high=counts[-1],
                    players=quoted(self.players),
                )
            )
        if not isinstance(self.options, self.options_type):
            expected = f"{self.options_type.__module__}.{self.options_type.__name__}"
            raise OptionError(
                Phrase("options must be a {expected}; new_game takes them as a mapping", expected=expected)
            )


G = TypeVar("G", bound=Game[State])


def _under(game: G, house: House | None) -> G:
    if not has_field(game, "house") or (house and not house._is_followed_by(game.start())):
        raise OptionError(
            Phrase("{game} cannot be played under house rules: it writes its own transition", game=game.name)
        )
    return with_fields(game, house=house)


def in_force(game: Game[State], decision: F) -> F:
    """The function that answers a decision at this table: the house's, or else `decision` itself."""
    return decision if game.house is None else game.house._in_force(decision)


def house_clauses(game: Game[State]) -> Mapping[str, HouseClause]:
    """By the id of each clause that the table's house adds, replaces or overrides, the rule that does so."""
    return {} if game.house is None else game.house._clauses


def under_house(game: G, house: House | None, options: Mapping[str, object]) -> G:
    """The game under a house, if there is one, with the `options` that were asked for before the house's."""
    return game if house is None else game.with_house(house).with_options(options)


def moved_under(game: G, house: House | None) -> G:
    """The game of a record, under a house if it has none. Options that depart from their default are kept.

    The others give way to the house's: a saved record lists every option, whether or not it was chosen.
    """
    return game if game.house is not None else under_house(game, house, game.options.departures())


def check_game(game: object) -> None:
    """Refuse a game's name or class where the game itself is due."""
    if not isinstance(game, Game):
        raise InputError(
            Phrase('expected a game, such as new_game("talaia"), found {game}', game=quoted(game))
        )


def no_components(game: str, components: object) -> None:
    """Refuse components for a game that has none to replace."""
    if components is not None:
        raise ComponentsError(Phrase("{game} has no components to replace", game=game))


def not_chances_turn() -> RulesError:
    """The error of `random_outcome` when a seat is to act or the game is over."""
    return RulesError("chance is not to act, so there is no outcome to draw")


class IllegalMove(RulesError):
    """The rules refuse a move. Nothing has changed."""

    def __init__(self, game: Game[State], refusal: Refusal) -> None:
        super().__init__(game, refusal)
        self.game = game
        self.refusal = refusal

    @property
    def clause(self) -> str:
        """The id of the clause that refuses the move."""
        return self.refusal.clause

    def _message(self, lang: str) -> str:
        from talaia_rules.text.wording import describe

        return f"{describe(self.game, self.refusal, lang=lang)} [{self.clause}]"

    def __str__(self) -> str:
        return str(self._message("en"))
