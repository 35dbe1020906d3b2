"""A style of play: a random liking or dislike for each word of the notation, and chance loaded likewise.

Uniform play seldom does one thing many times running, such as keeping every corsair to the end. A game
played in one style does. This is known as swarm testing.
"""

import math
import re
from collections.abc import MutableSequence, Sequence
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING, TypeVar

from talaia_rules.core.moves import Move

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")

_WORD = re.compile(r"\d+|[^\W\d]+")
_LARGE_NUMBER = 12
_STRONGEST = 50
"""The bound on a liking, which keeps the weight of a very long move finite."""


class Style:
    """How much one player, or a whole table, likes each move. Likings are drawn when first needed."""

    def __init__(self, rng: Random, *, for_chance: bool = False) -> None:
        """A player cares about a few words, so that each stands out. Chance cares about all of them."""
        self._rng = Random(rng.getrandbits(64))
        self._strength = rng.choice((1, 4, 10, 20))
        self._share_of_words = 1 if for_chance else rng.choice((0.2, 0.4, 1))
        self._for_large_numbers = rng.choice((0, 0, -1, 1)) * min(self._strength, 20 if for_chance else 6)
        self._by_kind = rng.random() < 0.5
        self._words: dict[str, float] = {}
        self._likings: dict[str, float] = {}
        self._weights: dict[Move, float] = {}

    def liking(self, text: str) -> float:
        """The sum of the likings for the words of a move or a piece."""
        if (liking := self._likings.get(text)) is None:
            liking = sum(map(self._liking_for_word, _words(text)))
            liking = self._likings[text] = max(-_STRONGEST, min(_STRONGEST, liking))
        return liking

    def choose(self, moves: Sequence[Move], rng: Random) -> Move:
        """One of the moves, the better liked the more often."""
        if len(moves) == 1:
            return moves[0]
        weights = [self._weights.get(move) or self._weigh(move) for move in moves]
        if self._by_kind:
            # So that a kind of move with one member is not drowned by a kind with hundreds.
            kinds = [type(move) for move in moves]
            sizes = {kind: kinds.count(kind) for kind in set(kinds)}
            weights = [weight / sizes[kind] for weight, kind in zip(weights, kinds, strict=True)]
        return rng.choices(moves, weights)[0]

    def _weigh(self, move: Move) -> float:
        return self._weights.setdefault(move, math.exp(self.liking(str(move))))

    def _liking_for_word(self, word: str) -> float:
        if word not in self._words:
            if word.isdecimal():
                size = min(int(word), _LARGE_NUMBER) / _LARGE_NUMBER - 0.5
                self._words[word] = self._for_large_numbers * size + self._rng.gauss(0, 0.5)
            else:
                matters = self._rng.random() < self._share_of_words
                self._words[word] = matters * self._rng.gauss(0, self._strength)
        return self._words[word]


@lru_cache(maxsize=4096)
def _words(text: str) -> list[str]:
    return _WORD.findall(text)


class LoadedDice(Random):
    """A generator whose rolls favour what a style likes, and whose shuffles bunch or spread it.

    It gives only what a fair generator could, so the outcomes that a game makes with it are legal.
    """

    def __init__(self, style: Style, rng: Random, hands: int) -> None:
        super().__init__(rng.getrandbits(64))
        self._style, self._hands = style, hands

    def shuffle(self, x: MutableSequence[T]) -> None:
        x[:] = self.sample(x, len(x))

    def sample(self, population: Sequence[T], k: int, *, counts: object = None) -> list[T]:
        if counts or not 0 <= k <= len(population):
            raise ValueError("a loaded sample takes no counts, and at most the whole population")
        bunched = sorted(population, key=self._lot)[:k]
        if self.random() < 0.5:
            return bunched
        # Dealt round the table, a bunch gives each hand its share.
        return [item for hand in range(self._hands) for item in bunched[hand :: self._hands]]

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        return min((seq[index] for index in range(len(seq))), key=self._lot)

    def _lot(self, item: object) -> float:
        return self.expovariate(math.exp(self._style.liking(str(item))))
