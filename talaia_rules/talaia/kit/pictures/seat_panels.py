"""The panels that a player sits before: the trick on its cloth, their own cards, the seats and a sale."""

from collections.abc import Sequence
from math import ceil
from typing import Final

from talaia_rules.core.actors import clockwise
from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import PANEL, Picture, Shape, group
from talaia_rules.kit.drawing.targets import box, target
from talaia_rules.talaia.events import CardSold
from talaia_rules.talaia.kit.pictures import art, panels
from talaia_rules.talaia.pieces import Card
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording

_MAT: Final = "#dcecee"


def board(trick: panels.Trick, leader: int, players: int, wording: Wording) -> Picture:
    """The trick, with a place under the name of each seat that is still to play."""
    cards = panels.cards_played(trick, players, wording)
    to_come = [
        svg.label(38 + panels.COLUMN * place, 11, wording.actor(seat), 14, "middle", faint=True, within=68)
        for place, seat in enumerate(clockwise(leader, players))
        if place >= len(trick.plays)
    ]
    width, height = max(PANEL, cards.width), max(164, cards.height + 18)
    waves = "".join(f"M{x} {height - 9}q5-4 10 0t10 0t10 0" for x in range(16, int(width) - 30, 56))
    shape = group(
        svg.stroke(waves, "#9cc3c9", 1.3), group(cards.shape, *to_come, x=(width - cards.width) / 2, y=10)
    )
    return svg.captioned(
        svg.on_mat(Picture(width, height, shape, cards.alt), _MAT), panels.caption(trick, wording)
    )


def hand(view: TalaiaView, seat: int, wording: Wording) -> list[Picture]:
    """The seat's hand with the fire and its smoke or, at the Llotja, its warehouse, unless that is empty."""
    in_play = view.phase == "tricks"
    cards = view.hand if in_play else (*view.warehouses[seat], *filter(None, [view.stored]))
    if not cards:
        return []
    shape, height = _spread(cards, wording)
    if in_play:
        smoke = wording.say("pictures", "smoke-left", count=view.smoke[seat])
        calls = _call("fire", art.FLAME, wording.say("pictures", "fire")), _call("smoke", art.SMOKE, smoke)
        shape = group(shape, group(calls[0], x=48, y=height + 4), group(calls[1], x=180, y=height + 4))
        height += 42
    alt = wording.say("pictures", "holds" if in_play else "stores", seat=seat, cards=cards)
    caption = wording.say("prompt", "hand" if in_play else "warehouse")
    return [svg.captioned(Picture(PANEL, height, shape, alt, "hand"), caption)]


def _spread(cards: Sequence[Card], wording: Wording) -> tuple[Shape, float]:
    """Cards in even, centred rows, as large as there is room for, and their height."""
    in_a_row = ceil(len(cards) / ceil(len(cards) / 7))
    scale = min(1, PANEL / in_a_row / 68)
    shapes = []
    for place, card in enumerate(cards):
        row, column = divmod(place, in_a_row)
        beside = min(in_a_row, len(cards) - row * in_a_row)
        outline = box(0, 0, art.CARD_WIDTH, art.CARD_HEIGHT, 3)
        face = target(f"card:{card}", wording.word(card), outline, art.card_face(card, wording))
        x = PANEL / 2 + scale * (68 * (column - beside / 2) + 4)
        shapes.append(group(face, x=x, y=scale * (4 + 93 * row), scale=scale))
    return group(*shapes), scale * 93 * ceil(len(cards) / in_a_row)


def _call(call: str, emblem: Shape, name: str) -> Shape:
    chip = svg.rect(0, 0, 116, 34, rx=6, fill=svg.WASH, stroke=svg.INK)
    words = svg.text(72, 22, name[:1].upper() + name[1:], 15, within=78)
    return target(f"call:{call}", name, box(0, 0, 116, 34), chip, group(emblem, x=20, y=17), words)


def sale(sold: Sequence[CardSold], players: int, wording: Wording) -> Picture:
    """What each seat sold, and the points that it got."""
    shapes, said = [], []
    for seat in range(players):
        own = [each for each in sold if each.seat == seat]
        cards, points = [each.card for each in own], sum(each.points for each in own)
        row = [
            svg.label(12, 23, wording.actor(seat), 14, bold=True, within=84),
            *(group(art.small_card(card), x=104 + 27 * place) for place, card in enumerate(cards)),
            svg.label(PANEL - 12, 24, wording.word(points, "+") if cards else "–", 17, "end", bold=True),
        ]
        shapes.append(group(*row, y=8 + 42 * seat))
        said.append(wording.say("prompt", "sold", seat=seat, cards=cards, count=points))
    picture = svg.on_mat(Picture(PANEL, 10 + 42 * players, group(*shapes), " ".join(said)), _MAT)
    return svg.captioned(picture, wording.say("prompt", "sales"))


def players(view: TalaiaView, holdings: Sequence[panels.Holding], wording: Wording) -> Picture:
    """Each seat's score and tallies, with the backs of its hand and its warehouse on a tray."""
    shapes, said = [], []
    for seat, held in enumerate(holdings):
        store, tallies = (*view.warehouses[seat], *held.stored), panels.tallies(view, seat, wording)
        tray = PANEL - 6 - 26 * len(store)
        row = [
            svg.label(14, 14, wording.actor(seat), 14, bold=True, within=90),
            svg.label(110, 14, tallies[0], 14, bold=True, within=70),
            svg.label(14, 32, " · ".join(tallies[1:]), 12, faint=True, within=tray - 52),
        ]
        if seat in view.to_act or seat in view.winners:
            row.append(svg.star(4, 9, 7) if view.winners else svg.pointer(4, 9))
        if held.hand:
            back = svg.rect(0, 0, 24, 36, rx=3, fill=art.SEA, stroke=svg.INK, stroke_width=0.8)
            count = svg.text(12, 23, str(len(held.hand)), 14, bold=True, fill=svg.WHITE)
            row.append(group(back, count, x=tray - (32 if store else 18)))
        if store:
            row.append(svg.rect(tray - 3, -3, 26 * len(store) + 8, 42, rx=5, fill="#d9c9a3", stroke=svg.INK))
        for place, card in enumerate(store):
            small = art.small_card(card)
            if card is not None:
                small = target(f"stored:{card}", wording.word(card), box(0, 0, 24, 36, 1), small)
            row.append(group(small, x=tray + 2 + 26 * place))
        shapes.append(group(*row, y=3 + 46 * seat))
        for key, cards in (("holds", held.hand), ("stores", store)):
            said += [wording.say("pictures", key, seat=seat, cards=panels.named(cards, wording))] * bool(
                cards
            )
        said.append(wording.say("pictures", "tallies", seat=seat, counts=", ".join(tallies)))
    return Picture(PANEL, 46 * len(holdings) - 2, group(*shapes), " ".join(said))
