"""How soon the page answers a click, served and in Pyodide. Run: python benchmarks/clicks.py

One person clicks at random in Chromium, against the usual bots. A click is timed inside the page, from the
event until the frame that shows its result has been drawn. It needs `npm install` in tests/node.
"""

import argparse
import statistics
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from talaia_rules.registry import BUILT_IN
from tests.browsing import chromium
from tests.web.hosting import export_site, hosted, served
from tests.web.player import Player

STOPWATCH = """() => {
    window.times = [];
    addEventListener("click", ({ target, timeStamp }) => {
        if (!target.closest(".choice")) return;
        const watcher = new MutationObserver(() => {
            watcher.disconnect();
            requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - timeStamp)));
        });
        watcher.observe(target.closest(".table").querySelector(".dock"), { attributeFilter: ["data-state"] });
    }, { capture: true });
}"""


def report(way: str, target: int, address: str, clicks: int) -> None:
    with chromium() as browser:
        began = time.perf_counter()
        player = Player(browser, address)
        player.find(".boxes").wait_for()
        player.find("progress").wait_for(state="hidden")
        print(f"{way}: ready after {time.perf_counter() - began:.1f} s; the aim is {target} ms")
        player.page.emulate_media(reduced_motion="no-preference")
        player.page.evaluate(STOPWATCH)
        for game in BUILT_IN:
            state = "over"
            while len(times := player.page.evaluate("times")) < clicks:
                assert state != "fault", player.find(".prompt").inner_text()
                state = player.start(game) if state == "over" else player.click_any()
                player.page.wait_for_function("() => document.getAnimations().length === 0")
            player.page.evaluate("times.length = 0")
            median, slow = statistics.median(times), statistics.quantiles(times, n=10)[-1]
            print(f"  {game:<16} {len(times):>4} clicks  median {median:4.0f} ms  9 in 10 {slow:4.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=100, help="the number of clicks in each game")
    clicks = parser.parse_args().clicks
    with served() as address:
        report("served", 100, address, clicks)
    with tempfile.TemporaryDirectory() as folder, hosted(export_site(Path(folder) / "site")) as address:
        report("Pyodide", 300, address, clicks)


if __name__ == "__main__":
    main()
