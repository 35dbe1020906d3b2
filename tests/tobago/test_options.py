import pytest

from talaia_rules import OptionError, new_game
from talaia_rules.tobago import Options, Tobago


def test_the_defaults_are_those_of_the_rules():
    on = dict.fromkeys(("amulet_lift", "amulet_clue", "amulet_move", "amulet_swap"), True)
    off = ("mountain_huts", "volcano", "marker_action", "amulet_roses", "amulet_double", "amulet_escape")
    assert Options().values() == on | dict.fromkeys(off, False) | {
        "setup": "dice",
        "panther_start": "forest",
        "amulet_reserve": "full",
        "negative_clues": "complement",
        "discovery": "voluntary",
        "discoverer_roses": 1,
        "animals": "rolled",
        "halt": "explorers",
        "after_penalty": "spared",
        "legs": 3,
        "hand_size": 0,
        "hunt_range": 3,
        "wound_up_to": 3,
        "volcano_from_round": 1,
    }


def test_two_to_four_play_and_three_if_it_is_not_said():
    assert (list(Tobago.player_counts), Tobago().players) == ([2, 3, 4], 3)


@pytest.mark.parametrize("roses", [0, 3])
def test_the_discoverer_adds_one_rose_or_two(roses):
    with pytest.raises(OptionError, match="from 1 to 2"):
        new_game("tobago", options={"discoverer_roses": roses})


def test_options_are_given_by_name():
    with pytest.raises(TypeError):
        Options("players")


def test_a_games_repr_leaves_out_the_box():
    assert "components" not in repr(Tobago())


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [("hand_size", 0, 10), ("volcano_from_round", 1, 100), ("legs", 1, 20), ("wound_up_to", 0, 6)],
)
def test_a_number_has_its_range(name, low, high):
    with pytest.raises(OptionError, match=f"use {low} to {high}$"):
        Options(**{name: high + 1})


def test_the_volcano_is_off_unless_it_is_asked_for():
    assert Options().volcano is False
