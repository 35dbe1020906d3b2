"""Showing an error in a language. The translations are `spec/errors/<package>.<language>.toml`."""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from talaia_rules.core.errors import SpecError, message_of
from talaia_rules.core.game import IllegalMove
from talaia_rules.core.phrases import translated
from talaia_rules.core.spec_root import spec_root
from talaia_rules.text.files import read_toml
from talaia_rules.text.spec import language_code


def error_text(error: Exception, lang: str) -> str:
    """What `str(error)` says, in a language. Whatever has no translation stays in English."""
    if not isinstance(error, IllegalMove):
        return in_language(message_of(error), lang)
    try:
        return in_language(error._message(lang), lang)
    except SpecError:
        return str(error)


def in_language(text: str, lang: str) -> str:
    """A phrase, or constant text of ours, in a language."""
    return translated(text, _catalogue(language_code(Path(lang).stem if lang.endswith(".toml") else lang)))


@lru_cache(maxsize=8)
def _catalogue(code: str) -> Mapping[str, str]:
    paths = sorted((spec_root() / "errors").glob("*.toml"))
    return {
        english: str(translation)
        for path in paths
        if path.name.endswith(f".{code}.toml")
        for english, translation in read_toml(path).items()
    }
