"""The shortcuts that make a playout fast are taken. Nothing here is timed: it counts what is built."""

import sys

from talaia_rules import Event
from talaia_rules.core.transition import Outcome
from talaia_rules.talaia.moves import with_calls
from talaia_rules.talaia.table import Dealing
from tests.talaia.support import P1, card, read_line, start

HANDS = ["MA5 ME1 ME2", "MA9 ME3 ME4", "MA1 ME6 X"]


def calls_during(work):
    """The code and the `self` of each Python function that `work` calls."""
    calls = []
    sys.setprofile(
        lambda frame, event, _: event == "call" and calls.append((frame.f_code, frame.f_locals.get("self")))
    )
    try:
        work()
    finally:
        sys.setprofile(None)
    return calls


def test_a_round_is_played_out_without_the_slow_constructor_of_attrs():
    states = [start(hands=["MA5 ME1", "MA9 X", "IB1 ME6"])]
    trick, sale = ("P1: MA5", "P2: MA9", "P3: IB1 fire"), ("P1: sell ME1", "P2: sell none", "P3: sell none")
    lines = (*trick, "P2: letter ME", *sale)
    moves = [read_line(states[0], line) for line in lines]
    calls = calls_during(lambda: [states.append(states[-1].step(*move)[0]) for move in moves])
    slow = [made for code, made in calls if code.co_name == "__init__" and "attrs" in code.co_filename]
    assert [type(made) for made in slow if not isinstance(made, Event | Outcome | Dealing)] == []
    assert states[-1].view(None).round == 2


def test_the_ways_to_play_are_worked_out_once_for_each_duty():
    start(hands=HANDS).legal_moves(P1)
    state = start(hands=HANDS)
    called = {code.co_name for code, _ in calls_during(lambda: state.legal_moves(P1))}
    assert "duty_of" in called
    assert "allowed_island_cards" not in called


def test_moves_are_made_once_and_shared():
    one, other = (start(phase="sale", stored=["MA1", "ME1", "IB1"]).legal_moves(P1) for _ in range(2))
    assert one[0] is other[0]
    assert with_calls(card("MA5"), True, True) is with_calls(card("MA5"), True, True)
