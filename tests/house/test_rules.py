"""Making a house and its rules, and the mistakes that are refused."""

import pickle

import pytest

from talaia_rules import clauses
from talaia_rules.core.transition import BaseState
from talaia_rules.house import HouseRuleError, HouseRules, forbid, replace, text_rule
from talaia_rules.talaia import Talaia, decisions
from tests.house.houses import CLUB

OVER = {"round": 4, "phase": "over"}


@forbid("never", en="Nothing is forbidden.")
def never(view, move):
    return False


def under(*rules):
    return Talaia(3).with_house(HouseRules(Talaia, "ours", rules=rules))


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: HouseRules(int, "ours"), "expected a game's class"),
        (lambda: HouseRules(Talaia(), "ours"), "expected a game's class"),
        (lambda: HouseRules(Talaia, "ours", revision=0), "0 is not a whole number from 1"),
        (lambda: under(under), "rules: under is no house rule"),
        (lambda: under(7), "rules: 7 is no house rule"),
        (lambda: replace(decisions.winners), "^house rule winners: give its text"),
        (lambda: text_rule("ours", en="Ours.", fr=7), "give its text"),
        (lambda: text_rule("ours", en="Ours.", fr=" "), "give its text"),
    ],
)
def test_a_mistake_is_named(make, message):
    with pytest.raises(HouseRuleError, match=message):
        make()


def test_an_impossible_answer_is_the_fault_of_the_rule():
    game = under(replace(decisions.winners, en="Ours.")(lambda standings: []))
    with pytest.raises(HouseRuleError, match=r"its answer \[\] is impossible: at least one seat wins"):
        game.start(OVER).view(None)


def test_a_replaced_clause_takes_its_title_from_the_function_or_for_a_lambda_from_the_decision():
    def first_seat_wins(standings):
        return [0]

    def title(function):
        game = under(replace(decisions.winners, en="Ours.")(function))
        return next(clause.title for clause in clauses(game) if clause.id == "game.winner")

    assert (title(first_seat_wins), title(lambda standings: [0])) == ("First seat wins", "Winners")


def test_a_state_that_writes_its_own_step_does_not_follow_a_house():
    class Own(BaseState):
        def step(self, actor, move): ...

    Own.__abstractmethods__ = frozenset()
    assert not under().house._is_followed_by(Own())
    assert under().house._is_followed_by(Talaia().start())


def test_a_rule_is_pickled_whether_or_not_it_took_its_functions_name():
    plain = replace(decisions.winners, en="Ours.")(decisions.winners)
    assert pickle.loads(pickle.dumps(never)) is never
    assert pickle.loads(pickle.dumps(plain)) == plain
    assert hash(pickle.loads(pickle.dumps(plain))) == hash(plain)


def test_a_house_is_at_revision_1_unless_another_is_given_by_keyword():
    assert repr(HouseRules(Talaia, "ours")) == "<HouseRules 'ours' of talaia, revision 1>"
    with pytest.raises(TypeError):
        HouseRules(Talaia, "ours", 2)


def test_a_house_with_no_ban_costs_no_view():
    assert (under().house._forbids_moves, under(never).house._forbids_moves) == (False, True)


def test_a_house_from_a_file_equals_the_same_house_made_here():
    same = HouseRules(Talaia, CLUB.name, revision=CLUB.revision, options=CLUB.options, rules=CLUB.rules)
    assert same == CLUB
