"""The icons of the player aid of Plan de Secours."""

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GOLD, INK, WHITE, Shape, group
from talaia_rules.plan_de_secours.kit.pictures import art
from talaia_rules.plan_de_secours.pieces import Tile


def icons() -> dict[str, Shape]:
    """Each icon by its name in the aid's layout."""
    lost = group(
        svg.rect(-22, -22, 44, 44, rx=5), svg.text(0, 12, "?", 38, bold=True, fill=GOLD), stroke=WHITE
    )
    floor = svg.rect(-22, -18, 44, 36, rx=4, fill="#f1ebf5", stroke=INK)
    tiles = {
        "direction": art.tile_face(Tile("R")),
        "straight": art.tile_face(Tile("S")),
        "repeat": art.tile_face(Tile("X")),
        "back": art.tile_back(),
        "lost": lost,
        "group": group(group(lost, x=-6, y=-6, scale=0.75), group(lost, x=6, y=6, scale=0.75)),
        "floor": group(floor, svg.stroke("M-16 9h8v-6h8v-6h8v-6h8", art.PLUM, 3)),
    }
    return {name: group(tile, scale=0.6) for name, tile in tiles.items()} | {
        "wrong": svg.cross(0, 0, 12),
        "sound": group(svg.circle(0, 0, 11, fill=art.PLUM), svg.stroke("M-5 0L-1 5L6-5", WHITE, 2.6)),
        "ghost": group(art.PICTOGRAMS["ghost"], scale=1.6),
        "winner": svg.star(0, 1, 13),
    }
