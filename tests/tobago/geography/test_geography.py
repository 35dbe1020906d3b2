"""Areas, clue meanings, legs, statues' targets and hunting steps agree with the naive rules."""

from random import Random

import pytest

from talaia_rules import new_game
from talaia_rules.tobago import Cell, Clue, Direction
from talaia_rules.tobago.decisions import clue_sites
from talaia_rules.tobago.geography.board import Board, once_per_board
from tests.driving import after, legal
from tests.tobago import naive
from tests.tobago.islands import OUR_FACES, island_and_map
from tests.tobago.tables import at, seen

DEEP_SEEDS = [pytest.param(seed, marks=pytest.mark.deep) for seed in range(12, 300)]
every_island = pytest.mark.parametrize("which", [*OUR_FACES, *range(12), *DEEP_SEEDS])


def names(cells):
    return set(map(str, cells))


def some_scenery(chart, rng):
    placed = {"hut": [], "palm": [], "statue": []}
    for kind in [*placed] * 3:
        placed[kind] += rng.sample(room := chart.open_to(kind, placed), min(len(room), 1))
    return placed


@every_island
def test_cells_areas_and_targets(which):
    island, chart = island_and_map(which)
    view = (state := at("A0 A0", island=island)).view(None)
    ours = state.table.board.island
    assert {str(tile.cell): tile.terrain for tile in view.tiles} == chart.terrain
    largest = [set(*chart.areas(terrain)[-1:]) for terrain in naive.TERRAINS.values()]
    assert set(map(str, view.largest_areas)) == set().union(*largest)
    for name in chart.place:
        assert names(ours.area[Cell[name]]) == chart.area(name)
        for facing in Direction:
            assert str(ours.farthest(Cell[name], facing)) == chart.farthest(name, facing)


@every_island
@pytest.mark.parametrize("reading", ["complement", "exclude_subject"])
def test_every_clue_means_the_same(which, reading):
    island, chart = island_and_map(which)
    scenery = some_scenery(chart, Random(which))
    statues = [f"{name} E" for name in scenery["statue"]]
    state = at(
        "A0 A0",
        island=island,
        huts=scenery["hut"],
        palms=scenery["palm"],
        statues=statues,
        negative_clues=reading,
    )
    assert len(Clue) == 2 * (6 + 6 + 16 + 16)
    for clue in Clue:
        expected = chart.sites(str(clue), scenery, reading == "exclude_subject")
        assert names(clue_sites(state.game, state.table.board, clue)) == expected, clue


def under_volcano(chart, rng):
    """Position keys for a volcano, the cells where it halts, and those that it bars."""
    centre, step = rng.choice(list(chart.place)), rng.choice([2, 4, 4, 6])
    covered = {name for name in chart.place if chart.distance(centre, name) <= step // 2 - 1}
    halting, barred = (covered if step == due else set() for due in (4, 6))
    return {"volcano": centre, "volcano_step": step}, halting, barred


@every_island
def test_legs_reach_the_same_cells(which):
    (island, chart), rng = island_and_map(which), Random(which)
    for _ in range(12):
        volcano, halting, barred = under_volcano(chart, rng)
        if not (free := [name for name in chart.place if name not in barred]):
            continue
        start = rng.choice(free)
        beside = [name for name in free if name in chart.area(start) and chart.permits("tribe", name)]
        tribes = rng.sample(beside, min(len(beside), rng.randrange(4)))
        state = at(f"{start} {rng.choice(free)}", island=island, tribes=tribes, **volcano)
        expected = chart.legs(start, {*tribes, *halting}, barred)
        assert set(legal(state, "go")) == {f"go {name}" for name in expected}


@every_island
@pytest.mark.parametrize("kind", ["crocodile", "panther", "tribe"])
def test_a_pawn_takes_the_same_step(which, kind):
    (island, chart), rng = island_and_map(which), Random(which)
    for _ in range(8):
        volcano, _, barred = under_volcano(chart, rng)
        free = [name for name in chart.place if name not in barred]
        if not (lairs := [name for name in free if chart.permits(kind, name)]):
            continue
        lair = rng.choice(lairs)
        prey = rng.choice([name for name in free if chart.distance(lair, name) <= 4])
        state = at(f"{prey} {prey}", island=island, phase="evolve", **{f"{kind}s": lair}, **volcano)
        state = after(state, "d10 3")
        expected = chart.steps(kind, lair, prey, barred) if chart.distance(lair, prey) <= 3 else set()
        if len(expected) > 1:
            steps = {name: state.game.parse_move(f"step {name}") for name in chart.place}
            assert {name for name in steps if not state.refusal(*state.to_act, steps[name])} == expected
        else:
            assert seen(state, f"{kind}s") == (expected.pop() if expected else lair)
            assert seen(state, "phase") != "hunt"


def test_an_answer_is_kept_for_its_own_game_and_board():
    island = new_game("tobago").components.island_for("ABC")
    games, boards = (object(), object()), (Board("ABC", island), Board("abc", island))
    both = once_per_board(lambda game, board: (game, board))
    asked = [(games[game], boards[board]) for game, board in ((0, 0), (0, 1), (1, 1), (1, 1), (0, 0))]
    assert [both(*pair) for pair in asked] == asked
