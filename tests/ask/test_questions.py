"""Questions as people type them. Each expected answer is worked out from the rulebook."""

import random

import pytest

from talaia_rules import InputError, new_game
from talaia_rules.ask import ask
from talaia_rules.house import load_house
from talaia_rules.records import Record, check_record
from tests.support import ROOT

SMALL = {"island": "BBFFFM/PRRFLL/PPRMML"}
SHEET = {
    "tricks": "[5,4,2,1]",
    "repelled": "[1,0,0,0]",
    "trump": "IB",
    "lighter": "P1",
    "prices": "{MA=5,IB=1}",
}
REPELS = "wins the trick and repels a corsair; Ibiza falls to 1."
TALAIA = [
    ("MA5, IB2 fire, X pillage", {}, f"P2 {REPELS}"),
    ("MA5 / IB2, fire\nX, pillage", {}, f"P2 {REPELS}"),
    ("1. MA5\n2. IB2 fire\n3. X pillage", {}, f"P2 {REPELS}"),
    (
        "Ann leads the 5 of Mallorca, Bob can't follow and lights fire with salt 2, Cy pillages. Who wins?",
        {},
        f"Bob {REPELS}",
    ),
    ("Léa : cinq de Majorque, Zoé : 2 d’Ibiza avec le feu, Max : corsaire au pillage", {}, f"Zoé {REPELS}"),
    ("Ibiza is trump. Mallorca 12, Ibiza 1, boarding corsair, Mallorca 3", {}, f"P2 {REPELS}"),
    (
        "corsair boards, 12 of cheese, 3 of cheese, corsair boards",
        {},
        "P1 wins the trick; Menorca falls to 0.",
    ),
    ("P3: MA2, P4: MA1, P1: FO7, P2: IB3", {"prices": "MA 4"}, "P3 wins the trick; Mallorca rises to 6."),
    ("Three corsairs all pillage", {}, "Nobody wins"),
    ("Can the leader light the fire with MA5?", {}, "[fire.light]"),
    ("I have two corsairs and ME3. Mallorca 7 is led. What may I play?", {}, "X board, X pillage."),
    ("3 players. Ann sells MA1, everyone else sells nothing", {}, "Scores: Ann 2, P2 0, P3 0."),
    ("Mallorca is led, MA6", {}, "are legal. Next to act: P3."),
    ("MA5, MA6", {}, "So far P2 is winning the trick. Next to act: P3."),
    ("Can I play IB2 if Mallorca is led and I hold MA3?", {}, "while holding Mallorca 3. [play.follow]"),
    ("Majorque est demandée. J’ai MA3 et un corsaire. Puis-je aborder ?", {}, "[corsair.board]"),
    ("MA5. I hold ME3, IB2. May I light the fire with IB2?", {}, "Legal: P2 may play IB2 fire."),
    ("May I play IB2 on MA5?", {}, "Legal: P2 may play IB2, provided that P2 holds no Mallorca."),
    ("MA5, MA9 smoke, my hand is MA3, IB2, X. What can I play?", {}, "P3 may play: MA3, X pillage."),
    (
        "MA5, IB2, MA1 / MA6, MA9, MA2",
        {},
        "P2 discards Ibiza 2 on Mallorca in trick 1, and shows Mallorca 9 in trick 2.",
    ),
    (
        "MA5, X board, MA1 / MA6, MA9, MA2",
        {},
        "P2 plays X board in trick 1, and shows Mallorca 6 in trick 2.",
    ),
    (
        "MA5, MA6, MA1 / MA5, MA2, MA3",
        {},
        "Mallorca 5 is played twice: by P1 in trick 1, and by P2 in trick 2.",
    ),
    ("MA5, MA2, MA7", {"tricks": "4 4 3", "trump": "IB", "lighter": "P1"}, "Scores: P1 7, P2 4, P3 4."),
    ("P1: sell MA1, P2: sell none, P3: sell IB3, P4: sell none", SHEET, "Scores: P1 15, P2 4, P3 3, P4 1."),
    ("P1: letter MA, P2 sells 2 oil, P3 sells nothing", {"prices": "{MA=5}"}, "Scores: P1 0, P2 6, P3 0."),
    ("Ann won 5 tricks and lit the fire. Bob 6 tricks. Cy 1 trick.", {}, "Scores: Ann 3, Bob 6, Cy 1."),
]
PLAN = [
    (
        "R, X, lost P3, S, R, R, lost P2",
        {},
        "The path is lost at tile 5, by a loop. P3 was too early; P2 scores 1.",
    ),
    (
        "left, repeat, Bob says lost",
        {},
        "The path is sound after 2 tiles. Bob was too early; anyone who did not say Lost scores 1.",
    ),
    ("gauche, à gauche, répétition, Zoé dit perdu, Max suit", {}, "by a U-turn. Zoé and Max score 1."),
    ("L, L, L, Ann says lost, nobody follows, Bob says lost", {}, "Bob was too late; Ann scores 1."),
    (
        "Léa joue tout droit, Bob tourne à gauche, Léa se déclare perdue",
        {},
        "Léa was too early; Bob and anyone else who did not say Lost score 1.",
    ),
    ("L L L lost P3 S lost P1", {}, "P1 was too late; P3 scores 1."),
    ("three lefts in a row, are we lost?", {}, "The path is lost at tile 3, by a U-turn."),
    ("What happens with left, left, Bob says lost?", {}, "Bob was too early"),
    ("left, right, left, right with the zigzag floor", {}, "lost at tile 4, by Floor “Zigzag”"),
    ("SSXS", {"floors": "[far, corridor]"}, "lost at tile 4, by Floor “Corridor”"),
    ("4 players: RRR, Ann says lost", {}, "If the round ends there, Ann scores 1."),
    ("3 players: LLL, Ann says lost, Bob follows. Can Cy follow?", {}, "[lost.last-holder]"),
    ("L, lost P1, L, lost P1", {}, "[lost.leave]"),
    ("2 players: L, lost P1, L", {}, "[round.end]"),
]
TOBAGO = [
    ("in a forest, next to a lake", SMALL, "2 sites are left: A4 and B3."),
    ("Le trésor est dans une forêt et à côté d’un lac. Où est-il ?", SMALL, "2 sites are left: A4 and B3."),
    ("in a forest, not next to a lake, hut on A1, next to a hut", SMALL, "1 site is left: A2."),
    (
        "in a forest, may I add next to a beach?",
        SMALL,
        "Legal: “next to a beach” may be laid. 1 site is left: A2.",
    ),
    (
        "roses Ann, Bob. Ann digs. Ann takes a 4, Bob takes a 4, nobody wants the 2",
        {},
        "Bob gets the 4. The 2 is discarded.",
    ),
    ("in a forest, not next to a beach", SMALL, "3 sites are left: A3, A4 and B3."),
    (
        'Can I lay "in a lake" on a treasure that is in a forest?',
        SMALL,
        "“in a lake” would rule out everything",
    ),
    (
        "Ann: in a forest, Bob: next to a lake, Cy digs. Who is first?",
        {},
        "offered to Cy, then Bob, then Ann.",
    ),
    (
        "roses P1 P2, P1 digs, 4, P1 declines, P2 declines, P1 declines, 6, P2 accepts",
        {},
        "The 4 is discarded. P2 gets the 6.",
    ),
    (
        "roses P1 P2, P2 digs, gold 4 and a curse, P1 accepts",
        {"gold": "[5, 2 3]"},
        "The curse strikes P2. P2 loses a 3.",
    ),
]
ALL = {"talaia": TALAIA, "plan-de-secours": PLAN, "tobago": TOBAGO}


@pytest.mark.parametrize(
    ("name", "text", "facts", "said"), [(name, *row) for name in ALL for row in ALL[name]]
)
def test_a_question_gets_its_verdict_and_a_record_that_checks(name, text, facts, said):
    answer = ask(name, text, facts)
    assert said in answer.verdict
    assert answer.text.splitlines()[0] == answer.verdict
    assert answer.legal != answer.verdict.startswith("Illegal")
    assert answer.record.expect
    assert check_record(Record.loads(answer.record.dumps())).status == "ok"


def test_one_trick_says_what_it_assumed_and_inferred_in_under_15_lines():
    answer = ask("talaia", "MA5, IB2 fire, X pillage")
    assert answer.inferences == ("P2 holds no Mallorca",)
    assert "not the round's last trick" in answer.assumptions
    assert answer.record.match().state.scores == (0, 0, 0)
    assert [(other.option, other.value) for other in answer.readings] == [("fire_starts", "next_trick")]
    assert answer.readings[0].verdict.startswith("P1 wins")
    assert [ruling.clause for ruling in answer.rulings] == ["fire.starts"]
    for text in ("MA5, IB2 fire smoke, X pillage", "MA5, IB2, ME9, FO1 smoke, corsair"):
        assert len(ask("talaia", text).text.splitlines()) < 15


def test_what_is_left_open_is_given_as_cases():
    cases = {case.condition: case.verdict[:7] for case in ask("talaia", "MA5, MA9, corsair").cases}
    assert cases == {
        "the corsair of play 3 boards": "P3 wins",
        "Mallorca was trump already (--set trump=MA)": "P2 wins",
    }
    (late,) = ask("plan-de-secours", "LLL, lost P1, lost P2").cases
    assert late.verdict.endswith("P2 was too late; P1 scores 1.")
    (far,) = [case for case in ask("plan-de-secours", "SSSS").cases if "corridor" in case.condition]
    assert "lost at tile 4" in far.verdict


def test_every_fault_of_a_round_is_listed_with_its_proof():
    tricks = (
        "MA9 smoke, IB1, MA1 / MA8 smoke, MA2, X board / ME9 smoke, ME1, ME2 / MA7, MA3, MA4 / MA9, MA5, MA6"
    )
    answer = ask(new_game("talaia", 3), tricks)
    assert [(reason.clause, reason.text.split(". ")[0]) for reason in answer.reasons] == [
        ("play.follow", "P2 discards Ibiza 1 on Mallorca in trick 1, and shows Mallorca 2 in trick 2."),
        ("corsair.board", "P3 plays X board in trick 2, and shows Mallorca 4 in trick 4"),
        (
            "smoke.supply",
            "P1 plays ME9 smoke in trick 3, after MA9 smoke by P1 in trick 1 and MA8 smoke by P1 in trick 2",
        ),
        ("play.own-card", "Mallorca 9 is played twice: by P1 in trick 1, and by P1 in trick 5."),
    ]


def test_a_mirror_danger_is_applied_to_the_pile():
    game = new_game("plan-de-secours", 2, {"danger": True})
    assert "lost at tile 3" in ask(game, "L, L-mirror, R", {"dangers": "mirror"}).verdict
    assert "sound" in ask(game, "L, L-mirror, R").verdict


def test_answers_follow_the_house():
    club = new_game("talaia").with_house(load_house(ROOT / "docs/houses/club-night.py"))
    assert ask(club, "MA5, X board, X board", count_players=True).verdict.startswith("P3 wins")
    late = ask(club, "last trick: MA5 smoke, MA6, MA7", count_players=True)
    assert late.record.expect == {"refused": "house.late-smoke"}
    assert ask(club, "P1 sells MA1", SHEET).verdict.startswith("Scores: P1 14,")
    haunted = new_game("plan-de-secours").with_house(load_house(ROOT / "docs/houses/haunted-floor.py"))
    assert "two ghosts in a row" in ask(haunted, "S-ghost, L-ghost").verdict


@pytest.mark.parametrize(
    ("name", "text", "facts", "said"),
    [
        ("talaia", "Malorca 5", {}, '"Malorca"; did you mean "mallorca"? (a question looks like "MA5, IB2'),
        ("talaia", "MA5, banana", {}, 'unknown word "banana"'),
        ("talaia", "MA13", {}, '"MA13" is not a card'),
        ("talaia", "MA5, Ibiza, MA2", {}, "give the rank"),
        ("talaia", "MA5, X smoke", {}, "a corsair boards or pillages"),
        ("talaia", "3 players: FO1", {}, "FO1 is not in play"),
        ("talaia", "P1 sells MA1", {"tricks": "[10,10,5,5]"}, "the tricks add up to 30, but round 1 has 12"),
        ("talaia", "P1 sells MA1", {"tricks": "[1,1,1,1]", "round": "1"}, "add up to 4"),
        ("talaia", "MA5, MA2, MA7", {"tricks": "[4,4,3]", "trump": "IB"}, "set both trump and lighter"),
        ("talaia", "MA5", {"trumps": "IB"}, 'did you mean "trump"?'),
        ("talaia", "MA5", {"phase": "sale"}, "cannot be set"),
        ("talaia", " ", {}, "the question is empty"),
        ("talaia", "MA5 " * 2000, {}, "longer than the limit"),
        ("plan-de-secours", "right, lefft", {}, 'did you mean "left"?'),
        (
            "plan-de-secours",
            "S R S L S R S L S R S L S R S L S",
            {"floors": "ghosts"},
            "depends on the pictograms",
        ),
        ("tobago", "in a swamp", {}, 'unknown word "swamp"'),
        ("tobago", "gold 4 5", {}, "say whose the roses are"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_question_that_cannot_be_answered_says_why(name, text, facts, said):
    with pytest.raises(InputError) as error:
        ask(name, text, facts)
    assert said in str(error.value)


@pytest.mark.parametrize("name", ALL)
@pytest.mark.parametrize("count", [20, pytest.param(700, marks=pytest.mark.deep)])
def test_jumbled_questions_are_answered_or_refused_cleanly(name, count):
    rng, answered = random.Random(count), 0
    for _ in range(count):
        (text, facts, _), (other, other_facts, _) = rng.choices(ALL[name], k=2)
        words = text.split(" ")
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(words) + 1)
            words[place : place + rng.randrange(2)] = rng.sample(other.split(" "), rng.randrange(2))
        try:
            answer = ask(name, " ".join(words), rng.choice([facts, facts, other_facts]))
        except InputError:
            continue
        answered += 1
        assert check_record(Record.loads(answer.record.dumps())).status == "ok", words
    assert answered > count / 5
