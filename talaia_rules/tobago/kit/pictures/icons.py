"""The icons of Tobago's player aid."""

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import INK, RED, Shape, group
from talaia_rules.tobago.game import Tobago
from talaia_rules.tobago.kit.pictures import art, island_map
from talaia_rules.tobago.pieces import CURSE, Card, Piece, Terrain, Treasure


def icons(game: Tobago) -> dict[str, Shape]:
    """Each icon by its name in the aid's layout."""
    clue = group(art.CLUE, scale=0.72)
    return {str(piece): group(shape, scale=1.12) for piece, shape in art.PIECES.items()} | {
        "totem": art.TOTEM,
        "clue": clue,
        "swap": group(group(clue, x=-4, turn=-10), group(clue, x=4, turn=10), scale=0.86),
        "explorer": group(art.explorer(0), scale=1.15),
        "marker": group(art.marker(Treasure.T2), scale=1.7),
        "terrain": group(island_map.hexagon(Terrain.FOREST), scale=0.58),
        "not": svg.cross(0, 0, 11),
        "dig": svg.stroke("M-8-8L8 8M8-8L-8 8", RED, 4.5),
        "rose": group(art.ROSE, scale=1.15),
        "deck": _card(None),
        "gold": _card(max(game.components.gold)),
        "curse": _card(CURSE),
        "amulet": group(art.AMULET, scale=1.35),
        "step": group(svg.stroke("M-10 0H4", INK, 3), svg.path("M12 0L2-7V7Z")),
        "pair": group(
            *(
                group(art.PIECES[kind], x=x, y=x, scale=0.75)
                for kind, x in ((Piece.TRIBE, -5), (Piece.PANTHER, 5))
            )
        ),
        "penalty": svg.path("M-8-11H8L2 0L8 11H-8L-2 0Z", fill=svg.GOLD, stroke=INK, stroke_width=1.4),
        "winner": svg.star(0, 1, 13),
    }


def _card(card: Card | None) -> Shape:
    return group(group(art.gold_card(card), x=-13, y=-18), scale=0.72)
