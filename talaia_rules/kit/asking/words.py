"""Cutting a question into remarks: who is spoken of, and the game's own words, without the small talk."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from attrs import define, evolve, field

from talaia_rules.core.errors import NotationError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold, quoted
from talaia_rules.kit.asking.common_words import (
    ALSO_NAMES,
    ASKER,
    COMMON,
    EARLIER,
    EVERYONE,
    FIRST_PERSON,
    MAY,
    MUST,
    NOBODY,
    RELATIVES,
    VERBS,
)


class TooFewFacts(NotationError):
    """The text was read, and gives too little to play out. A question in it can still be looked up."""


class Unclear(NotationError):
    """Words that cannot be read as facts. `word` is the unknown one, unless it looks like a slip."""

    word = ""
    aside = ""
    """Typed words without which the rest may be read, provided that the answer says so."""


_STOPS: Final = ",;/\n.?!:()|>→"
_TOKEN: Final = re.compile(
    r"(?P<seat>\b(?:[pj]|player ?|joueur ?)[1-9]\b)|['’](?:s|ve|re|m|d)\b|\b(?:qu|[cdjlmnst])['’](?=\w)"
    r"|(?P<cell>\b[abc][0-9]{1,2}\b)|(?<![\w-])[-−][0-9]+|"
    r"[^\W\d_](?:[^\W\d_]|[\u0300-\u036f])*|[0-9]+|\n|[^\s\-–—_\"'’“”«»*•+&°=\[\]]",
    re.IGNORECASE,
)
_COUNT: Final = "[0-9]|two|three|four|five|deux|trois|quatre|cinq"
_PLAYER_COUNT: Final = re.compile(
    rf"\b({_COUNT})[ -](?:players?|people|handed|joueurs|joueuses|of us)\b(?: left\b)?"
    rf"|\b(?:we (?:are|were)|playing with|nous (?:sommes|[eé]tions)|on (?:est|[eé]tait)"
    rf"|(?:jou\w+|partie) [aà]) ({_COUNT})(?= ?[.,:;])",
    re.IGNORECASE,
)
_NOT_DONE: Final = re.compile(
    r"\b(?:instead of|rather than|au lieu d)[^,;/\n.?!]*|\binstead\b"
    r"|\b(?:(?:wanted|was going|was about|tried) to|voulait|allait) [^,.]*,? "
    r"(?:but|mais) (?=play|laid|(?:a )?jou)"
)
# What follows "after" runs on over commas up to the next player's name.
_AFTER: Final = re.compile(
    r"(?<![^,;:/\n.?!])([^,;:/\n.?!]+?) (?:(?:right|straight|juste?) )?(?:after|apr[eè]s) "
    r"([^,;:/\n.?!]+(?:, (?![A-Z][a-zé]|I |P[0-9]|and |then |et |puis |je )[^,;:/\n.?!]+)*)"
)
_BEFORE_A_PLAYER: Final = re.compile(r"(?<=\w) (?:before|avant que) (?=(?:[A-Z][a-zé]+|I|P[0-9]) \w)")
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
    """The words between the two stops around it."""
    part: str = ""
    """Those of `typed` that are its own."""
    is_earlier: bool = False
    """Whether it says that it came before something that was told already."""


class _Token(NamedTuple):
    typed: str
    word: str
    start: int


def stated_players(text: str) -> int | None:
    """The number in words such as "4 players", if the text has them."""
    found = _PLAYER_COUNT.search(text)
    return int(COMMON.get(count := fold(found[1] or found[2]), count)) if found else None


def remarks(text: str, vocabulary: Mapping[str, str], piece: str) -> list[Remark]:
    """The remarks of a question. `vocabulary` gives the meaning of each folded word or phrase of the game.

    `piece` is a pattern for the meanings that make a fact. Words that have none may be set aside.
    """
    reader = _Reader({**COMMON, **vocabulary}, vocabulary, piece)
    text = _PLAYER_COUNT.sub("", text.replace("\r", "\n").replace("：", ":"))
    text = _AFTER.sub(reader.in_order, _BEFORE_A_PLAYER.sub(", ", _NOT_DONE.sub("", text)))
    found: list[Remark] = []
    label, stretches = "", list(_stretches(text))
    for place, (tokens, stop) in enumerate(stretches):
        typed = text[tokens[0].start : tokens[-1].start + len(tokens[-1].typed)] if tokens else ""
        asks = next(end for _, end in stretches[place:] if end in ".?") == "?"
        if stop == ":" and (who := reader.label(tokens, typed)):
            label = who
            continue
        words = [(word, start) for word, start in reader.read(tokens, typed) if asks or word != MUST]
        if parts := _by_player(words, label, typed):
            for part in parts:
                part.asks = asks
            parts[-1].stop, label = stop, ""
            found += parts
        elif found and stop in "/\n.?!":
            found[-1].stop = stop
    return found


def shared(found: Sequence[Remark], is_shared: Callable[[Remark], bool]) -> list[Remark]:
    """The same remarks, with "Ann, Bob and Cy pass" said of each of them."""
    every = list(found)
    for place in reversed(range(len(every) - 1)):
        name, following = every[place : place + 2]
        is_joined = re.search(r"\b(and|et)\b", name.part) or following is not found[place + 1]
        if name.who and not name.words and name.stop in "," and is_joined and is_shared(following):
            every[place] = evolve(following, who=name.who, stop=",")
    return every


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


def _by_player(read: Sequence[tuple[str, int]], label: str, typed: str) -> list[Remark]:
    """A name starts a new remark, unless it closes one that has no name, as in "lost P3"."""
    found, starts = [Remark(label)], [0]
    words = [word for word, _ in read]
    for place, (word, start) in enumerate(read):
        last = found[-1]
        has_words = bool(set(last.words) - {MAY, MUST})
        if isinstance(word, _Who):
            closes = all(isinstance(later, _Who) or later in ",;" for later in words[place + 1 : place + 2])
            is_another = last.who not in ("", word) or words[place - 1 : place] == [word]
            if is_another or (not last.who and has_words and not closes):
                found.append(last := Remark())
            last.who = str(word)
        elif word in ",;":
            last.stop = word
            found.append(Remark())
        elif word == EARLIER:
            last.is_earlier = True
        elif word in (NOBODY, EVERYONE) and re.search(r"\b(and|et) (the |les )?$", typed[:start]):
            found.append(Remark(words=[word]))
        else:
            last.words.append(word)
        starts += [start] * (len(found) - len(starts))
    for remark, start, end in zip(found, starts, [*starts[1:], len(typed)], strict=True):
        remark.typed, remark.part = typed, typed[start:end].strip()
    return [remark for remark in found if remark.who or remark.words]


@define
class _Reader:
    known: Mapping[str, str]
    own: Mapping[str, str]
    """The part of `known` that is the game's."""
    piece: str
    names: dict[str, str] = field(factory=dict)

    def label(self, tokens: Sequence[_Token], typed: str) -> str:
        """The player named in front of a colon, or nothing if those words are not a name."""
        words = [token.word for token in tokens]
        if len(words) == 1 and words[0] in FIRST_PERSON:
            return ASKER
        is_letter = len(typed) == 1 and typed.isupper()
        if is_letter or (0 < len(words) <= 3 and self.known.keys().isdisjoint(words) and words[0].islower()):
            return self.names.setdefault(" ".join(words), typed)
        return words[0] if len(words) == 1 and words[0][0] == "P" else ""

    def names_a_piece(self, text: str) -> bool:
        """Whether these words name a card, a tile or the like."""
        words = [token.word for tokens, _ in _stretches(text) for token in tokens]
        return any(re.search(rf"\b(?:{self.piece})\b", self.own.get(word, "")) for word in words)

    def in_order(self, found: re.Match[str]) -> str:
        """Turn "this after that" round. "After Ann" tells nothing new."""
        later, earlier = found.groups()
        if not self.names_a_piece(later):
            return found[0]
        if self.names_a_piece(earlier):
            return f" {earlier}, {later}"
        return later if re.fullmatch(r"[^\W\d]+|P[0-9]", earlier.strip()) else found[0]

    def read(self, tokens: Sequence[_Token], stretch: str) -> Iterator[tuple[str, int]]:
        """The meaning of each word or phrase that has one, and each player's name, with its place."""
        words, place = [token.word for token in tokens], 0
        while place < len(tokens):
            typed, word, start = tokens[place]
            start -= tokens[0].start
            is_a_verb = place > 0 and words[place - 1] in {*self.names, "i", "he", "she", "je", "il", "elle"}
            following = words[place + 1] if place + 1 < len(words) else ""
            phrases = (" ".join(words[place : place + size]) for size in range(_LONGEST_PHRASE, 0, -1))
            phrase = next((each for each in phrases if each in self.known or each in self.names), word)
            is_code = word in self.own and (typed.isupper() or following.isdigit())
            place += phrase.count(" ") + 1
            if phrase in FIRST_PERSON and following in (*RELATIVES, "opponent", "group", "friends"):
                continue
            if phrase in FIRST_PERSON and not is_code:
                yield _Who(ASKER), start
            elif phrase in self.names and (phrase not in self.known or typed[0].isupper()):
                yield _Who(self.names[phrase]), start
            elif phrase in RELATIVES:
                yield _Who(self.names.setdefault(word, typed.title())), start
            elif phrase in self.known and not self._is_name(typed, phrase, following):
                yield from ((meaning, start) for meaning in self.known[phrase].split())
            elif word[0] == "P":
                yield _Who(word), start
            elif re.fullmatch("[abc]?[0-9]{1,4}|-[0-9]{1,4}", word):
                yield word, start
            else:
                is_chat = len(tokens) > 2 and not self.names_a_piece(stretch)
                rest = stretch[start + len(typed) :]
                is_a_verb &= typed.isalpha() and bool(self.names_a_piece(rest) or re.search(r"\b\d", rest))
                aside = typed if is_a_verb else stretch if is_chat else ""
                yield _Who(self._new_name(typed, word, following, aside)), start

    def _is_name(self, typed: str, word: str, following: str) -> bool:
        """Whether a common word stands for a player, as in "Will plays"."""
        return typed.istitle() and word in ALSO_NAMES and following in VERBS

    def _new_name(self, typed: str, word: str, following: str, aside: str) -> str:
        nearest = self._nearest(word) if typed.istitle() or not aside else ""
        if typed.isalpha() and ((following in VERBS and aside != typed) or (typed.istitle() and not nearest)):
            return self.names.setdefault(word, typed)
        if nearest and not aside:
            hint = Phrase("did you mean {word}?", word=quoted(nearest))
            raise NotationError(Phrase("unknown word {word}; {hint}", word=quoted(typed), hint=hint))
        error = Unclear(Phrase("unknown word {word}", word=quoted(typed)))
        error.word, error.aside = word, aside
        raise error

    def _nearest(self, word: str) -> str:
        """The game's word of which this is likely a slip. Short words are too like names to tell."""
        from difflib import get_close_matches

        likely = get_close_matches(word[:40], [name for name in self.own if self.own[name]], 1, cutoff=0.82)
        return likely[0] if likely and len(word) > 4 else ""


def unclear(remark: Remark, *, may_be_set_aside: bool = False) -> Unclear:
    """The error for a remark whose words are known, but make no sense together."""
    error = Unclear(Phrase("{text} cannot be understood", text=quoted(remark.typed)))
    error.aside = remark.part if may_be_set_aside and not remark.asks else ""
    return error


def out_of_order(remark: Remark) -> NotationError:
    """The error for a move that is told after one that it came before."""
    return NotationError(
        Phrase("{text}: tell the moves in the order in which they were made", text=quoted(remark.typed))
    )
