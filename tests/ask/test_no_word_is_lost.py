"""A word that bears on the answer is read, refused, or said to be unread. It is never passed over."""

import pytest

from talaia_rules import InputError
from talaia_rules.ask import ask

SMALL = {"island": "BBFFFM/PRRFLL/PPRMML"}
ANN_BOB_CY = "Ann: MA5, Bob: IB9, Cy: MA3"
# Each free wording, and the same facts put plainly.
TALAIA = {
    "Menorca was led by Ann with ME9, Bob the 3": "Ann: ME9, Bob: ME3",
    "Ann took 7 tricks, Bob took 3 and lit the fire": "Ann 7 tricks, Bob 3 tricks, Bob lit the fire",
    "Bob played IB9 after Ann led MA5, Cy played MA3": ANN_BOB_CY,
    "Bob played IB9 on Ann's MA5, Cy played MA3": ANN_BOB_CY,
    "Bob plays IB9, Ann had led MA5, Cy plays MA3": ANN_BOB_CY,
    "Ann plays MA5 before Bob plays IB9 instead of ME2, Cy plays MA3": ANN_BOB_CY,
    "Ann plays MA5, Bob plays IB9 without lighting the fire, Cy plays MA3": ANN_BOB_CY,
    "Ibiza is not trump. MA5, IB2, MA3": "MA5, IB2, MA3",
    "MA5, IB2, MA3. Who wins if Ibiza is trump?": "Ibiza is trump. MA5, IB2, MA3",
    "MA5, P2 plays a corsair but does not board, MA3": "MA5, X pillage, MA3",
    "MA5, P2 can't follow and boards, P3 too": "MA5, X board, X board",
    "MA5, P2 n'en a pas et aborde, MA3": "MA5, X board, MA3",
    "MA5, P2 and P3 both pillage": "MA5, X pillage, X pillage",
    "MA5, X board, MA3. P2 says his corsair wins.": "MA5, X board, MA3",
    "MA5, X board, X board. We had two corsairs in the same trick, so who gets it?": "MA5, X board, X board",
    "MA5. I hold MA3 and X. Bob says I have to follow. May I board?": "MA5. I hold MA3 and X. May I board?",
    "Tricks were 5, 4, 2, 1": "P1 5 tricks, P2 4 tricks, P3 2 tricks, P4 1 trick",
    "Ann and Bob both sell oil, price is 5": "Ann sells oil. Bob sells oil. Oil is at 5",
}
PLAN = {
    "LL, Ann wanted to say lost but played left": "LLL",
    "repeat, left. The first tile is a repeat": "XL",
    "LLL, Ann says lost, and Bob, who is next, plays straight": "LLL, Ann says lost, S",
    "Ann says lost after left, left, left": "LLL, Ann says lost",
    "LL, Ann does not say lost, L, Bob says lost": "LL, Ann passes, L, Bob says lost",
    "LLL, I said lost and nobody followed": "LLL, I say lost",
    "LLL, Ann says lost and she is right": "LLL, Ann says lost",
    "LLL, Ann says lost. The path was lost.": "LLL, Ann says lost",
    "LLL, Ann says lost, Bob doesn't follow but says lost": "LLL, Ann says lost, Bob passes, Bob says lost",
    "LLLS. Ann called lost after the second tile, Bob after tile 4": "LL, Ann lost, LS, Bob lost",
    "SLLL. Marc dit perdu après la troisième tuile": "SLL, Marc lost, L",
    "LS, Ann says lost. It turned out Ann called too early. Who scores?": "LS, Ann says lost",
    "Is left, repeat, repeat a U-turn?": "LXX",
}
TOBAGO = {
    "roses Ann. Ann digs. Ann has a 4 and an amulet": "roses Ann. Ann digs. Ann has 1 amulet. Ann has a 4",
    "not next to a lake or a river": "not next to a lake, not next to a river",
    "roses Ann, Bob. Bob digs. Two curses come up": "roses Ann, Bob. Bob digs. Gold curse, curse",
    "Ann and Bob each played two clues. Cy digs": "roses Ann, Ann, Bob, Bob. Cy digs",
    "roses Ann. Bob digs. Gold 4. Bob and Ann pass": "roses Ann. Bob digs. Gold 4. Bob passes, Ann passes",
    "roses Ann. Bob digs. Gold 4. Bob passes, Ann too": "roses Ann. Bob digs. Gold 4. Bob passes, Ann passes",
}
ALL = {"talaia": TALAIA, "plan-de-secours": PLAN, "tobago": TOBAGO}


def answer(name, text):
    return ask(name, text, SMALL if name == "tobago" else {})


@pytest.mark.parametrize(("name", "free"), [(name, free) for name in ALL for free in ALL[name]])
def test_free_words_give_the_facts_that_they_mean(name, free):
    assert answer(name, free).understood == answer(name, ALL[name][free]).understood


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("talaia", "Ann plays MA5. Before that Bob played MA9", "in the order"),
        ("talaia", "MA5, Bob plays MA2 but takes it back and plays MA9", '"back"'),
        ("talaia", "Ann plays MA5, Bob too", "cannot be understood"),
        ("plan-de-secours", "LLR, Ann says lost before the right", "in the order"),
        ("plan-de-secours", "From the top: left, left, straight", "in the order"),
        ("plan-de-secours", "left, left, again", "cannot be understood"),
        ("plan-de-secours", "LL, Ann says lost after tile 3", "no tile 3"),
        ("tobago", "Bob laid the last clue, Ann the first. Cy digs", "in the order"),
        ("tobago", "in a forest or in a lake", "cannot be understood"),
        ("tobago", "far from a lake", '"far"'),
        ("tobago", "in a small forest", '"small"'),
    ],
)
def test_words_that_could_change_the_facts_are_refused(name, text, said):
    with pytest.raises(InputError, match=said):
        answer(name, text)


@pytest.mark.parametrize(
    ("name", "text", "unread"),
    [
        ("talaia", "MA5, Bob sneaks in MA9, MA2", "sneaks"),
        ("talaia", "MA5, MA9 smoke, MA2. Nobody has any smoke left", "Nobody has any smoke left"),
        ("talaia", "MA5, MA9, MA2. What if P1 had played MA12?", "What if P1 had played MA12?"),
        ("plan-de-secours", "The corridor floor is not in force. SSSS", "The corridor floor is not in force"),
        ("plan-de-secours", "LL, Ann almost says lost", "almost"),
        ("tobago", "in a forest. We quarrelled for hours", "We quarrelled for hours"),
    ],
)
def test_what_is_set_aside_is_said_straight_after_the_verdict(name, text, unread):
    assert answer(name, text).text.splitlines()[1] == f"  Not read as facts: “{unread}”"


def test_the_clues_after_a_useless_one_still_count():
    found = answer("tobago", "in a forest, not in a lake, next to a lake")
    assert not found.legal
    assert found.verdict.endswith("Without that clue: 2 sites are left: A4 and B3.")


def test_a_statue_needs_no_facing():
    found = [ask("tobago", "next to a statue", SMALL | {"statues": each}).verdict for each in ("B2", "B2 NW")]
    assert found == ["6 sites are left: A2, A3, B1, B3, C2 and C3."] * 2


def test_points_in_the_text_can_win_plan_de_secours():
    text = "players. LLL, Ann says lost, L, Bob says lost. Ann has 2 points"
    assert "Ann wins the game" in answer("plan-de-secours", f"3 {text}").verdict
    with pytest.raises(InputError, match="2 points have won already"):
        answer("plan-de-secours", f"4 {text}")
