"""A small SVG builder. Every string is escaped on the way in, so a name can never become markup.

Drawings use no ids, style sheets or scripts, so any number of them can share a page. A page can restyle
them by class: `paper` is the background, `mat` is a board's cloth, and `label` is text that lies on either.
"""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape
from typing import Final, Literal, TypeAlias

from attrs import evolve, frozen

from talaia_rules.core.values.strings import printable

INK: Final = "#1e2830"
GREY: Final = "#59636b"
RULE: Final = "#c4c2b8"
WASH: Final = "#f3efe4"
WHITE: Final = "#fff"
GOLD: Final = "#f2c14e"
RED: Final = "#a8281e"
# The first is the face that the PDF embeds.
FONTS: Final = "Libertinus Serif, Palatino Linotype, Palatino, Times New Roman, Liberation Serif, serif"
# A reader with none of them gets a wider face, which this scales down until the labels fit.
_X_HEIGHT: Final = 0.45
MARGIN: Final = 8
PANEL: Final = 344
"""The width of a panel that, with its margins, fills a 360 px phone."""

Value: TypeAlias = str | float | None
Point: TypeAlias = tuple[float, float]
PanelKind: TypeAlias = Literal["board", "hand", "panel", "key"]


@frozen
class Shape:
    """Markup that this module built, one element to a line."""

    markup: str = ""


@frozen(repr=False)
class Picture:
    """A drawing and its text alternative. It shows itself in a notebook."""

    width: float
    height: float
    shape: Shape
    alt: str
    """What the picture shows, in words."""
    kind: PanelKind = "panel"
    """Its place at a table: the shared `board`, the viewer's `hand`, the `key`, or any other `panel`."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of `svg` in pixels, margins included."""
        return round(self.width) + 2 * MARGIN, round(self.height) + 2 * MARGIN

    @property
    def svg(self) -> str:
        """The picture as a self-contained SVG document."""
        width, height = self.size
        return element(
            "svg",
            element("title", self.alt),
            rect(-MARGIN, -MARGIN, width, height, rx=6, fill=WHITE, class_="paper"),
            self.shape,
            xmlns="http://www.w3.org/2000/svg",
            class_=f"picture {self.kind}",
            # A screen reader does not look inside an image, and so would miss its buttons.
            role="group" if 'role="button"' in self.shape.markup else "img",
            width=width,
            height=height,
            viewBox=f"{-MARGIN} {-MARGIN} {width} {height}",
            font_family=FONTS,
            style=f"font-size-adjust:{_X_HEIGHT}",
            fill=INK,
            stroke_linecap="round",
            stroke_linejoin="round",
        ).markup

    def at(self, x: float, y: float) -> Shape:
        """The drawing as a part of another."""
        return group(self.shape, x=x, y=y)

    def _repr_svg_(self) -> str:
        return self.svg

    def __repr__(self) -> str:
        return f"<Picture: {self.alt}>"


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    """A coordinate, rounded so that it is written alike on every platform."""
    return f"{round(value + 1e-6, 2) + 0.0:g}"


# Most of a table is the same from one move to the next.
@lru_cache(maxsize=4096)
def element(tag: str, *children: Shape | str, **attributes: Value) -> Shape:
    """Any element. An underscore in an attribute's name is a hyphen, or nothing at its end.

    An attribute whose value is `None` is left out.
    """
    opening = tag + "".join(
        f' {name.rstrip("_").replace("_", "-")}="{_written(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    inner = "".join(
        _escaped(child) if isinstance(child, str) else child.markup and f"\n{child.markup}"
        for child in children
    )
    return Shape(f"<{opening}>{inner}</{tag}>" if inner else f"<{opening}/>")


def _written(value: str | float) -> str:
    return _escaped(value) if isinstance(value, str) else number(value)


def _escaped(content: str) -> str:
    return escape(printable(content))


def group(
    *shapes: Shape, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1, **style: Value
) -> Shape:
    """Shapes that are scaled, turned clockwise in degrees, then moved, and that share a style."""
    steps = [f"translate({number(x)} {number(y)})"] if x or y else []
    steps += [f"rotate({number(turn)})"] if turn else []
    steps += [f"scale({number(scale)})"] if scale != 1 else []
    if not steps and not style:
        return Shape("\n".join(shape.markup for shape in shapes if shape.markup))
    return element("g", *shapes, transform=" ".join(steps) or None, **style)


def rect(x: float, y: float, width: float, height: float, **style: Value) -> Shape:
    """A rectangle, from its top left corner."""
    return element("rect", x=x, y=y, width=width, height=height, **style)


def circle(x: float, y: float, radius: float, **style: Value) -> Shape:
    """A circle, from its centre."""
    return element("circle", cx=x, cy=y, r=radius, **style)


def path(data: str, **style: Value) -> Shape:
    """A filled path."""
    return element("path", d=data, **style)


def stroke(data: str, colour: str = INK, width: float = 1, **style: Value) -> Shape:
    """An open line."""
    return path(data, fill="none", stroke=colour, stroke_width=width, **style)


def through(points: Iterable[Point]) -> str:
    """Path data for straight lines through these points."""
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points)


@lru_cache(maxsize=4096)
def text_width(content: str, size: float) -> float:
    """About how wide a line is, erring on the wide side, since the reader's fonts are unknown."""

    def ems(letter: str) -> float:
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MW@—":
            return 1
        if letter in " .,:;'’!|·ijlftr\u00a0":
            return 0.33
        return 0.76 if letter.isupper() or letter in "mw" else 0.54

    return size * sum(map(ems, content))


def text(
    x: float,
    y: float,
    content: str,
    size: float = 13,
    anchor: Literal["start", "middle", "end"] = "middle",
    *,
    bold: bool = False,
    within: float | None = None,
    **style: Value,
) -> Shape:
    """One line on the baseline `y`. To stay `within` a width it first shrinks, then is cut short."""
    if within is not None and (wanted := text_width(content, size)) > within:
        size *= max(0.75, within / wanted)
        while len(content) > 1 and text_width(content, size) > within + 1:
            content = content[: min(len(content) - 2, int(within))] + "…"
    weight = "bold" if bold else None
    return element("text", content, x=x, y=y, font_size=size, text_anchor=anchor, font_weight=weight, **style)


def label(
    x: float,
    y: float,
    content: str,
    size: float = 13,
    anchor: Literal["start", "middle", "end"] = "start",
    *,
    bold: bool = False,
    faint: bool = False,
    within: float | None = None,
    **style: Value,
) -> Shape:
    """Text that lies on the paper and not on a piece, so that a dark page can lighten it."""
    classes, fill = ("label faint", GREY) if faint else ("label", None)
    return text(x, y, content, size, anchor, bold=bold, within=within, class_=classes, fill=fill, **style)


def wrapped(content: str, size: float, width: float) -> list[str]:
    """The words in lines that fit a width. A word too long for it gets a line of its own."""
    lines: list[str] = []
    for word in content.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def captioned(picture: Picture, caption: str) -> Picture:
    """The picture under a heading, which its text alternative repeats."""
    lines = wrapped(caption, 13, max(180, picture.width))
    width = max([picture.width, *(text_width(line, 13) for line in lines)])
    headings = [
        label(0, 11 + 15 * row, line, faint=True, font_style="italic") for row, line in enumerate(lines)
    ]
    top = 15 * len(lines) + 7
    shape = group(*headings, picture.at(0, top))
    return Picture(width, top + picture.height, shape, f"{caption}. {picture.alt}", picture.kind)


def widened(picture: Picture) -> Picture:
    """The picture as a panel of full width, so that a table's panels line up."""
    return evolve(picture, width=max(PANEL, picture.width))


def on_mat(picture: Picture, colour: str) -> Picture:
    """The picture on a cloth, as the board of a table."""
    mat = rect(0, 0, picture.width, picture.height, rx=12, fill=colour, class_="mat")
    return Picture(picture.width, picture.height, group(mat, picture.shape), picture.alt, "board")


def arranged(pictures: Sequence[Picture], widest: float = 720, gap: float = 22) -> Picture:
    """Several pictures as one, in rows no wider than `widest`."""
    shapes = []
    x = y = width = bottom = 0.0
    for picture in pictures:
        if x and x + picture.width > widest:
            x, y = 0, bottom + gap
        shapes.append(picture.at(x, y))
        width, bottom = max(width, x + picture.width), max(bottom, y + picture.height)
        x += picture.width + gap
    return Picture(width, bottom, group(*shapes), " ".join(filter(None, (each.alt for each in pictures))))


def star(x: float, y: float, radius: float = 10) -> Shape:
    """The mark of a winner."""
    outline = "M0-10L2.9-4L9.5-3.1L4.8 1.5L5.9 8.1L0 5L-5.9 8.1L-4.8 1.5L-9.5-3.1L-2.9-4Z"
    return group(path(outline, fill=GOLD, stroke=INK, stroke_width=1.1), x=x, y=y, scale=radius / 10)


def cross(x: float, y: float, radius: float = 10) -> Shape:
    """The mark of something refused or lost."""
    disc = circle(0, 0, 10, fill=RED, stroke=WHITE, stroke_width=1.5)
    return group(disc, stroke("M-4-4L4 4M4-4L-4 4", WHITE, 2.4), x=x, y=y, scale=radius / 10)


def badge(x: float, y: float, step: int, radius: float = 10) -> Shape:
    """The number of a step, in a diagram."""
    disc = circle(0, 0, 10, fill=INK, stroke=WHITE, stroke_width=1.5)
    return group(disc, text(0, 4.5, str(step), 14, bold=True, fill=WHITE), x=x, y=y, scale=radius / 10)


def pointer(x: float, y: float) -> Shape:
    """The mark of a seat that is to act."""
    return group(path("M-4-5L5 0L-4 5Z", fill=RED), x=x, y=y)
