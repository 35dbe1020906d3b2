"""Wording in the language that a request asks for."""

from collections.abc import Mapping
from functools import cache

from talaia_rules.adapters import results
from talaia_rules.core.errors import (
    InputError,
)
from talaia_rules.core.game import Game, State
from talaia_rules.core.json_data import to_json
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.values.strings import quoted, suggestion
from talaia_rules.records.match import Match
from talaia_rules.text.spec import language_code, languages
from talaia_rules.text.wording import Wording


def worded(refusal: Refusal, wording: Wording) -> results.WordedRefusal:
    """A refusal as data and in words."""
    return {"clause": refusal.clause, "refusal": to_json(refusal), "text": wording.describe(refusal)}


def wording_of(match: Match[State], lang: str) -> Wording:
    """The words of a match's game, with its players' names."""
    return Wording.of(match.game, built_in(match.game, lang), match.names)


def built_in(game: Game[State], lang: str) -> str:
    """The language that a code or a tag such as `fr-FR` names. A path is refused, and never opened."""
    known = _languages(type(game))
    code = lang if lang in known or lang.endswith(".toml") else language_code(lang)
    if code not in known:
        raise InputError(
            Phrase(
                "lang: {game} has no language {lang}; {hint}",
                game=game.name,
                lang=quoted(lang),
                hint=suggestion(lang, known),
            )
        )
    return code


def language_of_errors(params: Mapping[str, object] | list[object]) -> str:
    """The code of a request's `lang`, before that is checked. Anything odd gives English."""
    lang = params.get("lang") if isinstance(params, Mapping) else None
    return language_code(lang) if isinstance(lang, str) and not lang.endswith(".toml") else "en"


@cache
def _languages(kind: type[Game[State]]) -> tuple[str, ...]:
    return languages(kind.create(kind.default_players, {}))
