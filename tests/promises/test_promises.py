"""What a release promised still holds. Never edit `format1/`, nor take a line out of `interface.txt`."""

import tomllib
from pathlib import Path

import pytest

from talaia_rules import Match, new_game
from talaia_rules.records import Record, check_record
from talaia_rules.registry import BUILT_IN
from tests.promises.surface import call_facts, facts, promised

FORMAT_1 = Path(__file__).with_name("format1")
RECORDS = sorted((FORMAT_1 / "records").glob("*.toml"))


def test_nothing_public_is_gone_or_changed():
    assert sorted(promised() - facts()) == []


def test_everything_public_is_recorded():
    assert sorted(facts() - promised()) == [], "run `make docs` to record what is new"


def test_a_breaking_change_loses_a_fact_and_a_compatible_one_does_not():
    before = set(call_facts("f", lambda a, b=1, *, c=2: None))
    assert before <= set(call_facts("f", lambda a, b=1, d=0, *, c=2, e=0: None))
    for broken in (lambda a, b, *, c=2: None, lambda a, d=0, b=1, *, c=2: None, lambda a, b=1: None):
        assert not before <= set(call_facts("f", broken))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_format_1_record_opens_whole(path):
    stored, record = tomllib.loads(path.read_text(encoding="utf-8")), Record.load(path)
    match = record.match()
    assert stored["format"] == 1
    assert check_record(record).problems == ()
    assert (match.move_count, match.title, list(match.names)) == (
        len(stored["moves"]),
        stored["title"],
        stored["names"],
    )
    assert stored["options"].items() <= match.game.options.values().items()
    assert (match.game.own_components() is not None) == ("components" in stored)
    assert Match.loads(match.dumps()) == match


def test_every_game_has_format_1_records():
    assert {Record.load(path).game.name for path in RECORDS} == set(BUILT_IN)


@pytest.mark.parametrize("name", ["plan-de-secours", "tobago"])
def test_a_format_1_components_file_opens(name):
    game = new_game(name, 2, components=FORMAT_1 / "components" / f"{name}.toml")
    stored = Record.load(FORMAT_1 / "records" / f"{name}-own-components.toml").game
    assert game.with_options(stored.options.values()) == stored
    assert game != new_game(name, 2)
