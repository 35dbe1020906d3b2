"""What a release promised still holds. Never edit a fixture, nor take a line out of `interface.txt`."""

import tomllib
from pathlib import Path

import pytest

from talaia_rules import Match, new_game
from talaia_rules.frontend import Host
from talaia_rules.house import load_house
from talaia_rules.records import Record, check_record
from talaia_rules.registry import BUILT_IN
from tests.promises.surface import call_facts, facts, promised

FORMAT_1 = Path(__file__).with_name("format1")
RELEASE_1_1 = Path(__file__).with_name("release-1.1")
"""What release 1.1 can store and 1.0 could not. It is format 1 too."""
RECORDS = [path for folder in (FORMAT_1, RELEASE_1_1) for path in sorted(folder.glob("records/*.toml"))]


def test_nothing_public_is_gone_or_changed():
    assert sorted(promised() - facts()) == []


def test_everything_public_is_recorded():
    assert sorted(facts() - promised()) == [], "run `make docs` to record what is new"


def test_a_breaking_change_loses_a_fact_and_a_compatible_one_does_not():
    before = set(call_facts("f", lambda a, b=1, *, c=2: None))
    assert before <= set(call_facts("f", lambda a, b=1, d=0, *, c=2, e=0: None))
    for broken in (lambda a, b, *, c=2: None, lambda a, d=0, b=1, *, c=2: None, lambda a, b=1: None):
        assert not before <= set(call_facts("f", broken))


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: f"{path.parts[-3]}-{path.stem}")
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


@pytest.mark.parametrize("folder", [FORMAT_1, RELEASE_1_1], ids=lambda folder: folder.name)
@pytest.mark.parametrize("name", ["plan-de-secours", "tobago"])
def test_a_format_1_components_file_opens(folder, name):
    game = new_game(name, 2, components=folder / "components" / f"{name}.toml")
    stored = Record.load(folder / "records" / f"{name}-own-components.toml").game
    assert game.with_options(stored.options.values()) == stored
    assert game != new_game(name, 2)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_record_opens_with_the_house_file_that_it_names(name):
    house = load_house(RELEASE_1_1 / "house" / f"{name}.py")
    record = Record.load(RELEASE_1_1 / "house" / f"{name}.toml", house=house)
    assert record.game.house == house
    assert record.expect and check_record(record).problems == ()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_saved_answer_still_holds(name):
    record = Record.load(RELEASE_1_1 / "asked" / f"{name}.toml")
    assert record.expect and check_record(record).problems == ()


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_hosts_save_resumes_with_its_seats(name):
    text = (RELEASE_1_1 / "saves" / f"{name}.toml").read_text(encoding="utf-8")
    host = Host.loads(text)
    assert host.match.move_count == len(tomllib.loads(text)["moves"])
    assert tuple(host.people) == host.match.state.to_act == (0,)
    assert host.dumps().splitlines()[0] == text.splitlines()[0]
