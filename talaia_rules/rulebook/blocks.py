"""What a document is made of, before any format. An edition composes these, and each format lays them out.

No string here is markup.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from attrs import frozen

from talaia_rules.kit.drawing.svg import Picture


@frozen
class Span:
    """Words that stand out from their line. `code` is for ids and options alone, never for a user's text."""

    text: str
    style: Literal["strong", "quiet", "small", "refused", "code"] = "strong"


@frozen
class Link:
    """Words that lead to the block of this document whose id is `target`."""

    target: str
    text: str
    title: str = ""


@frozen
class Tag:
    """A small framed label. Its `style` is a basis, or `changed`."""

    text: str
    style: str


Text: TypeAlias = "str | Span | Link | Tag | Picture | tuple[Text, ...]"
"""A line of text. A picture in it is an icon, a little taller than the letters."""


@frozen
class Paragraph:
    """Running text. A `lead` is larger, and a `note` is smaller."""

    text: Text
    style: Literal["plain", "lead", "note"] = "plain"


@frozen
class Framed:
    """A paragraph that is not a published rule, in the frame of its tag's style."""

    tag: Tag
    text: Text


@frozen
class Heading:
    """A heading inside a section."""

    text: Text


@frozen
class Items:
    """A list with bullets."""

    items: tuple[Text, ...]


@frozen
class Steps:
    """A numbered list. Its numbers look like those that `svg.badge` puts in a diagram."""

    items: tuple[Text, ...]


@frozen
class Table:
    """Rows of cells. It has no head if `headings` is empty."""

    headings: tuple[str, ...]
    rows: tuple[tuple[Text, ...], ...]


@frozen
class Panels:
    """Pictures side by side, in as few rows as they fit."""

    pictures: tuple[Picture, ...]
    name: str
    """The name of their file in Markdown."""
    scale: float = 0.8
    """On paper, the most points that a pixel takes."""


@frozen
class Plate:
    """A picture that is printed at its true size: a pixel is `scale` millimetres, with no margin."""

    picture: Picture
    name: str
    scale: float = 1


@frozen
class Box:
    """Blocks that stay on one page: an `example`, a framed `notice`, a `question`, or a `plain` group."""

    title: str
    blocks: "tuple[Block, ...]"
    style: Literal["example", "notice", "question", "plain"] = "plain"
    id: str = ""


@frozen
class Columns:
    """Runs of blocks side by side, where there is room. `shares` are their widths, equal by default."""

    columns: "tuple[tuple[Block, ...], ...]"
    shares: tuple[int, ...] = ()


@frozen
class Rule:
    """A numbered clause, which a link can reach by its id."""

    id: str
    number: str
    title: str
    blocks: "tuple[Block, ...]"
    example: Box | None = None


@frozen
class Entry:
    """A term or a question, with some short lines about it beside it."""

    term: Text
    lines: tuple[Text, ...]


@frozen
class Entries:
    """A list of entries. `share` is the percentage of the width that the terms take."""

    entries: tuple[Entry, ...]
    share: int = 26


@frozen
class Contents:
    """A table of contents, with page numbers on paper."""

    title: str
    links: tuple[tuple[str, Link], ...]
    """Each section's number, which may be empty, and the way to it."""


@frozen
class Index:
    """Terms and where to find them. On paper, page numbers stand in place of the links' words."""

    entries: tuple[tuple[str, tuple[Link, ...]], ...]


@frozen
class Section:
    """A part of the document under a main heading."""

    id: str
    title: str
    blocks: "tuple[Block, ...]"
    number: str = ""


@frozen
class Sheet:
    """A framed page of its own, whose text is set as large as fits."""

    id: str
    title: str
    blocks: "tuple[Block, ...]"


@frozen
class PageBreak:
    """On paper, what follows starts a new page."""


Block: TypeAlias = (
    Paragraph
    | Framed
    | Heading
    | Items
    | Steps
    | Table
    | Panels
    | Plate
    | Box
    | Columns
    | Rule
    | Entries
    | Contents
    | Index
    | Section
    | Sheet
    | PageBreak
)


@frozen
class Cover:
    """The head of the first page. A `compact` one sets the art beside the title."""

    art: Picture | None
    tagline: str
    compact: bool = False


@frozen
class Search:
    """The words of a search box, which HTML alone has."""

    label: str
    nothing: str


@frozen
class Document:
    """Everything that a format lays out."""

    lang: str
    colour: str
    title: str
    subtitle: str
    """Which edition this is, and for how many players."""
    blocks: tuple[Block, ...]
    cover: Cover | None = None
    search: Search | None = None
    margin: int = 18
    """On paper, in millimetres."""
    footer: bool = True
    """Whether pages after the first bear the title and their number."""


def pieces(text: Text) -> Iterator[str | Span | Link | Tag | Picture]:
    """A line's pieces in order, however they are nested."""
    if isinstance(text, tuple):
        for part in text:
            yield from pieces(part)
    else:
        yield text


def joined(texts: Iterable[Text], separator: str = " ") -> Text:
    """Several texts as one line. Empty ones are left out."""
    return tuple(part for text in texts if text for part in (separator, text))[1:]
