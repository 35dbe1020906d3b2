"""Reading tiles and moves: the notation, and the full names in English and French."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Final

from talaia_rules.core import reading
from talaia_rules.core.errors import NotationError, located
from talaia_rules.core.moves import move_text
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted, suggestion
from talaia_rules.plan_de_secours.moves import (
    LOST,
    PASS,
    Deal,
    DrawDanger,
    DrawFloor,
    PlanDeSecoursMove,
    PlayTile,
    PlayUnseen,
    checked_angle,
)
from talaia_rules.plan_de_secours.names import card_name, lowered, pictogram_name
from talaia_rules.plan_de_secours.pieces import (
    Direction,
    Tile,
    Tiles,
)

LONGEST_TEXT: Final = 20_000

_OTHER_NAMES: Final = {
    "S": "straight droit",
    "L": "left gauche g",
    "R": "right droite d",
    "X": "repeat repetition",
    "LOST": "perdu perdue follow follows suit suivre",
    "PASS": "passes passe stay stays reste",
    "UNSEEN": "blind aveugle",
    "TURNED": "tourne tournee",
    "MIRRORED": "reflete refletee",
    "DEAL": "donne",
}
# Canonical words are in upper case, which folded text never is.
WORDS: Final = {name: word for word, names in _OTHER_NAMES.items() for name in (word.lower(), *names.split())}
_PHRASES: Final = {
    r"\b(tout[ -]droit|ligne droite|straight[ -]on)\b": "s",
    r"\b(left turn|turn left|(virage )?a gauche)\b": "l",
    r"\b(right turn|turn right|(virage )?a droite)\b": "r",
    r"\ba l['’]aveugle\b": "unseen",
    r"\bde (?=[0-9])|(?<=[0-9]) ?degree?s\b": "",
}
_LETTERS: Final = frozenset(Direction)
SEPARATORS: Final = " ,;()+_°‐‑–-"
_TOKEN: Final = "|".join(
    [
        "p[0-9]+",  # A seat.
        "[slrx](?=[slrx]*(?![a-z]))",  # One of several arrows typed without spaces.
        "[a-z]+",
        "(?<=turned )[‐–-] [0-9]+|[‐–-]?[0-9]+",  # A number, with any minus sign.
        f"[^{SEPARATORS}]",
    ]
)


def parse_move(text: str, pictograms: tuple[str, ...], cards: Collection[str]) -> PlanDeSecoursMove:
    """The move that `text` names, at a table whose box has these pictograms and cards."""
    with located(Phrase("{text} is not a move", text=quoted(text)), NotationError):
        match lowered(move_text(text)).replace(":", " ").partition(" "):
            case ("floor" | "etage", _, name):
                return DrawFloor(card_name(name, cards))
            case ("danger", _, name):
                return DrawDanger(card_name(name, cards))
        match canonical_words(text, pictograms):
            case ["LOST"]:
                return LOST
            case ["PASS"]:
                return PASS
            case ["UNSEEN", *facing]:
                return PlayUnseen(angle_of(facing))
            case ["DEAL", *words]:
                parts = [_tiles(part.split(), pictograms) for part in " ".join(words).split("/")]
                return Deal(parts[:-1], parts[-1])
            case [word, *facing] if is_tile(word):
                (tile,) = _tiles([word], pictograms)
                return PlayTile(tile, angle_of(facing))
            case [word, *_] if word.isalpha() and word.islower():
                raise _unknown(word)
        raise NotationError('a move is a tile such as "L-ghost", or "lost", "pass" or "unseen"')


def parse_tiles(text: str, pictograms: tuple[str, ...] = ()) -> Tiles:
    """Tiles in the order written."""
    return tuple(map(tile_of, canonical_words(text, pictograms)))


def are_arrows(text: str) -> bool:
    """Whether `text` names some Directions, with no pictogram and nothing else."""
    words = canonical_words(text, ())
    return bool(words) and _LETTERS.issuperset(words)


def canonical_words(text: str, pictograms: tuple[str, ...]) -> list[str]:
    """The words of `text` in canonical form, with each direction and its pictogram as one word."""
    if len(text) > LONGEST_TEXT:
        raise NotationError(Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_TEXT))
    words: list[str] = []
    # The pieces alternate: ordinary notation, then a name that has to be read whole.
    for place, piece in enumerate(_whole_names(pictograms).split(lowered(text))):
        is_name = place % 2 == 1
        for token in [pictogram_name(piece)] if is_name else _tokens(piece):
            if (is_name or _is_plain_word(token)) and words and is_tile(words[-1]):
                words[-1] += f"-{token}"
            else:
                words.append(WORDS.get(token, token))
    return words


def _tokens(text: str) -> list[str]:
    for phrase, word in _PHRASES.items():
        text = re.sub(phrase, word, text)
    return re.findall(_TOKEN, text)


def _is_plain_word(word: str) -> bool:
    """Whether a word is in Latin letters and means nothing in the notation."""
    return word.isascii() and word.isalpha() and word not in WORDS and bool(word.strip("slrx"))


@lru_cache(maxsize=16)
def _whole_names(pictograms: tuple[str, ...]) -> re.Pattern[str]:
    """Finds the pictograms that cannot be read word by word, as the "d" of "toile d'araignée" is a tile."""
    patterns = []
    for name in sorted(pictograms, key=len, reverse=True):
        words = name.split("-")
        if all(map(_is_plain_word, words)):
            continue
        own_words = "-".join(word for word in words if not _is_notation(word))
        if own_words != name and own_words in ("", *pictograms):
            # With "chat" and "chat-x" in the box, only a hyphen tells "S-chat-x" from "S-chat X".
            patterns.append(f"(?<=-){re.escape(name)}")
        else:
            patterns.append(r"(?:[^\w/]|_)+".join(map(re.escape, words)))
    return re.compile(f"(?<![a-z0-9])({'|'.join(patterns) or '(?!)'})(?![a-z0-9])")


def _is_notation(word: str) -> bool:
    return word in WORDS or re.fullmatch("p[0-9]+|[slrx]+|0|90|180|270", word) is not None


def is_tile(word: str) -> bool:
    """Whether a canonical word names a tile."""
    return word.partition("-")[0] in _LETTERS


def tile_of(word: str) -> Tile:
    """The tile that a canonical word names."""
    if not is_tile(word):
        raise _unknown(word.lower())
    letter, _, pictogram = word.partition("-")
    return Tile(f"{letter}-{pictogram_name(pictogram)}" if pictogram else letter)


def _tiles(words: list[str], pictograms: Collection[str]) -> Tiles:
    tiles = tuple(map(tile_of, words))
    for tile in tiles:
        if tile.pictogram and tile.pictogram not in pictograms:
            raise NotationError(
                Phrase(
                    "unknown pictogram {name}; {hint}",
                    name=quoted(tile.pictogram),
                    hint=suggestion(tile.pictogram, pictograms),
                )
            )
    return tiles


def angle_of(words: list[str]) -> int:
    """The angle that the canonical words after a tile give."""
    match words:
        case []:
            return 0
        case ["TURNED", degrees] | [degrees] if degrees.isdigit():
            return checked_angle(reading.integer(degrees))
    raise NotationError('only a facing can follow a tile, as in "L turned 90"')


def _unknown(word: str) -> NotationError:
    known = [*WORDS, "floor", "danger"]
    nearest = "" if word in known else suggestion(word, known)
    hint = nearest if nearest.endswith("?") else Phrase("tiles are written like S, L-ghost, R or X")
    return NotationError(Phrase("unexpected word {word}; {hint}", word=quoted(word), hint=hint))
