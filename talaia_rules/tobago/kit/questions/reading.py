"""Reading a question about Tobago into a treasure's clues, the scenery, and the course of a sharing."""

import re
from typing import Final

from attrs import Factory, define, frozen

from talaia_rules.kit.asking.words import (
    EVERYONE,
    MAY,
    MUST,
    NOBODY,
    Remark,
    TooFewFacts,
    meanings,
    remarks,
    unclear,
)
from talaia_rules.tobago import vocabulary
from talaia_rules.tobago.pieces import CURSE, Card, Clue

_KEPT: Final = vocabulary.SUBJECTS | {
    "not",
    "in",
    "largest",
    "next",
    "sight",
    "dig",
    "accept",
    "decline",
    "x",
}
_VOCABULARY: Final = {
    **{name: word for name, word in vocabulary.WORDS.items() if word in _KEPT},
    **{f"{subject}s": subject for subject in vocabulary.SUBJECTS},
    **meanings(
        {
            "beach": "beaches plages sand",
            "forest": "woods wood forets",
            "mountain": "mountain-range montagnes",
            "ocean": "coast cote-de-mer",
            "hut": "huttes cabane",
            "palm": "palm-tree palm-trees palmiers",
            "lake": "lacs",
            "not": "no isn-t non doesn-t don-t didn-t outside hors",
            "largest": "larger big",
            "next": "one-space 1-space bordering beside adjacent near by-the by-a pres pres-de au-bord",
            "sight": "view visible two-spaces 2-spaces two-hexes 2-hexes deux-cases",
            "dig": "digs dug digs-up digging discovers discovered discoverer finds raises deterre decouvre",
            "accept": "accepts accepted take takes took wants keeps prend veut",
            "decline": "declines declined refuses refused pass passes passed passe",
            "x": "curses maledictions",
            "gold": "gold or cards cartes offered offer offert worth vaut turned drawn draw drew values",
            "rose": "rose roses compass",
            "lose": "lose loses perd",
            "amulet": "amulet amulets amulette amulettes",
            "has": "has have had holds hold owns possede ai",
            "none": "none nothing neither aucun aucune rien",
            ";": "nor ni",
            "": """no-clue no-clues no-rose no-roses treasure treasures tresor clue clues indice indices plus
                n' ne lies trouve area more now oldest order ordre placed site sites know savons sait
                somewhere hidden buried cache space spaces hex hexes cell case map island ile carte-de region
                terrain deck pile comes-up came-up tiree""",
        }
    ),
}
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
        return bool(
            self.discoverer is not None or self.cards or self.replies or (self.roses and not self.clues)
        )


def read(text: str) -> Seen:
    """What a question says. Raises `NotationError`."""
    seen, scenery, held = Seen(), "", ""
    text = re.sub(r"(?i)\b(t|treasure |tr[eé]sor )[1-4]\b", "", text)
    for remark in remarks(text, _VOCABULARY):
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


def _note_scenery(words: str, kind: str, seen: Seen, remark: Remark) -> str:
    """Note "huts on A2 and B4", and return the kind of scenery, which carries over a comma."""
    for word in words.split():
        if word in _SCENERY:
            kind = _SCENERY[word]
        elif kind and word[-1].isdigit():
            # Where a statue looks plays no part in any clue.
            seen.scenery.setdefault(kind, []).append(f"{word} E" if kind == "statues" else word)
        elif word != "in":
            raise unclear(remark)
    return kind


def _note_clues(words: str, seen: Seen, remark: Remark) -> None:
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
    cards: list[Card] = [vocabulary.card(word) for word in words if word.isdigit() or word == "x"]
    verbs = [word for word in words if word in ("dig", "accept", "decline", "lose")]
    if ("not" in words and verbs != ["accept"]) or {"largest", "next", "sight"} & set(words):
        raise unclear(remark)
    if "dig" in verbs:
        seen.discoverer = remark.who
        verbs.remove("dig")
        seen.cards += [] if verbs or "rose" in words else cards
    elif not verbs and remark.who and "gold" not in words:
        # A name with no verb is a rose, as in "roses: Ann, Bob, Ann" or "Ann has 2 roses".
        seen.roses += [remark.who] * (cards[0] if cards and cards[0] is not CURSE else 1)
    elif not verbs:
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
