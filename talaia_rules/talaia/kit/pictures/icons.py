"""The icons of Talaia's player aid."""

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GOLD, INK, RED, Shape, group
from talaia_rules.talaia.kit.pictures import art
from talaia_rules.talaia.pieces import CORSAIR, Card, Island, IslandCard


def icons() -> dict[str, Shape]:
    """Each icon by its name in the aid's layout."""
    rise = svg.path("M0-11L10 1H4V11H-4V1H-10Z", fill=art.COLOURS[Island.MA])
    fall = svg.path("M0 11L10-1H4V-11H-4V-1H-10Z", fill=RED)
    return {
        "deal": _fan(None, None, None),
        "trick": _fan(IslandCard.ME3, IslandCard.ME8),
        "card": _card(IslandCard.MA9),
        "store": _card(None),
        "corsair": _card(CORSAIR),
        "fire": art.FLAME,
        "smoke": art.SMOKE,
        "rise": rise,
        "fall": fall,
        "prices": group(group(rise, x=-6, y=-3, scale=0.75), group(fall, x=6, y=3, scale=0.75)),
        "coin": group(svg.circle(0, 0, 11, fill=GOLD, stroke=INK), group(svg.path(art.TOWER), scale=0.38)),
        "lead": group(svg.pointer(0, 0), scale=1.7),
        "winner": svg.star(0, 1, 13),
    }


def _card(card: Card | None) -> Shape:
    return group(group(art.small_card(card), x=-art.SMALL_WIDTH / 2, y=-art.SMALL_HEIGHT / 2), scale=0.74)


def _fan(*cards: Card | None) -> Shape:
    places = (place - (len(cards) - 1) / 2 for place in range(len(cards)))
    shapes = (group(_card(card), x=5 * at, turn=12 * at) for card, at in zip(cards, places, strict=True))
    return group(*shapes, scale=0.86)
