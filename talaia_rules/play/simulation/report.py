"""A simulation's balance report: its findings, then a chart for each table."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from talaia_rules.core.errors import InputError
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit.drawing.svg import Shape, element
from talaia_rules.play.simulation import charts, summary
from talaia_rules.play.simulation.figures import (
    Glossary,
    Group,
    Table,
    decimal,
    is_share,
    percent,
    worth_showing,
)
from talaia_rules.play.simulation.findings import findings, glossary, seats_are_confounded
from talaia_rules.play.simulation.page import bars_in_words, page, section
from talaia_rules.play.simulation.totals import Measured, Simulation, Standing
from talaia_rules.text.wording import Wording

_SCORE_ROWS = 8


def balance_report(result: Simulation, *, lang: str = "en") -> str:
    """A simulation as a self-contained HTML page: findings, wins by seat and bot, and how the games went."""
    if not isinstance(result, Simulation):
        raise InputError(f"expected the result of simulate(game), found {quoted(result)}")
    wording = Wording.of(result.game, lang, [seat.name for seat in result.by_seat])
    headline = summary.headline(result, wording).items()
    nothing = [element("p", wording.say("simulate", "report", "no-games"))]
    return page(
        result.game,
        [(line, "warning" if key in ("partial", "unfinished") else None) for key, line in headline],
        findings(result, wording),
        _sections(result, wording) if result.finished else nothing,
        wording,
    )


def _sections(result: Simulation, wording: Wording) -> Iterator[Shape]:
    for standings, table in summary.standings(result, wording):
        yield _wins(result, standings, table, wording)
    words = glossary(result, wording)
    topics = {measured.topic: measured for measured in result.topics}
    for group in words.groups:
        if group.topic is not None:
            yield _topic(result, topics[group.topic], wording)
            continue
        yield _group(result, group, words, wording)
        if group.id == "game":
            yield _scores(result, wording)


def _wins(result: Simulation, standings: Sequence[Standing], table: Table, wording: Wording) -> Shape:
    # Where a game can end with no winner, an even share is of the games that had one.
    won = sum(seat.wins.value for seat in result.by_seat if seat.wins)
    confounded = seats_are_confounded(result)
    bars = [
        charts.Bar(
            row[0],
            wins.value,
            percent(wins.value, wording),
            None if wins.low is None or wins.high is None else (wins.low, wins.high),
            None if confounded else won * side.seats / result.game.players,
        )
        for side, row in zip(standings, table.rows, strict=True)
        if (wins := worth_showing(side.wins, result.finished))
    ]
    chart = charts.bar_chart(bars, partial(_percent, wording), _alt(table, bars, wording))
    notes = [
        "wins",
        *["whiskers"] * any(bar.interval for bar in bars),
        "confounded" if confounded else "even",
    ]
    return section(table, chart, " ".join(wording.say("simulate", "report", note) for note in notes))


def _scores(result: Simulation, wording: Wording) -> Shape:
    say, total = partial(wording.say, "simulate", "report"), sum(result.scores.values())
    counts = dict(result.scores.pairs)
    rows = tuple(
        (
            wording.say("simulate", "range", low=scores[0], high=scores[-1])
            if len(scores) > 1
            else wording.word(scores[0]),
            str(count),
            percent(count / total, wording),
        )
        for scores, count in charts.binned(counts, _SCORE_ROWS)
    )
    table = Table(say("scores"), (say("score"), say("count"), say("share")), rows)
    spread = say("spread", low=min(counts), high=max(counts), mode=max(counts, key=counts.__getitem__))
    write = partial(_decimal, wording)
    chart = charts.histogram(counts, partial(_percent, wording), write, say("score"), spread)
    return section(table, chart, spread)


def _topic(result: Simulation, measured: Measured, wording: Wording) -> Shape:
    table, write = summary.topic_table(result, measured, wording), partial(_decimal, wording)
    series = [(row[0], means) for row, means in zip(table.rows, measured.means, strict=True)]
    bars = [charts.Bar(label, fmean(means), write(fmean(means), 2)) for label, means in series]
    if measured.topic.chart == "bars":
        chart = charts.bar_chart(bars, write, _alt(table, bars, wording))
    else:
        alt = wording.say("simulate", "report", "lines", title=table.title)
        chart = charts.line_chart(series, table.headings[1:], write, alt)
    return section(table, chart, wording.say("statistics", measured.topic.id, "note"))


def _group(result: Simulation, group: Group, words: Glossary, wording: Wording) -> Shape:
    means = {measure: summary.sample_of(result, measure).mean for measure in group.measures}
    shown, note = list(means), group.note
    if group.id == "game":
        # Moves and points have nothing to be measured against here.
        shown, note = (
            [key for key in shown if is_share(key)],
            f"{note} {wording.say('balance', 'shares-only')}",
        )
    elif len(shown) > charts.MOST_ROWS:
        shown = sorted(shown, key=means.__getitem__)[: charts.MOST_ROWS]
        note = f"{note} {wording.say('balance', 'rarest', count=len(shown))}"
    full = 1 if group.id == "game" else max(means[key] for key in shown)
    rows = [
        charts.Row(words.row_name(key), (means[key],), (words.value(key, means[key]),), full) for key in shown
    ]
    alt = bars_in_words(group.title, [(row.label, row.written[0]) for row in rows], wording)
    return section(summary.group_table(result, group, words, wording), charts.row_chart(rows, (), alt), note)


def _alt(table: Table, bars: Sequence[charts.Bar], wording: Wording) -> str:
    return bars_in_words(table.title, [(bar.label, bar.written) for bar in bars], wording)


def _percent(wording: Wording, value: float, places: int) -> str:
    return percent(value, wording, max(0, places - 2))


def _decimal(wording: Wording, value: float, places: int) -> str:
    return decimal(value, wording, places)
