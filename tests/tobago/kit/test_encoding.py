"""Version 1 keeps its numbers, version 2 has the clues beside a largest area, and both number the animals."""

import pytest

from talaia_rules import InputError
from talaia_rules.kit import kit_of
from tests.tobago.tables import at, start

DECK = {"clues": "next-to-largest-beach in-lake"}


def codec_of(state, version):
    return kit_of(state.game).encoding().codec(state.game, version)


def numbered(state, version):
    return {str(move): number for number, move in codec_of(state, version).actions(state.view(0)).items()}


@pytest.mark.parametrize(("version", "count", "clues"), [(1, 2788, 64), (2, 2980, 88)])
def test_the_size_of_each_version(version, count, clues):
    codec = codec_of(state := at("A0 C0"), version)
    assert (codec.action_count, len(codec.features(state.view(0))["hand"])) == (count, clues)


def test_only_version_2_numbers_a_clue_beside_a_largest_area():
    state = at("A0 C0", hands=["next-to-largest-beach", ""], components=DECK)
    assert numbered(state, 2)["clue T1 next-to-largest-beach"] == 137 + 64
    with pytest.raises(InputError, match="next-to-largest-beach; use version=2"):
        codec_of(state, 1)
    with pytest.raises(InputError, match="no version 3"):
        codec_of(state, 3)


@pytest.mark.parametrize(("version", "first"), [(1, 2788), (2, 2980)])
@pytest.mark.parametrize("swaps", [0, 30 * 30])
def test_placing_an_animal_is_numbered_after_all_else(version, first, swaps):
    options = {"setup": "players", "animals": "as_scenery", "amulet_roses": bool(swaps)}
    state = start(phase="animals", explorers=["A0", "A1"], **options)
    assert numbered(state, version)["place crocodile B4"] == first + swaps + 44
    assert codec_of(state, version).action_count == first + swaps + 240
