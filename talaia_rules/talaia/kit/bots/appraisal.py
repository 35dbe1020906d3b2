"""What the heuristic bot thinks a play is worth, in points. The weights are rough estimates."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from attrs import frozen

from talaia_rules.core.values.frozen_map import thaw
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.kit.bots.forecasts import Effect, forecaster, price_moves
from talaia_rules.talaia.kit.bots.glance import Glance
from talaia_rules.talaia.moves import PlayCard
from talaia_rules.talaia.pieces import CORSAIR, ISLANDS, RANKS, Goods, Island
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.market import HIGHEST_PRICE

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
_NO_CARDS = dict.fromkeys(ISLANDS, 0)


class Appraiser:
    """Weighs plays for one seat. `game` has no house, and `taste` is a small liking for each good."""

    def __init__(self, game: Talaia, taste: Mapping[Island, float]) -> None:
        self._options, self._forecaster, self._taste = game.options, forecaster(game), taste
        self._rivals = game.players - 1
        self._letter = LETTER * min(1, game.options.letter_drop / 2)

    def worths(self, seen: Glance) -> list[float]:
        """What each play gains now, less what it gives up."""
        seat, trump, later = seen.seat, seen.trump, len(seen.hand) - 2
        stage = _stage(later, seen.round == ROUNDS)
        odds_of_keeping, taste = stage.odds_of_keeping, self._taste
        prices, lengths, corsairs = thaw(seen.prices), _NO_CARDS.copy(), 0
        for held in seen.hand:
            if held is CORSAIR:
                corsairs += 1
            else:
                lengths[held.island] += 1

        # The plan is to store a card of the best good, which only a play of that good can spoil.
        best = second = likely_of_best = -1.0
        for island, price in prices.items():
            likely = (stage.trump_prices if island is trump else stage.prices)[price] + taste[island]
            plan = likely * odds_of_keeping[lengths[island]]
            if plan > best:
                best, second, planned, likely_of_best = plan, best, island, likely
            elif plan > second:
                second = plan
        letter = self._letter if corsairs else 0
        kept = best if best > letter else letter
        spoilt = max(second, likely_of_best * odds_of_keeping[lengths[planned] - 1], letter)

        stakes = _stakes(seen.warehouses, seat, planned, *prices)
        horizon = later + 6.0
        own_points, repel_bonus = self._options.trick_points, self._options.repel_bonus
        toward_fire, smoke_cost = FIRE if seen.lighter == seat else 0, 0.0
        worths: list[float] = []
        gains: dict[Effect, float] = {}
        last = lit = None
        for play, (effect, holds) in zip(seen.legal_moves, self._forecaster.forecasts(seen)):  # noqa: B905
            if effect in gains:
                gain = gains[effect]
            else:
                # The trick's points if the play wins it, and the move in prices either way.
                shift, bonus = 0.0, repel_bonus * effect.repelled
                for good, by_price in effect.moves:
                    shift += by_price[prices[good]] * stakes[good]
                points = own_points + bonus + toward_fire if effect.mine else -bonus / self._rivals
                gain = gains[effect] = points + shift * MARKET * 6.0 / horizon
            if not isinstance(play, PlayCard):
                stored = kept if corsairs > 1 else best
                worths.append(holds * gain + stored - (CORSAIR_CARD if later else 0))
                continue
            if play.card is not last:
                last = play.card
                island = last.island
                stored = spoilt if island is planned else kept
                unspent = (stage.trump_cards if island is trump else stage.cards)[last.rank]
            worth = holds * gain + stored - unspent
            if play.smoke:
                smoke_cost = smoke_cost or _smoke_cost(later, seen.round, seen.smoke[seat])
                worth -= smoke_cost
            if play.fire:
                if island is not lit:
                    fall = price_moves(-round(TRUMP_FALL * later))[prices[island]] * stakes[island] * MARKET
                    lit, fire = island, self._fire(seen, lengths[island]) + fall
                worth += fire
            worths.append(worth)
        return worths

    def _fire(self, seen: Glance, length: int) -> float:
        """The bonus or the false alarm, and the tricks that the trumps will win."""
        seat, later, tricks = seen.seat, len(seen.hand) - 2, seen.tricks
        trumps = length - 1 - (later + 1) / len(seen.prices)
        lead = tricks[seat] + 1 - max(tricks[:seat] + tricks[seat + 1 :]) + 0.7 * trumps - 0.1 * later
        odds = max(0, min(1, 0.5 + FIRE * lead))
        return odds * self._options.fire_bonus - (1 - odds) * self._options.false_alarm + 0.5 * trumps


@frozen
class _Stage:
    """The estimates that depend only on how many tricks are still to play."""

    prices: Sequence[float]
    """By its price now, what a good is likely to fetch."""
    trump_prices: Sequence[float]
    odds_of_keeping: Sequence[float]
    """By the number of an island's cards in the hand, the odds that one is left to store."""
    cards: Sequence[float]
    """By rank, what a card is worth unspent."""
    trump_cards: Sequence[float]


@lru_cache(maxsize=128)
def _stage(later: int, last_round: bool) -> _Stage:
    def likely(price: float) -> float:
        # A cheap good can be kept for a later Llotja, except in the last round.
        return price if last_round else max(price, (price + USUAL_PRICE) / 2)

    prices, counts = range(HIGHEST_PRICE + 1), range(len(RANKS) + 1)
    heights = [rank / len(RANKS) for rank in counts]
    return _Stage(
        [likely(price + (USUAL_PRICE - price) * later / (later + 6)) for price in prices],
        [likely(max(0, price - TRUMP_FALL * later)) for price in prices],
        [min(1, length / (1 + FORCED_OUT * later)) for length in counts],
        [HIGH_CARD * height * height * height if later else 0 for height in heights],
        [TRUMP_CARD + (1 - TRUMP_CARD) * HIGH_CARD * height if later else 0 for height in heights],
    )


@lru_cache(maxsize=256)
def _stakes(
    warehouses: tuple[Goods, ...], seat: int, planned: Island, *goods: Island
) -> Mapping[Island, float]:
    """What a step up in each price is worth: my goods, the one I mean to store too, against a rival's."""
    stakes = dict.fromkeys(goods, -1 / len(goods))
    stakes[planned] += 1
    for holder, cards in enumerate(warehouses):
        for card in cards:
            stakes[card.island] += 1 if holder == seat else -1 / (len(warehouses) - 1)
    return stakes


@lru_cache(maxsize=1024)
def _smoke_cost(later: int, round: int, smoke_left: int) -> float:
    """Smoke is saved for a good moment, until the game has too few tricks left to spend it."""
    return SMOKE_CARD * min(1, (later + (ROUNDS - round) * 10) / (4 * smoke_left))
