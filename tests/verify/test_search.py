"""The search: its styles, its starts, what it keeps, and what it says of itself."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from talaia_rules import CHANCE, game_names, new_game
from talaia_rules.kit import kit_of
from talaia_rules.plan_de_secours import PlanDeSecoursState
from talaia_rules.talaia import Talaia, TalaiaState
from talaia_rules.tobago import TobagoState
from talaia_rules.verify import Transition, always, can_happen, load_claims, verify
from talaia_rules.verify.claims.all_tables import all_tables
from talaia_rules.verify.search import stages
from talaia_rules.verify.search.starts import worked_examples
from talaia_rules.verify.search.style import LoadedDice, Style
from talaia_rules.verify.search.walks import walk
from tests.support import ROOT, run_cli
from tests.verify.toy import Decide, ToyState, toy

FALSE_CLAIMS = Path(ROOT, "benchmarks", "data", "false_claims.py")


def test_styles_differ_from_walk_to_walk_and_some_are_extreme():
    rng, moves = Random(0), [Decide(True), Decide(False)]
    taken = [sum(style.choose(moves, rng).takes for _ in range(30)) for style in map(Style, [rng] * 40)]
    # Uniform play would take all of 30 rolls, or none, once in a thousand million walks.
    assert {0, 30} <= set(taken) and any(10 < count < 20 for count in taken)


@pytest.mark.parametrize("name", game_names())
def test_loaded_chance_is_legal(name):
    state, rng, kinds = new_game(name).start(), Random(0), Counter()
    for step in islice(walk(state, rng, skilled=True), 60):
        for _ in range(5 * (step.actor is CHANCE)):
            dice = LoadedDice(Style(rng, for_chance=True), rng, state.game.players)
            kinds[step.before.refusal(CHANCE, kit_of(state).trials().outcome(step.before, dice))] += 1
    assert list(kinds) == [None]


def test_the_search_finds_a_game_that_uniform_play_would_miss():
    # Six rolls come to 34 or more in 28 ways, and all must be taken: one uniform game in 100,000.
    @can_happen()
    def lucky(state: ToyState) -> bool:
        return sum(state.scores) >= 34

    assert verify(toy(), lucky, moves=3000, situations=False).results[0].status == "witnessed"


def test_a_worked_example_is_tried_first_and_the_headline_says_that_no_real_game_showed_it():
    answer = verify(Talaia(), load_claims(FALSE_CLAIMS)[0], moves=1)
    assert (answer.results[0].status, answer.results[0].real_game) == ("false", None)
    assert "FALSE: every_trick_has_a_winner (only from a set-up position" in answer.text()
    assert (
        verify(Talaia(), load_claims(FALSE_CLAIMS)[0], moves=1, situations=False).results[0].status == "held"
    )


@always(given=lambda step: step.cites("round.store"))
def a_round_has_all_its_tricks(step: Transition[TalaiaState]) -> bool:
    after = step.after.view(None)
    # One trick of pillagers may have had no winner.
    return 12 - after.round <= sum(after.tricks) <= 13 - after.round


@always(given=lambda step: step.cites("game.winner"))
def sixteen_cards_have_left(step: Transition[TalaiaState]) -> bool:
    return len(step.after.view(None).gone) == 16 and sum(step.after.scores) >= 42 - 4 - 4 * 2


@always(given=lambda step: step.cites("reveal.path"))
def the_floors_and_scores_fit_the_round(step: Transition[PlanDeSecoursState]) -> bool:
    before = step.before.view(None)
    return len(before.floors) == min(before.round - 1, 6) and max(before.scores) < before.round


@always(given=lambda step: step.cites("move.legs"))
def a_mover_has_a_full_hand(step: Transition[TobagoState]) -> bool:
    return len(step.before.view(step.actor).hand) == 4 or step.before.position()["deck"] == ""


@pytest.mark.parametrize(
    ("name", "claims"),
    [
        ("talaia", [a_round_has_all_its_tricks, sixteen_cards_have_left]),
        ("plan-de-secours", [the_floors_and_scores_fit_the_round]),
        ("tobago", [a_mover_has_a_full_hand]),
    ],
)
def test_a_short_position_does_not_refute_what_is_true_of_every_real_game(name, claims):
    answer = verify(new_game(name), claims, moves=800)
    assert answer.passed and answer.situations > 20, answer.text()


@pytest.mark.parametrize("name", game_names())
def test_a_real_position_is_complete_already(name):
    game, rng = new_game(name), Random(1)
    for step in islice(walk(game.start(), rng, skilled=True), 0, 200, 13):
        assert game.start(kit_of(game).probes().completed(game, step.after.position(), rng)) == step.after
    assert len(worked_examples(game)) > 20


def test_held_says_at_which_table_and_what_was_never_reached():
    answer = verify(Talaia(3), Talaia(3).invariants()[0], moves=2, situations=False)
    assert {"game.winner", "trick.void"} <= set(answer.unreached)
    assert not {"deal.size", "table.secrets"} & set(answer.unreached)
    assert "Table: Talaia, 3 players." in answer.text() and "Never reached" in answer.text()


def test_any_workers_give_the_same_answer(monkeypatch):
    @can_happen()
    def a_shared_win(state: ToyState) -> bool:
        return state.scores == (17, 17)

    monkeypatch.setattr(stages, "_LONGEST_STAGE", 100)
    with ThreadPoolExecutor(2) as executor:
        assert verify(toy(), a_shared_win, moves=900, executor=executor) == verify(
            toy(), a_shared_win, moves=900
        )


CLAIMS = """
from talaia_rules.talaia import TalaiaState
from talaia_rules.verify import always
print("loading")

@always(given=lambda state: state.view(None).phase == "tricks")
def four_goods(state: TalaiaState) -> bool:
    return len(state.view(None).prices) == 4
"""


@pytest.mark.deep
@pytest.mark.parametrize("flags", [("--moves", 200), ("--players", 3, "--exhaust", "round-end")])
def test_a_claims_file_reaches_other_processes(tmp_path, flags):
    (tmp_path / "claims.py").write_text(CLAIMS)
    command = ("verify", "talaia", tmp_path / "claims.py", "--json", *flags)
    assert run_cli(*command, "--jobs", 2)[:2] == run_cli(*command)[:2]


def test_all_tables_says_where_a_claim_fails(tmp_path):
    (tmp_path / "claims.py").write_text(CLAIMS)
    command = ("verify", "talaia", tmp_path / "claims.py", "--all-tables", "--moves", 5, "--real-only")
    code, out, _ = run_cli(*command, "--out", tmp_path)
    assert code == 1 and "It fails at 1 of 8 tables" in out and "Talaia, 3 players. FALSE" in out
    assert (tmp_path / "3-players" / "four_goods.toml").exists()
    data = json.loads(run_cli(*command, "--json")[1])
    assert [table["players"] for table in data["claims"][0]["fails_at"]] == [3] and len(data["tables"]) == 8


def test_all_tables_keep_the_options_that_were_given():
    tables = all_tables(new_game("talaia", options={"start_price": 5, "opener": "last_trick"}))
    assert {table.options.start_price for table in tables} == {5}
    assert Counter(table.options.opener for table in tables) == {"last_trick": 7, "rotates": 1}


@pytest.mark.deep
def test_the_four_false_claims_are_refuted_by_real_games():
    assert all(result.real_game for result in verify(Talaia(), load_claims(FALSE_CLAIMS)).results)
