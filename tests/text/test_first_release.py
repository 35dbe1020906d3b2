"""A language file of release 1.0 keeps each text that still fits, and gets English for the rest."""

import pytest

from talaia_rules.text.first_release import brought_up_to_date, is_of_first_release
from talaia_rules.text.spec import own_texts

ENGLISH = {"clauses": {}, "prompt": {}}


@pytest.mark.parametrize(
    ("own", "english", "is_old"),
    [
        ({"clauses": {}}, ENGLISH, True),
        ({"events": {}}, ENGLISH, False),
        ({"clauses": {}, "moves": {}}, ENGLISH, False),
        ({"clauses": {}}, {"clauses": {}}, False),
    ],
)
def test_a_file_is_of_the_first_release_if_it_has_clauses_and_no_later_table(own, english, is_old):
    assert is_of_first_release(own, english) is is_old


@pytest.mark.parametrize(
    ("mine", "usual", "fits"),
    [
        ("{n} cartes", "{n:+} cards", True),
        ("{n} cartes de {seat}", "{n} cards", True),
        ("cartes", "{n} cards", False),
        (["un", "dos"], ["one", "two"], True),
        (["un"], ["one", "two"], False),
        (["un", "dos"], ["one"], False),
        (["un"], ["{n}"], False),
        ({"title": "un"}, {"title": "one"}, True),
        ({"title": "un"}, {"title": "{n}"}, False),
        ({"title": "un"}, {"title": "one", "ruling": "two"}, False),
        ({"title": "un", "ruling": "dos"}, {"title": "one"}, False),
        (True, False, True),
        ("un", ["one"], False),
    ],
)
def test_a_clause_is_kept_whole_if_it_has_the_same_parts_and_values_or_else_replaced(mine, usual, fits):
    assert brought_up_to_date({"a.b": mine}, {"a.b": usual}) == {"a.b": mine if fits else usual}


def test_other_tables_are_completed_text_by_text_and_an_optional_one_may_be_left_out():
    english = {"moves": {"A": "a"}, "events": {"A": "a", "B": "b"}, "facts": {"A": "a"}, "terms": {"A": "a"}}
    own = {"events": {"A": "un"}, "facts": {}, "terms": "un"}
    due = {"events": {"A": "un", "B": "b"}, "facts": {"A": "a"}, "terms": {"A": "a"}}
    assert brought_up_to_date(own, english) == due


def test_only_such_a_file_is_completed_as_it_is_read(tmp_path):
    texts = {"en": "clauses.a = 'a'\nprompt.b = 'b'", "old": "clauses.a = 'un'", "part": "events.c = 'c'"}
    for name, text in texts.items():
        (tmp_path / f"{name}.toml").write_text(text)
    assert own_texts(tmp_path / "old.toml", tmp_path) == {"clauses": {"a": "un"}, "prompt": {"b": "b"}}
    assert own_texts(tmp_path / "old.toml", tmp_path / "absent") == {"clauses": {"a": "un"}}
    assert own_texts(tmp_path / "part.toml", tmp_path) == {"events": {"c": "c"}}
