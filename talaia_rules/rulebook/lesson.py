"""A game's `editions/lesson.toml`: the order in which the `learn` edition teaches, in every language."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.core.errors import InputError
from talaia_rules.core.game import Game, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.text.spec import structured


@frozen
class Passage:
    """A text of `[learn.text]`. Where it does not hold, the clauses that it `teaches` stand in its place."""

    text: str
    teaches: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    """Clauses that it touches on, and that another passage teaches."""
    follows: tuple[str, ...] = ()
    """Options of its clauses that leave it true."""
    when: str = ""
    """An option that must be on for it to be printed."""
    style: Literal["plain", "lead", "note"] = "plain"


@frozen
class Subheading:
    """A heading, from `[learn.headings]`."""

    heading: str


@frozen
class Bullets:
    """Passages in a list."""

    items: tuple[Passage, ...]


@frozen
class Procedure:
    """Passages as numbered steps."""

    steps: tuple[Passage, ...]


@frozen
class Diagram:
    """One of the diagrams of the game's `Handbook`, and the most points that a pixel takes on paper."""

    diagram: str
    scale: float = 0.8


@frozen
class Shown:
    """One of the exhibits of the game's `Handbook`, by name."""

    exhibit: str


@frozen
class Story:
    """A worked example, told by `[learn.stories]`. `cuts` are the numbers of the moves that end a scene."""

    story: str
    cuts: tuple[int, ...] = ()


Part: TypeAlias = Passage | Subheading | Bullets | Procedure | Diagram | Shown | Story


@frozen
class Beside:
    """Parts in two columns."""

    left: tuple[Part, ...]
    right: tuple[Part, ...]
    shares: tuple[int, ...] = ()


@frozen
class Topic:
    """A section of the lesson, whose title is in `[learn.headings]`."""

    id: str
    parts: tuple[Part | Beside, ...]


@frozen
class Lesson:
    """The topics in teaching order."""

    topics: tuple[Topic, ...]

    def parts(self) -> Iterator[Part]:
        """Every part in reading order, with columns and lists opened."""
        for outer in (part for topic in self.topics for part in topic.parts):
            for part in (*outer.left, *outer.right) if isinstance(outer, Beside) else (outer,):
                match part:
                    case Bullets(passages) | Procedure(passages):
                        yield from passages
                    case _:
                        yield part


def lesson(game: Game[State]) -> Lesson:
    """The game's lesson. A game that has none has no `learn` edition."""
    path = game.spec_folder() / "editions" / "lesson.toml"
    if not path.is_file():
        raise InputError(
            Phrase("{game} has no learn edition, since it has no lesson at {path}", game=game.name, path=path)
        )
    return structured(path, Lesson)
