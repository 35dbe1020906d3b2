"""Reading a question about Tobago into a treasure's clues, the scenery, and the course of a sharing."""

import re
from typing import Final

from attrs import Factory, define, evolve, frozen

from talaia_rules.kit.asking.common_words import EVERYONE, MAY, MUST, NOBODY
from talaia_rules.kit.asking.words import Remark, TooFewFacts, out_of_order, remarks, shared, unclear
from talaia_rules.tobago import vocabulary
from talaia_rules.tobago.kit.questions.words import PIECE, VOCABULARY
from talaia_rules.tobago.pieces import CURSE, Card, Clue

_SUBJECT: Final = "|".join(sorted(vocabulary.SUBJECTS))
_SCENERY: Final = {"hut": "huts", "palm": "palms", "statue": "statues"}


@frozen
class SeenClue:
    """A clue, who laid it, and whether the question is whether it may be laid."""

    who: str
    clue: Clue
    asked: bool


@frozen
class Reply:
    """An answer in a sharing: `accept`, `decline`, `lose gold` or `lose amulet`, perhaps naming the card."""

    who: str
    move: str
    card: Card | None


@define
class Seen:
    """All that a question's text says."""

    clues: list[SeenClue] = Factory(list)
    scenery: dict[str, list[str]] = Factory(dict)
    roses: list[str] = Factory(list)
    """The owner of each rose, oldest first."""
    discoverer: str | None = None
    cards: list[Card] = Factory(list)
    replies: list[Reply] = Factory(list)
    amulets: dict[str, int] = Factory(dict)
    gold: dict[str, list[Card]] = Factory(dict)
    """What each player held before the sharing, where that is said."""
    everyone: list[str] = Factory(list)

    @property
    def is_sharing(self) -> bool:
        """Whether the question is about gold rather than about sites."""
        if self.clues and not (all(self.roses) or self.cards or self.replies):
            return False
        return bool(
            self.discoverer is not None or self.cards or self.replies or (self.roses and not self.clues)
        )


def read(text: str) -> Seen:
    """What a question says. Raises `NotationError`."""
    seen, scenery, held = Seen(), "", ""
    text = re.sub(r"(?i)\b(t|treasure |tr[eé]sor )[1-4]\b", "", text)
    text = re.sub(r"(?i)\b(without|sans)( \w+){0,3} (clue|rose|indice)s?\b", "", text)
    for remark in shared(remarks(text, VOCABULARY, PIECE), _is_shared):
        words = " ".join(word for word in remark.words if word not in (MAY, "has"))
        if remark.words == ["has"]:
            continue
        if remark.asks and (MUST in words or not re.search(rf"\b({_SUBJECT})\b", words)):
            raise unclear(remark)
        seen.everyone += [remark.who] * bool(remark.who)
        if re.search(r"\b[abc]\d", words) and "dig" not in remark.words:
            scenery = _note_scenery(words, scenery, seen, remark)
        elif re.search(rf"\b({_SUBJECT})\b", words):
            _note_clues(words, seen, remark)
        elif _is_holding(remark, held):
            held = _note_holding(held, seen, remark)
        else:
            held = "rose" if "rose" in remark.words else held
            _note_sharing([word for word in words.split() if word != "in"], seen, remark)
    seen.clues.sort(key=lambda clue: clue.asked)
    if not (seen.is_sharing or len(seen.clues) > sum(clue.asked for clue in seen.clues)):
        raise TooFewFacts("the question names no clue and no gold")
    return seen


def _is_shared(remark: Remark) -> bool:
    has_each = re.search(r"(?i)\b(each|both|chacune?)\b", remark.part)
    return bool(has_each or {"decline", "amulet"} & set(remark.words))


def _note_scenery(words: str, kind: str, seen: Seen, remark: Remark) -> str:
    """Note "huts on A2 and B4", and return the kind of scenery, which carries over a comma."""
    for word in words.split():
        if word in _SCENERY:
            kind = _SCENERY[word]
        elif kind and word[-1].isdigit():
            seen.scenery.setdefault(kind, []).append(word)
        elif word != "in":
            raise unclear(remark)
    return kind


def _note_clues(words: str, seen: Seen, remark: Remark) -> None:
    if re.search(rf"\b({_SUBJECT}) gold\b", words) and " or " in remark.typed and "not" not in words:
        raise unclear(remark)  # No clue says "this or that".
    words = re.sub(rf"^(not .*?)({_SUBJECT}) gold (?=({_SUBJECT})\b)", r"\1\2 \1", words)
    words = re.sub(rf"^(not .*?(?:{_SUBJECT})) gold (?!not)", r"\1 not ", words)
    asked = remark.asks and not any(clue.asked for clue in seen.clues)
    for phrase in vocabulary.phrases(word for word in words.split() if word not in ("rose", "gold", "1")):
        if phrase == ["dig"]:
            seen.discoverer = remark.who
            continue
        relation = "next" if "next" in phrase else "in sight" if "sight" in phrase else "in"
        if not set(phrase[:-1]) <= {"not", "in", "largest", "next", "sight"} or phrase.count("not") > 1:
            raise unclear(remark)
        parts = [
            *["not"] * ("not" in phrase),
            *relation.split(),
            *["largest"] * ("largest" in phrase),
            phrase[-1],
        ]
        seen.clues.append(SeenClue(remark.who, vocabulary.clue(parts), asked))
        seen.roses.append(remark.who)
        asked = False


def _is_holding(remark: Remark, kind: str) -> bool:
    words = set(remark.words)
    if not words.isdisjoint(("rose", "dig", "accept", "decline", "lose")):
        return False
    if not words & {"amulet", "gold"} and (
        kind == "rose" and words in ({"has", "1"}, {"has", "2"}, {"has", "3"})
    ):
        return False  # As in "Ann has two roses, Bob has one".
    if kind == "amulet" and words - {"in"} in ({"not"}, {"1"}):
        return True
    if kind in ("amulet", "gold") and words == {"not", "gold"}:
        return True
    # In French, "has" is the article "a", so a name and a word for what is held must do.
    return bool(words & {"amulet", "none"} or (remark.who and ("has" in words or {"not", "gold"} <= words)))


def _note_holding(kind: str, seen: Seen, remark: Remark) -> str:
    """Note "Ann has an amulet", and return what is held, which carries over to "Bob has none"."""
    words = " ".join(remark.words)
    who = remark.who or next(reversed(seen.everyone), "")
    owners = (
        seen.everyone
        if {NOBODY, EVERYONE} & set(remark.words) or "neither" in remark.typed.lower()
        else [who]
    )
    is_counted = re.search(r"(?i)(\d|\b(one|two|three|four|deux|trois|quatre)) amulet", remark.part)
    if re.search(r"\d amulet", words) and not is_counted:
        words = words.replace("amulet", "1 amulet")  # In "a 4 and an amulet", the 4 is a card.
    amulets = re.search(r"(?:(\d+|not|none) (?:has )?)?amulet", words)
    rest = words.replace(amulets[0], "") if amulets else words
    cards: list[Card] = [vocabulary.gold(word) for word in rest.split() if word.isdigit()]
    is_none = bool(re.search(f"not|none|{NOBODY}", rest))
    if kind == "amulet" and not amulets and "gold" not in rest and (is_none or cards == [1]):
        seen.amulets |= dict.fromkeys(owners, len(cards))
        return kind
    if not who or not (amulets or cards or is_none or "gold" in rest):
        raise unclear(remark)
    if amulets:
        count = amulets[1] or ("" if is_none and "gold" not in rest else "1")
        seen.amulets |= dict.fromkeys(owners, int(count) if count.isdigit() else 0)
    if cards or (is_none and ("gold" in rest or not amulets)):
        seen.gold |= dict.fromkeys(owners, cards)
    return "amulet" if amulets else "gold"


def _note_sharing(words: list[str], seen: Seen, remark: Remark) -> None:
    words = re.sub(r"(?:([12]) )?xs", lambda some: "x " * int(some[1] or 1), " ".join(words)).split()
    cards: list[Card] = [vocabulary.card(word) for word in words if word.isdigit() or word == "x"]
    verbs = [word for word in words if word in ("dig", "accept", "decline", "lose")]
    if ("not" in words and verbs != ["accept"]) or {"largest", "next", "sight"} & set(words):
        raise unclear(remark)
    if "dig" in verbs:
        seen.discoverer = remark.who
        verbs.remove("dig")
        seen.cards += [] if verbs or "rose" in words else cards
    elif remark.who and not words and seen.replies:
        if seen.replies[-1].move != "decline":
            raise unclear(remark)
        seen.replies.append(evolve(seen.replies[-1], who=remark.who))  # As in "Bob declines, Ann too".
    elif not verbs and remark.who and "gold" not in words:
        # A name with no verb is a rose, as in "roses: Ann, Bob, Ann" or "Ann has 2 roses".
        is_first = remark.is_earlier or re.search(r"(?i)\b(first|oldest|premi[eè]re?)\b", remark.part)
        if is_first and seen.roses:
            raise out_of_order(remark)
        seen.roses += [remark.who] * (cards[0] if cards and cards[0] is not CURSE else 1)
    elif not verbs:
        if re.search(r"(?i)\b(\d|two|three|four|five|six|deux|trois) (gold )?(cards|cartes)", remark.part):
            raise unclear(remark, may_be_set_aside=len(cards) == 1)  # A count, and no card's value.
        # "The curse comes up" tells of a card that is listed already.
        is_listed = len(cards) == 1 and cards[0] in seen.cards and bool(seen.replies)
        seen.cards += (
            [] if is_listed and re.match(r"(?i)(.*\b)?(the|l[ae]) (\d|curse|mal)", remark.typed) else cards
        )
    for verb in verbs:
        if verb == "lose":
            seen.replies.append(Reply(remark.who, "lose amulet" if "amulet" in words else "lose gold", None))
            continue
        move = "decline" if "not" in words or NOBODY in words else verb
        by_all = move == "decline" and (NOBODY in words or EVERYONE in words)
        card = cards[0] if cards else None
        gone = sum(
            reply.card == card and (reply.move == "accept" or reply.who == EVERYONE) for reply in seen.replies
        )
        seen.cards += [card] if card is not None and seen.cards.count(card) <= gone else []
        seen.replies.append(Reply(EVERYONE if by_all else remark.who, move, card))
