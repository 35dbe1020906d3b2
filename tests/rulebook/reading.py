"""Reading a document back as its reader would, through parsers that are not ours."""

import io
import json
import re
import tomllib
from functools import cache
from html.parser import HTMLParser
from random import Random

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
every_format = pytest.mark.parametrize("format", ["html", "md", "pdf"])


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


def page_of(book):
    markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    return Page(book.text if book.format == "html" else markdown.render(book.text))


@cache
def pdf_pages(book):
    return [page.extract_text() for page in PdfReader(io.BytesIO(book.content)).pages]


def squeezed(text):
    """Text without what a typesetter is free to change: spaces, the apostrophe's shape, and capitals."""
    return "".join(text.split()).replace("’", "'").casefold()


@cache
def words(book):
    return squeezed("".join(pdf_pages(book)) if book.format == "pdf" else page_of(book).text)


def says(book, text):
    return squeezed(text) in words(book)


@cache
def built(name, lang="en", format="html", players=None, edition="reference", **options):
    """A book as the command builds it, for every number of players unless one is given."""
    game = new_game(name, players, options)
    return rulebook(game, lang=lang, format=format, edition=edition, all_players=players is None)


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
