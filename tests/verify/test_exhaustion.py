"""Proofs from a position, on the toy game, and the commands that prove."""

import json

import pytest

from talaia_rules import CHANCE, Match, OptionError, new_game
from talaia_rules.records import Record
from talaia_rules.verify import Transition, always, can_happen, exhaust, exhaust_from
from talaia_rules.verify.exhaustion import continuations
from talaia_rules.verify.exhaustion.outcomes import every_outcome
from tests.support import run_cli
from tests.verify.toy import Decide, Roll, ToyState, toy

LAST_TWO_TURNS = Match(toy(), {"turn": 4})


@always()
def at_most_six(state: ToyState) -> bool:
    return max(state.scores) <= 6


def test_equal_states_are_merged_and_every_face_is_tried():
    answer = exhaust_from(LAST_TWO_TURNS, at_most_six)
    # A roll has 6 faces, and a turn ends on one of 7 scores, since leaving any face scores 0.
    assert (answer.scope.count, answer.scope.complete) == (1 + 6 + 7 + 7 * 6 + 7 * 7, True)
    assert (answer.results[0].status, answer.passed, answer.scope.facts["ends"]) == ("proved", True, 49)


def test_a_claim_about_a_match_gets_no_merging():
    @can_happen()
    def two_sixes_are_left(match: Match[ToyState]) -> bool:
        return [move for _, move in match.moves] == [Roll(6), Decide(False)] * 2

    @always()
    def is_short(match: Match[ToyState]) -> bool:
        return match.move_count <= 4

    answer = exhaust_from(LAST_TWO_TURNS, [two_sixes_are_left, is_short])
    assert [result.status for result in answer.results] == ["witnessed", "proved"]
    assert answer.scope.count == 1 + 6 + 12 + 12 * 6 + 12 * 12


def test_a_witness_is_a_shortest_line_and_none_within_the_depth_is_impossible():
    @can_happen()
    def the_second_seat_leads(state: ToyState) -> bool:
        return state.scores[1] > state.scores[0]

    (found,) = exhaust_from(LAST_TWO_TURNS, the_second_seat_leads).results
    assert found.status == "witnessed" and len(found.smallest.moves) == 4
    answer = exhaust_from(LAST_TWO_TURNS, the_second_seat_leads, depth=3)
    assert (answer.results[0].status, answer.passed, answer.scope.facts["cut"]) == ("impossible", False, 42)


@pytest.mark.parametrize("kind", [always, can_happen])
def test_an_unmet_precondition_proves_nothing(kind):
    @kind(given=lambda state: state.die == 7)
    def sevens(state: ToyState) -> bool:
        return True

    assert exhaust_from(LAST_TWO_TURNS, sevens).results[0].status == "unexercised"


def test_the_move_that_led_to_the_position_is_not_judged():
    @always()
    def no_roll(step: Transition[ToyState]) -> bool:
        return step.actor is not CHANCE

    assert exhaust_from(LAST_TWO_TURNS.play(CHANCE, Roll(1)), no_roll, depth=1).results[0].status == "proved"


def test_too_many_continuations_are_refused_with_a_depth_that_fits(monkeypatch):
    @always()
    def anything(match: Match[ToyState]) -> bool:
        return True

    with pytest.raises(OptionError, match=r"about 4900000 continuations.*--depth 10"):
        exhaust_from(Match(toy()), anything)
    monkeypatch.setattr(continuations, "MOST_MOVES", 100)
    with pytest.raises(OptionError, match=r"more than 100 continuations.*--depth 3"):
        exhaust_from(LAST_TWO_TURNS, at_most_six)


def test_dice_are_listed_and_shuffles_are_not():
    assert len(set(every_outcome(new_game("tobago").start()))) == 2**3
    assert len(every_outcome(new_game("plan-de-secours").start({"round": 2}))) == 6
    assert every_outcome(new_game("plan-de-secours").start()) is None
    assert every_outcome(new_game("talaia").start()) is None


def test_a_game_without_scopes_says_so():
    with pytest.raises(OptionError, match="no scope"):
        exhaust(toy(), "turns", at_most_six)


CLAIMS = """
from talaia_rules.talaia import TalaiaState
from talaia_rules.verify import always, can_happen

@can_happen()
def p2_takes_it(state: TalaiaState) -> bool:
    return state.view(None).tricks[1] == 1

@can_happen()
def p3_takes_it(state: TalaiaState) -> bool:
    return state.view(None).tricks[2] == 1
"""
QUESTION = """
game = "talaia"
players = 3
moves = ["P1: MA5"]
position.hands = ["MA5 ME1", "ME3 IB2", "MA1 ME4"]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "claims.py").write_text(CLAIMS)
    (tmp_path / "question.toml").write_text(QUESTION)
    return tmp_path


def test_from_a_record_gives_a_line_of_play_or_a_proof_that_there_is_none(folder):
    command = ("verify", "talaia", "claims.py", "--from", "question.toml", "--depth", 2)
    code, out, _ = run_cli(*command, "--out", "found")
    assert code == 1 and "witnessed: p2_takes_it" in out and "IMPOSSIBLE: p3_takes_it" in out
    assert "sees every hand" in out and "up to 2 more moves" in out and "distinct positions" in out
    assert Record.load(folder / "found" / "p2_takes_it.toml").match().state.view(None).tricks[1] == 1
    assert "voit toutes les mains" in run_cli(*command, "--lang", "fr")[1]
    # With no smoke, and a fire that waits a trick, P2 has no way to beat the lead.
    weaker = ("--option", "smoke_cards=0", "--option", "fire_starts=next_trick", "--json")
    data = json.loads(run_cli(*command, *weaker)[1])
    assert [claim["status"] for claim in data["claims"]] == ["impossible", "impossible"]
    assert (data["basis"], data["scope"]["complete"], data["scope"]["depth"]) == ("exhaustive", True, 2)


def test_an_interrupted_run_proves_nothing(folder):
    (folder / "claims.py").write_text(
        CLAIMS.replace("return state.view(None).tricks[2] == 1", "raise KeyboardInterrupt")
    )
    for flags in (("--players", 3, "--exhaust", "round-end"), ("--from", "question.toml")):
        code, out, err = run_cli("verify", "talaia", "claims.py", *flags)
        assert (code, out) == (130, "") and "proves nothing" in err


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("verify talaia claims.py --exhaust tricks", "--players 3 shrinks it"),
        ("verify talaia --exhaust trick", "tricks"),
        ("verify talaia --exhaust llotja --depth 2", "no depth"),
        ("verify talaia --depth 2", "--depth needs"),
        ("verify talaia --exhaust llotja --moves 5", "--moves does not go with --exhaust"),
        ("verify talaia --from question.toml --all-tables", "--all-tables does not go with --from"),
        ("verify talaia --from question.toml --players 4", "record of talaia for 3 players"),
        ("verify talaia --from question.toml --depth 0", "depth"),
        ("verify tobago --from question.toml", "record of talaia"),
        ("verify plan-de-secours --exhaust paths --depth 40", "shrinks it to a quarter"),
        ("compare talaia --option opener=last_trick --exhaust llotja --games 5", "--games does not go"),
        ("compare talaia --option opener=last_trick --exhaust tricks", "--players 3 shrinks it"),
    ],
)
def test_bad_input_is_refused(folder, command, message):
    code, out, err = run_cli(*command.split())
    assert (code, out) == (2, "") and message in err


PATHS = ("compare", "plan-de-secours", "--players", 2, "--exhaust", "paths")


def test_two_readings_are_proved_the_same_throughout_a_scope():
    code, out, _ = run_cli(*PATHS, "--depth", 2, "--option", "last_tile=challenged")
    assert code == 0 and "the same throughout this scope, of 40 paths" in out


def test_the_share_and_the_kinds_of_the_cases_that_differ(tmp_path):
    command = (*PATHS, "--depth", 2, "--option", "u_turn=two_turns")
    data = json.loads(run_cli(*command, "--json", "--out", tmp_path)[1])
    # Two turns to one side are LL, RR, LX and RX, under each of the two sets of Floors.
    assert (data["same"], data["differing"], data["scope"]["count"]) == (False, 8, 40)
    assert [(kind["kind"], kind["keys"], kind["cases"]) for kind in data["kinds"]] == [
        ("outcome", ["scores"], 8)
    ]
    assert run_cli("check", tmp_path)[1].endswith("2 ok\n")
    assert "8 of this scope's 40 paths, or 20.0%" in run_cli(*command)[1]
    assert "8 cas sur 40 chemins" in run_cli(*command, "--lang", "fr")[1]


@pytest.mark.deep
def test_a_trick_that_is_legal_under_one_reading_only_counts_as_a_case():
    command = ("compare", "talaia", "--players", 3, "--exhaust", "round-end", "--json")
    free, same = (
        json.loads(run_cli(*command, "--option", f"corsair_lead={way}")[1]) for way in ("free", "next_island")
    )
    assert same["same"] and free["scope"]["count"] - same["scope"]["count"] == free["differing"] > 0
    assert {kind["kind"] for kind in free["kinds"]} == {"moves"}
