"""Islands typed as rows of letters: reading them, writing them back, and refusing one that breaks a rule."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from typing import Final, TypeAlias

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted
from talaia_rules.tobago.geography.cell_set import CellSet
from talaia_rules.tobago.geography.cells import SECTION_SIZE, SECTIONS, Cell, Spot, spots_around
from talaia_rules.tobago.geography.island import Island, Tile, island_of, patches
from talaia_rules.tobago.pieces import Terrain

LONGEST_SIDE: Final = 40
LONGEST_TEXT: Final = 20_000
MOST_CELLS: Final = len(SECTIONS) * SECTION_SIZE
OCEAN: Final = "."
_TERRAINS: Final = {terrain[0]: terrain for terrain in Terrain}

Land: TypeAlias = tuple[tuple[Spot, Terrain], ...]
"""The land in some rows, in reading order, before its cells have names."""


def read_land(value: object) -> Land:
    """Rows of letters, as a list or as lines. The second row is shifted, unless the first is indented."""
    text = value if isinstance(value, str) else "\n".join(reading.listed(value, reading.text))
    if len(text) > LONGEST_TEXT:
        raise InputError(Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_TEXT))
    lines = [line for line in text.splitlines() if fold(line)]
    # An ellipsis, which a word processor makes of three dots, folds back into them.
    rows = [fold(line).replace(" ", "") for line in lines]
    if max(map(len, [rows, *rows])) > LONGEST_SIDE:
        raise InputError(
            Phrase(
                "the grid is larger than the limit of {longest_side} rows of {longest_side} letters",
                longest_side=LONGEST_SIDE,
            )
        )
    first_shift = _first_shift(lines)
    land = []
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            spot = (row, 2 * column + (row + first_shift) % 2)
            if letter in _TERRAINS:
                land.append((spot, _TERRAINS[letter]))
            elif letter != OCEAN:
                raise InputError(
                    Phrase(
                        "{place}: unknown letter {letter}; use B beach, F forest, P "
                        "plain, R river, L lake, M mountain, . ocean",
                        place=_place(spot),
                        letter=quoted(letter.upper()),
                    )
                )
    if not land:
        raise InputError("there is no land")
    return tuple(land)


def _first_shift(lines: Sequence[str]) -> bool:
    indents = [len(line) - len(line.lstrip()) for line in lines]
    for row, indent in enumerate(indents):
        if indent != indents[row % 2]:
            raise InputError(
                Phrase(
                    "row {row} is not indented like row {like}; write the ocean on the left as dots",
                    row=row + 1,
                    like=row % 2 + 1,
                )
            )
    return len(indents) > 1 and indents[0] > indents[1]


def write_land(land: Land) -> list[str]:
    """The rows that `read_land` reads back."""
    letters = {spot: terrain[0].upper() for spot, terrain in land}
    (first_row, first_x), _ = land[0]
    rows = []
    for row in range(max(row for row, _ in letters) + 1):
        shift = (first_x + row + first_row) % 2
        last = max((x for other, x in letters if other == row), default=shift)
        rows.append(" " * shift + " ".join(letters.get((row, x), OCEAN) for x in range(shift, last + 1, 2)))
    # A lone row has no neighbour to show its shift against.
    return [*rows, OCEAN] if len(rows) == 1 and first_x % 2 else rows


def write_island(island: Island) -> list[str]:
    """A whole island as rows."""
    return list(_rows(island))


@lru_cache(maxsize=64)
def _rows(island: Island) -> tuple[str, ...]:
    return tuple(write_land(tuple(sorted((tile.spot, tile.terrain) for tile in island.tiles))))


def read_island(value: object) -> Island:
    """A whole typed island, cut in reading order into three sections as equal as can be."""
    land = read_land(value)
    if len(land) > MOST_CELLS:
        raise InputError(
            Phrase(
                "it has {count} cells, but the dice can name only "
                "{most_cells}: the first one too many is at {place}",
                count=len(land),
                most_cells=MOST_CELLS,
                place=_place(land[MOST_CELLS][0]),
            )
        )
    first, second = (len(land) + 2) // 3, (2 * len(land) + 2) // 3
    return assemble((land[:first], land[first:second], land[second:]))


def read_face(value: object) -> Land:
    """One face of a section, typed where it lies on the grid of the whole island."""
    land = read_land(value)
    if len(land) > SECTION_SIZE:
        raise InputError(
            Phrase(
                "it has {count} cells, but the dice can name only {section_size} in a "
                "section: the first one too many is at {place}",
                count=len(land),
                section_size=SECTION_SIZE,
                place=_place(land[SECTION_SIZE][0]),
            )
        )
    return land


@lru_cache(maxsize=64)
def assemble(sections: tuple[Land, ...]) -> Island:
    """The island made of three sections, once it is known to obey the rules."""
    island = island_of(
        tuple(
            Tile(Cell[f"{letter}{number}"], terrain, *spot)
            for letter, land in zip(SECTIONS, sections, strict=True)
            for number, (spot, terrain) in enumerate(land)
        )
    )
    _check_fit(island)
    _check_shape(island)
    _check_areas(island)
    return island


def _check_fit(island: Island) -> None:
    if len({sum(tile.spot) % 2 for tile in island.tiles}) > 1:
        raise InputError("the faces do not shift the same rows; indent them alike")
    for tile in island.tiles:
        if (other := island.cell_at[tile.spot]) is not tile.cell:
            raise InputError(
                Phrase(
                    "{cell} and {other} overlap at {place}",
                    cell=tile.cell,
                    other=other,
                    place=_place(tile.spot),
                )
            )


def _check_shape(island: Island) -> None:
    *others, _ = sorted(patches(island, island.land), key=len)
    if others:
        raise InputError(
            Phrase(
                "the island is not in one piece: {cells} is cut off", cells=located_cells(island, others[0])
            )
        )
    shore = {spot for land in island.cell_at for spot in spots_around(land) if spot not in island.cell_at}
    # The topmost water is open ocean, and the open ocean runs all the way round a connected island.
    edge = {min(shore)}
    while edge:
        shore -= edge
        edge = {spot for water in edge for spot in spots_around(water)} & shore
    if shore:
        raise InputError(
            Phrase(
                "the ocean at {place} has land all round it; a lake is written L", place=_place(min(shore))
            )
        )


def _check_areas(island: Island) -> None:
    for terrain, cells in island.terrain.items():
        size = len(island.largest[terrain])
        rivals = [area for area in patches(island, cells) if len(area) == size]
        if len(rivals) > 1:
            places = [located_cells(island, area) for area in rivals]
            where = reduce(lambda one, other: Phrase("{one}; {other}", one=one, other=other), places)
            raise InputError(
                Phrase(
                    "{count} {terrain} areas tie for the largest, at size {size}: {where}",
                    count=len(rivals),
                    terrain=terrain,
                    size=size,
                    where=where,
                )
            )
    for beach in patches(island, island.terrain[Terrain.BEACH]):
        if not beach & island.coast:
            raise InputError(
                Phrase("the beach {cells} does not touch the ocean", cells=located_cells(island, beach))
            )


def located_cells(island: Island, cells: CellSet) -> str:
    """Some cells by name, and where the first was typed."""
    return Phrase(
        "{cells} (from {place})", cells=" ".join(map(str, cells)), place=_place(island.tile[min(cells)].spot)
    )


def _place(spot: Spot) -> str:
    return Phrase("row {row}, column {column}", row=spot[0] + 1, column=spot[1] // 2 + 1)
