"""The `print` edition: score pads, and the pieces that a table lacks, at their true size."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import Final

from attrs import evolve

from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GREY, INK, Picture, Shape, group, text
from talaia_rules.kit.printables import MM, CutOuts, PadLine
from talaia_rules.rulebook import parts
from talaia_rules.rulebook.blocks import Block, Document, PageBreak, Plate
from talaia_rules.rulebook.formats.pdf import PAPERS
from talaia_rules.rulebook.retelling import in_force
from talaia_rules.rulebook.source import Source

_MARGIN: Final = 10
"""In millimetres, since few printers reach the edge of the paper. Other lengths here are in pixels."""
_HEAD: Final = 14 * MM
_FOOT: Final = 15 * MM
_CUT_MARK: Final = 10
_PAD_LINE: Final = 6.4 * MM
"""The least height of a line that is written on."""
_INCH: Final = 25.4 * MM


def compose(source: Source) -> Document:
    """The `print` edition."""
    width, height = (int((side - 2 * _MARGIN) * MM) - 1 for side in PAPERS[source.paper])
    room = (width, height - _HEAD - _FOOT)
    sets = [_score_pads(source, *room)]
    sets += kit_of(source.game).handbook().cut_outs(source.game, source.wording, source.cell_size)
    pages = [(each, page) for each in sets for page in _pages(each.pieces, *room)]
    blocks: list[Block] = []
    for number, (cut_outs, pieces) in enumerate(pages, 1):
        foot = _foot(source, width, f"{number} / {len(pages)}")
        shape = group(_head(source, cut_outs, room), group(pieces, y=_HEAD), group(foot, y=height - _FOOT))
        blocks += [PageBreak(), Plate(Picture(width, height, shape, cut_outs.title), "print", 1 / MM)]
    book = parts.document(source, blocks, source.word("print"))
    return evolve(book, cover=None, margin=_MARGIN, footer=False)


def _head(source: Source, cut_outs: CutOuts, room: tuple[int, int]) -> Shape:
    width, colour = room[0], kit_of(source.game).pictures().colour
    title = f"{source.say('game', 'title')} · {cut_outs.title}"
    is_split = any(len(_parts(piece, *room)) > 1 for piece in cut_outs.pieces)
    note = f"{cut_outs.note} {source.word('join-parts') * is_split}"
    lines = (
        text(0, 29 + 12.5 * row, line, 12, "start") for row, line in enumerate(svg.wrapped(note, 10.5, width))
    )
    return group(text(0, 15, title, 20, "start", bold=True, within=width, fill=colour), *lines)


def _foot(source: Source, width: float, page: str) -> Shape:
    """A ruler, in centimetres above its line and in inches below."""
    length = 100 * MM
    ticks = [f"M{mm * MM} 0v{-12 if mm % 10 == 0 else -8 if mm % 5 == 0 else -5}" for mm in range(101)]
    quarters = range(int(4 * length / _INCH) + 1)
    ticks += [f"M{svg.number(each * _INCH / 4)} 0v{5 if each % 4 else 12}" for each in quarters]
    ruler = group(
        svg.stroke(f"M0 0H{length}{''.join(ticks)}", INK, 0.6, stroke_linecap="butt"),
        *(text(10 * MM * cm, -15, str(cm), 11) for cm in range(11)),
        *(text(each * _INCH / 4, 23, str(each // 4), 11) for each in quarters[::4]),
        text(length + 10, -15, "cm", 11, "start"),
        text(length + 10, 23, source.word("inches"), 11, "start"),
        x=6,
        y=35,
    )
    left = length + 62
    lines = [*svg.wrapped(source.word("check-scale"), 10, width - left), f"{source.word('edition')} · {page}"]
    notes = (text(width, 28 + 13 * row, line, 11, "end", fill=GREY) for row, line in enumerate(lines))
    return group(ruler, *notes)


def _pages(pieces: Sequence[Picture], width: int, height: int) -> Iterator[Shape]:
    """The pieces in rows, each between its cut marks, on as many pages as they need."""
    shapes: list[Shape] = []
    x = y = bottom = 0.0
    for part in (part for piece in pieces for part in _parts(piece, width, height)):
        across, down = part.width + 2 * _CUT_MARK, part.height + 2 * _CUT_MARK
        if x + across > width:
            x, y = 0, bottom
        if y + down > height:
            yield group(*shapes)
            shapes, x, y, bottom = [], 0, 0, 0
        shapes.append(group(part.shape, _cut_marks(part), x=x + _CUT_MARK, y=y + _CUT_MARK))
        x, bottom = x + across, max(bottom, y + down)
    yield group(*shapes)


def _parts(piece: Picture, width: int, height: int) -> list[Picture]:
    """A piece that is larger than the page, in equal parts to be joined."""
    columns = ceil(piece.width / (width - 2 * _CUT_MARK))
    rows = ceil(piece.height / (height - 2 * _CUT_MARK))
    if columns == rows == 1:
        return [piece]
    across, down = piece.width / columns, piece.height / rows
    windows = (
        svg.element("svg", piece.at(-column * across, -row * down), width=across, height=down)
        for row in range(rows)
        for column in range(columns)
    )
    return [Picture(across, down, window, piece.alt) for window in windows]


def _cut_marks(piece: Picture) -> Shape:
    gap, length = 2, _CUT_MARK - 3
    marks = (
        svg.through([(x + east * gap, y), (x + east * (gap + length), y)])
        + svg.through([(x, y + south * gap), (x, y + south * (gap + length))])
        for x, east in ((0, -1), (piece.width, 1))
        for y, south in ((0, -1), (piece.height, 1))
    )
    return svg.stroke("".join(marks), INK, 0.6)


def _score_pads(source: Source, width: int, height: int) -> CutOuts:
    """A page of score sheets: four, or two if they have many lines."""
    lines = kit_of(source.game).handbook().score_pad(source.game, source.wording)
    across = width // 2 - 2 * _CUT_MARK
    goal = in_force(source, ["game.winner"], briefly=True) if "game.winner" in source.clauses else ""
    notes = svg.wrapped(goal, 10, across - 16)
    frame = 44 + 13 * len(notes) + 2 * _CUT_MARK
    rows = 2 if frame + _PAD_LINE * (len(lines) + 1) <= height / 2 else 1
    pad = _score_pad(source, lines, notes, across, height // rows - 2 * _CUT_MARK)
    return CutOuts(source.word("score-pads"), source.word("score-pads-note"), (pad,) * 2 * rows)


def _score_pad(
    source: Source, lines: Sequence[PadLine], notes: Sequence[str], width: int, height: int
) -> Picture:
    colour, players = kit_of(source.game).pictures().colour, source.tables[-1].players
    left, right, top, bottom = 8, width - 8, 32, height - 12 - 13 * len(notes)
    first, pitch = left + 118, (bottom - top) / (len(lines) + 1)
    shapes = [text(width / 2, 23, source.say("game", "title"), 18, bold=True, within=width - 16, fill=colour)]
    for row, line in enumerate([PadLine(source.word("names"), is_total=True), *lines]):
        y, middle = top + row * pitch, top + (row + 0.5) * pitch
        fill = svg.WASH if line.is_total else "none"
        baseline = middle - 2 if line.hint else middle + 4
        shapes += [
            svg.rect(left, y, right - left, pitch, fill=fill, stroke=GREY, stroke_width=0.5),
            text(left + 4, baseline, line.label, 13, "start", bold=line.is_total, within=first - left + 8),
            text(left + 4, middle + 10, line.hint, 11, "start", within=first - left + 8, fill=GREY),
        ]
    columns = (first + seat * (right - first) / players for seat in range(players))
    shapes += [
        svg.stroke("".join(svg.through([(x, top), (x, bottom)]) for x in columns), GREY, 0.5),
        svg.rect(left, top, right - left, bottom - top, fill="none", stroke=colour, stroke_width=1.4),
        *(text(width / 2, bottom + 16 + 13 * row, note, 11, fill=GREY) for row, note in enumerate(notes)),
    ]
    return Picture(width, height, group(*shapes), source.word("score-pads"))
