"""The edition that teaches."""

import io
import re

import pytest
from pypdf import PdfReader

from talaia_rules import InputError, new_game
from talaia_rules.house import HouseRules, forbid, replace
from talaia_rules.registry import BUILT_IN, game_type
from talaia_rules.rulebook import rulebook, stories
from talaia_rules.rulebook.lesson import Passage, Story, lesson
from talaia_rules.rulebook.retelling import holds
from talaia_rules.rulebook.source import Source
from talaia_rules.talaia import Talaia, decisions
from talaia_rules.text.spec import outline
from tests.rulebook.reading import (
    GAMES,
    LANGUAGES,
    built,
    english,
    every_game,
    every_language,
    language_file,
    says,
    squeezed,
    sweep,
    words,
)


def learn(game, **settings):
    return rulebook(game, edition="learn", format="md", **settings)


def parts_of(game, kind):
    return [part for part in lesson(game).parts() if isinstance(part, kind)]


@every_game
def test_every_clause_is_taught_and_no_other_is_named(name):
    game = new_game(name)
    passages, clauses = parts_of(game, Passage), {clause.id for clause in outline(game).clauses}
    assert {id for passage in passages for id in passage.teaches} == clauses
    assert {id for passage in passages for id in passage.needs} <= clauses


@sweep([("tobago", "fr")], name=GAMES, lang=LANGUAGES)
def test_it_has_at_most_eight_pages(name, lang):
    """US Letter is the shorter paper, and Tobago's French the longest text."""
    book = built(name, lang, "pdf", edition="learn", paper="letter")
    assert len(PdfReader(io.BytesIO(book.content)).pages) <= 8


@every_game
@every_language
def test_it_tells_every_story_in_its_own_words(name, lang):
    book = built(name, lang, "md", edition="learn")
    source = Source.of(new_game(name), lang)
    for story in parts_of(source.game, Story):
        for scene in range(1, len(story.cuts) + 2):
            assert says(book, source.say("learn", "stories", story.story, str(scene), "title")), story
    assert "**" not in words(book)


def test_the_ordinary_trick_comes_before_its_exceptions_with_what_a_table_needs():
    text = words(built("talaia", format="md", edition="learn"))
    order = [
        "Shuffle the island cards",
        "The highest card of the led island wins",
        "the last figure that you can see is the price",
        "You may always play a corsair",
        "Put the Fire card on the trump's product card",
        "the highest score wins",
    ]
    places = [text.index(squeezed(phrase)) for phrase in order]
    assert places == sorted(places)


def test_a_story_takes_its_numbers_from_the_engine():
    assert says(built("talaia", format="md", edition="learn"), "Mallorca leaps from 2 to 5.")
    changed = learn(new_game("talaia", options={"start_price": 1}))
    assert not says(changed, "leaps from 2") and says(changed, "Mallorca: +3, from 1 to 4")


@pytest.mark.parametrize(
    ("option", "value", "usual", "changed"),
    [
        ("fire_bonus", 4, "3 points if nobody won more", "4 points if nobody won more"),
        ("fire_starts", "next_trick", "Trump counts at once", "Trump counts from the next trick"),
        (
            "spent_letters",
            "return",
            "is not a sale, and leaves the game",
            "returns to the deck for the next deal",
        ),
    ],
)
def test_an_option_changes_its_passage_or_puts_the_clause_in_its_place(option, value, usual, changed):
    book = learn(new_game("talaia", options={option: value}))
    assert says(built("talaia", format="md", edition="learn"), usual)
    assert says(book, changed) and not says(book, usual)


@pytest.mark.parametrize(
    ("name", "spec"),
    [(name, spec) for name in BUILT_IN for spec in game_type(name).options_type.specs()],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_option_shows_in_a_passage(name, spec):
    value = next(value for value in reversed(spec.allowed) if value != spec.default)
    usual, changed = (
        Source.of(new_game(name), "en"),
        Source.of(new_game(name, options={spec.name: value}), "en"),
    )

    def shows(passage):
        path = ("learn", "text", passage.text)
        return (
            passage.when == spec.name
            or usual.say(*path) != changed.say(*path)
            or not holds(changed, path, passage.teaches, passage.follows)
        )

    assert any(map(shows, parts_of(usual.game, Passage)))


@replace(decisions.boarding_winner, en="Otherwise the last boarding corsair wins.")
def last_boarder(trick):
    return next((place for place in reversed(range(len(trick))) if str(trick[place]) == "X board"), None)


@forbid("no-smoke", en="Nobody may **ever** call smoke.")
def no_smoke(view, move):
    return getattr(move, "smoke", False)


def test_a_house_rule_takes_the_place_of_what_it_belies():
    book = learn(new_game("talaia").with_house(HouseRules(Talaia, "club", rules=[last_boarder, no_smoke])))
    assert says(book, "Otherwise the last boarding corsair wins.")
    assert says(book, "Nobody may **ever** call smoke.")
    assert not re.search("first.{0,12}board", book.text)
    assert not says(book, "tries to steal the trick")


def test_a_power_that_is_switched_off_is_not_taught():
    assert says(built("tobago", format="md", edition="learn"), "Make an extra move")
    assert not says(built("tobago", format="md", edition="learn", amulet_move=False), "Make an extra move")


def test_a_story_that_the_box_cannot_play_is_left_out():
    game = new_game("plan-de-secours", components={"tiles": {"S": 20, "L": 4}, "floors": [], "dangers": []})
    assert list(stories.scenes(Source.of(game, "en"), Story("a-whole-round"))) == []
    assert not says(learn(game), "A round at the table")


def test_a_language_file_may_translate_the_lesson_or_leave_it_in_english(tmp_path):
    texts = {**english("talaia"), "learn": {"headings": {"goal": "Objectiu"}}}
    book = learn(new_game("talaia"), lang=language_file(tmp_path / "ca.toml", texts))
    assert says(book, "Objectiu") and says(book, "Setting up")


def test_a_game_with_no_lesson_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(Talaia, "spec_folder", classmethod(lambda _: tmp_path))
    with pytest.raises(InputError, match="talaia has no learn edition, since it has no lesson at"):
        lesson(new_game("talaia"))
