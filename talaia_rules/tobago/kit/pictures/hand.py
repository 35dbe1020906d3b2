"""A seat's own clues and gold, large enough for a finger."""

from math import ceil
from typing import Final

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import INK, PANEL, Picture, Shape, group
from talaia_rules.kit.drawing.targets import box, target
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.kit.pictures import art, island_map
from talaia_rules.tobago.pieces import SCENERY, Clue, Piece, Terrain
from talaia_rules.tobago.view import TobagoView

_WIDTH: Final = 162
_HEIGHT: Final = 56


def hand(view: TobagoView, seat: int, wording: Wording) -> list[Picture]:
    """The clues in two columns, and under them the gold cards; no panel if there are neither."""
    gold = sorted(view.players[seat].gold)
    if not view.hand and not gold:
        return []
    shapes = [
        group(_clue_card(clue, wording), x=5 + 172 * (place % 2), y=4 + 65 * (place // 2))
        for place, clue in enumerate(view.hand)
    ]
    top, said = 65 * ceil(len(view.hand) / 2), []
    for place, value in enumerate(gold):
        name = wording.say("prompt", "gold-card", value=value)
        card = target(f"gold:{value}", name, box(0, 0, 26, 36, 2), art.gold_card(value))
        shapes.append(group(card, x=5 + 38 * (place % 9), y=top + 4 + 50 * (place // 9), scale=1.15))
    if view.hand:
        said.append(wording.say("pictures", "hand", clues=" · ".join(map(wording.word, view.hand))))
    if gold:
        said.append(wording.say("pictures", "gold-cards", cards=gold))
    picture = Picture(PANEL, top + 50 * ceil(len(gold) / 9), group(*shapes), " ".join(said), "hand")
    return [svg.captioned(picture, wording.say("prompt", "hand"))]


def _clue_card(clue: Clue, wording: Wording) -> Shape:
    face = clue_face(clue, wording).shape
    return target(f"clue:{clue}", wording.word(clue), box(0, 0, _WIDTH, _HEIGHT), face)


def clue_face(clue: Clue, wording: Wording) -> Picture:
    """A clue's emblem and its words, as on a card."""
    name = wording.word(clue).strip("“”«» \u00a0\u202f")
    lines = svg.wrapped(name, 13, _WIDTH - 56)
    top = _HEIGHT / 2 + 11.5 - 7 * len(lines)
    face = group(
        svg.rect(0, 0, _WIDTH, _HEIGHT, rx=6, fill="#fbf3dc", stroke=INK),
        group(_emblem(clue), x=27, y=_HEIGHT / 2),
        *(svg.text(54, top + 14 * row, line, 13, "start") for row, line in enumerate(lines)),
    )
    return Picture(_WIDTH, _HEIGHT, face, name)


def _emblem(clue: Clue) -> Shape:
    """The clue's subject, with a ring for each cell of its distance, and a stroke through it for "not"."""
    if clue.subject in SCENERY:
        subject = art.PIECES[Piece(clue.subject)]
    else:
        terrain = None if clue.subject == "ocean" else Terrain(clue.subject)
        subject = group(island_map.hexagon(terrain), scale=0.6 if clue.relation.distance else 0.9)
    rings = [
        svg.circle(
            0, 0, 17.5 + 5 * ring, fill="none", stroke=art.JUNGLE, stroke_width=1.4, stroke_dasharray="3 3"
        )
        for ring in range(clue.relation.distance)
    ]
    largest = [svg.star(13, -14, 7)] if clue.relation.names_largest else []
    struck = [svg.stroke("M-17 17L17-17", svg.RED, 3)] if clue.negated else []
    return group(subject, *rings, *struck, *largest)
