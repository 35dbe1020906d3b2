"""Playing in Chromium, against a real server."""

import shutil
import tomllib

import pytest

from talaia_rules import CHANCE
from talaia_rules.house import load_house
from tests.adapters.test_fourth_game import PACKAGE, register
from tests.browsing import SIDEWAYS, serious_faults
from tests.support import ROOT
from tests.web.hosting import served
from tests.web.player import LAPTOP, PHONE

pytestmark = pytest.mark.browsers


def moves_of(match, seat):
    return [move for actor, move in match.moves if actor == seat]


@pytest.mark.parametrize(
    ("game", "players", "clicks", "viewport", "theme"),
    [
        ("tobago", 2, 60, LAPTOP, "light"),
        ("talaia", 3, 40, PHONE, "light"),
        ("plan-de-secours", 3, 4, PHONE, "dark"),
    ],
)
def test_a_whole_game_with_a_reload_in_the_middle(visit, game, players, clicks, viewport, theme):
    player = visit(viewport=viewport, theme=theme)
    player.start(game, f"players={players}")
    player.play(clicks)
    player.to_turn()
    assert (serious_faults(player.page), player.page.evaluate(SIDEWAYS)) == ([], 0)
    before = player.saved_match()

    player.page.reload()
    assert player.state() == "turn" and player.saved_match().moves == before.moves
    assert player.play() == "over"
    match = player.saved_match()
    assert match.state.to_act == () and match.moves[: before.move_count] == before.moves
    assert len(moves_of(match, 0)) > len(moves_of(before, 0)) > 0
    assert all(f"P{seat + 1}" in player.find(".prompt").inner_text() for seat in match.state.winners)
    assert sorted(player.find(".result .won").all_text_contents()) == [
        f"P{seat + 1} {match.state.scores[seat]}" for seat in sorted(match.state.winners)
    ]
    assert serious_faults(player.page) == []

    player.press("Go over the game")
    player.find("[data-step=last]").click()
    player.find(".prompt").get_by_text(f"{match.move_count}. ").wait_for()


def test_a_blocked_piece_says_why_and_its_clause_is_a_link_from_which_back_returns(visit):
    player = visit()
    player.start("talaia", "players=3&option.repel_bonus=1", bots=["heuristic", ""])
    player.to_turn()
    player.find("svg .blocked").first.click(force=True)
    assert "must play one or a corsair" in player.find(".remark").inner_text()
    player.find(".remark .cite").click()
    assert "repel_bonus=1" in player.find("#this-table").inner_text()
    assert player.find(".chosen").get_attribute("id") == "play.follow"
    player.page.go_back()
    player.state()
    player.find("svg .card.choice").first.click()
    player.find("svg .picked").wait_for()
    player.find(".log .cite").first.click()
    player.find(".chosen").wait_for()
    player.page.go_back()
    assert player.state() == "turn" and player.find("svg .picked").count() == 1


def test_a_pick_can_be_changed_and_put_back_and_a_move_undone(visit):
    player = visit()
    player.start("talaia")
    start = player.saved_match()
    targets = [player.find("svg .card.choice").nth(place).get_attribute("data-target") for place in (0, 1)]
    for target, picked in [(targets[0], targets[:1]), (targets[1], targets[1:]), (targets[1], [])]:
        player.find(f".is-hand [data-target='{target}']").click()
        player.state()
        assert [each.get_attribute("data-target") for each in player.find("svg .picked").all()] == picked

    assert player.play(until=["pause"]) == "pause"
    assert "wins" in player.find(".is-board").text_content()
    player.press("Undo")
    player.find("[data-state=turn]").wait_for()
    assert player.saved_match().moves == start.moves


def test_a_finished_trick_stays_for_a_while_and_then_the_game_goes_on(visit):
    player = visit(pauses="")
    player.page.clock.install(time=0)
    player.start("talaia")
    player.page.clock.pause_at(3600)
    player.find("svg .card.choice").first.dispatch_event("click")
    player.find("[data-choice=done]").dispatch_event("click")
    player.find("[data-state=pause]").wait_for()
    player.page.clock.run_for(1000)
    assert player.find("[data-state=pause]").count() == 1
    player.page.clock.resume()
    player.find("[data-state=turn]").wait_for()


def test_the_page_answers_while_a_bot_thinks(visit):
    player, held = visit(), []
    player.start("talaia")
    player.page.route(
        "**/service?*",
        lambda call: held.append(call) if '"advance"' in call.request.post_data else call.fallback(),
    )
    player.find("svg .card.choice").first.click()
    with player.page.expect_request(lambda request: '"advance"' in request.post_data):
        player.find("[data-choice=done]").click()
    assert player.find(".prompt").inner_text() == "P2 is thinking…"
    assert len(moves_of(player.saved_match(), 0)) == len(held) == 1
    player.page.unroute_all(behavior="ignoreErrors")


def test_hot_seat_covers_each_hand_and_a_memory_game_keeps_no_log(visit):
    player = visit(viewport=PHONE)
    assert player.start("plan-de-secours", "players=2", bots=["", ""], names=["Ann", "<b>Bob</b>"]) == "cover"
    for name in ("Ann", "<b>Bob</b>", "Ann"):
        assert player.find(".prompt").inner_text() == f"Pass the screen to {name}."
        assert player.page.locator(".is-hand").count() == 0
        assert player.click_any() == "turn" and player.find(".who").inner_text() == name
        while player.state() == "turn":
            player.find("svg .choice").first.click()
    shown = player.page.locator(".table").text_content()
    assert len([move for actor, move in player.saved_match().moves if actor is not CHANCE]) == 3
    assert "Ann plays" in shown and "</b> plays" not in shown
    assert player.page.locator("main b").count() == 0


def test_a_move_by_keyboard_alone(visit):
    player = visit()
    player.start("talaia")
    keyboard = player.page.keyboard
    while not player.page.evaluate("document.activeElement.matches('svg .choice')"):
        keyboard.press("Tab")
    for key in ("Enter", "Escape", "ArrowRight"):
        keyboard.press(key)
        player.state()
    card = player.page.evaluate("document.activeElement.dataset.target")
    for _ in range(2):
        keyboard.press("Enter")
        player.state()
    assert [f"card:{move}" for move in moves_of(player.saved_match(), 0)] == [card]


def test_the_island_can_be_zoomed_and_has_a_key(visit):
    player = visit(viewport=PHONE, theme="dark")
    player.start("tobago", "players=2")
    width = player.find(".is-board svg").bounding_box()["width"]
    player.find("[aria-label='Zoom in']").click()
    assert player.find(".is-board svg").bounding_box()["width"] > 1.5 * width
    assert player.page.evaluate(SIDEWAYS) == 0
    player.press("Key")
    assert "mountain" in player.find(".is-key").first.text_content()
    assert serious_faults(player.page) == []
    player.press("Close")
    assert player.find(".is-key").count() == 0


def test_the_fourth_game_plays_unchanged(visit, tmp_path):
    shutil.copytree(PACKAGE / "odds_and_evens", tmp_path / "odds_and_evens")
    register(tmp_path, tomllib.loads((PACKAGE / "pyproject.toml").read_text())["project"]["entry-points"])
    with served("odds-and-evens", path=[tmp_path]) as address:
        player = visit(address, PHONE, lang="fr")
        player.start("odds-and-evens")
        assert player.play() == "over" and "won by" in player.find(".prompt").inner_text()
        player.press("Règles")
        assert "An odd sum scores" in player.find("[id='round.score']").inner_text()


def test_a_game_under_a_house_is_saved_under_it(visit):
    house = ROOT / "docs" / "houses" / "club-night.py"
    with served("--house", house) as address:
        player = visit(address)
        player.start("talaia")
        assert player.saved_match(load_house(house)).game.options.repel_bonus == 1
        player.press("Rules")
        assert "last trick of a round" in player.find("[id='house.late-smoke']").inner_text()
