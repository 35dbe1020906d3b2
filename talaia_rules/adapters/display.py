"""What the service returns for a front-end to show, as the types from which its schema is generated."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from talaia_rules.adapters.results import ActorJson, MoveJson, WordedRefusal
from talaia_rules.core.options import OptionValue
from talaia_rules.kit.drawing.svg import PanelKind, Picture


class Preview(TypedDict):
    """What a choice would lead to, and the targets to highlight."""

    text: str
    targets: list[str]


class Choice(TypedDict):
    """One thing that a seat can pick. `target` is the `data-target` to click, or null for a button."""

    id: str
    label: str
    target: str | None
    preview: Preview | None


class Blocked(WordedRefusal):
    """A piece that cannot be picked, and why."""

    target: str


class Prompt(TypedDict):
    """One step in the making of a move. Play the `text` of its `move`, with `move_count` as `seen`."""

    text: str
    choices: list[Choice]
    move: MoveJson | None
    blocked: list[Blocked]
    move_count: int


class Panel(TypedDict):
    """One part of the table, as a self-contained SVG document."""

    kind: PanelKind
    svg: str


class Sentence(TypedDict):
    """An event in words, with the clause that caused it."""

    text: str
    clause: str
    importance: Literal["minor", "major", "milestone"]


class Scene(TypedDict):
    """One move as one viewer got it."""

    move: int
    actor: ActorJson
    sentences: list[Sentence]
    panels: list[Panel]
    pause: bool
    route: list[str]


class Scenes(TypedDict):
    """Some scenes. Pass `move_count` as `since` next time."""

    scenes: list[Scene]
    move_count: int


class BoardCell(TypedDict):
    """A cell whose centre is `x` to the right and `y` down, where neighbours' centres are 1 apart."""

    name: str
    target: str
    x: float
    y: float
    terrain: str
    area: int
    neighbours: dict[str, str]


class Geometry(TypedDict):
    """A board's cells, and each facing's angle in degrees clockwise from the top."""

    cells: list[BoardCell]
    facings: dict[str, int]


class OptionWords(TypedDict):
    """The question that an option answers, and each answer, in the order of its `allowed` values."""

    question: str
    answers: list[str]


class ClauseHeading(TypedDict):
    """A clause's number in the rulebook, and its title."""

    number: str
    title: str


class Introduction(TypedDict):
    """A game in words and pictures. `cover` is an SVG document, and `opponent` is a bot to play against."""

    title: str
    tagline: str
    credit: str
    house: str
    colour: str
    cover: str | None
    opponent: str
    options: dict[str, OptionWords]
    clauses: dict[str, ClauseHeading]


class Book(TypedDict):
    """A rulebook without its cover. The markup inside `html` may change by release, but not the ids."""

    subtitle: str
    html: str


class Told(TypedDict):
    """An event or a refusal in words, with its clause."""

    text: str
    clause: str


class Frame(TypedDict):
    """A record's table, and one of its moves as one viewer got it. `last` is the highest `number`."""

    game: str
    players: int
    options: dict[str, OptionValue]
    components: dict[str, object] | None
    names: list[str]
    title: str
    last: int
    heading: str
    refused: bool
    sentences: list[Told]
    status: str
    panels: list[Panel]


def panels(pictures: Iterable[Picture]) -> list[Panel]:
    """Pictures as data."""
    return [{"kind": picture.kind, "svg": picture.svg} for picture in pictures]
