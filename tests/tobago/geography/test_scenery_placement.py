"""The search for room agrees with trying every arrangement, and ends on awkward islands."""

from itertools import combinations, product
from random import Random

import pytest

from talaia_rules import CHANCE, ComponentsError
from talaia_rules.tobago import Cell, Terrain, Tobago
from talaia_rules.tobago.components.grid import read_island
from talaia_rules.tobago.decisions import CellSet
from talaia_rules.tobago.geography.island import Tile
from talaia_rules.tobago.geography.scenery_placement import Need, cells_leaving_room, has_room
from talaia_rules.tobago.pieces import SCENERY
from tests.driving import legal

STRIP = read_island(["M" * 11, " " + "M" * 11])
MOUNTAINS = ["MMMMMMMMMM", " MFMMMMMMMP", *["MMMMMMMMMM", " MMMMMMMMMM"] * 3, "LMMMMMMMRB"]


def every_arrangement(needs):
    def spreads(need):
        picks = combinations(need.cells, need.pieces)
        return [pick for pick in picks if all(STRIP.distance(*pair) >= 4 for pair in combinations(pick, 2))]

    arrangements = product(*map(spreads, needs.values()))
    return [picks for picks in arrangements if len(set().union(*picks)) == sum(map(len, picks))]


@pytest.mark.parametrize("seed", range(10))
def test_the_search_agrees_with_trying_every_arrangement(seed):
    rng, verdicts = Random(seed), set()
    for _ in range(40):
        shared = rng.sample(list(STRIP.land), 8)
        needs = {piece: Need(rng.randint(1, 3), CellSet(rng.sample(shared, 6))) for piece in SCENERY}
        arrangements = every_arrangement(needs)
        verdicts.add(bool(arrangements))
        assert has_room(STRIP, needs) == bool(arrangements)
        for index, piece in enumerate(SCENERY):
            assert cells_leaving_room(STRIP, needs, piece) == CellSet(
                cell for picks in arrangements for cell in picks[index]
            )
    assert verdicts == {False, True}


@pytest.mark.parametrize("pieces", [{}, {"palms": 4, "statues": 4}])
def test_an_island_of_mountains_is_set_up_with_its_huts_on_the_only_cells_that_fit(pieces):
    state, rng = Tobago.create(2, {}, {"island": MOUNTAINS, "pieces": pieces}).start(), Random(0)
    while state.view(None).phase == "scenery":
        state, _ = state.step(CHANCE, state.random_outcome(rng))
    view = state.view(None)
    assert {tile.terrain for tile in view.tiles if tile.cell in view.huts} - {"river", "beach"} == {
        "forest",
        "plain",
        "lake",
    }
    assert len(legal(Tobago.create(2, {"setup": "players"}, {"island": MOUNTAINS}).start())) == 5


def test_an_island_of_mountains_with_room_for_only_three_huts_is_refused():
    with pytest.raises(ComponentsError, match="no room for 4 huts"):
        Tobago.create(2, {}, {"island": [*MOUNTAINS[:-1], "MMMMMMMLRB"]})


def test_the_cells_within_a_distance_grow_until_they_are_the_whole_island():
    row = read_island("M" * 5)
    end = min(row.land)
    assert [len(row.within(end, distance)) for distance in range(-1, 8)] == [0, 1, 2, 3, 4, 5, 5, 5, 5]
    lone = read_island("M")
    assert lone.within(end, 0) == lone.within(end, 1) == lone.land


def test_two_tiles_are_as_far_apart_as_the_steps_between_them():
    def tile(row, x):
        return Tile(Cell.A0, Terrain.PLAIN, row, x)

    others = [tile(5, 7), tile(5, 1), tile(3, 7), tile(2, 14), tile(6, 12)]
    assert [tile(5, 7).distance(other) for other in others] == [0, 3, 2, 5, 3]
