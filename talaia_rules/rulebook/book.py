"""A rulebook's content, in plain text and pictures, before any format."""

from attrs import frozen

from talaia_rules.kit.handbook import Exhibit
from talaia_rules.kit.svg import Picture
from talaia_rules.text.clauses import Clause


@frozen
class Reference:
    """A link to a clause."""

    id: str
    number: str
    title: str


@frozen
class Line:
    """What happens in an example under one clause. It is `central` if the example is of that clause."""

    text: str
    clause: Reference
    central: bool
    refused: bool = False


@frozen
class Example:
    """A worked example, as the engine played it for this table."""

    title: str
    before: tuple[Picture, ...]
    lines: tuple[Line, ...]
    after: tuple[Picture, ...]


@frozen
class Rule:
    """A clause in its place in the book."""

    number: str
    clause: Clause
    example: Example | None
    shown_at: Reference | None
    """The clause whose example shows this one too."""


@frozen
class Section:
    """A chapter of clauses."""

    id: str
    number: int
    title: str
    rules: tuple[Rule, ...]
    exhibits: tuple[Exhibit, ...]


@frozen
class Setting:
    """An option at this table. `others` are the values not in force, each with its meaning."""

    name: str
    question: str
    value: str
    answer: str
    default: str
    default_answer: str
    others: tuple[tuple[str, str], ...]
    limits: str
    """For a number, the range that it may take."""
    clauses: tuple[Reference, ...]
    replaced: bool
    """Whether a house rule takes the place of one of its clauses."""


@frozen
class Note:
    """A ruling, a stand-in or a house rule, in the list of them all."""

    clause: Reference
    basis: str
    text: str


@frozen
class Book:
    """Everything that a format lays out. No string here is markup."""

    lang: str
    colour: str
    words: dict[str, str]
    """The `[rulebook]` table of the language, filled in."""
    bases: dict[str, str]
    """The name of each basis that the book uses."""
    title: str
    tagline: str
    credit: str
    cover: Picture | None
    differences: tuple[str, ...]
    """How the players and components differ from the default table."""
    departures: tuple[Setting, ...]
    house: str
    """The house by name and revision, or nothing."""
    house_rules: tuple[Note, ...]
    overview: tuple[str, ...]
    components: tuple[str, ...]
    exhibits: tuple[Exhibit, ...]
    sections: tuple[Section, ...]
    notes: tuple[Note, ...]
    settings: tuple[Setting, ...]
    glossary: tuple[tuple[str, str], ...]
    aid: tuple[str, ...]
    aid_exhibits: tuple[Exhibit, ...]
