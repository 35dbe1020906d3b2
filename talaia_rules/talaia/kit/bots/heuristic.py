"""A bot that plays by rules of thumb, from its view alone: it remembers nothing and searches nothing."""

from random import Random

from talaia_rules.core.errors import InputError
from talaia_rules.core.moves import Move
from talaia_rules.kit.bots import GlancingBot
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.bots.appraisal import Appraiser
from talaia_rules.talaia.kit.bots.glance import Glance, glance_at, glance_in
from talaia_rules.talaia.moves import PlaceLetter, Sell
from talaia_rules.talaia.pieces import ISLANDS, Card, Island
from talaia_rules.talaia.rules.llotja import whole_warehouse
from talaia_rules.talaia.state import TalaiaState
from talaia_rules.talaia.view import TalaiaView

LOWEST_SELLING_PRICE = {1: 5, 2: 5, 3: 4}
"""By round. With more Llotges to come, it pays to wait for a better price."""


class HeuristicBot(GlancingBot[Glance, TalaiaState, TalaiaView]):
    """Plans which card to store, lights the fire on a long island, and keeps goods until they are dear."""

    glance = staticmethod(glance_at)

    def __init__(self, game: Talaia, rng: Random) -> None:
        self.game = game.with_house(None)
        """The rules that it reasons by. They have no house, whose rules expect only finished tricks."""
        # Breaks ties, so that the order in which islands are listed favours none of them.
        self._taste = {island: rng.random() / 1000 for island in ISLANDS}
        self._appraiser = Appraiser(self.game, self._taste)

    def choose(self, view: TalaiaView) -> Move:
        if not isinstance(view, TalaiaView) or view.seat is None or not view.legal_moves:
            raise InputError("this bot needs the view of a Talaia seat that is to act")
        if len(view.legal_moves) == 1:
            return view.legal_moves[0]
        if view.phase == "sale":
            return _sale(view, view.seat)
        if view.phase == "letters":
            return self._letter(view, view.seat)
        return self.decide(glance_in(view))

    def decide(self, glance: Glance) -> Move:
        if len(plays := glance.legal_moves) == 1:
            return plays[0]
        worths = self._appraiser.worths(glance)
        return plays[worths.index(max(worths))]

    def _letter(self, view: TalaiaView, seat: int) -> PlaceLetter:
        """Cheapen what the others hold. Their stored cards are unseen, but likely of the dear goods."""
        rivals = len(view.scores) - 1

        def harm(island: Island) -> float:
            price = view.prices[island]
            held = [sum(card.island is island for card in cards) for cards in view.warehouses]
            theirs = (sum(held) - held[seat]) / rivals + (price + 1) / sum(
                view.prices.values(), len(view.prices)
            )
            return min(price, self.game.options.letter_drop) * (theirs - held[seat]) + self._taste[island]

        letters = [move for move in view.legal_moves if isinstance(move, PlaceLetter)]
        return max(letters, key=lambda letter: harm(letter.island))


def _sale(view: TalaiaView, seat: int) -> Sell:
    """Sell the goods that are dear enough, or come as near to that as a house allows."""
    lowest = LOWEST_SELLING_PRICE.get(view.round, 0)
    goods = whole_warehouse(view.warehouses[seat], view.stored)
    dear: set[Card] = {card for card in goods if view.prices[card.island] >= lowest}
    sales = [move for move in view.legal_moves if isinstance(move, Sell)]
    misses = [len(dear.symmetric_difference(sale.cards)) for sale in sales]
    return sales[misses.index(min(misses))]
