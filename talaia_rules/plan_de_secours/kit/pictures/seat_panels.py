"""The two panels that a player clicks on: the middle of the table, and their own hand."""

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import INK, Picture, Shape, group
from talaia_rules.kit.drawing.targets import box, target
from talaia_rules.plan_de_secours.kit.pictures import art
from talaia_rules.plan_de_secours.pieces import AHEAD, ANGLES, Facing
from talaia_rules.plan_de_secours.rules.turns import allowed_angles
from talaia_rules.plan_de_secours.view import PlanDeSecoursView
from talaia_rules.text.wording import Wording

_MAT = "#ece4f1"
_PILE = (106, 102)


def middle(view: PlanDeSecoursView, wording: Wording) -> Picture:
    """The top of the pile and the deck. Round a Repeat, arrows offer the four ways to lay the next tile."""
    start = wording.say("pictures", "start")
    face = art.tile_face(view.top, view.facing) if view.top else art.start_tile(start)
    top_is = wording.say("pictures", "top-is", tile=view.top or "", facing=view.facing)
    pile = target("pile:top", top_is, box(-50, -50, 100, 100), _stack(face, view.pile_size, 100))
    arrows = [_arrow(facing, wording) for facing in Facing if allowed_angles(view.top) == ANGLES]
    played, left = (
        wording.say("pictures", key, count=getattr(view, key)) for key in ("pile_size", "deck_size")
    )
    gap = svg.rect(-32, -32, 64, 64, rx=7, fill="none", stroke=svg.GREY, stroke_dasharray="4 4")
    deck = _stack(art.tile_back(), view.deck_size - 1, 64) if view.deck_size else gap
    effects = [wording.say("pictures", key) for key in ("reversed", "mirror", "unseen") if getattr(view, key)]
    shapes = [
        group(pile, *arrows, x=_PILE[0], y=_PILE[1]),
        svg.label(_PILE[0], 214, played, 13, "middle", within=190),
        group(target("deck:top", left, box(-32, -32, 64, 64, 4), deck), x=276, y=_PILE[1]),
        svg.label(276, 162, left, 13, "middle", within=116),
        *(svg.label(172, 236 + 17 * row, note, 14, "middle", bold=True) for row, note in enumerate(effects)),
    ]
    alt = f"{top_is} {'; '.join([played, left, *effects])}."
    picture = svg.on_mat(Picture(svg.PANEL, 226 + 19 * len(effects), group(*shapes), alt), _MAT)
    return svg.captioned(picture, wording.say("pictures", "top"))


def _stack(face: Shape, under: int, side: int) -> Shape:
    edges = [
        svg.rect(
            2 * depth - side / 2, 2 * depth - side / 2, side, side, rx=side / 9, fill="#cdbfd6", stroke=INK
        )
        for depth in range(min(under, 3), 0, -1)
    ]
    return group(*edges, group(face, scale=side / art.SIDE))


def _arrow(facing: Facing, wording: Wording) -> Shape:
    head = svg.path("M0-13L11 0H4.5V12H-4.5V0H-11Z", fill=art.STONE, stroke=art.PLUM, stroke_width=1.6)
    name = wording.say("prompt", "lay", facing=facing)
    arrow = target(f"facing:{facing}", name, box(-17, -17, 34, 34), group(head, turn=art.DEGREES[facing]))
    east, north = AHEAD[facing]
    return group(arrow, x=78 * east, y=-78 * north)


def hand(view: PlanDeSecoursView, wording: Wording) -> list[Picture]:
    """The viewer's tiles, large enough for a finger; no panel for a spectator or a seat that is out."""
    if view.seat not in view.holders:
        return []
    lost = wording.say("pictures", "lost")
    tiles = [(f"tile:{tile}", wording.word(tile), art.tile_face(tile)) for tile in view.hand]
    tiles.append(("tile:lost", lost, art.lost_tile(lost)))
    shapes = [
        group(
            target(id, name, box(-35, -35, 70, 70, 4), group(face, scale=70 / art.SIDE)), x=43 + 86 * n, y=40
        )
        for n, (id, name, face) in enumerate(tiles)
    ]
    alt = f"{wording.join([name for _, name, _ in tiles])}."
    picture = Picture(max(svg.PANEL, 86 * len(tiles)), 80, group(*shapes), alt, "hand")
    return [svg.captioned(picture, wording.say("prompt", "hand"))]
