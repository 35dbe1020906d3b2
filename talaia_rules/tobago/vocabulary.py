"""Reading the words of moves, positions and components, in English or French."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Final, TypeVar

from talaia_rules.core.errors import NotationError
from talaia_rules.core.moves import LONGEST_MOVE
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted, suggestion
from talaia_rules.tobago.geography.cells import SECTIONS, Cell, Direction
from talaia_rules.tobago.pieces import CURSE, HIGHEST_GOLD, Card, Clue, Clues, Pawn, Treasure

T = TypeVar("T")

_OTHER_NAMES: Final = {
    "beach": "plage",
    "forest": "foret jungle",
    "plain": "plains scrubland scrublands scrub plaine",
    "river": "riviere",
    "lake": "lac",
    "mountain": "mountains montagne",
    "ocean": "sea mer",
    "hut": "hutte",
    "palm": "palms palmtree palmier",
    "statue": "",
    "explorer": "explorateur",
    "crocodile": "",
    "panther": "panthere",
    "tribe": "tribu",
    "volcano": "volcan",
    "not": "pas",
    "in": "on within dans sur en",
    "largest": "biggest grand grande",
    "next": "cote",
    "sight": "vue",
    "amulet": "amulette",
    "gold": "or",
    "x": "curse malediction",
    "place": "placer pose poser",
    "clue": "clues indice indices",
    "go": "aller va",
    "swap": "echange echanger",
    "lift": "retire retirer",
    "move": "deplacement",
    "roses": "rose",
    "double": "doubler",
    "escape": "fuir fuite",
    "take": "prend prendre",
    "dig": "creuse creuser deterrer",
    "end": "fin",
    "give": "donne donner",
    "surrender": "reddition",
    "accept": "accepte accepter",
    "decline": "refuse refuser",
    "lose": "perd perdre",
    "roll": "jet",
    "shuffle": "melange",
    "target": "cible",
    "step": "avance",
    "e": "east est",
    "se": "southeast",
    "sw": "southwest so",
    "w": "west o ouest",
    "nw": "northwest no",
    "ne": "northeast",
}
WORDS: Final = {name: word for word, names in _OTHER_NAMES.items() for name in (word, *names.split())}
_FILLERS: Final = frozenset(
    ("a", "an", "the", "to", "of", "le", "la", "l", "un", "une", "de", "d", "du", "plus")
)


_SIGNED: Final = r"(?<![a-z0-9])[-–][a-z0-9]+|(?<![0-9] )(?<![a-z0-9])[-–] [0-9]+"
"""A dash in front of a word or a number. One that stands between two of them only separates them."""


def _bare(clue: Clue) -> tuple[str, ...]:
    return tuple(word for word in str(clue).split("-") if word not in _FILLERS)


_CLUES: Final = {_bare(clue): clue for clue in Clue}
SUBJECTS: Final = frozenset(clue.subject for clue in Clue)
_PAWNS: Final = {(str(pawn.kind), str(pawn.number)): pawn for pawn in Pawn}


def words(text: str) -> list[str]:
    """The words of `text` in canonical form. A letter and its number, such as `a12` or `t1`, are one word."""
    if len(text) > LONGEST_MOVE:
        raise NotationError(Phrase("it is longer than the limit of {limit} characters", limit=LONGEST_MOVE))
    return list(_words(text))


@lru_cache(maxsize=4096)
def _words(text: str) -> tuple[str, ...]:
    """A search reads the same few texts in position after position."""
    text = _folded(text)
    text = re.sub(r"\b(?:treasure|tresor) ?(?=[0-9])", "t", text)
    text = re.sub(r"(?<=palm)[ _-]trees?(?![a-z])|(?<=mountain)[ _-]ranges?(?![a-z])", "", text)
    found = []
    for letter, number, word in re.findall(r"\b([abcpt]) ?0*([0-9]+)|([a-z]+|[0-9]+|[^ ,;'’_–-])", text):
        if letter:
            found.append(letter + number)
        elif word in WORDS:
            found.append(WORDS[word])
        elif word.isascii() and word.isdigit():
            found.append(word)
        elif word not in _FILLERS:
            if (nearest := suggestion(word, WORDS)).endswith("?"):
                raise NotationError(
                    Phrase("unknown word {word}; {nearest}", word=quoted(word), nearest=nearest)
                )
            raise NotationError(Phrase("unknown word {word}", word=quoted(word)))
    return tuple(found)


def _folded(text: str) -> str:
    """`text` in plain letters, once it is known that no sign or stray letter in it would be lost."""
    folded = fold(text)
    # Folding would turn "4²" into "42".
    if odd := [letter for letter in text if letter.isdigit() and not letter.isdecimal()]:
        raise NotationError(Phrase("unknown word {word}", word=quoted(odd[0])))
    if signed := re.search(_SIGNED, folded):
        raise NotationError(Phrase("{word} cannot have a minus sign", word=quoted(signed[0])))
    if folded.rpartition(" ")[2] in _FILLERS:
        raise NotationError(
            Phrase("a word or a number is missing after {word}", word=quoted(text.split()[-1]))
        )
    return folded


def each(read: Callable[[str], T], text: str) -> tuple[T, ...]:
    """Every word of `text`, read the same way."""
    return tuple(map(read, words(text)))


def cell(word: str) -> Cell:
    """A cell, whatever its case."""
    if word.upper() not in Cell.__members__:
        raise NotationError(
            Phrase(
                "{word} is not a cell; cells run from A0 to A39, B0 to B39 and C0 to C39", word=quoted(word)
            )
        )
    return Cell[word.upper()]


def cell_words(text: str) -> list[str]:
    """The words of a list of cells. Here a lone A is a cell that lacks its number, and not an article."""
    found = words(text)
    if lone := re.search(r"\ba\b(?! ?[0-9])", fold(text)):
        raise NotationError(
            Phrase("a word or a number is missing after {word}", word=quoted(lone[0].upper()))
        )
    return found


def direction(word: str) -> Direction:
    """A statue's facing."""
    if word.upper() not in Direction.__members__:
        raise NotationError(
            Phrase(
                "{word} is not a facing; the facings are {allowed}",
                word=quoted(word),
                allowed=", ".join(Direction),
            )
        )
    return Direction[word.upper()]


def treasure(word: str) -> Treasure:
    """A treasure, as `T2` or `2`."""
    name = f"T{word.removeprefix('t')}"
    if name not in Treasure.__members__:
        raise NotationError(
            Phrase(
                "{word} is not a treasure; the treasures are T1 to T{last}",
                word=quoted(word),
                last=len(Treasure),
            )
        )
    return Treasure[name]


def number(word: str, allowed: range, what: Phrase) -> int:
    """A number within a range."""
    if not re.fullmatch("[0-9]{1,4}", word) or int(word) not in allowed:
        raise NotationError(
            Phrase(
                "{word} is not {what}; use {low} to {high}",
                word=quoted(word),
                what=what,
                low=allowed[0],
                high=allowed[-1],
            )
        )
    return int(word)


def gold(word: str) -> int:
    """A gold card, by its value."""
    return number(word, range(1, HIGHEST_GOLD + 1), Phrase("a value of gold"))


def card(word: str) -> Card:
    """A gold card, or `X` for a curse."""
    return CURSE if word == "x" else gold(word)


def clue(parts: Sequence[str]) -> Clue:
    """One clue."""
    if tuple(parts) not in _CLUES:
        raise NotationError(
            Phrase(
                "{words} is not a clue; clues are written like in-forest, not-in-largest-lake, "
                "next-to-hut, next-to-largest-forest and in-sight-of-ocean",
                words=quoted(" ".join(parts)),
            )
        )
    return _CLUES[tuple(parts)]


def phrases(parts: Iterable[str]) -> list[list[str]]:
    """Words cut into clues, each of which ends with its subject."""
    found: list[list[str]] = [[]]
    for word in parts:
        found[-1].append(word)
        if word in SUBJECTS:
            found.append([])
    return [phrase for phrase in found if phrase]


def clues(parts: Iterable[str]) -> Clues:
    """Several clues, in the order given."""
    return tuple(map(clue, phrases(parts)))


def pawn(text: str) -> Pawn:
    """A predator or tribe, as in `panther2`."""
    if (parts := tuple(words(text))) not in _PAWNS:
        raise NotationError(
            Phrase(
                "{text} is not a pawn; pawns are written like crocodile1, panther2, tribe4", text=quoted(text)
            )
        )
    return _PAWNS[parts[0], parts[1]]


def faces(text: str) -> str:
    """One face of each section. This is the one place where case counts."""
    letters = sorted(re.sub(r"[\s,]", "", text), key=str.upper)
    if "".join(letters).upper() != SECTIONS:
        raise NotationError(
            Phrase('{text} does not name one face of each section, as "A b C" does', text=quoted(text))
        )
    return "".join(letters)
