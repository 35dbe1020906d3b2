"""What the heuristic bot thinks a play is worth, in points. The weights are rough estimates."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import frozen

from talaia_rules.core.values.evolve import quick_init
from talaia_rules.talaia.facts import PlayedTrick, PriceChange
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import Play, PlayCard
from talaia_rules.talaia.options import Options
from talaia_rules.talaia.pieces import CORSAIR, RANKS, Card, Island, IslandCard
from talaia_rules.talaia.rules import market, signals, tricks
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.view import TalaiaView

USUAL_PRICE = 3.5
"""Where a good that is not trump tends to end up."""
TRUMP_FALL = 0.35
"""How far the trump's price falls with each trick still to play."""
FORCED_OUT = 0.2
"""How many cards of an island one must follow with, for each trick still to play."""
LETTER = 1.5
"""What a stored corsair is worth, for each point by which a letter lowers a price, at most."""
HIGH_CARD = 0.7
TRUMP_CARD = 0.5
CORSAIR_CARD = 0.6
SMOKE_CARD = 1.2
"""What each is worth unspent, in tricks that it may yet win."""
MARKET = 0.6
"""How much of a change in price lasts until the sale, in the last trick."""
FIRE = 0.25
"""How much each trick of expected lead adds to the odds of the fire's bonus."""


@quick_init
@frozen
class Forecast:
    """The place that wins a trick, the changes in price, and how many corsairs are repelled."""

    place: int
    changes: Sequence[PriceChange]
    repelled: int


@lru_cache(maxsize=32)
def _known_leads(options: Options) -> dict[tuple[Play, Island | None], Forecast | None]:
    """The forecasts made so far for a lead and a trump. Under the usual rules they depend on nothing else."""
    return {}


class Appraisal:
    """The worth of each play that one seat can make now. `game` has no house."""

    def __init__(self, game: Talaia, view: TalaiaView, seat: int, taste: Mapping[Island, float]) -> None:
        self._game, self._options, self._view, self._seat = game, game.options, view, seat
        self._rivals = len(view.scores) - 1
        self._followers = self._rivals - len(view.trick)
        self._later = len(view.hand) - 2
        """The tricks still to play after this one."""
        self._smoked = signals.smoked_island(view.trick)
        self._prices = dict(view.prices.items())
        self._taste = taste
        self._corsairs = view.hand.count(CORSAIR)
        self._known_leads = {} if view.trick else _known_leads(game.options)
        self._length = dict.fromkeys(self._prices, 0)
        for card in view.hand:
            if card is not CORSAIR:
                self._length[card.island] += 1
        self._plans = {island: self._plan(island, length) for island, length in self._length.items()}
        self._stake = self._stakes()
        self._kept: dict[Island | None, float] = {}

    def worth(self, play: Play) -> float:
        """What the play gains now, less what it gives up."""
        if not isinstance(play, PlayCard):
            spent = CORSAIR_CARD if self._later else 0
            return self._trick(play) + self._store_after(None) - spent
        card = play.card
        worth = self._trick(play) + self._store_after(card.island) - self._unspent(card)
        if play.smoke:
            worth -= self._smoke_cost()
        return worth + self._fire(card.island) if play.fire else worth

    def _plan(self, island: Island, length: int) -> float:
        """The worth of meaning to store one of `length` cards: the likely price, if one is left by then."""
        price: float = self._prices[island]
        if island is self._view.trump:
            price = max(0, price - TRUMP_FALL * self._later)
        else:
            price += (USUAL_PRICE - price) * self._later / (self._later + 6)
        # A cheap good can be kept for a later Llotja, except in the last round.
        if self._view.round < ROUNDS:
            price = max(price, (price + USUAL_PRICE) / 2)
        return (price + self._taste[island]) * min(1, length / (1 + FORCED_OUT * self._later))

    def _store_after(self, played: Island | None) -> float:
        """The best card to store, once a card of this island, or a corsair, has left the hand."""
        if played not in self._kept:
            plans = [plan for island, plan in self._plans.items() if island is not played]
            if played is not None:
                plans.append(self._plan(played, self._length[played] - 1))
            if self._corsairs > (played is None):
                plans.append(LETTER * min(1, self._options.letter_drop / 2))
            self._kept[played] = max(plans)
        return self._kept[played]

    def _stakes(self) -> dict[Island, float]:
        """What a step up in each price is worth: my goods, the one I mean to store too, against a rival's."""
        stakes = dict.fromkeys(self._prices, -1 / len(self._prices))
        stakes[max(self._plans, key=self._plans.__getitem__)] += 1
        for seat, cards in enumerate(self._view.warehouses):
            for card in cards:
                stakes[card.island] += 1 if seat == self._seat else -1 / self._rivals
        return stakes

    def _trick(self, play: Play) -> float:
        """The trick's point if the play wins it, and the move in prices either way."""
        view = self._view
        plays = (*view.trick, play)
        trump = signals.trump_in_force(self._options, play.card.island if play.fire else view.trump, plays)
        smoked = play.card.island if play.smoke else self._smoked
        forecast = self._forecast(plays, trump) if view.trick else self._lead_forecast(play, trump)
        if forecast is None:
            return 0
        holds = self._holds(plays[forecast.place].card, trump, smoked)
        shift = 0.0
        for due in forecast.changes:
            shift += self._shift(due.island, due.change)
        bonus = self._options.repel_bonus * forecast.repelled
        points: float = self._options.trick_points + bonus
        if forecast.place < len(view.trick):
            points = -bonus / self._rivals
        elif self._view.lighter is not None:
            points += FIRE if self._view.lighter == self._seat else 0
        return holds * (points + shift * MARKET * 6 / (self._later + 6))

    def _forecast(self, plays: tuple[Play, ...], trump: Island | None) -> Forecast | None:
        """What the rules would make of the trick if it ended here; `None` if nobody would win."""
        game, view = self._game, self._view
        trick = PlayedTrick(plays, trump, view.leader, view.prices, view.round, self._later)
        if (win := tricks.trick_winner(game, trick)) is None:
            return None
        winning = plays[win.place].card
        changes = market.price_changes(game, trick, winning)
        return Forecast(win.place, changes, market.repelled_corsairs(game, trick, winning))

    def _lead_forecast(self, lead: Play, trump: Island | None) -> Forecast | None:
        """A leader has the most plays to weigh, and the same ones come up in every game."""
        if known := self._known_leads.get((lead, trump)):
            return known
        self._known_leads[lead, trump] = forecast = self._forecast((lead,), trump)
        return forecast

    def _holds(self, winning: Card, trump: Island | None, smoked: Island | None) -> float:
        """The odds that no later player beats the winning card."""
        if winning is CORSAIR:
            each = 0.95 if trump is None else 0.7
        elif winning.island is (smoked or trump) and winning.island is not (self._view.led or winning.island):
            each = 0.85 + 0.15 * winning.rank / len(RANKS)
        else:
            each = 0.2 + 0.78 * winning.rank / len(RANKS)
            if trump is not None and smoked is None and winning.island is not trump:
                each *= 0.88
        return each**self._followers

    def _shift(self, island: Island, change: int) -> float:
        before = self._prices[island]
        return (market.within_bounds(before + change) - before) * self._stake[island]

    def _unspent(self, card: IslandCard) -> float:
        if not self._later:
            return 0
        height = card.rank / len(RANKS)
        if card.island is self._view.trump:
            return TRUMP_CARD + (1 - TRUMP_CARD) * HIGH_CARD * height
        return HIGH_CARD * height * height * height

    def _smoke_cost(self) -> float:
        """Smoke is saved for a good moment, until the game has too few tricks left to spend it."""
        tricks_left = self._later + (ROUNDS - self._view.round) * 10
        return SMOKE_CARD * min(1, tricks_left / (4 * self._view.smoke[self._seat]))

    def _fire(self, island: Island) -> float:
        """The bonus or the false alarm, the tricks that trumps will win, and the fall in their price."""
        view, later = self._view, self._later
        trumps = self._length[island] - 1 - (later + 1) / len(self._prices)
        best_rival = max(count for seat, count in enumerate(view.tricks) if seat != self._seat)
        lead = view.tricks[self._seat] + 1 - best_rival + 0.7 * trumps - 0.1 * later
        odds = max(0, min(1, 0.5 + FIRE * lead))
        gamble = odds * self._options.fire_bonus - (1 - odds) * self._options.false_alarm
        fall = self._shift(island, -round(TRUMP_FALL * later)) * MARKET
        return gamble + 0.5 * trumps + fall
