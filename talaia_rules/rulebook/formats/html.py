"""The layout of every edition in HTML. It needs no extra, so the page in a browser shows the same book."""

from collections.abc import Iterable
from html import escape
from typing import assert_never

from attrs import frozen

from talaia_rules.kit.drawing.svg import Picture
from talaia_rules.rulebook import blocks as b
from talaia_rules.rulebook.formats.markup import plain


def html_body(book: b.Document) -> str:
    """The book's blocks as markup for `rulebook.css`, without the cover."""
    return _Layout(book.search).flow(book.blocks)


def _text(words: str) -> str:
    return escape(plain(words))


def _tag(name: str, markup: str, **attributes: str | None) -> str:
    """An element around markup. An attribute with no value is left out, and `class_` is `class`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{_text(value)}"' for key, value in attributes.items() if value
    )
    return f"<{name}{written}>{markup}</{name}>"


def _lines(markups: Iterable[str]) -> str:
    return "".join(f"\n{markup}" for markup in markups if markup) + "\n"


def _line(text: b.Text) -> str:
    return "".join(map(_piece, b.pieces(text)))


def _piece(piece: str | b.Span | b.Link | b.Tag | Picture) -> str:
    match piece:
        case b.Link():
            return _tag("a", _text(piece.text), href=f"#{piece.target}", title=piece.title)
        case b.Tag():
            return _tag("span", _text(piece.text), class_=f"tag tag-{piece.style}")
        case b.Span():
            name = {"code": "code", "quiet": "span", "small": "small"}.get(piece.style, "strong")
            return _tag(name, _text(piece.text), class_=piece.style)
        case Picture():
            return _tag("span", piece.svg, class_="icon")
    return _text(piece)


def _listed(items: Iterable[b.Text]) -> str:
    return _lines(_tag("li", _line(item)) for item in items)


def _table(table: b.Table) -> str:
    headings = "".join(_tag("th", _text(heading), scope="col") for heading in table.headings)
    rows = (_tag("tr", "".join(_tag("td", _line(cell)) for cell in row)) for row in table.rows)
    parts = [headings and _tag("thead", _tag("tr", headings)), _tag("tbody", _lines(rows))]
    return _tag("div", _tag("table", _lines(parts)), class_="wide", tabindex="0")


def _entry(entry: b.Entry) -> str:
    lines = "".join(_tag("p", _line(line)) for line in entry.lines)
    return _tag("div", _tag("dt", _line(entry.term)) + _tag("dd", lines), class_="entry")


@frozen
class _Layout:
    search: b.Search | None
    """A book with a search box has a script, which also folds its examples."""

    def flow(self, blocks: Iterable[b.Block]) -> str:
        return _lines(map(self._block, blocks))

    def _block(self, block: b.Block) -> str:
        match block:
            case b.Paragraph():
                return _tag("p", _line(block.text), class_=block.style)
            case b.Framed():
                return _tag("p", _line((block.tag, " ", block.text)), class_=f"passage {block.tag.style}")
            case b.Heading():
                return _tag("h3", _line(block.text))
            case b.Items():
                return _tag("ul", _listed(block.items))
            case b.Steps():
                return _tag("ol", _listed(block.items), class_="steps")
            case b.Table():
                return _table(block)
            case b.Panels():
                return _tag("div", _lines(picture.svg for picture in block.pictures), class_="panels")
            case b.Plate():
                return _tag("div", block.picture.svg, class_="panels")
            case b.Box():
                return self._box(block)
            case b.Columns():
                styles = [f"flex-grow: {share}" for share in block.shares] or [""] * len(block.columns)
                columns = zip(block.columns, styles, strict=True)
                markups = (_tag("div", self.flow(column), style=style) for column, style in columns)
                return _tag("div", _lines(markups), class_="columns")
            case b.Rule():
                return self._rule(block)
            case b.Entries():
                return _tag("dl", _lines(map(_entry, block.entries)), style=f"--share: {block.share}%")
            case b.Contents():
                return self._contents(block)
            case b.Index():
                entries = ((term, " · ", b.joined(links, ", ")) for term, links in block.entries)
                return _tag("ul", _listed(entries), class_="index")
            case b.Section():
                number = block.number and _tag("span", _text(block.number)) + " "
                heading = _tag("h2", number + _text(block.title))
                return _tag("section", f"\n{heading}{self.flow(block.blocks)}", id=block.id)
            case b.Sheet():
                heading = _tag("h2", _text(block.title))
                return _tag("section", f"\n{heading}{self.flow(block.blocks)}", class_="sheet", id=block.id)
            case b.PageBreak():
                return _tag("div", "", class_="page-break")
        assert_never(block)

    def _box(self, box: b.Box) -> str:
        if box.style == "example" and self.search:
            markup = _tag("summary", _text(box.title)) + self.flow(box.blocks)
            return _tag("details", markup, class_="example", open="open", id=box.id)
        heading = box.title and "\n" + _tag("h3", _text(box.title))
        return _tag("div", heading + self.flow(box.blocks), class_=f"box {box.style}", id=box.id)

    def _rule(self, rule: b.Rule) -> str:
        heading = _tag("h3", _tag("span", _text(rule.number)) + _text(rule.title))
        link = _tag("a", _tag("code", _text(rule.id)), href=f"#{rule.id}")
        parts = [_tag("header", heading + link), _tag("div", self.flow(rule.blocks))]
        example = f"\n{self._box(rule.example)}" if rule.example else ""
        return _tag("div", _lines(parts), class_="clause", id=rule.id) + example

    def _contents(self, contents: b.Contents) -> str:
        links = (
            _tag("li", _tag("a", _tag("span", _text(number)) + _text(link.text), href=f"#{link.target}"))
            for number, link in contents.links
        )
        title = _text(contents.title)
        parts = [_tag("h2", title, id="contents"), self._search_box(), _tag("ul", _lines(links))]
        back = _tag("a", f"↑ {title}", class_="back", href="#contents")
        return f"{_tag('nav', _lines(parts), aria_labelledby='contents')}\n{back}"

    def _search_box(self) -> str:
        if self.search is None:
            return ""
        label = _text(self.search.label)
        field = f'<input type="search" aria-label="{label}" placeholder="{label}">'
        parts = [field, _tag("ul", ""), _tag("p", "", role="status", data_nothing=self.search.nothing)]
        return _tag("div", _lines(parts), id="search", role="search", hidden="hidden")
