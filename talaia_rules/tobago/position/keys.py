"""A position's keys, and reading each one on its own."""

import re
from collections.abc import Callable, Iterable
from typing import Final, TypeVar, get_args

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.positions import Key, by_seat, counts_by_seat
from talaia_rules.tobago import vocabulary as read
from talaia_rules.tobago.components import grid
from talaia_rules.tobago.components.box import card_text
from talaia_rules.tobago.geography.cell_set import CellSet
from talaia_rules.tobago.geography.cells import Cell
from talaia_rules.tobago.geography.island import Island
from talaia_rules.tobago.phases import Action, Leg, PhaseName
from talaia_rules.tobago.pieces import HIGHEST_GOLD, TREASURES, Cards, Clues
from talaia_rules.tobago.table import LaidClue, Statue

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Card = TypeVar("Card", bound=int)
GAP: Final = "-"
"""In a list of pawns' cells, a pawn that has left the game."""


def _plain(reader: Callable[[object], T]) -> Callable[[object, int], T]:
    return lambda value, _: reader(value)


def _words(value: object) -> list[str]:
    return read.words(reading.words(value))


def _optional(reader: Callable[[str], T]) -> Callable[[object, int], T | None]:
    return lambda value, _: reader(" ".join(words)) if (words := _words(value)) else None


def _word(allowed: Iterable[Word]) -> Callable[[object, int], Word]:
    return lambda value, _: reading.one_of(value, allowed)


def _island(value: object) -> str | Island:
    """Three faces, or rows of letters. Only faces have an A or a C, so the two cannot be confused."""
    if value == "":
        return ""
    if (
        isinstance(value, str)
        and re.fullmatch(r"[abc\s,]{1,40}", value, re.I)
        and re.search("[ac]", value, re.I)
    ):
        return read.faces(value)
    return grid.read_island(value)


def _cells(value: object) -> CellSet:
    cells = [read.cell(word) for word in read.cell_words(reading.words(value))]
    if twice := [cell for cell in dict.fromkeys(cells) if cells.count(cell) > 1]:
        raise InputError(Phrase("{cell} is named twice", cell=twice[0]))
    return CellSet(cells)


def _statues(value: object) -> tuple[Statue, ...]:
    words = _words(value)
    if len(words) % 2:
        raise InputError('each statue has a cell and a facing, as in "A12 NE, B7 W"')
    return tuple(map(Statue, map(read.cell, words[::2]), map(read.direction, words[1::2])))


def _pawns(value: object) -> tuple[Cell | None, ...]:
    words = read.cell_words(reading.words(value).replace(GAP, " x "))
    cells = [None if word == "x" else read.cell(word) for word in words]
    while cells and cells[-1] is None:
        cells.pop()
    return tuple(cells)


def _clues(value: object) -> Clues:
    return read.clues(_words(value))


def _cards(value: object) -> Cards:
    return read.each(read.card, card_text(value))


def _gold(value: object) -> tuple[int, ...]:
    return read.each(read.gold, card_text(value))


def _sorted(reader: Callable[[object], tuple[Card, ...]]) -> Callable[[object, int], tuple[Card, ...]]:
    return lambda value, _: tuple(sorted(reader(value)))


def _laid(value: object, players: int) -> tuple[LaidClue, ...]:
    """Each clue comes after the owners of its roses."""
    laid = []
    for phrase in read.phrases(_words(value)):
        roses = []
        while phrase and re.fullmatch("p[0-9]+", phrase[0]):
            roses.append(reading.seat(phrase.pop(0), players))
        laid.append(LaidClue(read.clue(phrase), tuple(roses)))
    return tuple(laid)


def _by_treasure(reader: Callable[[object, int], T]) -> Callable[[object, int], tuple[T, ...]]:
    """A list that may stop short of the last treasures."""

    def read_all(value: object, players: int) -> tuple[T, ...]:
        given = reading.listed(value, lambda item: reader(item, players), len(TREASURES))
        return given + (reader("", players),) * (len(TREASURES) - len(given))

    return read_all


def _queue(value: object, players: int) -> tuple[int, ...]:
    return tuple(reading.seat(word, players) for word in _words(value))


def _number(most: int) -> Callable[[object, int], int]:
    return lambda value, _: reading.integer(value, 0, most)


_PHASES: Final[tuple[PhaseName, ...]] = get_args(PhaseName)
_ACTIONS: Final[tuple[Action, ...]] = get_args(Action)
_LEGS: Final[tuple[Leg, ...]] = get_args(Leg)
_COUNT: Final = _plain(reading.integer)

PHASE = Key("phase", _word(_PHASES))
ISLAND = Key("island", _plain(_island))
ROUND = Key("round", _COUNT)
TOTEM = Key("totem", reading.seat)
HUTS = Key("huts", _plain(_cells))
PALMS = Key("palms", _plain(_cells))
STATUES = Key("statues", _plain(_statues))
CROCODILES = Key("crocodiles", _plain(_pawns))
PANTHERS = Key("panthers", _plain(_pawns))
TRIBES = Key("tribes", _plain(_pawns))
VOLCANO = Key("volcano", _optional(read.cell))
VOLCANO_STEP = Key("volcano_step", _COUNT)
RISEN = Key("risen", _plain(_cells))
RESERVE = Key("reserve", _COUNT)

EXPLORERS = Key("explorers", by_seat(_optional(read.cell)))
HANDS = Key("hands", by_seat(_sorted(_clues)))
GOLD = Key("gold", by_seat(_sorted(_gold)))
SCORES = Key("scores", by_seat(lambda value, _: reading.integer(value, -reading.LARGEST_COUNT)))
AMULETS = Key("amulets", counts_by_seat)
ROSES = Key("roses", counts_by_seat)
LOSES_TURN = Key("loses_turn", by_seat(_plain(reading.boolean)))
SPARED = Key("spared", by_seat(_optional(read.pawn)))

TRAILS = Key("treasures", _by_treasure(_laid))
SITES = Key("sites", _by_treasure(_plain(_cells)))
LIFTED = Key("lifted", _by_treasure(_plain(_cells)))
DECK = Key("deck", _plain(_clues))
DISCARDS = Key("discards", _sorted(_clues))
GOLD_DECK = Key("gold_deck", _plain(_cards))
GOLD_DISCARDS = Key("gold_discards", _sorted(_gold))
CURSES_GONE = Key("curses_gone", _COUNT)

TURN = Key("turn", reading.optional_seat)
ACTION = Key("action", _word(_ACTIONS))
LEGS = Key("legs", _COUNT)
EXTRA_LEGS = Key("extra_legs", _COUNT)
LAST_LEG = Key("last_leg", _word(_LEGS))
HALTED = Key("halted", _plain(reading.boolean))
JUST_LAID = Key("just_laid", _optional(read.treasure))

GOING = Key("going", _optional(read.cell))
SEAT = Key("seat", reading.optional_seat)
DRAWS = Key("draws", _COUNT)
HUNTER = Key("hunter", _optional(read.pawn))
TARGET = Key("target", reading.optional_seat)
GIFT = Key("gift", _number(HIGHEST_GOLD))
DUG = Key("dug", _optional(read.treasure))
QUEUE = Key("queue", _queue)
TAKER = Key("taker", reading.optional_seat)
PILE = Key("pile", _plain(_cards))
LOOKED = Key("looked", by_seat(_sorted(_cards)))
SHOWN = Key("shown", _plain(_gold))
DECLINED = Key("declined", _COUNT)

KEYS: Final[tuple[Key[object], ...]] = (
    *(PHASE, ISLAND, ROUND, TOTEM, HUTS, PALMS, STATUES, CROCODILES, PANTHERS, TRIBES),
    *(VOLCANO, VOLCANO_STEP, RISEN, RESERVE),
    *(EXPLORERS, HANDS, GOLD, SCORES, AMULETS, ROSES, LOSES_TURN, SPARED),
    *(TRAILS, SITES, LIFTED, DECK, DISCARDS, GOLD_DECK, GOLD_DISCARDS, CURSES_GONE),
    *(TURN, ACTION, LEGS, EXTRA_LEGS, LAST_LEG, HALTED, JUST_LAID),
    *(GOING, SEAT, DRAWS, HUNTER, TARGET, GIFT, DUG, QUEUE, TAKER, PILE, LOOKED, SHOWN, DECLINED),
)
