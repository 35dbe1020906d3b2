"""Talaia by clicking: a card and then its calls, a good for a letter, and the cards to sell in any order."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import Final, TypeAlias

from talaia_rules.core.moves import Move
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit.prompts import Choice, Picks, Prompts, Question
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.previews import preview
from talaia_rules.talaia.moves import PlaceLetter, Play, PlayCard, PlayCorsair, Sell
from talaia_rules.talaia.pieces import CORSAIR, Card, Goods, Island, IslandCard
from talaia_rules.talaia.rules import legality, llotja, playing
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView

Asked: TypeAlias = Question[Talaia, TalaiaView]

_FIRE: Final = "call:fire"
_SMOKE: Final = "call:smoke"
_DONE: Final = "done"
_ALL_CARDS: Final[tuple[Card, ...]] = (*IslandCard, CORSAIR)
_CARDS: Final = {f"card:{card}": card for card in _ALL_CARDS}


class TalaiaPrompts(Prompts[Talaia, TalaiaState, TalaiaView]):
    """A play or a sale ends with a button, so that there is time to add a call or another card."""

    def spellings(self, view: TalaiaView, moves: Sequence[Move]) -> Iterable[tuple[Picks, Move]]:
        return [(picks, move) for move in moves for picks in _spellings(view, move)]

    def instruction(self, question: Asked, moves: Sequence[Move]) -> str:
        view = question.view
        if view.phase == "letters":
            return question.say("letter", drop=question.game.options.letter_drop)
        if view.phase == "sale":
            may_choose = llotja.may_keep_goods(view.round)
            return question.say("empty" if not _warehouse(view) else "sale" if may_choose else "last-sale")
        if not question.picked:
            duty = playing.duty_of(question.game.options, view.trick, view.hand)
            key = "follow" if isinstance(duty, Island) else "discard" if view.led else "free"
            corsair = any(isinstance(move, PlayCorsair) for move in moves)
            return question.say(key if view.trick else "lead", led=view.led, corsair=corsair)
        if (card := _CARDS[question.picked[0]]) is CORSAIR:
            return question.say("declare")
        left = {id for move in moves for id in _calls(move)}.difference(question.picked)
        calls = [question.say(id.partition(":")[2]) for id in (_FIRE, _SMOKE) if id in left]
        return question.say("calls", card=card, calls=calls)

    def choices(self, question: Asked, leads_to: Mapping[str, Sequence[Move]]) -> Iterator[Choice]:
        view, wording = question.view, question.wording
        for id, moves in leads_to.items():
            made = [move for move in moves if _ends_soon(view, move, (*question.picked, id))]
            if id in _CARDS:
                label = question.say("sell" if view.phase == "sale" else "play", card=_CARDS[id])
            elif id in (_FIRE, _SMOKE):
                label = question.say("light" if id == _FIRE else "call")
            else:
                label = wording.describe(moves[0])
            yield Choice(id, label, self.target(id), preview(question, made[0]) if made else None)

    def target(self, id: str) -> str | None:
        return id if ":" in id else None

    def refusals(self, question: Asked) -> Iterator[tuple[str, Refusal | None]]:
        view, seat = question.view, question.seat
        if view.phase != "tricks":
            return
        facts = question.game.options, view.hand, view.trick, view.trump, view.smoke[seat], seat
        for target, play in _plays_within_reach(question):
            yield target, legality.play_refusal(*facts, play)

    def usual_moves(self, question: Asked) -> tuple[Move, ...]:
        view, options = question.view, question.game.options
        if view.phase == "tricks":
            return legality.legal_plays(options, view.hand, view.trick, view.trump, view.smoke[question.seat])
        if view.phase == "sale":
            return legality.legal_sales(view.round, _warehouse(view))
        return legality.legal_letters(view.prices)

    def pieces(self, game: Talaia) -> Mapping[str, Mapping[str, object]]:
        return {
            "card": {str(card): card for card in _ALL_CARDS},
            "island": {str(island): island for island in Island},
        }


def _spellings(view: TalaiaView, move: Move) -> list[Picks]:
    match move:
        case PlayCard():
            return [(f"card:{move.card}", *calls, _DONE) for calls in permutations(_calls(move))]
        case PlayCorsair():
            return [(f"card:{CORSAIR}", str(move.declaration))]
        case PlaceLetter():
            return [(f"good:{move.island}",)]
        case Sell() if llotja.may_keep_goods(view.round):
            return [(*cards, _DONE) for cards in permutations(f"card:{card}" for card in move.cards)]
    return [(_DONE,)]


def _ends_soon(view: TalaiaView, move: Move, picks: Picks) -> bool:
    """Whether these picks make the move, as they are or with the closing button."""
    return not {picks, (*picks, _DONE)}.isdisjoint(_spellings(view, move))


def _calls(move: Move) -> list[str]:
    return [_FIRE] * move.fire + [_SMOKE] * move.smoke if isinstance(move, PlayCard) else []


def _warehouse(view: TalaiaView) -> Goods:
    return () if view.seat is None else llotja.whole_warehouse(view.warehouses[view.seat], view.stored)


def _plays_within_reach(question: Asked) -> list[tuple[str, Play]]:
    """Each card in hand, or else each call with the card that is picked. A corsair can always pillage."""
    if not question.picked:
        return [(f"card:{card}", PlayCard(card)) for card in question.view.hand if card is not CORSAIR]
    card = _CARDS[question.picked[0]]
    return (
        [] if card is CORSAIR else [(_FIRE, PlayCard(card, fire=True)), (_SMOKE, PlayCard(card, smoke=True))]
    )
