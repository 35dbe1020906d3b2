"""Finding clauses by their words, in any of a game's languages."""

import re
from collections.abc import Iterator
from functools import lru_cache
from math import log

from talaia_rules.core import reading
from talaia_rules.core.game import Game, State
from talaia_rules.core.values.strings import fold
from talaia_rules.text.clauses import Clause, clauses
from talaia_rules.text.spec import languages
from talaia_rules.text.wording import Wording

_ENDINGS = re.compile(r"(?<=\w{3})(?:ing|ed|ees|ee|es|er|ent|e|s|x)$")
_IN_TITLE, _IN_TEXT = 4, 1
_SYNONYM = 0.7
# A clause is left out if it matches less than this share as well as the best one does.
_CUT_OFF = 0.2


def lookup(game: Game[State], words: str, *, lang: str = "en") -> tuple[Clause, ...]:
    """The clauses on a subject, best first, worded in `lang`. A clause's id finds that clause alone.

    The words may be in any of the game's languages. Case, accents, endings and common synonyms are set aside.
    """
    every, typed = clauses(game, lang=lang), fold(reading.text(words))
    if exact := tuple(clause for clause in every if clause.id == typed.strip("[] ")):
        return exact
    codes = tuple(dict.fromkeys((lang, *languages(game))))
    wordings = [Wording.of(game, code) for code in codes]
    ignored = {stem for wording in wordings for stem in _stems(str(wording.find("lookup", "ignored")))}
    synonyms = [group for wording in wordings for group in _synonyms(wording)]
    index = _index(game, codes)
    matches: dict[str, list[float]] = {id: [] for id in index}
    for stem in _stems(typed) - ignored:
        alike = {other: _SYNONYM for group in synonyms if stem in group for other in group - ignored}
        if not alike and len(stem) > 2 and not any(stem in weights for weights in index.values()):
            alike = {other: 1 for weights in index.values() for other in weights if other.startswith(stem)}
        found = {
            id: max(weights.get(other, 0) * share for other, share in {**alike, stem: 1}.items())
            for id, weights in index.items()
        }
        rarity = log(1 + len(index) / max(1, sum(map(bool, found.values()))))
        for id, weight in found.items():
            matches[id] += [weight * rarity] if weight else []
    # A clause that has several of the words comes before one that has one of them in its title.
    scores = {id: sum(weights) * len(weights) for id, weights in matches.items()}

    least = max(scores.values(), default=0) * _CUT_OFF
    return tuple(sorted((c for c in every if scores[c.id] > least), key=lambda clause: -scores[clause.id]))


def _stems(text: str) -> set[str]:
    return {_ENDINGS.sub("", word) for word in re.findall(r"\w+", fold(text))}


def _synonyms(wording: Wording) -> Iterator[set[str]]:
    for key in wording.entries("lookup", "synonyms"):
        yield _stems(str(wording.find("lookup", "synonyms", key)))


def _index(game: Game[State], codes: tuple[str, ...]) -> dict[str, dict[str, int]]:
    """The weight of each stem in each clause."""
    index: dict[str, dict[str, int]] = {}
    for code in codes:
        for clause in clauses(game, lang=code):
            weights = index.setdefault(clause.id, {})
            for stem, weight in _weights(clause).items():
                weights[stem] = max(weight, weights.get(stem, 0))
    return index


@lru_cache(maxsize=1024)
def _weights(clause: Clause) -> dict[str, int]:
    text = " ".join(passage.text for passage in clause.passages)
    return dict.fromkeys(_stems(text), _IN_TEXT) | dict.fromkeys(
        _stems(f"{clause.id} {clause.title}"), _IN_TITLE
    )
