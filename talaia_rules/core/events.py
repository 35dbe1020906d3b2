"""Events: what a move caused, and under which clause."""

from typing import TYPE_CHECKING, ClassVar, Generic, Literal, TypeVar

from attrs import frozen

from talaia_rules.core.values.evolve import quick_init

E = TypeVar("E", bound="Event")


@frozen
class Event:
    """Something that happened, as the host knows it. It is secret unless its type says who sees what."""

    clause: str

    importance: ClassVar[Literal["minor", "major", "milestone"]] = "major"
    """A minor event is a detail that a log may hide. A milestone is a major one that a summary keeps too."""
    opens_round: ClassVar[bool] = False
    """Whether the event begins a round, so that a log may use it as a heading."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        quick_init(cls)

    def shown_to(self, seat: int | None) -> "Event | None":
        """What a seat, or a spectator, learns of this event: itself, a lesser event, or nothing."""
        return None

    def meets_ruled_edge(self) -> bool:
        """For a clause that is only partly a ruling: whether the ruled part bears on this event."""
        return True


@frozen
class PublicEvent(Event):
    """An event that the whole table sees."""

    def shown_to(self, seat: int | None) -> Event:
        return self


if TYPE_CHECKING:
    import typing_extensions

    # The default keeps a bare `SeenEvent` typed. The standard library has defaults from Python 3.13.
    Shown = typing_extensions.TypeVar("Shown", bound=Event, covariant=True, default=Event)
else:
    Shown = TypeVar("Shown", bound=Event, covariant=True)


@quick_init
@frozen
class SeenEvent(Generic[Shown]):
    """An event as one seat got it, safe to send to that seat. `move` counts from 0."""

    move: int
    event: Shown

    @property
    def clause(self) -> str:
        """The id of the clause that caused the event."""
        return self.event.clause


def seen_by(seat: int | None, move: int, events: tuple[Event, ...]) -> list[SeenEvent]:
    """The one gate between the host's events and a seat."""
    return [SeenEvent(move, shown) for event in events if (shown := event.shown_to(seat)) is not None]
