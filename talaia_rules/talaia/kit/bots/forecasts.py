"""What the rules would make of a trick if it ended with one more play, asked once for all tricks of a shape.

A trick's shape is its plays without their ranks. Under the usual rules, the shape and the trump decide which
island or corsair wins. With the winning card, they decide all that happens to the market.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Final, TypeAlias

from attrs import frozen

from talaia_rules.talaia.facts import PlayedTrick
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.bots.glance import Glance
from talaia_rules.talaia.moves import Play, PlayCard
from talaia_rules.talaia.pieces import CORSAIR, ISLANDS, RANKS, Card, Island
from talaia_rules.talaia.rules import market, playing, signals, tricks

_PRICES = range(market.HIGHEST_PRICE + 1)
_MOST_SHAPES = 20_000
_NO_CARDS: Final[dict[Island | None, int]] = dict.fromkeys((None, *ISLANDS), 0)


@frozen(eq=False)
class Effect:
    """What a trick does. Equal effects are one object, so that a bot weighs each of them once."""

    mine: bool
    """Whether the last play wins it."""
    repelled: int
    moves: tuple[tuple[Island, Sequence[int]], ...]
    """Each good whose price moves, and how far it moves from each price."""


_effect: Final = cache(Effect)

Forecast: TypeAlias = tuple[Effect, float]
"""How a trick would end, and the odds that none of the later players beats the winning card."""


_Endings: TypeAlias = tuple[Island | None, dict[int, Forecast]]
"""For the tricks of one shape: the island whose highest card wins, if any does, and the forecast for each
rank of that card. A rival's rank is negative."""


@lru_cache(maxsize=8)
def forecaster(game: Talaia) -> "Forecaster":
    """The forecaster that all bots share at this table, which has no house."""
    return Forecaster(game)


class Forecaster:
    """Asks the rules, and keeps their answers."""

    def __init__(self, game: Talaia) -> None:
        self._game = game
        self._by_shape: dict[tuple[object, ...], dict[object, list[_Endings | None]]] = {}
        self._by_bearing: dict[tuple[object, ...], _Endings] = {}

    def forecasts(self, seen: Glance) -> list[Forecast]:
        """The forecast for each legal play."""
        highest = _NO_CARDS.copy()
        so_far: list[object] = [seen.trump]
        for play in seen.trick:
            if isinstance(play, PlayCard):
                card = play.card
                island, rank = card.island, card.rank
                so_far += island, play.fire, play.smoke
                if rank > highest[island]:
                    highest[island] = rank
            else:
                so_far.append(play.declaration)
        if (by_last_play := self._by_shape.get(key := tuple(so_far))) is None:
            if len(self._by_shape) > _MOST_SHAPES:
                self._by_shape = {}
            by_last_play = self._by_shape[key] = defaultdict(lambda: [None] * 4)
        found, last = [], None
        for play in seen.legal_moves:
            if not isinstance(play, PlayCard):
                own, rank, shapes, calls = None, 0, by_last_play[play.declaration], 0
            else:
                if play.card is not last:
                    last = play.card
                    own, rank = last.island, last.rank
                    shapes = by_last_play[own]
                calls = (3 if play.fire else 1) if play.smoke else (2 if play.fire else 0)
            if (endings := shapes[calls]) is None:
                endings = shapes[calls] = self._endings(seen, play)
            winning, known = endings
            best = highest[winning]
            best = rank if own is winning and rank > best else -best
            if best not in known:
                known[best] = self.asked(seen, play)
            found.append(known[best])
        return found

    def _endings(self, seen: Glance, play: Play) -> _Endings:
        """Shapes that differ only in plays that have no bearing on the market share their forecasts."""
        trick = self._trick(seen, play)
        plays, win = trick.plays, tricks.trick_winner(self._game, trick)
        card = CORSAIR if win is None else plays[win.place].card
        winning, corsairs = None if card is CORSAIR else card.island, market.corsairs_in(plays)
        signals_and_lead = trick.trump, signals.smoked_island(plays), playing.led_island(seen.trick)
        pillaged = corsairs and frozenset([one.card.island for one in plays if isinstance(one, PlayCard)])
        boarder = win if winning is None else None
        key = winning, boarder, signals_and_lead, len(plays), corsairs, pillaged
        return self._by_bearing.setdefault(key, (winning, {}))

    def _trick(self, seen: Glance, play: Play) -> PlayedTrick:
        plays, trump = (*seen.trick, play), play.card.island if play.fire else seen.trump
        trump = signals.trump_in_force(self._game.options, trump, plays)
        return PlayedTrick(plays, trump, seen.leader, seen.prices, seen.round, len(seen.hand) - 2)

    def asked(self, seen: Glance, play: Play) -> Forecast:
        """The forecast for one play, straight from the rules."""
        game, trick = self._game, self._trick(seen, play)
        if (win := tricks.trick_winner(game, trick)) is None:
            return _effect(False, 0, ()), 0.0
        winning, smoked = trick.plays[win.place].card, signals.smoked_island(trick.plays)
        odds = _odds_against_one(winning, trick.trump, smoked, playing.led_island(seen.trick))
        moves = [(due.island, price_moves(due.change)) for due in market.price_changes(game, trick, winning)]
        effect = _effect(
            win.place == len(seen.trick), market.repelled_corsairs(game, trick, winning), tuple(moves)
        )
        return effect, odds ** (game.players - len(trick.plays))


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
