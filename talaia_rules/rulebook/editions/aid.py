"""The player aid: one sheet of icons and tables, laid out by the game's `editions/aid.toml`."""

from collections.abc import Iterable, Iterator
from typing import Final

from attrs import evolve, frozen

from talaia_rules.core.options import written
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.svg import Picture, Shape, group, path
from talaia_rules.rulebook import parts
from talaia_rules.rulebook.blocks import (
    Block,
    Columns,
    Document,
    Heading,
    Paragraph,
    Sheet,
    Span,
    Steps,
    Table,
    Text,
    joined,
)
from talaia_rules.rulebook.retelling import house_rules, in_force, is_replaced, option_in_force, summaries
from talaia_rules.rulebook.source import Source
from talaia_rules.text.spec import structured
from talaia_rules.text.wording import house_label

_ICON_SIDE: Final = 28
_HOUSE: Final = path("M0-11L12 0H8V10H2.5V3H-2.5V10H-8V0H-12Z", fill="#174a72")


@frozen
class Row:
    """A term and its meaning from `[aid.<panel>]`. It is left out where its meaning is empty."""

    text: str
    clauses: tuple[str, ...]
    """Those that it sums up. Where a house replaces one, the house's words take its place."""
    icon: str = ""
    """One of the icons of the game's `Handbook`. By default, the one named like `text`."""
    assumes: str = ""
    """An option whose default it states. It follows any other through the engine's figures."""


@frozen
class Panel:
    """Rows under a heading."""

    id: str
    rows: tuple[Row, ...]
    when: str = ""
    """An option without which it is left out."""


@frozen
class Shown:
    """One of the exhibits of the game's `Handbook`, by name."""

    exhibit: str
    when: str = ""


@frozen
class Layout:
    """What goes in each column, and across the sheet under them."""

    left: tuple[Panel | Shown, ...]
    right: tuple[Panel | Shown, ...]
    below: tuple[Panel | Shown, ...] = ()


def compose(source: Source) -> Document:
    """The `aid` edition."""
    return evolve(parts.document(source, [sheet(source)], source.word("aid")), cover=None, footer=False)


def sheet(source: Source) -> Sheet:
    """The aid, which is also the reference's last page."""
    file = source.game.spec_folder() / "editions" / "aid.toml"
    blocks = _Composer(source).blocks(structured(file, Layout)) if file.is_file() else _plain(source)
    settings = (f"{name}={written(value)}" for name, value in source.game.options.departures().items())
    note: list[Text] = [
        f"{source.word('edition')}.",
        source.word("aid-note"),
        house_label(source.game, source.wording),
        *(Span(setting, "code") for setting in settings),
    ]
    title = f"{source.say('game', 'title')} · {source.word('aid')}"
    return Sheet("aid", title, (*blocks, Paragraph(joined(note), "note")))


def _plain(source: Source) -> list[Block]:
    """For a game with no layout: the lines of `[game] aid`, or else the start of each clause."""
    lines = summaries(source, "aid") or [in_force(source, [id], briefly=True) for id in source.clauses]
    rules = (in_force(source, [id], briefly=True) for id in house_rules(source))
    return [Steps((*lines, *(rule for rule in rules if not any(rule in line for line in lines))))]


class _Composer:
    """Turns a layout into blocks, and gives each house rule once."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._icons = kit_of(source.game).handbook().icons(source.game)
        self._quoted: set[str] = set()

    def blocks(self, layout: Layout) -> list[Block]:
        columns = Columns((tuple(self._panels(layout.left)), tuple(self._panels(layout.right))))
        blocks = [columns, *self._panels(layout.below)]
        if others := tuple(self._in_force(house_rules(self._source))):
            blocks += [Heading(self._source.word("house-rules")), Table((), others)]
        return blocks

    def _panels(self, panels: Iterable[Panel | Shown]) -> Iterator[Block]:
        source = self._source
        for panel in (each for each in panels if not each.when or source.game.options.values()[each.when]):
            match panel:
                case Panel(id, rows):
                    if table := tuple(cells for row in rows for cells in self._rows(id, row)):
                        yield from (Heading(source.say("aid", id, "title")), Table((), table))
                case Shown(name):
                    for exhibit in (each for each in source.exhibits if each.name == name):
                        yield from parts.exhibit(source, exhibit, name)

    def _rows(self, panel: str, row: Row) -> Iterator[tuple[Text, ...]]:
        source = self._source
        if is_replaced(source, row.clauses):
            yield from self._in_force(row.clauses)
            return
        term, meaning = source.paragraphs("aid", panel, row.text)
        if meaning:
            is_changed = row.assumes in source.game.options.departures()
            words = option_in_force(source, row.assumes) if is_changed else parts.marked(meaning)
            yield _icon(self._icons[row.icon or row.text], term), Span(term), words

    def _in_force(self, clauses: Iterable[str]) -> Iterator[tuple[Text, ...]]:
        source, house = self._source, self._source.wording.house
        for id in (house[id].id if id in house else id for id in clauses):
            if id not in self._quoted:
                self._quoted.add(id)
                title = Span(f"{source.clauses[id].title}.")
                yield (
                    _icon(_HOUSE, source.wording.say("basis", "name", "house")),
                    "",
                    (title, " ", in_force(source, [id], briefly=True)),
                )


def _icon(shape: Shape, alt: str) -> Picture:
    return Picture(_ICON_SIDE, _ICON_SIDE, group(shape, x=_ICON_SIDE / 2, y=_ICON_SIDE / 2), alt)
