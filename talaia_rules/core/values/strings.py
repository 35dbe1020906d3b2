"""Text as people type it, and text that is safe to show them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from talaia_rules.core.errors import InputError
from talaia_rules.core.phrases import Phrase

LONGEST_TEXT = 100_000
_LONGEST_QUOTE = 60
# Controls, line separators, lone surrogates, and the marks that reorder text on screen.
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"


def fold(text: str) -> str:
    """`text` in lower case, without accents or invisible marks, and with single plain spaces."""
    # One letter can unfold into eighteen, so every reader's text is measured here first.
    if len(text) > LONGEST_TEXT:
        raise InputError(Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_TEXT))
    if not text.isascii():
        text = text.translate({ord(letter): _plain_letters(letter) for letter in set(text)})
    return " ".join(text.casefold().split())


@lru_cache(maxsize=4096)
def _plain_letters(letter: str) -> str:
    """One letter at a time, because normalising a run of accents takes quadratic time."""
    parts = unicodedata.normalize("NFKD", letter)
    return "".join(part for part in parts if unicodedata.category(part) not in ("Mn", "Cf"))


def printable(text: str) -> str:
    """`text` on one line, with every control character spelt out as an escape."""
    if type(text) is str and text.isprintable():
        return text
    return re.sub(_UNPRINTABLE, lambda found: ascii(found[0])[1:-1], text)


def quoted(value: object) -> str:
    """A short, printable rendering of a user's value, for an error message."""
    if isinstance(value, str):
        return f'"{printable(_shortened(value))}"'
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 128:
        return Phrase("a huge number")
    import reprlib

    try:
        return printable(_shortened(reprlib.repr(value)))
    except ValueError:
        return Phrase("a huge value")


def suggestion(word: object, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, else all of them."""
    import difflib

    by_fold = {fold(name): name for name in known}
    typed = fold(word[:_LONGEST_QUOTE]) if isinstance(word, str) else ""
    if nearest := difflib.get_close_matches(typed, by_fold, n=1):
        return Phrase("did you mean {word}?", word=quoted(by_fold[nearest[0]]))
    if not by_fold:
        return Phrase("none is expected here")
    return Phrase("expected one of: {words}", words=printable(", ".join(by_fold.values())))


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[: _LONGEST_QUOTE - 1] + "…"
