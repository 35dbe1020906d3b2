"""The questions and answers, ours and a user's."""

import io
import re

import pytest
from pypdf import PdfReader

from talaia_rules import InputError, clauses, new_game
from talaia_rules.ask import ask
from talaia_rules.records import Record, check_record
from talaia_rules.rulebook import rulebook
from talaia_rules.rulebook.editions.faq import Questions
from talaia_rules.text.spec import structured
from tests.house.houses import CLUB, TWO_BOARDERS
from tests.house.test_words import everything_replaced
from tests.rulebook.reading import built, every_game, every_language, page_of, played, says
from tests.support import run_cli

SMALL_ISLAND = '["B B F F F M", " P R R F L L", "P P R M M L"]'
LOW_CARD = """game = "talaia"
players = 3
title = "Does a 2 lift its price most?"
moves = ["P1: MA2", "P2: IB3", "P3: MA1"]
position.hands = ["MA2 ME1 ME2", "ME3 IB2 IB3", "MA1 ME4 IB9"]
expect.prices = { MA = 5 }
"""


def faq(game, **settings):
    return rulebook(game, **{"edition": "faq", "format": "md", "all_players": True, **settings})


def entries(book):
    return book.text.split('<a id="question-')[1:]


def entry(book, words):
    [found] = [each for each in entries(book) if words in each.partition("\n\n")[2].partition("\n")[0]]
    return found


@every_game
def test_a_dozen_questions_are_records_whose_expectations_hold(name):
    game = new_game(name)
    questions = structured(game.spec_folder() / "editions" / "faq.toml", Questions).questions
    bases = {clause.id: clause.basis.split("+") for clause in clauses(game)}
    assert len(questions) >= 12
    for question in questions:
        record = Record.load(game.spec_folder() / "examples" / f"{question.example}.toml")
        assert record.expect and check_record(record).status == "ok", question
        assert question.basis in bases[question.clauses[0]] and set(question.clauses) <= set(bases), question


@every_game
@every_language
def test_each_entry_has_a_question_a_verdict_a_picture_and_a_labelled_clause(name, lang):
    found = entries(built(name, lang, "md", edition="faq"))
    shape = (
        r"### \d+\\?\. .+\?\n\n\*\*[^\n]+\n\n#### .+\n\n!\[.+\.svg\)\n\n.+\n\n\*\*[A-ZÈÉ -]+\*\* · \*\*\d\.\d"
    )
    assert len(found) >= 12 and [each for each in found if not re.search(shape, each)] == []
    assert not re.search("CHANGED|MODIFIÉ|left out\n|écartées", "".join(found))


@pytest.mark.deep
@every_game
def test_it_stays_within_twelve_pages(name):
    """French is the longer language, and US Letter the shorter paper."""
    book = built(name, "fr", "pdf", edition="faq", paper="letter")
    assert len(PdfReader(io.BytesIO(book.content)).pages) <= 12


def test_an_entry_says_whether_its_rule_is_published_or_ours():
    book = built("talaia", format="md", edition="faq")
    assert "**RULING** ·" in entry(book, "leads a corsair")
    assert "**PUBLISHED** ·" in entry(book, "Two corsairs board")


def test_a_number_follows_its_option():
    found = entry(built("talaia", format="md", edition="faq", fire_bonus=4), "false alarm")
    assert "you gain 4 points" in found and "+4" in found and "CHANGED" not in found


@pytest.mark.parametrize(
    ("name", "option", "value", "question", "usual", "here"),
    [
        ("talaia", "fire_starts", "next_trick", "fire is lit", "**Yes,**", "P4 wins with a corsair"),
        ("talaia", "smoke_market", "ignored", "Smoke beats", "**No.**", "Ibiza: +3, from 2 to 5"),
        ("plan-de-secours", "u_turn", "two_turns", "right twice", "Not yet", "lost at tile 2"),
        ("plan-de-secours", "last_tile", "challenged", "very last", "**No.**", "one more turn"),
        ("tobago", "negative_clues", "exclude_subject", "hut itself", "**Yes.**", "to 1 site"),
        ("tobago", "after_penalty", "meets", "wounded me", "**No.**", "at the start of the turn"),
        ("tobago", "discovery", "automatic", "wait a turn", "You may dig", "happens by itself"),
    ],
)
def test_an_answer_that_differs_at_this_table_is_replayed_under_it(
    name, option, value, question, usual, here
):
    found = entry(built(name, format="md", edition="faq", **{option: value}), question)
    assert usual in entry(built(name, format="md", edition="faq"), question)
    assert "CHANGED AT THIS TABLE" in found and here in found and usual not in found


def test_a_house_rule_gives_the_verdict():
    found = entry(faq(new_game("talaia").with_house(CLUB)), "Two corsairs board")
    assert "· **Otherwise the last boarding corsair wins.**" in found and "P3 wins with a corsair." in found
    assert "**HOUSE RULE** ·" in found and "The first" not in found


@every_game
def test_no_entry_rests_on_a_clause_that_the_house_replaces(name):
    game = new_game(name).with_house(everything_replaced(name))
    usual = [
        each.passages[0].text
        for each in clauses(new_game(name))
        if each.id in ("trick.smoke", "meet.penalty", "score.safe")
    ]
    book = faq(game)
    assert usual and not any(says(book, text) for text in usual) and "CHANGED" in book.text


def test_a_question_that_cannot_arise_is_left_out_with_a_word():
    book = built("talaia", format="md", edition="faq", smoke_cards=0)
    answered, _, left_out = book.text.partition("### Questions left out")
    assert "am I sure to win" in left_out and "am I sure to win" not in answered


@pytest.mark.parametrize(
    ("name", "text", "facts", "verdict"),
    [
        (
            "talaia",
            "MA5, IB2 fire, X pillage",
            {},
            "P2 wins the trick and repels a corsair; Ibiza falls to 1.",
        ),
        (
            "talaia",
            "MA5, IB2, MA1 / MA6, MA9, MA2",
            {},
            "Illegal. P2 discards Ibiza 2 on Mallorca in trick 1",
        ),
        ("talaia", "Ann: MA5, Bob: IB2, Cleo: MA9", {"trump": "IB"}, "Bob wins the trick; Ibiza falls to 1."),
        ("talaia", "MA5, IB2, MA9. Who wins?", {}, "P3 wins the trick; Mallorca rises to 3."),
        ("plan-de-secours", "R, X, lost P3, S, R, R, lost P2", {}, "The path is lost at tile 5, by a loop."),
        ("tobago", "in a forest, next to a lake", {"island": SMALL_ISLAND}, "2 sites are left: A4 and B3."),
    ],
)
def test_what_ask_saves_becomes_an_entry_with_the_same_verdict(name, text, facts, verdict, tmp_path):
    settings = [word for key, value in facts.items() for word in ("--set", f"{key}={value}")]
    _, said, _ = run_cli("ask", name, text, *settings, "--save", tmp_path / "asked.toml")
    book = faq(new_game(name), clarifications=tmp_path)
    theirs = page_of(book).text.partition("This table's clarifications")[2]
    assert said.startswith(verdict) and f"13. {text} {said.splitlines()[0]}" in theirs
    assert "--set" not in theirs


def test_a_saved_question_is_answered_in_the_books_language_and_under_its_options(tmp_path):
    ask("talaia", "MA5, IB2 fire, MA9").record.save(tmp_path / "asked.toml")
    game = new_game("talaia", options={"fire_starts": "next_trick"})
    found = entries(faq(game, lang="fr", clarifications=tmp_path))[-1]
    assert "MODIFIÉ À CETTE TABLE" in found and "**P3 " in found and "Majorque" in found


@pytest.mark.parametrize("format", ["html", "md", pytest.param("pdf", marks=pytest.mark.deep)])
def test_a_record_written_by_hand_is_played_out_and_its_text_stays_text(format, tmp_path):
    title = "<b>Does</b> *a 2* lift {most}?"
    (tmp_path / "low.toml").write_text(LOW_CARD.replace("Does a 2 lift its price most?", title), "utf-8")
    book = faq(new_game("talaia"), format=format, clarifications=tmp_path)
    assert says(book, title) and says(book, "Mallorca: +3, from 2 to 5")


@pytest.mark.parametrize(("call", "clause"), [("smoke", "market.smoke"), ("fire", "fire.starts")])
def test_a_record_written_by_hand_names_the_ruling_that_it_rests_on(call, clause, tmp_path):
    game = new_game("talaia", players=3)
    moves = [(seat, game.parse_move(text)) for seat, text in enumerate(["MA5", f"IB2 {call}", "X pillage"])]
    position = {"hands": ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]}
    Record(game, tuple(moves), position, title="Is it pillaged?").save(tmp_path / "ours.toml")
    [title] = [each.title for each in clauses(game) if each.id == clause]
    found = entry(faq(game, clarifications=tmp_path), "Is it pillaged")
    assert re.search(rf"\*\*RULING\*\* · \*\*\d\.\d {title}", found)


def test_a_long_record_shows_its_ending_and_another_games_is_passed_over(tmp_path):
    Record.of(played("talaia", 30)).save(tmp_path / "long.toml")
    Record.of(played("tobago", 3)).save(tmp_path / "other.toml")
    found = entries(faq(new_game("talaia"), clarifications=tmp_path))
    assert len(found) == 13 and "All 30 moves are legal" in found[-1] and found[-1].count("The trick (") <= 5


def test_a_record_may_name_the_tables_house_or_be_replayed_under_it(tmp_path):
    (tmp_path / "a.toml").write_text(f'{TWO_BOARDERS}expect.to_act = ["P1"]\n', "utf-8")
    usual = Record.loads(TWO_BOARDERS)
    Record(usual.game.with_house(CLUB), usual.moves, usual.position, expect={"to_act": ["P3"]}).save(
        tmp_path / "b.toml"
    )
    without, under = entries(faq(new_game("talaia").with_house(CLUB), clarifications=tmp_path))[-2:]
    assert "P3 wins" in without and "P3 wins" in under and "CHANGED" in without and "CHANGED" not in under


def test_a_stale_record_fails_the_build_and_leaves_the_earlier_book(tmp_path):
    (tmp_path / "ours").mkdir()
    (tmp_path / "ours" / "low.toml").write_text(LOW_CARD.replace("MA = 5", "MA = 4"), "utf-8")
    (out := tmp_path / "faq.html").write_text("earlier")
    flags = ["--edition", "faq", "--clarifications", tmp_path / "ours", "--out", out]
    code, _, error = run_cli("rulebook", "talaia", *flags)
    assert code == 2 and "no longer holds" in error and "low.toml" in error and "MA = 4" in error
    assert out.read_text() == "earlier"


def test_a_folder_that_gives_nothing_is_an_error(tmp_path):
    for folder, cause in ((tmp_path, "has no record of talaia"), (tmp_path / "nowhere", "not a folder")):
        with pytest.raises(InputError, match=cause):
            faq(new_game("talaia"), clarifications=folder)
    with pytest.raises(InputError, match="clarifications: only the faq edition"):
        rulebook(new_game("talaia"), clarifications=tmp_path)
