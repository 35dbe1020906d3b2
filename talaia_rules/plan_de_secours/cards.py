"""The kinds of Floor and Danger card. The cards themselves are data, in a components file.

`rules/rounds.py` says when each Floor's condition holds, and what each Danger does.
"""

from collections.abc import Collection
from enum import StrEnum
from typing import Final, TypeAlias, TypeVar, final

from attrs import Factory, field, frozen

from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.plan_de_secours.pieces import Direction


class Shape(StrEnum):
    """What loses under the first Floor."""

    U_TURN = "u-turn"
    LOOP = "loop"
    DEAD_END = "dead-end"


class Side(StrEnum):
    """A side of the Start, for a walker who stands on it."""

    AHEAD = "ahead"
    BEHIND = "behind"
    LEFT = "left"
    RIGHT = "right"


@frozen
class Distance:
    """A tile lies so many cells from the Start along either axis."""

    name: str
    cells: int


@frozen
class Run:
    """One direction comes so many times in a row."""

    name: str
    direction: Direction
    count: int


@frozen
class Pattern:
    """Some directions come in a row, or, if `or_mirrored`, their mirror image does."""

    name: str
    directions: tuple[Direction, ...]
    or_mirrored: bool


@frozen
class PictogramCount:
    """The path holds so many tiles with one pictogram."""

    name: str
    pictogram: str
    count: int


@frozen
class DirectionCount:
    """The path takes one direction so many times in all."""

    name: str
    direction: Direction
    count: int


@frozen
class Region:
    """A tile lies so many rows to one side of the Start."""

    name: str
    side: Side
    cells: int


Floor: TypeAlias = Distance | Run | Pattern | PictogramCount | DirectionCount | Region

LONGEST_REASON: Final = 200


@final
@frozen
class HouseFloor:
    """A condition of a house's own. `en` is the reason that events and pictures show, and `fr` its French."""

    en: str
    fr: str = field(default=Factory(lambda self: self.en, takes_self=True))

    def __attrs_post_init__(self) -> None:
        for reason in (self.en, self.fr):
            if not isinstance(reason, str) or not reason.strip() or len(reason) > LONGEST_REASON:
                raise InputError(
                    Phrase("a HouseFloor's reason is text of 1 to {limit} characters", limit=LONGEST_REASON)
                )


Condition: TypeAlias = Shape | Floor | HouseFloor


class Effect(StrEnum):
    """What a Danger does when it fires."""

    REVERSE = "reverse"
    SKIP = "skip"
    PASS_HANDS = "pass-hands"
    MIRROR = "mirror"
    UNSEEN = "unseen"


@frozen
class Danger:
    """A Danger card, which fires when a tile with its pictogram is played."""

    name: str
    effect: Effect
    pictogram: str


Card = TypeVar("Card", bound=Floor | Danger)


def named(cards: tuple[Card, ...], names: Collection[str]) -> tuple[Card, ...]:
    """The cards with these names, in the order of `cards`."""
    return tuple([card for card in cards if card.name in names])
