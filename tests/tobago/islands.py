"""Islands for the comparison with the naive rules: ours, and generated ones."""

import tomllib
from functools import cache
from itertools import product
from random import Random

from talaia_rules.tobago import Tobago
from tests.tobago import naive

OUR_FACES = ["".join(faces) for faces in product("Aa", "Bb", "Cc")]


@cache
def our_map(faces):
    drawn = tomllib.loads((Tobago.spec_folder() / "components.toml").read_text("utf-8"))["faces"]
    return naive.assembled_map([drawn[face] for face in faces])


@cache
def generated_rows(seed):
    """A ragged island of up to 110 cells that obeys the rules, with its odd or its even rows shifted."""
    rng = Random(seed)
    while True:
        height, width, rows = rng.randint(2, 10), rng.randint(5, 11), []
        for row in range(height):
            letters = ["."] * rng.randrange(3)
            for column in range(len(letters), width - rng.randrange(3)):
                near = [*letters[-1:], *(rows[-1].split()[column : column + 1] if rows else [])]
                letters.append(rng.choice([*"BFPRLM", *[letter for letter in near if letter != "."] * 8]))
            rows.append(" " * ((row + seed) % 2) + " ".join(letters))
        if all(row.strip(" .") for row in rows) and _is_valid(naive.typed_map(rows)):
            return rows


def _is_valid(island):
    sizes = [list(map(len, island.areas(terrain))) for terrain in naive.TERRAINS.values()]
    reached = list(island.place)[:1]
    for name in reached:
        reached += [near for near in island.neighbours(name) if near not in reached]
    return (
        len(reached) == len(island.place)
        and all(areas.count(areas[-1]) == 1 for areas in sizes if areas)
        and all(any(map(island.on_coast, beach)) for beach in island.areas("beach"))
    )


def island_and_map(which):
    """The value of the position key `island`, and the naive map, for some faces or a seed."""
    if isinstance(which, str):
        return which, our_map(which)
    return generated_rows(which), naive.typed_map(generated_rows(which))
