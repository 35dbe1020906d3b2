"""The language in which an error is shown."""

from talaia_rules import IllegalMove
from talaia_rules.core.refusals import refuse
from talaia_rules.talaia import Talaia
from talaia_rules.text.errors import error_text, in_language
from talaia_rules.text.spec import language_code


def test_an_illegal_move_stays_in_english_if_the_language_is_unknown():
    error = IllegalMove(Talaia(), refuse("turn.order", "game-over"))
    assert error_text(error, "zz") == str(error)


def test_a_language_file_takes_the_errors_of_the_language_that_it_is_named_for():
    text = "it is read-only"
    assert in_language(text, "mine/fr.toml") == in_language(text, "fr") != text


def test_a_locale_has_the_code_of_its_language():
    assert language_code("FR_ca.UTF-8") == "fr"
