"""hunt.* and meet.*."""

import pytest

from talaia_rules.tobago import Cell, Pawn
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.decisions import pursuit
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import LOCATED, at, cells, seen

TRIBE, PANTHER, CROCODILE = Pawn.TRIBE1, Pawn.PANTHER1, Pawn.CROCODILE1
HUNT = (ev.TargetRolled, ev.StepsBarred, ev.TerrainPreferred, ev.HunterStepped, ev.HunterStayed)


def hunted(explorers, *rolls, **position):
    """The state and the hunt's events, once the last turn of a round has ended and these rolls are made."""
    state, events = play(at(explorers, turn=f"P{len(explorers.split())}", **position), "end", *rolls)
    return state, only(events, *HUNT)


def stepped(pawn, origin, cell, seat=0, rolled=False):
    return ev.HunterStepped("hunt.step", pawn, Cell[origin], Cell[cell], seat, rolled)


def test_a_pawn_hunts_the_nearest_explorer_within_three_cells():
    assert hunted("A0 A0", tribes="A3")[1] == [stepped(TRIBE, "A3", "A2")]
    assert hunted("A0 A0", tribes="A4")[1] == []
    assert hunted("A0 A5", tribes="A3")[1] == [stepped(TRIBE, "A3", "A4", seat=1)]
    assert hunted("A3 A4", tribes="A3")[1] == [ev.HunterStayed("hunt.step", TRIBE, Cell.A3, 0)]


def test_crocodiles_go_first_then_panthers_then_tribes():
    _, events = hunted("C0 C0", tribes="A0 C2", panthers="C2", crocodiles="C2 C2")
    order = [str(event.pawn) for event in only(events, ev.HunterStepped)]
    assert order == ["crocodile1", "crocodile2", "panther1", "tribe1", "tribe2"]


def test_terrain_bars_a_step_or_settles_a_tie():
    assert hunted("B2 A0", crocodiles="B4")[1] == [
        ev.StepsBarred("hunt.terrain", CROCODILE, cells("B3")),
        ev.HunterStayed("hunt.step", CROCODILE, Cell.B4, 0),
    ]
    assert hunted("B3 C0", panthers="A2")[1] == [
        ev.TerrainPreferred("hunt.terrain", PANTHER, cells("A3")),
        stepped(PANTHER, "A2", "A3"),
    ]
    assert hunted("C1 C1", tribes="A1")[1][-1] == stepped(TRIBE, "A1", "B0")
    assert hunted("C1 C1", crocodiles="A1")[1][-1] == stepped(CROCODILE, "A1", "B1")


def test_equally_near_explorers_are_rolled_for_and_then_equally_good_steps():
    state, events = hunted("C1 A3 C5", panthers="A1", tribes="B5", crocodiles="A1")
    assert (events, seen(state, "hunter", "target")) == ([], ("crocodile1", ""))
    assert refused(state, "target P3") == (
        "hunt.step",
        "not-nearest",
        {"pawn": "crocodile1", "seats": [0, 1]},
    )
    assert refused(state, "step B1")[1] == "wrong-kind-of-move"
    state, events = play(state, "target P2")
    assert events[0] == ev.TargetRolled("hunt.step", CROCODILE, 1)
    assert seen(state, "crocodiles", "hunter", "target") == ("A1", "panther1", "")
    state = after(state, "target P1")
    assert (state.view(None).hunting.pawn, state.view(None).hunting.target) == (PANTHER, 0)
    assert refused(state, "step A0") == (
        "hunt.step",
        "not-a-best-step",
        {"pawn": "panther1", "cells": ["B0", "B1"]},
    )
    assert refused(state, "target P1")[1] == "wrong-kind-of-move"
    state, events = play(state, "step B1")
    assert only(events, *HUNT) == [
        stepped(PANTHER, "A1", "B1", rolled=True),
        stepped(TRIBE, "B5", "C5", seat=2),
    ]
    assert seen(state, "panthers", "tribes", "turn") == ("B1", "C5", "P2")


def test_a_tribe_leaves_its_hut_on_a_mountain_and_cannot_return():
    position = {"huts": "C3", "mountain_huts": True}
    assert hunted("C1 C1", tribes="C3", **position)[1] == [stepped(TRIBE, "C3", "C2")]
    assert seen(hunted("C3 C3", tribes="C2", **position)[0], "tribes") == "C2"


def test_an_eruption_bars_a_pawn_and_rifts_do_not():
    def events(centre, step):
        """From A11 the steps toward A4 are A5, a mountain, and A10, which either tile covers."""
        rows = ["F F F F F M", *[" F F F F F F", "F F F F F F"] * 2, " F F F F F F"]
        state = at("A4 A4", island=rows, phase="evolve", volcano=centre, volcano_step=step, tribes="A11")
        return only(play(state, "d10 3")[1], *HUNT)

    mountain = ev.StepsBarred("hunt.terrain", TRIBE, cells("A5"))
    assert events("B4", 4) == [mountain, stepped(TRIBE, "A11", "A10")]
    assert events("B9", 6) == [
        mountain,
        ev.StepsBarred("volcano.barred", TRIBE, cells("A10")),
        ev.HunterStayed("hunt.step", TRIBE, Cell.A11, 0),
    ]


def test_a_lone_pawn_is_met_at_the_start_of_a_turn_and_on_entering():
    state, events = play(at("C0 A3", panthers="A3"), "end")
    assert (events[-1], state.view(None).met) == (ev.Met("meet.when", 1, PANTHER, False), PANTHER)
    assert play(at("A2 C0", panthers="A3"), "go A3")[1][-1] == ev.Met("meet.when", 0, PANTHER, True)


@pytest.mark.parametrize(
    ("pawns", "crowd", "ruled"),
    [
        ({"panthers": "B2 B2"}, "panther1 panther2", False),
        ({"crocodiles": "B2", "tribes": "B2"}, "crocodile1 tribe1", True),
        ({"tribes": "B2 B2 B2"}, "tribe1 tribe2 tribe3", True),
    ],
)
def test_two_or_more_are_harmless(pawns, crowd, ruled):
    state, events = play(at("A2 C0", **pawns), "go B2")
    assert events[-1] == ev.CrowdHarmless("meet.when", 0, tuple(Pawn[name.upper()] for name in crowd.split()))
    assert (events[-1].meets_ruled_edge(), seen(state, "phase", "legs")) == (ruled, ("turn", 2))


def test_after_a_meeting_survived_the_move_goes_on():
    state, events = play(at("A2 C0", crocodiles="B2"), "go B2", "d6 4")
    assert events == [ev.AttackRolled("meet.predator", 0, CROCODILE, 4, False)]
    assert seen(state, "turn", "legs", "loses_turn", "spared") == ("P1", 2, [False, False], ["", ""])


def test_wounded_at_the_start_loses_that_turn_alone():
    state, events = play(at("C0 A3", panthers="A3"), "end", "d6 3")
    assert events[:2] == [
        ev.AttackRolled("meet.predator", 1, PANTHER, 3, True),
        ev.Penalised("meet.penalty", 1, False),
    ]
    state, events = play(state, "end")
    assert (events[-1], state.to_act) == (ev.Spared("meet.penalty", 1, PANTHER), (1,))
    assert play(state, "end", "end")[1][-1] == ev.Met("meet.when", 1, PANTHER, False)


def test_wounded_on_entering_loses_the_next_turn_too_which_has_no_meeting():
    state, events = play(at("A2 C0", panthers="A3"), "go A3", "d6 1")
    assert events[1] == ev.Penalised("meet.penalty", 0, True)
    assert (state.view(None).players[0].loses_turn, state.view(None).players[0].spared) == (True, PANTHER)
    state, events = play(state, "end")
    assert events[-2:] == [ev.TurnLost("meet.penalty", 0), ev.TurnBegan("round.order", 1)]
    assert play(state, "end")[1][-2:] == [
        ev.TurnBegan("round.order", 0),
        ev.Spared("meet.penalty", 0, PANTHER),
    ]


def test_only_the_same_pawn_spares_a_player():
    state = at("A2 C0", panthers="A3 B2", spared=["panther1", ""])
    assert seen(after(state, "go A3"), "phase") == "turn"
    assert seen(after(state, "go B2"), "phase") == "attack"


def at_tribe(**position):
    return after(at("A2 C0", tribes="A3", **position), "go A3")


@pytest.mark.parametrize(
    ("gold", "amulets", "gifts"),
    [("2 2 5", 2, "give amulet, give 2, give 5"), ("4", 0, "give 4"), ("", 1, "give amulet, surrender")],
)
def test_what_may_be_given(gold, amulets, gifts):
    assert legal(at_tribe(gold=[gold, ""], amulets=[amulets, 0])) == gifts.split(", ")


def test_gifts_that_are_refused():
    state = at_tribe(gold=["4", "5"], amulets=[0, 1])
    assert refused(state, "give amulet") == ("meet.tribe", "no-amulet", {"seat": 0})
    assert refused(state, "give 5") == ("meet.tribe", "gold-not-held", {"seat": 0, "value": 5})
    assert refused(state, "surrender") == ("meet.tribe", "must-give", {"seat": 0})
    assert refused(state, "end") == ("round.order", "wrong-kind-of-move", {"phase": "gift"})


def test_an_amulet_satisfies_a_tribe_and_goes_to_the_reserve():
    state, events = play(at_tribe(amulets=[2, 0]), "give amulet")
    assert events == [ev.AmuletGiven("meet.tribe", 0)]
    assert seen(state, "amulets", "reserve", "legs") == ([1, 0], 19, 2)


def test_gold_is_discarded_and_then_rolled_against():
    state, events = play(at_tribe(gold=["2 4 4", ""], gold_discards="5", amulets=[1, 0]), "give 4")
    assert (events, state.view(None).gift) == ([ev.GoldGiven("meet.tribe", 0, 4)], 4)
    assert seen(state, "gold", "gold_discards") == (["2 4", ""], "4 5")
    assert play(state, "d6 4")[1] == [ev.GiftRolled("meet.tribe", 0, 4, 4, False)]
    assert play(state, "d6 5")[1][:3] == [
        ev.GiftRolled("meet.tribe", 0, 5, 4, True),
        ev.Caught("meet.tribe", 0, TRIBE, 1),
        ev.Penalised("meet.penalty", 0, True),
    ]


def test_with_nothing_to_give_one_is_caught_at_once():
    assert play(at("A2 C0", tribes="A3"), "go A3")[1][2] == ev.Caught("meet.tribe", 0, TRIBE, 0)
    state = after(at_tribe(amulets=[1, 0]), "surrender")
    assert seen(state, "amulets", "loses_turn") == ([1, 0], [True, False])


def test_an_amulet_may_buy_an_escape_right_after_a_failed_gift():
    def failed(amulets):
        return after(at_tribe(gold=["2", ""], amulets=[amulets, 0], amulet_escape=True), "give 2", "d6 3")

    state = failed(1)
    assert legal(state) == ["amulet escape", "surrender"]
    escaped, events = play(state, "amulet escape")
    assert events == [ev.AmuletSpent("amulet.power", 0, "escape")]
    assert seen(escaped, "turn", "legs", "amulets") == ("P1", 2, [0, 0])
    assert refused(escaped, "amulet escape") == ("amulet.power", "power-out-of-place", {"phase": "turn"})
    assert seen(after(state, "surrender"), "loses_turn", "amulets") == ([True, False], [1, 0])
    assert seen(failed(0), "loses_turn") == [True, False]


def test_a_meeting_comes_before_digging_collecting_and_any_power():
    state = after(at("A1 C0", tribes="A2", risen="A2", treasures=[LOCATED], amulets=[2, 0]), "go A2")
    for move in ("dig T1", "take"):
        assert refused(state, move) == ("meet.penalty", "meeting-first", {"pawn": "tribe1"})
    assert refused(state, "amulet move") == ("amulet.power", "power-out-of-place", {"phase": "gift"})
    assert legal(after(state, "give amulet"))[:2] == ["dig T1", "take"]


def test_a_pawn_goes_after_a_later_seat_when_an_earlier_one_has_no_explorer():
    state = at("- A2", panthers="A4", volcano="C5")
    assert pursuit(state.game, state.table, state.table.hunters[0]).seats == (1,)


def test_a_pawn_with_nobody_in_range_does_not_hold_up_the_next():
    state = at("A0 A0", crocodiles="B5", panthers="A2", turn="P2")
    assert seen(after(state, "end"), "crocodiles", "panthers") == ("B5", "A1")
