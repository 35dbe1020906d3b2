"""Checking a language file against the English one."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from talaia_rules.core.errors import SpecError, located
from talaia_rules.core.game import Game, State
from talaia_rules.core.values.strings import printable, quoted, suggestion
from talaia_rules.text.spec import own_texts, texts
from talaia_rules.text.wording import PLACEHOLDER, Wording, has_value

Where = tuple[str, ...]

# These tables are filled from the game's figures. Each number in them must stay a placeholder.
_FROM_FIGURES = (
    "game",
    "chapters",
    "clauses",
    "options",
    "glossary",
    "reasons",
    "examples",
    "learn",
    "aid",
    "faq",
)
# A language may add its own tables of terms, for articles or cases, and its own settings.
_OPEN = ("terms", "language")
# Language files written for release 1.0 have the aid as a list, which a game with an `aid.toml` passes over.
_PLAIN_AID = ("game", "aid")


def check_language(game: Game[State], lang: str) -> tuple[str, ...]:
    """Everything wrong with a language, each fault under the id of its text; `()` if there is nothing.

    `lang` is a code, or the path of a `.toml` file. Shared words that the file leaves out stay in English.
    """
    wording, english = Wording.of(game, lang), texts(game, "en")
    lang = wording.lang
    with located("", SpecError):
        folder = game.spec_folder()
        own = own_texts(Path(lang) if lang.endswith(".toml") else folder / f"{lang}.toml", folder)
    faults = [*_compared(game, wording, (), english, wording.texts), *_unknown((), english, own)]
    return tuple(printable(f"{'.'.join(where)}: {cause}") for where, cause in faults)


def require_sound(game: Game[State], lang: str) -> None:
    """Raise `SpecError` with every fault of a language, one to a line."""
    if faults := check_language(game, lang):
        count = f"{len(faults)} fault{'s' * (len(faults) > 1)}"
        raise SpecError(
            "\n  ".join([f"{printable(lang)}: {count} in this language of {game.name}:", *faults])
        )


def _compared(
    game: Game[State], wording: Wording, where: Where, english: object, found: object
) -> Iterator[tuple[Where, str]]:
    if found is None and where in (("moves",), ("facts",)):
        return  # Without them, a move is shown as its notation, and a house's text stands alone.
    if found is None:
        yield where, "the clause is missing" if len(where) == 2 and where[0] == "clauses" else "it is missing"
    elif type(found) is not type(english):
        kinds = {dict: "a table", list: "a list of texts", str: "a text", bool: "true or false"}
        yield where, f"expected {kinds.get(type(english), 'a number')}, found {quoted(found)}"
    elif isinstance(english, dict) and isinstance(found, dict):
        for key, entry in english.items():
            yield from _compared(game, wording, (*where, key), entry, found.get(key))
    elif isinstance(english, list) and isinstance(found, list):
        if where == ("lookup", "synonyms"):
            return  # Each language has its own, as many as it needs.
        if len(found) != len(english):
            yield where, f"expected {len(english)} entries, found {len(found)}"
            return
        for number, pair in enumerate(zip(english, found, strict=True), 1):
            yield from _compared(game, wording, (*where, str(number)), *pair)
    elif isinstance(english, str) and isinstance(found, str):
        yield from ((where, cause) for cause in _template_faults(game, wording, where, english, found))


def _template_faults(
    game: Game[State], wording: Wording, where: Where, english: str, found: str
) -> Iterator[str]:
    if english.strip() and not found.strip():
        yield "the text is empty"
        return
    if re.search("[{}]", PLACEHOLDER.sub("", found)):
        yield "a brace does not pair up"
    expected, used = ({name for name, _ in PLACEHOLDER.findall(text)} for text in (english, found))
    terms = wording.entries("terms")
    for name, style in PLACEHOLDER.findall(found):
        if name not in expected and not _is_given(game, where, name):
            yield f"unknown placeholder {quoted('{' + name + '}')}; {suggestion(name, sorted(expected))}"
        elif "|" not in style and style not in ("", "+", "seat", *terms):
            yield f"unknown style {quoted(style)} in {quoted('{' + name + '}')}; {suggestion(style, terms)}"
    if where[0] in _FROM_FIGURES:
        for name in sorted(expected - used):
            yield f"the placeholder {quoted('{' + name + '}')} is left out, so the text could drift"


def _is_given(game: Game[State], where: Where, name: str) -> bool:
    """Whether a template can use a value that the English one does not."""
    if where[0] in _FROM_FIGURES:
        return has_value(game.figures(), name)
    if where[0] in ("events", "moves"):
        known = game.types.events if where[0] == "events" else game.types.seat_moves
        kinds = [kind for kind in known if kind.__name__ == where[1]]
        return not name.startswith("_") and any(hasattr(kind, name.partition(".")[0]) for kind in kinds)
    return where[0] == "terms"


def _unknown(
    where: Where, english: Mapping[str, object], own: Mapping[str, object]
) -> Iterator[tuple[Where, str]]:
    for key, entry in own.items():
        known = english.get(key)
        if known is None and not (where and where[0] in _OPEN) and (*where, key) != _PLAIN_AID:
            yield (*where, key), f"there is no such text; {suggestion(key, english)}"
        elif isinstance(known, dict) and isinstance(entry, dict):
            yield from _unknown((*where, key), known, entry)
