"""Every legal trick, up to renaming islands and to what matters of ranks. docs/proofs.md has the argument.

A *shape* is a trick without its ranks: the trump before it, and each play's island and calls. Islands are
named in the order in which they first appear, trump first.
"""

from functools import cache
from itertools import chain, permutations, product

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


@cache
def lowest_alike(ranks):
    """The lowest ranks of one island that have the same order and the same price bands as these."""
    return tuple(
        band[sum(other in band and other < rank for other in ranks)]
        for rank in ranks
        for band in BANDS
        if rank in band
    )


@cache
def rank_patterns(count):
    """One choice of ranks for each way to order `count` cards of an island and spread them over the bands."""
    spreads = (sizes for sizes in product(*(range(len(band) + 1) for band in BANDS)) if sum(sizes) == count)
    return [
        order
        for sizes in spreads
        for order in permutations(
            rank for band, size in zip(BANDS, sizes, strict=True) for rank in band[:size]
        )
    ]


@cache
def rankings(islands):
    """Every reduced way to give ranks to plays of these islands. A corsair's is 0."""
    places = [[place for place, other in enumerate(islands) if other == island] for island in ISLANDS]
    found = []
    for patterns in product(*(rank_patterns(len(some)) for some in places)):
        ranks = dict(zip(chain(*places), chain(*patterns), strict=True))
        found.append(tuple(ranks.get(place, 0) for place in range(len(islands))))
    return found


def reduced(trump, trick):
    """The trick that stands for this one, and the new name of each island."""
    order = dict.fromkeys(name for name in (trump, *(play.island for play in trick)) if name in ISLANDS)
    names = dict(zip(order, ISLANDS, strict=False))
    ranks = {name: iter(lowest_alike(tuple([p.rank for p in trick if p.island == name]))) for name in names}
    plays = [
        p if p.island == "X" else naive.Play(names[p.island], next(ranks[p.island]), p.calls) for p in trick
    ]
    return (names.get(trump), tuple(plays)), names
