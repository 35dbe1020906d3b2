"""What is worth measuring in a game, beyond who wins and the scores."""

from collections.abc import Mapping, Sequence
from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.claims import Transition
from talaia_rules.kit.part import G, Part, S, V
from talaia_rules.text.wording import Wording

Grid: TypeAlias = tuple[tuple[int, ...], ...]
"""One game's numbers for a topic, by row and then by column."""


@frozen
class Topic:
    """A table of numbers that every finished game fills in, and that a simulation averages."""

    id: str
    rows: tuple[str, ...]
    columns: tuple[str, ...] | None = None
    """`None` is a column for each seat."""
    chart: Literal["bars", "lines"] = "bars"
    """`bars` shows each row's mean over the columns; `lines` follows each row across them."""
    adds_up_to_score: bool = False
    """Whether its rows say where each seat's points come from."""


def by_seat(topic: Topic, counts: Mapping[tuple[str, int], int], players: int) -> Grid:
    """The grid of a topic whose columns are the seats, from counts by row and seat."""
    return tuple(tuple(counts.get((row, seat), 0) for seat in range(players)) for row in topic.rows)


class Statistics(Part[G, S, V]):
    """A game's own topics. Their words come from the `[statistics.<topic>]` tables of its language files."""

    def topics(self, game: G) -> tuple[Topic, ...]:
        """What is measured."""
        return ()

    def measure(self, steps: Sequence[Transition[S]]) -> tuple[Grid, ...]:
        """A grid for each topic, from every move of a finished game."""
        return ()

    def choices(self, game: G) -> tuple[str, ...]:
        """The optional moves that this table allows. `[statistics.choices]` names them."""
        return ()

    def incidents(self, game: G) -> tuple[str, ...]:
        """What may befall a game here that a designer must hear of. `[statistics.incidents]` names them."""
        return ()

    def count(self, steps: Sequence[Transition[S]]) -> Mapping[str, int]:
        """How often each choice was made and each incident happened, in a finished game."""
        return {}

    def half_time(self, steps: Sequence[Transition[S]]) -> S:
        """The state half way through a finished game."""
        return steps[len(steps) // 2].before

    def label(self, topic: Topic, key: str, wording: Wording) -> str:
        """The words for a row or a column."""
        return wording.say("statistics", topic.id, key)
