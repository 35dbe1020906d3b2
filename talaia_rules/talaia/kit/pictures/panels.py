"""Talaia's diagrams: a trick, the price tracks, and what lies before each seat."""

from collections.abc import Sequence

from attrs import frozen

from talaia_rules.kit.drawing import svg
from talaia_rules.kit.drawing.svg import GREY, INK, WHITE, Picture, Shape, group, text
from talaia_rules.kit.drawing.targets import box, target
from talaia_rules.talaia.kit.pictures import art
from talaia_rules.talaia.moves import Play, PlayCard
from talaia_rules.talaia.pieces import Card, Island, Prices
from talaia_rules.talaia.rules.market import HIGHEST_PRICE, LOWEST_PRICE
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording

COLUMN = 72
_CELL = 26
_TRACK_LEFT = 100
_PITCH = art.SMALL_WIDTH + 2


@frozen
class Trick:
    """The plays of one trick, each with its seat."""

    plays: tuple[tuple[int, Play], ...]
    trump: Island | None
    winner: int | None = None
    last_is_refused: bool = False


@frozen
class Holding:
    """A seat's hand and its newly stored card; `None` is a card face down."""

    hand: tuple[Card | None, ...]
    stored: tuple[Card | None, ...]


def trick(shown: Trick, players: int, wording: Wording) -> Picture:
    """The trick under a caption that names the trump."""
    return svg.captioned(cards_played(shown, players, wording), caption(shown, wording))


def cards_played(shown: Trick, players: int, wording: Wording) -> Picture:
    """The cards in the order played, with their calls, and the winner starred."""
    shapes, said, deepest = [], [], 0
    for place, (seat, play) in enumerate(shown.plays):
        refused = shown.last_is_refused and place == len(shown.plays) - 1
        verdict = "refused" if refused else "wins" if seat == shown.winner else ""
        notes = [wording.say("pictures", key) for key in (*_calls(play), verdict) if key]
        column = [svg.label(30, 11, wording.actor(seat), 14, "middle", bold=True, within=COLUMN - 4)]
        if verdict == "wins":
            column.append(svg.rect(-4, 16, 68, 92, rx=9, fill=svg.GOLD, stroke=INK, stroke_width=1.6))
        column.append(group(art.card_face(play.card, wording), y=20))
        for row, call in enumerate(call for call in _calls(play) if call in ("fire", "smoke")):
            badge = group(art.FLAME if call == "fire" else art.SMOKE, scale=0.68)
            column.append(group(svg.circle(0, 0, 10.5, fill=WHITE, stroke=INK), badge, x=2, y=76 - 22 * row))
        if verdict:
            column.append((svg.cross if refused else svg.star)(55, 25, 12))
        for row, note in enumerate(notes):
            last = bool(verdict) and row == len(notes) - 1
            column.append(svg.label(30, 122 + 14 * row, note, 13, "middle", bold=last, within=COLUMN - 4))
        deepest = max(deepest, len(notes))
        said.append(wording.say("pictures", "play", seat=seat, card=play.card, notes=", ".join(notes)))
        played = target(f"played:{seat}", said[-1], box(0, 20, art.CARD_WIDTH, art.CARD_HEIGHT), *column)
        shapes.append(group(played, x=8 + COLUMN * place))
    for place in range(len(shown.plays), players):
        gap = svg.rect(
            8 + COLUMN * place, 20, 60, 84, rx=6, fill="none", stroke="#8f9a9e", stroke_dasharray="4 4"
        )
        shapes.append(gap)
    return Picture(COLUMN * players + 4, 112 + 14 * deepest, group(*shapes), " ".join(said))


def caption(shown: Trick, wording: Wording) -> str:
    """The heading of a trick, with its trump."""
    lights = any("fire" in _calls(play) for _, play in shown.plays)
    key = "trick" if shown.trump is None else "trick-lighting-trump" if lights else "trick-with-trump"
    return wording.say("pictures", key, trump=shown.trump)


def _calls(play: Play) -> list[str]:
    if isinstance(play, PlayCard):
        return ["fire"] * play.fire + ["smoke"] * play.smoke
    return [str(play.declaration)]


def prices(before: Prices, after: Prices, wording: Wording) -> Picture:
    """The price tracks: a disc on each price, and an arrow from a dashed ring where it has moved."""
    steps = range(LOWEST_PRICE, HIGHEST_PRICE + 1)
    shapes, said = [], []

    def centre(price: int) -> float:
        return _TRACK_LEFT + _CELL * (steps.index(price) + 0.5)

    for row, (island, new) in enumerate(after.items()):
        old, colour = before[island], art.COLOURS[island]
        track = [
            group(art.EMBLEMS[island], x=12, y=13, scale=0.62),
            svg.label(29, 17, wording.word(island), within=69),
            svg.rect(_TRACK_LEFT, 0, _CELL * len(steps), 24, rx=12, fill=art.TINTS[island], stroke=svg.RULE),
            *(text(centre(step), 16.5, wording.word(step), 13, fill=GREY) for step in steps if step != new),
            svg.circle(centre(new), 12, 11.5, fill=colour, stroke=INK),
            text(centre(new), 17, wording.word(new), 15, bold=True, fill=WHITE),
        ]
        if old != new:
            track.append(svg.circle(centre(old), 12, 10.5, fill="none", stroke=INK, stroke_dasharray="2.5 3"))
            track.append(_hop(centre(old), centre(new)))
        key = "price" if old == new else "price-moved"
        said.append(wording.say("pictures", key, island=island, old=old, new=new))
        outline = box(0, 0, _TRACK_LEFT + _CELL * len(steps), 24, 3)
        shapes.append(group(target(f"good:{island}", said[-1], outline, *track), y=7 + 34 * row))
    picture = Picture(_TRACK_LEFT + _CELL * len(steps), 34 * len(after), group(*shapes), " ".join(said))
    return svg.captioned(picture, wording.say("pictures", "prices" if before == after else "prices-moved"))


def _hop(start: float, end: float) -> Shape:
    """An arrow over a track, drawn rightwards and mirrored if need be."""
    length = abs(end - start) - 5
    arc = svg.stroke(f"M2 0Q{length / 2:g}-13 {length - 3:g}-3", "#d9480f", 1.6)
    head = svg.path(f"M{length + 1:g} 0l-8-1.5l4-5.5Z", fill="#d9480f")
    return svg.element("g", arc, head, transform=f"translate({start:g}) scale({1 if end > start else -1} 1)")


def seats(view: TalaiaView, holdings: Sequence[Holding], wording: Wording, *, with_tallies: bool) -> Picture:
    """Each seat's hand, its warehouse on a tray and, `with_tallies`, its score, tricks and smoke."""
    stores = [(*goods, *held.stored) for goods, held in zip(view.warehouses, holdings, strict=True)]
    counts = [tallies(view, seat, wording) if with_tallies else [] for seat in range(len(holdings))]
    in_hand, stored = max(len(held.hand) for held in holdings), max(map(len, stores))
    name_width = 25 + min(84, max(svg.text_width(wording.actor(seat), 14) for seat in range(len(holdings))))
    # Long hands need the whole width, so the name and the counts go above them.
    above = with_tallies and in_hand + stored > 5
    left, top = (12, 19) if above else (name_width, 0)
    tray = left + _PITCH * in_hand + (10 if in_hand else 2)
    right = tray + _PITCH * stored + 6 if stored else left + _PITCH * in_hand + 4
    words = [[" · ".join(each)] if above else [" · ".join(each[:2]), " · ".join(each[2:])] for each in counts]
    words_left = name_width if above else right + 2
    words_width = min(380 - words_left, max(svg.text_width(line, 12) for lines in words for line in lines))
    shapes, said = [], []
    for seat, (held, store) in enumerate(zip(holdings, stores, strict=True)):
        baseline = 12 if above else 23
        row = [svg.label(12, baseline, wording.actor(seat), 14, bold=True, within=84)]
        if seat in view.to_act or seat in view.winners:
            row.append(svg.star(3, baseline - 5, 7) if view.winners else svg.pointer(4, baseline - 5))
        for number, line in enumerate(filter(None, words[seat])):
            y = 12 if above else 15 + 15 * number
            row.append(svg.label(words_left, y, line, 12, within=words_width, faint=True))
        if store:
            row.append(
                svg.rect(tray - 4, top - 3, _PITCH * len(store) + 6, 42, rx=5, fill="#d9c9a3", stroke=INK)
            )
        for key, cards, x in (("holds", held.hand, left), ("stores", store, tray)):
            row += [group(art.small_card(card), x=x + _PITCH * n, y=top) for n, card in enumerate(cards)]
            said += [wording.say("pictures", key, seat=seat, cards=named(cards, wording))] * bool(cards)
        said += [wording.say("pictures", "tallies", seat=seat, counts=", ".join(counts[seat]))] * with_tallies
        shapes.append(group(*row, y=3 + (top + 45) * seat))
    height = (top + 45) * len(holdings) - 2
    if stored:
        label = wording.say("pictures", "warehouse")
        shapes.append(svg.label(tray - 4, height + 12, label, 11, faint=True, font_style="italic"))
        right, height = max(right, tray + svg.text_width(label, 11)), height + 14
    return Picture(max(right, words_left + words_width), height, group(*shapes), " ".join(said))


def tallies(view: TalaiaView, seat: int, wording: Wording) -> list[str]:
    """A seat's points, then its tricks and smoke, then whatever else marks it out."""
    counts = {"points": view.scores, "tricks": view.tricks, "smoke-left": view.smoke}
    said = [wording.say("pictures", key, count=values[seat]) for key, values in counts.items()]
    extras = {
        "repelled": view.repelled[seat],
        "lighter": view.lighter == seat,
        "chosen": view.has_chosen[seat],
    }
    return said + [wording.say("pictures", key, count=count) for key, count in extras.items() if count]


def named(cards: Sequence[Card | None], wording: Wording) -> list[str]:
    """Cards in words, with those face down counted."""
    shown = [wording.word(card) for card in cards if card is not None]
    hidden = len(cards) - len(shown)
    return shown + ([wording.say("pictures", "face-down", count=hidden)] if hidden else [])
