"""The printed page as an editor checks it, measured on the PDF."""

from tests.rulebook.reading import GAMES, LANGUAGES, PLAN, built, printed, sweep

HEIGHTS = {"a4": 842, "letter": 792}
ABOVE_THE_FOOTER = 42
LARGEST_TEXT = 12

every_book = sweep(
    [(PLAN, "learn", "en", "a4"), (PLAN, "faq", "en", "a4")],
    name=GAMES,
    edition=["learn", "faq", "reference"],
    lang=LANGUAGES,
    paper=HEIGHTS,
)


def last_lines(book):
    """The lowest words of each page."""
    pages = ([run for run in page if run.height > ABOVE_THE_FOOTER] for page in printed(book))
    return [min(page, key=lambda run: run.height) for page in pages]


@every_book
def test_no_page_is_half_empty(name, edition, lang, paper):
    lines = last_lines(built(name, lang, "pdf", edition=edition, paper=paper))
    assert [number for number, line in enumerate(lines, 1) if line.height > HEIGHTS[paper] / 2] == []


@every_book
def test_no_page_ends_with_a_heading(name, edition, lang, paper):
    lines = last_lines(built(name, lang, "pdf", edition=edition, paper=paper))
    # The reference ends with the aid, whose text is as large as fits.
    assert [
        line for line in lines[: -1 if edition == "reference" else None] if line.size > LARGEST_TEXT
    ] == []


@every_book
def test_no_label_is_too_small_to_read(name, edition, lang, paper):
    """Single figures on pawns may be smaller, and so may the lettering in the cover's art."""
    first, *others = printed(built(name, lang, "pdf", edition=edition, paper=paper))
    under_the_art = [run for run in first if run.height < 0.7 * HEIGHTS[paper]]
    runs = [run for page in (under_the_art, *others) for run in page]
    assert [run for run in runs if run.size < (5 if run.text.strip().isdigit() else 6)] == []
