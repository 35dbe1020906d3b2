"""An answer and a game's question form as plain data, for `--json` and the service."""

from typing import NotRequired, TypedDict

from talaia_rules.ask.answer import Answer
from talaia_rules.ask.examples import examples
from talaia_rules.core.game import Game, State
from talaia_rules.core.options import OptionValue
from talaia_rules.kit import kit_of
from talaia_rules.kit.asking.form import Fact, FactKind
from talaia_rules.text.wording import Wording


class CitedText(TypedDict):
    """A reason or a ruling, with its clause. `rests_on` has `ruling` or `stand-in` if it is ours."""

    text: str
    clause: str
    rests_on: list[str]


class CaseVerdict(TypedDict):
    """The verdict if something that the question left out was not as assumed."""

    condition: str
    verdict: str


class ReadingVerdict(TypedDict):
    """The verdict under another value of one option."""

    option: str
    value: OptionValue
    verdict: str


class AnswerData(TypedDict):
    """The answer to a question. `pictures` are SVG documents, and `record` is the text of a record."""

    verdict: str
    legal: bool
    players: int
    understood: list[str]
    unread: str
    reasons: list[CitedText]
    pictures: list[str]
    drawing: str
    inferences: list[str]
    assumptions: list[str]
    cases: list[CaseVerdict]
    rulings: list[CitedText]
    readings: list[ReadingVerdict]
    record: str
    text: str


class ExampleQuestion(TypedDict):
    """A question that can be asked as it is, with no number of players."""

    text: str
    facts: dict[str, str]


class QuestionPiece(TypedDict):
    """Something to tap. The texts of tapped pieces, joined by commas, make a question."""

    text: str
    label: str
    group: str
    svg: str | None


class FactChoice(TypedDict):
    """A value that a fact allows, or a key of its table."""

    value: str
    label: str


class QuestionFact(TypedDict):
    """A fact that can be set. Whatever its kind, its value may also be given as text, like `example`."""

    key: str
    label: str
    kind: FactKind
    example: str
    choices: list[FactChoice]
    low: NotRequired[int]
    high: NotRequired[int]


class QuestionForm(TypedDict):
    """All that a front-end needs in order to offer one game's questions."""

    examples: list[ExampleQuestion]
    pieces: list[QuestionPiece]
    facts: list[QuestionFact]


def answer_data(answer: Answer) -> AnswerData:
    """An answer as plain data."""
    return {
        "verdict": answer.verdict,
        "legal": answer.legal,
        "players": answer.record.game.players,
        "understood": list(answer.understood),
        "unread": answer.unread,
        "reasons": [{"text": r.text, "clause": r.clause, "rests_on": [*r.rests_on]} for r in answer.reasons],
        "pictures": [picture.svg for picture in answer.pictures()],
        "drawing": answer.drawing,
        "inferences": list(answer.inferences),
        "assumptions": list(answer.assumptions),
        "cases": [{"condition": case.condition, "verdict": case.verdict} for case in answer.cases],
        "rulings": [{"text": r.text, "clause": r.clause, "rests_on": [r.basis]} for r in answer.rulings],
        "readings": [{"option": r.option, "value": r.value, "verdict": r.verdict} for r in answer.readings],
        "record": answer.record.dumps(),
        "text": answer.text,
    }


def question_form(game: Game[State], lang: str) -> QuestionForm:
    """The form for one table."""
    part, wording = kit_of(game).questions(), Wording.of(game, lang)
    return {
        "examples": [{"text": text, "facts": facts} for text, facts in examples(wording)],
        "pieces": [
            {"text": p.text, "label": p.label, "group": p.group, "svg": p.picture.svg if p.picture else None}
            for p in part.pieces(game, wording)
        ],
        "facts": [_fact(fact, wording) for fact in part.facts(game, wording)],
    }


def _fact(fact: Fact, wording: Wording) -> QuestionFact:
    data: QuestionFact = {
        "key": fact.key,
        "label": wording.say("ask", "fact", fact.key),
        "kind": fact.kind,
        "example": fact.example,
        "choices": [{"value": value, "label": label} for value, label in fact.choices],
    }
    if fact.bounds:
        data["low"], data["high"] = fact.bounds
    return data
