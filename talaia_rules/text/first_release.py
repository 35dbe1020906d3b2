"""Keeping a language file of release 1.0 in use, though English has gained texts that it lacks."""

import re
from collections.abc import Mapping

# Where these tables are missing, a move is shown as its notation, and a house's text stands alone.
OPTIONAL = ("moves", "facts")


def is_of_first_release(own: Mapping[str, object], english: Mapping[str, object]) -> bool:
    """Whether a file translates a game's clauses but has none of the tables that came after 1.0."""
    return "clauses" in own and "prompt" in english and own.keys().isdisjoint(("prompt", *OPTIONAL))


def brought_up_to_date(own: Mapping[str, object], english: Mapping[str, object]) -> dict[str, object]:
    """The file, with English for each text that it lacks or that takes other values today."""
    texts = dict(own)
    for key, usual in english.items():
        mine = own.get(key)
        if key in OPTIONAL and mine is None:
            continue
        # Sentences may have moved between the passages of a clause, so it is kept or replaced whole.
        if isinstance(usual, dict) and isinstance(mine, dict) and "." not in key:
            texts[key] = brought_up_to_date(mine, usual)
        elif not _fits(mine, usual):
            texts[key] = usual
    return texts


def _fits(mine: object, usual: object) -> bool:
    match mine, usual:
        case dict(), dict():
            return mine.keys() == usual.keys() and all(_fits(mine[key], usual[key]) for key in usual)
        case list(), list():
            return len(mine) == len(usual) and all(map(_fits, mine, usual))
        case str(), str():
            return _placeholders(usual) <= _placeholders(mine)
    return type(mine) is type(usual)


def _placeholders(template: str) -> set[str]:
    return set(re.findall(r"\{([^{}:]*)", template))
