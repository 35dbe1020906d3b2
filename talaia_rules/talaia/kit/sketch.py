"""Talaia's table in plain text. Cards are drawn in notation, so that what is seen can be typed."""

from collections.abc import Sequence
from itertools import groupby
from typing import Final

from talaia_rules.core.actors import clockwise
from talaia_rules.kit.columns import columns, short_name
from talaia_rules.kit.sketch import Sketch
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.pieces import CORSAIR, Cards, written
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView
from talaia_rules.text.wording import Wording

FACE_DOWN: Final = "[?]"


class TalaiaSketch(Sketch[Talaia, TalaiaState, TalaiaView]):
    """The market, a row for each seat, the trick, and the hands that the viewer may see."""

    def table(self, game: Talaia, view: TalaiaView, wording: Wording) -> str:
        return _drawing(view, [] if view.seat is None else [view], wording)

    def position(self, state: TalaiaState, wording: Wording) -> str:
        public, *private = [state.view(seat) for seat in (None, *range(state.game.players))]
        return _drawing(public, private, wording)


def _drawing(view: TalaiaView, private: Sequence[TalaiaView], wording: Wording) -> str:
    """`private` holds the views whose secrets may be drawn."""
    heading = wording.say("sketch", "heading", view.phase, round=view.round, rounds=ROUNDS)
    blocks = [
        [heading, *columns(_market(view, wording))],
        columns(_seats(view, private, wording), numbers=range(2, 6)),
        columns(_cards(view, private, wording)),
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _market(view: TalaiaView, wording: Wording) -> list[list[str]]:
    prices = [wording.say("sketch", "price", island=i, code=str(i), price=p) for i, p in view.prices.items()]
    rows = [[wording.say("sketch", "prices"), "  ".join(prices)]]
    if view.trump is not None:
        fire = wording.say("sketch", "lit", island=view.trump, code=str(view.trump), lighter=view.lighter)
        rows.append([wording.say("sketch", "trump"), fire])
    elif view.phase == "tricks":
        rows.append([wording.say("sketch", "trump"), wording.say("sketch", "unlit")])
    return rows


def _seats(view: TalaiaView, private: Sequence[TalaiaView], wording: Wording) -> list[list[str]]:
    headings = ("score", "tricks", "repelled", "smoke", "warehouse")
    rows = [["", "", *(wording.say("sketch", heading) for heading in headings), ""]]
    known = {own.seat: own for own in private}
    for seat, score in enumerate(view.scores):
        counts = (score, view.tricks[seat], view.repelled[seat], view.smoke[seat])
        own = known.get(seat)
        rows.append(
            [
                ">" if seat in view.to_act else "",
                short_name(seat, wording),
                *map(wording.word, counts),
                f"{written(view.warehouses[seat])} {_stored(view, own, seat)}".strip(),
                _status(view, own, seat, wording),
            ]
        )
    return rows


def _stored(view: TalaiaView, own: TalaiaView | None, seat: int) -> str:
    if seat in view.letters:
        return str(CORSAIR)
    if not view.has_stored[seat]:
        return ""
    return FACE_DOWN if own is None else f"[{own.stored}]"


def _status(view: TalaiaView, own: TalaiaView | None, seat: int, wording: Wording) -> str:
    if seat in view.winners:
        return wording.say("sketch", "winner")
    if not view.has_chosen[seat]:
        return ""
    return wording.say("sketch", "has_chosen") if own is None else str(own.choice)


def _cards(view: TalaiaView, private: Sequence[TalaiaView], wording: Wording) -> list[list[str]]:
    rows = []
    if view.phase == "tricks":
        plays = zip(clockwise(view.leader, len(view.scores)), view.trick, strict=False)
        table = [
            wording.say("sketch", "play", name=short_name(seat, wording), play=str(p)) for seat, p in plays
        ]
        trick = "   ".join(table) or wording.say("sketch", "to_lead", seat=view.leader)
        rows.append([wording.say("sketch", "trick"), trick])
    rows += [
        [wording.say("sketch", "hand", name=short_name(own.seat, wording)), _by_island(own.hand)]
        for own in private
        if own.hand and own.seat is not None
    ]
    if view.gone and view.phase != "over":
        rows.append([wording.say("sketch", "gone"), written(view.gone)])
    return rows


def _by_island(hand: Cards) -> str:
    suits = groupby(hand, lambda card: None if card is CORSAIR else card.island)
    return "   ".join(written(cards) for _, cards in suits)
