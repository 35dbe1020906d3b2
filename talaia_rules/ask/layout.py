"""An answer as lines of plain text."""

from collections.abc import Iterator

from talaia_rules.ask.answer import Answer
from talaia_rules.core.options import written
from talaia_rules.explain.layout import finding_line, ruling_line
from talaia_rules.text.wording import Wording


def lines(answer: Answer, wording: Wording) -> Iterator[str]:
    """The verdict, the reasons, the drawing and the notes."""
    whole = {ruling.clause for ruling in answer.rulings if ruling.whole}
    yield answer.verdict
    for reason in answer.reasons:
        if reason.text not in answer.verdict:
            yield f"  {finding_line(reason, whole, wording)}"
    if answer.drawing:
        yield from ("", *(f"  {line}".rstrip() for line in answer.drawing.splitlines()), "")
    yield from (f"  {note}" for note in notes(answer, wording))


def notes(answer: Answer, wording: Wording) -> Iterator[str]:
    """What follows, what was assumed, the other cases, the rulings and the other readings."""
    between = wording.say("ask", "between")
    for key, items in (("inferences", answer.inferences), ("assumptions", answer.assumptions)):
        if items:
            yield wording.say("ask", key, items=between.join(items))
    yield from (wording.fill(("ask", "case"), case) for case in answer.cases)
    yield from (ruling_line(ruling, wording) for ruling in answer.rulings)
    for other in answer.readings:
        yield wording.say(
            "ask", "reading", option=other.option, value=written(other.value), verdict=other.verdict
        )
