"""Reading a question about Talaia into what was seen: plays, hands, sales and tallies."""

import re
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import Final, TypeAlias

from attrs import Factory, astuple, define, evolve, frozen

from talaia_rules.core.errors import NotationError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.strings import fold, quoted
from talaia_rules.kit.asking.common_words import ASKER, EVERYONE, MAY, MUST, NOBODY
from talaia_rules.kit.asking.words import Remark, TooFewFacts, out_of_order, remarks, shared, unclear
from talaia_rules.talaia.kit.questions.words import PIECE, VOCABULARY
from talaia_rules.talaia.moves import BOARD, PILLAGE, Play, PlayCard
from talaia_rules.talaia.notation import parse_cards
from talaia_rules.talaia.pieces import CARDS_OF, CORSAIR, Card, Island, IslandCard

_ISLAND: Final = "(?:MA|ME|IB|FO)"
# As in "Bob plays IB9 on Ann's MA5".
_ON_A_CARD: Final = re.compile(
    rf"(?<=\d) (?:on|over|on top of|sur) (?=\w+['’]s |my |(?:the |le )?{_ISLAND}\d)"
)
# In "Bob cannot follow and boards", the "not" stops at "and".
_CLOSED_DENIAL: Final = re.compile(
    r"(?:\Wt|not|void|pas|unable)(?: (?!board|abord|pill|ligh|allum|fire|feu|smok|fum)\w+){0,3}"
    r" (?:and|et|so|donc)\b"
)
_TRICKS_BY_SEAT: Final = re.compile(
    r"\b(?:[Tt]ricks|[Pp]lis)(?: [a-zé]+){0,2} ?:? (\d+(?:(?:, |[-/]| and | et )\d+){2,4})\b"
)
_VERBS: Final = ("PLAY", "LEAD", MAY, "HOLD", "KEEP", "sell", "letter", "PRICE")

Named: TypeAlias = Card | Island
"""A card, or some card of an island."""


@frozen
class SeenPlay:
    """One play, as the question gives it."""

    who: str
    play: Play
    vague: bool = False
    """Whether the rank of the card, or the declaration of the corsair, was left out."""
    asked: bool = False
    """Whether the question is whether this may be played."""
    ends_row: bool = False


@define
class Seen:
    """All that a question's text says. Each table goes by the player's name as typed."""

    plays: list[SeenPlay] = Factory(list)
    held: dict[str, list[Named]] = Factory(dict)
    kept: dict[str, list[Named]] = Factory(dict)
    sold: dict[str, list[Named]] = Factory(dict)
    letters: dict[str, Island] = Factory(dict)
    tallies: dict[str, dict[str, int]] = Factory(dict)
    """For `tricks`, `repelled`, `scores` and `smoke`, the counts that are given."""
    prices: dict[str, int] = Factory(dict)
    facts: dict[str, Plain] = Factory(dict)
    last_trick: bool = False
    duty: Named | None = None
    """The card of "must I play this?"."""
    everyone: list[str] = Factory(list)

    @property
    def lacks_a_rank(self) -> bool:
        """Whether a card is given by its island alone, as in "Mallorca is led"."""
        return any(each.vague and each.play.card is not CORSAIR for each in self.plays)

    @property
    def has_sale(self) -> bool:
        """Whether the question goes on to the Llotja."""
        return bool(self.sold or self.letters)


def read(text: str) -> Seen:
    """What a question says. Raises `NotationError`."""
    # One question is solved under each reading of the rules, and each solution fills in its own copy.
    return Seen(*map(copy, astuple(_read(text), recurse=False)))


@lru_cache(maxsize=8)
def _read(text: str) -> Seen:
    reader = _Reader(Seen())
    text = re.sub(r"\b(\w+) (?:is|was) led by (\w+)", r"\2 leads \1", text)
    text = _TRICKS_BY_SEAT.sub(_seat_by_seat, _ON_A_CARD.sub(" after ", text))
    seen, found = reader.seen, shared(remarks(text, VOCABULARY, PIECE), _is_shared)
    for remark in found:
        if not remark.asks:
            reader.read(remark)
    if asking := [remark for remark in found if remark.asks]:
        _read_proposal(reader, asking)
    seen.plays.sort(key=lambda play: play.asked)
    return seen


def _seat_by_seat(found: re.Match[str]) -> str:
    counts = re.findall(r"\d+", found[1])
    return ", ".join(f"P{seat} {count} tricks" for seat, count in enumerate(counts, 1))


def _is_shared(remark: Remark) -> bool:
    """Whether several players can each have done this. No two can play the same island card."""
    text = re.sub(r"sell \d(?! OF)", "sell", " ".join(remark.words))
    return not re.search(rf"{_ISLAND} \d|\d OF|\d {_ISLAND}", text)


def _read_proposal(reader: "_Reader", asking: list[Remark]) -> None:
    """Read "may I play this?" or "must I?". Words that put forward no new play or sale are refused."""
    seen, words = reader.seen, [word for remark in asking for word in remark.words]
    before, sales = list(seen.plays), repr((seen.sold, seen.kept, seen.letters))
    if not (before or seen.held or seen.has_sale or re.search(rf"\b{_ISLAND}\b", " ".join(words))):
        raise unclear(asking[0])
    for remark in asking:
        if MUST in remark.words:
            named = ["X" if word == "XS" else word for word in remark.words if word not in (MUST, "PLAY")]
            pieces = list(_pieces(named, remark, "PLAY"))
            if pieces == ["TRUMP"] and seen.facts.get("trump"):
                pieces = [Island(str(seen.facts["trump"]))]
            seen.duty = pieces[0] if len(pieces) == 1 and isinstance(pieces[0], Named) else None
        else:
            reader.read(remark)
    is_told_already = any(
        new.asked and new.who in ("", old.who) and new.play.card == old.play.card
        for new in seen.plays
        for old in before
    )
    is_new = seen.plays != before or sales != repr((seen.sold, seen.kept, seen.letters))
    if not (seen.duty and seen.held if MUST in words else is_new and not is_told_already):
        raise unclear(asking[0])


@define
class _Reader:
    """A verb and its subject carry over a comma, as in "I hold MA3, IB2"."""

    seen: Seen
    verb: str = "PLAY"
    who: str = ""
    island: str = ""
    tally: str = ""
    """The last island and the last kind of count that were named."""

    def read(self, remark: Remark) -> None:
        text = self._spelt_out(" ".join(remark.words), remark)
        says_nothing_new = NOBODY in text or (EVERYONE in text and "none" in text)
        text = text.replace(EVERYONE, "") if "TRICK" in text else text
        if says_nothing_new and re.search("HOLD|X|board|pillage", text):
            raise unclear(remark, may_be_set_aside=True)
        if says_nothing_new and not re.search(r"\d", text):
            return
        if re.fullmatch("(?:HOLD|NO HOLD|HOLD NO) none|HOLD NO", text):
            return
        if remark.who or "LEAD" in remark.words:
            self.verb, self.who = "PLAY", remark.who
        elif self.who and re.match(r"(only|just|seulement|juste|que)\b", fold(remark.typed)):
            self.verb = "HOLD"  # As in "I have no oil, only IB5".
        self.seen.everyone.append(remark.who)
        words = self._without_facts(f" {text} ", remark).split()
        if EVERYONE in words and not re.search(r"\d", text):
            raise TooFewFacts(Phrase("{text} names no card", text=quoted(remark.typed)))
        if {"NO", "POINTS", "SAME"} & set(words):
            # What did not happen is no play, but "no" may bear on only a part of the remark.
            is_denial = re.match("(PLAY |HOLD )?NO", text) and len(re.findall(r"\d+|X", text)) < 2
            raise unclear(remark, may_be_set_aside=bool(is_denial or not re.search(PIECE, text)))
        plays, asked, told = self.seen.plays, None, len(self.seen.plays)
        for verb, stretch in _by_verb(words):
            self.verb = verb or self.verb
            asked = len(plays) if verb == MAY else asked
            self._note(stretch, remark)
        if 0 < told < len(plays) and remark.is_earlier:
            raise out_of_order(remark)
        if 0 < told < min(len(plays), 3) and "LEAD" in words and not remark.asks:
            plays.insert(0, plays.pop(told))  # No trick is over after two plays, so this is its lead.
        if asked is not None and len(plays) > asked:
            # In "may I play IB2 on MA5?", the cards after the first are other players'.
            plays[asked:] = [
                evolve(plays[asked], asked=True),
                *(evolve(p, who="") for p in plays[asked + 1 :]),
            ]
        if remark.stop in ("/", "\n", ".") and self.seen.plays:
            self.seen.plays[-1] = evolve(self.seen.plays[-1], ends_row=True)
        if remark.stop not in (",", ":", "(", ""):
            self.verb, self.who = "PLAY", ""

    def _spelt_out(self, text: str, remark: Remark) -> str:
        """The words of a remark, with those that it leaves to be understood from what came before."""
        seen, typed = self.seen, fold(remark.typed)
        if re.search("warehouse|entrepot", typed):
            return text.replace("HOLD", "KEEP")
        if _CLOSED_DENIAL.search(fold(remark.part)):
            text = re.sub(rf"(?:{MAY} )?NO (?=fire|smoke|board|pillage)", "", text, count=1)
        text = re.sub(r"\bfire fire\b", "fire", text)  # "Lights" and "the fire" are one call.
        text = re.sub(r"NO (board|pillage)\b", lambda no: "board" if no[1] == "pillage" else "pillage", text)
        text = re.sub(rf"^({_ISLAND}) LEAD (\d+)$", r"LEAD \1 \2", text)
        text = re.sub(rf"\b({_ISLAND}) PRICE (\d+)", r"\1 AT \2", text)
        text = re.sub(rf"\b{_ISLAND} NO TRUMP", "", text)
        if (price := re.search(r"(?:AT )?PRICE (?:AT |OF )?(\d+)$", text)) and "sell" in text:
            text = text.replace(price[0], f"AT {price[1]}")
        elif price and not price.start() and self.island:
            return f"{self.island} AT {price[1]}"
        self.island = next(reversed(re.findall(_ISLAND, text)), self.island)
        self.tally = next((word for word in ("TRICK", "POINTS") if f" {word}" in text), self.tally)
        count = re.match(r"(HOLD |AT )?\d+(?=$| fire| sell| REPEL (\d|X))", text)
        if remark.who and seen.tallies and self.tally and count:
            return f"{count[0]} {self.tally}{text[count.end() :]}"
        is_ditto = text == "SAME" or (not text and re.search(r"\b(too|also|as well|aussi)\b", remark.part))
        if remark.who and is_ditto:
            if not seen.plays or seen.plays[-1].play.card is not CORSAIR:
                raise unclear(remark)
            return "X" if seen.plays[-1].vague else str(seen.plays[-1].play)
        # As in "Cleo follows with the 6". Any table's first trick has at least three plays.
        led = seen.plays[0].play.card if 0 < len(seen.plays) < 3 else CORSAIR
        if remark.who and led is not CORSAIR and re.fullmatch(r"(PLAY )?\d+( smoke)?", text):
            return f"PLAY {led.island} {text.removeprefix('PLAY ')}"
        return text

    def _without_facts(self, text: str, remark: Remark) -> str:
        """Note the tallies, prices, trump and round in a remark, and return the rest of its words."""
        seen = self.seen

        def taken(pattern: str) -> list[str]:
            nonlocal text
            found = re.findall(f" (?:{pattern})(?= )", text)
            text = re.sub(f" (?:{pattern})(?= )", "", text)
            return ["".join(each) for each in found]

        seen.last_trick |= bool(taken("LAST"))
        for number in taken(r"ROUND (\d+)"):
            seen.facts["round"] = int(number)
        taken(rf"(?<!\d )TRICK \d+(?! OF| {_ISLAND} (?!\d))")
        for key, pattern in (
            ("tricks", r"(?:HOLD )?(?:(\d+)|NO) TRICK"),
            ("repelled", r"(?:HOLD )?(?:(\d+) (?:XS? REPEL|REPEL(?: XS?)?)|REPEL (\d+)(?: XS?)?)"),
            ("scores", r"(?:HOLD |AT )?(-?\d+) POINTS"),
            ("smoke", r"HOLD (?:NO|(\d)) smoke"),
        ):
            for number in taken(pattern):
                seen.tallies.setdefault(key, {}).update(
                    dict.fromkeys(self._subjects(remark), int(number or 0))
                )
        if taken("(?:HOLD )?(?:REPEL(?: X)?|X REPEL)"):
            seen.tallies.setdefault("repelled", {})[self.who or ASKER] = 1
        if taken("NO TRUMP"):
            seen.facts["trump"] = ""
        taken(rf"(?:HOLD |{MAY} )?NO(?: HOLD)?(?: OF)? (?:{_ISLAND}(?! \d)|fire|smoke)")
        if re.search(r"\b(follow|fournir|suivre)", fold(remark.typed)):
            taken(f"(?:{MAY} )?NO")
        for island in taken(rf"TRUMP ({_ISLAND})(?! \d)|(?<!\d )(?<!OF )({_ISLAND}) TRUMP"):
            if not any(each.play.fire and each.play.card.island == island for each in seen.plays):
                seen.facts["trump"] = island
        for island, price in re.findall(rf"({_ISLAND})(?: \d+)?(?: PRICE)? AT (\d+)", text):
            seen.prices[island] = int(price)
        taken(r"AT \d+" if "sell" in text else rf"(?:PRICE (?:OF )?)?{_ISLAND}(?: PRICE)? AT \d+")
        taken("TRICK|ROUND|AT")
        text = re.sub(
            r" ([1-4]) XS( board| pillage)?", lambda some: f" X{some[2] or ''}" * int(some[1]), text
        )
        return text.replace("XS", "X")

    def _subjects(self, remark: Remark) -> list[str]:
        """Whose tally a remark gives: "we both won 4 tricks" is about the last two who were named."""
        named = [who for who in dict.fromkeys(self.seen.everyone) if who]
        if named and re.search(r"\b(both|each|chacune?|les deux)\b", fold(remark.typed)):
            return named[-2:] if remark.who or re.search("both|deux", fold(remark.typed)) else named
        return [self.who or ASKER]

    def _note(self, words: list[str], remark: Remark) -> None:
        seen, who = self.seen, self.who or ASKER
        if self.verb == "PRICE":
            pairs = re.findall(rf"({_ISLAND}) (\d+)", " ".join(words))
            seen.prices |= {island: int(price) for island, price in pairs}
            if len(pairs) != sum(word[-1].isdigit() for word in words):
                raise unclear(remark)
        elif self.verb == "letter":
            for island in re.findall(_ISLAND, " ".join(words)):
                seen.letters[who] = Island(island)
        elif self.verb in ("HOLD", "KEEP", "sell"):
            cards = [each for each in _pieces(words, remark, self.verb) if not _is_call(each)]
            if cards or self.verb == "sell":
                lists = {"HOLD": seen.held, "KEEP": seen.kept, "sell": seen.sold}[self.verb]
                is_next_seat = self.verb == "sell" and not self.who and MAY not in remark.words
                self.who = f"P{len(seen.sold) + 1}" if is_next_seat else self.who
                lists.setdefault(self.who or ASKER, []).extend(
                    each for each in cards if isinstance(each, Named)
                )
                self.who = "" if is_next_seat else self.who
            if "fire" in words:
                seen.facts["lighter"] = who
        else:
            self._note_plays(list(_pieces(words, remark, self.verb)), remark)

    def _note_plays(self, pieces: list[Named | str], remark: Remark) -> None:
        """A call goes with the card before it, or else with the card after it."""
        plays, first = self.seen.plays, len(self.seen.plays)
        cards = [each for each in pieces if isinstance(each, Card)]
        islands = [each for each in pieces if isinstance(each, Island)]
        continues = bool(plays) and remark.who in ("", plays[-1].who) and not plays[-1].ends_row
        if "fire" in pieces and not cards and not continues and MAY not in remark.words:
            self.seen.facts |= {"lighter": self.who} if self.who else {}
            self.seen.facts |= {"trump": str(islands[0])} if islands else {}
            return
        calls = [each for each in pieces if _is_call(each) and each != "TRUMP"]
        waiting: list[str] = []
        for piece in pieces:
            if isinstance(piece, Card) or (
                isinstance(piece, Island) and not cards and not (calls and continues)
            ):
                plays.append(_called(_play_of(piece, remark.who), waiting, remark))
                waiting = []
            elif piece in ("board", "pillage") and not self._awaits_declaration(first, continues):
                if CORSAIR in cards and not any(each.play.card is CORSAIR for each in plays[first:]):
                    waiting.append(piece)
                else:
                    plays.append(SeenPlay(remark.who, BOARD if piece == "board" else PILLAGE))
            elif piece in calls and (len(plays) > first or (continues and not cards)):
                plays[-1] = _called(plays[-1], [piece], remark)
            elif piece in calls:
                waiting.append(piece)
        if waiting:
            raise TooFewFacts(Phrase("{text} names no card", text=quoted(remark.typed)))
        trumps = [card.island for card in cards if card is not CORSAIR and "TRUMP" in pieces]
        if trumps and not any(each.play.fire for each in plays):
            self.seen.facts["trump"] = str(trumps[-1])

    def _awaits_declaration(self, first: int, continues: bool) -> bool:
        plays = self.seen.plays
        return (len(plays) > first or continues) and plays[-1].play.card is CORSAIR and plays[-1].vague


def _is_call(piece: Named | str) -> bool:
    return piece in ("fire", "smoke", "board", "pillage", "TRUMP")


def _by_verb(words: list[str]) -> Iterator[tuple[str, list[str]]]:
    """Each verb with the words up to the next. The words before the first verb come with no verb."""
    parts = re.split(rf"\b({'|'.join(_VERBS)})\b", " ".join(words))
    stretches = list(zip(["", *parts[1::2]], (part.split() for part in parts[::2]), strict=True))
    return iter([(verb, stretch) for verb, stretch in stretches if verb or stretch])


def _pieces(words: list[str], remark: Remark, verb: str) -> Iterator[Named | str]:
    """Cards, islands and calls. "5 of salt" and "salt 5" are cards; in a sale, "2 salt" is a count."""
    pattern = rf"((?:\d+ )+)(OF )?({_ISLAND})\b|({_ISLAND})((?: \d+\b(?! OF))*)|(\S+)"
    for before, of, island, leading, after, other in re.findall(pattern, " ".join(words)):
        ranks = (before or after).split()
        if verb == "sell" and len(before.split()) == 1 and not of:
            yield from [Island(island)] * min(int(before), len(CARDS_OF[Island(island)]))
        elif ranks:
            yield from (parse_cards(f"{island or leading}{rank}")[0] for rank in ranks)
        elif leading or other == "X":
            yield Island(leading) if leading else CORSAIR
        elif _is_call(other):
            yield other
        elif other not in ("OF", "none"):
            is_chat = not (remark.who or re.search(PIECE, " ".join(remark.words))) and " " in remark.part
            raise unclear(remark, may_be_set_aside=is_chat)


def _play_of(piece: Named, who: str) -> SeenPlay:
    if isinstance(piece, Island):
        return SeenPlay(who, PlayCard(min(CARDS_OF[piece])), vague=True)
    return (
        SeenPlay(who, PlayCard(piece))
        if isinstance(piece, IslandCard)
        else SeenPlay(who, PILLAGE, vague=True)
    )


def _called(seen: SeenPlay, calls: list[str], remark: Remark) -> SeenPlay:
    for call in calls:
        match seen.play, call:
            case PlayCard(card, fire, smoke), "fire" | "smoke":
                seen = evolve(seen, play=PlayCard(card, fire or call == "fire", smoke or call == "smoke"))
            case _, "board" | "pillage" if seen.play.card is CORSAIR:
                seen = evolve(seen, play=BOARD if call == "board" else PILLAGE, vague=False)
            case _:
                cause = Phrase(
                    "{text}: a corsair boards or pillages, and only an island card takes fire or smoke",
                    text=quoted(remark.typed),
                )
                raise NotationError(cause)
    return seen
