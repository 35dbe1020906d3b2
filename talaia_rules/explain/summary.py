"""The short forms of an answer: the verdict in one line, and a whole game told round by round."""

from collections.abc import Iterator, Sequence

from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event
from talaia_rules.core.game import State
from talaia_rules.records.checking import why_refused
from talaia_rules.records.contents import IllegalRecordedMove
from talaia_rules.text.wording import Wording

_MOST_MOVES_TOLD_IN_FULL = 40


def verdict(
    steps: Sequence[Transition[State]], end: State, illegal: IllegalRecordedMove | None, wording: Wording
) -> str:
    """The refusal, or the winners, or else the chief thing that the last move caused."""
    if illegal is not None:
        why = why_refused(illegal, wording)
        return wording.say("explain", "illegal", number=illegal.number, why=why, clause=illegal.clause)
    if not steps:
        return result(end, wording)
    last = steps[-1]
    scored = end.scores != last.before.scores
    told = [event for event in last.events if event.importance == "milestone"]
    if not (told or scored):
        told = [event for event in last.events if event.importance == "major"]
    sentences = [wording.say("explain", "legal", moves=len(steps))]
    if told and end.to_act:
        sentences.append(wording.describe(told[-1]))
    elif not (scored and end.to_act):
        sentences.append(result(end, wording))
    if scored or not end.to_act:
        sentences.append(_scores(end, wording))
    return " ".join(sentences)


def result(state: State, wording: Wording) -> str:
    """Who is to act, or who has won."""
    if state.to_act:
        return wording.say("explain", "to-act", to_act=state.to_act)
    return wording.say("explain", "won" if state.winners else "over", winners=state.winners)


def needs_summary(steps: Sequence[Transition[State]]) -> bool:
    """Whether a record is long, and has rounds to be told by."""
    rounds = sum(event.opens_round for step in steps for event in step.events)
    return len(steps) > _MOST_MOVES_TOLD_IN_FULL and rounds > 1


def by_round(steps: Sequence[Transition[State]], wording: Wording) -> Iterator[str]:
    """Each round's milestones, and the scores if they changed. A round with neither is left out."""
    scores = steps[0].before.scores
    for opening, milestones, end in _rounds(steps):
        lines = [
            wording.say(
                "explain", "milestone", number=number, text=wording.describe(event), clause=event.clause
            )
            for number, event in milestones
        ]
        if end.scores != scores:
            scores = end.scores
            lines.append(_scores(end, wording))
        if lines and opening is not None:
            yield wording.describe(opening)
        yield from (f"  {line}" for line in lines)


def _rounds(
    steps: Sequence[Transition[State]],
) -> Iterator[tuple[Event | None, list[tuple[int, Event]], State]]:
    """Each round's opening event, its milestones with their moves' numbers, and the state that it leaves."""
    opening: Event | None = None
    milestones: list[tuple[int, Event]] = []
    for number, step in enumerate(steps, 1):
        for event in step.events:
            if event.opens_round:
                yield opening, milestones, step.after
                opening, milestones = event, []
            elif event.importance == "milestone":
                milestones.append((number, event))
    yield opening, milestones, steps[-1].after


def _scores(state: State, wording: Wording) -> str:
    scores = ", ".join(
        f"{wording.actor(seat)} {wording.word(score)}" for seat, score in enumerate(state.scores)
    )
    return wording.say("explain", "scores", scores=scores)
