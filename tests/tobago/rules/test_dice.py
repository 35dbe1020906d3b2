"""The dice give the stated odds. Every way that the generator can fall is counted; nothing is sampled."""

from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from talaia_rules.tobago import Tobago
from talaia_rules.tobago.rolls import RollD6
from tests.driving import after
from tests.tobago.islands import OUR_FACES, our_map
from tests.tobago.tables import at, seen, start, without_curses

D12 = ["A0", "A1", "a2", "a3", "B0", "B1", "b2", "b3", "C0", "C1", "c2", "c3"]


class Loaded:
    """A generator that falls as `script` says, then on the first face, and notes how many it had."""

    def __init__(self, script):
        self.script, self.faces = script, []

    def choice(self, options):
        self.faces.append(len(options))
        self.script += [0] * (len(self.faces) > len(self.script))
        return options[self.script[len(self.faces) - 1]]

    def shuffle(self, cards):
        cards[:] = self.choice(list(permutations(cards)))


def odds(state):
    """The exact chance of each outcome of `random_outcome`."""
    found, scripts = Counter(), [[]]
    for script in scripts:
        fixed, rng, chance = len(script), Loaded(list(script)), Fraction(1)
        move = str(state.random_outcome(rng))
        for depth, faces in enumerate(rng.faces):
            chance /= faces
            scripts += [[*rng.script[:depth], face] for face in range(1, faces) if depth >= fixed]
        found[move] += chance
    return found


def evenly(*moves):
    return dict.fromkeys(moves, Fraction(1, len(moves)))


def chances_of(state, key):
    found = Counter()
    for move, chance in odds(state).items():
        found[str(seen(after(state, move), key))] += chance
    return found


def rolled_cells(is_fit):
    """The fit cells among the 120 throws of the d12 and the d10, case ignored. Others are thrown again."""
    thrown = [f"{face[0].upper()}{int(face[1]) * 10 + units}" for face, units in product(D12, range(10))]
    assert len(set(thrown)) == 120
    return list(filter(is_fit, thrown))


def test_each_combination_of_faces_is_as_likely():
    assert odds(Tobago().start()) == evenly(*(f"faces {' '.join(faces)}" for faces in OUR_FACES))


@pytest.mark.parametrize("faces", OUR_FACES)
def test_a_rolled_cell_is_as_the_two_dice_would_give_it(faces):
    terrain = our_map(faces).terrain
    anywhere = rolled_cells(terrain.__contains__)
    assert set(anywhere) == terrain.keys()
    assert odds(at("A0 A0", island=faces, phase="fissures")) == evenly(
        *(f"roll volcano {n}" for n in anywhere)
    )
    huts = rolled_cells(lambda name: terrain.get(name, "mountain") != "mountain")
    assert odds(start(island=faces)) == evenly(*(f"roll hut {name}" for name in huts))
    lakes = rolled_cells(lambda name: terrain.get(name) == "lake")
    assert odds(at("A0 A0", island=faces, phase="animals")) == evenly(*(f"roll crocodile {n}" for n in lakes))


def test_a_statue_faces_any_way_as_likely():
    state = start(island="A B C", huts="A2 B10 C0 C26", palms="A7 B5 C29")
    facings = Counter()
    for move, chance in odds(state).items():
        facings[move.split()[-1]] += chance
    assert facings == evenly("E", "SE", "SW", "W", "NW", "NE")


@pytest.mark.parametrize(("players", "waking"), [(2, "A0 A1"), (3, "A0 B0 C0"), (4, "B0 B1 b2 b3")])
def test_the_volcano_wakes_on_as_many_faces_as_there_are_players(players, waking):
    state = at("A0 " * players, phase="wake")
    assert odds(state) == evenly(*(f"d12 {face}" for face in D12))
    assert [
        face for face in D12 if seen(after(state, f"d12 {face}"), "phase") == "fissures"
    ] == waking.split()


@pytest.mark.parametrize("step", range(2, 10))
def test_the_d10_moves_the_marker_as_the_track_says(step):
    state = at("A0 C0", phase="evolve", volcano="C5", volcano_step=step)
    assert odds(state) == evenly(*(f"d10 {face}" for face in range(10)))
    moves = [-1] * 2 + [0] * 3 + [1] * 5 if step <= 5 else [0] * 4 + [1] * 6
    steps = [seen(after(state, f"d10 {face}"), "volcano_step") for face in range(10)]
    assert steps == [0 if step + move in (1, 10) else step + move for move in moves]


def test_a_predator_wounds_on_half_the_faces():
    state = after(at("A2 C0", panthers="A3"), "go A3")
    assert odds(state) == evenly(*(f"d6 {face}" for face in range(1, 7)))
    assert [face for face in range(1, 7) if after(state, f"d6 {face}").to_act == (1,)] == [1, 2, 3]


@pytest.mark.parametrize("gift", range(2, 7))
def test_a_gift_is_accepted_on_as_many_faces_as_it_is_worth(gift):
    state = after(at("A2 C0", tribes="A3", gold=[gift, ""]), "go A3", f"give {gift}")
    assert chances_of(state, "turn")["P1"] == Fraction(gift, 6)


def test_ties_in_the_hunt_are_rolled_evenly():
    assert odds(at("A0 A4 A4", tribes="A2", phase="hunt", hunter="tribe1")) == evenly(
        "target P1", "target P2", "target P3"
    )
    between_rivers = at("A2 A2", crocodiles="C2", phase="hunt", hunter="crocodile1", target="P1")
    assert odds(between_rivers) == evenly("step B1", "step B2")


def test_every_order_of_a_shuffle_is_as_likely():
    def orders(kind, cards):
        return evenly(*(f"shuffle {kind} {' '.join(order)}" for order in permutations(cards.split())))

    deck = "in-forest in-river in-lake"
    assert odds(at("A0 C0", phase="clues", components={"clues": deck})) == orders("clues", deck)
    assert odds(after(at("A0 C0", hands=[deck, ""], components={"clues": deck}), "swap")) == orders(
        "clues", deck
    )
    assert odds(at("A0 C0", phase="mix", queue="P1 P2", pile="2 3 4")) == orders("gold", "2 3 4")
    short = at("A0 C0", phase="top-up", queue="P1", gold_deck="5", components=without_curses("2 3 4 5"))
    assert odds(short) == orders("gold", "2 3 4")
    stack = start(phase="gold", components=without_curses("2 3 4"))
    assert odds(stack) == orders("gold", "2 3 4")


def test_a_curse_is_as_likely_at_any_place_below_the_twelfth():
    class Stacked(Loaded):
        def shuffle(self, cards):
            """The gold is all alike here, so only the second shuffle matters."""
            if len(cards) < 12:
                super().shuffle(cards)

    state = start(phase="gold", components={"gold": {"2": 14}, "pieces": {"curses": 1}})
    places = Counter(str(state.random_outcome(Stacked([fall]))).split()[2:].index("X") for fall in range(6))
    assert places == {12: 2, 13: 2, 14: 2}


def test_a_roll_holds_a_plain_int_whatever_whole_number_it_is_given():
    assert type(RollD6(3.0).face) is int
