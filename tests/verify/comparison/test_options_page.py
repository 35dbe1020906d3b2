"""docs/options.md keeps up with the games. `python tools/options_page.py GAME` brings it up to date."""

import re

import pytest

from talaia_rules import game_names, new_game
from talaia_rules.records import Record, check_record
from talaia_rules.verify.comparison.differences import settings_apart
from tests.support import ROOT
from tools.options_page import readings


@pytest.mark.parametrize("name", game_names())
def test_every_option_has_its_figures_and_an_example_that_still_holds(name):
    page = (ROOT / "docs" / "options.md").read_text("utf-8")
    blocks = re.findall(rf'```toml\n(game = "{name}"\n.*?)```', page, re.DOTALL)
    records = {record.game: record for record in map(Record.loads, blocks)}
    for baseline, variant in readings(new_game(name)):
        (setting,) = settings_apart(variant, baseline)
        assert f"| [`{setting}`]" in page and variant in records, f"{setting} is missing"
        assert check_record(records[variant]).problems == (), setting
