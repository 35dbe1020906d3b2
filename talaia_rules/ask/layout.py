"""An answer as lines of plain text."""

from collections.abc import Iterator

from attrs import evolve

from talaia_rules.ask.answer import Answer
from talaia_rules.ask.quoting import is_about_a_rule
from talaia_rules.core.options import written
from talaia_rules.explain.answer import Finding
from talaia_rules.explain.layout import finding_line, ruling_line
from talaia_rules.text.wording import Wording


def lines(answer: Answer, wording: Wording) -> Iterator[str]:
    """The verdict, the reasons, the drawing and the notes."""
    whole = {ruling.clause for ruling in answer.rulings if ruling.whole}
    yield answer.verdict
    if answer.understood and is_about_a_rule(answer.unread, wording):
        # The verdict takes no account of these words, which the reader must know before trusting it.
        yield f"  {wording.say('ask', 'unread', text=answer.unread)}"
        answer = evolve(answer, unread="")
    yield from (f"  {finding_line(reason, whole, wording)}" for reason in _beyond_the_verdict(answer))
    if answer.drawing:
        yield from ("", *(f"  {line}".rstrip() for line in answer.drawing.splitlines()), "")
    yield from (f"  {note}" for note in notes(answer, wording))


def _beyond_the_verdict(answer: Answer) -> list[Finding]:
    return [reason for reason in answer.reasons if f"{reason.text} [{reason.clause}]" not in answer.verdict]


def notes(answer: Answer, wording: Wording) -> Iterator[str]:
    """What was read, what follows, what was assumed, the other cases, the rulings and the other readings."""
    between = wording.say("ask", "between")
    read = [wording.say("ask", "understood", items=between.join(answer.understood))] * bool(answer.understood)
    read += [wording.say("ask", "unread", text=answer.unread)] * bool(answer.unread)
    read += [wording.say("ask", "inferences", items=between.join(answer.inferences))] * bool(
        answer.inferences
    )
    if read:
        yield " ".join(read)
    if answer.assumptions:
        yield wording.say("ask", "assumptions", items=between.join(answer.assumptions))
    yield from (wording.fill(("ask", "case"), case) for case in answer.cases)
    # A reason whose whole clause is a ruling has told that ruling already.
    told = {reason.clause for reason in _beyond_the_verdict(answer)}
    yield from (ruling_line(r, wording) for r in answer.rulings if not (r.whole and r.clause in told))
    for other in answer.readings:
        yield wording.say(
            "ask", "reading", option=other.option, value=written(other.value), verdict=other.verdict
        )
