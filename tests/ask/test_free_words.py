"""Facts, then a question in free words, as on a forum. Expected answers come from the rulebook."""

import pytest

from talaia_rules import InputError, new_game
from talaia_rules.ask import ask
from talaia_rules.house import HouseRules, forbid
from talaia_rules.plan_de_secours import PlanDeSecours
from talaia_rules.records import Record, check_record

SMALL = {"island": "BBFFFM/PRRFLL/PPRMML"}
BOARDERS = (
    "Marta leads Menorca 9, Joan plays a corsair and boards, Pere boards too, "
    "Lluc plays Menorca 11. Who takes it?"
)
TALAIA = [
    (BOARDERS, {}, "Joan wins the trick; Menorca falls to 0."),
    (
        "Formentera is led. I only have two corsairs and MA7 left. Do I have to play a corsair?",
        {},
        "No: P2 need not play a corsair. P2 may play: MA7,",
    ),
    (
        "Ibiza est demandée. Il ne me reste que IB3 et ME2. Suis-je obligé de jouer IB3 ?",
        {},
        "Yes: P2 must play Ibiza 3.",
    ),
    (
        "Ibiza is trump. Mallorca is led and I have no Mallorca, only IB5 and ME2. Do I have to trump?",
        {},
        "No: P2 need not play Ibiza.",
    ),
    (
        "P2 sells ME6, P3 sells ME2. We both won 4 tricks, who gets to sell first?",
        {"tricks": "[1,4,4,3]", "lighter": "P1"},
        "Scores: P1 −1, P2 6, P3 6, P4 3.",
    ),
    ("Ann won 4 tricks. Bob and Cy both won 4 tricks. Who is ahead?", {}, "Ann 4, Bob 4, Cy 4."),
    (
        "Pere lit the fire but only won 2 tricks. Marta won 6 and Joan won 4. What does he lose?",
        {},
        "Pere 0, Marta 6, Joan 4.",
    ),
    (
        "We had an argument. My wife led Ibiza 7, I played Ibiza 9, Tom threw MA1. "
        "Tom thinks it goes up by 3.",
        {},
        "P2 wins the trick; Ibiza rises to 3.",
    ),
    (
        "Ann leads MA3, Bob couldn't follow and played IB2, Cy follows with the 6. Is that allowed?",
        {},
        "Legal. Cy wins the trick; Mallorca rises to 4.",
    ),
    ("Ann leads MA4, Bob boards, Cy plays MA8. Bob still had MA2. Can he board?", {}, "[corsair.board]"),
    ("MA5, MA9, MA2. What if P1 had played MA12?", {}, "P2 wins"),
    ("MA5 MA9 MA2 who wins", {}, "P2 wins"),
    ("Who wins with MA5, MA9, MA2?", {}, "P2 wins"),
    ("Qui gagne : MA5, MA9, MA2 ?", {}, "P2 wins"),
    ("Will plays MA5, May plays MA9, Cy plays MA2. Who wins?", {}, "May wins"),
]
PLAN = [
    (
        "straight, left, left, Tom says lost, Sara says lost too. Do they both score?",
        {},
        "Tom and Sara were too early; anyone who did not say Lost scores 1.",
    ),
    (
        "The first card of the pile is a repeat, then right, then Ann says lost. What does the repeat do?",
        {},
        "The path is sound after 2 tiles. Ann was too early",
    ),
    ("répétition, droite, Anne dit perdu. Que fait la répétition ?", {}, "sound after 2 tiles"),
    ("left, right, Ann says lost, straight, Ann follows. Can she change her mind?", {}, "[lost.leave]"),
    (
        "gauche, gauche, répétition, Marie dit perdu, Paul aussi. Paul marque-t-il ?",
        {},
        "Marie and Paul score 1.",
    ),
    (
        "left, left, Ann says lost, left, Bob says lost. Ann was one tile early, does she score?",
        {},
        "Ann was too early; Bob scores 1.",
    ),
    (
        "RRR, I say lost. Can Bob follow me?",
        {},
        "Legal. The path is lost at tile 3, by a U-turn. P1 and Bob score 1.",
    ),
    (
        "RRR, Tom says lost and Sara follows him. I'm the last one. Can I follow too?",
        {},
        "[lost.last-holder]",
    ),
    (
        "left, straight, the deck runs out and nobody has said lost. Who scores?",
        {},
        "Anyone who did not say Lost scores 1.",
    ),
]
TOBAGO = [
    (
        "next to a hut, not on a beach. Can we dig yet?",
        SMALL | {"huts": "B2"},
        "Nobody may dig until one is left",
    ),
    (
        "dans une forêt, à côté d'une plage. Est-ce qu'on peut déjà creuser ?",
        SMALL,
        "1 site is left: A2. An explorer who reaches it may dig.",
    ),
    (
        "in the largest forest. Can I play in a forest even though it removes no cubes?",
        {"island": "BBFFFM/PRRFLL/FPRMML"},
        "“in a forest” would rule out nothing",
    ),
    ("in a forest, next to a lake. Does a mountain block the view?", SMALL, "2 sites are left: A4 and B3."),
    (
        "roses Ann, Bob. Bob digs. The first card is a curse. "
        "Ann has an amulet and Bob has none. Who loses what?",
        {},
        "Bob loses their best gold card, if they have any. "
        "Ann loses their best gold card, if they have any, or may give up an amulet",
    ),
    (
        "roses Ann, Bob, Ann. Cleo digs. Gold 5, curse. Ann takes the 5. Bob has a 4 and an amulet.",
        {},
        "Ann loses their best gold card.",
    ),
    (
        "roses Ann, Bob. Ann digs. Gold 4, curse. Ann takes the 4. "
        "Bob has a 5 and a 2 and no amulet. And now?",
        {},
        "Bob loses a 5. Ann loses a 4.",
    ),
    (
        "Ann has two roses, Bob has one. Cleo digs it up. Who picks first?",
        {},
        "Cleo, then Bob, then Ann, then Ann.",
    ),
]
ALL = {"talaia": TALAIA, "plan-de-secours": PLAN, "tobago": TOBAGO}


@pytest.mark.parametrize(
    ("name", "text", "facts", "said"), [(name, *row) for name in ALL for row in ALL[name]]
)
def test_the_facts_give_the_verdict(name, text, facts, said):
    answer = ask(name, text, facts)
    assert said in answer.verdict
    assert f"Understood: {answer.understood[0]}" in answer.text
    assert check_record(Record.loads(answer.record.dumps())).status == "ok"


@pytest.mark.parametrize(
    ("name", "text", "clause"),
    [
        ("talaia", "Does smoke beat trump?", "trick.smoke"),
        ("talaia", "Can I board if I can follow suit?", "corsair.board"),
        ("talaia", "Bob already called smoke. Can I call smoke in the same trick?", "smoke.once"),
        ("plan-de-secours", "Que fait une répétition ?", "reveal.repeat"),
        ("tobago", "Can I use an amulet to avoid a curse?", "share.curse"),
        ("tobago", "My jeep is on the last marker. Can I dig?", "dig.discover"),
    ],
)
def test_with_nothing_to_play_out_the_clauses_are_the_answer(name, text, clause):
    answer = ask(name, text, lang="fr")
    assert clause in [reason.clause for reason in answer.reasons]
    assert (answer.understood, answer.unread, answer.record.moves) == ((), text, ())
    assert answer.verdict.startswith("Voir les règles")


def test_a_question_about_a_rule_gets_its_clause_and_is_not_read_as_facts():
    answer = ask("plan-de-secours", "repeat, right, Ann says lost. What does the repeat do?")
    assert answer.understood == ("a Repeat", "a right turn", "Ann says Lost")
    assert "Not read as facts: “What does the repeat do?”" in answer.text
    assert "A Repeat takes the direction of the tile before it." in answer.text
    assert "On “" not in ask("talaia", "MA5, MA9, MA2. Who wins the trick?").text


def test_one_trick_stays_under_15_lines_with_its_clauses():
    text = "MA5, IB2 fire, ME9, FO1 smoke, corsair. Does smoke beat trump?"
    assert len(ask("talaia", text).text.splitlines()) < 15


def test_the_reasons_say_what_the_reader_would_ask_next():
    assert "Each corsair, boarding or pillaging, lowers Menorca" in ask("talaia", BOARDERS).text
    assert "from the newest to the oldest" in ask("tobago", "roses Tom, Sara. Tom digs. Gold 6").text


def test_the_assumed_table_does_not_vary_with_the_pile():
    piles = ("LL", "LL, Ann says lost", "LL, Ann says lost, Bob follows")
    assert {ask("plan-de-secours", pile).record.game.players for pile in piles} == {4}


@pytest.mark.parametrize(
    ("name", "text", "word", "example"),
    [
        ("talaia", "MA5, Ibizza 2, MA3. Does smoke beat trump?", "Ibizza", "Ann: 5 of Mallorca"),
        ("talaia", "P1 sells bananas. What is the price?", "bananas", "P1 sells"),
        ("tobago", "roses Ann, Bob. Bob digs gleefully. Who loses an amulet?", "gleefully", "roses Ann"),
    ],
)
def test_an_unknown_word_among_the_facts_gets_an_example_of_its_kind(name, text, word, example):
    with pytest.raises(InputError, match=f'unknown word "{word}".*looks like "{example}'):
        ask(name, text)


def test_a_ban_that_cannot_be_checked_on_a_pile_is_said_to_be_unchecked():
    @forbid("no-lost", en="Nobody says Lost.")
    def no_lost(view, move):
        return str(move) == "lost"

    game = new_game("plan-de-secours").with_house(HouseRules(PlanDeSecours, "quiet", rules=[no_lost]))
    assert "closing moves only" in ask(game, "L, lost P1, L").text
    assert ask(game, "L, lost P1").verdict.endswith("[house.no-lost]")
    assert "closing moves" not in ask("plan-de-secours", "L, lost P1, L").text
