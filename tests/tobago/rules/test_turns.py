"""round.order, turn.action, clue.* and move.*."""

from random import Random

import pytest

from talaia_rules import RulesError, describe
from talaia_rules.tobago import Cell, Clue, Treasure
from talaia_rules.tobago import events as ev
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import at, cells, clues, seen

T1 = Treasure.T1


@pytest.mark.parametrize(
    ("players", "order"), [(2, "12 12 12"), (3, "123 231 312 123"), (4, "1234 2341 3412 4123 1234")]
)
def test_turns_go_clockwise_from_the_totem_which_passes_with_more_than_two(players, order):
    state = at("A0 " * players)
    for round, turns in enumerate(order.split(), 1):
        for seat in turns:
            assert seen(state, "round", "totem", "turn") == (round, f"P{turns[0]}", f"P{seat}")
            state = after(state, "end")


def test_the_events_between_two_rounds():
    assert play(at("A0 A0 A0", turn="P3", action="swap"), "end")[1] == [
        ev.TurnEnded("turn.action", 2, True),
        ev.TotemPassed("round.order", 1),
        ev.RoundBegan("round.order", 2),
        ev.TurnBegan("round.order", 1),
    ]
    assert play(at("A0 A0"), "end")[1] == [
        ev.TurnEnded("turn.action", 0, False),
        ev.TurnBegan("round.order", 1),
    ]


def test_a_move_of_another_phase_is_refused():
    for move in ("accept", "d6 3", "place explorer A0"):
        assert refused(at("A0 C0"), move) == ("round.order", "wrong-kind-of-move", {"phase": "turn"})


def test_what_a_turn_offers():
    state = at("A0 C0", hands=["in-forest next-to-hut", "in-lake"], treasures=["P2 in-river"])
    assert legal(state) == [*(f"clue T{n} in-forest" for n in (2, 3, 4)), "swap", "go A1", "go B0", "end"]


ACTIONS = {"clue": "clue T2 in-forest", "move": "go A1", "swap": "swap", "lift": "lift T1 B1"}


@pytest.mark.parametrize("first", ACTIONS)
def test_there_is_one_action(first):
    state = at("A0 C0", hands=["in-forest in-lake", ""], treasures=["P2 in-river"], marker_action=True)
    state = after(state, ACTIONS[first])
    for second in ("clue T3 in-lake", "swap", "lift T1 B2", *["go A1"] * (first != "move")):
        assert refused(state, second) == ("turn.action", "action-taken", {"seat": 0, "action": first})
    assert {move.split()[0] for move in legal(state)} == ({"go", "end"} if first == "move" else {"end"})


def test_lifting_is_an_action_only_under_its_option():
    position = {"treasures": ["P2 in-forest, P1 next-to-lake"]}
    assert refused(at("A0 C0", **position), "lift T1 A4") == ("turn.action", "no-marker-action", {})
    state = at("A0 C0", marker_action=True, **position)
    assert legal(state, "lift") == ["lift T1 A4", "lift T1 B3"]
    state, events = play(state, "lift T1 A4")
    assert events == [ev.MarkerLifted("turn.action", 0, T1, Cell.A4, 1)]
    assert refused(after(state, "end"), "lift T1 B3")[:2] == ("turn.action", "last-marker")


def test_a_swap_discards_first_and_refills_as_far_as_it_can():
    box = {"clues": "in-beach in-forest in-river in-lake"}
    state, events = play(at("A0 C0 C0", hands=["in-river in-lake", "in-beach", ""], components=box), "swap")
    assert events == [
        ev.HandDiscarded("turn.action", 0, clues("in-river in-lake")),
        ev.CluesDrawn("turn.action", 0, clues("in-forest")),
    ]
    assert (seen(state, "phase", "draws"), state.view(None).drawer) == (("reshuffle", 3), 0)
    assert refused(state, "d6 1") == ("round.order", "wrong-kind-of-move", {"phase": "reshuffle"})
    forged = ("clue.play", "wrong-cards", {"card": "in-river", "given": 0, "due": 1})
    assert refused(state, "shuffle clues in-lake") == forged
    state, events = play(state, "shuffle clues in-lake in-river")
    assert events == [
        ev.CluesShuffled("clue.play", 2),
        ev.CluesDrawn("clue.play", 0, clues("in-lake in-river")),
        ev.NothingToDraw("clue.play", 0),
    ]
    assert seen(state, "hands", "action", "discards") == (
        ["in-forest in-river in-lake", "in-beach", ""],
        "swap",
        "",
    )


def test_a_clue_takes_a_rose_narrows_the_sites_and_is_replaced():
    state, events = play(at("A0 C0", hands=["in-forest in-lake", "next-to-lake"]), "clue T1 in-forest")
    forest = cells("A2 A3 A4 B3")
    assert events == [
        ev.ClueLaid("clue.play", 0, T1, Clue.IN_FOREST),
        ev.SitesNarrowed("clue.meaning", T1, Clue.IN_FOREST, 18, forest),
        ev.MarkersPlaced("clue.markers", T1, forest),
        ev.CluesDrawn("clue.play", 0, clues("in-beach")),
    ]
    assert seen(state, "hands", "roses") == (["in-beach in-lake", "next-to-lake"], [14, 15])
    state, events = play(state, "end", "clue T1 next-to-lake")
    assert (events[1].before, events[1].after, only(events, ev.MarkersPlaced)) == (4, 2, [])
    assert seen(state, "treasures")[0] == "P1 in-forest, P2 next-to-lake"
    assert state.view(None).treasures[0].sites == cells("A4 B3")


def test_a_lifted_marker_stays_off_under_later_clues():
    state = at("A0 C0", treasures=["P2 in-forest"], lifted=["A4"], hands=["next-to-lake", ""])
    treasure = after(state, "clue T1 next-to-lake").view(None).treasures[0]
    assert (treasure.sites, treasure.lifted) == (cells("B3"), cells("A4"))


@pytest.mark.parametrize(
    ("clue", "reason", "said"),
    [
        ("not-in-lake", "rules-out-nothing", "rule out nothing"),
        ("in-lake", "rules-out-everything", "everything"),
    ],
)
def test_a_refused_clue_says_why(clue, reason, said):
    state = at("A0 C0", treasures=["P2 in-forest"], hands=[clue, ""])
    assert refused(state, f"clue T1 {clue}") == (
        "clue.play",
        reason,
        {"clue": clue, "treasure": "T1", "sites": 4},
    )
    assert said in describe(state.game, state.refusal(0, state.game.parse_move(f"clue T1 {clue}")))


def test_a_clue_needs_the_card_and_a_rose():
    state = at(
        "A0 C0",
        treasures=["P1 in-forest"],
        hands=["in-lake", "in-river"],
        components={"pieces": {"roses": 1}},
    )
    assert refused(state, "clue T2 in-river") == (
        "clue.play",
        "clue-not-held",
        {"seat": 0, "clue": "in-river"},
    )
    assert refused(state, "clue T2 in-lake") == ("clue.play", "no-rose", {"seat": 0})
    assert legal(state, "clue") == []


def test_two_like_clues_in_a_hand_are_offered_once_and_laid_one_at_a_time():
    state = at("A0 C0", hands=["in-lake in-lake", ""], components={"clues": "in-lake in-lake"})
    assert len(legal(state, "clue")) == 4
    state, events = play(state, "clue T1 in-lake")
    assert (seen(state, "hands"), events[-1]) == (["in-lake", ""], ev.NothingToDraw("clue.play", 0))


@pytest.mark.parametrize(("island", "marked"), [("B " + "F " * 17, True), ("B " + "F " * 18, False)])
def test_markers_go_on_at_seventeen_sites(island, marked):
    state, events = play(at("A0 A0", island=island, hands=["in-forest", ""]), "clue T1 in-forest")
    assert bool(only(events, ev.MarkersPlaced)) == marked
    assert [treasure.marked for treasure in state.view(None).treasures] == [marked, False, False, False]


def test_a_leg_crosses_an_area_or_one_border():
    state = at("A2 A3")
    assert legal(state, "go") == [f"go {cell}" for cell in cells("A1 A3 A4 B1 B2 B3")]
    assert refused(state, "go B4") == ("move.legs", "too-far", {"origin": "A2", "cell": "B4"})
    assert refused(state, "go A2") == ("move.legs", "already-there", {"seat": 0, "cell": "A2"})
    assert refused(state, "go A6") == ("move.legs", "no-such-cell", {"cell": "A6"})


def test_a_move_has_three_legs():
    state = at("A1 C0")
    for origin, cell, left in [("A1", "A2", 2), ("A2", "A4", 1), ("A4", "B4", 0)]:
        state, events = play(state, f"go {cell}")
        assert events == [ev.LegMoved("move.legs", 0, Cell[origin], Cell[cell], left)]
    assert (legal(state), refused(state, "go B5")) == (["end"], ("move.legs", "move-is-over", {"seat": 0}))


def test_a_route_may_go_round_a_pawn_but_not_through_one_or_a_pair():
    assert "go A4" in legal(at("B3 C0", panthers="A3"))
    for pawns in ({"panthers": "A3"}, {"panthers": "A3", "tribes": "A3"}):
        state = at("A2 C0", **pawns)
        assert refused(state, "go A4") == ("move.legs", "route-cut", {"origin": "A2", "cell": "A4"})
        assert "go A3" in legal(state)


def test_an_amulet_is_taken_where_a_leg_ends_or_for_free_where_one_stands():
    state = at("A2 C0", risen="A2 A4", amulets=[1, 0])
    state, events = play(state, "take")
    assert (events, seen(state, "action")) == ([ev.AmuletTaken("move.amulet", 0, Cell.A2, False)], "none")
    assert refused(state, "take") == ("move.amulet", "no-amulet-there", {"cell": "A2"})
    assert (legal(state, "take"), legal(after(state, "go A4"), "take")) == ([], ["take"])
    state, events = play(state, "go A4", "take")
    assert events == [ev.AmuletTaken("move.amulet", 0, Cell.A4, True)]
    assert seen(state, "amulets", "risen", "legs", "reserve") == ([3, 0], "", 2, 17)


def test_a_cell_out_of_reach_is_too_far_on_either_side_of_the_area():
    assert [refused(at("A2 C0"), f"go {cell}")[1] for cell in ("A0", "C5")] == ["too-far", "too-far"]


def test_a_leg_tells_how_many_are_left_bought_ones_included():
    _, events = play(at("A0 C0", legs=2, extra_legs=3), "go A1")
    assert only(events, ev.LegMoved)[0].left == 4


@pytest.mark.parametrize("position", [{}, {"phase": "over", "gold_deck": ""}])
def test_chance_has_no_outcome_on_a_turn_or_after_the_end(position):
    with pytest.raises(RulesError, match="chance is not to act"):
        at("A0 C0", **position).random_outcome(Random(0))


def test_one_event_opens_the_round():
    _, events = play(at("A0 C0", turn="P2"), "end")
    assert [event for event in events if event.opens_round] == [ev.RoundBegan("round.order", 2)]


def test_the_scores_are_the_gold_and_a_seat_must_wait_for_its_turn():
    state = at("A0 C0", gold=["2 3", "4"])
    assert state.scores == (5, 4)
    assert state.refusal(1, state.game.parse_move("end")).clause == "round.order"
