"""What a clue says, and when its sites get markers."""

import pytest

from talaia_rules.tobago import Cell, Tobago
from talaia_rules.tobago.decisions import CellSet, Trail, clue_sites
from talaia_rules.tobago.rules.clues import is_marked
from talaia_rules.tobago.table import LaidClue
from tests.tobago.tables import at, cells, clues


def sites(state, clue):
    return tuple(clue_sites(state.game, state.table.board, *clues(clue)))


@pytest.mark.parametrize(
    ("clue", "due"),
    [("in-mountain", "A5 C3 C4"), ("in-largest-mountain", "C3 C4"), ("not-next-to-ocean", "B1 B2 B3 B4")],
)
def test_a_clue_allows_these_cells_of_the_islet(clue, due):
    assert sites(at("A0 C0"), clue) == cells(due)


def test_the_ocean_is_next_to_the_outer_ring_and_in_sight_of_two():
    square = at("A0 C0", island=["F" * 7] * 7)
    assert len(sites(square, "next-to-ocean")) == 7 * 7 - 5 * 5
    assert len(sites(square, "in-sight-of-ocean")) == 7 * 7 - 3 * 3


def test_markers_go_down_once_there_is_one_for_each_site():
    game, laid = Tobago(), (LaidClue(*clues("in-forest"), (0,)),)
    markers = game.components.pieces.markers
    trails = [Trail(CellSet(list(Cell)[:count]), laid) for count in (markers, markers + 1)]
    assert [is_marked(game, trail) for trail in trails] == [True, False]
