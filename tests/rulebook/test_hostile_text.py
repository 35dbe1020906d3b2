"""A user's text stays text."""

import re
from xml.etree import ElementTree

import pytest

from talaia_rules import ComponentsError, new_game
from talaia_rules.rulebook import draw, rulebook, stepping_page
from tests.rulebook.reading import (
    FORMATS,
    GAMES,
    Page,
    built,
    english,
    every_game,
    frames,
    language_file,
    page_of,
    played,
    says,
    sweep,
)

HOSTILE = (
    "<script>alert(1)</script> #let x = 1 *x* a|b _y_ `z` $m$ @ref "
    "[l](u) ![i](p/q.svg) ~~s~~ &amp; \\ </svg> // c"
)
OPENINGS = ["# x", "- x", "+ x", "1. x", "1) x", "> x", "= x", "    x", "x\n\n# y", "---", "```", "<!-- x"]


@sweep(["html", "md"], format=FORMATS)
def test_titles_and_component_names_come_out_as_text(format, tmp_path):
    texts = english("talaia")
    texts["game"]["title"] = f"T1 {HOSTILE}"
    texts["chapters"]["setup"] = f"T2 {HOSTILE}"
    texts["clauses"]["play.follow"]["title"] = f"T3 {HOSTILE}"
    texts["clauses"]["play.follow"]["ruling"] = f"T4 {HOSTILE}"
    texts["glossary"]["fire"]["term"] = f"T5 {HOSTILE}"
    texts["terms"]["Island"]["MA"] = f"T6 {HOSTILE}"
    texts["handbook"]["cards"]["good"] = f"T7 {HOSTILE}"
    book = rulebook(new_game("talaia"), lang=language_file(tmp_path / "xx.toml", texts), format=format)
    assert [number for number in range(1, 8) if not says(book, f"T{number} {HOSTILE}")] == []
    assert says(book, f"T6 {HOSTILE} olive oil"), "a table cell was split"
    if format != "pdf":
        page, usual = page_of(book), page_of(built("talaia", format=format))
        assert page.tags == usual.tags
        assert set(page.values("href")) == set(usual.values("href")) and page.values("src") == usual.values(
            "src"
        )
    for picture in book.pictures.values():
        assert ElementTree.fromstring(picture).find(".//{*}script") is None


def test_no_text_is_read_as_typst_code(tmp_path):
    texts = english("talaia")
    texts["game"]["title"], texts["aid"] = f"T1 {HOSTILE}", {"play": {"pillage": ["x", f"T2 {HOSTILE}"]}}
    lang = language_file(tmp_path / "xx.toml", texts)
    book = rulebook(new_game("talaia"), lang=lang, format="pdf", edition="aid")
    assert says(book, f"T1 {HOSTILE}") and says(book, f"T2 {HOSTILE}")


@sweep(["# x", "1. x", "x\n\n# y"], opening=OPENINGS)
def test_a_paragraph_cannot_open_a_markdown_block(opening, tmp_path):
    texts = english("plan-de-secours")
    texts["game"]["tagline"] = opening
    lang = language_file(tmp_path / "xx.toml", texts)
    book = rulebook(new_game("plan-de-secours"), lang=lang, format="md", edition="faq", all_players=True)
    usual = page_of(built("plan-de-secours", format="md", edition="faq"))
    assert [tag for tag, _ in page_of(book).elements] == [tag for tag, _ in usual.elements]
    assert says(book, f"Plan de Secours {opening} Questions and answers")


@pytest.mark.parametrize("card", ["<script>", "#let", "a|b"])
def test_a_card_cannot_take_a_name_that_notation_could_not_write(card):
    with pytest.raises(ComponentsError, match=re.escape(card)):
        new_game("plan-de-secours", components={"floors": [{"name": card, "kind": "distance", "cells": 3}]})


@pytest.mark.parametrize("edition", ["reference", "learn"])
def test_a_cards_own_name_comes_out_as_text(edition):
    game = new_game(
        "plan-de-secours", components={"floors": [{"name": "**x**", "kind": "distance", "cells": 3}]}
    )
    assert says(rulebook(game, format="md", edition=edition), "**x** a tile 3 cells")


@sweep(["talaia"], name=GAMES)
def test_names_and_the_title_are_text_on_a_stepping_page(name):
    names = ("<script>", "</script><b>", "*x* a|b", "#let\x1b[31m")[: new_game(name).players]
    html = stepping_page(played(name, 30, names=names, title=HOSTILE))
    page, usual = Page(html), Page(stepping_page(played(name, 30)))
    assert [tag for tag, _ in page.elements] == [tag for tag, _ in usual.elements]
    assert HOSTILE in page.text and "\x1b" not in html
    assert any("</script><b>" in frame["heading"] for frame in frames(html))
    assert not {"script", "b"} & Page("".join(frame["panels"] for frame in frames(html))).tags


@every_game
def test_names_are_text_in_a_picture(name):
    names = ["<script>", "a&b", '"x"\x00', "W" * 200][: new_game(name).players]
    root = ElementTree.fromstring(draw(played(name, 30).state, names=names).svg)
    labels = [label.text for label in root.iterfind(".//{*}text")]
    for shown in ("<script>", "a&b", '"x"\\x00'):
        assert any(label.startswith(shown) for label in labels), shown
    assert max(map(len, labels)) < 100
