"""The shell of a transition, clause marks and decisions."""

import pickle
from random import Random

import pytest

from talaia_rules import CHANCE, IllegalMove
from talaia_rules.core.decisions import Decision, replaceable
from talaia_rules.core.marks import clause, marked_clause
from talaia_rules.core.transition import Outcome
from tests.talaia.support import P1, P2, start


def test_a_mark_names_the_clause_and_does_not_wrap():
    def rule(): ...

    assert marked_clause(rule) is None
    assert clause("a.b")(rule) is rule
    assert marked_clause(rule) == "a.b"


def test_only_a_marked_function_is_a_decision():
    def rule(): ...

    with pytest.raises(TypeError, match="rule is not marked"):
        replaceable(rule, int)
    assert replaceable(clause("a.b")(rule), int, ("a.c",)) == Decision(rule, int, "a.b", ("a.c",))


@pytest.mark.parametrize("actor", [P2, CHANCE, None, False])
def test_a_move_that_was_listed_for_one_seat_is_still_refused_to_any_other(actor):
    state = start(hands=["MA5 ME1", "MA9 ME3", "MA1 ME5"])
    move = state.legal_moves(P1)[0]
    with pytest.raises(IllegalMove, match=r"turn\.order"):
        state.step(actor, move)


def test_listing_the_moves_changes_nothing_of_a_state():
    listed, fresh = (start(hands=["MA5 ME1", "MA9 ME3", "MA1 ME5"]) for _ in range(2))
    move = listed.legal_moves(P1)[0]
    assert listed == fresh == pickle.loads(pickle.dumps(listed))
    assert listed.step(P1, move) == fresh.step(P1, move)
    with pytest.raises(IllegalMove, match=r"play\.own-card"):
        listed.step(P1, listed.game.parse_move("MA9"))


def test_an_outcome_that_was_drawn_is_legal_for_chance_alone_and_vouches_for_no_other():
    state = start()
    deal = state.random_outcome(Random(0))
    assert state.step(CHANCE, deal) == start().step(CHANCE, deal)
    with pytest.raises(IllegalMove, match=r"turn\.order"):
        state.step(P1, deal)
    with pytest.raises(IllegalMove, match=r"deal\.size"):
        state.step(CHANCE, state.game.parse_move("deal MA1 / MA2 / MA3"))


def test_an_outcome_names_its_parts_and_unpacks():
    table, phase = outcome = Outcome("table", "phase")
    assert (table, phase) == (outcome.table, outcome.phase) == ("table", "phase")


def test_a_move_that_was_listed_in_one_state_is_still_refused_in_another():
    listed, other = (
        start(hands=["MA5 ME1", "MA9 ME3", "MA1 ME5"]),
        start(hands=["MA6 ME1", "MA9 ME3", "MA1 ME5"]),
    )
    moves = listed.legal_moves(P1)
    with pytest.raises(IllegalMove, match=r"play\.own-card"):
        other.step(P1, moves[0])
    assert listed.view(P2).legal_moves == ()
    assert listed.legal_moves(P1) == listed.view(P1).legal_moves == moves != other.view(P1).legal_moves


def test_the_moves_that_were_listed_last_are_kept_for_that_seat_alone():
    state = start(phase="sale", stored=["MA1", "ME1", "IB1"], round=4)
    assert state.legal_moves(P1) is state.legal_moves(P1) is state.view(P1).legal_moves
    assert [[str(move) for move in state.legal_moves(seat)] for seat in (P1, P2)] == [
        ["sell MA1"],
        ["sell ME1"],
    ]
