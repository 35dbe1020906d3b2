"""The page of a balance report, for `simulate` and `compare`: HTML with no script and nothing to fetch."""

from collections.abc import Iterable, Sequence
from typing import Literal

from talaia_rules.core.game import Game, State
from talaia_rules.kit.drawing.svg import Picture, Shape, element
from talaia_rules.play.simulation.figures import Finding, Table
from talaia_rules.text.wording import Wording

_STYLE = """
body { margin: 0; background: #f3efe4; color: #1e2830; font: 16px/1.45 Helvetica, Arial, sans-serif; }
main, header, footer { max-width: 62rem; margin: 0 auto; padding: 0 0.6rem; overflow-wrap: anywhere; }
h1 { font-size: 1.6rem; line-height: 1.2; margin: 1.2rem 0 0.6rem; }
h2 { font-size: 1.15rem; margin: 0 0 0.3rem; }
header p { margin: 0.2rem 0; }
header .warning { border-left: 4px solid #a8281e; background: #fff; padding: 0.5rem; font-weight: bold; }
header .answer { margin: 0 0 0 1.2rem; }
section, .findings { background: #fff; border-radius: 8px; margin: 1rem 0; padding: 0.8rem 0.5rem; }
section { break-inside: avoid; }
section > p, footer { color: #4a545c; font-size: 0.9rem; }
section > p { margin: 0 0 0.5rem; }
.findings { border-top: 4px solid #0b5c94; }
.findings p, .findings ul { margin: 0.5rem 0; max-width: 48rem; }
.findings ul { padding-left: 1.3rem; }
.findings .main { font-weight: bold; }
svg { display: block; width: 100%; max-width: 26rem; height: auto; }
.scroll { overflow-x: auto; }
.lines div { white-space: pre; min-height: 1.45em; font: 0.8rem/1.45 Menlo, Consolas, monospace; }
table { width: 100%; border-collapse: collapse; font-size: 0.8rem; font-variant-numeric: tabular-nums; }
th, td { padding: 0.3em 0.2em; border-bottom: 1px solid #c4c2b8; text-align: right; overflow-wrap: normal; }
th:first-child { font-weight: normal; text-align: left; max-width: 9rem; overflow-wrap: break-word; }
thead th { font-weight: normal; color: #4a545c; vertical-align: bottom; }
.figure { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.6rem; }
@media (min-width: 50rem) {
  section, .findings { padding: 1rem 1.2rem; }
  table { font-size: 0.9rem; }
  th:first-child { max-width: 15rem; }
  .figure { grid-template-columns: 24rem minmax(0, 1fr); gap: 1.5rem; align-items: start; }
}
"""


def page(
    game: Game[State],
    headline: Iterable[tuple[str, Literal["warning", "answer"] | None]],
    findings: Sequence[Finding],
    sections: Iterable[Shape],
    wording: Wording,
) -> str:
    """The whole page. Each line of the `headline` comes with any style that sets it apart."""
    name = wording.find("game", "title") or game.name
    title = wording.say("simulate", "report", "title", game=name, players=game.players)
    lines = [element("p", line, class_=style) for line, style in headline]
    body = element(
        "body",
        element("header", element("h1", title), *lines),
        element("main", *([_findings(findings, wording)] if findings else []), *sections),
        element("footer", element("p", wording.say("simulate", "report", "footer"))),
    )
    head = element(
        "head",
        element("meta", charset="utf-8"),
        element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        element("title", title),
        Shape(f"<style>{_STYLE}</style>"),
    )
    return f"<!doctype html>\n{element('html', head, body, lang=wording.say('simulate', 'lang')).markup}\n"


def _findings(findings: Sequence[Finding], wording: Wording) -> Shape:
    parts = [element("h2", wording.say("balance", "findings"))]
    for finding in findings:
        parts.append(element("p", finding.text, class_="main" if finding.stands_out else None))
        if finding.items:
            parts.append(element("ul", *(element("li", item) for item in finding.items)))
    return element("div", *parts, class_="findings")


def section(table: Table, chart: Picture, note: str) -> Shape:
    """A chart beside the table of its figures."""
    # An empty cell would be written `<th/>`, which HTML does not close.
    head = element("tr", *(element("th", heading or " ", scope="col") for heading in table.headings))
    rows = [
        element(
            "tr", element("th", name or " ", scope="row"), *(element("td", cell or " ") for cell in cells)
        )
        for name, *cells in table.rows
    ]
    figures = _scrolling(table.title, element("table", element("thead", head), element("tbody", *rows)))
    figure = element("div", Shape(chart.svg), figures, class_="figure")
    return element("section", element("h2", table.title), element("p", note), figure)


def listing(title: str, lines: Iterable[str]) -> Shape:
    """Text that keeps its columns."""
    text = element("div", *(element("div", line or " ") for line in lines), class_="lines")
    return element("section", element("h2", title), _scrolling(title, text))


def _scrolling(title: str, content: Shape) -> Shape:
    return element("div", content, role="region", tabindex=0, aria_label=title, class_="scroll")


def bars_in_words(title: str, values: Iterable[tuple[str, str]], wording: Wording) -> str:
    """The text alternative of a bar chart, from each label and its value as written."""
    return wording.say("simulate", "report", "bars", title=title, values=[" ".join(pair) for pair in values])
