"""A book is for exactly one table's players, options and components."""

import html
import re

import pytest

from talaia_rules import new_game
from talaia_rules.core.options import written
from talaia_rules.house import load_house
from talaia_rules.registry import BUILT_IN, game_type
from talaia_rules.rulebook import parts, rulebook
from talaia_rules.rulebook.blocks import Span
from talaia_rules.rulebook.examples import examples_for
from talaia_rules.rulebook.source import Source
from talaia_rules.text.spec import outline
from tests.conformance.samples import tables
from tests.house.houses import FOLDER as HOUSES
from tests.rulebook.reading import (
    FORMATS,
    GAMES,
    PLAN,
    built,
    printed,
    says,
    squeezed,
    sweep,
    words,
)


@sweep(["md"], format=FORMATS)
def test_the_fire_bonus_changes_the_clause_the_aid_and_the_example(format):
    usual, changed = built("talaia", format=format), built("talaia", format=format, fire_bonus=4)
    for book, other, bonus in ((usual, changed, 3), (changed, usual, 4)):
        for text in (
            f"Whoever lit the fire gains {bonus} points",
            f"+{bonus} if nobody won more tricks than the lighter",
            f"+{bonus}, for a score of {5 + bonus}",  # The example's lighter has won five tricks.
        ):
            assert says(book, text) and not says(other, text), text


def test_the_fire_bonus_changes_the_picture_too():
    assert "P2 goes from 0 to 9." in built("talaia", format="md", fire_bonus=4).text


@sweep(["md"], format=FORMATS)
def test_departures_come_first_and_mark_their_clauses(format):
    book = built("talaia", format=format, players=3, smoke_market="ignored")
    opening = words(book).partition(squeezed("You are merchants"))[0]
    assert squeezed("This book is for 3 players") in opening and "smoke_market=ignored" in opening
    assert words(book).count(squeezed("Changed at this table")) == 1
    assert says(book, "A smoked trick ignores trump") and not says(book, "Smoke decides the winning card and")
    assert not says(built("talaia", format=format), "At this table")


def test_three_players_have_no_formentera_in_any_table_example_or_picture():
    text = built("talaia", players=3).text
    assert re.findall(r"Formentera.{0,8}", html.unescape(text)) == ["Formentera's cards"]
    assert "dried fish" not in text and "dried fish" in built("talaia").text


@pytest.mark.parametrize(
    ("players", "first_deal"), [pytest.param(3, 13, marks=pytest.mark.deep), (4, 13), (5, 10)]
)
def test_the_table_of_deals_follows_the_players(players, first_deal):
    assert f"| 1 | {first_deal} | {first_deal - 1} |" in built("talaia", format="md", players=players).text


def test_the_losing_shapes_follow_the_reading_of_a_u_turn():
    shape = "A U-turn. From the Start it goes {}."
    assert shape.format("right, right and right") in built("plan-de-secours").text
    assert shape.format("right and right") in built("plan-de-secours", u_turn="two_turns").text


@sweep(["md"], format=FORMATS)
def test_own_cards_replace_the_stand_ins(format):
    floors = [{"name": "attic", "kind": "distance", "cells": 7}]
    book = rulebook(new_game("plan-de-secours", components={"floors": floors}), format=format)
    assert says(book, "The components are this table's own") and says(
        book, "attic a tile 7 cells from the Start"
    )
    assert not says(book, "corridor") and says(built("plan-de-secours", format=format), "corridor")


@pytest.mark.parametrize("edition", ["learn", "aid"])
def test_own_cards_reach_the_lesson_and_the_aid(edition):
    game = new_game(PLAN, components={"floors": [{"name": "attic", "kind": "distance", "cells": 7}]})
    book = rulebook(game, format="md", edition=edition)
    assert says(book, "attic a tile 7 cells from the Start") and not says(book, "corridor")


@sweep(
    [("false-alarm", "learn"), ("predators-take-amulets", "aid"), ("haunted-floor", "faq")],
    file=sorted(path.stem for path in HOUSES.glob("*.py")),
    edition=["reference", "learn", "aid", "faq"],
)
def test_each_house_of_the_docs_has_its_rules_in_every_edition(file, edition):
    house = load_house(HOUSES / f"{file}.py")
    game = new_game(house.game_type.name).with_house(house)
    book = rulebook(game, format="md", edition=edition, all_players=True)
    assert [rule for rule in house.rules if not says(book, rule.texts["en"])] == []


def test_only_the_parts_that_are_still_ours_are_labelled_as_stand_ins():
    book = Source.of(new_game("tobago", components={"gold": {"7": 20, "9": 1}}), "en")
    exhibits = {exhibit.title: exhibit for exhibit in book.exhibits}
    assert exhibits["The gold deck"].pictures[0].alt == "worth 7 × 20; worth 9 × 1; curse × 2."
    assert not exhibits["The gold deck"].stand_in and exhibits["The faces of the island"].stand_in


@pytest.mark.parametrize(
    ("name", "components"),
    [
        ("plan-de-secours", {"tiles": {"S": 20, "L-owl": 4}, "floors": [], "dangers": []}),
        pytest.param(
            "tobago",
            {"pieces": {"crocodiles": 0, "panthers": 0, "curses": 0, "amulets": 0}},
            marks=pytest.mark.deep,
        ),
    ],
)
def test_a_box_that_the_examples_do_not_fit_still_gets_a_book(name, components):
    book = rulebook(new_game(name, components=components))
    assert says(book, "Example:") and not says(book, "zigzag") and not says(book, "panther 1")


@sweep([(name, "some") for name in GAMES], name=GAMES, which=["some", "the others"])
def test_every_example_is_played_under_the_rules_of_its_table(name, which):
    """The first table with other readings has the fewest players, too."""
    usual, changed, *others = tables(name)
    for game in [changed] if which == "some" else [usual, *others]:
        episodes = examples_for(game)
        assert len(episodes) > 5
        for episode in episodes.values():
            state = game.start(episode.start.position())
            for step in episode.steps:
                state, events = state.step(step.actor, step.move)
                assert events == step.events
            assert episode.refusal == (episode.refused and state.refusal(*episode.refused))


@sweep(["talaia", PLAN], name=GAMES)
def test_every_illustrated_clause_has_its_example_once_all_is_switched_on(name):
    game = new_game(name)
    game = game.with_options({key: True for key in ("danger", "volcano") if key in game.options.values()})
    assert {clause.id for clause in outline(game).clauses if clause.illustration} <= examples_for(game).keys()


@pytest.mark.parametrize(
    ("name", "spec"),
    [(name, spec) for name in BUILT_IN for spec in game_type(name).options_type.specs()],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_option_changes_a_clause_and_is_listed(name, spec):
    value = next(value for value in reversed(spec.allowed) if value != spec.default)
    source = Source.of(new_game(name, options={spec.name: value}), "en")
    (notice,) = parts.this_table(source)
    (item,) = notice.blocks[0].items
    assert Span(f"{spec.name}={written(value)}", "code") in item
    assert any(clause.changed_by == (spec.name,) for clause in source.clauses.values())


@pytest.mark.deep
def test_the_largest_box_runs_off_no_page_of_the_pdf():
    floors = [{"name": f"floor-{n}", "kind": "pattern", "directions": "L R " * 4} for n in range(50)]
    book = rulebook(new_game("plan-de-secours", components={"floors": floors}), format="pdf")
    assert min(run.height for page in printed(book) for run in page) > 20 and says(book, "Floor “floor-49”")
