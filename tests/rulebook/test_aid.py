"""The player aid."""

import io

import pytest
from pypdf import PdfReader

from talaia_rules import new_game
from talaia_rules.rulebook import check_language, rulebook
from talaia_rules.rulebook.editions.aid import Layout, Panel
from talaia_rules.text.spec import outline, structured
from tests.house.houses import CLUB
from tests.house.test_words import everything_replaced
from tests.rulebook.reading import (
    GAMES,
    built,
    english,
    every_game,
    every_language,
    language_file,
    page_of,
    says,
    sweep,
)

# What is settled before the first move, and so is on no aid.
SET_UP = {"start_price", "setup", "mountain_huts", "panther_start", "animals", "amulet_reserve"}


def aid(game, **settings):
    return rulebook(game, **{"edition": "aid", "format": "md", "all_players": True, **settings})


def other_value(spec):
    return next(value for value in reversed(spec.allowed) if value != spec.default)


@sweep(["tobago"], name=GAMES)
def test_it_is_one_sheet_at_its_fullest(name):
    """French is the longer language, and US Letter the shorter paper."""
    options = {s.name: other_value(s) for s in new_game(name).options.specs() if s.default is not True}
    book = aid(new_game(name, options=options), lang="fr", format="pdf", paper="letter")
    assert len(PdfReader(io.BytesIO(book.content)).pages) == 1


@every_game
@every_language
def test_it_is_icons_and_tables_and_no_numbered_prose(name, lang):
    page = page_of(built(name, lang, "md", edition="aid"))
    assert "ol" not in page.tags and "table" in page.tags and "**" not in page.text
    assert len(page.values("alt")) > 12 and all(page.values("alt"))


@every_game
def test_its_rows_name_real_clauses(name):
    game = new_game(name)
    layout = structured(game.spec_folder() / "editions" / "aid.toml", Layout)
    panels = [each for each in (*layout.left, *layout.right, *layout.below) if isinstance(each, Panel)]
    named = {id for panel in panels for row in panel.rows for id in row.clauses}
    assert named <= {clause.id for clause in outline(game).clauses}


def test_tobagos_has_the_amulets_powers_and_how_the_hunters_move():
    usual = built("tobago", format="md", edition="aid")
    for text in ("An extra move", "Within 3 cells", "No mountain or lake", "2 players, 6 clues"):
        assert says(usual, text), text
    other = built("tobago", format="md", edition="aid", amulet_move=False, amulet_escape=True, volcano=True)
    assert not says(other, "An extra move") and says(other, "after a failed gift")
    assert says(other, "The volcano's track") and not says(usual, "volcano")


@pytest.mark.deep
@every_game
def test_every_option_of_play_changes_the_sheet_itself(name):
    def sheet(options):
        text = aid(new_game(name, options=options), all_players=False).text
        return text.partition("Unofficial rules")[0]

    base = {"volcano": True} if name == "tobago" else {}
    specs = [spec for spec in new_game(name).options.specs() if spec.name not in {*SET_UP, *base}]
    usual = sheet(base)
    assert [spec.name for spec in specs if sheet({**base, spec.name: other_value(spec)}) == usual] == []


def test_another_reading_takes_the_place_of_the_usual_one():
    book = built("talaia", format="md", edition="aid", fire_starts="next_trick")
    assert says(book, "No, only from the next trick.") and not says(book, "Counts at once")


def test_a_house_rule_stands_where_the_usual_one_did_and_an_added_one_at_the_end():
    text = page_of(aid(new_game("talaia").with_house(CLUB))).text
    order = [
        "The highest trump",
        "the last boarding corsair wins",
        "Its highest card",
        "Nobody may call smoke",
    ]
    assert sorted(order, key=text.index) == order and "first corsair to board" not in text


@every_game
def test_each_house_rule_is_given_once(name):
    house = everything_replaced(name)
    text = aid(new_game(name).with_house(house), lang="fr").text
    assert text.count("À notre façon") == len(house.rules)


def test_a_language_file_with_the_aid_as_a_list_is_still_sound(tmp_path):
    texts = english("talaia")
    texts["game"]["aid"] = ["Follow the led island."]
    assert check_language(new_game("talaia"), language_file(tmp_path / "xx.toml", texts)) == ()
