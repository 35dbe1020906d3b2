"""Dealing the unseen cards at random. The possible deals are counted, so each draw is fair and none fails."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate, combinations_with_replacement
from math import factorial, prod
from random import Random
from typing import TypeAlias

from attrs import frozen

from talaia_rules.core.actors import replaced
from talaia_rules.talaia.pieces import CORSAIR, Card, Cards, Island

Room: TypeAlias = tuple[int, ...]
"""How many more cards each place takes."""


@frozen
class Place:
    """Somewhere that unseen cards lie: a seat's hand or stored card, or the leftovers."""

    room: int
    voids: frozenset[Island] = frozenset()
    takes_corsairs: bool = True
    corsairs_seen: int = 0
    """The corsairs that it is already known to have been dealt."""


class DealSampler:
    """The ways to put `unseen` in `places`, each as likely as the shuffles that lead to it.

    The four corsairs are alike in play but not in a shuffle: two in one hand come from half as many shuffles
    as one in each of two hands. So they are shared out first, with that weight.
    """

    def __init__(self, unseen: Cards, places: Sequence[Place]) -> None:
        everywhere = range(len(places))
        allowed = {
            card: [at for at in everywhere if card.island not in places[at].voids or not places[at].room]
            for card in unseen
            if card is not CORSAIR
        }
        # Once only the cards that can go anywhere are left, a formula counts them and a shuffle deals them.
        self._free = [card for card, open_to in allowed.items() if len(open_to) == len(places)]
        self._bound = [(card, open_to) for card, open_to in allowed.items() if len(open_to) < len(places)]
        self._counted: dict[Room, int] = {}
        self._corsairs: list[tuple[Room, Room]] = []
        self._weights: list[int] = []
        takers = [at for at in everywhere if places[at].takes_corsairs]
        for chosen in combinations_with_replacement(takers, unseen.count(CORSAIR)):
            share = tuple(map(chosen.count, everywhere))
            room = tuple(place.room - count for place, count in zip(places, share, strict=True))
            if min(room) >= 0:
                dealt = [place.corsairs_seen + count for place, count in zip(places, share, strict=True)]
                self._corsairs.append((share, room))
                self._weights.append(_multinomial(dealt) * self._ways(room))

    @property
    def is_possible(self) -> bool:
        """Whether the cards fit at all."""
        return any(self._weights)

    def draw(self, rng: Random) -> list[list[Card]]:
        """The cards of each place."""
        share, room = self._corsairs[_pick(self._weights, rng)]
        held: list[list[Card]] = [[CORSAIR] * count for count in share]
        for card, open_to in self._bound:
            at = open_to[_pick([self._ways_with_next_card(room, at) for at in open_to], rng)]
            held[at].append(card)
            room = replaced(room, at, room[at] - 1)
        free = rng.sample(self._free, len(self._free))
        for cards, count in zip(held, room, strict=True):
            cards += [free.pop() for _ in range(count)]
        return held

    def _ways(self, room: Room) -> int:
        """The ways to fill `room`. Cards are placed in order, so the room left says which one is next."""
        if room not in self._counted:
            if bound_left := sum(room) - len(self._free):
                _, open_to = self._bound[-bound_left]
                self._counted[room] = sum([self._ways_with_next_card(room, at) for at in open_to])
            else:
                self._counted[room] = _multinomial(room)
        return self._counted[room]

    def _ways_with_next_card(self, room: Room, at: int) -> int:
        return self._ways(replaced(room, at, room[at] - 1)) if room[at] else 0


def _multinomial(counts: Sequence[int]) -> int:
    return factorial(sum(counts)) // prod(map(factorial, counts))


def _pick(weights: Iterable[int], rng: Random) -> int:
    """An index in proportion to its weight. `Random.choices` would round these huge numbers to floats."""
    totals = list(accumulate(weights))
    return bisect_right(totals, rng.randrange(totals[-1]))
