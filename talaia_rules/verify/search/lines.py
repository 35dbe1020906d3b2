"""A line of play: where it starts, and its moves."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from talaia_rules.core.actors import Actor
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.core.reading import Plain
from talaia_rules.records.match import Match

Position: TypeAlias = Mapping[str, Plain]
Moves: TypeAlias = tuple[tuple[Actor, Move], ...]


class Line(NamedTuple):
    """A match, and the position that it was set up in; `None` is the real start."""

    position: Position | None
    match: Match[State]


def from_its_start(line: Line) -> tuple[Line, Iterator[Match[State]]]:
    """A line as a walk: its beginning, and its match after each move."""
    position, match = line
    return Line(position, match.at(0)), map(match.at, range(1, match.move_count + 1))
