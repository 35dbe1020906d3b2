"""The HTML pages in a real Chromium, with axe-core from tests/node."""

import io

import pytest
from pypdf import PdfReader

from talaia_rules import new_game
from talaia_rules.rulebook import stepping_page
from tests.browsing import SIDEWAYS, chromium, serious_faults
from tests.conformance.samples import example_records
from tests.rulebook.reading import GAMES, LANGUAGES, built, every_game, played, squeezed, sweep

PHONE, DESKTOP = 360, 1400

DEAD_LINKS = """[...document.links].map((link) => link.getAttribute("href"))
    .filter((href) => !(href.startsWith("#") && document.getElementById(href.replace(/^#(\\d+\\/)?/, ""))))"""
CUT_OFF_LABELS = """[...document.querySelectorAll("svg text")].filter((label) => {
    const inner = label.getBoundingClientRect(), outer = label.closest("svg").getBoundingClientRect();
    return inner.left < outer.left || inner.right > outer.right;
}).map((label) => label.textContent)"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def visit(browser, tmp_path):
    """Open some HTML from a file. Any console error, dialog or request for another file fails the test."""
    page, file, complaints = browser.new_page(), tmp_path / "page.html", []
    page.on(
        "console", lambda message: message.type in ("error", "warning") and complaints.append(message.text)
    )
    page.on("pageerror", lambda error: complaints.append(str(error)))
    page.on("dialog", lambda dialog: (complaints.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda asked: asked.url.startswith(file.as_uri()) or complaints.append(asked.url))

    def opened(html, width=PHONE, fragment=""):
        file.write_text(html, encoding="utf-8")
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(file.as_uri() + fragment)
        return page

    yield opened
    page.close()
    assert complaints == []


def in_the_widest_font(page):
    page.add_style_tag(content="body, svg { font-family: 'DejaVu Serif', serif !important; }")


def test_the_checks_catch_a_bad_page(visit):
    page = visit(
        '<link rel="icon" href="data:,"><a href="#gone">x</a><p style="width: 500px; color: #eee">Faint</p>'
        '<svg width="20" height="20"><text y="15">Too long</text></svg>'
    )
    assert page.evaluate(DEAD_LINKS) == ["#gone"] and page.evaluate(CUT_OFF_LABELS) == ["Too long"]
    assert page.evaluate(SIDEWAYS) > 0
    assert any(fault.startswith("color-contrast") for fault in serious_faults(page))


@sweep(
    [("talaia", "reference", "fr"), ("tobago", "learn", "fr")],
    name=GAMES,
    edition=["reference", "learn", "faq", "aid"],
    lang=LANGUAGES,
)
def test_a_rulebook_fits_a_phone_and_has_no_dead_link_or_cut_off_label(visit, name, edition, lang):
    page = visit(built(name, lang, edition=edition).text)
    page.evaluate("unfold(true)" if edition == "reference" else "")
    in_the_widest_font(page)
    assert (page.evaluate(SIDEWAYS), page.evaluate(DEAD_LINKS), page.evaluate(CUT_OFF_LABELS)) == (0, [], [])


@pytest.mark.deep
@pytest.mark.parametrize(
    ("name", "lang", "width", "options"),
    [
        ("talaia", "en", DESKTOP, {"fire_bonus": 4}),
        ("plan-de-secours", "fr", PHONE, {"danger": True}),
        ("tobago", "en", PHONE, {"volcano": True}),
    ],
)
def test_axe_finds_nothing_serious_in_a_rulebook(visit, name, lang, width, options):
    assert serious_faults(visit(built(name, lang, **options).text, width)) == []


@pytest.mark.deep
def test_an_islands_name_stays_on_its_card_in_a_wide_font(visit):
    page = visit(built("talaia").text, DESKTOP)
    in_the_widest_font(page)
    assert page.locator("#components svg text", has_text="Formentera").first.bounding_box()["width"] < 58


@pytest.mark.deep
def test_each_basis_looks_different_without_colour(visit):
    page = visit(built("tobago").text)
    look = "all => all.map(getComputedStyle).map((style) => style.borderLeftStyle)"
    assert len(set(page.locator("#reading :is(.passage, p.plain)").evaluate_all(look))) == 4


def test_a_link_by_id_shows_its_clause(visit):
    top = (
        visit(built("talaia").text, fragment="#market.smoke")
        .locator("[id='market.smoke']")
        .bounding_box()["y"]
    )
    assert -1 < top < 100


def test_the_search_ignores_accents_puts_titles_first_and_leads_to_the_clause(visit):
    page = visit(built("talaia", "fr").text)
    page.fill("#search input", "requisition")
    assert page.locator("#search a").first.get_attribute("href") == "#market.requisition"
    page.keyboard.press("Enter")
    assert page.url.endswith("#market.requisition")
    page.click(".back")
    assert -1 < page.locator("#contents").bounding_box()["y"] < 100
    page.fill("#search input", "fumée volcan")
    assert page.locator("#search a").count() == 0 and "Aucune règle" in page.inner_text("#search")


@pytest.mark.deep
@every_game
def test_in_print_the_player_aid_has_the_last_page_to_itself(visit, name):
    printed = PdfReader(io.BytesIO(visit(built(name).text).pdf(format="A4")))
    last = squeezed(printed.pages[-1].extract_text())
    assert last.endswith(str(len(printed.pages))) or last.startswith(str(len(printed.pages)))
    assert "playeraid" in last and "rulesprevail" in last and "glossary" not in last


def test_buttons_keys_and_the_slider_step_through_the_moves(visit):
    page = visit(stepping_page(example_records("talaia")["smoke-and-pillage"]), DESKTOP)
    for act, argument, count, heading in [
        (page.keyboard.press, "ArrowLeft", 0, "At the start"),
        (page.click, "#next", 1, "1. P1: Play Mallorca 5"),
        (page.keyboard.press, "ArrowRight", 2, "2. P2: Play Ibiza 2 and call smoke"),
        (page.click, "#previous", 1, "1. P1: Play Mallorca 5"),
        (page.click, "#last", 3, "3. P3: Play a corsair to pillage"),
        (page.keyboard.press, "ArrowRight", 3, "3. P3: Play a corsair to pillage"),
        (page.keyboard.press, "ArrowLeft", 2, "2. P2: Play Ibiza 2 and call smoke"),
        (page.click, "#first", 0, "At the start"),
        (page.locator("#slider").fill, "2", 2, "2. P2: Play Ibiza 2 and call smoke"),
        (page.locator("#slider").press, "ArrowRight", 3, "3. P3: Play a corsair to pillage"),
    ]:
        act(argument)
        assert (page.inner_text("#count"), page.inner_text("#heading")) == (f"{count} / 3", heading)
        assert page.locator("[id='trick.smoke']").is_visible() == (count == 3)
        assert page.locator("#table text", has_text="wins").count() == (count == 3)
    page.reload()
    assert page.inner_text("#count") == "3 / 3"


def test_a_click_on_a_rule_keeps_the_move_in_the_address(visit):
    page = visit(stepping_page(example_records("talaia")["smoke-and-pillage"]))
    page.click("#last")
    for link, clause in [
        ("#told li:nth-child(2) a", "trick.smoke"),
        ("[id='market.smoke'] a", "market.smoke"),
    ]:
        page.click(link)
        page.reload()
        assert page.url.endswith(f"#3/{clause}")
        assert (page.inner_text("#count"), page.get_attribute(".chosen", "id")) == ("3 / 3", clause)


@pytest.mark.deep
@every_game
def test_the_sentences_begin_on_the_first_screen_of_a_phone(visit, name):
    page = visit(stepping_page(played(name, 30), lang="fr"), 360)
    for number in range(1, 31):
        page.keyboard.press("ArrowRight")
        assert page.evaluate("document.getElementById('told').getBoundingClientRect().top + scrollY") < 400, (
            number
        )


@sweep([("talaia", "host", 8)], name=GAMES, seat=["host", 1], moves=[8, 60])
def test_every_move_fits_a_phone_with_long_and_hostile_names(visit, name, seat, moves):
    names = ("<img src=x onerror=alert(1)>", "W" * 200, "</script>", "Dídac")[: new_game(name).players]
    match = played(name, moves, names=names, title="<script>alert(1)</script>" * 9)
    page = visit(stepping_page(match, seat=seat, lang="en" if seat == "host" else "fr"))
    in_the_widest_font(page)
    for number in range(1, match.move_count + 1):
        page.keyboard.press("ArrowRight")
        found = page.evaluate(f"[{SIDEWAYS}, {DEAD_LINKS}, {CUT_OFF_LABELS}, document.images.length]")
        assert found == [0, [], [], 0], number
    assert page.inner_text("#count") == f"{match.move_count} / {match.move_count}"
    assert serious_faults(page) == []
