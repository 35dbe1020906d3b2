"""The drawing functions, and notebooks."""

from xml.etree import ElementTree

import pytest

from talaia_rules import InputError, new_game
from talaia_rules.kit.drawing import svg
from talaia_rules.rulebook import draw, draw_moves
from tests.conformance.samples import example_records, states, viewers
from tests.rulebook.reading import GAMES, LANGUAGES, every_game, sweep


def example(name, key):
    return example_records(name)[key].match()


@sweep([(name, "fr", 3) for name in GAMES], name=GAMES, lang=LANGUAGES, most=[3, 25])
def test_any_state_or_view_is_a_well_formed_picture_with_a_text(name, lang, most):
    for state in states(name, most):
        for subject in (state, *map(state.view, viewers(state))):
            picture = draw(subject, lang=lang)
            root = ElementTree.fromstring(picture.svg)
            assert root.get("role") == "img" and root.findtext("{*}title") == picture.alt != ""


@every_game
def test_states_views_and_pictures_show_themselves_in_a_notebook(name):
    state = states(name, 25)[1]
    for subject in (state, state.view(0)):
        assert subject._repr_svg_() == draw(subject)._repr_svg_() == draw(subject).svg


def test_a_state_shows_every_hand_and_a_view_only_its_own():
    state = new_game("talaia", 3).start({"hands": ["MA5 ME1", "IB2 IB3", "MA9 X"]})
    assert "P3 holds Mallorca 9 and a corsair." in draw(state).alt
    seen = draw(state.view(1)).alt
    assert "P2 holds Ibiza 2 and Ibiza 3." in seen and "P3 holds 2 cards face down." in seen


def test_a_trick_marks_its_winner_by_a_shape_and_a_word_and_shows_the_prices_move():
    picture = draw_moves(example("talaia", "low-card-lifts-price"))
    assert "P1 plays Mallorca 2 (wins)." in picture.alt and "Mallorca goes from 2 to 5." in picture.alt
    star = svg.star(0, 0).markup
    assert picture.svg.count(star) == picture.svg.count(">wins</text>") == 1
    assert star not in draw_moves(example("talaia", "all-pillage")).svg


def test_a_revealed_path_shows_where_it_is_lost():
    alt = draw_moves(example("plan-de-secours", "loop")).alt
    assert "lost at tile 5. From the Start it goes right, right, straight, right and right." in alt


def test_the_island_shows_the_sites_that_a_clue_leaves():
    assert "Sites: A3, A4, B2, B4, C3, C4." in draw_moves(example("tobago", "next-to-a-hut")).alt


def test_a_lifted_marker_is_no_longer_shown_as_a_site():
    assert "Sites: B3." in draw_moves(example("tobago", "amulets-buy-a-clue-and-a-lift")).alt


def test_only_states_views_and_real_seats_can_be_drawn():
    match = example("talaia", "all-pillage")
    with pytest.raises(InputError, match="not a Match"):
        draw(match)
    with pytest.raises(InputError, match="names"):
        draw(match.state, names=["Anna"])
    with pytest.raises(InputError):
        draw_moves(match, seat=3)
    with pytest.raises(InputError):
        draw_moves(match, since=4)
