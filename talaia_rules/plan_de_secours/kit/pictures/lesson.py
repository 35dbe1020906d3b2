"""The diagrams that teach Plan de Secours: the box, and the table at the start."""

from collections.abc import Sequence

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GREY, INK, Picture, Shape, group, text
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.pictures import art, panels
from talaia_rules.plan_de_secours.pieces import Direction, Tile
from talaia_rules.text.wording import Wording


def diagrams(game: PlanDeSecours, wording: Wording) -> dict[str, Sequence[Picture]]:
    """Each diagram by its name in the lesson."""
    return {"components": _components(game, wording), "set-up": [_set_up(game.options.hand_size, wording)]}


def _label(wording: Wording, key: str) -> str:
    return wording.say("learn", "labels", key)


def _card(name: str, fill: str = "#f1ebf5") -> Shape:
    """A Floor or a Danger, around the origin."""
    stairs = svg.stroke("M-16 2h8v-6h8v-6h8v-6h8", art.PLUM, 2.4)
    return group(
        svg.rect(-28, -22, 56, 44, rx=4, fill=fill, stroke=INK), stairs, text(0, 17, name, 12, within=52)
    )


def _score(wording: Wording) -> Shape:
    tile = svg.rect(-22, -22, art.SIDE, art.SIDE, rx=5, fill=svg.GOLD, stroke=INK)
    return group(tile, text(0, 3, "0", 24, bold=True), text(0, 17, _label(wording, "score"), 11, within=40))


def _components(game: PlanDeSecours, wording: Wording) -> list[Picture]:
    in_the_box = {tile.direction for tile in game.components.tiles}
    directions = [
        (art.tile_face(Tile(each.value)), wording.word(each)) for each in Direction if each in in_the_box
    ]
    start, lost = wording.say("pictures", "start"), wording.say("pictures", "lost")
    floor, danger = _label(wording, "floor"), _label(wording, "danger")
    tiles = [(art.start_tile(start), ""), (art.lost_tile(lost), ""), (_score(wording), "")]
    cards = group(group(_card(floor), x=28, y=23), group(_card(danger, "#fbd9d2"), x=90, y=23))
    return [
        svg.captioned(
            panels.row_of(directions, f"{', '.join(name for _, name in directions)}."),
            _label(wording, "directions"),
        ),
        svg.captioned(
            panels.row_of(tiles, f"{start}, {lost}, {_label(wording, 'score')}."),
            _label(wording, "other-tiles"),
        ),
        svg.captioned(Picture(118, 46, cards, f"{floor}, {danger}."), _label(wording, "cards")),
        *_pictograms(game, wording),
    ]


def _pictograms(game: PlanDeSecours, wording: Wording) -> list[Picture]:
    """Their key, if the box has any."""
    named = [
        (group(art.pictogram(name), y=8, scale=1.7), wording.word(name, "pictogram"))
        for name in game.components.pictograms
    ]
    if not named:
        return []
    return [
        svg.captioned(
            panels.row_of(named, f"{', '.join(name for _, name in named)}."), _label(wording, "pictograms")
        )
    ]


def _set_up(hand_size: int, wording: Wording) -> Picture:
    floor = _label(wording, "floor")
    shapes = [
        svg.rect(0, 0, 360, 250, rx=22, fill=svg.WASH, stroke=svg.RULE),
        group(art.start_tile(wording.say("pictures", "start")), x=180, y=84, scale=1.5),
        group(_card(floor), x=66, y=46),
        *(group(_card(floor, "#cdbfd6"), x=64 + 2 * depth, y=108 + 2 * depth) for depth in range(3)),
        *(group(art.tile_back(), x=296 + 2 * depth, y=80 + 2 * depth) for depth in range(4)),
        svg.stroke("M16 154H344", svg.RULE, 1.2, stroke_dasharray="2 5"),
        text(180, 170, _label(wording, "each-player"), 13, fill=GREY, font_style="italic"),
        group(art.lost_tile(wording.say("pictures", "lost")), x=56, y=210),
        group(_score(wording), x=106, y=210),
        *(
            group(art.tile_back(), x=208 + 96 * place / max(2, hand_size - 1), y=210)
            for place in range(hand_size)
        ),
    ]
    spots = [(142, 50), (30, 186), (34, 26), (270, 56), (182, 186)]
    badges = (svg.badge(x, y, step, 12) for step, (x, y) in enumerate(spots, 1))
    return Picture(360, 250, group(*shapes, *badges), _label(wording, "set-up"))
