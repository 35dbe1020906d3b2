"""A comparison as a balance report: findings, each table with a chart of both readings, and the example."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Literal

from talaia_rules.kit.drawing.svg import Picture, Shape
from talaia_rules.play.simulation import charts
from talaia_rules.play.simulation.chance import Measure
from talaia_rules.play.simulation.figures import Group, is_share, percent
from talaia_rules.play.simulation.page import bars_in_words, listing, page, section
from talaia_rules.text.wording import Wording
from talaia_rules.verify.comparison import effect_text, report_text
from talaia_rules.verify.comparison.findings import Findings

if TYPE_CHECKING:
    from talaia_rules.verify.comparison.compare import Comparison


def whole(comparison: "Comparison", lang: str) -> str:
    """The page."""
    wording, games = Wording.of(comparison.baseline, lang), (comparison.baseline, comparison.variant)
    headline: list[tuple[str, Literal["warning", "answer"] | None]] = [
        (line.strip(), "answer" if line.startswith("    ") else None)
        for line in report_text.readings(*games, wording, lang)
    ]
    if comparison.effect.requested:
        notes = effect_text.headline(comparison, wording).items()
        headline += [(line, None if key in ("paired", "skill") else "warning") for key, line in notes]
    found = Findings(comparison, wording)
    sections = list(_sections(found)) if found.study.main.use == "used" else []
    example = report_text.example_lines(comparison, wording)
    sections.append(listing(wording.say("compare", "heading", "example"), example))
    return page(comparison.baseline, headline, list(found), sections, wording)


def _sections(found: Findings) -> Iterator[Shape]:
    effect, wording = found.study.main.effect, found.wording
    if effect.finished:
        table = effect_text.shift_table(found)
        seats = [("wins", str(seat)) for seat in range(len(effect.bots))]
        chart = _both_readings(found, table.title, seats, [row[0] for row in table.rows], one_scale=True)
        yield section(table, chart, wording.say("balance", "compare", "seats-note"))
        yield from (_group(found, group) for group in found.glossary.groups)
    table = effect_text.share_table(effect, wording)
    rows = [
        charts.Row(row[0], (share.value,), (percent(share.value, wording),), 1)
        for row, share in zip(table.rows, effect_text.pair_shares(effect).values(), strict=True)
        if share is not None
    ]
    alt = bars_in_words(table.title, [(row.label, row.written[0]) for row in rows], wording)
    yield section(table, charts.row_chart(rows, (), alt), wording.say("balance", "compare", "shares-note"))


def _group(found: Findings, group: Group) -> Shape:
    shown, notes, say = list(group.measures), [group.note], found.wording.say
    own_scales = group.id in ("game", "rules")
    if len(shown) > charts.MOST_ROWS:
        shown.sort(key=lambda key: (not found.study.verdicts[key].beyond_chance, -found.relative_change(key)))
        del shown[charts.MOST_ROWS :]
        notes.append(say("balance", "compare", "largest", count=len(shown)))
    labels = [found.glossary.row_name(key) for key in shown]
    chart = _both_readings(found, group.title, shown, labels, one_scale=not own_scales)
    if own_scales:
        notes.append(say("balance", "compare", "own-scales"))
    table = effect_text.group_table(found, group, group.measures)
    if group.id == "game":
        notes += effect_text.legend(found)
    return section(table, chart, " ".join(notes))


def _both_readings(
    found: Findings, title: str, measures: Sequence[Measure], labels: Sequence[str], one_scale: bool
) -> Picture:
    contrasts = {key: found.study.contrast(key) for key in measures}
    means = {key: (both.baseline[key].mean, both.variant[key].mean) for key, both in contrasts.items()}
    longest = {key: max(map(abs, pair)) for key, pair in means.items()}
    rows = [
        charts.Row(
            label,
            means[key],
            tuple(found.glossary.value(key, mean) for mean in means[key]),
            max(longest.values()) if one_scale else 1 if is_share(key) else longest[key],
        )
        for key, label in zip(measures, labels, strict=True)
    ]
    sides = [found.wording.say("compare", side) for side in ("baseline", "variant")]
    alt = bars_in_words(title, [(row.label, " → ".join(row.written)) for row in rows], found.wording)
    return charts.row_chart(rows, sides, alt)
