"""A `CellSet` behaves as a frozenset of cells does."""

import pickle

from hypothesis import given
from hypothesis import strategies as st

from talaia_rules.tobago import Cell
from talaia_rules.tobago.decisions import CellSet
from talaia_rules.tobago.geography.cell_set import count_shared, first, only, splits, union

some_cells = st.frozensets(st.sampled_from([Cell.A0, Cell.A1, Cell.B23, Cell.B24, Cell.C39]))


@given(some_cells, some_cells)
def test_it_agrees_with_frozenset(one, other):
    ours, theirs = CellSet(one), CellSet(other)
    assert list(map(list, (ours & theirs, ours | theirs, ours - theirs))) == list(
        map(sorted, (one & other, one | other, one - other))
    )
    assert (ours <= theirs, ours.isdisjoint(theirs), ours == theirs) == (
        one <= other,
        one.isdisjoint(other),
        one == other,
    )
    assert (len(ours), bool(ours), Cell.A0 in ours, None in ours) == (
        len(one),
        bool(one),
        Cell.A0 in one,
        False,
    )
    assert (count_shared(ours, theirs), splits(ours, theirs)) == (
        len(one & other),
        bool(one & other and one - other),
    )
    assert union(map(only, one)) == ours
    assert not one or first(ours) is min(one)
    assert {pickle.loads(pickle.dumps(ours))} == {ours}


def test_a_union_is_the_set_of_all_the_cells_and_its_first_is_the_lowest():
    cells = union([CellSet([Cell.C39]), CellSet([Cell.B23, Cell.A1])])
    assert (cells, len(cells), first(cells)) == (CellSet([Cell.A1, Cell.B23, Cell.C39]), 3, Cell.A1)


def test_its_repr_names_its_cells():
    assert repr(CellSet([Cell.B23])) == f"CellSet([{Cell.B23!r}])"
