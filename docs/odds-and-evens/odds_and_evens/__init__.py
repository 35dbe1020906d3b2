"""Odds and evens: two players each choose one finger or two, in secret, and the sum decides who scores."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import ClassVar, Self, final

from attrs import evolve, field, frozen

from talaia_rules import (
    Actor,
    Event,
    Game,
    IllegalMove,
    Move,
    NotationError,
    PositionError,
    Refusal,
    State,
    View,
)
from talaia_rules.core import reading
from talaia_rules.core.actors import check_viewer, is_seat, replaced
from talaia_rules.core.claims import Claim, always
from talaia_rules.core.errors import located
from talaia_rules.core.events import PublicEvent
from talaia_rules.core.game import GameTypes, no_components, not_chances_turn
from talaia_rules.core.options import GameOptions, number
from talaia_rules.core.positions import Key, Typed, by_seat, counts_by_seat, read_value, require
from talaia_rules.core.refusals import out_of_turn, refuse

FINGERS = Key("fingers", by_seat(lambda value, _: reading.integer(value, 0, 2)))
SCORES = Key("scores", counts_by_seat)


@frozen(kw_only=True)
class Options(GameOptions):
    """The house rules."""

    target: int = number(3, low=1)


@frozen
class Show(Move):
    """Choose a number of fingers."""

    fingers: int

    def __str__(self) -> str:
        return f"show {self.fingers}"


@frozen
class Chose(Event):
    """A seat has chosen. An event is secret unless `shown_to` says otherwise."""

    seat: int
    fingers: int

    def shown_to(self, seat: int | None) -> Event:
        return self if seat == self.seat else ChoseUnseen(self.clause, self.seat)


@frozen
class ChoseUnseen(PublicEvent):
    """The other seat has chosen."""

    seat: int


@frozen
class Scored(PublicEvent):
    """Both hands open, and a seat scores."""

    seat: int
    total: int


@frozen
class Won(PublicEvent):
    """The game ends."""

    seat: int


@frozen
class HandView(View):
    """What every view has, and the seat's own choice, or 0."""

    fingers: int


@final
@frozen
class Hands(State):
    """The scores, and each seat's choice, or 0 while it has none."""

    game: "OddsAndEvens"
    fingers: tuple[int, ...]
    scores: tuple[int, ...]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat in (0, 1) if self.scores[seat] >= self.game.options.target)

    @property
    def to_act(self) -> tuple[Actor, ...]:
        return () if self.winners else tuple(seat for seat in (0, 1) if not self.fingers[seat])

    def legal_moves(self, actor: Actor) -> tuple[Show, ...]:
        return (Show(1), Show(2)) if is_seat(actor, 2) and actor in self.to_act else ()

    def random_outcome(self, rng: Random) -> Move:
        raise not_chances_turn()

    def refusal(self, actor: Actor, move: Move) -> Refusal | None:
        if refusal := out_of_turn("round.choose", actor, self.to_act, 2):
            return refusal
        return None if move in self.legal_moves(actor) else refuse("round.choose", "one-or-two")

    def step(self, actor: Actor, move: Move) -> tuple[Self, tuple[Event, ...]]:
        if refusal := self.refusal(actor, move):
            raise IllegalMove(self.game, refusal)
        assert isinstance(actor, int) and isinstance(move, Show)
        fingers = replaced(self.fingers, actor, move.fingers)
        chose = Chose("round.choose", actor, move.fingers)
        if not all(fingers):
            return evolve(self, fingers=fingers), (chose,)
        scorer = 0 if sum(fingers) % 2 else 1
        after = Hands(self.game, (0, 0), replaced(self.scores, scorer, self.scores[scorer] + 1))
        won = [Won("game.winner", seat) for seat in after.winners]
        return after, (chose, Scored("round.score", scorer, sum(fingers)), *won)

    def view(self, seat: int | None) -> HandView:
        check_viewer(seat, 2)
        moves, fingers = ((), 0) if seat is None else (self.legal_moves(seat), self.fingers[seat])
        return HandView(seat, self.to_act, moves, self.scores, self.winners, fingers)

    def position(self) -> dict[str, reading.Plain]:
        return {"fingers": list(self.fingers), "scores": list(self.scores)}


@always(clauses=["game.winner"])
def nobody_passes_the_target(state: Hands) -> bool:
    """No score is above the target."""
    return max(state.scores) <= state.game.options.target


@frozen
class OddsAndEvens(Game[Hands]):
    """The class that the entry point names."""

    name: ClassVar[str] = "odds-and-evens"
    player_counts: ClassVar[range] = range(2, 3)
    default_players: ClassVar[int] = 2
    options_type: ClassVar[type[Options]] = Options
    types: ClassVar[GameTypes] = GameTypes(HandView, (Show,), (Chose, ChoseUnseen, Scored, Won))

    players: int = 2
    options: Options = field(factory=Options)

    @classmethod
    def create(cls, players: int, options: Mapping[str, object], components: object = None) -> Self:
        no_components(cls.name, components)
        return cls(players, Options.read(options))

    @classmethod
    def spec_folder(cls) -> Path:
        return Path(__file__).parent / "spec"

    def start(self, position: Mapping[str, object] | None = None) -> Hands:
        with located("position", PositionError):
            typed = Typed.of(position or {}, (FINGERS, SCORES), 2)
            fingers, scores = typed.get(FINGERS, (0, 0)), typed.get(SCORES, (0, 0))
            require(not all(fingers), FINGERS, "once both have chosen, the round is over")
            require(max(scores) <= self.options.target, SCORES, "the game ends at the target")
        return Hands(self, fingers, scores)

    def parse_move(self, text: str) -> Show:
        with located('a move is written as in "show 2"', NotationError):
            return Show(reading.integer(reading.text(text).lower().removeprefix("show"), 0, 5))

    def read_position_value(self, key: str, value: object) -> object:
        return read_value((FINGERS, SCORES), key, value, 2)

    def invariants(self) -> Sequence[Claim]:
        return (nobody_passes_the_target,)
