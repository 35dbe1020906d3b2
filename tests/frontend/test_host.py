"""The host: chance, bots, each seat's news, stale moves, rewinding and saving."""

import subprocess
import sys

import numpy as np
import pytest

from talaia_rules import CHANCE, IllegalMove, InputError, Match, RecordError, new_game
from talaia_rules.frontend import Host, StaleMove
from talaia_rules.play import play_match
from talaia_rules.talaia import Talaia, TalaiaState
from talaia_rules.tobago import Tobago
from tests.support import ROOT

GAME = new_game("talaia", 3)
SALE = {"phase": "sale", "stored": ["MA1", "ME2", "IB3"]}
TRICKS = {"hands": ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA1 ME4 X"]}


def play(host, seat, text, **seen):
    host.play(seat, host.match.game.parse_move(text), **seen)


def test_it_advances_one_move_at_a_time_or_until_only_people_can_move():
    host = Host(Match(GAME), ["random", "random", None], seed=1)
    assert host.people == (2,)
    assert (host.advance(0), host.advance(1), host.match.state.to_act) == (0, 1, (0,))
    assert (host.advance(), host.match.state.to_act) == (2, (2,))
    assert (host.advance(), host.advance(1), host.match.move_count) == (0, 0, 3)


def test_a_bot_does_not_wait_for_a_person_in_a_sale():
    host = Host(Match(GAME, SALE), [None, "random"])
    assert (host.advance(), host.match.state.to_act) == (2, (0,))


def test_a_bot_can_stand_in_for_a_person_but_not_out_of_turn():
    host = Host(Match(GAME, TRICKS))
    for actor in (1, CHANCE, 7):
        with pytest.raises(IllegalMove, match=r"turn\.order"):
            host.play_for(actor)
    host.play_for(0, "heuristic")
    assert (host.match.state.to_act, host.people) == ((1,), (0, 1, 2))


@pytest.mark.parametrize(
    ("name", "bot"),
    [("talaia", "search:effort=100"), ("plan-de-secours", "memory:forget=0.5"), ("tobago", "purposeful")],
)
def test_with_a_seed_bots_go_on_alike_after_a_load_and_after_a_rewind(name, bot):
    whole = Host(Match(new_game(name, 3)), bot, seed=5)
    whole.advance(70)
    parts = Host(Match(new_game(name, 3)), bot, seed=5)
    for _ in range(10):
        parts.advance(7)
        parts = Host.loads(parts.dumps())
    assert parts.match == whole.match
    for move_count in (60, 33, 9):
        parts.rewind(move_count)
        parts.advance(70 - move_count)
        assert parts.match == whole.match


def test_without_a_seed_a_save_holds_none_and_deals_differ():
    saved = Host(Match(GAME), [None, "heuristic"]).dumps()
    assert saved.splitlines()[0] == "# talaia-rules play; seats human heuristic heuristic"
    one, other = Host.loads(saved), Host.loads(saved)
    assert one.people == (0,) and one.advance() == other.advance() == 1
    assert one.match != other.match


def test_a_save_is_an_ordinary_record_and_any_record_can_be_resumed():
    match = play_match(GAME, cap=5)
    assert Match.loads(Host(match, "random", seed=-3).dumps()) == match
    assert Host.loads(match.dumps()).people == (0, 1, 2)
    assert Host.loads(match.dumps(), Talaia, bots=["random", None]).people == (1, 2)
    with pytest.raises(RecordError, match="a record of talaia"):
        Host.loads(match.dumps(), Tobago)


def test_a_save_of_the_terminal_game_in_release_1_0_keeps_its_seats_and_seed():
    text = "# talaia-rules play; seed 4; seats human search:effort=50 random\n" + Match(GAME).dumps()
    assert Host.loads(text).people == (0,)
    assert Host.loads(text).dumps() == text


def test_a_long_seed_is_kept():
    saved = Host(Match(GAME), "random", seed=2**512).dumps()
    assert str(2**512) in Host.loads(saved).dumps()


def test_each_viewer_gets_each_event_once():
    host, got = Host(Match(GAME), "random", seed=2), {0: [], 1: [], None: []}
    for number in range(60):
        host.advance(1)
        for pace, viewer in enumerate(got, 1):
            got[viewer] += host.news(viewer) if number % pace == 0 else ()
    for viewer, events in got.items():
        assert (*events, *host.news(viewer)) == host.match.seen_by(viewer)
        assert host.news(viewer) == ()


def test_news_goes_on_from_a_rewind_and_from_a_seats_last_move_in_a_save():
    host = Host(Match(GAME, TRICKS))
    play(host, 0, "MA5")
    play(host, 1, "ME3")
    resumed = Host.loads(host.dumps())
    assert [[seen.move for seen in resumed.news(seat)] for seat in (0, 1, 2, None)] == [
        [0, 1],
        [1],
        [0, 1],
        [],
    ]
    host.news(2)
    host.rewind(1)
    play(host, 1, "IB2")
    assert [str(seen.event.card) for seen in host.news(2)] == ["IB2"]


def test_undo_takes_back_a_persons_move_and_the_answers_to_it():
    host = Host(Match(GAME), ["random", None, "random"], seed=3)
    host.advance()
    before = host.match
    assert not host.undo() and host.match is before
    host.play(1, before.state.legal_moves(1)[0])
    host.advance()
    assert host.undo() and host.match == before


def test_a_double_click_is_stale_even_when_the_move_is_legal_again():
    again = next(
        step
        for step in play_match(new_game("tobago", 2), "purposeful", cap=200).transitions()
        if step.actor is not CHANCE and step.after.refusal(step.actor, step.move) is None
    )
    host = Host(Match(again.before.game, again.before.position()))
    host.play(again.actor, again.move, seen=0)
    with pytest.raises(StaleMove, match="has moved since"):
        host.play(again.actor, again.move, seen=0)
    host.play(again.actor, again.move, seen=1)
    assert host.match.move_count == 2


def test_every_seat_of_a_sale_may_answer_the_same_look():
    host = Host(Match(GAME, SALE))
    for seat in (2, 0, 1):
        play(host, seat, "sell none", seen=np.int64(0))
    assert host.match.state.to_act == (CHANCE,)


def test_staleness_is_tested_before_legality_and_a_look_at_undone_moves_is_stale():
    host = Host(Match(GAME, TRICKS))
    play(host, 0, "MA5", seen=0)
    with pytest.raises(StaleMove):
        play(host, 0, "MA5", seen=0)
    with pytest.raises(IllegalMove):
        play(host, 0, "MA5", seen=1)
    host.rewind(0)
    with pytest.raises(StaleMove, match="after 1 moves, and the match has 0"):
        play(host, 0, "MA5", seen=1)


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [
        (lambda: Host(GAME), "expected a Match"),
        (lambda: Host(Match(GAME), seed="7\nplayers = 5"), "seed: expected a whole number"),
        (lambda: Host(Match(GAME), [None] * 4), "has 3 seats"),
        (lambda: Host(Match(GAME), [None, "serch"]), 'did you mean "search"'),
        (lambda: Host(Match(GAME)).news(3), "no seat 3"),
        (lambda: Host(Match(GAME)).advance("1"), "at_most: expected a whole number"),
        (lambda: play(Host(Match(GAME, TRICKS)), 0, "MA5", seen="0"), "seen: expected a whole number"),
        (lambda: play(Host(Match(GAME, TRICKS)), 0, "MA5", seen=-1), "-1 is not from 0"),
    ],
)
def test_bad_input_is_named(mistake, cause):
    with pytest.raises(InputError, match=cause):
        mistake()


def test_play_match_steps_each_move_once(monkeypatch):
    steps, step = [], TalaiaState.step
    monkeypatch.setattr(TalaiaState, "step", lambda *given: steps.append(1) or step(*given))
    assert play_match(GAME, cap=20).move_count == len(steps) == 20


def test_importing_the_host_loads_no_game_and_no_tool():
    code = "import sys, talaia_rules.frontend; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True
    ).stdout.split()
    heavy = ("rich", "click", "multiprocessing", "talaia_rules.play.simulation", "talaia_rules.talaia")
    assert "talaia_rules.frontend.host" in loaded
    assert [name for name in loaded if name.startswith(heavy)] == []
