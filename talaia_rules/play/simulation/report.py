"""The balance report: one HTML page, with no script and nothing to fetch. Each chart has its table."""

from collections.abc import Iterator, Sequence
from functools import partial
from statistics import fmean

from talaia_rules.core.errors import InputError
from talaia_rules.core.values.strings import quoted
from talaia_rules.kit.drawing.svg import Picture, Shape, element
from talaia_rules.play.simulation import charts, summary
from talaia_rules.play.simulation.summary import Table
from talaia_rules.play.simulation.totals import Measured, Simulation, Standing
from talaia_rules.text.wording import Wording

_SCORE_ROWS = 8
_STYLE = """
body { margin: 0; background: #f3efe4; color: #1e2830; font: 16px/1.45 Helvetica, Arial, sans-serif; }
main, header, footer { max-width: 62rem; margin: 0 auto; padding: 0 0.6rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; line-height: 1.2; margin: 1.2rem 0 0.6rem; }
h2 { font-size: 1.15rem; margin: 0 0 0.3rem; }
header p { margin: 0.2rem 0; }
header .warning { border-left: 4px solid #a8281e; background: #fff; padding: 0.5rem; font-weight: bold; }
section { background: #fff; border-radius: 8px; margin: 1rem 0; padding: 0.8rem 0.5rem; break-inside: avoid; }
section > p, footer { color: #4a545c; font-size: 0.9rem; }
section > p { margin: 0 0 0.5rem; }
svg { display: block; width: 100%; max-width: 26rem; height: auto; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 0.8rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3em 0.2em; border-bottom: 1px solid #c4c2b8; text-align: right; overflow-wrap: normal; }
th:first-child { text-align: left; max-width: 9rem; overflow-wrap: break-word; }
thead th { font-weight: normal; color: #4a545c; vertical-align: bottom; }
@media (min-width: 50rem) {
  section { padding: 1rem 1.2rem; }
  table { font-size: 0.9rem; }
  .figure { display: grid; grid-template-columns: 24rem minmax(0, 1fr); gap: 1.5rem; align-items: center; }
}
"""


def balance_report(result: Simulation, *, lang: str = "en") -> str:
    """A simulation as a self-contained HTML page: wins by seat and bot, scores, and the game's own topics."""
    if not isinstance(result, Simulation):
        raise InputError(f"expected the result of simulate(game), found {quoted(result)}")
    wording = Wording.of(result.game, lang)
    game = wording.find("game", "title") or result.game.name
    title = wording.say("simulate", "report", "title", game=game, players=result.game.players)
    lines = [
        element("p", line, **{"class": "warning" if key in ("partial", "unfinished") else None})
        for key, line in summary.headline(result, wording).items()
    ]
    body = element(
        "body",
        element("header", element("h1", title), *lines),
        element("main", *(_sections(result, wording) if result.finished else [_note(wording, "no-games")])),
        element("footer", _note(wording, "footer")),
    )
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("title", title),
        Shape(f"<style>{_STYLE}</style>"),
    )
    return f"<!doctype html>\n{element('html', head, body, lang=wording.say('simulate', 'lang')).markup}\n"


def _sections(result: Simulation, wording: Wording) -> Iterator[Shape]:
    yield _wins(result, result.by_seat, summary.seat_table(result, wording), wording)
    if len(result.by_bot) > 1:
        yield _wins(result, result.by_bot, summary.bot_table(result, wording), wording)
    yield _scores(result, wording)
    for measured in result.topics:
        yield _topic(result, measured, wording)


def _wins(result: Simulation, standings: Sequence[Standing], table: Table, wording: Wording) -> Shape:
    # Where a game can end with no winner, an even share is of the games that had one.
    won = sum(seat.wins.value for seat in result.by_seat if seat.wins)
    bars = [
        charts.Bar(
            side.name,
            wins.value,
            summary.percent(wins.value, wording),
            (wins.low or 0, wins.high or 0),
            won * side.seats / result.game.players,
        )
        for side in standings
        if (wins := side.wins)
    ]
    chart = charts.bar_chart(bars, partial(_percent, wording), _alt(table, bars, wording))
    return _section(table, chart, _note(wording, "wins"))


def _scores(result: Simulation, wording: Wording) -> Shape:
    say, total = partial(wording.say, "simulate", "report"), sum(result.scores.values())
    counts = dict(result.scores.pairs)
    rows = tuple(
        (
            wording.say("simulate", "range", low=scores[0], high=scores[-1])
            if len(scores) > 1
            else wording.word(scores[0]),
            str(count),
            summary.percent(count / total, wording),
        )
        for scores, count in charts.binned(counts, _SCORE_ROWS)
    )
    table = Table(say("scores"), (say("score"), say("count"), say("share")), rows)
    spread = say("spread", low=min(counts), high=max(counts), mode=max(counts, key=counts.__getitem__))
    write = partial(_decimal, wording)
    chart = charts.histogram(counts, partial(_percent, wording), write, say("score"), spread)
    return _section(table, chart, element("p", spread))


def _topic(result: Simulation, measured: Measured, wording: Wording) -> Shape:
    table, write = summary.topic_table(result, measured, wording), partial(_decimal, wording)
    series = [(row[0], means) for row, means in zip(table.rows, measured.means, strict=True)]
    bars = [charts.Bar(label, fmean(means), write(fmean(means), 2)) for label, means in series]
    if measured.topic.chart == "bars":
        chart = charts.bar_chart(bars, write, _alt(table, bars, wording))
    else:
        alt = wording.say("simulate", "report", "lines", title=table.title)
        chart = charts.line_chart(series, table.headings[1:], write, alt)
    return _section(table, chart, element("p", wording.say("statistics", measured.topic.id, "note")))


def _section(table: Table, chart: Picture, note: Shape) -> Shape:
    # An empty cell would be written `<th/>`, which HTML does not close.
    head = element("tr", *(element("th", heading or " ", scope="col") for heading in table.headings))
    rows = [
        element("tr", element("th", name or " ", scope="row"), *(element("td", cell) for cell in cells))
        for name, *cells in table.rows
    ]
    figures = element("table", element("thead", head), element("tbody", *rows))
    scroll = element("div", figures, role="region", tabindex=0, aria_label=table.title, **{"class": "scroll"})
    figure = element("div", Shape(chart.svg), scroll, **{"class": "figure"})
    return element("section", element("h2", table.title), note, figure)


def _alt(table: Table, bars: Sequence[charts.Bar], wording: Wording) -> str:
    values = [f"{bar.label} {bar.written}" for bar in bars]
    return wording.say("simulate", "report", "bars", title=table.title, values=values)


def _note(wording: Wording, key: str) -> Shape:
    return element("p", wording.say("simulate", "report", key))


def _percent(wording: Wording, value: float, places: int) -> str:
    return summary.percent(value, wording, max(0, places - 2))


def _decimal(wording: Wording, value: float, places: int) -> str:
    return summary.decimal(value, wording, places)
