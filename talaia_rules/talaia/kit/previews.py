"""What a move of Talaia would come to, from the mover's view and the decisions in force."""

from collections.abc import Iterable

from talaia_rules.core.actors import replaced
from talaia_rules.core.game import in_force
from talaia_rules.core.moves import Move
from talaia_rules.kit.prompts import Preview, Question
from talaia_rules.talaia.facts import PlayedTrick, PriceChange, Sales
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import PlaceLetter, Play, PlayCard, PlayCorsair, Sell
from talaia_rules.talaia.pieces import Goods, Island, without
from talaia_rules.talaia.rules import llotja, market, scoring, signals, tricks
from talaia_rules.talaia.view import TalaiaView


def preview(question: Question[Talaia, TalaiaView], move: Move) -> Preview | None:
    """A trick is previewed only for its last card, since the decisions are asked about whole tricks."""
    match move:
        case PlayCard() | PlayCorsair() if len(question.view.trick) == question.game.players - 1:
            return _trick(question, move)
        case PlaceLetter():
            changes = in_force(question.game, llotja.letter_changes)
            return _prices(question, changes(question.game, question.view.prices, question.seat, move.island))
        case Sell() if move.cards:
            return _sale(question, move)
    return None


def _trick(question: Question[Talaia, TalaiaView], play: Play) -> Preview:
    game, view = question.game, question.view
    plays = (*view.trick, play)
    trump = signals.trump_in_force(game.options, view.trump or signals.lit_island(plays), plays)
    tricks_left = scoring.tricks_left(without(view.hand, [play.card]))
    trick = PlayedTrick(plays, trump, view.leader, view.prices, view.round, tricks_left)
    if (win := in_force(game, tricks.trick_winner)(game, trick)) is None:
        return Preview(question.say("nobody-wins"))
    winner = (view.leader + win.place) % game.players
    prices = _prices(question, in_force(game, market.price_changes)(game, trick, plays[win.place].card))
    if winner == question.seat:
        return Preview(f"{question.say('you-win')} {prices.text}".strip(), prices.targets)
    text = f"{question.say('wins', seat=winner)} {prices.text}".strip()
    return Preview(text, (f"played:{winner}", *prices.targets))


def _prices(question: Question[Talaia, TalaiaView], changes: Iterable[PriceChange]) -> Preview:
    before, after = question.view.prices, dict[Island, int]()
    for due in changes:
        after[due.island] = market.within_bounds(after.get(due.island, before[due.island]) + due.change)
    said = [
        question.say(
            "price-stays" if new == before[island] else "price", island=island, old=before[island], new=new
        )
        for island, new in after.items()
    ]
    return Preview(" ".join(said), tuple(f"good:{island}" for island in after))


def _sale(question: Question[Talaia, TalaiaView], sale: Sell) -> Preview:
    """A house may pay by what the others sell, which is secret, so this supposes no other sale."""
    game, view, seat = question.game, question.view, question.seat
    warehouse = llotja.whole_warehouse(view.warehouses[seat], view.stored)
    kept = llotja.kept_goods(warehouse, sale)
    sold, nothing = without(warehouse, kept), tuple[Goods, ...](() for _ in view.scores)
    by_seat = replaced(nothing, seat, sold), replaced(view.warehouses, seat, kept)
    sales = Sales(view.round, view.prices, *by_seat, view.scores, view.tricks, view.trump)
    payment = in_force(game, llotja.payment)
    points = sum(payment(sales, seat, card) for card in sold)
    return Preview(question.say("earns", count=points, alone=payment is not llotja.payment))
