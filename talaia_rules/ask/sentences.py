"""Telling the facts that a text states from the question that it asks, in English or French."""

import re
from collections.abc import Iterator
from typing import Final, NamedTuple

_SUBJECT: Final = "i|we|you|he|she|they|it|that|this|there|anyone|anybody"
_HELPING: Final = "is|are|am|was|were|do|does|did|will|would|should|shall|must|can|could|may"
_NOT: Final = "(?:n?['’]t|not)?"
_LEAD_IN: Final = r"\s*(?:(?:so|and|but|then|now|also|or|et|mais|alors|donc)\s+)*"
_START: Final = rf"(?:^|(?<=[,;:(—–])|(?<= - )){_LEAD_IN}"
_ASKING_WORD: Final = (
    r"(?:(?:at|on|in|to|from|by|for|[aà]|de|par|dans|sur|pour) )?(?:who|whom|whose|what|which|where|why|how"
    r"|qui|que|qu['’]\w+|quoi|quel(?:le)?s?|lequel|laquelle|o[uù]|pourquoi|combien|comment)\b"
)
_TURNED_ROUND: Final = r"\w+-(?:t-)?(?:je|on|ils?|elles?|nous|ce)\b"
# These begin a question, or an opinion on it, even if no question mark follows.
_SURE_OPENING: Final = re.compile(
    rf"^{_LEAD_IN}(?:{_ASKING_WORD}|(?:when|quand) (?:{_HELPING}|est-ce)\b)"
    rf"|{_START}(?:(?:{_HELPING}){_NOT} (?:{_SUBJECT})\b|[^,;:]*?\b{_TURNED_ROUND}"
    r"|(?![^,;:]*(?:lost|perdu))(?:[^,;:0-9]|(?<=P)[0-9])*\b"
    r"(?:thinks?|thought|believes?|reckons?|insists?|claims?|argues?"
    r"|wonder(?:s|ing|ed)?|(?:says?|said) (?:that|it|he|she|we|i|you|they|no|yes|his|her|my|their|the)"
    r"|not sure|whether|pens\w+|croi[st]"
    r"|(?:was|were|am) (?:\w+ ){0,3}(?:early|late|wrong)|was right$|too (?:early|soon|late)"
    r"|(?:we had|there were|(?:on|il y) avait) [^,;:0-9]*(?:same|one|m[eê]me|seul) (?:trick|pli)"
    r"|a(?:vait)? (?:raison|tort)|trop (?:t[oô]t|tard)"
    r"|pr[eé]tend|affirme|soutient|dit (?:qu\w*|non|oui))\b)",
    re.IGNORECASE,
)
_OPENING: Final = re.compile(
    rf"{_START}(?:{_ASKING_WORD}|(?:when|quand) (?:{_HELPING})\b"
    rf"|(?:{_HELPING}){_NOT} (?!(?:plays?|leads?|says|has|sells|digs|follows?|out|trump)\b)"
    r"|(?:correct|legal|allowed|ok|no|non|lost|perdu)\s*$"
    r"|[^,;:]*\b(?:je peux|on peut|je dois|on doit|le droit)\b)"
    rf"|^{_LEAD_IN}(?:has|have) |\b(?:who|what|how|qui|(?:can|may|must|do) (?:i|we))\b(?=[^,]*$)",
    re.IGNORECASE,
)
_ABOUT_A_MOVE: Final = re.compile(
    rf"(?!{_LEAD_IN}(?:wh|how|qui\b|que\b|quel|combien|comment|pourquoi))"
    r".*\b(?:may|can|could|allowed|legal|ok|okay|must|ha(?:ve|s) to|need to|forced|obliged"
    r"|puis-je|peu[xt]|peuvent|droit d|le droit|permis|doi[st]|oblig[eé]e?)\b",
    re.IGNORECASE,
)
_ALTERNATIVE: Final = re.compile(r",? (?:or|ou|instead of|rather than|au lieu)\b|$", re.IGNORECASE)
_JOINT: Final = re.compile(
    r",| (?:even|al)?(?: ?though)\b| (?:even|if|when|because|since|as|so|and|to|just|without"
    r"|m[eê]me|bien|alors|si|quand|parce|puisque|et|pour|sans)\b",
    re.IGNORECASE,
)
_SUPPOSING: Final = re.compile(r"\b(?:if|when|with|after|in|si|quand|avec|apr[eè]s) (.*)", re.IGNORECASE)
_CONDITION: Final = re.compile(r" (?:if|given that|assuming|si|sachant que) ([^?]+)", re.IGNORECASE)
_UNREAL: Final = re.compile(r"\b(?:had|would|instead|avait|aurait|plut[oô]t)\b", re.IGNORECASE)
# As in "is left, repeat, repeat a U-turn?".
_LIST: Final = re.compile(r"^(?:is|does|would|est-ce que) ((?:[^,]+,){2,} ?(?:and |et )?\w+)", re.IGNORECASE)
_ABOUT_WHAT_WAS_DONE: Final = re.compile(
    r"\b(?:(?:that|this|it) (?:even )?(?:allowed|legal|ok)|can \w+ do (?:that|this)"
    r"|^can (?:i|he|she|they|we|you)"
    r"|(?:est-ce|c['’]est) (?:permis|l[eé]gal|autoris[eé]))\s*(?:\?|$)",
    re.IGNORECASE,
)


def asks_if_legal(words: str) -> bool:
    """Whether these words ask if what was stated is allowed."""
    return _ABOUT_WHAT_WAS_DONE.search(words) is not None


class Split(NamedTuple):
    """A text cut in two: what a game reads, and the words that it does not."""

    read: str
    unread: str


def split(text: str) -> tuple[str, list[str]]:
    """What a text states, and each thing that it asks."""
    stated, asked = "", []
    # In "Bob, who has no oil, boards", the "who" asks nothing.
    text = re.sub(r"\b([A-Z][a-zé]+), (?:who|qui) ([^,.?]+), ", r"\1 \2, \1 ", text)
    for sentence, end in re.findall(r"([^.?!\n]*)([.?!\n]+|$)", text):
        start = _question_start(sentence, end, follows_facts=bool(stated.strip()))
        # In "who wins: MA5, MA9, MA2?", the facts come after the colon.
        question, _, facts = sentence[start:].partition(":")
        stated += sentence[:start] + facts + (end.replace("?", ".") or "." * bool(question))
        if question.strip():
            asked.append(question.lstrip() + end[:1].strip())
    return stated, asked


def _question_start(sentence: str, end: str, follows_facts: bool) -> int:
    patterns = (_SURE_OPENING, _OPENING) if "?" in end or not end else (_SURE_OPENING,)
    if starts := [found.start() for pattern in patterns if (found := pattern.search(sentence))]:
        return min(starts)
    is_all_question = (
        "?" in end and not re.search("[0-9]", sentence) and (follows_facts or "," not in sentence)
    )
    return 0 if is_all_question else len(sentence)


def with_a_move(stated: str, asked: list[str]) -> Iterator[Split]:
    """The ways to read "may I play this?" as a move after the facts, from the most words to the fewest."""
    # A question counts before an opinion, such as "Bob says that I must follow".
    for question in sorted(filter(_ABOUT_A_MOVE.match, asked), key=lambda each: "?" not in each)[:1]:
        move = _ALTERNATIVE.split(question.rstrip("?.! "))[0]
        others = [each for each in asked if each is not question]
        joints = [joint.start() for joint in _JOINT.finditer(move)]
        for cut in (len(move), *reversed(joints[:4])):
            rest = question[cut:].lstrip(", ?.!")
            yield Split(f"{stated}. {move[:cut]}?", " ".join([rest, *others]).strip())


def with_a_condition(stated: str, asked: list[str]) -> Iterator[Split]:
    """The facts with the one that "who wins if Ibiza is trump?" adds. "If he had played" adds none."""
    for question in asked if stated.strip(" .") else ():
        if (found := _CONDITION.search(question)) and not _UNREAL.search(question):
            others = [question[: found.start()] + "…?" if each is question else each for each in asked]
            yield Split(f"{stated}. {found[1]}.", " ".join(others))


def without(text: str, words: str) -> str:
    """A text without the first occurrence of these words."""
    return re.sub(rf"(?<!\w){re.escape(words)}(?!\w)", "", text, count=1)


def supposed(asked: list[str]) -> Iterator[Split]:
    """The list of facts inside a question such as "who wins with MA5, MA9, MA2?"."""
    for question in asked:
        found = _LIST.search(question) or _SUPPOSING.search(question)
        if found and (found[1].count(",") > 1 or len(re.findall(r"[A-Za-z][0-9]", found[1])) > 1):
            stated, more = split(found[1])
            yield Split(stated, " ".join([f"{question[: found.start(1)]}…{question[found.end(1) :]}", *more]))
