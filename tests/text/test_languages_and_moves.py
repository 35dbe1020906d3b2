"""Elision, language tags, errors in French, and moves in words."""

import re

import pytest

from talaia_rules import Match, RulesError, describe, new_game
from talaia_rules.core.moves import ChanceMove, Move
from talaia_rules.records import Record
from talaia_rules.rulebook import check_language
from talaia_rules.text.errors import error_text
from talaia_rules.text.wording import PLACEHOLDER, Wording

GAMES = ["talaia", "plan-de-secours", "tobago"]


def filled(template, lang="fr", name="Anne", **values):
    wording = Wording.of(new_game("talaia", 3), lang, [name, "Bob", "Cy"])
    return Wording(lang, {**wording.texts, "sample": template}, wording.names).say("sample", seat=0, **values)


@pytest.mark.parametrize("name", ["Anne", "Éloi", "anne", "Œdipe", "Yves", "Hélène", "Ugo2"])
def test_french_elides_before_a_vowel_sound(name):
    assert filled("De {seat:seat}, ce que {seat:seat} a", name=name) == f"D’{name}, ce qu’{name} a"


@pytest.mark.parametrize("name", ["Bob", "Yann", "Yolande", "Hans", "P1", "李", ""])
def test_french_elides_before_nothing_else(name):
    assert filled("le tour de {seat:seat}", name=name) == f"le tour de {name}"


def test_only_a_whole_word_is_elided_and_only_in_french():
    assert filled("il marque {seat:seat}") == "il marque Anne"
    assert filled("de {island}, de {cell}", island="Ibiza", cell="A13") == "d’Ibiza, de A13"
    assert filled("de {seat:seat}", "en") == "de Anne"


@pytest.mark.parametrize("tag", ["FR", "fr-FR", "fr_CA.UTF-8", "fr_BE@euro", "fr-Latn-CH"])
def test_a_tag_or_a_locale_names_its_language(tag):
    game = new_game("talaia")
    assert Wording.of(game, tag).lang == "fr"
    assert check_language(game, tag) == ()
    assert error_text(RulesError("the record is empty"), tag) == "le relevé est vide"


@pytest.mark.parametrize("tag", ["de-FR", "fr.json", "../fr", "french"])
def test_other_text_is_no_language(tag):
    with pytest.raises(RulesError, match="has no language"):
        Wording.of(new_game("talaia"), tag)


def test_an_error_is_french_when_shown_and_english_in_python():
    with pytest.raises(RulesError) as caught:
        Record.loads('game = "talaia"\nplayers = 3\nmoves = []\nnames = ["key", 2, "{c}"]')
    assert str(caught.value) == "names: item 2: expected text in quotes, found 2"
    assert error_text(caught.value, "fr") == "names : élément 2 : il faut un texte entre guillemets, et non 2"
    assert error_text(caught.value, "de") == str(caught.value)


def test_an_illegal_move_is_shown_in_french():
    with pytest.raises(RulesError) as caught:
        Match.loads('game = "talaia"\nplayers = 3\nmoves = ["P1: MA5"]')
    assert error_text(caught.value, "fr").startswith(
        'le coup 1 "P1: MA5" est illégal : Rien n’a été distribué'
    )


@pytest.mark.parametrize(
    ("game", "notation", "english", "french"),
    [
        ("talaia", "MA5 fire", "Play Mallorca 5 and light the fire", "Jouer Majorque 5 et allumer le Feu"),
        ("talaia", "X board", "Play a corsair to board", "Jouer un corsaire pour aborder"),
        ("talaia", "sell none", "Sell nothing", "Ne rien vendre"),
        ("talaia", "deal MA1 / MA2 / MA3", "Deal the cards", "Distribuer les cartes"),
        ("plan-de-secours", "L", "Play a left turn", "Jouer un virage à gauche"),
        ("tobago", "place hut A3", "Place a hut on A3", "Poser une Hutte en A3"),
        (
            "tobago",
            "place statue A3 E",
            "Place a statue on A3, facing east",
            "Poser une Statue en A3, tournée vers l’est",
        ),
        (
            "tobago",
            "amulet swap",
            "Spend an amulet to swap the hand",
            "Dépenser une Amulette pour changer de main",
        ),
        ("tobago", "shuffle gold 2 3", "Shuffle the gold cards", "Mélanger les cartes Or"),
    ],
)
def test_a_move_in_words(game, notation, english, french):
    game = new_game(game, 3)
    move = game.parse_move(notation)
    assert (describe(game, move), describe(game, move, lang="fr")) == (english, french)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_move_has_words_that_it_can_fill(name, lang):
    game = new_game(name)
    package = type(game).__module__.rpartition(".")[0]
    chance = [kind for kind in ChanceMove.__subclasses__() if kind.__module__.startswith(f"{package}.")]
    kinds = {kind.__name__: kind for kind in (*chance, *game.types.seat_moves)}
    wording = Wording.of(game, lang)
    assert set(wording.entries("moves")) == set(kinds)
    for key, kind in kinds.items():
        assert all(hasattr(kind, field) for field, _ in PLACEHOLDER.findall(wording.find("moves", key)))


def test_a_move_with_no_words_is_its_notation():
    class Wave(Move):
        def __str__(self):
            return "wave twice"

    assert describe(new_game("talaia"), Wave(), lang="fr") == "wave twice"


def test_a_language_may_leave_out_all_of_the_moves_but_not_some(tmp_path):
    game, path = new_game("plan-de-secours"), tmp_path / "ca.toml"
    english = (game.spec_folder() / "en.toml").read_text("utf-8")
    path.write_text(re.sub(r"(?m)^\[moves\]\n(\w.*\n)+", "", english), "utf-8")
    assert check_language(game, str(path)) == ()
    assert describe(game, game.parse_move("lost"), lang=str(path)) == "lost"
    path.write_text(english.replace('PlayLost = "Play Lost"', ""), "utf-8")
    assert check_language(game, str(path)) == ("moves.PlayLost: it is missing",)
