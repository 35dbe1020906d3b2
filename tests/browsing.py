"""A real Chromium that reaches nothing outside this computer, and the checks that every page must pass."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.support import ROOT, unavailable

NODE_MODULES = ROOT / "tests" / "node" / "node_modules"
AXE = NODE_MODULES / "axe-core" / "axe.min.js"
OFFLINE = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]

SIDEWAYS = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
SERIOUS = """axe.run({ resultTypes: ["violations"] }).then((found) => found.violations
    .filter((each) => ["serious", "critical"].includes(each.impact))
    .map((each) => `${each.id}: ${each.nodes[0].html}`))"""


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    if program is None:
        unavailable("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=OFFLINE)


def serious_faults(page):
    if not AXE.exists():
        unavailable("axe-core is not installed: run `npm install` in tests/node")
    page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(SERIOUS)
