"""share.*, amulet.rise, hunt.renew and game.*."""

import pytest

from talaia_rules.tobago import Cell, Clue, Direction, Treasure
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.pieces import CURSE
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import LOCATED, at, cells, clues, seen, without_curses

T1 = Treasure.T1


def offering(queue, shown, pile, explorers="A2 C0 C5", **position):
    return at(
        explorers, phase="offer", queue=queue, shown=shown, pile=pile, **{"gold_deck": "4 4", **position}
    )


def test_players_draw_in_seat_order_from_the_discoverer_and_the_extra_card_comes_last():
    treasure = "P1 in-forest, P4 next-to-river, P1 next-to-beach"
    state = at("C0 C0 A2 C0", turn="P3", treasures=[treasure], gold_deck="6 5 4 X 2 3")
    state, events = play(state, "dig T1")
    assert events[2:] == [
        ev.GoldDrawn("share.draw", 2, (6,)),
        ev.GoldDrawn("share.draw", 3, (5,)),
        ev.GoldDrawn("share.draw", 0, (CURSE, 4)),
        ev.ExtraCardAdded("share.draw"),
    ]
    assert seen(state, "queue", "pile", "gold_deck") == (["P3", "P1", "P4", "P1"], "X 2 4 5 6", "3")
    forged = ("share.draw", "wrong-cards", {"card": "X", "given": 0, "due": 1})
    assert refused(state, "shuffle gold 2 4 5 6 6") == forged
    assert refused(state, "d6 1") == ("round.order", "wrong-kind-of-move", {"phase": "mix"})
    state, events = play(state, "shuffle gold 5 2 X 4 6")
    assert events == [ev.TreasureShuffled("share.draw", 5), ev.GoldTurnedUp("share.offer", 5)]
    sharing = state.view(0).sharing
    assert (sharing.treasure, sharing.queue, sharing.taker, sharing.declined) == (T1, (2, 0, 3, 0), 2, 0)
    assert (sharing.pile_size, sharing.shown) == (4, (5,))
    assert (sharing.looked, sharing.looked_sizes) == ((CURSE, 4), (2, 0, 1, 1))


def test_a_card_is_offered_rose_by_rose_and_who_accepts_takes_back_that_rose():
    state = offering("P1 P2 P1 P3", "3", "5 2", gold=["4", "", ""])
    assert legal(state) == ["accept", "decline"]
    state, events = play(state, "decline")
    assert (events, state.to_act) == ([ev.GoldDeclined("share.offer", 0, 3)], (1,))
    state, events = play(state, "decline", "accept")
    assert events == [ev.GoldAccepted("share.offer", 0, 3, 7), ev.GoldTurnedUp("share.offer", 5)]
    assert seen(state, "queue", "gold", "roses") == (["P1", "P2", "P3"], ["3 4", "", ""], [14, 14, 14])
    assert seen(state, "shown", "declined", "pile") == ("3 5", 0, "2")
    assert play(state, "decline", "accept")[1][0] == ev.GoldAccepted("share.offer", 1, 5, 5)


def test_a_card_that_every_rose_declines_is_discarded_and_the_cards_may_run_out():
    state = at(
        "A2 C0", phase="offer", queue="P1 P2", shown="6 3", pile="5", gold=["", "6"], gold_discards="4"
    )
    state, events = play(state, "decline", "decline")
    assert events == [
        ev.GoldDeclined("share.offer", 1, 3),
        ev.GoldDiscarded("share.offer", 3),
        ev.GoldTurnedUp("share.offer", 5),
    ]
    assert (seen(state, "gold_discards"), state.to_act) == ("3 4", (0,))
    state, events = play(state, "accept")
    assert events[1] == ev.SharingEnded("share.offer", T1, 1)
    assert seen(state, "roses") == [15, 15]


def test_when_the_roses_run_out_the_leftovers_and_the_clues_are_discarded():
    box = {"gold": {"2": 1, "3": 1, "4": 14, "5": 1}}
    position = {
        "treasures": ["P2 in-lake", "in-forest"],
        "lifted": ["", "A3"],
        "dug": "T2",
        "discards": "in-river",
    }
    state, events = play(offering("P1", "3", "X 5", components=box, **position), "accept")
    assert events[1:3] == [
        ev.LeftoversDiscarded("share.offer", 2, 1),
        ev.SharingEnded("share.offer", Treasure.T2, 0),
    ]
    assert seen(state, "gold_discards", "curses_gone", "discards") == (
        f"2{' 4' * 12} 5",
        2,
        "in-forest in-river",
    )
    assert seen(state, "treasures", "lifted") == (["P2 in-lake", "", "", ""], [""] * 4)
    assert len(state.view(None).treasures[1].sites) == 18


def test_a_curse_strikes_each_player_still_there_once():
    position = {"gold": ["6", "2 5 3", "", "4"], "amulets": [0, 0, 1, 2], "gold_deck": "4 X"}
    state = offering("P1 P2 P3 P2 P4 P4", "3", "X 2 2", "A2 C0 C0 C0", **position)
    before = len(seen(state, "gold_discards").split())
    state, events = play(state, "accept")
    assert events[1:] == [
        ev.CurseTurnedUp("share.curse", (1, 2, 3)),
        ev.LeftoversDiscarded("share.curse", 2, 0),
        ev.GoldLost("share.curse", 1, 5, 5),
        ev.NothingLost("share.curse", 2),
    ]
    assert (state.to_act, legal(state)) == ((3,), ["lose gold", "lose amulet"])
    assert refused(state, "accept") == ("round.order", "wrong-kind-of-move", {"phase": "curse"})
    warded, events = play(state, "lose amulet")
    assert events[:2] == [ev.AmuletLost("share.curse", 3), ev.SharingEnded("share.offer", T1, 0)]
    assert seen(warded, "gold", "amulets", "reserve") == (["3 6", "2 3", "", "4"], [0, 0, 1, 1], 18)
    assert seen(warded, "roses", "curses_gone") == ([15] * 4, 1)
    assert len(seen(warded, "gold_discards").split()) == before + 3
    assert seen(after(state, "lose gold"), "gold", "amulets") == (["3 6", "2 3", "", ""], [0, 0, 1, 2])


def test_after_a_curse_amulets_rise_and_the_discoverer_renews_the_hunt():
    state = at(
        "C0 A2",
        phase="mix",
        turn="P2",
        queue="P1 P2",
        pile="X X 2",
        gold_deck="4",
        statues="B2 E",
        hands=["", "in-lake"],
    )
    state, events = play(state, "shuffle gold X X 2")
    assert only(events, ev.LeftoversDiscarded) == [ev.LeftoversDiscarded("share.curse", 2, 1)]
    assert seen(state, "curses_gone", "risen", "phase", "seat") == (2, "B5", "renew", "P2")


def test_a_penalised_player_still_shares_and_renews():
    state = offering("P2", "3", "", loses_turn=[False, True, False], hands=["", "in-lake", ""])
    assert seen(after(state, "accept"), "scores", "seat") == ([0, 3, 0], "P2")


def test_amulets_rise_in_statue_order_while_the_reserve_lasts_and_the_statues_turn():
    position = {"island": "A B C", "statues": "C13 W, A9 E, B18 NE", "risen": "C10"}
    state = offering("P1", "3", "", components={"pieces": {"amulets": 2}}, **position)
    state, events = play(state, "accept")
    assert only(events, ev.AmuletRose, ev.NoAmuletRose, ev.StatueTurned) == [
        ev.NoAmuletRose("amulet.rise", Cell.C13, Cell.C10, True),
        ev.AmuletRose("amulet.rise", Cell.A9, Cell.B10),
        ev.NoAmuletRose("amulet.rise", Cell.B18, Cell.B5, False),
        ev.StatueTurned("amulet.rise", Cell.C13, Direction.NW),
        ev.StatueTurned("amulet.rise", Cell.A9, Direction.SE),
        ev.StatueTurned("amulet.rise", Cell.B18, Direction.E),
    ]
    assert (state.view(None).risen, state.view(None).reserve) == (cells("B10 C10"), 0)
    assert seen(state, "statues") == "C13 NW, A9 SE, B18 E"


def test_two_statues_with_one_target_raise_one_amulet():
    state = after(offering("P1", "3", "", island="A B C", statues="A8 E, B7 E"), "accept")
    assert seen(state, "risen", "reserve") == ("B10", 19)


def test_the_latest_taker_must_reopen_any_free_treasure():
    position = {
        "hands": ["in-river", "in-lake next-to-hut", ""],
        "treasures": ["", "P3 in-forest"],
        "action": "swap",
    }
    state, events = play(offering("P1 P2 P3", "3", "2 5", **position), "accept", "accept", "decline")
    assert events[-1] == ev.RenewalDue("hunt.renew", 1, True)
    assert legal(state) == ["clue T1 in-lake", "clue T3 in-lake", "clue T4 in-lake"]
    for move in ("end", "amulet clue T1 in-lake"):
        assert refused(state, move) == ("hunt.renew", "must-renew", {"seat": 1})
    assert refused(state, "clue T2 in-lake") == ("hunt.renew", "treasure-not-empty", {"treasure": "T2"})
    state, events = play(state, "clue T3 in-lake")
    assert events[0] == ev.ClueLaid("hunt.renew", 1, Treasure.T3, Clue.IN_LAKE)
    assert events[-1] == ev.CluesDrawn("clue.play", 1, clues("in-beach"))
    assert seen(state, "phase", "turn", "action", "roses") == ("turn", "P1", "swap", [15, 14, 14])


def test_without_a_playable_clue_the_treasure_stays_empty():
    state, events = play(offering("P2", "3", "", hands=["in-lake", "next-to-hut", ""]), "accept")
    assert (events[-1], state.to_act) == (ev.RenewalDue("hunt.renew", 1, False), (0,))


def short_of_gold(deck, discards):
    box = without_curses(f"{deck} {discards}")
    return play(at("A2 C0", treasures=[LOCATED], gold_deck=deck, components=box), "dig T1")


def test_a_short_deck_is_topped_up_for_this_sharing_only():
    state, _ = short_of_gold("6 3", "2 3 4 5")
    assert refused(state, "shuffle gold 2 3 4") == (
        "game.end",
        "wrong-cards",
        {"card": 5, "given": 0, "due": 1},
    )
    assert (state.view(0).sharing.pile_size, state.view(0).sharing.looked_sizes) == (0, (0, 0))
    state, events = play(state, "shuffle gold 4 2 5 3")
    assert events[0] == ev.GoldToppedUp("game.end", 2)
    assert seen(state, "looked", "pile", "gold_deck", "gold_discards") == (["3 6", "4"], "2 3 4 6", "", "3 5")


def test_if_it_is_still_short_what_was_drawn_is_shared():
    _, events = play(short_of_gold("6", "2")[0], "shuffle gold 2")
    assert events == [
        ev.GoldToppedUp("game.end", 1),
        ev.GoldDrawn("share.draw", 0, (2, 6)),
        ev.CardsShort("game.end", 2),
    ]
    assert short_of_gold("6 5 4", "")[1][-1] == ev.CardsShort("game.end", 1)
    assert short_of_gold("6 5 4 3", "2")[1][-1] == ev.ExtraCardAdded("share.draw")


@pytest.mark.parametrize(("deck", "ends"), [("", True), ("X X", True), ("X 2", False)])
def test_the_game_ends_after_the_sharing_that_leaves_no_gold_once_its_amulets_have_risen(deck, ends):
    state, events = play(offering("P1", "3", "", gold_deck=deck, statues="B2 E"), "accept")
    assert (ev.GameEnded("game.end") in events, not state.to_act, seen(state, "risen")) == (ends, ends, "B5")
    assert state.winners == state.view(None).winners == (0,) * ends


@pytest.mark.parametrize(
    ("gold", "amulets", "winners", "tied"),
    [
        (["2", "6", "2 2"], [3, 0, 3], (1,), False),
        (["3", "6", "2 4"], [1, 0, 2], (2,), True),
        (["3", "6", "2 3"], [1, 1, 5], (0, 1), True),
    ],
)
def test_most_gold_wins_then_most_amulets_and_then_the_win_is_shared(gold, amulets, winners, tied):
    state, events = play(offering("P1", "3", "", gold_deck="", gold=gold, amulets=amulets), "accept")
    assert (events[-1], state.winners) == (ev.GameWon("game.winner", winners, 6, tied), winners)
    assert events[-1].shared == (len(winners) == 2)


def test_a_curse_left_in_the_pile_is_counted_with_those_gone():
    state = at("A0 C0", phase="offer", queue="P1", shown="3", pile="X", gold_deck="2 2 X")
    assert seen(after(state, "accept"), "curses_gone") == 1


def test_a_deck_of_one_card_is_three_short_of_four():
    assert play(short_of_gold("6", "2 3 4 5")[0], "shuffle gold 2 3 4 5")[1][0] == ev.GoldToppedUp(
        "game.end", 3
    )
    assert short_of_gold("6", "")[1][-1] == ev.CardsShort("game.end", 3)


def test_a_curse_strikes_in_the_order_of_the_roses_whatever_the_seats():
    state = at("A0 C0", phase="curse", queue="P2 P1", gold=["2", "3"], amulets=[1, 1], gold_deck="4")
    assert state.to_act == (1,)
    state = after(state, "lose amulet")
    assert (state.to_act, seen(state, "phase")) == ((0,), "curse")
