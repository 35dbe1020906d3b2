"""A view is the same whatever was looked at before, though parts of the last one are kept for the next."""

import pickle

from talaia_rules.play import play_match
from talaia_rules.tobago import Tobago
from tests.driving import after
from tests.tobago.tables import at


def test_each_view_of_a_game_is_that_of_a_copy_which_shares_nothing():
    states = [step.after for step in play_match(Tobago(3), cap=120).transitions()]
    in_a_row = [state.view(0) for state in states]
    assert in_a_row[::3] == [pickle.loads(pickle.dumps(state)).view(0) for state in states[::3]]


def test_a_treasure_stops_being_stuck_when_a_rose_comes_back():
    sharing = {"phase": "offer", "dug": "T1", "queue": "P1 P3", "shown": "2", "pile": "3"}
    treasures, box = ["in-lake", "P2 in-forest"], {"pieces": {"roses": 1}}
    state = at("A0 C0 C1", components=box, treasures=treasures, **sharing)
    assert state.view(None).treasures[1].stuck
    assert not after(state, "accept").view(None).treasures[1].stuck
