import pytest

from talaia_rules.core.errors import InputError, message_of
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, printable, quoted, suggestion


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        ("  Ab \t C ", "ab c"),
        ("Fumée\u00a0LLAÜT", "fumee llaut"),
        ("a\u200bb", "ab"),
        ("ＭＡ５", "ma5"),
        ("", ""),
    ],
)
def test_folding(typed, folded):
    assert fold(typed) == folded


def test_a_printable_text_is_plain_text_and_never_taken_for_a_phrase_of_ours():
    assert type(printable(Phrase("card"))) is str


def test_controls_are_spelt_out_and_letters_stay():
    assert printable("é\x1b[0m\n\x9b\u202e\udc80!") == "é\\x1b[0m\\n\\x9b\\u202e\\udc80!"


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("a\n", '"a\\n"'),
        ("x" * 60, f'"{"x" * 60}"'),
        ("x" * 61, f'"{"x" * 59}…"'),
        (True, "true"),
        (-3, "-3"),
        (2**128 - 1, "340282366920938463463374607431768211455"),
        (2**128, "a huge number"),
        (2**200, "a huge number"),
        ([1, "a"], "[1, 'a']"),
        (None, "None"),
    ],
)
def test_quoting(value, shown):
    assert quoted(value) == shown


def test_a_value_too_long_to_print_is_still_quoted():
    assert len(quoted([10**5000])) <= 60


def test_the_nearest_word_is_suggested_or_else_all_are_listed():
    assert suggestion("HANDZ", ["trump", "Hands", "hand_size"]) == 'did you mean "Hands"?'
    assert suggestion("zzz", ["trump", "hands"]) == "expected one of: trump, hands"
    assert suggestion(3, ["3"]) == "expected one of: 3"
    assert suggestion("a", []) == "none is expected here"


def test_text_is_folded_up_to_the_limit_and_refused_beyond_it():
    assert len(fold("a" * 100_000)) == 100_000
    with pytest.raises(InputError, match="limit of 100000 characters"):
        fold("a" * 100_002)


def test_an_error_with_no_argument_has_an_empty_message():
    assert message_of(InputError()) == ""
