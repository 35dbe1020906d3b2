"""A person at the page in Chromium, who clicks, or taps on a phone, and waits on what the page shows."""

import json
from pathlib import Path
from random import Random

from talaia_rules import Match

PHONE, LAPTOP = {"width": 360, "height": 740}, {"width": 1366, "height": 768}
PATIENCE = 120_000
# Nothing then happens by the clock, so the page never changes between a look and a click.
PREFERENCES = {"pace": "instant", "pauses": "wait"}
# The dock's state once the page waits for the user.
READY = """() => document.querySelector(
    "main > :not([hidden]) [aria-busy=false] .dock:not([data-state=waiting])")?.dataset.state"""
# Scrolls to one of the things that can be clicked, and gives a point at which it takes the click.
AIM = """(chance) => {
    const all = document.querySelectorAll("main > :not([hidden]) :is(svg .choice, .dock button.primary)");
    const piece = all[Math.floor(chance * all.length)];
    piece.scrollIntoView({ block: piece.closest(".dock") ? "nearest" : "center" });
    const box = piece.getBoundingClientRect();
    for (const [across, down] of [[.5, .5], [.25, .5], [.75, .5], [.5, .2], [.5, .8]]) {
        const point = [box.x + across * box.width, box.y + down * box.height];
        if (piece.contains(document.elementFromPoint(...point))) return point;
    }
    throw new Error(`${piece.outerHTML.slice(0, 200)} is covered`);
}"""


class Player:
    """`complaints` gathers script errors, dialogs, and requests for anything but the page's own files."""

    def __init__(self, browser, address, viewport=LAPTOP, *, context=None, **preferences):
        self.touches = viewport == PHONE
        self.context = context or browser.new_context(
            viewport=viewport, has_touch=self.touches, reduced_motion="reduce", locale="en"
        )
        self.context.set_default_timeout(PATIENCE)
        stored = json.dumps(json.dumps(PREFERENCES | preferences))
        self.context.add_init_script(
            f'try {{ localStorage["talaia-rules:preferences"] ??= {stored} }} catch {{}}'
        )
        self.page, self.rng, self.complaints = self.context.new_page(), Random(0), []
        self.home = address.partition("?")[0]
        ours = (self.home, f"blob:{self.home}")
        self.page.on("pageerror", lambda error: self.complaints.append(str(error)))
        self.page.on("dialog", lambda dialog: (self.complaints.append(dialog.message), dialog.dismiss()))
        self.page.on("request", lambda asked: asked.url.startswith(ours) or self.complaints.append(asked.url))
        self.page.goto(address)

    def go(self, place):
        self.page.goto(f"{self.home}#/{place}")

    def find(self, selector):
        return self.page.locator(selector).filter(visible=True)

    def press(self, label):
        self.find("button, a").get_by_text(label, exact=True).first.click()

    def start(self, game, query="", bots=None, names=()):
        """Start a game with the form. `bots` has a bot or "" by seat. The deal is the same every time."""
        self.go(f"{game}/play?{query}")
        for seat, bot in enumerate(bots or ()):
            self.find(f"[name=bot-{seat}]").select_option(bot)
        for seat, name in enumerate(names):
            self.find(f"[name=name-{seat}]").fill(name)
        self.find("form .large").wait_for()
        self.page.evaluate(FIXED_SEED)
        self.find("form .large").click()
        return self.state()

    def state(self):
        return self.page.wait_for_function(READY).json_value()

    def click_any(self):
        point = self.page.evaluate(AIM, self.rng.random())
        (self.page.touchscreen.tap if self.touches else self.page.mouse.click)(*point)
        return self.state()

    def play(self, clicks=10_000, until=("over", "fault")):
        state = self.state()
        while state not in until and (clicks := clicks - 1) >= 0:
            state = self.click_any()
        return state

    def to_turn(self):
        assert self.play(until=("turn", "over", "fault")) == "turn"

    def saved_text(self, label="Save the record"):
        with self.page.expect_download() as download:
            self.press(label)
        return Path(download.value.path()).read_text("utf-8")

    def saved_match(self, house=None):
        return Match.loads(self.saved_text(), house=house)


# The next random number that the page draws is a game's seed.
FIXED_SEED = """() => {
    crypto.getRandomValues = (numbers) => (delete crypto.getRandomValues, numbers.fill(7n << 11n));
}"""
