"""What every rulebook holds, in each format."""

import io
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from talaia_rules import InputError, MissingExtra, clauses, new_game
from talaia_rules.rulebook import rulebook
from talaia_rules.rulebook.formats import markup
from tests.rulebook.reading import (
    FORMATS,
    GAMES,
    LANGUAGES,
    PLAN,
    built,
    every_format,
    every_game,
    every_language,
    page_of,
    pdf_pages,
    says,
    shared_pdf,
    squeezed,
    sweep,
)

AUTHORS = {"talaia": "Jordi Salord", "plan-de-secours": "IELLO", "tobago": "Bruce Allen"}


@sweep(
    [*((name, "en", "md") for name in GAMES), (PLAN, "fr", "html"), (PLAN, "fr", "pdf")],
    name=GAMES,
    lang=LANGUAGES,
    format=FORMATS,
)
def test_a_book_has_every_clause_and_the_credit(name, lang, format):
    book = built(name, lang, format, new_game(name).players)
    for clause in clauses(new_game(name), lang=lang):
        assert says(book, clause.id) and all(says(book, passage.text) for passage in clause.passages), (
            clause.id
        )
    assert says(book, AUTHORS[name])
    assert says(book, {"en": "unofficial", "fr": "non officielles"}[lang])
    assert says(book, "écrit par un modèle de langage") == (lang == "fr")


@every_game
@pytest.mark.parametrize("format", ["html", "md"])
def test_the_parts_come_in_teaching_order_and_every_link_leads_to_one(name, format):
    page = page_of(built(name, format=format))
    ids = page.values("id")
    rules = [clause.id for clause in clauses(new_game(name))]
    order = ["overview", "components", *rules, "rulings", "options", "glossary", "aid"]
    assert [id for id in ids if id in order] == order
    assert len(ids) == len(set(ids))
    assert set(page.values("href")) - {"data:,"} <= {f"#{id}" for id in ids}


@every_format
def test_clauses_are_numbered_by_chapter(format):
    assert says(built("talaia", format=format), "1.1 The deck")
    assert says(built("talaia", format=format), "3.3 Following")


@sweep([*((name, "md") for name in GAMES), (PLAN, "html")], name=GAMES, format=FORMATS)
def test_what_is_not_published_is_labelled_and_what_is_published_is_not(name, format):
    book, joint = built(name, "en", format, new_game(name).players), "·" * (format == "md")
    for passage in (passage for clause in clauses(new_game(name)) for passage in clause.passages):
        for basis, label in {"ruling": "ruling", "stand-in": "stand-in", "base-game": "base game"}.items():
            if passage.basis in (basis, "published"):
                assert says(book, label + joint + passage.text) == (passage.basis == basis), passage


@every_game
def test_html_is_one_file_with_a_text_for_each_picture(name):
    book = built(name)
    page = page_of(book)
    assert not book.pictures and not page.values("src")
    assert not re.search(r"url\(|@import", book.text)
    pictures = re.findall("<svg.*?</svg>", book.text, re.DOTALL)
    assert len(pictures) > 15
    assert all(ElementTree.fromstring(picture).findtext("{*}title").strip() for picture in pictures)


@every_game
def test_markdown_links_to_exactly_its_pictures_each_with_a_text(name):
    book = built(name, format="md")
    page = page_of(book)
    assert set(page.values("src")) == set(book.pictures) and len(book.pictures) > 5
    assert all(page.values("alt"))
    assert all(ElementTree.fromstring(svg).tag.endswith("svg") for svg in book.pictures.values())


@pytest.mark.deep
@every_game
@every_language
def test_the_player_aid_is_the_last_page_of_the_pdf_and_no_more(name, lang):
    switches = {spec.name: True for spec in new_game(name).options.specs() if spec.default is False}
    last = squeezed(pdf_pages(built(name, lang, "pdf", **switches))[-1])
    heading, footnote = {"en": ("Player aid", "rules prevail"), "fr": ("Aide de jeu", "font foi")}[lang]
    assert squeezed(heading) in last and squeezed(footnote) in last


def test_the_pdf_has_a_title_and_a_language_and_no_date():
    reader = PdfReader(io.BytesIO(shared_pdf().content))
    assert reader.metadata.title.startswith("Plan de Secours") and reader.root_object["/Lang"] == "fr"
    assert reader.metadata.creation_date is None


@pytest.mark.deep
@every_game
@pytest.mark.parametrize("format", FORMATS)
def test_another_process_gives_the_same_bytes(name, format, tmp_path):
    program = (
        "import sys; from talaia_rules import new_game; from talaia_rules.rulebook import rulebook\n"
        "game = new_game(sys.argv[1], int(sys.argv[2]))\n"
        f"rulebook(game, lang='fr', format='{format}').save('book.{format}')"
    )
    fewest = new_game(name).player_counts[0]
    elsewhere = {**os.environ, "PYTHONHASHSEED": "1234", "TZ": "Asia/Tokyo", "LC_ALL": "C"}
    subprocess.run(
        [sys.executable, "-c", program, name, str(fewest)], cwd=tmp_path, env=elsewhere, check=True
    )
    for path, content in built(name, "fr", format, fewest).files(f"book.{format}").items():
        assert (tmp_path / path).read_bytes() == content, path


def test_a_book_is_bytes_and_unless_it_is_a_pdf_text():
    html, pdf = built("talaia"), shared_pdf()
    assert str(html).startswith("<!DOCTYPE html>") and bytes(pdf).startswith(b"%PDF-")
    with pytest.raises(InputError, match="a PDF has no text form"):
        _ = pdf.text


def test_an_unknown_format_is_refused():
    with pytest.raises(InputError, match=r"format: .*docx"):
        rulebook(new_game("talaia"), format="docx")


@pytest.mark.parametrize(("format", "module", "extra"), [("html", "jinja2", "docs"), ("pdf", "typst", "pdf")])
def test_a_missing_extra_is_named(format, module, extra, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    markup._environment.cache_clear()
    with pytest.raises(MissingExtra, match=rf"\[{extra}\]"):
        rulebook(new_game("talaia"), format=format, edition="aid")
