"""Terrains and pieces. The art is our own; each has a shape as well as a colour."""

from typing import Final

from talaia_rules.kit.drawing.svg import (
    GOLD,
    INK,
    RED,
    WASH,
    WHITE,
    Shape,
    circle,
    group,
    path,
    rect,
    stroke,
    text,
)
from talaia_rules.tobago.geography.cells import DIRECTIONS, Direction
from talaia_rules.tobago.pieces import CURSE, Card, Pawn, Piece, Terrain, Treasure

JUNGLE: Final = "#1f5a3c"
OCEAN: Final = "#e3f1f5"
LAVA: Final = "#c2410c"

FILLS: Final = {
    Terrain.BEACH: "#fbeec2",
    Terrain.FOREST: "#86b67c",
    Terrain.PLAIN: "#dde8a6",
    Terrain.RIVER: "#b5e0e4",
    Terrain.LAKE: "#7db4e0",
    Terrain.MOUNTAIN: "#c2b8b0",
}
# Path data that starts at the centre of a cell, so that one path can mark every cell of a terrain.
TEXTURES: Final = {
    Terrain.BEACH: "m-8 4h.6m7 0h.6m7 0h.6m-12 5h.6m7 0h.6",
    Terrain.FOREST: "m-5 12v-3h-4l4-9l4 9h-4m10 3v-3h-4l4-9l4 9h-4",
    Terrain.PLAIN: "m-8 4l2 5v-7m0 7l2-5m7 2l2 5v-7m0 7l2-5",
    Terrain.RIVER: "m-9 4q3-4 6 0t6 0t6 0m-18 5q3-4 6 0t6 0t6 0",
    Terrain.LAKE: "m-8 6a8 4 0 0 0 16 0a8 4 0 0 0-16 0m5 0h6",
    Terrain.MOUNTAIN: "m-10 10l7-11l7 11m-2-4l3-4l5 8",
}
SEAT_COLOURS: Final = ("#b3261e", "#1b4f9c", "#6b2f8f", "#7a4a00")
_TREASURE_COLOURS: Final = (WHITE, GOLD, "#f5b7c4", "#c9c2f2")


def _token(*marks: Shape, fill: str = WHITE) -> Shape:
    return group(circle(0, 0, 11, fill=fill, stroke=INK, stroke_width=1.1), *marks)


# Each piece is about 22 across. Scenery stands free, and what hunts is on a round token.
PIECES: Final = {
    Piece.HUT: group(
        path("M-7 0H7V10H-7Z", fill="#fff6dd"),
        path("M-11 1L0-10L11 1Z", fill="#b9803a"),
        path("M-2 10V4H2V10Z", fill=INK),
        stroke=INK,
    ),
    Piece.PALM: group(
        path("M-2 11Q1 3-1-4H2Q4 3 2 11Z", fill="#b9803a"),
        path(
            "M0-4Q-8-5-11 2Q-11-8-2-7Q-5-10-8-10Q-2-13 1-8Q4-13 10-10Q6-10 3-7Q12-7 11 2Q8-5 0-4Z",
            fill="#17803d",
        ),
        stroke=INK,
        stroke_width=0.8,
    ),
    Piece.STATUE: group(
        path("M-6 10V-7Q-6-10-3-10H3Q6-10 6-7V10Z", fill="#eceae6", stroke=INK),
        stroke("M-4-4H4M0-4V2M-2 2H2M-3 6H3", INK, 1.3),
    ),
    Piece.CROCODILE: _token(
        path("M-9-1Q-7-7-3-4L8-6L8-3L5-3L4-1L2-2L1 0L-2 0L1 2L2 1L4 3L5 2L8 3L7 6L-7 5Z", fill="#14532d"),
        circle(-5, -2.5, 1, fill=WHITE),
    ),
    Piece.PANTHER: _token(
        path("M-7-7L-3-4H3L7-7L7 1Q6 7 0 8Q-6 7-7 1Z"),
        path("M-5-1L-1 1L-4 2ZM5-1L1 1L4 2ZM-1.5 4H1.5L0 6Z", fill=GOLD),
    ),
    Piece.TRIBE: _token(
        stroke("M-7 7L7-7M7 7L-7-7", INK, 1.3),
        path("M0-9Q8 0 0 9Q-8 0 0-9Z", fill=LAVA, stroke=INK, stroke_width=0.8),
        stroke("M0-4V4", WHITE, 1.2),
    ),
    Piece.VOLCANO: group(
        path("M-11 10L-3-4H3L11 10Z", fill="#4a3b36", stroke=INK),
        path(
            "M-3-4L-6-10L-1-7L0-12L2-7L6-10L3-4L2 2L0-1L-2 3Z", fill="#ff8a3c", stroke=INK, stroke_width=0.6
        ),
    ),
}
AMULET: Final = group(
    path("M0-9L7 0L0 9L-7 0Z", fill="#2dd4bf", stroke=INK, stroke_width=1.2), circle(0, 0, 2.2, fill=INK)
)
ROSE: Final = path("M0-11L3-3L11 0L3 3L0 11L-3 3L-11 0L-3-3Z", fill=SEAT_COLOURS[0], stroke=INK)
TOTEM: Final = group(
    rect(-6, -13, 12, 26, rx=3, fill="#c58b4a", stroke=INK),
    stroke("M-12-6H12M-6 3H6M-2 8H2", INK, 1.6),
)
CLUE: Final = group(rect(-13, -18, 26, 36, rx=3, fill=WASH, stroke=INK), text(0, 7, "?", 20, bold=True))


def statue(facing: Direction) -> Shape:
    """A statue, with an arrowhead on the side that it faces."""
    head = path("M17 0L10-5V5Z", fill=RED, stroke=WHITE, stroke_width=0.8)
    return group(PIECES[Piece.STATUE], group(head, turn=60 * DIRECTIONS.index(facing)))


def hunter(pawn: Pawn) -> Shape:
    """A predator or tribe, with the number by which the text calls it."""
    badge = circle(8, 8, 6, fill=INK, stroke=WHITE, stroke_width=0.9)
    return group(PIECES[pawn.kind], badge, text(8, 11.6, str(pawn.number), 10.5, bold=True, fill=WHITE))


def explorer(seat: int) -> Shape:
    """A seat's pawn, or its rose: a dark disc with the seat's number."""
    disc = circle(0, 0, 10.5, fill=SEAT_COLOURS[seat], stroke=WHITE, stroke_width=1.6)
    return group(disc, text(0, 5, str(seat + 1), 15, bold=True, fill=WHITE))


def marker(treasure: Treasure) -> Shape:
    """A treasure's marker: a small square with its number."""
    square = rect(
        -5, -5, 10, 10, rx=1.5, fill=_TREASURE_COLOURS[treasure.index], stroke=INK, stroke_width=0.9
    )
    return group(square, text(0, 3.3, str(treasure.number), 10, bold=True))


def gold_card(card: Card | None) -> Shape:
    """A card of the gold deck, from its top left corner; `None` is one face down."""
    if card is None:
        fill, marks = JUNGLE, [circle(13, 18, 7, fill="none", stroke=GOLD, stroke_width=1.4)]
    elif card is CURSE:
        skull = path("M6 17a7 7 0 1 1 14 0l-3 4v5h-8v-5Z", fill=WHITE)
        fill, marks = (
            INK,
            [skull, circle(10, 16, 2), circle(16, 16, 2), stroke("M12 23v3M14.5 23v3", INK, 0.8)],
        )
    else:
        coin = circle(13, 18, 10.5, fill=GOLD, stroke="#8a6410")
        fill, marks = "#fff8e0", [coin, text(13, 23, str(card), 15, bold=True)]
    return group(rect(0, 0, 26, 36, rx=3, fill=fill, stroke=INK, stroke_width=0.8), *marks)


def shore() -> Shape:
    """An island under a smoking volcano, with a statue, palms and a hut; 640 by 240."""
    waves = "".join(f"M{x} {y}q6-5 12 0t12 0t12 0" for x, y in ((20, 196), (70, 224), (580, 190), (548, 226)))
    puffs = ((262, 40, 13), (282, 28, 16), (308, 24, 12), (330, 20, 8))
    return group(
        rect(0, 0, 640, 170, fill="#fde9c4"),
        circle(520, 70, 38, fill="#f8b95c"),
        group(*(circle(*puff) for puff in puffs), fill="#c9bdb4"),
        rect(0, 160, 640, 80, fill="#2b8a9e"),
        stroke(waves, "#c6ecf0", 1.4),
        path("M130 176L236 58H268L380 176Z", fill="#6d584e"),
        path("M256 58H268L380 176H300Z", fill="#54433c"),
        path("M236 58H268L280 72L268 70L264 100L254 74L244 88L240 70L226 70Z", fill="#f06a26"),
        path("M70 196Q120 164 200 164H480Q560 170 572 200Q480 230 320 226Q150 226 70 196Z", fill="#f6dfa0"),
        path(
            "M112 184Q130 140 176 150Q206 124 250 148Q300 126 340 148Q400 124 440 152"
            "Q492 146 512 182Q320 204 112 184Z",
            fill=JUNGLE,
        ),
        group(PIECES[Piece.STATUE], x=420, y=156, scale=4.4),
        group(PIECES[Piece.PALM], x=506, y=150, scale=4.4),
        group(PIECES[Piece.PALM], x=140, y=160, scale=3.4),
        group(PIECES[Piece.HUT], x=206, y=184, scale=2.2),
        stroke("M236 208Q270 220 290 206T340 208", INK, 1.6, stroke_dasharray="1 7"),
        stroke("M352 202L368 216M368 202L352 216", RED, 4),
    )
