"""Claims about a game: things that always hold, and things that can happen.

A game's invariants and a user's own claims are the same kind of value. A claim's function takes a state,
or else a `Transition` or a `Match` if its one parameter is annotated as such.
"""

import inspect
from collections.abc import Callable, Iterable
from typing import Generic, Literal, Protocol, TypeAlias, TypeVar, cast, runtime_checkable

from attrs import field, frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.errors import RulesError
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, IllegalMove, S, State, house_clauses
from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import HOUSE_RULE
from talaia_rules.core.state_types import Emits, LeadsTo
from talaia_rules.core.values.evolve import quick_init

E = TypeVar("E", bound=Event)
Subject = TypeVar("Subject")
Kind: TypeAlias = Literal["always", "can_happen"]
About: TypeAlias = Literal["state", "transition", "match"]
Test: TypeAlias = Callable[[object], bool]


@quick_init
@frozen
class Transition(Generic[S]):
    """One legal move, with the states on either side and the host's events."""

    before: S
    actor: Actor
    move: Move
    after: S
    _events: tuple[Event, ...] = field(alias="events")

    @property
    def events(self: LeadsTo[Emits[E]]) -> tuple[E, ...]:
        """The host's events, secrets included."""
        return cast("tuple[E, ...]", self._events)

    def events_of(self, kind: type[E]) -> tuple[E, ...]:
        """The events of one type."""
        return tuple([event for event in self._events if isinstance(event, kind)])

    def cites(self, *clauses: str) -> bool:
        """Whether any event was caused by one of these clauses."""
        return any(event.clause in clauses for event in self._events)


@runtime_checkable
class _History(Protocol):
    """How a `Match`, which is built on the core, is recognised from here."""

    def transitions(self) -> tuple[Transition[State], ...]: ...


@frozen
class Claim:
    """A named statement about states, transitions or matches. Make one with `always` or `can_happen`."""

    name: str
    kind: Kind
    about: About
    test: Test
    given: Test | None
    clauses: tuple[str, ...]
    """The clauses that this claim checks."""
    toward: Callable[[object], float] | None = None
    """A score that a search climbs, higher when nearer to a counterexample or a witness."""

    @property
    def statement(self) -> str:
        """The claim in words: its function's docstring, or its name."""
        return " ".join((self.test.__doc__ or self.name.replace("_", " ")).split())

    def verdict(self, case: State | Transition[State]) -> bool | None:
        """Whether the test is true of `case`; `None` if the claim says nothing about it.

        A claim about states is judged on the state after a transition. One about matches needs `judge`.
        A claim says nothing of a case in which it tries a move that a house forbids.
        """
        try:
            if self.about == "state":
                return self.judge(case.after if isinstance(case, Transition) else case)
            return self.judge(case) if self.about == "transition" and isinstance(case, Transition) else None
        except IllegalMove as error:
            if is_ban(error):
                return None
            raise

    def judge(self, subject: object) -> bool | None:
        """Whether the test is true of a value of the type that it takes; `None` if `given` is not."""
        if self.given is not None and not self.given(subject):
            return None
        answer = self.test(subject)
        # A forgotten `return` or `all` would otherwise read as a verdict.
        if type(answer) is not bool:
            raise TypeError(f"a claim returns True or False, not a {type(answer).__name__}")
        return answer

    def __str__(self) -> str:
        return self.name


class BrokenInvariant(RulesError):
    """A claim that should always hold is false of a state that was reached."""


def always(
    *,
    given: Callable[[Subject], bool] | None = None,
    clauses: Iterable[str] = (),
    toward: Callable[[Subject], float] | None = None,
) -> Callable[[Callable[[Subject], bool]], Claim]:
    """Decorate a function that is true of every case that meets the precondition `given`."""
    return lambda test: _claim("always", test, given, clauses, toward)


def can_happen(
    *,
    given: Callable[[Subject], bool] | None = None,
    clauses: Iterable[str] = (),
    toward: Callable[[Subject], float] | None = None,
) -> Callable[[Callable[[Subject], bool]], Claim]:
    """Decorate a function that is true of at least one case that meets the precondition `given`."""
    return lambda test: _claim("can_happen", test, given, clauses, toward)


def broken(claims: Iterable[Claim], case: State | Transition[State]) -> list[Claim]:
    """The "always" claims that are false of `case`."""
    return [claim for claim in claims if claim.kind == "always" and claim.verdict(case) is False]


def rests_on_house(claim: Claim, game: Game[State]) -> bool:
    """Whether the game's house replaces a clause that the claim checks."""
    return not house_clauses(game).keys().isdisjoint(claim.clauses)


def invariants_in_force(game: Game[State]) -> tuple[Claim, ...]:
    """The game's invariants, less those that its house sets aside."""
    return tuple(claim for claim in game.invariants() if not rests_on_house(claim, game))


def is_ban(error: BaseException) -> bool:
    """Whether an error is the refusal of a move that only a house forbids."""
    return isinstance(error, IllegalMove) and error.refusal.reason == HOUSE_RULE


def _claim(
    kind: Kind,
    test: Callable[[Subject], bool],
    given: Callable[[Subject], bool] | None,
    clauses: Iterable[str],
    toward: Callable[[Subject], float] | None,
) -> Claim:
    parameters = list(inspect.signature(test).parameters.values())
    if len(parameters) != 1 or parameters[0].annotation is inspect.Parameter.empty:
        raise TypeError(
            f"the claim {test.__name__} must take one parameter, annotated as a state, Transition or Match"
        )
    annotation = parameters[0].annotation
    if isinstance(annotation, str):
        annotation = inspect.get_annotations(test, eval_str=True)[parameters[0].name]
    taken = getattr(annotation, "__origin__", annotation)
    about: About = "state"
    if taken is Transition:
        about = "transition"
    elif isinstance(taken, type) and issubclass(taken, _History):
        about = "match"
    climb = cast("Callable[[object], float] | None", toward)
    return Claim(
        test.__name__, kind, about, cast(Test, test), cast("Test | None", given), tuple(clauses), climb
    )
