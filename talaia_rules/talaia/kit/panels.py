"""Talaia's diagrams: a trick, the price tracks, and what lies before each seat."""

from collections.abc import Sequence

from attrs import frozen

from talaia_rules.core import svg
from talaia_rules.core.svg import GREY, INK, WHITE, Picture, Shape, group, text
from talaia_rules.core.wording import Wording
from talaia_rules.talaia.kit import art
from talaia_rules.talaia.market import HIGHEST_PRICE, LOWEST_PRICE
from talaia_rules.talaia.moves import Play, PlayCard
from talaia_rules.talaia.pieces import Card, Island, Prices
from talaia_rules.talaia.view import TalaiaView

_COLUMN = 72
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
    """The cards in the order played, with their calls, and the winner starred."""
    shapes, said, deepest = [], [], 0
    for place, (seat, play) in enumerate(shown.plays):
        refused = shown.last_is_refused and place == len(shown.plays) - 1
        verdict = "refused" if refused else "wins" if seat == shown.winner else ""
        notes = [wording.say("pictures", key) for key in (*_calls(play), verdict) if key]
        column = [text(30, 11, wording.actor(seat), 14, bold=True, within=_COLUMN - 4)]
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
            column.append(text(30, 122 + 14 * row, note, 13, bold=last, within=_COLUMN - 4))
        deepest = max(deepest, len(notes))
        shapes.append(group(*column, x=8 + _COLUMN * place))
        said.append(wording.say("pictures", "play", seat=seat, card=play.card, notes=", ".join(notes)))
    for place in range(len(shown.plays), players):
        gap = svg.rect(
            8 + _COLUMN * place, 20, 60, 84, rx=6, fill="none", stroke=svg.RULE, stroke_dasharray="4 4"
        )
        shapes.append(gap)
    picture = Picture(_COLUMN * players + 4, 112 + 14 * deepest, group(*shapes), " ".join(said))
    key = "trick" if shown.trump is None else "trick-with-trump"
    return svg.captioned(picture, wording.say("pictures", key, trump=shown.trump))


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
            text(29, 17, wording.word(island), 13, "start", within=69),
            svg.rect(_TRACK_LEFT, 0, _CELL * len(steps), 24, rx=12, fill=art.TINTS[island], stroke=svg.RULE),
            *(text(centre(step), 16.5, wording.word(step), 13, fill=GREY) for step in steps if step != new),
            svg.circle(centre(new), 12, 11.5, fill=colour, stroke=INK),
            text(centre(new), 17, wording.word(new), 15, bold=True, fill=WHITE),
        ]
        if old != new:
            track.append(svg.circle(centre(old), 12, 10.5, fill="none", stroke=INK, stroke_dasharray="2.5 3"))
            track.append(_hop(centre(old), centre(new)))
        shapes.append(group(*track, y=7 + 34 * row))
        key = "price" if old == new else "price-moved"
        said.append(wording.say("pictures", key, island=island, old=old, new=new))
    picture = Picture(_TRACK_LEFT + _CELL * len(steps), 34 * len(after), group(*shapes), " ".join(said))
    return svg.captioned(picture, wording.say("pictures", "prices" if before == after else "prices-moved"))


def _hop(start: float, end: float) -> Shape:
    """An arrow over a track, drawn rightwards and mirrored if need be."""
    length = abs(end - start) - 5
    arc = svg.stroke(f"M2 0Q{length / 2:g}-13 {length - 3:g}-3", INK, 1.3)
    head = svg.path(f"M{length + 1:g} 0l-8-1.5l4-5.5Z")
    return svg.element("g", arc, head, transform=f"translate({start:g}) scale({1 if end > start else -1} 1)")


def seats(view: TalaiaView, holdings: Sequence[Holding], wording: Wording, *, tallies: bool) -> Picture:
    """Each seat's hand and warehouse and, with `tallies`, its score, tricks and smoke."""
    stores = [(*goods, *held.stored) for goods, held in zip(view.warehouses, holdings, strict=True)]
    label = wording.say("pictures", "warehouse")
    longest = max(len(held.hand) for held in holdings)
    name_width = min(84, max(svg.text_width(wording.actor(seat), 14) for seat in range(len(holdings)))) + 22
    left = 12 if tallies else name_width
    store_left = left + _PITCH * longest + (16 if longest else 0)
    store_width = max(map(len, stores)) * _PITCH + 6 if any(stores) else -16
    width = max(store_left + store_width, 340 if tallies else 0)
    shapes, said, y = [], [], 0
    for seat, (held, store) in enumerate(zip(holdings, stores, strict=True)):
        top = 20 if tallies else 0
        row = [text(12, 11 if tallies else 23, wording.actor(seat), 14, "start", bold=True, within=84)]
        if seat in view.to_act or seat in view.winners:
            row.append(svg.star(3, 6, 7) if view.winners else svg.pointer(4, 6 if tallies else 18))
        if tallies:
            counts = _tallies(view, seat, wording)
            row.append(
                text(name_width, 11, " · ".join(counts), 13, "start", within=width - name_width, fill=GREY)
            )
            said.append(wording.say("pictures", "tallies", seat=seat, counts=", ".join(counts)))
        row += [group(art.small_card(card), x=left + _PITCH * n, y=top) for n, card in enumerate(held.hand)]
        if store:
            row.append(
                svg.rect(
                    store_left - 4, top - 3, _PITCH * len(store) + 6, 42, rx=5, fill="#e4d9bf", stroke=GREY
                )
            )
            row += [
                group(art.small_card(card), x=store_left + _PITCH * n, y=top) for n, card in enumerate(store)
            ]
            if (room := width - store_left - _PITCH * len(store) - 8) > 50:
                row.append(text(width - room, top + 22, label, 12, "start", within=room, fill=GREY))
        for key, cards in (("holds", held.hand), ("stores", store)):
            if cards:
                said.append(wording.say("pictures", key, seat=seat, cards=_named(cards, wording)))
        shapes.append(group(*row, y=y))
        y += top + (44 if held.hand or store or not tallies else 2) + (4 if tallies else 0)
    return Picture(width, y - 4, group(*shapes), " ".join(said))


def _tallies(view: TalaiaView, seat: int, wording: Wording) -> list[str]:
    counts = {"points": view.scores, "tricks": view.tricks, "smoke-left": view.smoke}
    said = [wording.say("pictures", key, count=values[seat]) for key, values in counts.items()]
    extras = {
        "repelled": view.repelled[seat],
        "lighter": view.lighter == seat,
        "chosen": view.has_chosen[seat],
    }
    return said + [wording.say("pictures", key, count=count) for key, count in extras.items() if count]


def _named(cards: Sequence[Card | None], wording: Wording) -> list[str]:
    shown = [wording.word(card) for card in cards if card is not None]
    hidden = len(cards) - len(shown)
    return shown + ([wording.say("pictures", "face-down", count=hidden)] if hidden else [])
