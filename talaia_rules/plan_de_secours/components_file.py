"""The three parts of a components file as plain data: reading each one, and writing it back."""

from collections import Counter
from collections.abc import Callable, Mapping
from typing import Final, TypeVar

import attrs

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.reading import Plain
from talaia_rules.core.strings import fold, quoted
from talaia_rules.plan_de_secours.cards import (
    Danger,
    DirectionCount,
    Distance,
    Effect,
    Floor,
    Pattern,
    PictogramCount,
    Region,
    Run,
    Side,
)
from talaia_rules.plan_de_secours.notation import parse_name, parse_pictogram, parse_tiles
from talaia_rules.plan_de_secours.pieces import REPEAT, Direction, Tile, Tiles

T = TypeVar("T")
Card = TypeVar("Card", bound=Floor | Danger)
Word = TypeVar("Word", bound=str)

MOST_TILES: Final = 200
MOST_CARDS: Final = 50

FLOOR_KINDS: Final[dict[str, type[Floor]]] = {
    "distance": Distance,
    "run": Run,
    "pattern": Pattern,
    "pictogram-count": PictogramCount,
    "direction-count": DirectionCount,
    "region": Region,
}
_FRENCH: Final = {
    "suite": "run",
    "motif": "pattern",
    "nombre de pictogrammes": "pictogram-count",
    "nombre de directions": "direction-count",
    "zone": "region",
    "devant": "ahead",
    "derriere": "behind",
    "gauche": "left",
    "droite": "right",
    "inversion": "reverse",
    "saut": "skip",
    "passe-mains": "pass-hands",
    "miroir": "mirror",
    "aveugle": "unseen",
}


def read_tiles(value: object) -> Tiles:
    """A table of tiles and how many there are of each, or every tile, in a list or one string."""
    if isinstance(value, str):
        # Word by word, or a misspelt tile would pass for a pictogram on the one before.
        value = value.replace(",", " ").split()
    counts = _tile_counts(value) if isinstance(value, Mapping) else Counter(reading.listed(value, _tile))
    if counts.total() > MOST_TILES:
        raise InputError(f"{counts.total()} tiles are too many; the limit is {MOST_TILES}")
    pictograms = {tile.pictogram for tile in counts}
    for tile in counts:
        if "-" in tile.pictogram and pictograms.issuperset(map(parse_pictogram, tile.pictogram.split("-"))):
            raise InputError(f"{quoted(tile)} names several pictograms, and a tile bears one at most")
    return tuple(sorted(counts.elements()))


def _tile_counts(table: Mapping[object, object]) -> Counter[Tile]:
    counts: Counter[Tile] = Counter()
    for name, count in table.items():
        with located(quoted(name)):
            if fold(reading.text(name)) in ("floors", "dangers"):
                raise InputError("this list must come before the heading [tiles], or TOML puts it inside")
            tile = _tile(name)
            if tile in counts:
                raise InputError(f"the tile {tile} is given twice")
            counts[tile] = reading.integer(count, 0, MOST_TILES)
    return counts


def read_floors(value: object) -> tuple[Floor, ...]:
    """A list of Floor cards."""
    return _cards(value, _floor)


def read_dangers(value: object) -> tuple[Danger, ...]:
    """A list of Danger cards."""
    return _cards(value, _danger)


def write_tiles(tiles: Tiles) -> dict[str, Plain]:
    """Each tile, and how many there are."""
    return {str(tile): count for tile, count in Counter(tiles).items()}


def write_card(card: Floor | Danger) -> dict[str, Plain]:
    """A card as its table in a components file."""
    values = attrs.asdict(card)
    if isinstance(card, Danger):
        kind = values.pop("effect")
    else:
        kind = next(name for name, made in FLOOR_KINDS.items() if isinstance(card, made))
    values = {"name": card.name, "kind": kind, **values}
    return {key: _plain(value) for key, value in values.items()}


def _plain(value: object) -> Plain:
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return value if isinstance(value, int) else str(value)


def _cards(value: object, read: Callable[[object], Card]) -> tuple[Card, ...]:
    cards = reading.listed(
        value, lambda item: read(write_card(item) if isinstance(item, Floor | Danger) else item), MOST_CARDS
    )
    names = [card.name for card in cards]
    for number, name in enumerate(names, 1):
        if names.index(name) + 1 < number:
            raise InputError(f"item {number}: name: another card is called {quoted(name)}; give each its own")
    return cards


def _floor(value: object) -> Floor:
    every_key = {field.name: None for kind in FLOOR_KINDS.values() for field in attrs.fields(kind)}
    entries = reading.table(value, ["kind", *every_key])
    kind = _needed(entries, "kind", lambda typed: _word(typed, tuple(FLOOR_KINDS), "kind of Floor"))
    entries = reading.table(entries, ["kind", *attrs.fields_dict(FLOOR_KINDS[kind])], f"{kind} key")
    name = reading.entry(entries, "name", _name, kind)
    match kind:
        case "distance":
            return Distance(name, _needed(entries, "cells", _count))
        case "run":
            return Run(name, _needed(entries, "direction", _direction), _needed(entries, "count", _count))
        case "pattern":
            or_mirrored = reading.entry(entries, "or_mirrored", reading.boolean, False)
            return Pattern(name, _needed(entries, "directions", _directions), or_mirrored)
        case "pictogram-count":
            pictogram = _needed(entries, "pictogram", _pictogram)
            return PictogramCount(name, pictogram, _needed(entries, "count", _count))
        case "direction-count":
            direction = _needed(entries, "direction", _direction)
            return DirectionCount(name, direction, _needed(entries, "count", _count))
        case _:
            side = _needed(entries, "side", lambda typed: _word(typed, tuple(Side), "side"))
            return Region(name, side, _needed(entries, "cells", _count))


def _danger(value: object) -> Danger:
    entries: Mapping[str, object] = reading.table(value, ["name", "kind", "pictogram"])
    effect = _needed(entries, "kind", lambda typed: _word(typed, tuple(Effect), "kind of Danger"))
    name = reading.entry(entries, "name", _name, str(effect))
    return Danger(name, effect, _needed(entries, "pictogram", _pictogram))


def _needed(entries: Mapping[str, object], key: str, read: Callable[[object], T]) -> T:
    if key not in entries:
        raise InputError(f'the key "{key}" is missing')
    with located(key):
        return read(entries[key])


def _word(value: object, allowed: tuple[Word, ...], what: str) -> Word:
    typed = reading.text(value)
    english = _FRENCH.get(fold(typed))
    return reading.one_of(english if english in allowed else typed, allowed, what)


def _name(value: object) -> str:
    return parse_name(reading.text(value))


def _pictogram(value: object) -> str:
    return parse_pictogram(reading.text(value))


def _count(value: object) -> int:
    return reading.integer(value, 1, MOST_TILES)


def _tile(value: object) -> Tile:
    tiles = parse_tiles(reading.text(value))
    if len(tiles) != 1:
        raise InputError('expected one tile, such as "L" or "L-ghost"')
    return tiles[0]


def _directions(value: object) -> tuple[Direction, ...]:
    tiles = parse_tiles(reading.words(value))
    if not 1 <= len(tiles) <= MOST_TILES:
        raise InputError(f"expected 1 to {MOST_TILES} directions, found {len(tiles)}")
    for tile in tiles:
        if tile.pictogram or tile.direction is REPEAT:
            raise InputError(
                f"{quoted(tile)} is not S, L or R; a Floor counts Repeats as what they resolve to"
            )
    return tuple(tile.direction for tile in tiles)


def _direction(value: object) -> Direction:
    return _directions([_tile(value)])[0]
