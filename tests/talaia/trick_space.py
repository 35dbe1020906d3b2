"""Counting the legal tricks from the naive rules alone, to check the size of the engine's scopes.

A *shape* is a trick without its ranks: the trump before it, and each play's island and calls. Islands are
named in the order in which they first appear, trump first.
"""

from collections import Counter
from functools import cache
from itertools import product
from math import factorial, perm, prod

from tests.talaia import naive

ISLANDS = ("MA", "ME", "IB", "FO")
BANDS = ((1, 2, 3), (4, 5, 6, 7), (8, 9, 10, 11, 12))
CALLS = ("", " fire", " smoke", " fire smoke")
CORSAIR_MOVES = ("X board", "X pillage")
READINGS = [
    {"smoke_market": market, "fire_starts": fire, "corsair_lead": lead}
    for market in ("ordinary", "ignored")
    for fire in ("this_trick", "next_trick")
    for lead in ("next_island", "free")
]


def islands_for(players):
    return ISLANDS[:3] if players == 3 else ISLANDS


def is_lit(trump, trick):
    return trump is not None or any("fire" in play.calls for play in trick)


def shapes(players, reading, length):
    """Each (trump, plays) of this length that some hands make legal. A card's rank is its place, from 1."""
    if length == 0:
        yield from ((None, ()), ("MA", ()))
        return
    for trump, trick in shapes(players, reading, length - 1):
        named = {trump, *(play.island for play in trick)} - {None, "X"}
        moves = [
            f"{island}{length}{calls}" for island in islands_for(players)[: len(named) + 1] for calls in CALLS
        ]
        if sum(play.island == "X" for play in trick) < 4:
            moves += CORSAIR_MOVES
        for move in moves:
            # More cards in hand only ever forbid more, so a hand of this one card decides.
            if naive.refusing_clause(reading, trick, move.split()[:1], is_lit(trump, trick), 1, move) is None:
                yield trump, (*trick, naive.read(move))


def reduced_count(players, reading):
    """How many tricks stand for all: each shape, times each island's ways to be ordered and banded."""
    return sum(prod(map(_patterns, _sizes(trick))) for _, trick in shapes(players, reading, players))


def unreduced_count(players, reading):
    """How many tricks there are: each shape, times the ways to name its islands and to give them ranks."""
    return sum(
        perm(len(islands_for(players)), len({trump, *(play.island for play in trick)} - {None, "X"}))
        * prod(perm(12, size) for size in _sizes(trick))
        for trump, trick in shapes(players, reading, players)
    )


def _sizes(trick):
    return Counter(play.island for play in trick if play.island != "X").values()


@cache
def _patterns(count):
    """The orders of `count` cards of one island, times the ways to spread them over the price bands."""
    spreads = product(*(range(len(band) + 1) for band in BANDS))
    return factorial(count) * sum(sum(sizes) == count for sizes in spreads)
