"""What the rules would make of a trick if it ended with one more play, asked once for all tricks of a shape.

A trick's shape is its plays without their ranks. Under the usual rules, the shape and the trump decide which
island or corsair wins. With the winning card, they decide all that happens to the market.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from talaia_rules.talaia.facts import PlayedTrick
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.moves import Declaration, Play, PlayCard
from talaia_rules.talaia.pieces import CORSAIR, RANKS, Card, Island
from talaia_rules.talaia.rules import market, signals, tricks
from talaia_rules.talaia.view import TalaiaView

Shape: TypeAlias = tuple[Island, bool, bool] | Declaration
"""A play without its rank: its island and its calls, or else a corsair's declaration."""

_PRICES = range(market.HIGHEST_PRICE + 1)
_MOST_SHAPES = 20_000


class Forecast(NamedTuple):
    """How a trick would end."""

    mine: bool
    """Whether the last play wins it."""
    holds: float
    """The odds that none of the later players beats the winning card."""
    repelled: int
    moves: tuple[tuple[Island, Sequence[int]], ...]
    """Each good whose price moves, and how far it moves from each price."""


_NOBODY_WINS = Forecast(False, 0, 0, ())


_Endings: TypeAlias = tuple[Island | None, dict[int, Forecast]]
"""For the tricks of one shape: the island whose highest card wins, if any does, and the forecast for each
winning card. A rival's card is negative."""


@lru_cache(maxsize=8)
def forecaster(game: Talaia) -> "Forecaster":
    """The forecaster that all bots share at this table, which has no house."""
    return Forecaster(game)


class Forecaster:
    """Asks the rules, and keeps their answers."""

    def __init__(self, game: Talaia) -> None:
        self._game = game
        self._by_shape: dict[tuple[object, ...], dict[Shape, _Endings]] = {}

    def forecasts(self, view: TalaiaView, plays: Sequence[Play]) -> list[Forecast]:
        """The forecast for each of these plays, by the seat that is to act."""
        highest: dict[Island | None, int] = {}
        so_far: list[object] = [view.trump]
        for play in view.trick:
            if isinstance(play, PlayCard):
                card = play.card
                so_far.append((card.island, play.fire, play.smoke))
                if card > highest.get(card.island, 0):
                    highest[card.island] = card
            else:
                so_far.append(play.declaration)
        if len(self._by_shape) > _MOST_SHAPES:
            self._by_shape = {}
        by_last_play, found = self._by_shape.setdefault(tuple(so_far), {}), []
        for play in plays:
            own: Island | None
            shape: Shape
            if isinstance(play, PlayCard):
                own = play.card.island
                shape = own, play.fire, play.smoke
            else:
                own, shape = None, play.declaration
            if (endings := by_last_play.get(shape)) is None:
                endings = by_last_play[shape] = self._endings(view, play)
            island, known = endings
            best = highest.get(island, 0)
            winning = play.card if own is island and play.card > best else -best
            if (forecast := known.get(winning)) is None:
                forecast = known[winning] = _shared(self.asked(view, play))
            found.append(forecast)
        return found

    def _endings(self, view: TalaiaView, play: Play) -> _Endings:
        trick = self._trick(view, play)
        win = tricks.trick_winner(self._game, trick)
        winning = CORSAIR if win is None else trick.plays[win.place].card
        return None if winning is CORSAIR else winning.island, {}

    def _trick(self, view: TalaiaView, play: Play) -> PlayedTrick:
        plays, trump = (*view.trick, play), play.card.island if play.fire else view.trump
        trump = signals.trump_in_force(self._game.options, trump, plays)
        return PlayedTrick(plays, trump, view.leader, view.prices, view.round, len(view.hand) - 2)

    def asked(self, view: TalaiaView, play: Play) -> Forecast:
        """The forecast for one play, straight from the rules."""
        game, trick = self._game, self._trick(view, play)
        if (win := tricks.trick_winner(game, trick)) is None:
            return _NOBODY_WINS
        winning = trick.plays[win.place].card
        odds = _odds_against_one(winning, trick.trump, signals.smoked_island(trick.plays), view.led)
        return Forecast(
            win.place == len(view.trick),
            odds ** (game.players - len(trick.plays)),
            market.repelled_corsairs(game, trick, winning),
            tuple(
                [(due.island, price_moves(due.change)) for due in market.price_changes(game, trick, winning)]
            ),
        )


@lru_cache(maxsize=4096)
def _shared(forecast: Forecast) -> Forecast:
    """Equal forecasts are one object, so that a bot can tell at a glance that it has just weighed it."""
    return forecast


@lru_cache(maxsize=256)
def price_moves(change: int) -> Sequence[int]:
    """How far a change moves each price, within the bounds."""
    return tuple([market.within_bounds(price + change) - price for price in _PRICES])


def _odds_against_one(
    winning: Card, trump: Island | None, smoked: Island | None, led: Island | None
) -> float:
    """The odds that one later player does not beat the winning card. They are rough estimates."""
    if winning is CORSAIR:
        return 0.95 if trump is None else 0.7
    if winning.island is (smoked or trump) and winning.island is not (led or winning.island):
        return 0.85 + 0.15 * winning.rank / len(RANKS)
    odds = 0.2 + 0.78 * winning.rank / len(RANKS)
    return odds * 0.88 if trump is not None and smoked is None and winning.island is not trump else odds
