"""Reading tiles, piles and moves: the notation, and the full names in English and French."""

import re
from collections.abc import Collection
from typing import Final

from talaia_rules.core import reading
from talaia_rules.core.errors import NotationError, located
from talaia_rules.core.moves import move_text
from talaia_rules.core.strings import fold, quoted, suggestion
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
    checked_name,
)
from talaia_rules.plan_de_secours.pieces import (
    TURNED,
    Direction,
    Group,
    Laid,
    Pile,
    Tile,
    Tiles,
    ends_in_repeat,
    shown_exit,
)

LONGEST_PICTOGRAM: Final = 24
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
_WORDS: Final = {
    name: word for word, names in _OTHER_NAMES.items() for name in (word.lower(), *names.split())
}
_PHRASES: Final = {
    r"\b(tout[ -]droit|ligne droite|straight[ -]on)\b": "s",
    r"\b(left turn|turn left|(virage )?a gauche)\b": "l",
    r"\b(right turn|turn right|(virage )?a droite)\b": "r",
    r"\ba l['’]aveugle\b": "unseen",
    r"\bde (?=[0-9])|(?<=[0-9]) ?degree?s\b": "",
    "œ": "oe",
}
_PICTOGRAMS: Final = {
    "fantome": "ghost",
    "chauve-souris": "bat",
    "araignee": "spider",
    "miroir": "mirror",
    "bougie": "candle",
}
_LETTERS: Final = frozenset(Direction)
# A seat, one of several arrows typed without spaces, a word, a number, or any sign that is not a separator.
_TOKEN: Final = "p[0-9]+|[slrx](?=[slrx]*(?![a-z]))|[a-z]+|-?[0-9]+|[^ ,;()+_°‐‑–-]"


def parse_move(text: str, pictograms: Collection[str]) -> PlanDeSecoursMove:
    """The move that `text` names, at a table whose tiles bear these pictograms."""
    with located(f"{quoted(text)} is not a move", NotationError):
        match fold(move_text(text)).replace(":", " ").partition(" "):
            case ("floor" | "etage", _, name):
                return DrawFloor(parse_name(name))
            case ("danger", _, name):
                return DrawDanger(parse_name(name))
        match _words(text):
            case ["LOST"]:
                return LOST
            case ["PASS"]:
                return PASS
            case ["UNSEEN", *facing]:
                return PlayUnseen(_angle(facing))
            case ["DEAL", *words]:
                parts = [_tiles(part.split(), pictograms) for part in " ".join(words).split("/")]
                return Deal(parts[:-1], parts[-1])
            case [word, *facing] if _is_tile(word):
                return PlayTile(_tiles([word], pictograms)[0], _angle(facing))
            case [word, *_] if word.isalpha() and word.islower():
                raise _unknown(word)
        raise NotationError('a move is a tile such as "L-ghost", or "lost", "pass" or "unseen"')


def parse_tiles(text: str) -> Tiles:
    """Tiles in the order written."""
    return tuple(map(_tile, _words(text)))


def parse_pictogram(text: str) -> str:
    """A pictogram's name, in English if it is one of ours."""
    words = _words(f"S {text}")
    if len(words) > 1 or not (pictogram := Tile(words[0]).pictogram):
        raise NotationError(
            f"{quoted(text)} cannot name a pictogram; use letters only, and no word of the notation"
        )
    return pictogram


def parse_name(text: str) -> str:
    """A card's name: lower-case words joined by hyphens."""
    return checked_name("-".join(re.findall("[^ _'’-]+", fold(text).replace("œ", "oe"))))


def parse_pile(text: str, players: int) -> tuple[Pile, tuple[Group, ...]]:
    """The Directions and the groups in a pile, written from the bottom up."""
    entries: list[list[str]] = []
    for word in _words(text):
        if word == "LOST" or _is_tile(word) or not entries:
            entries.append([])
        entries[-1].append(word)
    pile: list[Laid] = []
    groups: list[Group] = []
    for first, *rest in entries:
        if first == "LOST":
            groups.append(Group(len(pile), _group(rest, players)))
            continue
        with located(f"tile {len(pile) + 1}"):
            tile, turned = _tile(first), _angle([word for word in rest if word != "MIRRORED"])
            if turned and not ends_in_repeat(pile):
                raise NotationError("only a tile laid on a Repeat can be turned")
        pile.append(Laid(tile, TURNED[shown_exit(pile)][turned], "MIRRORED" in rest))
    return tuple(pile), tuple(groups)


def _group(words: list[str], players: int) -> tuple[int, ...]:
    """The declarer, then the followers in the order in which they were asked."""
    if not words:
        raise NotationError('"lost" is followed by the declarer and any followers, as in "lost P2 P3"')
    seats = [reading.seat(word.capitalize(), players) for word in words]
    return tuple(sorted(seats, key=lambda seat: (seat - seats[0]) % players))


def _words(text: str) -> list[str]:
    """The words of `text` in canonical form, with each direction and its pictogram as one word."""
    if len(text) > LONGEST_TEXT:
        raise NotationError(f"it is longer than the limit of {LONGEST_TEXT} characters")
    text = fold(text)
    for phrase, word in _PHRASES.items():
        text = re.sub(phrase, word, text)
    words: list[str] = []
    for token in re.findall(_TOKEN, text):
        if token not in _WORDS and token.isascii() and token.isalpha() and words and _is_tile(words[-1]):
            words[-1] += f"-{token}"
        else:
            words.append(_WORDS.get(token, token))
    return [_in_english(word) if _is_tile(word) else word for word in words]


def _is_tile(word: str) -> bool:
    return word.partition("-")[0] in _LETTERS


def _in_english(tile: str) -> str:
    letter, hyphen, pictogram = tile.partition("-")
    if len(pictogram) > LONGEST_PICTOGRAM:
        raise NotationError(f"the pictogram {quoted(pictogram)} is over {LONGEST_PICTOGRAM} letters long")
    return letter + hyphen + _PICTOGRAMS.get(pictogram, pictogram)


def _tile(word: str) -> Tile:
    if not _is_tile(word):
        raise _unknown(word.lower())
    return Tile(word)


def _tiles(words: list[str], pictograms: Collection[str]) -> Tiles:
    tiles = tuple(map(_tile, words))
    for tile in tiles:
        if tile.pictogram and tile.pictogram not in pictograms:
            raise NotationError(
                f"unknown pictogram {quoted(tile.pictogram)}; {suggestion(tile.pictogram, pictograms)}"
            )
    return tiles


def _angle(words: list[str]) -> int:
    match words:
        case []:
            return 0
        case ["TURNED", degrees] | [degrees] if degrees.isdigit():
            return checked_angle(reading.integer(degrees))
    raise NotationError('only a facing can follow a tile, as in "L turned 90"')


def _unknown(word: str) -> NotationError:
    known = [*_WORDS, "floor", "danger"]
    nearest = "" if word in known else suggestion(word, known)
    hint = nearest if nearest.endswith("?") else "tiles are written like S, L-ghost, R or X"
    return NotationError(f"unexpected word {quoted(word)}; {hint}")
