"""A comparison's pairs as text: the findings, then the tables, which the HTML report shares."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from talaia_rules.play.simulation.chance import FEW_GAMES, Measure, Verdict
from talaia_rules.play.simulation.figures import NO_VALUE, Group, Table, percent, signed, worth_showing
from talaia_rules.play.simulation.intervals import Estimate
from talaia_rules.text.wording import Wording
from talaia_rules.verify.comparison.effect import Effect
from talaia_rules.verify.comparison.findings import Findings, bots_of
from talaia_rules.verify.report_text import indented

if TYPE_CHECKING:
    from talaia_rules.verify.comparison.compare import Comparison


def effect_part(comparison: "Comparison", lang: str) -> str:
    """The findings and the sampled figures, or `""` if no pair was asked for."""
    wording, effect = Wording.of(comparison.baseline, lang), comparison.effect
    if not effect.requested:
        return ""
    found = Findings(comparison, wording)
    lines = [wording.say("compare", "heading", "effect"), *indented(headline(comparison, wording).values())]
    if findings := [line for finding in found for line in finding.lines()]:
        lines += ["", wording.say("balance", "findings"), *indented(findings)]
    if comparison._study.main.use != "used":
        return "\n".join(lines)
    tables = [share_table(effect, wording)]
    notes = []
    if effect.finished:
        tables.append(shift_table(found))
        for group in found.glossary.groups:
            # The rules are many, so the text has only those that changed.
            changed = [key for key in group.measures if found.study.verdicts[key].beyond_chance]
            if measures := changed if group.id == "rules" else group.measures:
                tables.append(group_table(found, group, measures))
        notes = ["", *indented([*legend(found), wording.say("balance", "compare", "all-rules")])]
    for table in tables:
        lines += ["", table.title, *indented(_aligned([table.headings, *table.rows]))]
    return "\n".join([*lines, *notes])


def headline(comparison: "Comparison", wording: Wording) -> dict[str, str]:
    """What was played: sentences, by their key in the language file."""
    effect, study = comparison.effect, comparison._study
    unfinished = effect.played - effect.finished
    notes = {
        "partial": effect.partial,
        "checks-partial": comparison._stopped and not effect.partial,
        "paired": True,
        "unfinished": unfinished,
        "skill": study.skill.shift.games,
    }
    values = {
        "effect": effect,
        "bots": bots_of(study.main),
        "seed": comparison.seed,
        "unfinished": unfinished,
    }
    values["skill"] = study.skill.shift.games
    return {key: wording.say("compare", key, **values) for key, applies in notes.items() if applies}


def legend(found: Findings) -> Iterator[str]:
    """How to read the tables."""
    if found.study.main.effect.finished >= FEW_GAMES:
        yield found.wording.say("balance", "compare", "legend")
    if (second := found.study.second) and second.use == "used":
        yield found.wording.say("balance", "compare", "second-legend", second=bots_of(second))


def pair_shares(effect: Effect) -> dict[str, Estimate | None]:
    """The shares of pairs, by their key in the language file."""
    return {
        "affected": worth_showing(effect.affected, effect.played),
        "scores": worth_showing(effect.scores_change, effect.finished),
        "winners": worth_showing(effect.winners_change, effect.finished),
    }


def share_table(effect: Effect, wording: Wording) -> Table:
    """How often the readings part, and how often that tells on the end."""
    headings = tuple(wording.say("compare", "columns", key) for key in ("pairs", "share", "interval"))
    shares = pair_shares(effect).items()
    rows = tuple((wording.say("compare", "rows", key), *share_cells(share, wording)) for key, share in shares)
    return Table(wording.say("compare", "heading", "shares"), headings, rows).without_empty_columns()


def shift_table(found: Findings) -> Table:
    """What each seat gains."""
    effect, wording = found.study.main.effect, found.wording
    keys = ("seat", "score", "interval", "wins", "interval")
    rows = []
    for seat, shifts in enumerate(zip(effect.score_shifts, effect.win_shifts, strict=True)):
        score, wins = (worth_showing(shift, effect.finished) for shift in shifts)
        rows.append(
            (found.seat(seat), *shift_cells(score, wording, 1, 2), *shift_cells(wins, wording, 100, 1))
        )
    headings = tuple(wording.say("compare", "columns", key) for key in keys)
    return Table(wording.say("compare", "heading", "shifts"), headings, tuple(rows)).without_empty_columns()


def group_table(found: Findings, group: Group, measures: Sequence[Measure]) -> Table:
    """Some measures under each reading, with their change, and the second bot's if it checked them."""
    study, words, wording = found.study, found.glossary, found.wording
    second = study.second_verdicts if study.second and study.second.use == "used" else {}

    def change(measure: Measure, verdict: Verdict | None) -> str:
        if verdict is None:
            return NO_VALUE
        return words.change(measure, verdict.difference) + ("*" if verdict.beyond_chance else " ")

    rows = []
    for key in measures:
        contrast = study.contrast(key)
        sides = [words.value_and_share(key, side) for side in (contrast.baseline, contrast.variant)]
        rows.append(
            (words.row_name(key), *sides, change(key, study.verdicts[key]), change(key, second.get(key)))
        )
    headings = (
        "",
        *(wording.say("compare", side) for side in ("baseline", "variant")),
        wording.say("compare", "columns", "change"),
        wording.say("compare", "columns", "second"),
    )
    return Table(group.title, headings, tuple(rows)).without_empty_columns()


def share_cells(share: Estimate | None, wording: Wording) -> tuple[str, str]:
    """A share and its interval, as percentages."""
    return _cells([None if value is None else percent(value, wording) for value in _parts(share)], wording)


def shift_cells(shift: Estimate | None, wording: Wording, scale: int, places: int) -> tuple[str, str]:
    """A shift and its interval, with their signs."""
    parts = [None if value is None else signed(scale * value, wording, places) for value in _parts(shift)]
    return _cells(parts, wording)


def _parts(estimate: Estimate | None) -> tuple[float | None, ...]:
    return (None, None, None) if estimate is None else (estimate.value, estimate.low, estimate.high)


def _cells(parts: Sequence[str | None], wording: Wording) -> tuple[str, str]:
    value, low, high = parts
    return value or NO_VALUE, wording.say("simulate", "range", low=low, high=high) if low else NO_VALUE


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *figures in rows:
        yield "  ".join([name.ljust(widths[0]), *map(str.rjust, figures, widths[1:])])
