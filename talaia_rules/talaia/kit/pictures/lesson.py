"""The diagrams that teach Talaia: the box, the table at the start, and how a price is shown."""

from collections.abc import Sequence

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GREY, INK, WHITE, Picture, Shape, group, text
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.pictures import art
from talaia_rules.talaia.pieces import CORSAIR, Island, IslandCard
from talaia_rules.talaia.rules.market import HIGHEST_PRICE, LOWEST_PRICE
from talaia_rules.text.wording import Wording

_PRICES = range(LOWEST_PRICE, HIGHEST_PRICE + 1)
_STEP = 15
_TRACK = _STEP * len(_PRICES)


def diagrams(game: Talaia, wording: Wording) -> dict[str, Sequence[Picture]]:
    """Each diagram by its name in the lesson."""
    return {
        "components": _components(game, wording),
        "set-up": [_set_up(game, wording)],
        "price": [_price(game, wording)],
        "trump": [_trump(game, wording)],
    }


def _label(wording: Wording, key: str, **values: object) -> str:
    return wording.say("learn", "labels", key, **values)


def _track(island: Island) -> Shape:
    figures = (
        text(_STEP * (place + 0.5), 22, str(price), 15, bold=True) for place, price in enumerate(_PRICES)
    )
    return group(svg.rect(0, 4, _TRACK, 26, rx=3, fill=art.TINTS[island], stroke=INK), *figures)


def _product(island: Island, wording: Wording) -> Shape:
    return group(
        svg.rect(0, 0, _TRACK, 34, rx=4, fill=art.COLOURS[island], stroke=INK),
        svg.circle(17, 17, 13.5, fill=WHITE),
        group(art.EMBLEMS[island], x=17, y=17, scale=0.58),
        text(68, 21, wording.word(island, "good"), 12, within=70, fill=WHITE),
    )


def _priced(island: Island, price: int, wording: Wording) -> Shape:
    """A track whose product card hides every figure above the price."""
    return group(_track(island), group(_product(island, wording), x=_STEP * (_PRICES.index(price) + 1)))


def _signal(emblem: Shape, key: str, wording: Wording) -> Shape:
    return art.signal_card(emblem, wording.say("pictures", key).capitalize())


def _components(game: Talaia, wording: Wording) -> list[Picture]:
    islands = list(game.start().view(None).prices)
    cards = [art.card_face(IslandCard[f"{island}{3 * n + 2}"], wording) for n, island in enumerate(islands)]
    others = [
        art.card_face(CORSAIR, wording),
        _signal(art.SMOKE, "smoke", wording),
        _signal(art.FLAME, "fire", wording),
    ]
    market = group(_track(islands[0]), group(_product(islands[0], wording), y=44))
    return [
        svg.captioned(_row(cards), _label(wording, "island-cards")),
        svg.captioned(_row(others), _label(wording, "other-cards")),
        svg.captioned(Picture(_TRACK, art.CARD_HEIGHT, market, ""), _label(wording, "market")),
    ]


def _row(cards: Sequence[Shape]) -> Picture:
    pitch = art.CARD_WIDTH + 6
    shapes = (group(card, x=pitch * place) for place, card in enumerate(cards))
    return Picture(pitch * len(cards) - 6, art.CARD_HEIGHT, group(*shapes), "")


def _set_up(game: Talaia, wording: Wording) -> Picture:
    prices = game.start().view(None).prices
    back, smoke = art.small_card(None), group(_signal(art.SMOKE, "smoke", wording), scale=0.95)
    hand = (group(group(back, x=-12, y=-90), turn=8 * place - 20) for place in range(6))
    shapes = [
        svg.rect(0, 0, 380, 320, rx=22, fill=svg.WASH, stroke=svg.RULE),
        *(
            group(_priced(*priced, wording), x=46, y=18 + 42 * row)
            for row, priced in enumerate(prices.items())
        ),
        group(_signal(art.FLAME, "fire", wording), x=292, y=22),
        *(group(back, x=300 + 2 * depth, y=126 + 2 * depth, scale=1.6) for depth in range(3)),
        svg.stroke("M16 204H364", svg.RULE, 1.2, stroke_dasharray="2 5"),
        text(190, 220, _label(wording, "each-player"), 13, fill=GREY, font_style="italic"),
        *(group(smoke, x=40 + 14 * n, y=230 + 2 * n) for n in range(min(3, game.options.smoke_cards))),
        group(*hand, x=192, y=342, scale=1.15),
        svg.rect(272, 234, 92, 66, rx=6, fill="none", stroke=INK, stroke_dasharray="4 4"),
        text(318, 271, wording.say("pictures", "warehouse"), 13, within=86, font_style="italic"),
    ]
    spots = [(24, 35), (284, 30), (28, 240), (286, 134), (140, 244)]
    badges = (svg.badge(x, y, step, 12) for step, (x, y) in enumerate(spots, 1))
    return Picture(380, 320, group(*shapes, *badges), _label(wording, "set-up"))


def _price(game: Talaia, wording: Wording) -> Picture:
    rows, said = [], []
    for row, price in enumerate((game.options.start_price, HIGHEST_PRICE - 1)):
        said.append(_label(wording, "price", price=price))
        ring = svg.circle(
            _STEP * (_PRICES.index(price) + 0.5), 17, 10, fill="none", stroke=svg.RED, stroke_width=2
        )
        caption = text(0, 50, said[-1], 13, "start", fill=GREY, font_style="italic")
        rows.append(group(_priced(Island.ME, price, wording), ring, caption, y=64 * row))
    return Picture(2 * _TRACK, 118, group(*rows), " ".join(said))


def _trump(game: Talaia, wording: Wording) -> Picture:
    price = game.options.start_price
    fire = group(
        _signal(art.FLAME, "fire", wording), x=_STEP * (_PRICES.index(price) + 1) + 92, turn=7, scale=0.9
    )
    shape = group(group(_priced(Island.IB, price, wording), y=22), fire)
    picture = Picture(_STEP * (_PRICES.index(price) + 1) + 150, 84, shape, "")
    return svg.captioned(picture, _label(wording, "trump", island=Island.IB))
