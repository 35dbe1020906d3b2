"""table.secrets: the view, and who sees which event."""

import pytest

from talaia_rules import CHANCE, to_json
from talaia_rules.plan_de_secours import Components, PlanDeSecoursView
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.moves import LOST, PASS
from tests.plan_de_secours.tables import at, tiles


def test_the_view_holds_the_top_tile_as_laid_and_nothing_under_it():
    state = at(
        round=2,
        scores=[0, 1, 0, 1],
        floors=["far"],
        dangers=["mirror"],
        pile="S, lost P4, X, L-ghost turned 90 mirrored, lost P1",
        hands=["", "R S S", "L L L", ""],
        deck="R R",
        mirror=True,
        phase="follow",
    )
    box = Components()
    assert state.view(1) == PlanDeSecoursView(
        seat=1,
        to_act=(1,),
        legal_moves=(LOST, PASS),
        scores=(0, 1, 0, 1),
        winners=(),
        round=2,
        phase="follow",
        target=2,
        floors=box.floors[:1],
        dangers=box.dangers[3:4],
        stand_ins=("tiles", "floors", "dangers"),
        top="L-ghost",
        facing="east",
        exit="north",
        pile_size=3,
        deck_size=2,
        hand_sizes=(0, 3, 3, 0),
        holders=(1, 2),
        group=(0,),
        last_turns=(),
        reversed=False,
        mirror=True,
        unseen=False,
        hand=tiles("R S S"),
    )
    assert (state.view(None).hand, state.view(None).legal_moves, state.view(2).hand) == (
        (),
        (),
        tiles("L L L"),
    )


def test_front_ends_are_told_that_it_is_a_memory_game():
    assert at().game.memory_game


def test_between_rounds_the_table_is_bare():
    view = at(3, round=2).view(0)
    assert (view.to_act, view.top, view.facing, view.exit) == ((CHANCE,), None, "north", "north")
    assert (view.hand_sizes, view.holders, view.group, view.last_turns) == ((0, 0, 0), (0, 1, 2), (), ())
    assert at(scores=[3, 1]).view(None).winners == (0,)


def test_a_lost_path_and_a_sound_one_look_alike():
    lost, sound = (at(pile=pile, hands=["L", "R"]).view(0) for pile in ("L L L L S", "L R L R S"))
    assert to_json(lost) == to_json(sound)


@pytest.mark.parametrize(
    ("event", "owners", "others_see"),
    [
        (ev.HandDealt("c", 1, tiles("L R")), [1], ev.HandDealtUnseen("c", 1, 2)),
        (ev.TileDrawn("c", 1, *tiles("L"), 7), [1], ev.TileDrawnUnseen("c", 1, 7)),
        (ev.HandPassed("c", 2, 1, tiles("L")), [1, 2], ev.HandPassedUnseen("c", 2, 1, 1)),
    ],
)
def test_hidden_tiles_show_only_to_those_who_hold_them(event, owners, others_see):
    for seat in (None, 0, 1, 2, 3):
        assert event.shown_to(seat) == (event if seat in owners else others_see)


@pytest.mark.parametrize(
    ("event", "ruled"),
    [
        (ev.TilePlayed("c", 0, "L", "north", False), False),
        (ev.LostDeclared("c", 0, 0), True),
        (ev.LostDeclared("c", 0, 1), False),
        (ev.FollowAnswered("c", 0, 1, True), False),
        (ev.FollowAnswered("c", 0, 1, False), True),
        (ev.RoundLeft("c", 0, 0), False),
        (ev.RoundLeft("c", 0, 1), True),
        (ev.RoundEnded("c", True), False),
        (ev.RoundEnded("c", False), True),
        (ev.GroupMissed("c", (0,), 1, True), False),
        (ev.Scored("c", 0, 1, 1), False),
        (ev.TilesGathered("c", 2, 1), False),
        (ev.TilesGathered("c", 8, 0), True),
        (ev.GameWon("c", (0,), 3), False),
        (ev.GameWon("c", (0, 1), 3), True),
    ],
)
def test_an_event_says_whether_it_rests_on_a_ruling(event, ruled):
    assert event.meets_ruled_edge() is ruled
