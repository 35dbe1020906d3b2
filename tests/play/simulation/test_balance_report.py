"""The HTML balance report, its charts, and each game's own statistics."""

import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from talaia_rules.kit import kit_of
from talaia_rules.play import balance_report, play_match, simulate
from talaia_rules.play.simulation import charts
from talaia_rules.talaia import Options, Talaia

NAMES = ["<script>alert(1)</script>", '"><img src=x>', "", "W" * 200]


@pytest.fixture(scope="module")
def result():
    return simulate(Talaia(), 8, bots=["heuristic", "random"], rotate=True, names=NAMES)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], set(), []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes.update(name for name, _ in attrs)

    def handle_data(self, data):
        self.texts.append(data.strip())


def test_the_page_is_self_contained_and_names_stay_text(result):
    html = balance_report(result)
    page = Page(html)
    assert {"script", "img", "link"}.isdisjoint(page.tags)
    assert {"src", "href"}.isdisjoint(page.attributes)
    assert "url(" not in html
    assert set(NAMES) <= set(page.texts)


def test_each_chart_has_a_text_alternative_and_a_table(result):
    html = balance_report(result)
    titles = ["By seat", "By bot", "How the games go", "Final scores", "Where points come from"]
    titles += ["Prices by round", "How often each choice", "How often each rule"]
    sections = re.findall("<section>.*?</section>", html, re.DOTALL)
    for title, section in zip(titles, map(ElementTree.fromstring, sections), strict=True):
        assert section.find("h2").text.startswith(title)
        assert section.find(".//{*}svg[@role='img']/{*}title").text.strip()
        assert section.findall(".//table/tbody/tr/th[@scope='row']")


def test_a_run_with_no_finished_game_says_so():
    html = balance_report(simulate(Talaia(), 2, cap=1))
    assert "2 games were unfinished" in html
    assert "<svg" not in html


def test_bars_and_whiskers_are_to_scale():
    bars = [charts.Bar("a", 4, "4", (3, 6)), charts.Bar("b", -2, "-2")]
    picture = charts.bar_chart(bars, lambda value, places: f"{value:g}", "bars")
    drawing = ElementTree.fromstring(picture.svg)
    ticks = {text.text: float(text.get("x")) for text in drawing.iterfind(".//{*}text[@font-size='12']")}
    spans = [(float(bar.get("x")), float(bar.get("width"))) for bar in drawing.iterfind(".//{*}g/{*}rect")]
    assert spans[0] == pytest.approx((ticks["0"], ticks["4"] - ticks["0"]), abs=0.02)
    assert spans[1] == pytest.approx((ticks["-2"], ticks["0"] - ticks["-2"]), abs=0.02)
    low, high = map(float, re.search(r'd="M([\d.]+) 15L([\d.]+) 15"', picture.svg).groups())
    assert (low, high) == pytest.approx(((ticks["2"] + ticks["4"]) / 2, ticks["6"]), abs=0.02)


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ([0], [0, 0.5, 1]),
        ([0.31], [0, 0.1, 0.2, 0.3, 0.4]),
        ([-1, 13], [-5, 0, 5, 10, 15]),
        ([-2], [-2, -1.5, -1, -0.5, 0]),
    ],
)
def test_an_axis_has_round_ticks_that_span_the_data_and_zero(values, ticks):
    assert charts.Axis.over(values, 0, 100).ticks == pytest.approx(ticks)


def test_bins_leave_no_gap_and_lose_no_score():
    assert charts.binned({-3: 1, 0: 2, 4: 3, 12: 4}, 4) == [
        (range(-5, 0), 1),
        (range(5), 5),
        (range(5, 10), 0),
        (range(10, 15), 4),
    ]
    assert charts.binned({7: 2}) == [(range(7, 8), 2)]


def test_talaias_sources_of_points_add_up_to_the_scores(result):
    points = result.topics[0]
    assert points.topic.rows == ("sales", "tricks", "repelled", "fire")
    totals = [sum(column) for column in zip(*points.means, strict=True)]
    assert totals == pytest.approx([seat.score.value for seat in result.by_seat])


def test_talaias_topics_match_the_table_at_each_sale():
    game = Talaia(3, Options(repel_bonus=5))
    steps = play_match(game, "heuristic", seed=2).transitions()
    (_, tricks, repelled, _), prices = kit_of(game).statistics().measure(steps)
    sales = [step.before.position() for step in steps if step.cites("sale.supply")]
    assert prices == tuple(tuple(sale["prices"][island] for sale in sales) for island in ("MA", "ME", "IB"))
    assert tricks == tuple(sum(sale["tricks"][seat] for sale in sales) for seat in range(3))
    assert repelled == tuple(sum(5 * sale["repelled"][seat] for sale in sales) for seat in range(3))
    assert any(repelled)
