"""`explain`: a record told move by move, with the clause behind each thing that happens."""

from collections.abc import Mapping

from attrs import evolve, field, frozen

from talaia_rules.core.actors import Actor
from talaia_rules.core.claims import Transition
from talaia_rules.core.events import Event
from talaia_rules.core.game import State
from talaia_rules.core.moves import Move
from talaia_rules.core.options import written
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.values.strings import printable
from talaia_rules.explain.alternatives import alternatives
from talaia_rules.explain.answer import Explanation, Finding, Step
from talaia_rules.explain.layout import lines, summary_lines
from talaia_rules.explain.rulings import OURS, option_notes, rulings_in
from talaia_rules.explain.summary import by_round, needs_summary, result, verdict
from talaia_rules.explain.unread_options import watched_replay
from talaia_rules.kit import kit_of
from talaia_rules.kit.sketch import Sketch
from talaia_rules.records.checking import why_refused
from talaia_rules.records.contents import IllegalRecordedMove
from talaia_rules.records.match import Match
from talaia_rules.records.record import Record, check_match_or_record
from talaia_rules.text.clauses import Clause, clauses
from talaia_rules.text.wording import Wording, house_label


def explain(match: Match[State] | Record, *, lang: str = "en") -> Explanation:
    """Explain a match, or a record, which may end in a refused move."""
    check_match_or_record(match)
    record = match if isinstance(match, Record) else Record.of(match)
    replay = watched_replay(record)
    game, played, illegal = record.game, replay.match, replay.illegal
    teller = _Teller(
        Wording.of(game, lang, record.names),
        {c.id: c for c in clauses(game, lang=lang)},
        kit_of(game).sketch(),
    )

    transitions = played.transitions()
    steps = [teller.step(number, step) for number, step in enumerate(transitions, 1)]
    if illegal is not None:
        steps.append(teller.refused(illegal, *record.moves[illegal.number - 1]))
    used = {
        (finding.clause, basis) for step in steps for finding in step.findings for basis in finding.rests_on
    }
    rested_on = (ruling for clause in teller.clauses.values() for ruling in rulings_in(clause))
    typed = record.position is not None
    explanation = Explanation(
        title=printable(record.title),
        table=_table(record, teller.wording),
        start=teller.sketch.position(played.start, teller.wording) if typed else "",
        steps=tuple(steps),
        end=teller.sketch.position(played.state, teller.wording),
        result=result(played.state, teller.wording),
        rulings=tuple(ruling for ruling in rested_on if (ruling.clause, ruling.basis) in used),
        alternatives=tuple(alternatives(record, replay, teller.wording)),
        text="",
        verdict=verdict(transitions, played.state, illegal, teller.wording),
        warnings=tuple(kit_of(game).questions().warnings(played.start, teller.wording)) if typed else (),
    )
    notes = {note.name: note for note in option_notes(game, lang=lang)}
    if needs_summary(transitions):
        summary = summary_lines(explanation, by_round(transitions, teller.wording), teller.wording)
        explanation = evolve(explanation, summary="\n".join(summary))
    return evolve(explanation, text="\n".join(lines(explanation, notes, teller.wording)))


@frozen
class _Teller:
    wording: Wording
    clauses: Mapping[str, Clause]
    sketch: Sketch
    _told: dict[Event, Finding] = field(factory=dict, init=False)

    def step(self, number: int, step: Transition[State]) -> Step:
        findings = [self._event(event) for event in step.events]
        if any(map(self.sketch._may_draw, step.events)):
            game, after = step.after.game, step.after.view(None)
            for place, event in enumerate(step.events):
                if drawing := self.sketch.event(game, event, after, self.wording):
                    findings[place] = evolve(findings[place], drawing=drawing)
        return Step(number, self.wording.actor(step.actor), str(step.move), False, tuple(findings))

    def _event(self, event: Event) -> Finding:
        """Most events of a long record recur, so each is worded once."""
        if (finding := self._told.get(event)) is None:
            finding = self._told[event] = self._finding(event, event.meets_ruled_edge())
        return finding

    def refused(self, illegal: IllegalRecordedMove, actor: Actor, move: Move) -> Step:
        finding = evolve(self._finding(illegal.refusal, True), text=why_refused(illegal, self.wording))
        return Step(illegal.number, self.wording.actor(actor), str(move), True, (finding,))

    def _finding(self, subject: Event | Refusal, on_edge: bool) -> Finding:
        clause = self.clauses[subject.clause]
        passages = clause.passages if on_edge else clause.passages[:1]
        rests_on = tuple(passage.basis for passage in passages if passage.basis in OURS)
        return Finding(self.wording.describe(subject), clause.id, rests_on, clause.changed_by, "")


def _table(record: Record, wording: Wording) -> str:
    game = record.game
    departures = ", ".join(f"{name}={written(value)}" for name, value in game.options.departures().items())
    table = wording.say(
        "explain",
        "table",
        game=wording.say("game", "title"),
        players=game.players,
        options=departures,
        own_components=game.own_components() is not None,
    )
    return f"{table} {house_label(game, wording)}".rstrip()
