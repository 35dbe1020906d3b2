"""The three parts of a components file as plain data: reading each one, and writing it back."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Final, TypeAlias, TypeVar

import attrs

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import quoted
from talaia_rules.plan_de_secours.cards import (
    Card,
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
from talaia_rules.plan_de_secours.names import OUR_PICTOGRAMS, card_name, pictogram_name, spelling
from talaia_rules.plan_de_secours.notation import SEPARATORS, are_arrows, parse_tiles
from talaia_rules.plan_de_secours.pieces import REPEAT, Direction, Tile, Tiles

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

MOST_TILES: Final = 200
MOST_CARDS: Final = 50
WORDS_IN_TWO_ARROWS: Final = 6
"""As in "virage à gauche virage à droite". Reading that far tells a second tile from a pictogram."""

TypedNames: TypeAlias = dict[tuple[str, str], str]
"""Where a reader notes each name as it was typed, under "card" or "pictogram" and its notation."""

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
    "nombre-de-pictogrammes": "pictogram-count",
    "nombre-de-directions": "direction-count",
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


def read_tiles(value: object, names: TypedNames) -> Tiles:
    """A table of tiles and how many there are of each, or every tile, in a list or one string."""
    if isinstance(value, str):
        # Word by word, or a misspelt tile would pass for a pictogram on the one before.
        value = value.replace(",", " ").split()
    if isinstance(value, Mapping):
        counts = _tile_counts(value, names)
    else:
        counts = Counter(reading.listed(value, lambda item: _tile(item, names)))
    if counts.total() > MOST_TILES:
        raise InputError(
            Phrase("{count} tiles are too many; the limit is {limit}", count=counts.total(), limit=MOST_TILES)
        )
    pictograms = {tile.pictogram for tile in counts}
    for tile in counts:
        if "-" in tile.pictogram and pictograms.issuperset(map(pictogram_name, tile.pictogram.split("-"))):
            raise InputError(
                Phrase("{tile} names several pictograms, and a tile bears one at most", tile=quoted(tile))
            )
    return tuple(sorted(counts.elements()))


def _tile_counts(table: Mapping[object, object], names: TypedNames) -> Counter[Tile]:
    counts: Counter[Tile] = Counter()
    for name, count in table.items():
        with located(quoted(name)):
            if spelling(reading.text(name)) in ("floors", "dangers"):
                raise InputError("this list must come before the heading [tiles], or TOML puts it inside")
            tile = _tile(name, names)
            if tile in counts:
                raise InputError(Phrase("the tile {tile} is given twice", tile=tile))
            counts[tile] = reading.integer(count, 0, MOST_TILES)
    return counts


def read_floors(value: object, names: TypedNames) -> tuple[Floor, ...]:
    """A list of Floor cards."""
    return _cards(value, lambda item: _floor(item, names))


def read_dangers(value: object, names: TypedNames) -> tuple[Danger, ...]:
    """A list of Danger cards."""
    return _cards(value, lambda item: _danger(item, names))


def write_tiles(tiles: Tiles, names: Mapping[tuple[str, str], str]) -> dict[str, Plain]:
    """Each tile, and how many there are."""

    def written(tile: Tile) -> str:
        typed = names.get(("pictogram", tile.pictogram))
        return f"{tile.direction}{_after_arrow(typed)}" if typed else str(tile)

    return {written(tile): count for tile, count in Counter(tiles).items()}


def write_card(card: Floor | Danger, names: Mapping[tuple[str, str], str]) -> dict[str, Plain]:
    """A card as its table in a components file."""
    values = attrs.asdict(card)
    values.pop("effect", None)
    values = {"name": "", "kind": kind_of(card), **values}
    for key, style in (("name", "card"), ("pictogram", "pictogram")):
        if key in values:
            values[key] = names.get((style, values[key]), values[key])
    return {key: _plain(value) for key, value in values.items()}


def kind_of(card: Floor | Danger) -> str:
    """The `kind` of a card in a components file."""
    if isinstance(card, Danger):
        return str(card.effect)
    return next(kind for kind, made in FLOOR_KINDS.items() if isinstance(card, made))


def _plain(value: object) -> Plain:
    if isinstance(value, list | tuple):
        return " ".join(map(str, value))
    return value if isinstance(value, int) else str(value)


def _cards(value: object, read: Callable[[object], Card]) -> tuple[Card, ...]:
    cards = reading.listed(
        value,
        lambda item: read(write_card(item, {}) if isinstance(item, Floor | Danger) else item),
        MOST_CARDS,
    )
    names = [card.name for card in cards]
    for number, name in enumerate(names, 1):
        if names.index(name) + 1 < number:
            raise InputError(
                Phrase(
                    "item {number}: name: another card is called {name}; give each its own",
                    number=number,
                    name=quoted(name),
                )
            )
    return cards


def _floor(value: object, names: TypedNames) -> Floor:
    every_key = {field.name: None for kind in FLOOR_KINDS.values() for field in attrs.fields(kind)}
    entries = reading.table(value, ["kind", *every_key])
    kind = _needed(entries, "kind", lambda typed: _word(typed, tuple(FLOOR_KINDS), "kind of Floor"))
    entries = reading.table(
        entries, ["kind", *attrs.fields_dict(FLOOR_KINDS[kind])], Phrase("{kind} key", kind=kind)
    )
    name = reading.entry(entries, "name", lambda typed: _name(typed, names), kind)
    match kind:
        case "distance":
            return Distance(name, _needed(entries, "cells", _count))
        case "run":
            return Run(name, _needed(entries, "direction", _direction), _needed(entries, "count", _count))
        case "pattern":
            or_mirrored = reading.entry(entries, "or_mirrored", reading.boolean, False)
            return Pattern(name, _needed(entries, "directions", _directions), or_mirrored)
        case "pictogram-count":
            pictogram = _needed(entries, "pictogram", lambda typed: _pictogram(typed, names))
            return PictogramCount(name, pictogram, _needed(entries, "count", _count))
        case "direction-count":
            direction = _needed(entries, "direction", _direction)
            return DirectionCount(name, direction, _needed(entries, "count", _count))
        case _:
            side = _needed(entries, "side", lambda typed: _word(typed, tuple(Side), "side"))
            return Region(name, side, _needed(entries, "cells", _count))


def _danger(value: object, names: TypedNames) -> Danger:
    entries: Mapping[str, object] = reading.table(value, ["name", "kind", "pictogram"])
    effect = _needed(entries, "kind", lambda typed: _word(typed, tuple(Effect), "kind of Danger"))
    name = reading.entry(entries, "name", lambda typed: _name(typed, names), str(effect))
    return Danger(name, effect, _needed(entries, "pictogram", lambda typed: _pictogram(typed, names)))


def _needed(entries: Mapping[str, object], key: str, read: Callable[[object], T]) -> T:
    if key not in entries:
        raise InputError(Phrase('the key "{key}" is missing', key=key))
    with located(key):
        return read(entries[key])


def _word(value: object, allowed: tuple[Word, ...], what: str) -> Word:
    typed = reading.text(value)
    english = _FRENCH.get(spelling(typed))
    return reading.one_of(english if english in allowed else typed, allowed, what)


def _name(value: object, names: TypedNames) -> str:
    name = card_name(reading.text(value))
    names["card", name] = " ".join(reading.text(value).split())
    return name


def _pictogram(value: object, names: TypedNames) -> str:
    typed = _trimmed(reading.text(value))
    name = pictogram_name(typed)
    # A name is shown as typed only if a saved game can keep it so.
    if typed != name and name not in OUR_PICTOGRAMS.values() and _after_arrow(typed):
        names.setdefault(("pictogram", name), typed)
    return name


def _trimmed(text: str) -> str:
    """A pictogram's name, without the signs that join it to an arrow."""
    text = text.lstrip(" ,;:+_‐‑–-").strip()
    return " ".join((text[1:-1] if re.fullmatch(r"\([^()]*\)", text) else text).split())


def _after_arrow(pictogram: str) -> str:
    """How to write a pictogram after an arrow so that it is read back, or `""` if there is no way."""
    for written in (f"-{pictogram}", f" ({pictogram})"):
        with suppress(InputError):
            if _trimmed(_arrow_and_rest(f"S{written}")[1]) == pictogram:
                return written
    return ""


def _count(value: object) -> int:
    return reading.integer(value, 1, MOST_TILES)


def _tile(value: object, names: TypedNames) -> Tile:
    """An arrow, and then the name of any pictogram."""
    arrow, rest = _arrow_and_rest(reading.text(value))
    if not rest.strip().strip(SEPARATORS):
        return arrow
    pictogram = _pictogram(rest, names)
    tile = Tile(f"{arrow}-{pictogram}")
    if ("pictogram", pictogram) not in names:
        _arrow_and_rest(tile)  # Refuses a name such as "left", which would be saved as a second tile.
    return tile


def _arrow_and_rest(text: str) -> tuple[Tile, str]:
    """The arrow, in as many words as name one, and the text that follows it."""
    ends = [word.end() for word in islice(re.finditer(f"[^\\s:{SEPARATORS}]+", text), WORDS_IN_TWO_ARROWS)]
    arrow = next((text[:end] for end in reversed(ends) if are_arrows(text[:end])), text)
    tiles, rest = parse_tiles(arrow), text.removeprefix(arrow)
    if len(tiles) != 1 or re.search(r"\s([SLRX](-|$)|turned [0-9])", rest.rstrip()):
        raise InputError('expected one tile, such as "L" or "L-ghost"')
    (tile,) = tiles
    return tile, rest


def _directions(value: object) -> tuple[Direction, ...]:
    tiles = parse_tiles(reading.words(value))
    if not 1 <= len(tiles) <= MOST_TILES:
        raise InputError(
            Phrase("expected 1 to {limit} directions, found {count}", limit=MOST_TILES, count=len(tiles))
        )
    for tile in tiles:
        if tile.pictogram or tile.direction is REPEAT:
            raise InputError(
                Phrase(
                    "{tile} is not S, L or R; a Floor counts Repeats as what they resolve to",
                    tile=quoted(tile),
                )
            )
    return tuple(tile.direction for tile in tiles)


def _direction(value: object) -> Direction:
    (direction,) = _directions([_tile(value, {})])
    return direction
