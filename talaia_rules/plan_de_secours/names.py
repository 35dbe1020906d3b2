"""How notation spells the name of a card or a pictogram: its words in lower case, joined by hyphens."""

import re
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import Final

from talaia_rules.core.errors import NotationError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted

LONGEST_CARD_NAME: Final = 40
LONGEST_PICTOGRAM: Final = 24
LONGEST_TYPED_NAME: Final = 200
_FIRST_AFTER_LATIN: Final = "\u0371"
"""The first small letter of Greek, with which Unicode's other scripts begin."""

OUR_PICTOGRAMS: Final = {
    "fantome": "ghost",
    "chauve-souris": "bat",
    "araignee": "spider",
    "rat": "rat",
    "miroir": "mirror",
    "bougie": "candle",
}
"""The pictograms on our stand-in tiles, by their French names."""

# The names that the language files show for our stand-in cards, so that what is shown can be typed.
_OUR_CARDS: Final = {
    "too-far": "far",
    "trop-loin": "far",
    "couloir": "corridor",
    "fantomes": "ghosts",
    "left-turns": "lefts",
    "virages-a-gauche": "lefts",
    "behind-the-start": "behind",
    "derriere-le-depart": "behind",
    "inversion": "reverse",
    "saut": "skip",
    "passe-mains": "pass-hands",
    "miroir": "mirror",
    "a-l-aveugle": "unseen",
}


def lowered(text: str) -> str:
    """`text` in lower case with single spaces, without invisible marks or accents on Latin letters.

    Other scripts keep their marks, since these tell one word from another.
    """
    if not text.isascii():
        kept, on_other_script = [], False
        for sign in unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()):
            kind = unicodedata.category(sign)
            if kind not in ("Cf", "Mn"):
                kept.append(sign)
                on_other_script = kind[0] in "LM" and sign >= _FIRST_AFTER_LATIN
            elif kind == "Mn" and on_other_script:
                kept.append(sign)
        text = unicodedata.normalize("NFC", "".join(kept)).replace("œ", "oe")
    return " ".join(text.lower().split())


def is_in_word(sign: str) -> bool:
    """Whether a character belongs to a word of some script, or is a small picture such as an emoji."""
    kind = unicodedata.category(sign)
    return kind[0] in "LMN" or kind == "So"


def spelling(text: str) -> str:
    """The notation for a name, or `""` if `text` is no name."""
    return _spelling(text) if isinstance(text, str) and len(text) <= LONGEST_TYPED_NAME else ""


@lru_cache(maxsize=1024)
def _spelling(text: str) -> str:
    text = lowered(text)
    # Punctuation parts words, but "#" starts a comment in a record, and a dot inside a word is a slip.
    if re.search(r"#|\.\w", text):
        return ""
    words = "".join(" " if unicodedata.category(sign)[0] == "P" else sign for sign in text).split()
    return "-".join(words) if all(map(is_in_word, "".join(words))) else ""


def card_name(text: str, in_box: Collection[str] = ()) -> str:
    """The notation for a card's name. A stand-in that is `in_box` also answers to the names shown for it."""
    name = spelling(text)
    if not 0 < len(name) <= LONGEST_CARD_NAME:
        raise NotationError(
            Phrase(
                "{name} is not a card's name, which is up to {limit} letters, digits and hyphens",
                name=quoted(text),
                limit=LONGEST_CARD_NAME,
            )
        )
    ours = _OUR_CARDS.get(name, name)
    return ours if name not in in_box and ours in in_box else name


def pictogram_name(text: str) -> str:
    """The notation for a pictogram's name, which is in English if the pictogram is one of ours."""
    name = spelling(text)
    if not name:
        raise NotationError(Phrase("{name} cannot name a pictogram; use words only", name=quoted(text)))
    if len(name) > LONGEST_PICTOGRAM:
        raise NotationError(
            Phrase(
                "the pictogram {name} is over {limit} letters long",
                name=quoted(name),
                limit=LONGEST_PICTOGRAM,
            )
        )
    return OUR_PICTOGRAMS.get(name, name)
