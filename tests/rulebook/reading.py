"""Reading a document back as its reader would, through parsers that are not ours."""

import io
import json
import re
import tomllib
from functools import cache
from html.parser import HTMLParser
from itertools import product
from math import hypot
from random import Random
from typing import NamedTuple

import pytest
import tomli_w
from markdown_it import MarkdownIt
from pypdf import PdfReader

from talaia_rules import CHANCE, Match, new_game
from talaia_rules.play import make_bot
from talaia_rules.registry import BUILT_IN
from talaia_rules.rulebook import rulebook
from tests.secrecy.rules import RULES
from tests.support import ROOT

every_game = pytest.mark.parametrize("name", BUILT_IN)
every_language = pytest.mark.parametrize("lang", ["en", "fr"])
GAMES, LANGUAGES, FORMATS = tuple(BUILT_IN), ("en", "fr"), ("html", "md", "pdf")
PLAN = "plan-de-secours"


def sweep(quick, **axes):
    """Every combination of the values given. `make test` runs the `quick` ones, and `make deep` them all."""
    cases, quick = list(product(*axes.values())), {each if len(axes) > 1 else (each,) for each in quick}
    assert quick <= set(cases)
    marked = [pytest.param(*case, marks=[] if case in quick else pytest.mark.deep) for case in cases]
    return pytest.mark.parametrize(list(axes), marked)


# A reference takes seconds to typeset and to read back, so the quick tests share one PDF of it.
every_format = sweep(["html", "md"], format=FORMATS)


class Page(HTMLParser):
    """The elements of some HTML, and its text outside pictures, scripts and styles."""

    def __init__(self, html):
        super().__init__()
        self.elements, self.pieces, self.hidden = [], [], 0
        self.feed(html)
        self.tags = {tag for tag, _ in self.elements}
        self.text = " ".join("".join(self.pieces).split())

    def handle_starttag(self, tag, attributes):
        self.elements.append((tag, dict(attributes)))
        self.hidden += tag in ("svg", "script", "style", "title")
        self.pieces += [" "] * (tag in ("td", "th", "dd", "p", "li"))

    def handle_endtag(self, tag):
        self.hidden -= tag in ("svg", "script", "style", "title")

    def handle_data(self, data):
        self.pieces += [data] * (not self.hidden)

    def values(self, attribute):
        return [attributes[attribute] for _, attributes in self.elements if attribute in attributes]


@cache
def page_of(book):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return Page(book.text if book.format == "html" else markdown.render(book.text))


class Printed(NamedTuple):
    """Some words of a PDF, with their height above the foot of the page and their size, both in points."""

    text: str
    height: float
    size: float


@cache
def _read(book):
    def read(page):
        runs = []

        def note(text, transform, matrix, _, size):
            if text.strip():
                scale = hypot(*transform[:2]) * hypot(*matrix[:2])
                runs.append(Printed(text, matrix[5] * transform[3] + transform[5], size * scale))

        return page.extract_text(visitor_text=note), runs

    return [read(page) for page in PdfReader(io.BytesIO(book.content)).pages]


def pdf_pages(book):
    return [text for text, _ in _read(book)]


def printed(book):
    """Each page's runs of words."""
    return [runs for _, runs in _read(book)]


def squeezed(text):
    """Text without what a typesetter is free to change: spaces, the apostrophe's shape, and capitals."""
    return "".join(text.split()).replace("’", "'").casefold()


@cache
def words(book):
    return squeezed("".join(pdf_pages(book)) if book.format == "pdf" else page_of(book).text)


def says(book, text):
    return squeezed(text) in words(book)


def built(name, lang="en", format="html", players=None, edition="reference", paper="a4", **options):
    """A book as the command builds it, for every number of players unless one is given. Tests share it."""
    return _built(name, lang, format, players, edition, paper, frozenset(options.items()))


@cache
def _built(name, lang, format, players, edition, paper, options):
    game = new_game(name, players, dict(options))
    return rulebook(game, lang=lang, format=format, edition=edition, paper=paper, all_players=players is None)


def shared_pdf():
    """The one reference in PDF that the quick tests read."""
    return built(PLAN, "fr", "pdf", new_game(PLAN).players)


def frames(html):
    """A stepping page's moves, each with its pictures put back together."""
    data = json.loads(re.search(r'<script id="data"[^>]*>(.*?)</script>', html, re.DOTALL)[1])
    for frame in data["frames"]:
        runs = zip(frame["panels"][::2], frame["panels"][1::2], strict=True)
        frame["panels"] = "".join(line for first, count in runs for line in data["lines"][first:][:count])
    return data["frames"]


@cache
def played(name, moves, **labels):
    """The first moves of a seeded match between bots."""
    game, rng = new_game(name), Random(name)
    match, bot = Match(game, **labels), make_bot(game, RULES[name].bot, rng)
    while (state := match.state).to_act and match.move_count < moves:
        actor = state.to_act[0]
        match = match.play(
            actor, state.random_outcome(rng) if actor is CHANCE else bot.choose(state.view(actor))
        )
    return match


def english(name):
    return tomllib.loads((ROOT / "spec" / name / "en.toml").read_text("utf-8"))


def language_file(path, texts):
    path.write_text(tomli_w.dumps(texts), encoding="utf-8")
    return str(path)
