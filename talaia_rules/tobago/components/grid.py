"""Islands typed as rows of letters: reading them, writing them back, and refusing one that breaks a rule."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, TypeAlias

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError
from talaia_rules.core.strings import fold, quoted
from talaia_rules.tobago.geography.cells import (
    SECTION_SIZE,
    SECTIONS,
    Cell,
    Mask,
    Spot,
    cells_of,
    spots_around,
)
from talaia_rules.tobago.geography.island import Island, Tile, island_of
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
        raise InputError(f"it is longer than the limit of {LONGEST_TEXT} characters")
    lines = [line for line in text.splitlines() if fold(line)]
    # An ellipsis, which a word processor makes of three dots, folds back into them.
    rows = [fold(line).replace(" ", "") for line in lines]
    if max(map(len, [rows, *rows])) > LONGEST_SIDE:
        raise InputError(
            f"the grid is larger than the limit of {LONGEST_SIDE} rows of {LONGEST_SIDE} letters"
        )
    first_shift = _first_shift(lines)
    land = []
    for row, letters in enumerate(rows):
        for column, letter in enumerate(letters):
            spot = (row, 2 * column + (row + first_shift) % 2)
            if letter in _TERRAINS:
                land.append((spot, _TERRAINS[letter]))
            elif letter != OCEAN:
                known = ", ".join(f"{initial.upper()} {terrain}" for initial, terrain in _TERRAINS.items())
                raise InputError(
                    f"{_place(spot)}: unknown letter {quoted(letter.upper())}; use {known}, . ocean"
                )
    if not land:
        raise InputError("there is no land")
    return tuple(land)


def _first_shift(lines: Sequence[str]) -> bool:
    indents = [len(line) - len(line.lstrip()) for line in lines]
    for row, indent in enumerate(indents):
        if indent != indents[row % 2]:
            raise InputError(
                f"row {row + 1} is not indented like row {row % 2 + 1}; write the ocean on the left as dots"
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
    return write_land(tuple(sorted((tile.spot, tile.terrain) for tile in island.tiles)))


def read_island(value: object) -> Island:
    """A whole typed island, cut in reading order into three sections as equal as can be."""
    land = read_land(value)
    if len(land) > MOST_CELLS:
        raise InputError(
            f"it has {len(land)} cells, but the dice can name only {MOST_CELLS}: "
            f"the first one too many is at {_place(land[MOST_CELLS][0])}"
        )
    first, second = (len(land) + 2) // 3, (2 * len(land) + 2) // 3
    return assemble((land[:first], land[first:second], land[second:]))


def read_face(value: object) -> Land:
    """One face of a section, typed where it lies on the grid of the whole island."""
    land = read_land(value)
    if len(land) > SECTION_SIZE:
        raise InputError(
            f"it has {len(land)} cells, but the dice can name only {SECTION_SIZE} in a section: "
            f"the first one too many is at {_place(land[SECTION_SIZE][0])}"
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
            raise InputError(f"{tile.cell} and {other} overlap at {_place(tile.spot)}")


def _check_shape(island: Island) -> None:
    *others, _ = sorted(island.patches(island.land), key=int.bit_count)
    if others:
        raise InputError(f"the island is not in one piece: {located_cells(island, others[0])} is cut off")
    shore = {spot for land in island.cell_at for spot in spots_around(land) if spot not in island.cell_at}
    # The topmost water is open ocean, and the open ocean runs all the way round a connected island.
    edge = {min(shore)}
    while edge:
        shore -= edge
        edge = {spot for water in edge for spot in spots_around(water)} & shore
    if shore:
        raise InputError(f"the ocean at {_place(min(shore))} has land all round it; a lake is written L")


def _check_areas(island: Island) -> None:
    for terrain, cells in island.terrain.items():
        size = island.largest[terrain].bit_count()
        rivals = [area for area in island.patches(cells) if area.bit_count() == size]
        if len(rivals) > 1:
            where = "; ".join(located_cells(island, area) for area in rivals)
            raise InputError(f"{len(rivals)} {terrain} areas tie for the largest, at size {size}: {where}")
    for beach in island.patches(island.terrain[Terrain.BEACH]):
        if not beach & island.coast:
            raise InputError(f"the beach {located_cells(island, beach)} does not touch the ocean")


def located_cells(island: Island, mask: Mask) -> str:
    """Some cells by name, and where the first was typed."""
    cells = cells_of(mask)
    return f"{' '.join(map(str, cells))} (from {_place(island.tile[cells[0]].spot)})"


def _place(spot: Spot) -> str:
    return f"row {spot[0] + 1}, column {spot[1] // 2 + 1}"
