"""The keys of a position, each with the reader of its value."""

from collections.abc import Mapping

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, by_seat, counts_by_seat
from talaia_rules.core.reading import LARGEST_COUNT
from talaia_rules.core.values.strings import quoted
from talaia_rules.talaia.moves import Play, Sell
from talaia_rules.talaia.notation import parse_cards, parse_island, parse_move
from talaia_rules.talaia.pieces import CORSAIRS, Card, Cards, Island
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.market import HIGHEST_PRICE, LOWEST_PRICE
from talaia_rules.talaia.rules.setup import islands_in_play
from talaia_rules.talaia.table import PHASE_NAMES


def _cards(value: object, players: int) -> Cards:
    return parse_cards(reading.words(value))


def _stored(value: object, players: int) -> Card | None:
    cards = _cards(value, players)
    if len(cards) > 1:
        raise InputError("a seat stores one card a round")
    return cards[0] if cards else None


def _play(value: object) -> Play:
    move = parse_move(reading.text(value))
    if not isinstance(move, Play):
        raise InputError(Phrase("{value} is not the play of a card", value=quoted(value)))
    return move


def _choice(value: object, players: int) -> Sell | None:
    move = None if value == "" else parse_move(reading.text(value))
    if move is not None and not isinstance(move, Sell):
        raise InputError(Phrase("{value} is not a sale", value=quoted(value)))
    return move


def _island(value: object, players: int) -> Island:
    island = parse_island(reading.text(value))
    if island not in islands_in_play(players):
        raise InputError(
            Phrase("{piece} is not in play with {players} players", piece=island, players=players)
        )
    return island


def _prices(value: object, players: int) -> Mapping[Island, int]:
    if not isinstance(value, Mapping):
        raise InputError(Phrase("expected a table such as {{ MA = 3 }}, found {value}", value=quoted(value)))
    prices: dict[Island, int] = {}
    for name, price in value.items():
        island = _island(name, players)
        with located(island):
            if island in prices:
                raise InputError("the price is given twice")
            prices[island] = reading.integer(price, LOWEST_PRICE, HIGHEST_PRICE)
    return prices


ROUND = Key("round", lambda value, _: reading.integer(value, 1, ROUNDS))
PHASE = Key("phase", lambda value, _: reading.one_of(value, PHASE_NAMES.values(), "phase"))
OPENER = Key("opener", reading.seat)
LEADER = Key("leader", reading.seat)
HANDS = Key("hands", by_seat(_cards))
TRICK = Key("trick", lambda value, players: reading.listed(value, _play, players - 1))
PRICES = Key("prices", _prices)
TRUMP = Key("trump", lambda value, players: None if value == "" else _island(value, players))
LIGHTER = Key("lighter", reading.optional_seat)
TRICKS = Key("tricks", counts_by_seat)
REPELLED = Key("repelled", by_seat(lambda value, _: reading.integer(value, 0, CORSAIRS)))
SMOKE = Key("smoke", counts_by_seat)
WAREHOUSES = Key("warehouses", by_seat(_cards))
STORED = Key("stored", by_seat(_stored))
CHOICES = Key("choices", by_seat(_choice))
PLAYED = Key("played", _cards)
GONE = Key("gone", _cards)
UNDEALT = Key("undealt", _cards)
SCORES = Key("scores", by_seat(lambda value, _: reading.integer(value, -LARGEST_COUNT)))

KEYS = (
    *(ROUND, PHASE, OPENER, LEADER, HANDS, TRICK, PRICES, TRUMP, LIGHTER, TRICKS, REPELLED, SMOKE),
    *(WAREHOUSES, STORED, CHOICES, PLAYED, GONE, UNDEALT, SCORES),
)
