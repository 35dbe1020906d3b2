"""The pieces that the variant adds to the box, to be printed: the volcano, the pawns, the totem, the d12."""

from math import cos, pi, sin, sqrt
from typing import Final

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GREY, INK, WHITE, Picture, Point, Shape, group, text
from talaia_rules.kit.printables import MM, CutOuts
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.components.box import stand_in_parts
from talaia_rules.tobago.components.track import TrackStep
from talaia_rules.tobago.figures import step_figures
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.geography.cells import Spot, spots_around
from talaia_rules.tobago.kit.pictures import art
from talaia_rules.tobago.pieces import D12, Effect, Piece, VolcanoTile
from talaia_rules.tobago.rules.volcano import FIRST_STEP, RADIUS

_FILLS: Final = {
    VolcanoTile.GONE: svg.WASH,
    VolcanoTile.FISSURES: "#f6dcae",
    VolcanoTile.RIFTS: "#f4b183",
    VolcanoTile.ERUPTION: "#ef8158",
}
_HOLE: Final = 0.58
"""A hole's width as a share of a cell's, which leaves enough card between two holes."""
_PAWN: Final = 0.5
"""The same for a pawn, which must stand in a hole."""
_STEP_WIDTH: Final = 35 * MM
_STEP_HEIGHT: Final = 42 * MM
_STEPS_IN_A_ROW: Final = 5


def cut_outs(game: Tobago, wording: Wording, cell_size: float) -> list[CutOuts]:
    """The tiles and the pawns fit cells that are `cell_size` millimetres from side to side."""
    cell, box = cell_size * MM, game.components
    tiles = [_tile(tile, cell, wording) for tile in reversed(RADIUS)]
    kinds = {Piece.CROCODILE: box.pieces.crocodiles, Piece.PANTHER: box.pieces.panthers}
    pawns = [
        _standing(art.PIECES[kind], str(number + 1), cell)
        for kind, count in {**kinds, Piece.TRIBE: box.pieces.huts}.items()
        for number in range(count)
    ]
    pawns += [_standing(art.TOTEM, "", cell), _standing(art.PIECES[Piece.VOLCANO], "", cell)]
    size, is_ours = f"{cell_size:g}".replace(".", _say(wording, "point")), "volcano" in stand_in_parts(box)
    return [
        CutOuts(_say(wording, "tiles"), _say(wording, "tiles-note", size=size), tuple(tiles)),
        CutOuts(
            _say(wording, "pieces"),
            _say(wording, "pieces-note"),
            (_track(game, is_ours, wording), *pawns, _d12_labels()),
        ),
    ]


def _say(wording: Wording, key: str, **values: object) -> str:
    return wording.say("print", key, **values)


def _covered(radius: int) -> list[Spot]:
    spots = {(0, 0)}
    for _ in range(radius):
        spots |= {beside for spot in spots for beside in spots_around(spot)}
    return sorted(spots)


def _centre(spot: Spot, cell: float) -> Point:
    return spot[1] * cell / 2, spot[0] * cell * sqrt(3) / 2


def _corners(spot: Spot, cell: float) -> list[Point]:
    """In the order of `spots_around`: the side from each corner to the next faces that neighbour."""
    (x, y), reach = _centre(spot, cell), cell / sqrt(3)
    return [
        (x + reach * cos((side - 0.5) * pi / 3), y + reach * sin((side - 0.5) * pi / 3)) for side in range(7)
    ]


def _cells(spots: list[Spot], cell: float, **style: svg.Value) -> Shape:
    return svg.path("".join(svg.through(_corners(spot, cell)) for spot in spots), **style)


def _tile(tile: VolcanoTile, cell: float, wording: Wording) -> Picture:
    """Each cell has a hole, through which its terrain shows and its pieces stand."""
    spots, radius = _covered(RADIUS[tile]), RADIUS[tile]
    edge = (
        svg.through(_corners(spot, cell)[side : side + 2])
        for spot in spots
        for side, beside in enumerate(spots_around(spot))
        if beside not in spots
    )
    crack = svg.stroke("M31 0l4-3l3 5l4-4l3 2", art.LAVA, 1.6)
    mark = group(*(group(crack, turn=60 * side) for side in range(6)), scale=cell / 100)
    hole = svg.circle(
        0, 0, _HOLE * cell / 2, fill=WHITE, stroke=INK, stroke_width=0.7, stroke_dasharray="3 3"
    )
    name = wording.word(tile).capitalize()
    shape = group(
        _cells(spots, cell, fill=_FILLS[tile], stroke=art.LAVA, stroke_width=0.8),
        hole,
        *(group(mark, hole, x=x, y=y) for x, y in (_centre(spot, cell) for spot in spots if any(spot))),
        text(0, 0.39 * cell, name, cell / 10, bold=True),
        svg.stroke("".join(edge), INK, 0.9),
    )
    width, height = (2 * radius + 1) * cell, (3 * radius + 2) * cell / sqrt(3)
    return Picture(width, height, group(shape, x=width / 2, y=height / 2), name)


def _standing(emblem: Shape, number: str, cell: float) -> Picture:
    """A strip that folds into a tent: two faces that meet at the top, and a foot under each."""
    width = _PAWN * cell
    face, foot = 1.4 * width, 0.6 * width
    half = group(
        group(emblem, y=0.58 * width, scale=width / 29),
        text(0, 1.28 * width, number, max(11, width / 4), bold=True),
        svg.rect(-width / 2, face, width, foot, fill=svg.WASH),
    )
    folds = "".join(svg.through([(-width / 2, y), (width / 2, y)]) for y in (-face, 0, face))
    shape = group(
        half,
        group(half, turn=180),
        svg.stroke(folds, GREY, 0.7, stroke_dasharray="1 3"),
        svg.rect(
            -width / 2, -face - foot, width, 2 * (face + foot), fill="none", stroke=INK, stroke_width=0.7
        ),
    )
    return Picture(width, 2 * (face + foot), group(shape, x=width / 2, y=face + foot), "")


def _track(game: Tobago, is_ours: bool, wording: Wording) -> Picture:
    track, top = game.components.volcano, 30
    width, height = _STEPS_IN_A_ROW * _STEP_WIDTH, top + _STEP_HEIGHT * -(-len(track) // _STEPS_IN_A_ROW)
    steps = (
        group(
            _step(place + 1, step, wording),
            x=_STEP_WIDTH * (place % _STEPS_IN_A_ROW),
            y=top + _STEP_HEIGHT * (place // _STEPS_IN_A_ROW),
        )
        for place, step in enumerate(track)
    )
    title = _say(wording, "track", ours=is_ours)
    frame = svg.rect(0, 0, width, height, fill="none", stroke=INK, stroke_width=0.9)
    return Picture(width, height, group(text(width / 2, 21, title, 16, bold=True), *steps, frame), title)


def _step(number: int, step: TrackStep, wording: Wording) -> Shape:
    middle, figures = _STEP_WIDTH / 2, step_figures(number, step)
    effect = "" if step.effect is Effect.NONE else wording.word(step.effect).upper()
    ways = {"back": figures.back, "stay": figures.stay, "on": figures.on}
    rolls, tile = [], Shape()
    if step.tile is not VolcanoTile.GONE:
        rolls = [_say(wording, way, faces=faces) for way, faces in ways.items() if faces]
        tile = _cells(_covered(RADIUS[step.tile]), 12, fill=WHITE, stroke=INK)
    return group(
        svg.rect(0, 0, _STEP_WIDTH, _STEP_HEIGHT, fill=_FILLS[step.tile], stroke=INK, stroke_width=0.6),
        svg.badge(18, 18, number, 13),
        group(tile, x=middle, y=50),
        text(
            _STEP_WIDTH - 6,
            20,
            _say(wording, "wakes") * (number == FIRST_STEP),
            12,
            "end",
            font_style="italic",
        ),
        text(middle, 96, wording.word(step.tile).capitalize(), 16, bold=True),
        text(middle, 111, effect, 12, bold=True),
        *(text(middle, 130 + 15 * row, roll, 13) for row, roll in enumerate(rolls)),
    )


def _d12_labels() -> Picture:
    side = 8 * MM
    labels = (
        group(
            svg.rect(0, 0, side, side, fill="none", stroke=INK, stroke_width=0.7),
            text(side / 2, 22, face, 17, bold=True),
            x=side * (place % 4),
            y=side * (place // 4),
        )
        for place, face in enumerate(D12)
    )
    return Picture(4 * side, len(D12) // 4 * side, group(*labels), " ".join(D12))
