"""lost.follow, lost.last-holder, lost.leave and round.end."""

import pytest

from talaia_rules import describe
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.pieces import Group
from tests.driving import after, only, play, refused
from tests.plan_de_secours.tables import at, legal
from tests.support import run_cli

HANDS = ["L L", "R", "S S", "X"]


def test_lost_may_be_played_on_the_bare_start_and_sets_the_hand_aside():
    state, events = play(at(hands=HANDS), "lost")
    assert events == [ev.LostDeclared("turn.choice", 0, 0), ev.RoundLeft("lost.leave", 0, 2)]
    assert state == at(hands=["", *HANDS[1:]], pile="lost P1", phase="follow", turn="P2")


def test_each_is_asked_once_clockwise_and_play_resumes_left_of_the_declarer():
    state, asked = after(at(hands=HANDS, pile="S", turn="P3"), "lost"), []
    for _ in range(3):
        assert legal(state) == ["lost", "pass"]
        asked += state.to_act
        state, events = play(state, "pass")
    assert asked == [3, 0, 1]
    assert events == [ev.FollowAnswered("lost.follow", 1, 2, False), ev.PlayResumed("lost.leave", 3)]
    assert state == at(hands=["L L", "R", "", "X"], pile="S lost P3", turn="P4")


def test_a_follower_joins_the_latest_group_and_leaves_too():
    start = at(hands=["L L", "R", "S S", "X", ""], pile="lost P5 S")
    state, events = play(start, "lost", "lost")
    assert events == [ev.FollowAnswered("lost.follow", 1, 0, True), ev.RoundLeft("lost.leave", 1, 1)]
    assert after(state, "pass", "pass") == at(
        hands=["", "", "S S", "X", ""], pile="lost P5 S lost P1 P2", turn="P3"
    )


def test_the_group_stays_the_declarers_whoever_follows():
    state, events = play(at(hands=HANDS), "lost", "pass", "lost", "pass")
    assert events == [ev.FollowAnswered("lost.follow", 3, 0, False), ev.PlayResumed("lost.leave", 1)]
    assert state.to_act == (1,)


@pytest.mark.parametrize("move", ["R", "unseen"])
def test_whoever_is_asked_cannot_play_a_tile(move):
    assert refused(after(at(hands=HANDS), "lost"), move) == ("lost.follow", "must-answer", {"seat": 1})


@pytest.mark.parametrize(("players", "barred"), [(2, 1), (3, 2), (5, 4)])
def test_the_last_holder_may_not_follow(players, barred):
    _, events = play(at(players, pile="S"), *["lost"] * (players - 1))
    assert events[2:4] == [ev.LastHolderBarred("lost.last-holder", barred), ev.RoundEnded("round.end", True)]


def test_a_last_holder_who_has_answered_already_is_not_asked_again():
    _, events = play(at(3, pile="S"), "lost", "pass", "lost")
    assert events[2] == ev.RoundEnded("round.end", True)
    assert only(events, ev.PathRevealed)[0].groups == (Group(1, (0, 2)),)


def test_two_declarations_on_one_tile_are_two_groups():
    state, events = play(at(3, pile="L L L"), "lost", "pass", "pass", "lost")
    assert only(events, ev.PathRevealed)[0].groups == (Group(3, (0,)), Group(3, (1,)))
    assert state.scores == (1, 0, 0)


def test_the_very_last_tile_ends_the_round():
    state, events = play(at(hands=["L", "", ""], pile="L L"), "L")
    assert events[1] == ev.RoundEnded("round.end", False)
    assert (state.scores, state.view(None).round) == ((0, 0, 0), 2)


@pytest.mark.parametrize("last_tile", ["unchallenged", "challenged"])
def test_when_the_last_tiles_are_set_aside_the_others_may_follow_and_then_the_round_ends(last_tile):
    state, events = play(at(hands=["L", "", ""], last_tile=last_tile), "lost", "pass", "pass")
    assert events[1] == ev.RoundEnded("round.end", False)
    assert state.scores == (0, 1, 1)


def test_the_option_changes_nothing_before_the_last_tile():
    state, events = play(at(hands=["L", "S", ""], last_tile="challenged"), "L")
    assert (len(events), state.to_act, state.view(0).last_turns) == (1, (1,), ())


def test_a_challenged_last_tile_gives_everyone_one_more_turn():
    state, events = play(at(hands=["", "L", ""], pile="L L", turn="P2", last_tile="challenged"), "L")
    assert events[1:] == [ev.LastTurnsGiven("round.end", (2, 0, 1))]
    for seat, to_come in ((2, (0, 1)), (0, (1,)), (1, ())):
        assert (state.to_act, state.view(None).last_turns, legal(state)) == (
            (seat,),
            to_come,
            ["lost", "pass"],
        )
        state, events = play(state, "pass")
    assert events[1] == ev.RoundEnded("round.end", False)
    assert state.scores == (0, 0, 0)


def test_in_the_last_turns_following_applies_and_those_who_left_lose_their_turn():
    state = after(at(hands=["L", "", "", "", ""], pile="L L", last_tile="challenged"), "L", "pass", "lost")
    assert (state.to_act, state.view(None).last_turns) == ((3,), (3, 4, 0))
    state = after(state, "lost", "pass", "pass")
    assert (state.to_act, state.view(None).phase) == ((1,), "follow")
    state = after(state, "pass")
    assert (state.to_act, state.view(None).last_turns) == ((4,), (0,))
    assert after(state, "pass", "pass").scores == (0, 0, 1, 1, 0)


def test_the_last_turns_stop_when_one_holder_is_left():
    assert after(at(hands=["L", ""], pile="L L", last_tile="challenged"), "L", "lost").scores == (0, 1)


@pytest.mark.parametrize("move", ["lost", "pass"])
@pytest.mark.parametrize(("scores", "reason"), [([0, 0], "not-your-turn"), ([2, 0], "game-over")])
def test_a_last_holder_who_answers_all_the_same_is_told_why(move, scores, reason):
    state = after(at(pile="R R R", scores=scores), "lost")
    refusal = state.refusal(1, state.game.parse_move(move))
    assert (refusal.clause, refusal.reason, refusal.data["see"]) == ("turn.order", reason, "lost.last-holder")
    assert "may not follow (rule lost.last-holder)" in describe(state.game, refusal)
    assert "ne peut pas suivre (règle lost.last-holder)" in describe(state.game, refusal, lang="fr")


def test_other_moves_out_of_turn_do_not_cite_the_last_holder():
    between_rounds = at(round=2)
    for state, seat, move in [
        (at(), 1, "lost"),
        (at(round=2, pile="S"), 0, "lost"),
        (between_rounds, 1, "L"),
        (between_rounds, 7, "lost"),
    ]:
        assert "see" not in state.refusal(seat, state.game.parse_move(move)).data


@pytest.mark.parametrize("command", ["check", "explain"])
def test_a_record_in_which_the_last_holder_follows_is_told_why(command, tmp_path):
    path = tmp_path / "round.toml"
    path.write_text(
        'game = "plan-de-secours"\nplayers = 2\nmoves = ["P1: lost", "P2: lost"]\nposition.pile = "R"'
    )
    code, out, err = run_cli(command, path)
    assert code == 1 and "last holder is not asked" in " ".join((out + err).split())
