"""Reading a question about Plan de Secours into the pile, from the bottom up."""

import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import Final

from attrs import Factory, define

from talaia_rules.core.errors import NotationError, message_of
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import fold
from talaia_rules.kit.asking.common_words import EVERYONE, MAY, MUST, NOBODY
from talaia_rules.kit.asking.words import Remark, TooFewFacts, out_of_order, remarks, unclear
from talaia_rules.plan_de_secours.components import Components
from talaia_rules.plan_de_secours.game import PlanDeSecours
from talaia_rules.plan_de_secours.kit.questions.words import PIECE, VOCABULARY
from talaia_rules.text.files import read_toml
from talaia_rules.text.spec import languages

_MOST_IN_A_ROW: Final = 20
_NO_DIRECTION: Final = re.compile(
    r"(?<=tiles )left\b|(?<=cards )left\b|\b(on|to) (my|his|her|their) (left|right)\b"
    r"|\b(s?he|i|they|we) (is|was|am|are|were) right\b|\bturn(s|ed) out\b",
    re.IGNORECASE,
)
# "Bob" and "Bob too" follow a Lost. "Bob is next" does not.
_NAME_ALONE: Final = re.compile(
    r"(?i)^(and |et )?(my |mon |ma )?\w*$|\b(too|also|so d\w+|aussi|and$|et$|as well)\b"
)
_ORDINALS: Final = (
    *("first|premi[eè]re", "second|deuxi[eè]me", "third|troisi[eè]me", "fourth|quatri[eè]me"),
    *("fifth|cinqui[eè]me", "sixth|sixi[eè]me", "seventh|septi[eè]me", "eighth|huiti[eè]me"),
)
_AFTER_A_TILE: Final = re.compile(
    r"\b(?:(?:right |juste? )?(?:after|apr[eè]s)|at|on|à) (?:the |la )?"
    rf"(?:(?:tile|card|tuile|carte) (\d+)|(\d+(?:st|nd|rd|th|e|ème)|{'|'.join(_ORDINALS)})"
    r"(?: (?:tile|card|one|tuile|carte)\b|(?= ?[,.]|$)))",
    re.IGNORECASE,
)


@define
class SeenTile:
    """A Direction, with its pictogram if that was given."""

    direction: str
    pictogram: str = ""
    mirrored: bool = False


@define
class SeenLost:
    """A Lost tile. `follows` is `None` if the question does not say whether it joins the Lost before it."""

    who: str
    follows: bool | None
    after: int | None = None
    """How many Directions lie under it, if the question gives its place by number."""


@define
class Seen:
    """All that a question's text says."""

    pile: list[SeenTile | SeenLost] = Factory(list)
    floors: list[str] = Factory(list)
    scores: dict[str, int] = Factory(dict)
    names_everyone: bool = False
    is_proposal: bool = False
    """Whether the question is whether the last tile may be played."""
    everyone: list[str] = Factory(list)
    """The players who are named, in order."""


def read(game: PlanDeSecours, text: str) -> Seen:
    """What a question says. Raises `NotationError`."""
    text = re.sub(r"\b[SLRX]{2,}\b", lambda arrows: " ".join(arrows[0]), text)
    text = re.sub(r"(?i)(?<!\d )(?<!: )\b(lost|perdu)( P\d)+(?= [slrx]\b| lost P)", r"\g<0>,", text)
    text = re.sub(r"(?<=[a-zA-Z]{3}) ?[x×] ?(\d+)\b", r" \1 times", text)
    text = _AFTER_A_TILE.sub(_numbered, _NO_DIRECTION.sub("", text))
    seen, passed, waiting, subject = Seen(), set[str](), list[str](), ""
    for remark in remarks(text, _vocabulary(game.components), PIECE):
        if re.match(r"(?i)((but|and|then|so|mais|et|puis) )*(s?he|il|elle|sa(ys|id)|dit)\b", remark.part):
            remark.who = remark.who or subject
        subject = remark.who or subject
        if remark.asks:
            moves = set(remark.words) - {MAY}
            if not (seen.pile and remark.who and moves) or seen.is_proposal or moves & {MUST, "PASS"}:
                raise unclear(remark)
            seen.is_proposal = True
        seen.everyone += [remark.who] * bool(remark.who)
        seen.floors += [word[6:] for word in remark.words if word.startswith("floor:")]
        words = [word for word in remark.words if not word.startswith("floor:") and word != MAY]
        last = seen.pile[-1] if seen.pile else None
        is_an_opinion = (
            "LOST" in words and not remark.who and re.search(r"(?i)\b(path|chemin)\b", remark.part)
        )
        if ("NO" in words and len(words) < len(remark.words)) or (is_an_opinion and words[0] == "LOST"):
            raise unclear(remark, may_be_set_aside=True)
        is_first = re.search(r"(?i)\bfirst (tile|card) (is|was)", remark.part)
        if is_first and [SeenTile(word) for word in words] == seen.pile[:1] != []:
            continue  # It tells again of the pile's first tile.
        if "TOP" in words or (seen.pile and (is_first or remark.is_earlier)):
            raise out_of_order(remark)
        points = re.fullmatch(r"(\d+)( POINTS)?", " ".join(words))
        if points and remark.who and (points[2] or seen.scores):
            seen.scores[remark.who] = int(points[1])
        elif words == ["ALONE"] and remark.who:
            seen.names_everyone = True
        elif NOBODY in words and set(words) <= {NOBODY, EVERYONE, "LOST", "FOLLOW", "NO", "PASS"}:
            passed.add(EVERYONE)
        elif remark.who and isinstance(last, SeenLost) and not last.who and not last.follows and not words:
            last.who = remark.who
        elif remark.who and not words:
            waiting += [remark.who] * bool(_NAME_ALONE.search(remark.part))
        else:
            _note(words, [*waiting, remark.who], passed, seen.pile, remark)
            waiting = []
        if waiting and remark.stop and isinstance(last, SeenLost):
            # As in "lost P2 P3", a name alone after a Lost is that of a follower.
            seen.pile += [SeenLost(who, follows=True) for who in waiting]
            waiting = []
    seen.pile += [SeenLost(who, True) for who in waiting if seen.pile and isinstance(seen.pile[-1], SeenLost)]
    if not seen.pile:
        raise TooFewFacts("the question names no tile")
    seen.pile = _placed(seen.pile)
    return seen


def _numbered(found: re.Match[str]) -> str:
    """The words "after the third tile" as "after-tile 3"."""
    typed = found[1] or found[2]
    numbers = (str(n) for n, names in enumerate(_ORDINALS, 1) if re.fullmatch(names, typed, re.IGNORECASE))
    return f"after-tile {next(numbers, ''.join(filter(str.isdigit, typed)))}"


def _placed(pile: list[SeenTile | SeenLost]) -> list[SeenTile | SeenLost]:
    """The pile, with each Lost whose place is given by number moved there, along with its followers."""
    depths: list[tuple[int, bool]] = []
    tiles = 0
    for each in pile:
        tiles += isinstance(each, SeenTile)
        if isinstance(each, SeenTile):
            depths.append((tiles, False))
        elif each.after is not None:
            depths.append((each.after, True))
        else:
            depths.append(depths[-1] if each.follows and depths and depths[-1][1] else (tiles, True))
    if (deepest := max(depths)[0]) > tiles:
        raise NotationError(Phrase("the pile has no tile {number}", number=deepest))
    placed = [pile[place] for place in sorted(range(len(pile)), key=depths.__getitem__)]
    for before, each in pairwise(placed):
        if isinstance(each, SeenLost) and each.after is not None:
            each.follows = None if isinstance(before, SeenLost) else False
    return placed


def _note(
    words: list[str], players: list[str], passed: set[str], pile: list[SeenTile | SeenLost], remark: Remark
) -> None:
    """Add one remark's tiles to the pile. `passed` has those who let the latest Lost go by."""
    text = re.sub(r"TURNED|\b(90|180|270)\b|EVERYONE (?=PASS)", "", " ".join(words))
    text = re.sub(r"FOLLOW LOST|LOST FOLLOW", "FOLLOW", text)
    text = re.sub(r"(?:PASS|NO) (?:LOST|FOLLOW)|FOLLOW NO", "PASS", text)
    text = re.sub(r"AGAIN (?=[A-Z])|(?<=[A-Z]) AGAIN", "", text)
    if depth := re.search(r"AFTER (\d+)", text):
        text = text.replace(depth[0], "").strip() or "LOST"
        if text not in ("LOST", "FOLLOW"):
            raise unclear(remark)
    if re.search(rf"(?:PASS|NO|{NOBODY}) [SLRX]\b", text):
        raise unclear(remark, may_be_set_aside=True)
    if text in (f"{EVERYONE} LOST", f"{EVERYONE} FOLLOW"):
        raise TooFewFacts(message_of(unclear(remark)))
    pattern = r"(?:(\d+) (?:TIMES )?)?([SLRX])\b(?: pictogram:(\S+))?( MIRRORED)?(?: (\d+) TIMES)?|(\S+)"
    text = re.sub(r"^(pictogram:\S+) ([SLRX])$", r"\2 \1", text.strip())
    for before, direction, pictogram, mirrored, after, other in re.findall(pattern, text):
        last = pile[-1] if pile else None
        if direction and (count := int(before or after or 1)) <= _MOST_IN_A_ROW:
            pile += [SeenTile(direction, pictogram, bool(mirrored)) for _ in range(count)]
        elif other in ("LOST", "FOLLOW"):
            for place, who in enumerate(players):
                may_follow = isinstance(last, SeenLost) and passed.isdisjoint((who, EVERYONE))
                pile.append(SeenLost(who, other == "FOLLOW" or place > 0 or (None if may_follow else False)))
                if depth:
                    pile[-1] = SeenLost(who, place > 0, int(depth[1]))
            if not isinstance(last, SeenLost) or pile[-1] == SeenLost(players[-1], follows=False):
                passed.clear()
        elif other == "PASS":
            passed.update(who or EVERYONE for who in players)
        elif other.startswith("pictogram:") and isinstance(last, SeenTile) and not last.pictogram:
            last.pictogram = other.removeprefix("pictogram:")
        else:
            is_chat = " " in remark.part and not re.search(rf"\b(?:{PIECE})\b", text) and other != "AGAIN"
            raise unclear(remark, may_be_set_aside=is_chat)


@lru_cache(maxsize=16)
def _vocabulary(box: Components) -> Mapping[str, str]:
    """The game's words, with the box's pictograms and Floors under their names in every language."""
    game = PlanDeSecours()
    terms = [read_toml(game.spec_folder() / f"{code}.toml")["terms"] for code in languages(game)]

    def spellings(style: str, name: str) -> list[str]:
        translations = (each[style].get(name, name) for each in terms if isinstance(each, dict))
        return [
            " ".join(re.findall(r"\w+'?", fold(each).replace("’", "'"))) for each in (name, *translations)
        ]

    floors = {each: f"floor:{card.name}" for card in box.floors for each in spellings("card", card.name)}
    pictograms = {
        each: f"pictogram:{name}" for name in box.pictograms for each in spellings("pictogram", name)
    }
    labelled = {
        phrase: word
        for name, word in floors.items()
        for phrase in (f"{name} floor", f"floor {name}", f"etage {name}")
    }
    return {**floors, **VOCABULARY, **pictograms, **labelled}
