"""The charts of the balance report. Each fits a phone, and none relies on colour alone."""

import math
from collections.abc import Callable, Mapping, Sequence

from attrs import frozen

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import Picture, Shape

WIDTH = 324
MOST_ROWS = 12
"""A chart of more rows than this is no longer taken in at a glance."""
_ROW = 30
_PLOT_HEIGHT = 150
_SIZE = 13
_MOST_BINS = 40
_BAR = "#7fb2d6"
_BLUE = "#0b5c94"
_LINES = ((_BLUE, None), ("#b34700", "7 5"), ("#00704f", "1 5"), ("#8a3f8f", "10 5 1 5"), (svg.GREY, "3 4"))

Write = Callable[[float, int], str]
"""Writes a number on an axis, to so many decimal places."""


@frozen
class Bar:
    """One row of a bar chart. `mark` is a value to measure it against."""

    label: str
    value: float
    written: str
    interval: tuple[float, float] | None = None
    mark: float | None = None


@frozen
class Row:
    """One row of a `row_chart`: a value for each series. A bar of the value `full` is of full length."""

    label: str
    values: tuple[float, ...]
    written: tuple[str, ...]
    full: float


@frozen
class Axis:
    """Round values that span some data and zero, laid between two coordinates."""

    ticks: tuple[float, ...]
    start: float
    end: float

    @classmethod
    def over(cls, values: Sequence[float], start: float, end: float) -> "Axis":
        """At most five steps of 1, 2 or 5 times a power of ten."""
        low, high = min(0, *values), max(0, *values)
        high = high if high > low else 1
        step = round_step((high - low) / 4)
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        return cls(tuple(step * count for count in range(first, last + 1)), start, end)

    def at(self, value: float) -> float:
        """The coordinate of a value."""
        low, high = self.ticks[0], self.ticks[-1]
        return self.start + (self.end - self.start) * (value - low) / (high - low)

    @property
    def places(self) -> int:
        """The decimal places that tell the ticks apart."""
        return max(0, -math.floor(math.log10(self.ticks[1] - self.ticks[0]) + 1e-9))


def round_step(least: float) -> float:
    """The smallest of 1, 2 or 5 times a power of ten that is at least `least`."""
    power = math.pow(10, math.floor(math.log10(least)))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least * (1 - 1e-9))


def bar_chart(bars: Sequence[Bar], write: Write, alt: str) -> Picture:
    """Horizontal bars, each with its value, its interval as whiskers, and its mark as a dashed line."""
    labels = min(120, max(svg.text_width(bar.label, _SIZE) for bar in bars) * 1.1)
    values = max(svg.text_width(bar.written, _SIZE) for bar in bars) * 1.1
    spanned = [value for bar in bars for value in (bar.value, bar.mark or 0, *(bar.interval or ()))]
    axis = Axis.over(spanned, labels + 10, WIDTH - values - 10)
    bottom = _ROW * len(bars)
    shapes = []
    for tick in axis.ticks:
        x = axis.at(tick)
        shapes.append(_line((x, 0), (x, bottom), svg.RULE if tick else svg.GREY))
        shapes.append(svg.text(x, bottom + 15, write(tick, axis.places), 12, fill=svg.GREY))
    for row, bar in enumerate(bars):
        y = _ROW * (row + 0.5)
        left, right = sorted((axis.at(0), axis.at(bar.value)))
        shapes.append(svg.text(labels, y + 4, bar.label, _SIZE, "end", within=labels / 1.08))
        shapes.append(svg.rect(left, y - 9, right - left, 18, fill=_BAR, stroke=_BLUE))
        shapes.append(svg.text(WIDTH, y + 4, bar.written, _SIZE, "end"))
        if bar.mark is not None:
            x = axis.at(bar.mark)
            shapes.append(_line((x, y - 15), (x, y + 15), svg.RED, 1.5, stroke_dasharray="3 3"))
        if bar.interval is not None:
            low, high = map(axis.at, bar.interval)
            shapes.append(_line((low, y), (high, y), svg.INK, 1.5))
            shapes += [_line((x, y - 5), (x, y + 5), svg.INK, 1.5) for x in (low, high)]
    return _picture(bottom + 18, shapes, alt)


def row_chart(rows: Sequence[Row], series: Sequence[str], alt: str) -> Picture:
    """Bars under their label, so that it may be long. Of two `series`, the first is hollow; a key names them.

    Each bar has its value beside it. A loss is drawn to the left of zero.
    """
    fills = ("#fff", _BLUE) if series else (_BAR,)
    room = WIDTH - 8 - 1.1 * max(svg.text_width(written, 12) for row in rows for written in row.written)
    parts = [[value / row.full if row.full else 0 for value in row.values] for row in rows]
    loss = max(0, *(-part for row in parts for part in row))
    unit = room / (1 + loss)
    zero = 1 + unit * loss
    shapes, y = [], 22 if series else 0
    for place, name in enumerate(series):
        x = place * WIDTH / 3
        shapes.append(svg.rect(x + 1, 3, 22, 11, fill=fills[place], stroke=_BLUE))
        shapes.append(svg.text(x + 28, 13, name, 12, "start", within=WIDTH / 3 - 32))
    for row, lengths in zip(rows, parts, strict=True):
        shapes.append(svg.text(0, y + 13, row.label, _SIZE, "start", within=WIDTH))
        y += 18
        for fill, length, written in zip(fills, lengths, row.written, strict=True):
            left, right = sorted((zero, zero + unit * length))
            shapes.append(svg.rect(left, y, max(0.5, right - left), 11, fill=fill, stroke=_BLUE))
            shapes.append(svg.text(right + 5, y + 10, written, 12, "start"))
            y += 14
        y += 4
    return _picture(y, shapes, alt)


def binned(counts: Mapping[int, int], most: int = _MOST_BINS) -> list[tuple[range, int]]:
    """Whole numbers in equal, round bins with no gaps: each bin's values, and how many fell in it."""
    width = max(1, round(round_step((max(counts) - min(counts) + 1) / most)))
    totals = dict.fromkeys(range(min(counts) // width, max(counts) // width + 1), 0)
    for value, count in counts.items():
        totals[value // width] += count
    return [(range(index * width, (index + 1) * width), total) for index, total in totals.items()]


def histogram(counts: Mapping[int, int], write: Write, write_value: Write, caption: str, alt: str) -> Picture:
    """The share of the values in each bin."""
    bins, total = binned(counts), sum(counts.values())
    axis = Axis.over([count / total for _, count in bins], _PLOT_HEIGHT, 6)
    shapes, left = _level_grid(axis, write)
    first, stop = bins[0][0].start, bins[-1][0].stop
    unit = (WIDTH - 8 - left) / (stop - first)
    for values, count in bins:
        x, top = left + unit * (values.start - first), axis.at(count / total)
        shapes.append(svg.rect(x, top, unit * len(values), _PLOT_HEIGHT - top, fill=_BAR, stroke=_BLUE))
    step = max(1, round(round_step((stop - first) / 8)))
    for value in range(first + -first % step, stop, step):
        x = left + unit * (value - first + 0.5)
        shapes.append(_line((x, _PLOT_HEIGHT), (x, _PLOT_HEIGHT + 4), svg.GREY))
        shapes.append(svg.text(x, _PLOT_HEIGHT + 17, write_value(value, 0), 12, fill=svg.GREY))
    shapes.append(svg.text((left + WIDTH) / 2, _PLOT_HEIGHT + 35, caption, 12, fill=svg.GREY))
    return _picture(_PLOT_HEIGHT + 38, shapes, alt)


def line_chart(
    lines: Sequence[tuple[str, Sequence[float]]], columns: Sequence[str], write: Write, alt: str
) -> Picture:
    """A line for each label across the columns, told apart by colour and dashes, with a key below."""
    axis = Axis.over([value for _, values in lines for value in values], _PLOT_HEIGHT, 6)
    shapes, left = _level_grid(axis, write)
    gap = (WIDTH - left) / len(columns)
    xs = [left + gap * (column + 0.5) for column in range(len(columns))]
    for x, column in zip(xs, columns, strict=True):
        shapes.append(svg.text(x, _PLOT_HEIGHT + 17, column, 12, within=gap - 4, fill=svg.GREY))
    y = _PLOT_HEIGHT
    for index, (label, values) in enumerate(lines):
        colour, dashes = _LINES[index % len(_LINES)]
        points = [(x, axis.at(value)) for x, value in zip(xs, values, strict=True)]
        shapes.append(svg.stroke(svg.through(points), colour, 2.2, stroke_dasharray=dashes))
        shapes += [svg.circle(*point, 3, fill=colour) for point in points]
        x, y = index % 2 * WIDTH / 2, _PLOT_HEIGHT + 42 + 20 * (index // 2)
        shapes.append(_line((x, y - 4), (x + 32, y - 4), colour, 2.2, stroke_dasharray=dashes))
        shapes.append(svg.text(x + 38, y, label, _SIZE, "start", within=WIDTH / 2 - 48))
    return _picture(y + 4, shapes, alt)


def _level_grid(axis: Axis, write: Write) -> tuple[list[Shape], float]:
    """The lines and labels of an upright axis, and where the plot starts to their right."""
    labels = [write(tick, axis.places) for tick in axis.ticks]
    left = max(svg.text_width(label, 12) for label in labels) * 1.2 + 8
    shapes = []
    for tick, label in zip(axis.ticks, labels, strict=True):
        y = axis.at(tick)
        shapes.append(_line((left, y), (WIDTH, y), svg.RULE if tick else svg.GREY))
        shapes.append(svg.text(left - 6, y + 4, label, 12, "end", fill=svg.GREY))
    return shapes, left


def _line(start: svg.Point, end: svg.Point, colour: str, width: float = 1, **style: svg.Value) -> Shape:
    return svg.stroke(svg.through((start, end)), colour, width, **style)


def _picture(height: float, shapes: Sequence[Shape], alt: str) -> Picture:
    return Picture(WIDTH, height, svg.group(*shapes, font_family="Helvetica, Arial, sans-serif"), alt)
