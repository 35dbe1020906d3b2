"""The tiles and their pictograms. The art is our own."""

from typing import Final

from talaia_rules.kit.drawing.svg import (
    GOLD,
    INK,
    WHITE,
    Shape,
    circle,
    element,
    group,
    path,
    rect,
    stroke,
    text,
)
from talaia_rules.plan_de_secours.pieces import LEFT, NORTH, REPEAT, RIGHT, STRAIGHT, Direction, Facing, Tile

PLUM: Final = "#4d2f5e"
STONE: Final = "#f6efe0"
SIDE: Final = 44

DEGREES: Final = {facing: 90 * quarter for quarter, facing in enumerate(Facing)}

# A tile is drawn around the origin, for a walker who enters from below.
_SHAFTS: Final = {STRAIGHT: "M0 20V-8", LEFT: "M0 20V8Q0 0-8 0H-9", RIGHT: "M0 20V8Q0 0 8 0H9"}
_HEADS: Final = {STRAIGHT: "M0-20L8-8H-8Z", LEFT: "M-20 0L-8-8V8Z", RIGHT: "M20 0L8-8V8Z"}
_AGAIN: Final = group(
    stroke("M-9 3A9.5 9.5 0 1 1 1 9.5", PLUM, 3.2), path("M-14.5 0L-3.5-1L-7.5 8Z", fill=PLUM)
)

# Each is about 16 across.
PICTOGRAMS: Final = {
    "ghost": group(
        path("M-6 7V-1A6 6.5 0 0 1 6-1V7L3 4.5L0 7L-3 4.5Z", fill=WHITE, stroke=INK, stroke_width=1.1),
        circle(-2.2, -1.5, 1.1),
        circle(2.2, -1.5, 1.1),
    ),
    "bat": path(
        "M0-2L2-5L2.5-1Q6-2 8-5Q10 0 8 4Q5 1 4 4Q1 3 0 6Q-1 3-4 4Q-5 1-8 4Q-10 0-8-5Q-6-2-2.5-1L-2-5Z"
    ),
    "spider": group(
        stroke("M-7-6L-4-2H4L7-6M-8-1L-4 0H4L8-1M-8 4L-4 1.5H4L8 4M-5 7L-3 3H3L5 7", INK, 1),
        circle(0, 1.5, 3.4),
        circle(0, -3, 2),
    ),
    "rat": group(
        path("M-8 3Q-4-2-1-2Q6-5 6 4H-3Z"), circle(-3, -2.5, 2), stroke("M6 3Q10 6 4 7T-3 7.5", INK, 0.9)
    ),
    "mirror": group(
        element("ellipse", cy=-2.5, rx=4.5, ry=5.2, fill="#d6e9f2", stroke=INK, stroke_width=1.4),
        stroke("M0 3V8", INK, 2),
        stroke("M-2-2L1-5M0 0L2-2", INK, 0.7),
    ),
    "candle": group(
        rect(-2, -1, 4, 7.5, fill=WHITE, stroke=INK),
        path("M0-8Q4-3 0-2Q-4-3 0-8Z", fill=GOLD, stroke=INK, stroke_width=0.8),
        stroke("M-5 7H5", INK, 1.5),
    ),
}


def _square(fill: str) -> Shape:
    return rect(-SIDE / 2, -SIDE / 2, SIDE, SIDE, rx=5, fill=fill, stroke=INK)


def _arrow(direction: Direction, facing: Facing, colour: str) -> Shape:
    shaft = stroke(_SHAFTS[direction], colour, 5.5, stroke_linecap="butt")
    return group(shaft, path(_HEADS[direction], fill=colour), turn=DEGREES[facing])


def pictogram(name: str) -> Shape:
    """A pictogram; one from a user's own tiles shows as its first letters."""
    return PICTOGRAMS.get(name) or text(0, 4, name[:2].capitalize(), 11, bold=True)


def tile_face(
    tile: Tile, facing: Facing = NORTH, counts_as: Direction | None = None, fill: str = STONE
) -> Shape:
    """A Direction as it is printed or, given what it `counts_as`, as the revealed path takes it."""
    direction = counts_as or tile.direction
    if direction is REPEAT:
        ahead = path("M0-20L4-15H-4Z", fill=PLUM)
        marks = [group(_AGAIN, ahead, turn=DEGREES[facing])]
    else:
        marks = [_arrow(direction, facing, PLUM)]
    if direction is not tile.direction:
        # A Repeat or a mirror has changed what the tile counts as.
        badge = _AGAIN if tile.direction is REPEAT else group(PICTOGRAMS["mirror"], scale=1.6)
        marks.append(group(badge, x=-13, y=14, scale=0.48))
    if tile.pictogram:
        marks.append(group(pictogram(tile.pictogram), x=13.5, y=13.5, scale=0.82))
    return group(_square(fill), *marks)


def start_tile(name: str) -> Shape:
    """The Start, which leads north."""
    arrow = path("M0-20L8-9H3V1H-3V-9H-8Z", fill=WHITE)
    return group(_square(PLUM), arrow, text(0, 15, name, 12, bold=True, within=40, fill=WHITE))


def lost_tile(name: str) -> Shape:
    """A Lost tile."""
    mark = text(0, 1, "?", 26, bold=True, fill=GOLD)
    return group(_square(INK), mark, text(0, 16, name, 13, bold=True, within=40, fill=WHITE))


def tile_back() -> Shape:
    """A tile face down."""
    return group(_square("#cdbfd6"), stroke("M-13 13V-13H13V6H-6V-6H5", PLUM, 2))


def night() -> Shape:
    """A dark house under the moon; 640 by 240."""
    panes = [(58, 128), (92, 128), (58, 172), (166, 92), (166, 140), (126, 128)]
    windows = "".join(f"M{x} {y + 22}v-14a8 8 0 0 1 16 0v14Z" for x, y in panes)
    stars = [(30, 30), (96, 22), (286, 40), (330, 18), (392, 30), (520, 20), (604, 34), (262, 150), (20, 84)]
    return group(
        rect(0, 0, 640, 240, fill="#2c1c3a"),
        group(*(circle(x, y, 1.3) for x, y in stars), fill=STONE),
        circle(150, 96, 78, fill="#3d2850"),
        circle(150, 96, 60, fill="#f3e2b0"),
        path("M42 220V116H32L70 76H104V58H118V76H132L150 96V78H142L174 22L206 78H198V220Z", fill="#171020"),
        path(windows, fill=GOLD),
        path("M0 240V216Q120 196 250 220T640 218V240Z", fill="#171020"),
        path("M104 212V182a13 13 0 0 1 26 0V212Z", fill="#8e6aa3"),
        group(PICTOGRAMS["bat"], x=238, y=62, scale=1.7, turn=-14, fill="#b9a1c9"),
        group(PICTOGRAMS["bat"], x=62, y=48, scale=1.2, turn=12, fill="#b9a1c9"),
        group(PICTOGRAMS["ghost"], x=236, y=176, scale=2.6, turn=8),
    )
