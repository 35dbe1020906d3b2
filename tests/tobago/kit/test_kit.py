"""The bot, the text drawing and the statistics."""

import json
from random import Random

import pytest

from talaia_rules import sketch
from talaia_rules.play import make_bot, simulate
from talaia_rules.tobago import Tobago
from tests.driving import after
from tests.support import run_cli
from tests.tobago.tables import LOCATED, at, seen


def choice(state):
    return str(make_bot(state.game, "purposeful", Random(0)).choose(state.view(state.to_act[0])))


def test_the_bot_lays_the_clue_that_leaves_the_fewest_sites():
    state = at("C0 C5", treasures=["P2 in-forest"], hands=["next-to-beach next-to-lake not-in-river", ""])
    assert choice(state) == "clue T1 next-to-beach"


def test_the_bot_walks_to_a_located_treasure_and_digs():
    state = at("C0 C5", treasures=[LOCATED])
    for _ in range(4):
        state = after(state, choice(state))
    assert seen(state, "phase", "explorers") == ("mix", ["A2", "C5"])


def test_the_bot_braves_a_pawn_that_bars_its_only_way():
    """C9, C18 and C26 are a strip of beach that leads to the amulet."""
    position = {"island": "A B c", "explorers": ["C18", "A0"], "crocodiles": "C26", "risen": "C28"}
    assert choice(Tobago(2).start(position)) == "go C26"


def test_the_bot_waits_for_better_gold_unless_it_saw_a_curse():
    def answer(shown, pile):
        position = {"phase": "offer", "queue": "P1 P1", "gold_deck": "4", "looked": [pile, ""]}
        return choice(at("A0 C0", shown=shown, pile=pile, **position))

    assert [answer("2", "5 6"), answer("6", "2 3"), answer("2", "X 6")] == ["decline", "accept", "accept"]


def test_the_bot_beats_random_players():
    result = simulate(Tobago(2), 10, bots=["purposeful", "random"])
    assert next(side.wins.value for side in result.by_bot if side.name == "purposeful") >= 0.7


def test_a_game_that_reaches_the_cap_is_reported_as_unfinished():
    code, out, _ = run_cli("simulate", "tobago", "--games", 2, "--bot", "random", "--cap", 50, "--json")
    assert (code, json.loads(out)["unfinished"]) == (0, 2)


def test_the_rows_of_gold_add_up_to_the_scores():
    result = simulate(Tobago(3), 4)
    sums = [sum(column) for column in zip(*result.topics[0].means, strict=True)]
    assert sums == pytest.approx([seat.score.value for seat in result.by_seat])


def test_the_island_is_drawn_with_its_pawns_and_sites():
    treasures = [LOCATED, "P1 in-lake"]
    state = at(
        "A1 A1", treasures=treasures, panthers="B3", huts="C0", risen="C2", hands=["in-river", "in-plain"]
    )
    drawing = sketch(state.game, state.view(0))
    assert (
        """
A0    A1    A2!   A3    A4    A5
B+    B+@@  F+    F+    F+    M
   B0    B1    B2    B3    B4?   B5?
   P+    R+    R+    F+p   L+    L+
C0    C1    C2    C3    C4    C5?
P+h   P+    R+o   M+    M+    L+
"""
        in drawing
    )
    assert ("in-river" in drawing, "in-plain" in drawing) == (True, False)


def test_explain_draws_the_island():
    code, out, _ = run_cli("explain", Tobago.spec_folder() / "examples" / "next-to-a-hut.toml")
    assert code == 0
    assert "A3?   A4?" in out
    assert "[clue.meaning]" in out
