"""The pieces: terrains, clues, gold, treasures, pawns, the volcano's tiles and the dice."""

from collections.abc import Iterable
from enum import IntEnum, StrEnum
from functools import cached_property
from typing import Final, TypeAlias


class Named(IntEnum):
    """A piece that sorts and hashes as a number, and is written by its name."""

    def __str__(self) -> str:
        return self._name_

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def __repr__(self) -> str:
        return str(self)


class Terrain(StrEnum):
    """What a cell is made of. A typed island gives its initial."""

    BEACH = "beach"
    FOREST = "forest"
    PLAIN = "plain"
    RIVER = "river"
    LAKE = "lake"
    MOUNTAIN = "mountain"


class Piece(StrEnum):
    """A kind of thing that is put on a cell."""

    HUT = "hut"
    PALM = "palm"
    STATUE = "statue"
    EXPLORER = "explorer"
    CROCODILE = "crocodile"
    PANTHER = "panther"
    TRIBE = "tribe"
    VOLCANO = "volcano"


SCENERY: Final = (Piece.HUT, Piece.PALM, Piece.STATUE)
ANIMALS: Final = (Piece.CROCODILE, Piece.PANTHER)


class Relation(StrEnum):
    """How a clue ties the treasure to its subject."""

    IN = "in"
    IN_LARGEST = "in-largest"
    NEXT_TO = "next-to"
    NEXT_TO_LARGEST = "next-to-largest"
    IN_SIGHT_OF = "in-sight-of"
    IN_SIGHT_OF_LARGEST = "in-sight-of-largest"

    @cached_property
    def names_largest(self) -> bool:
        """Whether the subject is only the largest area of its terrain."""
        return self.endswith("-largest")

    @cached_property
    def distance(self) -> int:
        """How many cells from the subject the treasure may lie; 0 if it lies in it."""
        return 1 if self.startswith("next-to") else 2 if self.startswith("in-sight-of") else 0


class Clue(Named):
    """Every clue that can be worded; a deck holds some of them. It is written like `not-next-to-hut`."""

    IN_BEACH, IN_FOREST, IN_PLAIN, IN_RIVER, IN_LAKE, IN_MOUNTAIN = range(1, 7)
    NOT_IN_BEACH, NOT_IN_FOREST, NOT_IN_PLAIN, NOT_IN_RIVER, NOT_IN_LAKE, NOT_IN_MOUNTAIN = range(7, 13)
    IN_LARGEST_BEACH, IN_LARGEST_FOREST, IN_LARGEST_PLAIN = range(13, 16)
    IN_LARGEST_RIVER, IN_LARGEST_LAKE, IN_LARGEST_MOUNTAIN = range(16, 19)
    NOT_IN_LARGEST_BEACH, NOT_IN_LARGEST_FOREST, NOT_IN_LARGEST_PLAIN = range(19, 22)
    NOT_IN_LARGEST_RIVER, NOT_IN_LARGEST_LAKE, NOT_IN_LARGEST_MOUNTAIN = range(22, 25)
    NEXT_TO_BEACH, NEXT_TO_FOREST, NEXT_TO_PLAIN, NEXT_TO_RIVER, NEXT_TO_LAKE = range(25, 30)
    NEXT_TO_MOUNTAIN, NEXT_TO_OCEAN, NEXT_TO_HUT, NEXT_TO_PALM, NEXT_TO_STATUE = range(30, 35)
    NOT_NEXT_TO_BEACH, NOT_NEXT_TO_FOREST, NOT_NEXT_TO_PLAIN = range(35, 38)
    NOT_NEXT_TO_RIVER, NOT_NEXT_TO_LAKE, NOT_NEXT_TO_MOUNTAIN = range(38, 41)
    NOT_NEXT_TO_OCEAN, NOT_NEXT_TO_HUT, NOT_NEXT_TO_PALM, NOT_NEXT_TO_STATUE = range(41, 45)
    IN_SIGHT_OF_BEACH, IN_SIGHT_OF_FOREST, IN_SIGHT_OF_PLAIN = range(45, 48)
    IN_SIGHT_OF_RIVER, IN_SIGHT_OF_LAKE, IN_SIGHT_OF_MOUNTAIN = range(48, 51)
    IN_SIGHT_OF_OCEAN, IN_SIGHT_OF_HUT, IN_SIGHT_OF_PALM, IN_SIGHT_OF_STATUE = range(51, 55)
    NOT_IN_SIGHT_OF_BEACH, NOT_IN_SIGHT_OF_FOREST, NOT_IN_SIGHT_OF_PLAIN = range(55, 58)
    NOT_IN_SIGHT_OF_RIVER, NOT_IN_SIGHT_OF_LAKE, NOT_IN_SIGHT_OF_MOUNTAIN = range(58, 61)
    NOT_IN_SIGHT_OF_OCEAN, NOT_IN_SIGHT_OF_HUT = range(61, 63)
    NOT_IN_SIGHT_OF_PALM, NOT_IN_SIGHT_OF_STATUE = range(63, 65)
    NEXT_TO_LARGEST_BEACH, NEXT_TO_LARGEST_FOREST = range(65, 67)
    NEXT_TO_LARGEST_PLAIN, NEXT_TO_LARGEST_RIVER = range(67, 69)
    NEXT_TO_LARGEST_LAKE, NEXT_TO_LARGEST_MOUNTAIN = range(69, 71)
    NOT_NEXT_TO_LARGEST_BEACH, NOT_NEXT_TO_LARGEST_FOREST = range(71, 73)
    NOT_NEXT_TO_LARGEST_PLAIN, NOT_NEXT_TO_LARGEST_RIVER = range(73, 75)
    NOT_NEXT_TO_LARGEST_LAKE, NOT_NEXT_TO_LARGEST_MOUNTAIN = range(75, 77)
    IN_SIGHT_OF_LARGEST_BEACH, IN_SIGHT_OF_LARGEST_FOREST = range(77, 79)
    IN_SIGHT_OF_LARGEST_PLAIN, IN_SIGHT_OF_LARGEST_RIVER = range(79, 81)
    IN_SIGHT_OF_LARGEST_LAKE, IN_SIGHT_OF_LARGEST_MOUNTAIN = range(81, 83)
    NOT_IN_SIGHT_OF_LARGEST_BEACH, NOT_IN_SIGHT_OF_LARGEST_FOREST = range(83, 85)
    NOT_IN_SIGHT_OF_LARGEST_PLAIN, NOT_IN_SIGHT_OF_LARGEST_RIVER = range(85, 87)
    NOT_IN_SIGHT_OF_LARGEST_LAKE, NOT_IN_SIGHT_OF_LARGEST_MOUNTAIN = range(87, 89)

    def __init__(self, code: int) -> None:
        self._text: Final = self._name_.lower().replace("_", "-")
        self.negated: Final = str(self).startswith("not-")
        self.affirmative: Final = str(self).removeprefix("not-")
        relation, _, subject = self.affirmative.rpartition("-")
        self.relation: Final = Relation(relation)
        self.subject: Final = subject

    def __str__(self) -> str:
        return self._text


class Curse(Named):
    """A curse, which is shuffled in with the gold. The curses are all alike."""

    X = 0


CURSE: Final = Curse.X
HIGHEST_GOLD: Final = 99
Card: TypeAlias = int | Curse
"""A card of the gold deck: gold, by its value, or a curse."""
Cards: TypeAlias = tuple[Card, ...]
Clues: TypeAlias = tuple[Clue, ...]


class Treasure(Named):
    """One of the four treasures."""

    T1, T2, T3, T4 = range(1, 5)

    def __init__(self, number: int) -> None:
        self.number: Final = number
        self.index: Final = number - 1


TREASURES: Final = tuple(Treasure)


class Pawn(Named):
    """A predator or tribe, numbered as it was placed. Pawns sort in the order in which they hunt."""

    CROCODILE1, CROCODILE2, CROCODILE3, CROCODILE4 = range(1, 5)
    PANTHER1, PANTHER2, PANTHER3, PANTHER4 = range(5, 9)
    TRIBE1, TRIBE2, TRIBE3, TRIBE4 = range(9, 13)

    def __init__(self, code: int) -> None:
        self.kind: Final = Piece[self.name[:-1]]
        self.number: Final = int(self.name[-1])

    def __str__(self) -> str:
        return self._name_.lower()


PAWNS_OF: Final = {
    kind: tuple(pawn for pawn in Pawn if pawn.kind is kind) for kind in (*ANIMALS, Piece.TRIBE)
}


class VolcanoTile(StrEnum):
    """What the volcano shows on the island."""

    GONE = "gone"
    FISSURES = "fissures"
    RIFTS = "rifts"
    ERUPTION = "eruption"


class Effect(StrEnum):
    """What the volcano's tile does to the pawns under it."""

    NONE = "none"
    HALT = "halt"
    ELIMINATION = "elimination"


D6: Final = range(1, 7)
D10: Final = range(10)
D12: Final = ("A0", "A1", "a2", "a3", "B0", "B1", "b2", "b3", "C0", "C1", "c2", "c3")


def written(pieces: Iterable[object]) -> str:
    """Cells, clues or cards in notation, in the order given."""
    return " ".join(map(str, pieces))
