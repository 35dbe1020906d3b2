"""The pieces to print, measured on the rendered page."""

import re
import shutil
import subprocess

import pytest

from talaia_rules import InputError, new_game
from talaia_rules.rulebook import rulebook
from tests.house.test_words import everything_replaced
from tests.rulebook.reading import built, pdf_pages, says, words
from tests.support import run_cli, unavailable

PIXELS_PER_MM = 5
ERUPTION, RIFTS, FISSURES = (bytes.fromhex(colour) for colour in ("ef8158", "f4b183", "f6dcae"))


def pieces(game, **settings):
    return rulebook(game, **{"edition": "print", "format": "pdf", "all_players": True, **settings})


def rendered(book, page):
    """A page's rows of pixels, as poppler draws it."""
    if not shutil.which("pdftoppm"):
        unavailable("pdftoppm is not installed")
    flags = ["-r", str(25.4 * PIXELS_PER_MM), "-f", str(page), "-l", str(page), "-aaVector", "no"]
    image = subprocess.run(["pdftoppm", *flags], input=book.content, capture_output=True, check=True).stdout
    head = re.match(rb"P6\s(\d+)\s\d+\s255\s", image)
    length = 3 * int(head[1])
    return [image[start : start + length] for start in range(head.end(), len(image), length)]


def width_of(rows, colour):
    """From the first pixel of a colour to the last, in millimetres."""
    found = [row for row in rows if colour * 2 in row]
    left, right = min(row.find(colour) for row in found), max(row.rfind(colour) for row in found)
    return (right + 3 - left) / 3 / PIXELS_PER_MM


@pytest.mark.parametrize(
    ("paper", "cell"), [pytest.param("a4", 28, marks=pytest.mark.deep), ("letter", 22.5)]
)
def test_the_tiles_and_the_ruler_are_at_true_scale(paper, cell):
    rows = rendered(pieces(new_game("tobago"), paper=paper, cell_size=cell), 2)
    for colour, cells_across in ((ERUPTION, 5), (RIFTS, 3), (FISSURES, 1)):
        assert width_of(rows, colour) == pytest.approx(cells_across * cell, abs=0.7)
    ink = re.escape(bytes.fromhex("1e2830"))
    ruler = max(len(run) for row in rows[-25 * PIXELS_PER_MM :] for run in re.findall(b"(?:%s)*" % ink, row))
    assert ruler / 3 / PIXELS_PER_MM == pytest.approx(100, abs=0.5)


def test_the_eruption_has_nineteen_holes():
    rows = [row for row in rendered(built("tobago", format="pdf", edition="print"), 2) if ERUPTION * 2 in row]
    cell, holes = 28 * PIXELS_PER_MM, []
    for line in range(5):
        row = rows[round(cell / 3**0.5 + line * cell * 3**0.5 / 2)]
        holes.append(len(re.findall(b"\xff{90,}", row[row.find(ERUPTION) : row.rfind(ERUPTION)])))
    assert holes == [3, 4, 5, 4, 3]


@pytest.mark.deep
def test_a_tile_that_is_wider_than_the_page_comes_in_parts_at_true_scale():
    book = pieces(new_game("tobago"), cell_size=44)
    assert sum(width_of(rendered(book, page), ERUPTION) for page in (2, 3)) == pytest.approx(5 * 44, abs=1)
    assert says(book, "tape them edge to edge")


@pytest.mark.parametrize(
    ("name", "pages"),
    [("talaia", 1), ("plan-de-secours", 1), pytest.param("tobago", 3, marks=pytest.mark.deep)],
)
def test_every_page_has_a_ruler_and_none_spills_over(name, pages):
    found = pdf_pages(pieces(new_game(name), lang="fr", paper="letter"))
    assert len(found) == pages and all("Imprimez" in page and "cm" in page for page in found)


def test_a_score_sheet_follows_the_options_the_players_and_the_house():
    assert says(built("talaia", format="pdf", edition="print", fire_bonus=4), "+4 or −2")
    assert not says(pieces(new_game("talaia").with_house(everything_replaced("talaia"))), "+3 or −2")
    both = built("plan-de-secours", format="pdf", edition="print")
    assert says(both, "2 or 3 players, the first to 3 points") and says(both, "first to 2 points")


@pytest.mark.deep
def test_the_track_is_that_of_the_components():
    usual = built("tobago", format="pdf", edition="print")
    assert words(usual).count("0–1:back") == 4 and words(usual).count("4–9:forward") == 4
    assert says(usual, "our stand-in") and not says(usual, "0–9")
    step = {"tile": "rifts", "effect": "halt", "stay": 7, "on": 3}
    own = pieces(new_game("tobago", components={"volcano": [{"tile": "gone"}, step, {"tile": "gone"}]}))
    assert says(own, "0–6: stay 7–9: forward") and not says(own, "our stand-in")


@pytest.mark.parametrize("size", [0, 19, 61, float("nan"), "30"])
def test_a_cell_size_out_of_range_is_refused(size):
    with pytest.raises(InputError, match="cell size: expected 20 to 60 millimetres"):
        pieces(new_game("tobago"), cell_size=size)


def test_the_command_writes_a_pdf_and_nothing_else(tmp_path):
    assert run_cli("rulebook", "tobago", "--edition", "print", "--cell-size", "25", "--out", tmp_path)[0] == 0
    assert (tmp_path / "tobago-print.en.pdf").read_bytes().startswith(b"%PDF")
    code, _, error = run_cli("rulebook", "tobago", "--edition", "print", "--out", tmp_path / "x.html")
    assert code == 2 and "only as pdf" in error
    assert "only the print edition" in run_cli("rulebook", "tobago", "--cell-size", "25")[2]
