"""Putting events, refusals and pieces into words, from a game's language file.

A template names values in braces, and may say how to word each:

    {card}                  by its type, from `[terms]`; a tuple becomes "a, b and c"
    {island:good}           from another table of `[terms]`
    {seat:seat}             an actor, or a tuple of them, by name
    {points:+}              with its sign
    {count:# card|# cards}  singular or plural, for a number; `#` is the number
    {hand:?holds #|is out}  the first if true or not empty, else the second; `#` is the value in words

In a table of `[terms]`, the entry `"*"` words any value that has none, with `#` for the value as written.

`[language.elision]` shortens the word in front of a placeholder, so that "de {seat:seat}" gives "d’Anne". Its
`words` gives each short form. Its `before` lists the beginnings that ask for one, in lower case, unaccented.

Under a clause that a house replaces, `[facts]` says what happened and not why, and the house's text follows.
Its `events` and `refusals` hold such templates, and its `as_usual` lists those whose usual one states no
rule. Any other is worded by the house's text alone. By clause, its `clauses` gives what still holds, and its
`captions` the texts that stand in for those of pictures and sketches. Its `overview` gives, by number, what
still holds of a paragraph of the overview.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from pathlib import Path

from attrs import field, frozen

from talaia_rules.core.actors import CHANCE, Chance, label
from talaia_rules.core.decisions import HouseClause
from talaia_rules.core.errors import InputError, SpecError, at
from talaia_rules.core.events import Event, SeenEvent
from talaia_rules.core.game import Game, State, check_game, house_clauses
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.values.strings import fold, printable, quoted
from talaia_rules.text.spec import Texts, language_code, language_of, overlaid, texts

PLACEHOLDER = re.compile(r"\{([^{}:]*)(?::([^{}]*))?\}")
_MISSING = object()


@frozen(eq=False)
class Wording:
    """A game's words in one language, with the players' names."""

    lang: str
    texts: Texts
    names: tuple[str, ...] = ()
    typed_names: Mapping[tuple[str, str], str] = field(factory=dict, kw_only=True)
    """A user's own names for components, by style and value. They come before `[terms]`."""
    house: Mapping[str, HouseClause] = field(factory=dict, kw_only=True)
    """The house rules, by the id of each clause that they add, replace or override."""
    _found: dict[tuple[str, ...], object] = field(factory=dict, init=False, repr=False)
    _words: dict[tuple[type, object, str], str] = field(factory=dict, init=False, repr=False)
    """A long record asks for the same entries, and words the same pieces and numbers, again and again."""

    @classmethod
    def of(cls, game: Game[State], lang: str = "en", names: Sequence[str] | None = None) -> "Wording":
        """The wording for a game."""
        check_game(game)
        if names is not None and not _is_list_of_text(names):
            raise InputError("names: expected a list, with one name for each seat")
        names = () if names is None else tuple(names)
        if names and len(names) != game.players:
            raise InputError(
                Phrase(
                    "names: expected {players}, one for each seat, found {count}",
                    players=game.players,
                    count=len(names),
                )
            )
        lang = language_of(game, lang)
        return cls(
            lang,
            _with_captions(texts(game, lang), house_clauses(game)),
            tuple(printable(name) for name in names or ()),
            typed_names=game._typed_names(),
            house=house_clauses(game),
        )

    def find(self, *path: str) -> object:
        """The entry of the language file at `path`, or `None`."""
        if path not in self._found:
            entry: object = self.texts
            for key in path:
                entry = _keyed(entry).get(key)
            self._found[path] = entry
        return self._found[path]

    def entries(self, *path: str) -> list[str]:
        """The keys of the table at `path`. The keys of a list are "1", "2" and so on."""
        return list(_keyed(self.find(*path)))

    def say(self, *path: str, **values: object) -> str:
        """The template at `path`, filled with `values`."""
        return self.fill(path, values)

    def fill(self, path: Sequence[str], source: object) -> str:
        """The template at `path`, filled from a mapping or from an object's attributes."""
        template = self.find(*path)
        if not isinstance(template, str):
            raise self._fault(path, Phrase("the text is missing"))

        (sentence, slots), elides = _parsed(template), self.find("language", "elision")
        for name, style, following in slots:
            value = _looked_up(source, name)
            if value is _MISSING:
                typed = f"{{{name}:{style}}}" if style else f"{{{name}}}"
                raise self._fault(path, Phrase("unknown placeholder {name}", name=quoted(typed)))
            words = self.word(value, style, path)
            sentence = (self._elided(sentence, words, style) if elides else sentence) + words + following
        return sentence

    def describe(self, subject: object) -> str:
        """An event or a refusal as a sentence, or a move as a label. A move with no text is its notation."""
        if isinstance(subject, Move):
            entry = ("moves", type(subject).__name__)
            return printable(str(subject)) if self.find(*entry) is None else self.fill(entry, subject)
        if isinstance(subject, Refusal | Event | SeenEvent) and subject.clause in self.house:
            return told_by_house(self, subject.clause, [subject])
        if isinstance(subject, Refusal):
            reasons = [subject.reason, *([str(subject.data["see"])] if "see" in subject.data else [])]
            return " ".join(self.fill(("refusals", reason), subject.data) for reason in reasons)
        event = subject.event if isinstance(subject, SeenEvent) else subject
        if not isinstance(event, Event):
            if self.find("terms", type(event).__name__) is not None:
                return self.word(event)
            raise InputError(
                Phrase(
                    "only an event, a refusal or a move can be described, not a {kind}",
                    kind=type(event).__name__,
                )
            )
        return self.fill(_by_clause(self, ("events", type(event).__name__), event.clause), event)

    def actor(self, actor: int | Chance) -> str:
        """A player's name, their seat if they have none, or the word for chance."""
        if actor is CHANCE:
            return self.say("language", "chance")
        return self.names[actor] if 0 <= actor < len(self.names) else label(actor)

    def join(self, items: Sequence[str]) -> str:
        """A list in running text."""
        if len(items) <= 1:
            return items[0] if items else self.say("language", "nothing")
        return f"{', '.join(items[:-1])} {self.say('language', 'and')} {items[-1]}"

    def word(self, value: object, style: str = "", path: Sequence[str] = ()) -> str:
        """One value in words. `path` is the template that asks, for errors."""
        if not isinstance(value, (int, str)):
            return self._word(value, style, path)
        if (key := (type(value), value, style)) not in self._words:
            self._words[key] = self._word(value, style, path)
        return self._words[key]

    def _word(self, value: object, style: str, path: Sequence[str]) -> str:
        if "|" in style:
            first, _, second = style.removeprefix("?").partition("|")
            chosen = first if self._takes_first(value, style) else second
            return chosen.replace("#", self.word(value)) if "#" in chosen else chosen
        if style == "seat" and value == ():
            return self.say("language", "nobody")
        if isinstance(value, tuple | list):
            return self.join([self.word(item, style, path) for item in value])
        if style == "seat" and isinstance(value, int | Chance):
            return self.actor(value)
        if type(value) is int and style in ("", "+"):
            return format(value, style).replace("-", "−")
        if isinstance(value, str) and (style, value) in self.typed_names:
            return printable(self.typed_names[style, value])
        term = ("terms", style or type(value).__name__)
        match self.find(*term):
            case {"*": str(other)} if self.find(*term, str(value)) is None:
                return other.replace("#", printable(str(value)))
            case dict():
                return self.fill((*term, str(value)), value)
            case str():
                return self.fill(term, value)
        if style:
            raise self._fault(path, Phrase("unknown style {style} in a placeholder", style=quoted(style)))
        return str(value) if isinstance(value, Enum) else printable(str(value))

    def _elided(self, before: str, words: str, style: str) -> str:
        """`before`, with its last word elided if the language asks for that in front of `words`."""
        if not before.endswith(" ") or not (elision := self.find("language", "elision")):
            return before
        last = before[:-1].rpartition(" ")[2]
        short, sounds = _keyed(_keyed(elision).get("words")).get(last), _keyed(elision).get("before")
        # A code, such as the cell A13, is spelt out and takes no elision. A player's name always may.
        if not isinstance(short, str) or (style != "seat" and re.match(r"\w+\d", words)):
            return before
        if not fold(words).startswith(tuple(map(str, _keyed(sounds).values()))):
            return before
        return before.removesuffix(f"{last} ") + short

    def _takes_first(self, value: object, style: str) -> bool:
        if style.startswith("?") or type(value) is not int:
            return bool(value)
        return abs(value) == 1 or (value == 0 and self.find("language", "zero_is_singular") is True)

    def _fault(self, path: Sequence[str], cause: str) -> SpecError:
        return SpecError(
            at(Phrase("language {lang}", lang=quoted(self.lang)), at(printable(".".join(path)), cause))
        )


def describe(
    game: Game[State],
    event_or_refusal: object,
    *,
    lang: str = "en",
    names: Sequence[str] | None = None,
) -> str:
    """An event, a refusal, a move, or a piece such as a card, in words. The wording may change by release.

    A move is worded as a label, such as "Play Mallorca 5". Chance's moves are worded without their secrets.
    A game whose language file has no text for a move gives its notation, which may hold secrets.
    """
    return Wording.of(game, lang, names).describe(event_or_refusal)


def told_by_house(wording: Wording, clause: str, subjects: Sequence[Event | SeenEvent | Refusal]) -> str:
    """The bare facts of some events or refusals under one of a house's clauses, then the house's text."""
    facts, as_usual = [], _keyed(wording.find("facts", "as_usual")).values()
    for subject in subjects:
        path: tuple[str, ...]
        source: object
        if isinstance(subject, Refusal):
            table, name, source = "refusals", subject.reason, subject.data
        else:
            source = subject.event if isinstance(subject, SeenEvent) else subject
            table, name = "events", type(source).__name__
        path = (table, name) if name in as_usual else ("facts", table, name)
        path = _by_clause(wording, path, clause)
        if wording.find(*path) is not None:
            facts.append(wording.fill(path, source))
    text = house_text(wording.house[clause], wording.lang)
    return " ".join([*facts, wording.say("basis", "edge", "house", text=text)])


def house_text(rule: HouseClause, lang: str) -> str:
    """A house rule's text for a language's code or file. It is a value, and never a template."""
    return rule.text(language_code(Path(lang).stem.rpartition(".")[2]))


def house_label(game: Game[State], wording: Wording) -> str:
    """The table's house by name and revision, to end a line about the table; or nothing."""
    house = game.house
    return (
        ""
        if house is None
        else wording.say("house", "label", name=printable(house.name), revision=house.revision)
    )


def _with_captions(usual: Texts, replaced: Collection[str]) -> Texts:
    """The texts, with other captions for those that state a replaced clause."""
    for clause in replaced:
        usual = overlaid(usual, _keyed(_keyed(_keyed(usual.get("facts")).get("captions")).get(clause)))
    return usual


def _by_clause(wording: Wording, path: tuple[str, ...], clause: str) -> tuple[str, ...]:
    """An event that several clauses cause may have a template for each."""
    return (*path, clause) if isinstance(wording.find(*path), dict) else path


def _is_list_of_text(names: object) -> bool:
    return (
        isinstance(names, Collection)
        and not isinstance(names, str)
        and all(isinstance(name, str) for name in names)
    )


def has_value(source: object, name: str) -> bool:
    """Whether a placeholder of this name can be filled from `source`."""
    return _looked_up(source, name) is not _MISSING


@lru_cache(maxsize=4096)
def _parsed(template: str) -> tuple[str, tuple[tuple[str, str, str], ...]]:
    """A template's opening text, then each placeholder's name and style with the text that follows it."""
    opening, *rest = (part or "" for part in PLACEHOLDER.split(template))
    return opening, tuple(zip(rest[::3], rest[1::3], rest[2::3], strict=True))


def _keyed(entry: object) -> Mapping[str, object]:
    if isinstance(entry, list):
        return {str(number): item for number, item in enumerate(entry, 1)}
    return entry if isinstance(entry, dict) else {}


def _looked_up(source: object, name: str) -> object:
    for key in name.split("."):
        if key.startswith("_"):
            return _MISSING
        if hasattr(source, "keys") and isinstance(source, Mapping):  # The first test is much the quicker.
            source = source.get(key, _MISSING)
        else:
            source = getattr(source, key, _MISSING)
    return _MISSING if callable(source) else source
