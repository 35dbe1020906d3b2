"""Asking, reading records and reading the rules, in Chromium."""

from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browsing import SIDEWAYS, serious_faults
from tests.support import ROOT
from tests.web.player import PATIENCE, PHONE

pytestmark = pytest.mark.browsers
expect.set_options(timeout=PATIENCE)
EXAMPLES = ROOT / "spec" / "talaia" / "examples"


def tap(player, *pieces):
    for piece in pieces:
        player.find(f"[data-piece='{piece}']").click()


def test_a_trick_by_tapping_with_its_prices_another_reading_and_a_link(visit, address):
    player = visit(viewport=PHONE)
    player.go("talaia/ask")
    tap(player, "MA5", "IB2", "smoke", "X pillage")
    player.find("summary").get_by_text("The rest of the table").click()
    player.find("[name=prices]").first.fill("4")
    player.find("form .primary").click()
    expect(player.find(".verdict")).to_have_text(
        "P2 wins the trick; Mallorca falls to 3 and Ibiza falls to 1."
    )
    assert "--set" not in player.find(".answer").inner_text()
    assert (serious_faults(player.page), player.page.evaluate(SIDEWAYS)) == ([], 0)

    player.find(".reading").filter(has_text="smoke also hide").get_by_text("Switch on").click()
    expect(player.find(".verdict")).to_contain_text("Ibiza rises to 5")
    player.press("Copy the link")
    link = player.find(".sharing textarea").input_value()
    assert urlsplit(address).query.removeprefix("token=") not in link

    reader = visit(theme="dark")
    reader.page.goto(link)
    expect(reader.find(".verdict")).to_contain_text("Ibiza rises to 5")
    expect(reader.find("[name=prices]").first).to_have_value("4")
    assert serious_faults(reader.page) == []
    reader.press("Switch off")
    expect(reader.find(".verdict")).to_contain_text("Mallorca falls to 3")


def test_the_clause_that_makes_a_play_illegal_is_a_link(visit):
    player = visit()
    player.go("talaia/ask?players=3&q=MA5, IB2, MA1 / MA6, MA9, MA2")
    player.find(".verdict .cite").click()
    expect(player.find(".chosen")).to_have_id("play.follow")


def test_a_pile_by_tapping_under_a_floor(visit):
    player = visit()
    player.go("plan-de-secours/ask")
    tap(player, "S", "S", "X", "S")
    player.find("summary").get_by_text("The rest of the table").click()
    player.find("[name=floors][value=corridor]").check()
    expect(player.find(".verdict")).to_contain_text("lost at tile 4")


def test_clues_by_typing_and_back_from_a_clause(visit):
    player = visit(viewport=PHONE)
    player.go("tobago/ask?" + urlencode({"set.island": "B B F F F M / P R R F L L / P P R M M L"}))
    player.find("[name=question]").fill("in a forest, next to a lake")
    player.page.keyboard.press("Enter")
    expect(player.find(".verdict")).to_contain_text("A4 and B3")
    player.find(".cite").first.scroll_into_view_if_needed()
    place = player.page.evaluate("scrollY")
    player.find(".cite").first.click()
    expect(player.find(".chosen")).to_be_in_viewport()
    player.page.go_back()
    expect(player.find(".verdict")).to_contain_text("A4 and B3")
    assert player.page.evaluate("scrollY") == place > 0


def test_clues_by_tapping_and_an_answers_map_can_be_zoomed(visit):
    player = visit(viewport=PHONE)
    player.go("tobago/ask")
    player.find("summary").get_by_text("Clues: in", exact=True).click()
    player.find(".piece[title='in a forest']").tap()
    expect(player.find(".reasons")).to_contain_text("“in a forest” narrows the sites")
    width = player.find(".pictures svg").bounding_box()["width"]
    player.find("[aria-label='Zoom in']").tap()
    assert player.find(".pictures svg").bounding_box()["width"] > 1.5 * width
    assert (serious_faults(player.page), player.page.evaluate(SIDEWAYS)) == ([], 0)


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({"q": "MA5, <img src=x onerror=alert(1)>"}, '"<"'),
        ({"q": "MA5", "option.opener": "rotate"}, 'did you mean "rotates"?'),
        ({"q": "MA5", "option.__proto__": "x", "option.constructor": "x"}, "option"),
        ({"q": "MA5", "players": "9"}, "players"),
        ({"q": "MA5", "set.prise": "{MA=4}"}, "prise"),
    ],
)
def test_a_bad_link_gets_the_librarys_message_and_keeps_its_text(visit, query, message):
    player = visit()
    player.go(f"talaia/ask?{urlencode(query)}")
    expect(player.find(".question .error")).to_contain_text(message)
    tap(player, "IB2")
    assert player.find("[name=question]").input_value() == f"{query['q']}, IB2"
    assert player.page.locator("main img").count() == 0


def test_a_link_to_nowhere_says_so_and_the_language_can_be_changed(visit):
    player = visit(viewport=PHONE)
    player.go("chess/<b>ask")
    expect(player.find(".notices")).to_contain_text("no such page")
    assert serious_faults(player.page) == []
    player.go("talaia/ask?q=MA5,+MA6,+MA1")
    expect(player.find(".verdict")).to_contain_text("P2 wins")
    player.find(".settings summary").click()
    player.find("[name=lang]").select_option("fr")
    expect(player.find(".verdict")).to_contain_text("P2 remporte")
    assert (player.page.get_attribute("html", "lang"), player.page.evaluate(SIDEWAYS)) == ("fr", 0)


def test_a_record_is_opened_stepped_through_as_a_seat_and_played_on(visit, tmp_path):
    text = (EXAMPLES / "smoke-and-pillage.toml").read_text("utf-8")
    (file := tmp_path / "game.toml").write_text(text, "utf-16")
    player = visit()
    player.go("tobago/records")
    player.find("[name=record]").fill(text.replace("IB2 smoke", "IB22"))
    player.press("Open")
    expect(player.find(".error")).to_contain_text("IB22")
    assert "IB22" in player.find("[name=record]").input_value()

    player.page.locator("[type=file]").set_input_files(file)
    player.find("[data-step=next]").click()
    player.page.keyboard.press("ArrowRight")
    expect(player.find(".prompt")).to_have_text("2. P2: Play Ibiza 2 and call smoke")
    assert serious_faults(player.page) == []
    player.find("[name=viewer]").select_option("2")
    expect(player.find(".prompt")).to_have_text("2. A move by P2")
    player.page.reload()
    expect(player.find(".prompt")).to_have_text("2. A move by P2")
    assert player.saved_text() == text

    player.press("Play from here")
    assert player.state() == "turn" and player.find(".who").inner_text() == "P3"


def test_the_rules_can_be_searched(visit):
    player = visit(viewport=PHONE, theme="dark")
    player.go("plan-de-secours/rules?option.danger=true")
    player.find("#this-table").wait_for()
    assert (serious_faults(player.page), player.page.evaluate(SIDEWAYS)) == ([], 0)
    player.find(".search input").fill("reveal.repeat")
    player.page.keyboard.press("Enter")
    expect(player.find(".chosen")).to_have_id("reveal.repeat")
    expect(player.find(".chosen")).to_be_in_viewport()
