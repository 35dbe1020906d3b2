"""volcano.*. The odds of its rolls are in test_dice.py."""

import pytest

from talaia_rules.tobago import Cell, Pawn
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.pieces import Effect, VolcanoTile
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import LOCATED, at, cells, seen

TRACK = [
    *[
        (2, "fissures", "none", 1),
        (3, "fissures", "none", 1),
        (4, "rifts", "halt", 7),
        (5, "rifts", "halt", 7),
    ],
    *[(6, "eruption", "elimination", 19), (7, "eruption", "elimination", 19)],
    *[(8, "rifts", "halt", 7), (9, "fissures", "none", 1)],
]


@pytest.mark.parametrize(("step", "tile", "effect", "size"), TRACK)
def test_each_step_has_its_tile_and_effect(step, tile, effect, size):
    volcano = at("A0 C0", island="A B C", volcano="B16", volcano_step=step).view(None).volcano
    assert (volcano.cell, volcano.step, volcano.tile, volcano.effect) == (Cell.B16, step, tile, effect)
    assert len(volcano.covered) == size


def test_a_round_starts_with_the_volcano_and_the_hunt_follows():
    state = after(at("A0 A0", turn="P2", tribes="A3", volcano=""), "end")
    assert seen(state, "phase", "tribes") == ("wake", "A3")
    assert refused(state, "d10 3") == ("round.order", "wrong-kind-of-move", {"phase": "wake"})
    asleep, events = play(state, "d12 a2")
    assert events[0] == ev.WakeRolled("volcano.wake", "a2", False)
    assert seen(asleep, "phase", "tribes", "volcano") == ("turn", "A2", "")

    state, events = play(state, "d12 A0")
    assert events == [ev.WakeRolled("volcano.wake", "A0", True)]
    assert refused(state, "roll volcano A6") == ("volcano.wake", "no-such-cell", {"cell": "A6"})
    assert refused(state, "roll hut A0")[1] == "wrong-kind-of-move"
    state, events = play(state, "roll volcano A0")
    assert events[:2] == [
        ev.FissuresOpened("volcano.wake", Cell.A0, 2),
        ev.CellsCovered("volcano.effect", cells("A0"), Effect.NONE),
    ]
    assert seen(state, "tribes", "halted") == ("A2", False)
    assert seen(after(state, "end", "end"), "phase") == "evolve"


@pytest.mark.parametrize(("step", "face", "gone_at"), [(2, 1, 1), (9, 4, 10)])
def test_once_gone_it_can_wake_again(step, face, gone_at):
    state, events = play(at("A0 C0", phase="evolve", volcano="B3", volcano_step=step), f"d10 {face}")
    assert events == [
        ev.VolcanoMoved("volcano.evolve", face, step, gone_at, VolcanoTile.GONE),
        ev.TurnBegan("round.order", 0),
    ]
    assert seen(after(state, "end", "end"), "phase") == "wake"


def test_an_eruption_takes_the_pawns_under_it_and_nothing_else():
    things = {"huts": "A4", "risen": "B4", "gold": ["", "5"], "amulets": [0, 1], "treasures": ["P2 in-lake"]}
    state = at("A0 A3", phase="evolve", volcano="B4", volcano_step=5, tribes="B3 A0", **things)
    erupted, events = play(state, "d10 5")
    assert events[1:4] == [
        ev.CellsCovered("volcano.effect", cells("A3 A4 A5 B2 B3 B4 B5 C3 C4 C5"), Effect.ELIMINATION),
        ev.ExplorerEliminated("volcano.effect", 1, Cell.A3),
        ev.HunterEliminated("volcano.effect", Pawn.TRIBE1, Cell.B3),
    ]
    assert seen(erupted, "explorers", "tribes") == (["A0", ""], "- A0")
    assert seen(erupted, *things, "sites", "roses") == seen(state, *things, "sites", "roses")


def test_with_no_explorer_left_the_game_ends_and_the_richest_wins():
    state, events = play(at("- B3", phase="evolve", volcano="B4", volcano_step=5, gold=["3", "2"]), "d10 9")
    assert events[-2:] == [ev.GameEnded("volcano.effect"), ev.GameWon("game.winner", (0,), 3, False)]
    assert (state.to_act, state.winners) == ((), (0,))


def test_a_player_with_no_explorer_does_all_that_needs_none():
    state = at("- C0", volcano="", hands=["in-lake", ""], amulets=[1, 0], treasures=[LOCATED])
    kinds = {move.split(" T")[0] for move in legal(state)}
    assert kinds == {"clue", "swap", "amulet clue", "amulet swap", "end"}
    for move in ("go A0", "amulet move", "take", "dig T1"):
        assert refused(state, move) == ("volcano.effect", "no-explorer", {"seat": 0})
    assert legal(at("- C0", volcano="", treasures=[LOCATED], discovery="automatic")) == ["swap", "end"]


def test_entering_the_rifts_ends_the_move_bought_legs_too():
    state = at("A2 C0", volcano="B4", volcano_step=4, amulets=[1, 0])
    state, events = play(state, "go A3", "amulet move", "go A4")
    assert events[-1] == ev.MoveHalted("volcano.effect", 0, Cell.A4)
    assert legal(state) == ["end"]
    assert refused(at("A2 C0", volcano="B2", volcano_step=4), "go A4")[1] == "route-cut"


def test_who_starts_under_the_rifts_may_only_move_or_stay_put():
    things = {
        "hands": ["", "in-lake"],
        "amulets": [0, 1],
        "risen": "A2 A1",
        "treasures": [LOCATED, "P1 in-beach"],
    }
    state, events = play(at("C5 A2", volcano="B2", volcano_step=4, marker_action=True, **things), "end")
    assert events[-1] == ev.TurnHalted("volcano.effect", 1)
    assert legal(state) == ["go A1", "go A3", "go B1", "go B2", "amulet move", "end"]
    for move in (
        "clue T3 in-lake",
        "swap",
        "lift T2 A0",
        "amulet swap",
        "amulet lift T2 A0",
        "dig T1",
        "take",
    ):
        assert refused(state, move) == ("volcano.effect", "halted", {"seat": 1})
    out = after(state, "go A1")
    assert refused(out, "amulet swap")[1] == "halted"
    assert seen(after(out, "take"), "amulets") == [0, 2]
    assert seen(after(out, "go A2", "dig T1"), "phase") == "mix"
    assert seen(after(state, "amulet move"), "extra_legs") == 3


def test_a_halted_explorer_does_not_dig_by_itself():
    state = at("C5 A2", volcano="B2", volcano_step=4, treasures=[LOCATED], discovery="automatic")
    assert not only(play(state, "end")[1], ev.TreasureDug)


def test_no_leg_enters_an_eruption():
    state = at("A2 C0", volcano="B4", volcano_step=6)
    assert legal(state, "go") == ["go A1", "go B1"]
    assert refused(state, "go A3") == ("volcano.barred", "eruption", {"cell": "A3"})


@pytest.mark.parametrize(
    ("tile", "effect", "barred"),
    [("eruption", "none", True), ("rifts", "elimination", True), ("rifts", "none", False)],
)
def test_on_an_owners_track_any_eruption_and_any_tile_that_eliminates_is_barred(tile, effect, barred):
    track = [{"tile": "gone"}, {"tile": tile, "effect": effect, "stay": 10}, {"tile": "gone"}]
    state = at("A2 C0", volcano="B4", components={"volcano": track})
    assert ("go A4" not in legal(state)) == barred


@pytest.mark.parametrize(("explorer", "legs"), [("A0", ["go A1", "go A7", "go A14"]), ("B9", [])])
def test_an_eruption_that_only_halts_cuts_a_route_and_traps_who_is_under_it(explorer, legs):
    # The plain runs down the left edge, and the tile covers its middle.
    track = [{"tile": "gone"}, {"tile": "eruption", "effect": "halt", "stay": 10}, {"tile": "gone"}]
    state = at(f"{explorer} C20", island=["PFFFFFF"] * 9, volcano="B9", components={"volcano": track})
    assert legal(state, "go") == legs


@pytest.mark.parametrize(("explorer", "halted"), [("A0", False), ("A3", True), ("B4", False), ("C5", False)])
def test_only_who_is_under_the_rifts_starts_halted(explorer, halted):
    assert seen(at(f"{explorer} C0", volcano="B2", volcano_step=4), "halted") is halted


@pytest.mark.parametrize("move", ["go A1", "amulet move", "take", "dig T1"])
def test_a_seat_with_no_explorer_has_no_move_that_needs_one(move):
    state = at("- A0", volcano="C5", amulets=[1, 0])
    assert refused(state, move)[:2] == ("volcano.effect", "no-explorer")
