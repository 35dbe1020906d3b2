"""Another language is one file, and its faults are reported by id."""

import pytest

from talaia_rules import SpecError, new_game
from talaia_rules.rulebook import check_language, rulebook, stepping_page
from tests.rulebook.reading import (
    FORMATS,
    english,
    every_game,
    every_language,
    frames,
    language_file,
    played,
    says,
    sweep,
)
from tests.support import run_cli

TALAIA = new_game("talaia")


@pytest.fixture
def catalan(tmp_path):
    texts = english("talaia")
    texts["language"] = {"and": "i"}
    texts["rulebook"] = {"glossary": "Glossari"}
    texts["clauses"]["setup.prices"] = {
        "title": "Preus inicials",
        "published": "Tot comença a {start_price}.",
    }
    texts["events"]["CardPlayed"] = "{seat:seat} juga {card}."
    texts["terms"]["Island"]["IB"] = "Eivissa"
    return language_file(tmp_path / "ca.toml", texts)


@every_game
@every_language
def test_the_built_in_languages_are_sound(name, lang):
    assert check_language(new_game(name), lang) == ()


@sweep(["md"], format=FORMATS)
def test_one_file_translates_clauses_examples_and_shared_words(catalan, format):
    book = rulebook(TALAIA.with_options({"start_price": 3}), lang=catalan, format=format)
    for text in ("Tot comença a 3.", "P1 juga Mallorca 5.", "Eivissa i Formentera", "Glossari", "Player aid"):
        assert says(book, text), text


def test_it_reaches_the_pictures_the_stepping_page_and_screen_readers(catalan):
    html = rulebook(TALAIA, lang=catalan).text
    assert '<html lang="ca">' in html and ">Eivissa</text>" in html and "Ibiza" not in html
    assert "P1 juga" in frames(stepping_page(played("talaia", 2), lang=catalan))[2]["told"][0][0]


@pytest.mark.parametrize(
    ("path", "text", "fault"),
    [
        (["clauses", "play.follow"], None, "clauses.play.follow: the clause is missing"),
        (["clauses", "play.follow", "ruling"], None, "clauses.play.follow.ruling: it is missing"),
        (["clauses", "fire.starts", "ruling", "next_trick"], None, "fire.starts.ruling.next_trick: it is"),
        (["clauses", "play.follow", "title"], " ", "clauses.play.follow.title: the text is empty"),
        (["clauses", "play.follow", "title"], 3, "clauses.play.follow.title: expected a text"),
        (
            ["clauses", "play.folow"],
            {},
            'clauses.play.folow: there is no such text; did you mean "play.follow"',
        ),
        (
            ["clauses", "setup.prices", "published"],
            "At 2.",
            'setup.prices.published: the placeholder "{start_',
        ),
        (
            ["clauses", "setup.prices", "published"],
            "{start_prize}",
            'published: unknown placeholder "{start_prize}',
        ),
        (["clauses", "setup.prices", "published"], "{start_price} {", "published: a brace does not pair up"),
        (["events", "CardPlayed"], "{seat:sit} {card}", 'events.CardPlayed: unknown style "sit"'),
        (["events", "CardPlayed"], "{card.colour}", "events.CardPlayed: unknown placeholder"),
        (["terms", "IslandCard"], "{isle} {rank}", "terms.IslandCard: unknown placeholder"),
        (["pictures", "price"], "{prize}", "pictures.price: unknown placeholder"),
        (["game", "overview"], ["One line."], "game.overview: expected 3 entries, found 1"),
    ],
)
def test_a_fault_is_reported_by_id(path, text, fault, tmp_path):
    table = texts = english("talaia")
    for key in path[:-1]:
        table = table[key]
    table.pop(path[-1]) if text is None else table.update({path[-1]: text})
    with pytest.raises(SpecError) as raised:
        rulebook(TALAIA, lang=language_file(tmp_path / "xx.toml", texts))
    assert fault in str(raised.value)


def test_the_command_reports_every_fault_at_once(tmp_path):
    texts = english("talaia")
    del texts["clauses"]["trick.void"], texts["clauses"]["sale.pay"]
    code, out, err = run_cli("rulebook", "talaia", "--lang", language_file(tmp_path / "xx.toml", texts))
    assert (code, out) == (2, "")
    assert "2 faults" in err and "clauses.trick.void" in err and "clauses.sale.pay" in err


def test_a_language_cannot_make_a_seats_page_show_anothers_move(tmp_path):
    texts = {**english("talaia"), "stepping": {"other-move": "{move}"}}
    with pytest.raises(SpecError, match=r"stepping\.other-move: unknown placeholder"):
        stepping_page(played("talaia", 2), seat=1, lang=language_file(tmp_path / "xx.toml", texts))


def test_a_file_of_the_first_release_is_completed_in_english(tmp_path):
    texts = english("talaia")
    del texts["prompt"], texts["moves"], texts["facts"], texts["clauses"]["trick.winner"]
    texts["events"]["TrickVoided"] = "Ningú no guanya."
    texts["clauses"]["setup.prices"]["published"] = "Tot comença a {start_price}."
    book = rulebook(TALAIA, lang=language_file(tmp_path / "ca.toml", texts), format="md")
    for text in (
        "Tot comença a 2.",
        "Smoke comes first, then trump",
        "Nobody wins, since every card pillages.",
    ):
        assert says(book, text), text
