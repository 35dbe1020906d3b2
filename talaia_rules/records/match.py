"""A match: the immutable history of one game."""

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, ClassVar, Generic, TypeVar, cast, overload

from attrs import field, frozen

from talaia_rules.core.actors import Actor, check_viewer, plain_actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.errors import InputError, RecordError, located
from talaia_rules.core.events import Event, SeenEvent, seen_by
from talaia_rules.core.game import Game, House, IllegalMove, S, State, check_game
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.state_types import Emits, GameOfState, HasState
from talaia_rules.core.values.evolve import quick_init
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted
from talaia_rules.records.contents import Contents, IllegalRecordedMove, move_line
from talaia_rules.records.labels import checked_names, checked_title
from talaia_rules.records.reader import read_record
from talaia_rules.records.writer import write_record

T = TypeVar("T", bound=State)
E = TypeVar("E", bound=Event)


@quick_init
@frozen(eq=False, repr=False)
class _Link(Generic[S]):
    """One move of a history. Matches share their earlier links, so that `play` copies nothing."""

    earlier: "_Link[S] | None"
    count: int
    transition: Transition[S]


@frozen(init=False, eq=False, repr=False)
class Match(Generic[S]):
    """A game's start and every move since. It holds secrets: send seats `state.view` and `seen_by`."""

    _origin: tuple[S] = field(alias="origin")
    names: tuple[str, ...]
    """The players' names by seat, or `()`."""
    title: str
    _last: _Link[S] | None = field(alias="last")

    def __init__(
        self,
        game: Game[S],
        position: Mapping[str, object] | None = None,
        *,
        names: Sequence[str] | None = None,
        title: str | None = None,
    ) -> None:
        check_game(game)
        self.__attrs_init__(
            (game.start(position),), checked_names(names, game.players), checked_title(title), None
        )

    if TYPE_CHECKING:
        game: ClassVar[GameOfState]
    else:

        @property
        def game(self) -> Game[S]:
            """The rules that the match is played by."""
            return self.start.game

    @property
    def start(self) -> S:
        """The state before the first move."""
        return self._origin[0]

    @property
    def state(self) -> S:
        """The state after the last move."""
        return self.start if self._last is None else self._last.transition.after

    @property
    def move_count(self) -> int:
        """How many moves have been played, chance's included."""
        return 0 if self._last is None else self._last.count

    @property
    def moves(self) -> tuple[tuple[Actor, Move], ...]:
        """Every move so far, as (actor, move) pairs."""
        return tuple([(step.actor, step.move) for step in self.transitions()])

    def transitions(self, since: int = 0) -> tuple[Transition[S], ...]:
        """The moves from move `since` on, with their states and the host's events."""
        return tuple(reversed([link.transition for link in self._links_after(self._checked(since))]))

    def play(self, actor: Actor, move: Move) -> "Match[S]":
        """The match one move longer. Raises `IllegalMove`."""
        before, actor = self.state, plain_actor(actor)
        after, events = before.step(actor, move)
        return self._followed_by(Transition(before, actor, move, after, events))

    def at(self, n: int) -> "Match[S]":
        """The match as it stood after its first `n` moves."""
        last = self._last
        for link in self._links_after(self._checked(n)):
            last = link.earlier
        return self._ending_at(last)

    def seen_by(self: HasState[Emits[E]], seat: int | None, since: int = 0) -> tuple[SeenEvent[E], ...]:
        """The events from move `since` on, as that seat, or a spectator, got them. Moves count from 0."""
        assert isinstance(self, Match)
        seat, since = check_viewer(seat, self.game.players), self._checked(since)
        steps = enumerate(self.transitions(since), since)
        events = tuple([seen for number, step in steps for seen in seen_by(seat, number, step.events)])
        return cast("tuple[SeenEvent[E], ...]", events)

    def dumps(self) -> str:
        """The match as a record, secrets included."""
        return write_record(contents_of(self))

    @overload
    @staticmethod
    def loads(text: str, *, house: House | None = None) -> "Match[State]": ...

    @overload
    @staticmethod
    def loads(text: str, game_type: type[Game[T]], *, house: House | None = None) -> "Match[T]": ...

    @staticmethod
    def loads(
        text: str, game_type: type[Game[State]] | None = None, *, house: House | None = None
    ) -> "Match[State]":
        """Replay a record. Given a game's class, the record must be of that game, and the match is typed.

        A record that names a house needs that `house`, at the same revision. Any other opens unchanged.
        """
        if game_type is not None and not (isinstance(game_type, type) and issubclass(game_type, Game)):
            raise InputError(
                Phrase(
                    "expected a game's class, such as Talaia, found {game_type}", game_type=quoted(game_type)
                )
            )
        with located("", RecordError):
            record = read_record(text, house)
        if game_type is not None and not isinstance(record.game, game_type):
            raise RecordError(
                Phrase(
                    "this is a record of {game}, not of {other}", game=record.game.name, other=game_type.name
                )
            )
        match, illegal = replay(record)
        if illegal is not None:
            raise illegal
        return match

    def _checked(self, n: int) -> int:
        n = n if type(n) is int else plain_scalar(n)
        if type(n) is not int or not 0 <= n <= self.move_count:
            with located(Phrase("move number")):
                raise InputError(
                    Phrase(
                        "{n} is not from 0 to {count}, the moves played", n=quoted(n), count=self.move_count
                    )
                )
        return n

    def _links_after(self, n: int) -> Iterator[_Link[S]]:
        link = self._last
        while link is not None and link.count > n:
            yield link
            link = link.earlier

    def _last_step(self) -> Transition[S]:
        """The last move, of which there is one."""
        assert self._last is not None
        return self._last.transition

    def _followed_by(self, step: Transition[S]) -> "Match[S]":
        """The match one move longer, for a caller that has already made that move from `state`."""
        return self._ending_at(_Link(self._last, self.move_count + 1, step))

    def _ending_at(self, last: _Link[S] | None) -> "Match[S]":
        match: Match[S] = object.__new__(Match)
        match.__attrs_init__(self._origin, self.names, self.title, last)
        return match

    # Comparing, hashing and pickling go through flat tuples: following the links would overflow the stack.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return self._summary() == other._summary() and self.moves == other.moves

    def __hash__(self) -> int:
        return hash(self._summary())

    def _summary(self) -> tuple[object, ...]:
        return self.move_count, self.names, self.title, self.start, self.state

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self.game, self.start.position(), self.names, self.title, self.moves)

    def __copy__(self) -> "Match[S]":
        return self

    def __deepcopy__(self, memo: object) -> "Match[S]":
        return self

    def __repr__(self) -> str:
        return f"<Match of {self.game.name}, {self.game.players} players, {self.move_count} moves>"


def check_match(match: object) -> None:
    """Refuse a state or a record where a match is due."""
    if not isinstance(match, Match):
        raise InputError(
            Phrase(
                "expected a Match, such as Match(game) or record.match(), found {value}", value=quoted(match)
            )
        )


def contents_of(match: Match[State]) -> Contents:
    """What the record of a match says."""
    position = None if match.start == match.game.start() else match.start.position()
    return Contents(match.game, match.moves, position, match.names, match.title, {})


def replay(
    record: Contents, so_far: Match[State] | None = None
) -> tuple[Match[State], IllegalRecordedMove | None]:
    """The match up to the first illegal move, and the error for that move if there is one.

    A caller that has played the record's first moves may give them as `so_far`.
    """
    match = so_far or Match(record.game, record.position, names=record.names, title=record.title)
    state, last, done = match.state, match._last, match.move_count
    for number, (actor, move) in enumerate(record.moves[done:], done + 1):
        try:
            after, events = state.step(actor, move)
        except IllegalMove as error:
            illegal = IllegalRecordedMove(record.game, error.refusal, number, move_line(actor, move))
            return match._ending_at(last), illegal
        state, last = after, _Link(last, number, Transition(state, actor, move, after, events))
    return match._ending_at(last), None


def _replayed(
    game: Game[T],
    position: Mapping[str, object],
    names: Sequence[str],
    title: str,
    moves: Sequence[tuple[Actor, Move]],
) -> Match[T]:
    match = Match(game, position, names=names, title=title)
    for actor, move in moves:
        match = match.play(actor, move)
    return match
