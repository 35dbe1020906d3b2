"""The reveal agrees with the naive second implementation on every short path."""

from collections import Counter
from itertools import product

import pytest

from talaia_rules.plan_de_secours import Components, Facing, Options, PlanDeSecours, Tile
from talaia_rules.plan_de_secours.cards import Shape
from talaia_rules.plan_de_secours.pieces import Laid
from talaia_rules.plan_de_secours.rules.reveal import conditions_met, find_loss, next_step, true_path
from talaia_rules.plan_de_secours.table import Table
from tests.plan_de_secours import naive
from tests.plan_de_secours.tables import ALL_FLOORS

deep = pytest.mark.deep
GAME = PlanDeSecours()


def first_loss(game, floors, path):
    reveal = find_loss(game, Table(1, (0,) * 4, floors, ()), path, (), ())
    return reveal.lost_at, reveal.conditions


def names(conditions):
    return [str(condition) if isinstance(condition, Shape) else condition.name for condition in conditions]


def walk_every_path(options, arrows, longest):
    """Compare every condition at every tile of every path, lost already or not. Returns what was met."""
    floors, met = Components().floors, Counter()
    game, table = PlanDeSecours(options=options), Table(1, (0,) * 4, floors, ())
    two_turns, choices = options.u_turn == "two_turns", [Tile(arrow) for arrow in arrows]

    def visit(path, written, earliest):
        for tile in choices:
            longer, text = (*path, next_step(path, tile)), written + tile
            turns = naive.resolved(text)
            expected = naive.conditions(turns, two_turns)
            assert names(conditions_met(game, table, longer)) == expected, text
            assert complex(longer[-1].x, longer[-1].y) == naive.cells(turns)[-2], text
            met.update(["paths", *expected])
            loss = earliest or ((len(text), expected) if expected else None)
            if len(text) < longest:
                visit(longer, text, loss)
            else:
                number, conditions = first_loss(game, floors, longer)
                assert (number, names(conditions)) == (loss or (None, [])), text

    visit((), "", None)
    return met


@pytest.mark.parametrize(
    ("u_turn", "arrows", "longest"),
    [
        ("three_turns", "SLRX", 6),
        ("two_turns", "SLRX", 6),
        ("two_turns", "SLR", 8),
        pytest.param("three_turns", "SLRX", 9, marks=deep),
        pytest.param("two_turns", "SLRX", 9, marks=deep),
        pytest.param("two_turns", "SLR", 11, marks=deep),
    ],
)
def test_every_path_up_to_a_length(u_turn, arrows, longest):
    met = walk_every_path(Options(u_turn=u_turn), arrows, longest)
    assert met["paths"] == sum(len(arrows) ** length for length in range(1, longest + 1))
    assert met.keys() >= {"u-turn", "dead-end", *ALL_FLOORS} - {"ghosts"}
    assert met["loop"] or (u_turn, longest) == ("two_turns", 6)


def compare(tiles, floors, mirrored=()):
    pile = tuple(Laid(Tile(tile), Facing.NORTH, number in mirrored) for number, tile in enumerate(tiles, 1))
    number, conditions = first_loss(GAME, floors, true_path(pile))
    expected = naive.loss(tiles, [floor.name for floor in floors], mirrored=mirrored)
    assert (number, names(conditions)) == expected, (tiles, mirrored)
    return number


@pytest.mark.parametrize("longest", [6, pytest.param(8, marks=deep)])
def test_every_way_to_spread_pictograms(longest):
    floors = tuple(floor for floor in Components().floors if floor.name == "ghosts")
    lost_at = {compare(tiles, floors) for tiles in product(("S-ghost", "S-bat", "S", "X"), repeat=longest)}
    assert lost_at == {None, *range(5, longest + 1)}


@pytest.mark.parametrize("longest", [4, pytest.param(6, marks=deep)])
def test_every_way_to_mirror_tiles(longest):
    floors = Components().floors
    masks = [{n for n, on in enumerate(mask, 1) if on} for mask in product((0, 1), repeat=longest)]
    lost_at = {compare(tiles, floors, mask) for tiles in product("SLRX", repeat=longest) for mask in masks}
    assert lost_at == {None, *range(3, longest + 1)}
