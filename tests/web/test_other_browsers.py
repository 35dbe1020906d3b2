"""A short game, a reload, a question and a clause, in Firefox and in WebKit."""

from random import Random

import pytest

from tests.web.drivers import firefox, until, webkit
from tests.web.hosting import export_site, hosted
from tests.web.player import AIM, FIXED_SEED, PREFERENCES, READY

pytestmark = pytest.mark.browsers
SHORT_GAME = "#/plan-de-secours/play?players=2&option.target=1"


class Driven:
    def __init__(self, send):
        self.send, self.rng = send, Random(0)

    def run(self, function, *arguments):
        return self.send("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)

    def text(self, selector):
        return until(lambda: self.run("(wanted) => document.querySelector(wanted)?.textContent", selector))

    def state(self):
        return until(lambda: self.run(READY))

    def click_any(self, chance=None):
        x, y = self.run(AIM, self.rng.random() if chance is None else chance)
        move = {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}
        steps = [move, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        self.send("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])
        return self.state()


def play_ask_and_read(page, address):
    page.send("Navigate", url=address)
    page.text(".bar")
    page.run("(chosen) => { localStorage['talaia-rules:preferences'] = JSON.stringify(chosen) }", PREFERENCES)
    page.send("Refresh")
    page.text(".bar")
    page.run("(place) => { location.hash = place }", SHORT_GAME)
    page.text("form .large")
    page.run(FIXED_SEED)
    page.run("() => document.querySelector('form .large').click()")
    assert page.state() == "turn"
    while "plays" not in page.text(".news"):
        page.click_any(chance=0)
    hand = page.text(".is-hand")
    page.send("Refresh")
    assert page.state() == "turn" and page.text(".is-hand") == hand
    for _ in range(100):
        if page.click_any() == "over":
            break
    assert "won by" in page.text(".prompt")

    page.run("(place) => { location.hash = place }", "#/plan-de-secours/ask?q=R, X, S, R, R")
    assert "lost at tile 5" in page.text(".verdict")
    page.run("() => document.querySelector('.answer .cite').click()")
    chosen = "() => document.querySelector('.rules > :last-child')?.shadowRoot.querySelector('.chosen')?.id"
    assert until(lambda: page.run(chosen)).startswith("reveal.")


def test_in_firefox_with_pyodide(tmp_path):
    with hosted(export_site(tmp_path / "site", "plan-de-secours")) as address, firefox(tmp_path) as send:
        play_ask_and_read(Driven(send), address)


def test_in_webkit_with_the_server(tmp_path, address):
    with webkit(tmp_path) as send:
        play_ask_and_read(Driven(send), address)
