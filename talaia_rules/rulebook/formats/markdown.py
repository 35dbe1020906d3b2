"""A document as GitHub's Markdown, with its pictures as files."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Final, assert_never

from talaia_rules.core.values.strings import fold
from talaia_rules.kit.drawing.svg import Picture, arranged
from talaia_rules.rulebook import blocks as b
from talaia_rules.rulebook.formats.markup import TOP, plain

# Markdown has no layout, so the panels of an example make one picture, about as wide as a page of text.
_WIDTH: Final = 860

# Marks that mean something anywhere in GitHub's Markdown, what it turns into links, and what opens a block.
_MARKS = re.compile(
    r"[\\`*_\[\]<>|~$#&@]|:(?=[\w/+-])|(?<=www)\.|^[-+=]|(?<=\d)[.)](?= |$)(?P<list>)", re.IGNORECASE
)


def markdown(document: b.Document) -> tuple[str, dict[str, str]]:
    """The text, and the SVG files that it links to by relative path."""
    writer = _Writer()
    parts = [_anchor(TOP), f"# {_escaped(document.title)}"]
    if document.cover:
        parts += [writer.image([document.cover.art], "cover")] if document.cover.art else []
        parts += [_escaped(document.cover.tagline), f"**{_escaped(document.subtitle)}**"]
    text = "\n\n".join(filter(None, [*parts, *writer.blocks(document.blocks)]))
    return f"{text}\n", {path: svg for svg, path in writer.paths.items()}


def slug(name: str) -> str:
    """A name that is safe in a link and on any disk."""
    return re.sub(r"[^\w-]+", "-", name if name.isascii() else fold(name)).strip("-") or "rulebook"


class _Writer:
    """Writes blocks, and keeps the pictures that they link to."""

    def __init__(self) -> None:
        self.paths: dict[str, str] = {}
        self._taken: Counter[str] = Counter()

    def blocks(self, blocks: Iterable[b.Block]) -> Iterator[str]:
        for block in blocks:
            yield from self._block(block)

    def image(self, pictures: Sequence[Picture], name: str) -> str:
        picture = arranged(pictures, _WIDTH)
        if (svg := f"{picture.svg}\n") not in self.paths:
            self._taken[name] += 1
            self.paths[svg] = f"pictures/{slug(name)}{f'-{self._taken[name]}' * (self._taken[name] > 1)}.svg"
        return f"![{_escaped(picture.alt)}]({self.paths[svg]})"

    def _block(self, block: b.Block) -> list[str]:
        line = self._line
        match block:
            case b.Paragraph(text):
                return [line(text)]
            case b.Framed(tag, text):
                return [f"> {line((tag, ' ', text))}"]
            case b.Heading(text):
                return [f"### {line(text)}"]
            case b.Items(items):
                return ["\n".join(f"- {line(item)}" for item in items)]
            case b.Steps(items):
                return ["\n".join(f"{number}. {line(item)}" for number, item in enumerate(items, 1))]
            case b.Table(headings, rows):
                head = headings or ("",) * max(map(len, rows), default=1)
                top, *rest = (f"| {' | '.join(map(line, row))} |" for row in (head, *rows))
                return ["\n".join([top, f"|{'---|' * len(head)}", *rest])]
            case b.Panels(pictures, name):
                return [self.image(pictures, name)] if pictures else []
            case b.Plate(picture, name):
                return [self.image([picture], name)]
            case b.Box(title, blocks, style, id):
                marks = "####" if style == "example" else "###"
                return [_anchor(id), title and f"{marks} {line(title)}", *self.blocks(blocks)]
            case b.Columns(columns):
                return [part for column in columns for part in self.blocks(column)]
            case b.Rule(id, number, title, blocks, example):
                heading = f"### {number} {line(title)} · `{id}`"
                return [_anchor(id), heading, *self.blocks(blocks), *self.blocks(filter(None, [example]))]
            case b.Entries(entries):
                return ["\n".join(self._entry(entry) for entry in entries)]
            case b.Contents(title, links):
                ways = (b.Link(link.target, f"{n}. {link.text}" if n else link.text) for n, link in links)
                return [_anchor("contents"), f"## {line(title)}", *self._block(b.Items(tuple(ways)))]
            case b.Index(terms):
                return self._block(b.Items(tuple((term, " · ", b.joined(to, ", ")) for term, to in terms)))
            case b.Section(id, title, blocks, number):
                return [_anchor(id), f"## {line(b.joined([number, title], ' · '))}", *self.blocks(blocks)]
            case b.Sheet(id, title, blocks):
                return [_anchor(id), f"## {line(title)}", *self.blocks(blocks)]
            case b.PageBreak():
                return []
            case _:
                assert_never(block)

    def _entry(self, entry: b.Entry) -> str:
        separator = " · " if len(entry.lines) == 1 else "\n  - "
        return separator.join([f"- {self._line(entry.term)}", *map(self._line, entry.lines)])

    def _line(self, text: b.Text) -> str:
        parts: list[str] = []
        # Neighbouring strings are escaped as one, since together they might spell a mark.
        for is_string, pieces in groupby(b.pieces(text), lambda piece: isinstance(piece, str)):
            run = list(pieces)
            parts += [_spaced("".join(map(str, run)))] if is_string else map(self._piece, run)
        return "".join(parts).strip(" ").removesuffix(" ·")

    def _piece(self, piece: str | b.Span | b.Link | b.Tag | Picture) -> str:
        match piece:
            case b.Span(text, "code"):
                return f"`{text}`"
            case b.Span(text, "strong" | "refused"):
                return f"**{_escaped(text)}**"
            case b.Span(text) | (str() as text):
                return _spaced(text)
            case b.Link(target, text):
                return f"[{_escaped(text)}](#{target})"
            case b.Tag(text):
                return f"**{_escaped(text.upper())}** ·"
            case Picture():
                return self.image([piece], "icon")


def _anchor(id: str) -> str:
    return id and f'<a id="{id}"></a>'


def _spaced(text: str) -> str:
    """The escaped text, with a space at each end that had one."""
    return " " * text.startswith(" ") + _escaped(text) + " " * (text.endswith(" ") and not text.isspace())


def _escaped(text: str) -> str:
    """Markdown that shows exactly this text."""
    text = plain(text).strip(" ")

    def escaped(mark: re.Match[str]) -> str:
        ends_a_sentence = mark["list"] is not None and not text[: mark.start()].isdigit()
        return mark[0] if ends_a_sentence else f"\\{mark[0]}"

    return _MARKS.sub(escaped, text)
