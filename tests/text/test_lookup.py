"""How `lookup` ranks, on clauses made for the purpose. Talaia lends its synonyms and its ignored words."""

from importlib import import_module

import pytest

from talaia_rules import Clause, lookup
from talaia_rules.talaia import Talaia
from talaia_rules.text.clauses import Passage


@pytest.fixture
def found(monkeypatch):
    def found(words, *texts):
        """The places of the clauses found, best first. Each is given as "title: text"."""
        made = [
            Clause(f"c.{place}", title, "published", text, (Passage("published", text),), (), ())
            for place, (title, _, text) in enumerate(text.rpartition(":") for text in texts)
        ]
        monkeypatch.setattr(import_module("talaia_rules.text.lookup"), "clauses", lambda game, lang: made)
        return [made.index(clause) for clause in lookup(Talaia(), words)]

    return found


def test_an_id_finds_that_clause_alone(found):
    assert found("[c.1]", "oak", "elm", "oak") == [1]


def test_a_title_counts_for_more_than_a_text_and_a_clause_without_the_word_is_left_out(found):
    assert found("the Oaks", "oak", "the elm", "oak: oak") == [2, 0]
    assert found("yew", "oak") == found("oak") == []


def test_a_synonym_counts_for_less_than_the_word_but_in_a_title_for_more_than_a_text(found):
    assert found("pirate", "corsair", "pirate", "elm") == [1, 0]
    assert found("pirate", "pirate", "corsair: elm") == [1, 0]


def test_three_letters_find_the_words_that_they_begin_unless_they_are_a_word(found):
    assert found("oak", "elm", "oakwood") == found("oakw", "elm", "oakwood") == [1]
    assert found("oak", "oakwood", "oak") == [1]
    assert found("oa", "oakwood") == found("pirate", "piratical") == []


def test_a_word_that_was_begun_counts_as_much_as_a_whole_one(found):
    assert found("oak elm", "oakwood", "elm") == found("oak elm", "elm", "oakwood") == [0, 1]


def test_a_rare_word_counts_for_more(found):
    assert found("oak elm", "oak", "oak", "elm") == [2, 0, 1]


def test_three_words_in_a_text_come_before_one_in_a_title(found):
    assert found("oak elm ash yew", "yew: fir", "oak elm ash") == [1, 0]


def test_a_clause_that_matches_under_a_fifth_as_well_as_the_best_is_left_out(found):
    # Each word is in one clause. They score 1, 4 (a title), 4 (two words) and 9 (three words).
    assert found("oak elm", "oak", "elm: fir") == [1, 0]
    assert found("oak elm ash", "oak", "elm ash") == [1, 0]
    assert found("oak elm ash yew", "oak", "elm ash yew") == [1]


def test_an_ignored_word_or_a_single_letter_finds_nothing(found):
    assert found("oak", "the elm") == found("pirate", "the elm") == found("o", "oak") == []


@pytest.mark.parametrize(("count", "places"), [(25, [0]), (27, [0, 1, 2])])
def test_a_word_in_k_of_n_clauses_weighs_the_logarithm_of_one_and_n_over_k(found, count, places):
    # log(1 + n / 2) comes to a fifth of 4 log(1 + n) between these two counts.
    assert found("oak elm", "oak: fir", "elm", "elm", *["yew"] * (count - 3)) == places


def test_the_language_is_given_by_keyword():
    with pytest.raises(TypeError, match="positional"):
        lookup(Talaia(), "fire", "fr")
