"""Loading `spec/`: a game's outline, and its text in one language."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal, TypeAlias, TypeVar

from attrs import evolve, field, frozen

from talaia_rules.core.errors import SpecError, at, located
from talaia_rules.core.game import Game, State, house_clauses
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.spec_root import spec_root
from talaia_rules.core.values.strings import quoted, suggestion
from talaia_rules.text.files import read_toml
from talaia_rules.text.first_release import brought_up_to_date, is_of_first_release

Basis: TypeAlias = Literal["published", "base-game", "ruling", "stand-in", "house"]
Texts: TypeAlias = Mapping[str, object]
T = TypeVar("T")

_NOT_LANGUAGES = ("game", "components")
_LANGUAGE_TAG = re.compile(r"(?ai)([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*(?:\.(?:utf|iso|cp|\d)[\w-]*)?(?:@\w+)?")


@frozen
class ClauseOutline:
    """What is the same about a clause in every language."""

    id: str
    basis: tuple[Basis, ...]
    """The basis of each of its passages, in reading order."""
    options: tuple[str, ...] = ()
    """The options that change it. The first one selects among alternative texts."""
    illustration: str = ""
    """The worked example that a rulebook shows, as a file name without `.toml`."""


@frozen
class Chapter:
    """A run of clauses that are taught together."""

    id: str
    clauses: tuple[ClauseOutline, ...]


@frozen
class Outline:
    """A game's `game.toml`: its chapters in teaching order."""

    chapters: tuple[Chapter, ...]
    summaries: dict[str, tuple[tuple[str, ...], ...]] = field(factory=dict, hash=False)
    """For the `overview` and a plain `aid`, the clauses that each entry sums up. A house may replace them."""
    glossary: dict[str, tuple[str, ...]] = field(factory=dict, hash=False)
    """The same, for each term whose meaning a house could change."""

    @property
    def clauses(self) -> tuple[ClauseOutline, ...]:
        """Every clause, in teaching order."""
        return tuple(clause for chapter in self.chapters for clause in chapter.clauses)


def outline(game: Game[State]) -> Outline:
    """The game's chapters and clauses, without their text. A house's added clauses make a last chapter."""
    usual, house = _outline(game.spec_folder()), house_clauses(game)
    if not house:
        return usual
    chapters = [
        Chapter(
            chapter.id,
            tuple(
                evolve(clause, basis=("house", *clause.basis)) if clause.id in house else clause
                for clause in chapter.clauses
            ),
        )
        for chapter in usual.chapters
    ]
    if added := [ClauseOutline(id, ("house",)) for id, rule in house.items() if rule.kind != "replaced"]:
        chapters.append(Chapter("house", tuple(added)))
    return evolve(usual, chapters=tuple(chapters))


def languages(game: Game[State]) -> tuple[str, ...]:
    """The codes of the languages that the game's folder holds."""
    return _languages(game.spec_folder())


def language_code(lang: str) -> str:
    """The code in a tag or a locale: `FR`, `fr-FR` and `fr_CA.UTF-8` give `fr`. Other text is kept."""
    tag = _LANGUAGE_TAG.fullmatch(lang)
    return tag[1].lower() if tag else lang


def language_of(game: Game[State], lang: str) -> str:
    """The game's language that `lang` means: one of its codes, or the path of a `.toml` file as given."""
    if isinstance(lang, str) and lang.endswith(".toml"):
        return lang
    return _built_in_language(type(game), lang if isinstance(lang, str) else quoted(lang))


def examples(game: Game[State]) -> tuple[Path, ...]:
    """The game's worked examples, as record files."""
    return tuple(sorted((game.spec_folder() / "examples").glob("*.toml")))


def texts(game: Game[State], lang: str) -> Texts:
    """The game's text in a language, given by its code or as the path of a `.toml` file."""
    lang = language_of(game, lang)
    return (
        _texts(Path(lang), game.spec_folder())
        if lang.endswith(".toml")
        else _built_in_texts(type(game), lang)
    )


@cache
def common_texts() -> Texts:
    """The English words shared by all games, for where no game is known."""
    return _texts(spec_root() / "common" / "core.en.toml")


def structured(path: Path, kind: type[T]) -> T:
    """A TOML file of the spec, read as an attrs class."""
    import cattrs

    try:
        return cattrs.Converter(forbid_extra_keys=True).structure(read_toml(path), kind)
    except cattrs.BaseValidationError as error:
        raise SpecError(at(str(path), "; ".join(cattrs.transform_error(error)))) from None


@cache
def _outline(folder: Path) -> Outline:
    return structured(folder / "game.toml", Outline)


def _languages(folder: Path) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in folder.glob("*.toml") if path.stem not in _NOT_LANGUAGES))


@lru_cache(maxsize=64)
def _built_in_language(game: type[Game[State]], lang: str) -> str:
    codes = _languages(game.spec_folder())
    for code in (lang, language_code(lang)):
        if code in codes:
            return code
    hint = suggestion(lang, codes)
    raise SpecError(
        Phrase("{game} has no language {lang}; {hint}", game=game.name, lang=quoted(lang), hint=hint)
    )


@cache
def _built_in_texts(game: type[Game[State]], code: str) -> Texts:
    return _texts(game.spec_folder() / f"{code}.toml", game.spec_folder())


def _texts(path: Path, game_folder: Path | None = None) -> Texts:
    """A game's file laid over the words of the tools, its editions and `ask`, so it can translate all."""
    folders = [spec_root() / "common", *(game_folder / name for name in ("editions", "ask") if game_folder)]
    shared = [layer for folder in folders for layer in sorted(folder.glob("*.toml"))]
    layers = [layer for layer in shared if layer.name.endswith(".en.toml")]
    if path.stem != "en":
        layers += [layer for layer in shared if layer.name.endswith(f".{path.name}")]
    merged: Texts = {}
    with located("", SpecError):
        for layer in layers:
            merged = overlaid(merged, read_toml(layer))
        return overlaid(merged, own_texts(path, game_folder))


def own_texts(path: Path, game_folder: Path | None) -> Texts:
    """What a language file says. One that was written for release 1.0 is completed in English."""
    own = read_toml(path)
    if game_folder is None or "prompt" in own or not (game_folder / "en.toml").is_file():
        return own
    english = read_toml(game_folder / "en.toml")
    return brought_up_to_date(own, english) if is_of_first_release(own, english) else own


def overlaid(under: Texts, over: Texts) -> Texts:
    """`under`, with each text that `over` gives in its place."""
    merged = dict(under)
    for key, value in over.items():
        below = merged.get(key)
        merged[key] = overlaid(below, value) if isinstance(below, dict) and isinstance(value, dict) else value
    return merged
