"""Small positions in which rare clauses are near, and ways to make a position smaller still.

The lowest draw always gives the plainest choice, so that shrinking the draws simplifies the position.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from math import prod
from random import Random
from typing import Final

from talaia_rules.core import reading
from talaia_rules.core.actors import label
from talaia_rules.core.reading import Plain
from talaia_rules.talaia.game import Talaia
from talaia_rules.talaia.notation import parse_cards
from talaia_rules.talaia.pieces import CORSAIR, CORSAIRS, Card, Cards, IslandCard, written
from talaia_rules.talaia.rules.deal import ROUNDS
from talaia_rules.talaia.rules.market import HIGHEST_PRICE, LOWEST_PRICE
from talaia_rules.talaia.rules.setup import deck, islands_in_play

_MOST_SHORTER_HANDS: Final = 250


def situation(game: Talaia, rng: Random) -> dict[str, Plain]:
    """Mostly a round's last one to three tricks; otherwise a Llotja, or a deal."""
    goods: list[Card] = [card for card in deck(game.players) if card is not CORSAIR]
    phase = rng.choice(["tricks"] * 7 + ["sale", "letters", "deal"])
    round = rng.choice((1, 1, 2, 3, ROUNDS, ROUNDS))
    position: dict[str, Plain] = {} if round == 1 else {"round": round}
    if phase == "tricks":
        position |= _last_tricks(game, goods, rng)
    elif phase != "deal":
        letters = rng.randint(1, min(CORSAIRS, game.players)) if phase == "letters" else 0
        stored = _with_corsairs(game.players, 1, letters, goods, rng)
        position |= {"phase": phase, "stored": stored}
    if phase != "deal" and _sometimes(rng):
        position["leader"] = label(rng.randrange(game.players))
    if round > 1 and _sometimes(rng, one_in=2):
        position["warehouses"] = [
            written(_drawn(goods, rng.randrange(round), rng)) for _ in range(game.players)
        ]
    if _sometimes(rng):
        islands = islands_in_play(game.players)
        position["prices"] = {str(island): rng.randint(LOWEST_PRICE, HIGHEST_PRICE) for island in islands}
    if _sometimes(rng, one_in=4):
        position["scores"] = [rng.randrange(6) for _ in range(game.players)]
    return position


def _last_tricks(game: Talaia, goods: list[Card], rng: Random) -> dict[str, Plain]:
    size, corsairs = rng.choice((2, 2, 3, 3, 4)), rng.choice((0, 1, 1, 2, 3, CORSAIRS))
    position: dict[str, Plain] = {"hands": _with_corsairs(game.players, size, corsairs, goods, rng)}
    if _sometimes(rng):
        position["trump"] = str(rng.choice(islands_in_play(game.players)))
        position["lighter"] = label(rng.randrange(game.players))
    if _sometimes(rng, one_in=4):
        position["tricks"] = [rng.randrange(2) for _ in range(game.players)]
    if _sometimes(rng, one_in=4):
        position["smoke"] = [rng.randint(0, game.options.smoke_cards) for _ in range(game.players)]
    return position


def _with_corsairs(players: int, size: int, corsairs: int, goods: list[Card], rng: Random) -> list[str]:
    """A pile for each seat. Corsairs mostly go one to a seat, which lets a whole trick pillage."""
    piles: list[list[Card]] = [[] for _ in range(players)]
    seat = rng.randrange(players)
    for _ in range(corsairs):
        piles[seat].append(CORSAIR)
        if len(piles[seat]) == size or not _sometimes(rng, one_in=6):
            seat = (seat + 1) % players
    return [written([*pile, *_drawn(goods, size - len(pile), rng)][:size]) for pile in piles]


def _drawn(goods: list[Card], count: int, rng: Random) -> list[Card]:
    return [goods.pop(rng.randrange(len(goods))) for _ in range(count)]


def _sometimes(rng: Random, one_in: int = 3) -> bool:
    return rng.randrange(one_in) == one_in - 1


def simpler(game: Talaia, position: Mapping[str, Plain]) -> Iterator[dict[str, Plain]]:
    """Each way to say less: fewer keys, shorter hands, an earlier round, fewer corsairs and goods."""
    for dropped in (*([key] for key in position), ["trump", "lighter"], ["round", "opener", "warehouses"]):
        if all(key in position for key in dropped[:2]):
            yield {key: value for key, value in position.items() if key not in dropped}
    # A card that leaves a pile goes among the undealt, so these can no longer be listed.
    base = {key: value for key, value in position.items() if key != "undealt"}
    piles = {key: _piles(base[key]) for key in ("hands", "stored", "warehouses") if key in base}
    for hands in _one_trick_shorter(piles.get("hands", ())):
        yield base | {"hands": [written(hand) for hand in hands]}
    if isinstance(round := base.get("round"), int) and round > 1:
        yield base | {"round": round - 1}
    if isinstance(prices := base.get("prices"), Mapping):
        for dropped_island in prices:
            yield base | {"prices": {key: price for key, price in prices.items() if key != dropped_island}}
    named = {card for key in piles for pile in piles[key] for card in pile}
    spare = [card for card in deck(game.players) if isinstance(card, IslandCard) and card not in named]
    # One spare card of each island, since a corsair's stand-in may have to leave its holder void.
    stand_ins = list({card.island: card for card in reversed(spare)}.values())
    for key, by_seat in piles.items():
        for seat, pile in enumerate(by_seat):
            for other in _plainer(pile, stand_ins, may_shrink=key == "warehouses"):
                yield base | {
                    key: [written(cards) for cards in (*by_seat[:seat], other, *by_seat[seat + 1 :])]
                }


def _piles(value: Plain) -> tuple[Cards, ...]:
    return reading.listed(value, lambda pile: parse_cards(reading.words(pile)))


def _one_trick_shorter(hands: tuple[Cards, ...]) -> Iterator[list[Cards]]:
    """One card fewer in each hand: every way while the ways are few, else the nth card of each."""
    sizes = [len(hand) for hand in hands]
    if max(sizes, default=0) <= 2:
        return
    few = prod(sizes) <= _MOST_SHORTER_HANDS
    for places in product(*map(range, sizes)) if few else ((n,) * len(hands) for n in range(min(sizes))):
        yield [(*hand[:place], *hand[place + 1 :]) for hand, place in zip(hands, places, strict=True)]


def _plainer(pile: Cards, stand_ins: list[IslandCard], *, may_shrink: bool) -> Iterator[Cards]:
    if may_shrink:
        yield from ((*pile[:place], *pile[place + 1 :]) for place in range(len(pile)))
    elif CORSAIR in pile:
        yield from ((card, *pile[:-1]) for card in stand_ins)
