"""docs/options.md keeps up with the games. `make docs GAME=NAME` brings it up to date."""

import re

import pytest

from talaia_rules import game_names, new_game
from talaia_rules.records import Record, check_record
from talaia_rules.verify.comparison.differences import settings_apart
from tests.support import ROOT
from tools import options_page
from tools.options_page import readings, sources_digest


@pytest.mark.parametrize("name", game_names())
def test_every_option_has_its_figures_and_an_example_that_still_holds(name):
    page = (ROOT / "docs" / "options.md").read_text("utf-8")
    blocks = re.findall(rf'```toml\n(game = "{name}"\n.*?)```', page, re.DOTALL)
    records = {record.game: record for record in map(Record.loads, blocks)}
    for baseline, variant in readings(new_game(name)):
        (setting,) = settings_apart(variant, baseline)
        assert f"| [`{setting}`]" in page and variant in records, f"{setting} is missing"
        assert check_record(records[variant]).problems == (), setting


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        ("talaia_rules/tobago/rules/move.py", True),
        ("talaia_rules/play/bots/matches.py", True),
        ("spec/tobago/components.toml", True),
        ("spec/tobago/fr.toml", False),
        ("talaia_rules/plan_de_secours/state.py", False),
        ("talaia_rules/cli/main.py", False),
    ],
)
def test_a_games_digest_follows_what_its_comparisons_depend_on(tmp_path, file, matters):
    for text in ("before", "after"):
        (tmp_path / text / file).parent.mkdir(parents=True)
        (tmp_path / text / file).write_text(text)
    changed = sources_digest("tobago", tmp_path / "before") != sources_digest("tobago", tmp_path / "after")
    assert changed == matters


def test_a_comparison_is_made_again_only_when_the_digest_changes(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(options_page, "CACHE", tmp_path)
    monkeypatch.setitem(options_page.PAIRS, "talaia", 2)
    baseline = new_game("talaia")
    sections, was_made = set(), []
    for digest in ("one", "one", "two"):
        monkeypatch.setattr(options_page, "sources_digest", lambda name, digest=digest: digest)
        comparison = options_page.compared(baseline, baseline.with_options({"start_price": 3}), None)
        sections.add(options_page.section([comparison]))
        was_made.append("comparing start_price=3" in capsys.readouterr().err)
    assert was_made == [True, False, True] and len(sections) == 1
