"""dig.*."""

import pytest

from talaia_rules.tobago import Cell, Treasure
from talaia_rules.tobago import events as ev
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import LOCATED, at, seen

ALSO_A2 = "P2 next-to-river, P2 in-largest-forest"
TWINS = "P2 in-lake, P1 next-to-ocean"
"""B5 and C5, which no clue of the box tells apart."""


def shared_out(state):
    """The state once every card of a treasure that was just dug up has been accepted."""
    state = after(state, f"shuffle gold {seen(state, 'pile')}")
    while seen(state, "phase") == "offer":
        state = after(state, "accept")
    return state


def test_digging_adds_a_rose_and_ends_the_move():
    state, events = play(
        at("A1 C0", treasures=["", LOCATED], amulets=[1, 0]), "go A2", "amulet move", "dig T2"
    )
    assert events[:2] == [
        ev.TreasureDug("dig.discover", 0, Treasure.T2, Cell.A2),
        ev.RosesAdded("dig.rose", 0, Treasure.T2, 1),
    ]
    assert seen(state, "queue", "roses", "dug") == (["P1", "P1", "P2"], [13, 14], "T2")
    assert legal(shared_out(state)) == ["end"]


def test_who_stood_there_when_the_turn_began_still_has_an_action():
    state = shared_out(after(at("A2 C0", treasures=[LOCATED]), "dig T1"))
    assert {"swap", "go A1"} <= set(legal(state))


def test_digging_is_a_choice_and_only_on_the_last_site():
    assert legal(at("A2 C0", treasures=[LOCATED]))[::7] == ["dig T1", "go B3"]
    elsewhere = at("A3 A2", treasures=[LOCATED, "P2 in-largest-forest"])
    assert legal(elsewhere, "dig") == []
    assert refused(elsewhere, "dig T1") == ("dig.discover", "not-on-site", {"treasure": "T1", "cell": "A3"})
    assert refused(elsewhere, "dig T2") == ("dig.discover", "not-located", {"treasure": "T2", "sites": 4})
    assert refused(elsewhere, "dig T3") == ("dig.stuck", "no-clue-yet", {"treasure": "T3"})


def test_automatic_discovery_digs_after_a_leg_a_clue_or_at_the_start_of_a_turn():
    for explorers, treasure, move in [
        ("A1 C0", LOCATED, "go A2"),
        ("A2 C0", "P2 in-forest", "clue T1 next-to-beach"),
        ("C0 A2", LOCATED, "end"),
    ]:
        hands = ["next-to-beach" * move.startswith("clue"), ""]
        assert seen(after(at(explorers, treasures=[treasure], hands=hands), move), "phase") == "turn"
        state = at(explorers, treasures=[treasure], hands=hands, discovery="automatic")
        assert seen(after(state, move), "phase", "just_laid") == ("mix", "")


def test_two_treasures_on_one_cell_are_dug_in_the_order_that_the_player_picks():
    state = at("A1 C0", treasures=[LOCATED, ALSO_A2], sites=["A2", "A2"], discovery="automatic")
    state = after(state, "go A2")
    assert legal(state) == ["dig T1", "dig T2"]
    for move in ("end", "go A3", "dig T3"):
        assert refused(state, move) == ("dig.discover", "must-dig", {"seat": 0, "treasures": ["T1", "T2"]})
    assert seen(shared_out(after(state, "dig T2")), "phase", "dug") == ("mix", "T1")


@pytest.mark.parametrize("discovery", ["voluntary", "automatic"])
def test_a_treasure_that_no_clue_can_narrow_may_be_dug_at_any_of_its_sites(discovery):
    for site in ("B5", "C5"):
        state = at(f"{site} C0", treasures=[TWINS], discovery=discovery)
        assert state.view(None).treasures[0].stuck
        assert {"dig T1", "end"} <= set(legal(state))
        assert play(state, "dig T1")[1][0] == ev.TreasureDug("dig.stuck", 0, Treasure.T1, Cell[site])
    assert refused(at("B4 C0", treasures=[TWINS]), "dig T1")[1] == "not-on-site"


@pytest.mark.parametrize(
    ("place", "stuck"),
    [
        ({"deck": "next-to-ocean"}, False),
        ({"discards": "next-to-ocean"}, False),
        ({"hands": ["", "next-to-ocean"]}, False),
        ({"treasures": ["P2 in-lake", "P1 next-to-ocean"]}, True),
    ],
)
def test_only_a_clue_under_a_treasure_is_past_narrowing_another(place, stuck):
    state = at(
        "B4 C0", **{"treasures": ["P2 in-lake"], **place}, components={"clues": "in-lake next-to-ocean"}
    )
    assert legal(state, "dig T1") == ["dig T1"] * stuck


@pytest.mark.parametrize(("copies", "stuck"), [(1, True), (2, False)])
def test_a_second_copy_of_a_laid_clue_could_still_narrow_a_treasure(copies, stuck):
    box = {"clues": "in-lake" + " next-to-ocean" * copies}
    state = at("B4 C0", treasures=["P2 in-lake", "P1 next-to-ocean"], components=box)
    assert state.view(None).treasures[0].stuck is stuck


def test_with_no_rose_left_any_site_will_do_and_the_discoverer_adds_none():
    box = {"pieces": {"roses": 1}}
    assert legal(at("A3 C0", treasures=["P1 in-forest"], components=box), "dig") == []
    state = at("A3 C0", treasures=["P1 in-forest", "P2 in-lake"], components=box)
    assert [treasure.stuck for treasure in state.view(None).treasures] == [True, True, False, False]
    state, events = play(state, "dig T1")
    assert (events[0].clause, events[1]) == ("dig.stuck", ev.RosesAdded("dig.rose", 0, Treasure.T1, 0))
    assert seen(state, "queue") == ["P1"]


def test_a_located_treasure_is_not_stuck():
    assert not at("A2 C0", treasures=[LOCATED]).view(None).treasures[0].stuck


@pytest.mark.parametrize(("roses", "added"), [(15, 2), (2, 1)])
def test_a_discoverer_who_is_due_two_roses_adds_what_they_have(roses, added):
    state = at("A2 C0", treasures=[LOCATED], discoverer_roses=2, components={"pieces": {"roses": roses}})
    state, events = play(state, "dig T1")
    assert only(events, ev.RosesAdded)[0].count == added
    assert seen(state, "queue", "roses") == (["P1"] * (added + 1) + ["P2"], [roses - 1 - added, roses - 1])


def test_an_explorer_who_comes_on_two_treasures_at_once_chooses_which_to_dig():
    treasures = ["P2 in-beach", "P2 not-in-forest"]
    state = at("A0 C0", treasures=treasures, sites=["A1", "A1"], discovery="automatic")
    assert legal(after(state, "go A1")) == ["dig T1", "dig T2"]
