"""amulet.power. The escape is with the meetings."""

import pytest

from talaia_rules.tobago import Cell, Treasure
from talaia_rules.tobago import events as ev
from tests.driving import after, legal, play, refused
from tests.tobago.tables import LOCATED, at, seen

T1, T2 = Treasure.T1, Treasure.T2
POWERS = {
    "lift": "amulet lift T1 A4",
    "clue": "amulet clue T2 in-lake",
    "move": "amulet move",
    "swap": "amulet swap",
    "roses": "amulet roses T1 2 T1 1",
    "double": "amulet double",
}


def after_a_clue(amulets=1, **options):
    position = {"treasures": ["P2 in-forest"], "hands": ["next-to-lake in-lake", ""], "amulets": [amulets, 0]}
    return after(at("A0 C0", **position, **options), "clue T1 next-to-lake")


@pytest.mark.parametrize("power", POWERS)
def test_each_power_has_its_option_and_costs_one_amulet(power):
    move, option = POWERS[power], f"amulet_{power}"
    assert (move in legal(after_a_clue())) == (power in ("lift", "clue", "move", "swap"))
    off, poor, able = (
        after_a_clue(**{option: False}),
        after_a_clue(0, **{option: True}),
        after_a_clue(2, **{option: True}),
    )
    assert (move in legal(off), move in legal(poor), move in legal(able)) == (False, False, True)
    assert refused(off, move) == ("amulet.power", "power-off", {"power": power})
    assert refused(poor, move) == ("amulet.power", "no-amulet", {"seat": 0})
    state, events = play(able, move)
    assert events[0] == ev.AmuletSpent("amulet.power", 0, power)
    assert seen(state, "amulets", "reserve", "action") == ([1, 0], 19, "clue")


@pytest.mark.parametrize("power", ["lift", "clue", "move", "swap"])
def test_a_power_leaves_the_action_to_take(power):
    state = at("A0 C0", treasures=["P2 in-forest"], hands=["in-lake", ""], amulets=[1, 0])
    assert "swap" in legal(after(state, POWERS[power]))


def test_a_lift_takes_a_marker_on_the_board_and_never_the_last():
    state, events = play(after_a_clue(3), "amulet lift T1 A4")
    assert events[1] == ev.MarkerLifted("amulet.power", 0, T1, Cell.A4, 1)
    assert legal(state, "amulet lift") == []
    assert refused(state, "amulet lift T1 B3") == (
        "amulet.power",
        "last-marker",
        {"treasure": "T1", "cell": "B3"},
    )
    assert refused(state, "amulet lift T1 A4") == (
        "amulet.power",
        "no-marker-there",
        {"treasure": "T1", "cell": "A4"},
    )
    assert refused(state, "amulet lift T2 A4") == (
        "clue.markers",
        "not-marked",
        {"treasure": "T2", "markers": 17},
    )
    twice = after(
        at("A0 C0", treasures=["P2 in-forest"], amulets=[2, 0]), "amulet lift T1 A2", "amulet lift T1 B3"
    )
    assert seen(twice, "lifted", "sites") == (["A2 B3", "", "", ""], ["A3 A4", "", "", ""])


def test_bought_legs_are_used_first_and_add_up():
    state, events = play(at("A0 C0", amulets=[2, 0]), "go A1", "amulet move", "amulet move", "go A0")
    assert events == [ev.LegMoved("move.legs", 0, Cell.A1, Cell.A0, 7)]
    assert seen(state, "legs", "extra_legs") == (2, 5)
    state = after(after_a_clue(), "amulet move", "go A1", "go A2", "go A3")
    assert refused(state, "go A4")[:2] == ("turn.action", "action-taken")


def test_bought_legs_dig_but_do_not_collect():
    state = after(at("A1 C0", amulets=[1, 0], risen="A2", treasures=[LOCATED]), "amulet move", "go A2")
    assert (legal(state, "dig"), legal(state, "take")) == (["dig T1"], [])
    assert refused(state, "take") == ("amulet.power", "extra-leg-collects", {"seat": 0})
    assert legal(after(state, "go A1", "go A0", "go A1", "go A2"), "take") == ["take"]


def with_roses(*treasures):
    return at("A0 C0 C0", treasures=treasures, amulets=[1, 0, 0], amulet_roses=True)


def test_a_rose_is_swapped_with_another_players_on_another_clue():
    state = with_roses("P1 P2 in-forest, P3 next-to-lake", "P1 in-lake, P3 P2 next-to-ocean")
    assert [move.removeprefix("amulet roses ") for move in legal(state, "amulet roses")] == [
        *("T1 1 T1 3", "T1 1 T2 2", "T1 1 T2 3"),
        *("T2 1 T1 2", "T2 1 T1 3", "T2 1 T2 2", "T2 1 T2 3"),
    ]
    for swap, reason, data in [
        ("T1 1 T1 2", "same-clue", {}),
        ("T1 1 T2 1", "wrong-roses", {"seat": 0}),
        ("T1 2 T1 3", "wrong-roses", {"seat": 0}),
        ("T1 4 T1 3", "no-such-rose", {"treasure": "T1", "rose": 4}),
        ("T1 1 T3 1", "no-such-rose", {"treasure": "T3", "rose": 1}),
    ]:
        assert refused(state, f"amulet roses {swap}") == ("amulet.power", reason, data)
    swapped, events = play(state, "amulet roses T1 1 T2 3")
    assert events[1] == ev.RosesSwapped("amulet.power", 0, T1, 1, 1, T2, 3)
    assert seen(swapped, "treasures")[:2] == [
        "P2 P2 in-forest, P3 next-to-lake",
        "P1 in-lake, P3 P1 next-to-ocean",
    ]
    assert seen(after(state, "amulet roses T2 1 T1 2"), "treasures")[0] == "P1 P1 in-forest, P3 next-to-lake"


def test_offers_follow_the_roses_places():
    state = after(
        with_roses("P1 in-forest, P2 next-to-beach"), "amulet roses T1 1 T1 2", "go A1", "go A2", "dig T1"
    )
    assert seen(state, "queue") == ["P1", "P1", "P2"]


def test_a_second_rose_follows_its_clue_at_once():
    state, events = play(after_a_clue(3, amulet_double=True), "amulet double")
    assert events[1] == ev.RosesAdded("amulet.power", 0, T1, 1)
    assert (seen(state, "treasures")[0], seen(state, "roses")) == (
        "P2 in-forest, P1 P1 next-to-lake",
        [13, 14],
    )
    too_late = ("amulet.power", "no-clue-just-laid", {"seat": 0})
    assert refused(state, "amulet double") == too_late
    assert refused(after(after_a_clue(3, amulet_double=True), "amulet move"), "amulet double") == too_late
    assert seen(after(state, "amulet clue T2 in-lake", "amulet double"), "treasures")[1] == "P1 P1 in-lake"


def test_a_second_rose_needs_a_rose():
    state = after_a_clue(amulet_double=True, components={"pieces": {"roses": 1}})
    assert (refused(state, "amulet double"), legal(state, "amulet double")) == (
        ("amulet.power", "no-rose", {"seat": 0}),
        [],
    )


def test_no_power_is_used_during_a_sharing():
    state = at("A2 C0", phase="offer", queue="P1", shown="3", amulets=[1, 0])
    assert refused(state, "amulet swap") == ("amulet.power", "power-out-of-place", {"phase": "offer"})


def test_any_seat_swaps_its_own_rose_with_an_earlier_seats():
    treasures = ["P1 in-forest", "P3 in-river", "P2 in-lake"]
    state = at("A0 C0 C0", treasures=treasures, amulets=[0, 1, 0], amulet_roses=True, turn="P2")
    assert legal(state, "amulet roses") == ["amulet roses T3 1 T1 1", "amulet roses T3 1 T2 1"]
    assert refused(state, "amulet roses T1 1 T2 1")[1] == "wrong-roses"
    swapped = after(state, "amulet roses T3 1 T1 1")
    assert seen(swapped, "treasures")[:3] == ["P2 in-forest", "P3 in-river", "P1 in-lake"]
