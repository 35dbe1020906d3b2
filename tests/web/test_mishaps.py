"""Whatever goes wrong around the page, it says what, and the game is not lost."""

from urllib.parse import urlsplit

import pytest

from tests.browsing import serious_faults
from tests.web.hosting import served

pytestmark = pytest.mark.browsers
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try { localStorage[key] = "x".repeat(size); } catch { size /= 2; }
    }
}"""


def play_a_card(player, place):
    player.find("svg .card.choice").nth(place).click()
    player.find("[data-choice=done]").click()
    player.to_turn()


def test_two_tabs_do_not_overwrite_each_others_game(visit):
    one = visit()
    one.start("talaia")
    other = visit(context=one.context)
    other.page.goto(one.page.url)
    play_a_card(one, 0)
    play_a_card(other, 1)
    assert "another tab" in other.find(".notices").inner_text()
    played = [player.saved_match().moves for player in (one, other)]
    assert played[0] != played[1]
    for player, moves in zip((one, other), played, strict=True):
        player.page.reload()
        assert player.state() == "turn" and player.saved_match().moves == moves
    one.go("talaia/play")
    one.find(".saved li").nth(1).wait_for()
    assert serious_faults(one.page) == []


def test_with_full_storage_the_game_goes_on_and_can_be_saved(visit):
    player = visit()
    player.start("talaia")
    player.page.evaluate(FILL_STORAGE)
    play_a_card(player, 0)
    assert "storage is full" in player.find(".notices").inner_text()
    assert player.saved_match().move_count > 4


def test_a_stopped_server_is_named_and_a_new_one_takes_the_game_up(visit):
    with served("talaia") as address:
        player = visit(address)
        player.start("talaia")
        play_a_card(player, 0)
        before = player.saved_match()
    assert player.click_any() == "fault" and "server has stopped" in player.find(".prompt").inner_text()
    assert player.saved_match().moves == before.moves

    with served("talaia", port=urlsplit(address).port) as address:
        player.press("Try again")
        player.find(".prompt").get_by_text("new address").wait_for()
        visit(address, context=player.context)
        player.press("Try again")
        assert player.state() == "turn"
        play_a_card(player, 0)
        assert player.saved_match().moves[: before.move_count + 1][:-1] == before.moves
