"""The exported site in Chromium, with Pyodide from a folder."""

import pytest

from talaia_rules.house import load_house
from tests.support import ROOT
from tests.web.hosting import export_site, hosted
from tests.web.player import PHONE

pytestmark = pytest.mark.browsers
HOUSE = ROOT / "docs" / "houses" / "haunted-floor.py"


def test_a_game_a_reload_that_fails_to_download_and_a_question(visit, tmp_path):
    site = export_site(tmp_path / "site", "--house", HOUSE)
    with hosted(site) as address:
        player = visit(address, PHONE)
        player.find("progress").wait_for()
        player.start("plan-de-secours", "players=3")
        player.play(2)
        player.to_turn()
        before = player.saved_match(load_house(HOUSE))
        assert before.game.house is not None and player.find("progress").count() == 0

        aside = (site / "pyodide" / "pyodide.asm.wasm").rename(tmp_path / "aside")
        player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
        player.page.reload()
        assert player.state() == "fault" and "pyodide.asm.wasm" in player.find(".notices").inner_text()
        assert player.saved_match(load_house(HOUSE)).moves == before.moves
        player.go("plan-de-secours/rules?at=reveal.repeat")
        assert "Repeat" in player.find(".chosen").inner_text()

        aside.rename(site / "pyodide" / "pyodide.asm.wasm")
        player.page.go_back()
        assert player.play() == "over"
        assert player.saved_match(load_house(HOUSE)).moves[: before.move_count] == before.moves

        player.go("plan-de-secours/ask?players=3&q=R, X, lost P3, S, R, R, lost P2")
        assert "lost at tile 5" in player.find(".verdict").inner_text()
