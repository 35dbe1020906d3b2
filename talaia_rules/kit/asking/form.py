"""What a front-end needs in order to offer a game's questions: examples, pieces to tap and facts to set."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.actors import label
from talaia_rules.kit.drawing.svg import Picture, Shape
from talaia_rules.text.wording import Wording

FactKind: TypeAlias = Literal[
    "number", "choice", "choices", "text", "rows", "number-by-seat", "text-by-seat", "number-by-choice"
]


@frozen
class Fact:
    """A position key that a question may set."""

    key: str
    kind: FactKind
    example: str
    """A value as `--set` takes it."""
    choices: tuple[tuple[str, str], ...] = ()
    """Each allowed value, or each key of a table, with its label."""
    bounds: tuple[int, int] | None = None
    """The lowest and the highest number."""


@frozen
class Piece:
    """Something that lies on a table, and the text that names it in a question."""

    text: str
    label: str
    group: str
    picture: Picture | None = None


def drawn_piece(text: str, name: str, group: str, shape: Shape, size: tuple[float, float]) -> Piece:
    """A piece with a small drawing."""
    return Piece(text, name, group, Picture(*size, shape, name))


def seat_fact(key: str, players: int) -> Fact:
    """A fact whose value is one seat."""
    return Fact(key, "choice", "P2", tuple((label(seat), label(seat)) for seat in range(players)))


def counts_fact(key: str, counts: Iterable[int], players: int, low: int, high: int) -> Fact:
    """A fact with a number for each seat. The example starts with `counts`."""
    return Fact(key, "number-by-seat", str([*counts, *[0] * players][:players]), bounds=(low, high))


def seat_pieces(key: str, text: str, group: str, players: int, wording: Wording) -> list[Piece]:
    """One piece for each seat. `text` has `{}` where the seat goes."""
    return [
        Piece(text.format(label(seat)), wording.say("ask", "piece", key, seat=seat), group)
        for seat in range(players)
    ]
