"""table.secrets, and which events rest on a ruling."""

import pytest

from talaia_rules import Match
from talaia_rules.tobago import Cell, Clue, Pawn, Treasure
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.pieces import Effect
from tests.driving import after
from tests.tobago.tables import LOCATED, at, clues

T1 = Treasure.T1


def seen_by_each(state, move):
    match = Match(state.game, state.position()).play(0, state.game.parse_move(move))
    return [[seen.event for seen in match.seen_by(seat)] for seat in (0, 1, None)]


def test_a_swapped_hand_and_the_new_one_show_to_their_holder_alone():
    state = at("A0 C0", hands=["in-lake", "in-river"], deck="in-forest in-beach")
    own, other, spectator = seen_by_each(state, "swap")
    assert own == [
        ev.HandDiscarded("turn.action", 0, clues("in-lake")),
        ev.CluesDrawn("turn.action", 0, clues("in-forest in-beach")),
    ]
    assert (
        other
        == spectator
        == [ev.HandDiscardedUnseen("turn.action", 0, 1), ev.CluesDrawnUnseen("turn.action", 0, 2)]
    )
    assert [state.view(seat).hand for seat in (0, 1, None)] == [clues("in-lake"), clues("in-river"), ()]


def test_each_player_sees_only_the_gold_that_they_drew():
    state = at("A2 C0", treasures=[LOCATED], gold_deck="6 5 4 3 2")
    first, second = ev.GoldDrawn("share.draw", 0, (5, 6)), ev.GoldDrawn("share.draw", 1, (4,))
    two, one = ev.GoldDrawnUnseen("share.draw", 0, 2), ev.GoldDrawnUnseen("share.draw", 1, 1)
    assert [events[2:4] for events in seen_by_each(state, "dig T1")] == [
        [first, one],
        [two, second],
        [two, one],
    ]
    assert [after(state, "dig T1").view(seat).sharing.looked for seat in (0, 1, None)] == [(5, 6), (4,), ()]


def test_gold_once_taken_is_public_and_what_does_not_apply_is_none():
    view = at("A0 C0", gold=["2 5", "3"]).view(None)
    assert ([player.gold for player in view.players], view.scores) == ([(2, 5), (3,)], (7, 3))
    assert {view.placing, view.hunting, view.met, view.gift, view.drawer, view.sharing, view.volcano} == {
        None
    }
    assert at("A0 C0", phase="attack", panthers="A0").view(None).gift is None
    cursed = at("A0 C0", phase="curse", queue="P1", gold=["2", ""], amulets=[1, 0]).view(0).sharing
    assert (cursed.shown, cursed.declined, cursed.looked) == ((), 0, ())


@pytest.mark.parametrize(
    ("stated", "ruled"),
    [
        (ev.HunterPlaced("", Pawn.TRIBE1, Cell.A0), ev.HunterPlaced("", Pawn.PANTHER1, Cell.A0)),
        (ev.CluesDrawn("", 0, ()), ev.NothingToDraw("", 0)),
        (ev.TurnEnded("", 0, acted=True), ev.TurnEnded("", 0, acted=False)),
        (ev.CellsCovered("", (), Effect.NONE), ev.CellsCovered("", (), Effect.HALT)),
        (ev.Caught("", 0, Pawn.TRIBE1, kept=0), ev.Caught("", 0, Pawn.TRIBE1, kept=1)),
        (ev.ClueLaid("clue.play", 0, T1, Clue.IN_LAKE), ev.ClueLaid("setup.players", 0, T1, Clue.IN_LAKE)),
        (
            ev.SitesNarrowed("", T1, Clue.NOT_IN_LAKE, 2, ()),
            ev.SitesNarrowed("", T1, Clue.NOT_NEXT_TO_HUT, 2, ()),
        ),
        (
            ev.SitesNarrowed("", T1, Clue.NEXT_TO_HUT, 2, ()),
            ev.SitesNarrowed("", T1, Clue.NOT_IN_SIGHT_OF_HUT, 2, ()),
        ),
        (
            ev.MarkerLifted("amulet.power", 0, T1, Cell.A0, 1),
            ev.MarkerLifted("turn.action", 0, T1, Cell.A0, 1),
        ),
        (ev.AmuletTaken("", 0, Cell.A0, reached=True), ev.AmuletTaken("", 0, Cell.A0, reached=False)),
        (ev.AmuletSpent("", 0, "swap"), ev.AmuletSpent("", 0, "roses")),
        (ev.AmuletSpent("", 0, "lift"), ev.AmuletSpent("", 0, "roses")),
        (ev.RosesAdded("", 0, T1, 1), ev.RosesAdded("", 0, T1, 0)),
        (ev.LeftoversDiscarded("", 1, curses=0), ev.LeftoversDiscarded("", 1, curses=1)),
        (ev.SharingEnded("", T1, roses=0), ev.SharingEnded("", T1, roses=1)),
        (
            ev.NoAmuletRose("", Cell.A0, Cell.A1, occupied=True),
            ev.NoAmuletRose("", Cell.A0, Cell.A1, occupied=False),
        ),
        (ev.RenewalDue("", 0, able=True), ev.RenewalDue("", 0, able=False)),
        (ev.GameWon("", (0,), 1, True), ev.GameWon("", (0, 1), 1, True)),
        (ev.GoldTurnedUp("", 2), ev.NothingLost("", 0)),
    ],
    ids=lambda event: type(event).__name__,
)
def test_an_event_is_flagged_only_where_the_ruled_part_of_its_clause_bears_on_it(stated, ruled):
    assert (stated.meets_ruled_edge(), ruled.meets_ruled_edge()) == (False, True)
