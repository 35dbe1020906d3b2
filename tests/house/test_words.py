"""What is said and printed under a house."""

import html
import re
from random import Random

import pytest

from talaia_rules import CHANCE, Match, clauses, describe, new_game, sketch
from talaia_rules.house import HouseRules, replace, text_rule
from talaia_rules.records import Record
from talaia_rules.registry import BUILT_IN
from talaia_rules.rulebook import draw, rulebook
from talaia_rules.talaia import Talaia, decisions
from talaia_rules.text.spec import examples, outline
from talaia_rules.text.wording import Wording
from tests.house.houses import CLUB, TWO_BOARDERS

HOSTILE = '{seat} {0!r} <script>alert(1)</script> #panic("x") *a* [b](c) $x$'


def everything_replaced(name):
    game = new_game(name)
    rules = [replace(each.usual, fr="À notre façon.")(each.usual) for each in game.types.decisions]
    return HouseRules(type(game), "ours", rules=rules)


def test_clauses_mark_what_the_house_does():
    rules = [
        replace(decisions.trick_winner, en="Ours.")(decisions.trick_winner),
        *CLUB.rules,
        text_rule("toast", en="Toast the winner."),
    ]
    found = {each.id: each for each in clauses(Talaia().with_house(HouseRules(Talaia, "h", rules=rules)))}
    assert {id: each.house for id, each in found.items() if each.house} == {
        "trick.winner": "replaced",
        "trick.boarding": "replaced",
        **dict.fromkeys(["trick.smoke", "trick.trump", "trick.highest", "trick.void"], "overridden"),
        "house.late-smoke": "added",
        "house.toast": "not-enforced",
    }
    boarding = found["trick.boarding"]
    assert (boarding.basis, boarding.text) == ("house", "Otherwise the last boarding corsair wins.")
    assert "(trick.winner) replaces this one" in found["trick.trump"].text
    assert "Not enforced" in found["house.toast"].text


def test_an_event_gives_the_fact_and_the_house_s_text_in_any_language():
    record = Record.loads(TWO_BOARDERS)
    game = record.game.with_house(CLUB)
    events = Record(game, record.moves, record.position).match().seen_by(None)
    (won,) = [seen for seen in events if seen.clause == "trick.boarding"]
    text = "Otherwise the last boarding corsair wins."
    assert describe(game, won) == f"P3 wins with a corsair. House rule: {text}"
    assert describe(game, won, lang="fr") == f"P3 l’emporte avec un corsaire. Règle maison\u00a0: {text}"


@pytest.mark.parametrize("name", BUILT_IN)
def test_whatever_happens_under_a_replaced_clause_has_its_facts(name):
    house, said = everything_replaced(name), set()
    for path in examples(new_game(name)):
        record = Record.load(path)
        match, illegal = record.replay()
        subjects = [event for step in match.transitions() for event in step.events]
        game = record.game.with_house(house)
        for subject in [*subjects, *([illegal.refusal] if illegal else [])]:
            if subject.clause in house._clauses:
                said |= {describe(game, subject, lang=lang) for lang in ("en", "fr")}
    assert len(said) > 20
    assert [
        text for text in said if not re.fullmatch(r".+\. (House rule|Règle maison.): À notre façon\.", text)
    ] == []


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_outline_says_what_each_summary_rests_on(name):
    game = new_game(name)
    plan, wording = outline(game), Wording.of(game)
    assert len(plan.summaries["overview"]) == len(wording.entries("game", "overview"))
    assert set(plan.glossary) <= set(wording.entries("glossary"))
    named = {id for ids in (*plan.summaries["overview"], *plan.glossary.values()) for id in ids}
    assert named <= {clause.id for clause in plan.clauses}


@pytest.mark.parametrize(
    ("name", "usual"),
    [
        (
            "talaia",
            ["highest score wins", "first corsair to board", "Goods sold", "card lifts", "than the lighter"],
        ),
        ("plan-de-secours", ["first to **2", "U-turn", "first group", "first to be right"]),
        ("tobago", ["richest", "Most gold wins", "3 legs", "newest rose", "wounds you", "next turn too"]),
    ],
)
def test_the_aid_and_the_overview_drop_what_a_house_replaces(name, usual, monkeypatch):
    monkeypatch.setattr("talaia_rules.rulebook.examples.examples", lambda game: ())
    monkeypatch.setattr("talaia_rules.rulebook.episodes.SEARCHED_MOVES", 1)

    def summed_up(game):
        parts = rulebook(game, format="md").text.split('<a id="')
        return " ".join(part for part in parts if part.startswith(('overview"', 'aid"')))

    without, under = (
        summed_up(new_game(name)),
        summed_up(new_game(name).with_house(everything_replaced(name))),
    )
    assert [words for words in usual if words not in without or words in under] == []


def test_the_rulebook_lists_marks_and_illustrates_house_rules():
    game = Match.loads(TWO_BOARDERS).game.with_house(CLUB)
    book = rulebook(game, format="md").text
    page = book.partition("## House rules")[2].partition("\n## ")[0]
    assert all(words in page for words in ("Late smoke", "Last boarder", "repelled corsair score?", "**1**"))
    assert "> **HOUSE RULE** · Otherwise the last boarding corsair wins." in book
    assert "**P3 wins with a corsair. House rule:" in book
    assert "**Not allowed:** **House rule: Nobody may call smoke" in book
    assert not re.search("first boarding|first to board", book)


@pytest.mark.parametrize("caption", ["playing to", "U-turn, loop"])
def test_captions_do_not_state_a_replaced_rule(caption):
    usual = new_game("plan-de-secours")
    for game in (usual, usual.with_house(everything_replaced(usual.name))):
        state = game.start()
        state, _ = state.step(CHANCE, state.random_outcome(Random(0)))
        for shown in (sketch(game, state.view(0)), draw(state).svg):
            assert (caption in shown) == (game is usual)


def test_a_house_s_text_stays_text(monkeypatch):
    monkeypatch.setattr("talaia_rules.rulebook.episodes.SEARCHED_MOVES", 1)
    game = new_game("plan-de-secours")
    winners = game.types.decisions[-1].usual
    rules = [replace(winners, en=HOSTILE)(winners), text_rule("toast", en=HOSTILE)]
    game = game.with_house(HouseRules(type(game), "<b>{name}", rules=rules))
    page = rulebook(game).text
    assert HOSTILE in html.unescape(page)
    assert not re.search("<script>alert|<b>{name}", page)
    assert r"{seat} {0!r} \<script\>" in rulebook(game, format="md").text
    assert rulebook(game, format="pdf").content.startswith(b"%PDF")
