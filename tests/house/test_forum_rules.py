"""Rules that players post on forums can be compared and printed, and the tools say what became of them."""

import random
import re
from itertools import count

import pytest

from talaia_rules import clauses, new_game
from talaia_rules.house import HouseRuleError, HouseRules, forbid, replace, text_rule
from talaia_rules.plan_de_secours import decisions as plan
from talaia_rules.rulebook import rulebook
from talaia_rules.rulebook.examples import examples_for
from talaia_rules.talaia import decisions as talaia
from talaia_rules.text.wording import Wording
from talaia_rules.tobago import decisions as tobago
from talaia_rules.verify import compare, verify
from talaia_rules.verify.comparison.lockstep import keys_apart
from talaia_rules.verify.house_audit import audit
from tests.tobago.tables import at


def under(name, *rules, players=3, **options):
    game = new_game(name, players)
    return game.with_house(HouseRules(type(game), "forum", options=options, rules=rules))


def compared(game, **sizes):
    return compare(new_game(game.name, game.players), game, **{"games": 0, "moves": 200, **sizes})


@replace(talaia.points_for_tricks, en="Each trick scores 1 point, and the last trick 2 more.")
def last_trick(game, result, seat):
    return talaia.points_for_tricks(game, result, seat) + 2 * (seat == result.last_winner)


@replace(tobago.score, en="Your score is your gold, and 1 more for each amulet.")
def precious_amulets(game, table, seat):
    return tobago.score(game, table, seat) + table.players[seat].amulets


@replace(tobago.legs_in_move, en="Roll the d6 to move: 2 legs on 1 or 2, 3 on 3 or 4, and 4 on 5 or 6.")
def roll_to_move(game, table, seat):
    return tobago.Die((2, 2, 3, 3, 4, 4))


@replace(tobago.transfers, en="Where your leg ends, take an amulet from each other explorer who has one.")
def pickpocket(game, table, seat, others, legs_left):
    return [tobago.Transfer(other, seat, amulets=1) for other in others if table.players[other].amulets]


@pytest.mark.deep
@pytest.mark.parametrize(
    ("name", "rule", "key"),
    [
        ("talaia", last_trick, "scores"),
        ("tobago", precious_amulets, "scores"),
        ("tobago", roll_to_move, "phase"),
        ("tobago", pickpocket, "amulets"),
    ],
)
def test_a_forum_rule_is_compared_and_printed(name, rule, key):
    game = under(name, rule)
    answer = compared(game, games=1, moves=20_000)
    assert key in answer.example.keys
    assert rule.texts["en"] in answer.text()
    assert rule.texts["en"] in rulebook(game, format="md").text


def test_a_roll_for_legs_may_be_the_baseline():
    assert (
        "phase" in compare(under("tobago", roll_to_move), new_game("tobago"), games=0, moves=200).example.keys
    )


@pytest.mark.parametrize("tool", [compared, lambda game: verify(game, moves=1)])
@pytest.mark.parametrize("number", [lambda: random.randint(1, 1), count().__next__])
def test_a_rule_that_draws_or_remembers_is_named(tool, number):
    @replace(plan.sound_path_points, en="Luck decides.")
    def lucky(reveal):
        return {0: number()}

    with pytest.raises(HouseRuleError, match=r"rule lucky \(.*line \d+\): it draws a random number"):
        tool(under("plan-de-secours", lucky))


def test_compare_says_whether_each_rule_was_asked_and_departed():
    @replace(talaia.trick_winner, en="As usual, though no clause is cited.")
    def same_winner(game, trick):
        return (win := talaia.trick_winner(game, trick)) and talaia.Win(win.place)

    unreached = replace(talaia.highest_winner, en="Nobody wins.")(lambda trick: None)
    first_wins = replace(talaia.trick_winner, en="The leader wins.")(lambda game, trick: talaia.Win(0))
    (same,) = audit(under("talaia", same_winner), 0)
    assert same.asked > 0 == same.departed
    text = compared(under("talaia", first_wins, unreached)).text()
    assert "and departed from the usual answer in" in text
    assert "never asked" in text


def test_compare_sees_a_rule_that_changes_only_the_scores_or_the_winners():
    last_wins = replace(tobago.winners, en="The last seat wins.")(lambda game, table: [game.players - 1])
    ended = {"phase": "over", "gold_deck": "", "gold": ["6", "", ""], "amulets": [1, 0, 0]}
    usual = at("A0 A1 A2", **ended)
    position = {key: value for key, value in usual.position().items() if key != "scores"}
    for rule, key in ((precious_amulets, "scores"), (last_wins, "winners")):
        assert keys_apart(usual, under("tobago", rule).start(position)) == (key,)


def test_compare_answers_at_once_for_text_alone():
    answer = compared(under("tobago", text_rule("toast", en="Toast the winner.")), games=None, moves=None)
    assert (answer.search.moves, answer.effect.played) == (0, 0)
    assert "text alone, which the engine does not enforce" in answer.text()
    assert "%" not in answer.text()


def test_a_handful_of_pairs_gives_no_interval_for_a_shift_and_none_is_impossible():
    answer = compared(under("plan-de-secours", target=5), games=3)
    findings, _, shifts = answer.text().partition("What each seat gains")
    assert "P1" in shifts and not re.search(r"\d%? to [+−]?\d", shifts)
    assert "Fewer than 30 pairs finished" in findings
    assert all(-1 <= shift.low <= shift.high <= 1 for shift in answer.effect.win_shifts)


def test_compare_shows_each_sides_target_and_the_house_text_once_for_all_seats():
    rule = replace(plan.sound_path_points, en="All score.")(lambda reveal: dict.fromkeys(range(3), 1))
    text = " ".join(compared(under("plan-de-secours", rule, target=5)).text().split())
    assert "playing to 3 points (baseline) Round 1, playing to 5 points (variant)" in text
    assert "target=0. It goes by the number of players" in text
    assert text.count("rule:") == 1


@forbid("no-early-lost", en="Lost needs 3 Directions on the pile, unless you have no tile.")
def no_early_lost(view, move):
    return str(move) == "lost" and view.pile_size < 3 and len(view.hand) > 0


def test_no_example_opens_on_a_forbidden_move_and_the_clause_points_to_the_ban():
    game = under("plan-de-secours", no_early_lost, players=4)
    examples = examples_for(game)
    assert "PathLost" in [type(event).__name__ for event in examples["reveal.stop"].events]
    piles = [episode.start.position()["pile"].split(", ") for episode in examples.values()]
    assert any(len(pile) > 3 for pile in piles)
    assert not [pile for pile in piles if any(entry.startswith("lost") for entry in pile[:3])]
    parts = rulebook(game, format="md").text.split('<a id="')
    (choice,) = [part for part in parts if part.startswith('turn.choice"')]
    assert "forbids some of what this rule allows: see [8.1](#house.no-early-lost)" in choice


def test_the_overview_keeps_what_a_replaced_rule_leaves_true(monkeypatch):
    monkeypatch.setattr("talaia_rules.rulebook.examples.examples", lambda game: ())
    monkeypatch.setattr("talaia_rules.rulebook.episodes.SEARCHED_MOVES", 1)
    parts = rulebook(under("tobago", precious_amulets), format="md").text.split('<a id="')
    (overview,) = [part for part in parts if part.startswith('overview"')]
    assert "ends when the gold runs out. House rule: Your score is your gold" in overview
    assert "takes one step" not in overview


def test_a_sentence_that_still_holds_is_not_repeated_after_the_house_has_said_it():
    rule = replace(tobago.curse_cost, en="A curse discards the cards not yet shared, and costs nothing.")
    game = under("tobago", rule(lambda *facts: tobago.CurseCost()))
    (text,) = [clause.text for clause in clauses(game) if clause.id == "share.curse"]
    assert text.count("not yet shared") == text.count("the hunt is renewed") == 1


@pytest.mark.parametrize("name", ["talaia", "plan-de-secours", "tobago"])
def test_a_docstring_says_so_when_part_of_its_clause_survives(name):
    game = new_game(name)
    told = {each.clause for each in game.types.decisions if "Under any answer" in each.usual.__doc__}
    assert told == set(Wording.of(game).entries("facts", "clauses"))
