"""Cutting a question into remarks: who is spoken of, and the game's own words, without the small talk."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from attrs import define, field

from talaia_rules.core.errors import NotationError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted
from talaia_rules.kit.asking.small_talk import SMALL_TALK

ASKER: Final = "I"
"""The `who` of a remark in the first person."""
MAY: Final = "MAY"
"""The word, in every game, for asking whether a move is allowed."""
MUST: Final = "MUST"
"""The word for asking whether a move is forced."""
NOBODY: Final = "NOBODY"
EVERYONE: Final = "EVERYONE"


class TooFewFacts(NotationError):
    """The text was read, and gives too little to play out. A question in it can still be looked up."""


class Unclear(NotationError):
    """Words that cannot be read as facts. `word` is the unknown one, unless it looks like a slip."""

    word = ""


def meanings(table: Mapping[str, str]) -> dict[str, str]:
    """A vocabulary, from each meaning's spellings. A hyphen joins the words of a phrase."""
    return {name.replace("-", " "): word for word, names in table.items() for name in names.split()}


_NUMBERS: Final = (
    *("one", "two deux", "three trois", "four quatre", "five cinq", "six", "seven sept", "eight huit"),
    *("nine neuf", "ten dix", "eleven onze", "twelve douze"),
)
_COMMON: Final = meanings(
    {
        **{str(number): names for number, names in enumerate(_NUMBERS, 1)},
        MAY: "may can could allowed legal puis-je peut peux peuvent droit-de le-droit permis",
        MUST: "must have-to has-to had-to need-to forced obliged dois doit oblige obligee",
        NOBODY: "nobody no-one noone personne",
        EVERYONE: "everyone everybody others tout-le-monde tous chacun autres",
        ",": "then next-comes followed-by puis ensuite suivi-de suivie-de but mais",
        "": SMALL_TALK,
    }
)
_FIRST_PERSON: Final = frozenset(("i", "me", "my", "je", "j'", "moi", "mon", "mes"))
# A word in lower case is a name only in front of one of these.
_VERBS: Final = frozenset(
    re.split(" ", "plays leads says calls sells holds follows digs takes accepts declines joue dit vend suit")
)
_ALSO_NAMES: Final = ("will", "may")
_RELATIVES: Final = frozenset(
    meanings({"": "friend wife husband partner daughter brother sister mum mom dad father mother"})
    | meanings({"": "ami amie femme mari fils fille frere soeur pere"})
)
_STOPS: Final = ",;/\n.?!:()|>→"
_TOKEN: Final = re.compile(
    r"(?P<seat>\b(?:[pj]|player ?|joueur ?)[1-9]\b)|['’](?:s|ve|re|m|d)\b|\b(?:qu|[cdjlmnst])['’](?=\w)"
    r"|(?P<cell>\b[abc][0-9]{1,2}\b)|(?<![\w-])[-−][0-9]+|"
    r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*|[0-9]+|\n|[^\s\-–—_\"'’“”«»*•+&°=\[\]]",
    re.IGNORECASE,
)
_PLAYER_COUNT: Final = re.compile(
    r"\b([0-9]|two|three|four|five|deux|trois|quatre|cinq)[ -](?:players?|joueurs|joueuses|of us)\b"
    r"(?: left\b)?",
    re.IGNORECASE,
)
_LONGEST_PHRASE: Final = 4


@define
class Remark:
    """A stretch of a question about one player, or about nobody."""

    who: str = ""
    """A seat such as `P2`, a name as typed, `ASKER`, or nothing."""
    words: list[str] = field(factory=list)
    """The meanings of its words, and its numbers."""
    stop: str = ""
    """The mark that ends it, if one does."""
    asks: bool = False
    """Whether it is in a sentence such as "may I play this?", which puts forward a move."""
    typed: str = ""


class _Token(NamedTuple):
    typed: str
    word: str
    start: int


def stated_players(text: str) -> int | None:
    """The number in words such as "4 players", if the text has them."""
    found = _PLAYER_COUNT.search(text)
    return int(_COMMON.get(fold(found[1]), found[1])) if found else None


def remarks(text: str, vocabulary: Mapping[str, str]) -> list[Remark]:
    """The remarks of a question. `vocabulary` gives the meaning of each folded word or phrase of the game."""
    text = _PLAYER_COUNT.sub("", text.replace("\r", "\n").replace("：", ":"))
    reader = _Reader({**_COMMON, **vocabulary}, vocabulary)
    found: list[Remark] = []
    label, stretches = "", list(_stretches(text))
    for place, (tokens, stop) in enumerate(stretches):
        typed = text[tokens[0].start : tokens[-1].start + len(tokens[-1].typed)] if tokens else ""
        asks = next(end for _, end in stretches[place:] if end in ".?") == "?"
        if stop == ":" and (who := reader.label(tokens, typed)):
            label = who
        elif parts := _by_player([word for word in reader.read(tokens) if asks or word != MUST], label):
            for part in parts:
                part.asks, part.typed = asks, typed
            parts[-1].stop, label = stop, ""
            found += parts
        elif found and stop in "/\n.?!":
            found[-1].stop = stop
    return found


def _stretches(text: str) -> Iterator[tuple[list[_Token], str]]:
    """The tokens between two stops, each run with the stop that ends it."""
    tokens: list[_Token] = []
    for found in _TOKEN.finditer(text):
        typed = found[0]
        if typed in _STOPS:
            # The number of a line in a numbered list is no part of the question.
            numbers_a_line = typed in ".)" and len(tokens) == 1 and tokens[0].word.isdigit()
            if not (numbers_a_line and text[: tokens[0].start].rstrip(" ")[-1:] in ("", "\n")):
                yield tokens, typed
            tokens = []
        elif typed[0] not in "'’" and (word := fold(typed).replace("’", "'").replace("−", "-")):
            tokens.append(_Token(typed, f"P{word[-1]}" if found["seat"] else word, found.start()))
    yield tokens, ""


class _Who(str):
    """A word that names a player."""

    __slots__ = ()


def _by_player(words: Sequence[str], label: str) -> list[Remark]:
    """A name starts a new remark, unless it closes one that has no name, as in "lost P3"."""
    found = [Remark(label)]
    for place, word in enumerate(words):
        last = found[-1]
        if isinstance(word, _Who):
            closes = all(isinstance(later, _Who) or later in ",;" for later in words[place + 1 : place + 2])
            is_another = last.who not in ("", word) or words[place - 1 : place] == [word]
            if is_another or (not last.who and set(last.words) - {MAY, MUST} and not closes):
                found.append(last := Remark())
            last.who = str(word)
        elif word in ",;":
            last.stop = word
            found.append(Remark())
        else:
            last.words.append(word)
    return [remark for remark in found if remark.who or remark.words]


@define
class _Reader:
    known: Mapping[str, str]
    own: Mapping[str, str]
    """The part of `known` that is the game's."""
    names: dict[str, str] = field(factory=dict)

    def label(self, tokens: Sequence[_Token], typed: str) -> str:
        """The player named in front of a colon, or nothing if those words are not a name."""
        words = [token.word for token in tokens]
        if len(words) == 1 and words[0] in _FIRST_PERSON:
            return ASKER
        is_letter = len(typed) == 1 and typed.isupper()
        if is_letter or (0 < len(words) <= 3 and self.known.keys().isdisjoint(words) and words[0].islower()):
            return self.names.setdefault(" ".join(words), typed)
        return words[0] if len(words) == 1 and words[0][0] == "P" else ""

    def read(self, tokens: Sequence[_Token]) -> Iterator[str]:
        """The meaning of each word or phrase that has one, and each player's name."""
        words, place = [token.word for token in tokens], 0
        while place < len(tokens):
            typed, word, _ = tokens[place]
            following = words[place + 1] if place + 1 < len(words) else ""
            phrases = (" ".join(words[place : place + size]) for size in range(_LONGEST_PHRASE, 0, -1))
            phrase = next((each for each in phrases if each in self.known or each in self.names), word)
            is_code = word in self.own and (typed.isupper() or following.isdigit())
            place += phrase.count(" ") + 1
            if phrase in _FIRST_PERSON and following in (*_RELATIVES, "opponent", "group", "friends"):
                continue
            if phrase in _FIRST_PERSON and not is_code:
                yield _Who(ASKER)
            elif phrase in self.names and (phrase not in self.known or typed[0].isupper()):
                yield _Who(self.names[phrase])
            elif phrase in _RELATIVES:
                yield _Who(self.names.setdefault(word, typed.title()))
            elif phrase in self.known and not self._is_name(typed, phrase, following):
                yield from self.known[phrase].split()
            elif word[0] == "P":
                yield _Who(word)
            elif re.fullmatch("[abc]?[0-9]{1,4}|-[0-9]{1,4}", word):
                yield word
            else:
                yield _Who(self._new_name(typed, word, following))

    def _is_name(self, typed: str, word: str, following: str) -> bool:
        """Whether a common word stands for a player, as in "Will plays"."""
        return typed.istitle() and word in _ALSO_NAMES and following in _VERBS

    def _new_name(self, typed: str, word: str, following: str) -> str:
        nearest = self._nearest(word)
        if typed.isalpha() and (following in _VERBS or (typed.istitle() and not nearest)):
            return self.names.setdefault(word, typed)
        if nearest:
            hint = Phrase("did you mean {word}?", word=quoted(nearest))
            raise NotationError(Phrase("unknown word {word}; {hint}", word=quoted(typed), hint=hint))
        error = Unclear(Phrase("unknown word {word}", word=quoted(typed)))
        error.word = word
        raise error

    def _nearest(self, word: str) -> str:
        """The game's word of which this is likely a slip. Short words are too like names to tell."""
        from difflib import get_close_matches

        likely = get_close_matches(word[:40], [name for name in self.own if self.own[name]], 1, cutoff=0.82)
        return likely[0] if likely and len(word) > 4 else ""


def unclear(remark: Remark) -> Unclear:
    """The error for a remark whose words are known, but make no sense together."""
    return Unclear(Phrase("{text} cannot be understood", text=quoted(remark.typed)))
