"""Explanations and lists of rulings, as lines of plain text."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial

from talaia_rules.core.game import Game, State
from talaia_rules.core.options import written
from talaia_rules.explain.alternatives import Alternative
from talaia_rules.explain.answer import Explanation, Finding, Step
from talaia_rules.explain.rulings import OptionNote, Ruling, house_rules, reasons
from talaia_rules.text.wording import Wording, house_label


def lines(explanation: Explanation, notes: Mapping[str, OptionNote], wording: Wording) -> Iterator[str]:
    """The whole answer."""
    section = partial(_section, wording)
    yield from _opening(explanation)
    yield from section("start", explanation.start.splitlines())
    whole = {ruling.clause for ruling in explanation.rulings if ruling.whole}
    yield from section("moves", _steps(explanation.steps, whole, wording))
    yield from section("end", [*explanation.end.splitlines(), explanation.result])
    yield from section("rulings", (ruling_line(ruling, wording) for ruling in explanation.rulings))
    yield from section("alternatives", _alternatives(explanation.alternatives, notes, wording))


def summary_lines(explanation: Explanation, rounds: Iterable[str], wording: Wording) -> Iterator[str]:
    """The answer for a long record: its rounds, and the rulings and other readings by name alone."""
    section = partial(_section, wording)
    yield from _opening(explanation)
    yield from section("rounds", rounds)
    clauses = dict.fromkeys(ruling.clause for ruling in explanation.rulings)
    yield from section("rulings", [", ".join(clauses)] if clauses else [])
    yield from section(
        "alternatives", (_effect(other, wording) for other in explanation.alternatives if other.changes_moves)
    )
    yield from ("", wording.say("explain", "see-full"))


def _opening(explanation: Explanation) -> list[str]:
    return [
        explanation.verdict,
        *explanation.warnings,
        "",
        *filter(None, [explanation.title]),
        explanation.table,
    ]


def _section(wording: Wording, name: str, body: Iterable[str]) -> list[str]:
    indented = _indented(body)
    return ["", wording.say("explain", "heading", name), *indented] if indented else []


def _steps(steps: Iterable[Step], whole: set[str], wording: Wording) -> Iterator[str]:
    @cache
    def told(finding: Finding) -> list[str]:
        return [f"   {finding_line(finding, whole, wording)}", *_indented(finding.drawing.splitlines(), 5)]

    for step in steps:
        yield wording.fill(("explain", "step"), step)
        for finding in step.findings:
            yield from told(finding)


def finding_line(finding: Finding, whole: set[str], wording: Wording) -> str:
    """A finding with its clause and what it rests on. `whole` has the clauses that are ours throughout."""
    return f"{finding.text} [{', '.join(_labels(finding, whole, wording))}]"


def _labels(finding: Finding, whole: set[str], wording: Wording) -> Iterator[str]:
    yield finding.clause
    for basis in finding.rests_on:
        name = wording.say("basis", "name", basis)
        yield name if finding.clause in whole else wording.say("explain", "in-part", basis=name)
    for option in finding.changed_by:
        yield wording.say("explain", "changed-by", option=option)


def ruling_line(ruling: Ruling, wording: Wording) -> str:
    """A ruling or a stand-in, with its clause."""
    return f"[{ruling.clause}] {wording.say('basis', 'edge', ruling.basis, text=ruling.text)}"


def _alternatives(
    alternatives: tuple[Alternative, ...], notes: Mapping[str, OptionNote], wording: Wording
) -> Iterator[str]:
    unchanged = []
    for alternative in alternatives:
        note, value = notes[alternative.option], written(alternative.value)
        if alternative.changes:
            yield _effect(alternative, wording)
            yield from _indented([f"{note.question} {note.meanings.get(value, value)}", *alternative.changes])
        else:
            unchanged.append(_setting(alternative))
    if unchanged:
        yield wording.say("explain", "unchanged", settings=", ".join(unchanged))


def _effect(alternative: Alternative, wording: Wording) -> str:
    key = "would-change" if alternative.changes_moves else "would-matter-later"
    return wording.say("explain", key, setting=_setting(alternative))


def _setting(alternative: Alternative) -> str:
    return f"{alternative.option}={written(alternative.value)}"


def ruling_lines(
    game: Game[State], rulings: Iterable[Ruling], notes: Iterable[OptionNote], wording: Wording
) -> Iterator[str]:
    """A game's rulings and options."""
    yield wording.fill(("game", "title"), game.figures())
    yield f"  {wording.fill(('game', 'credit'), game.figures())}"
    if game.house is not None:
        yield from ("", house_label(game, wording))
    for clause in house_rules(game, wording.lang):
        yield from (f"  [{clause.id}] {clause.title}", f"    {clause.text}")
    yield from ("", wording.say("explain", "heading", "all-rulings"))
    why = reasons(game, wording)
    for ruling in rulings:
        yield f"  {wording.fill(('explain', 'ruling'), ruling)}"
        yield f"    {wording.say('basis', 'edge', ruling.basis, text=ruling.text)}"
        if ruling.basis == "ruling" and ruling.clause in why:
            yield f"    {wording.say('rulebook', 'why', reason=why[ruling.clause])}"
    yield from ("", wording.say("explain", "heading", "options"))
    for note in notes:
        yield f"  {note.name}={written(note.value)} [{', '.join(note.clauses)}] {note.question}"
        for value, meaning in note.meanings.items():
            is_default = value == written(note.default)
            yield f"    {wording.say('explain', 'value', value=value, default=is_default, meaning=meaning)}"
        if len(note.meanings) < len(note.allowed):
            low, high = note.allowed[0], note.allowed[-1]
            yield f"    {wording.say('explain', 'range', low=low, high=high, default=note.default)}"


def _indented(body: Iterable[str], by: int = 2) -> list[str]:
    return [(" " * by + line).rstrip() for line in body]
