"""What all editions share, and what the reference adds to its clauses."""

import io
import re

import pytest
from pypdf import PdfReader

from talaia_rules import InputError, clauses, new_game
from talaia_rules.rulebook import rulebook
from talaia_rules.rulebook.counts import merged
from talaia_rules.rulebook.document import is_a_book
from talaia_rules.rulebook.editions import EDITIONS
from talaia_rules.text.wording import Wording
from talaia_rules.tobago.kit.pictures.lesson import ready_to_play
from tests.rulebook.reading import built, page_of, pdf_pages, says, shared_pdf, squeezed
from tests.support import run_cli


@pytest.mark.parametrize("edition", ["reference", "learn"])
def test_without_players_a_book_covers_every_number_of_them(edition):
    tobago, plan = (built(name, format="md", edition=edition) for name in ("tobago", "plan-de-secours"))
    assert re.search(
        "With 2 players, [^.]* 6 clues. With 3 or 4 players, [^.]* 4 clues", page_of(tobago).text
    )
    assert re.search("With 2 or 3 players, [^.]*3 points[^.]*. With 4 or 5 [^.]*2 points", page_of(plan).text)
    talaia = built("talaia", format="md", edition=edition)
    assert "| 3 or 4 | 1 | 13 | 12 |" in talaia.text and "| 5 | 4 | 7 | 6 |" in talaia.text
    assert says(talaia, "rules for 3 to 5 players")


def test_only_the_sentences_that_differ_are_repeated():
    texts = {
        2: "Shuffle. Deal 6. Play.",
        3: "Shuffle. The hand is 4. Play.",
        4: "Shuffle. The hand is 4. Play.",
    }
    expected = "Shuffle. With 2 players: Deal 6. With 3 or 4 players, the hand is 4. Play."
    assert merged(texts, Wording.of(new_game("tobago"))) == expected


@pytest.mark.parametrize(("paper", "points"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_the_command_puts_an_edition_on_its_paper_under_a_name_of_its_own(paper, points, tmp_path):
    flags = ["--edition", "print", "--paper", paper, "--format", "pdf", "--out", tmp_path]
    assert run_cli("rulebook", "plan-de-secours", *flags)[0] == 0
    page = PdfReader(io.BytesIO((tmp_path / "plan-de-secours-print.en.pdf").read_bytes())).pages[0]
    assert (round(page.mediabox.width), round(page.mediabox.height)) == points


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_edition_is_known_to_be_ours(edition):
    for format in EDITIONS[edition].formats:
        is_shared = (edition, format) == ("reference", "pdf")
        book = shared_pdf() if is_shared else built("plan-de-secours", format=format, edition=edition)
        assert is_a_book(book.content), format


@pytest.mark.parametrize("argument", ["edition", "paper"])
def test_an_unknown_edition_or_paper_is_refused(argument):
    with pytest.raises(InputError, match=f"{argument}: .*deluxe"):
        rulebook(new_game("talaia"), **{argument: "deluxe"})


def test_the_index_gives_clauses_on_screen_and_pages_on_paper():
    assert "- Price limits · [6.6](#market.bounds)" in built("talaia", format="md").text
    pages = [squeezed(page) for page in pdf_pages(shared_pdf())]
    number = next(number for number, page in enumerate(pages, 1) if "reveal.repeat" in page)
    assert squeezed(f"Répétitions {number}") in "".join(pages).rpartition("index")[2]


def test_the_reason_for_a_ruling_is_in_the_appendix_and_not_in_the_rule():
    rules, _, appendix = built("tobago", format="md").text.partition('<a id="rulings">')
    assert "some cells have a twin" in appendix and "some cells have a twin" not in rules
    assert not any(
        re.search(r"\b[Tt]he text\b|stray line", each.text) for each in clauses(new_game("tobago"))
    )


@pytest.mark.parametrize("players", [None, 5])
def test_no_example_opens_with_a_lost_on_the_bare_start(players):
    assert "Start, the Lost" not in built("plan-de-secours", format="md", players=players).text


def pictures_in(book):
    return {file: alt for alt, file in re.findall(r"!\[(.*)\]\(pictures/(.*)\.svg\)", book.text)}


def test_an_example_draws_its_subject():
    book = built("tobago", format="md", volcano=True)
    alts = pictures_in(book)
    assert re.match("Before.*After", alts["move-amulet"])
    assert "Amulet: A3." in alts["move-amulet"]
    assert "Turned up: 3 and a curse." in alts["share-curse"]
    assert "P2: A3." in alts["volcano-effect"] and "Crocodile 1: C5." in alts["volcano-effect"]
    assert "lacks a rose" not in book.text


@pytest.mark.parametrize(
    ("name", "panel", "example_with", "example_without"),
    [
        ("talaia", "Prices, before and after", "market-rise", "trick-highest"),
        ("plan-de-secours", "Scores", "score-first-right", "reveal-repeat"),
        ("tobago", "Sharing treasure", "share-offer", "dig-discover"),
        ("tobago", "Scores", "share-curse", "amulet-rise"),
    ],
)
def test_an_example_draws_nothing_but_its_subject(name, panel, example_with, example_without):
    alts = pictures_in(built(name, format="md"))
    assert panel in alts[example_with] and panel not in alts[example_without]


def test_tobagos_set_up_shows_each_tribe_on_its_hut():
    view = ready_to_play(new_game("tobago"))
    assert {hunter.cell for hunter in view.hunters if hunter.pawn.kind == "tribe"} == set(view.huts)
