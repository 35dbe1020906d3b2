"""A comparison throughout a scope, in words and as plain data."""

from talaia_rules.play.simulation.figures import percent
from talaia_rules.records.contents import house_entry
from talaia_rules.text.wording import Wording
from talaia_rules.verify.comparison.report_data import difference_data
from talaia_rules.verify.comparison.report_text import readings, shared_lead_up, side_by_side
from talaia_rules.verify.comparison.throughout import Kind, Throughout
from talaia_rules.verify.report_text import indented, scope_count, scope_data, scope_words

_MOST_KINDS = 12


def whole(answer: Throughout, lang: str) -> str:
    """The readings, the scope, the share and kinds of the cases that differ, and an example."""
    baseline, scope = answer.games[0], answer.scope
    wording = Wording.of(baseline, lang)
    lines = [*readings(*answer.games, wording, lang), scope_words(baseline, scope, wording), ""]
    count = scope_count(scope, wording)
    if answer.example is None:
        return "\n".join([*lines, wording.say("compare", "scope", "same", count=count)])

    def share(cases: int) -> dict[str, object]:
        return {"cases": cases, "share": percent(cases / scope.count, wording)}

    rows = [(_in_words(kind, wording), cases) for kind, cases in answer.kinds[:_MOST_KINDS]]
    if rest := sum(cases for _, cases in answer.kinds[_MOST_KINDS:]):
        rows.append((wording.say("compare", "scope", "others", kinds=len(answer.kinds) - _MOST_KINDS), rest))
    lines.append(wording.say("compare", "scope", "differ", count=count, **share(answer.differing)))
    lines += indented(
        wording.say("compare", "scope", "row", kind=kind, **share(cases)) for kind, cases in rows
    )
    example = [*shared_lead_up(answer.example, wording), "", *side_by_side(answer.example, wording)]
    return "\n".join([*lines, "", wording.say("compare", "scope", "example"), *indented(example)])


def _in_words(kind: Kind, wording: Wording) -> str:
    parting, (ours, theirs) = kind.parting, kind.clauses
    side = wording.say("compare", "baseline" if parting.refusals[0] else "variant")
    values = {"keys": parting.keys, "side": side, "clause": parting.refusals[0] or parting.refusals[1] or ""}
    return wording.say("compare", "scope", parting.kind, baseline=ours, variant=theirs, **values)


def as_data(answer: Throughout) -> dict[str, object]:
    """The answer as JSON-ready data, the same in every language. Records are given as their text."""
    baseline, variant = answer.games
    return {
        "game": baseline.name,
        "players": baseline.players,
        "baseline": baseline.options.values(),
        "variant": variant.options.values(),
        **house_entry(baseline, "baseline_house"),
        **house_entry(variant, "variant_house"),
        "basis": "exhaustive",
        "scope": scope_data(baseline, answer.scope),
        "same": not answer.kinds,
        "differing": answer.differing,
        "kinds": [
            {
                "kind": kind.parting.kind,
                "keys": list(kind.parting.keys),
                "refused": dict(zip(("baseline", "variant"), kind.parting.refusals, strict=True)),
                "clauses": dict(zip(("baseline", "variant"), map(list, kind.clauses), strict=True)),
                "cases": cases,
            }
            for kind, cases in answer.kinds
        ],
        "example": difference_data(answer.example),
    }
