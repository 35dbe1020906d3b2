"""Emblems and cards. The art is our own; each island has a shape as well as a colour."""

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
from talaia_rules.talaia.pieces import Card, Island, IslandCard
from talaia_rules.text.wording import Wording

SEA: Final = "#14525f"
CARD_WIDTH: Final = 60
CARD_HEIGHT: Final = 84
SMALL_WIDTH: Final = 24
SMALL_HEIGHT: Final = 36

COLOURS: Final = {Island.MA: "#4a6420", Island.ME: "#8f5a08", Island.IB: "#96384f", Island.FO: "#1d5f8f"}
TINTS: Final = {Island.MA: "#eef3df", Island.ME: "#fdf2d6", Island.IB: "#fbe9ec", Island.FO: "#e2f0f8"}

# Each emblem is about 36 across, around the origin.
_OLIVES: Final = group(
    stroke("M-16-6Q-2-13 16-12M-6-9Q-8-4-7 0M5-11Q8-6 7-2", COLOURS[Island.MA], 1.6),
    path("M-9-9Q-10-19 2-20Q0-11-9-9ZM7-12Q17-9 19 1Q9-2 7-12ZM-13-7Q-21-2-19 7Q-12 2-13-7Z", fill="#8aa64a"),
    element("ellipse", cx=-6, cy=8, rx=6, ry=8.5, fill=COLOURS[Island.MA]),
    element("ellipse", cx=7.5, cy=6, rx=6, ry=8.5, fill="#28330f"),
    stroke("M-9 7q0-3 2-4M4.5 5q0-3 2-4", WHITE, 1.1),
)
_CHEESE: Final = group(
    path("M-17-1L6-14Q15-11 17-3V12L-17 14Z", fill="#f6cf63", stroke=COLOURS[Island.ME], stroke_width=1.6),
    stroke("M-17-1L17-3", COLOURS[Island.ME], 1.6),
    group(
        circle(-9, 7, 2.6), circle(2, 4, 2), circle(10, 6.5, 2.8), circle(5, -8, 1.6), fill=COLOURS[Island.ME]
    ),
)
_SALT: Final = group(
    path("M2 9L10-6L19 9ZM-18 9L-4-16L10 9Z", fill=WHITE, stroke=COLOURS[Island.IB], stroke_width=1.6),
    path("M-4-16L10 9H0Z", fill=COLOURS[Island.IB]),
    stroke("M-16 14.5q4-3 8 0t8 0t8 0t8 0M12-17v6M9-14h6", COLOURS[Island.IB], 1.4),
)
_FISH: Final = group(
    path(
        "M-19 0Q-6-16 10-3L19-10Q16 0 19 10L10 3Q-6 16-19 0ZM-5-8L3-14L5-6ZM-3 8L3 13L4 6Z",
        fill=COLOURS[Island.FO],
    ),
    circle(-12, -1.5, 1.5, fill=WHITE),
    stroke("M-8-5q3 5 0 10M-2-4l2 4l-2 4M3-3l2 3l-2 3", WHITE, 1.1),
)
EMBLEMS: Final = {Island.MA: _OLIVES, Island.ME: _CHEESE, Island.IB: _SALT, Island.FO: _FISH}

SABRES: Final = group(
    path("M-10 8Q6-2 15-19Q16-1-8 11ZM10 8Q-6-2-15-19Q-16-1 8 11Z", fill=WHITE, stroke=INK, stroke_width=0.8),
    stroke("M-12 4L-5 15M12 4L5 15M-9 10L-16 15M9 10L16 15", GOLD, 2.4),
)
FLAME: Final = group(
    path("M1-12Q2-6 6-2Q10 3 7 8Q4 12 0 12Q-8 11-8 4Q-8-1-4-5Q-4-1-2-1Q-3-8 1-12Z", fill="#cf4318"),
    path("M0 1Q5 6 3 9Q0 12-3 9Q-4 6 0 1Z", fill=GOLD),
)
SMOKE: Final = group(
    path("M-6 5a4.5 4.5 0 0 1-1-9a6 6 0 0 1 11-2a5.5 5.5 0 0 1 2 11Z"),
    circle(-1, 9.5, 2),
    fill="#d9dde0",
    stroke=INK,
    stroke_width=1.1,
)
TOWER: Final = "M-11 18L-8-8H-10V-16H-6V-13H-2V-16H2V-13H6V-16H10V-8H8L11 18Z"


def card_face(card: Card, wording: Wording) -> Shape:
    """A card, from its top left corner."""
    if not isinstance(card, IslandCard):
        return group(
            rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=6, fill=INK, stroke=INK),
            rect(
                3.5, 3.5, CARD_WIDTH - 7, CARD_HEIGHT - 7, rx=3.5, fill="none", stroke=WHITE, stroke_width=0.6
            ),
            group(SABRES, x=30, y=37, scale=1.15),
            text(30, 74, wording.say("pictures", "corsair"), 11, within=50, fill=WHITE),
        )
    colour = COLOURS[card.island]
    return group(
        rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=6, fill=TINTS[card.island], stroke=INK),
        path("M.5 67H59.5V78q0 5.5-5.5 5.5H6q-5.5 0-5.5-5.5Z", fill=colour),
        text(6, 20, str(card.rank), 20, "start", bold=True),
        group(EMBLEMS[card.island], x=31, y=44),
        text(30, 79, wording.word(card.island), 11, within=56, fill=WHITE),
    )


def signal_card(emblem: Shape, name: str) -> Shape:
    """The fire card or a smoke card."""
    return group(
        rect(0, 0, CARD_WIDTH, CARD_HEIGHT, rx=6, fill=WHITE, stroke=INK),
        group(path(TOWER, fill=SEA), x=30, y=49, scale=0.9),
        group(emblem, x=30, y=20, scale=1.1),
        text(30, 79, name, 11, within=56),
    )


def small_card(card: Card | None) -> Shape:
    """A card in a hand or a warehouse; `None` is one face down."""
    if card is None:
        fill, marks = SEA, [group(path(TOWER, fill="#9cc3c9"), x=12, y=18, scale=0.5)]
    elif isinstance(card, IslandCard):
        fill = TINTS[card.island]
        marks = [
            text(12, 14, str(card.rank), 14, bold=True),
            group(EMBLEMS[card.island], x=12, y=26, scale=0.48),
        ]
    else:
        fill, marks = INK, [group(SABRES, x=12, y=19, scale=0.58)]
    return group(rect(0, 0, SMALL_WIDTH, SMALL_HEIGHT, rx=3, fill=fill, stroke=INK, stroke_width=0.8), *marks)


def coast() -> Shape:
    """A watchtower, its fire lit, over a bay with two sails in it; 640 by 240."""
    ship = group(
        path("M-34 0H30L44-9L26 12H-24L-40-7Z", fill=INK),
        stroke("M-12 0V-44M16 0V-34", INK, 1.6),
        path("M-36-10L4-64Q8-30-4-6ZM2-8L32-50Q36-24 26-5Z", fill="#fffaf0", stroke=INK, stroke_width=1.2),
    )
    ripples = "".join(
        f"M{x} {y}q6-5 12 0t12 0t12 0"
        for x, y in ((232, 190), (286, 222), (300, 176), (196, 226), (590, 182), (560, 222), (360, 204))
    )
    return group(
        rect(0, 0, 640, 160, fill="#f9e6bf"),
        rect(0, 104, 640, 56, fill="#f6d59c"),
        circle(300, 132, 52, fill="#ee9f4a"),
        path("M470 160Q510 128 548 140Q590 112 640 134V160Z", fill="#7fa3a0"),
        stroke("M214 58q7-7 12 0q5-7 12 0M252 40q5-5 9 0q4-5 9 0M566 44q6-6 10 0q4-6 10 0", INK, 1.3),
        rect(0, 158, 640, 82, fill=SEA),
        stroke(ripples, "#9cc3c9", 1.4),
        group(ship, x=278, y=166, scale=0.92),
        group(ship, x=596, y=160, scale=0.42),
        path("M0 128Q50 116 128 126L152 140L158 168L178 186L184 216L204 240H0Z", fill="#8c6a43"),
        path("M128 126L152 140L158 168L178 186L184 216L204 240H128L140 200L122 168Z", fill="#5f452b"),
        path("M0 128Q50 116 128 126L140 133Q60 128 0 146Z", fill=COLOURS[Island.MA]),
        group(FLAME, x=80, y=36, scale=2),
        group(path(TOWER, fill="#e9d8b4", stroke=INK, stroke_width=0.6), x=80, y=88, scale=2.3),
        stroke("M62 70H98M66 100h9M86 110h10M62 118h10", INK, 0.9),
        path("M75 96V84a5 5 0 0 1 10 0V96Z", fill=INK),
    )
