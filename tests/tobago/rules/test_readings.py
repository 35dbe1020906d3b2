"""The options that play the text as written or change a number, and the rulings at their edges."""

import pytest

from talaia_rules import CHANCE, PositionError, clauses, describe
from talaia_rules.tobago import Cell, Pawn, Tobago
from talaia_rules.tobago import events as ev
from tests.driving import after, legal, only, play, refused
from tests.tobago.tables import LOCATED, at, seen, start


@pytest.mark.parametrize(("reading", "phase"), [("spared", "turn"), ("meets", "attack")])
def test_the_turn_after_a_penalty(reading, phase):
    state = at("A3 C0", panthers="A3", phase="attack", after_penalty=reading)
    assert seen(after(state, "d6 1", "end"), "turn", "phase") == ("P1", phase)


def test_as_written_penniless_explorers_surrender_on_every_turn_and_no_move_hangs():
    state = at("A2 C0", tribes="A2 C0", phase="gift", after_penalty="meets")
    for seat in ("P1", "P2", "P1", "P2"):
        assert (seen(state, "turn"), legal(state)) == (seat, ["surrender"])
        state = after(state, "surrender")


@pytest.mark.parametrize(("reading", "cell", "halted"), [("explorers", "A2", 0), ("all_pawns", "A3", 1)])
def test_whom_halt_binds(reading, cell, halted):
    state, events = play(
        at("A1 C0", panthers="A3", volcano="A4", volcano_step=4, phase="evolve", halt=reading), "d10 3"
    )
    assert seen(state, "panthers") == cell
    assert (
        only(events, ev.HunterHalted) == [ev.HunterHalted("volcano.effect", Pawn.PANTHER1, Cell.A3)] * halted
    )


def test_a_halted_pawn_has_no_tie_to_roll_for():
    position = {"panthers": "A3", "volcano": "A3", "volcano_step": 4, "phase": "hunt", "hunter": "panther1"}
    assert at("A2 A4", **position).to_act == (CHANCE,)
    with pytest.raises(PositionError, match="no such tie"):
        at("A2 A4", halt="all_pawns", **position)


LAKES = ["L L L L L L B", " F F P P R M B"]
"""A0 to A4 and B0 are a row of lakes; B2 and B3 are forest."""


def animals_due(**entries):
    return start(island=LAKES, phase="animals", explorers=["C0", "C1"], animals="as_scenery", **entries)


def test_as_scenery_like_animals_stand_apart_and_off_scenery():
    state = animals_due(crocodiles="A0", palms="B0")
    assert refused(state, "roll crocodile A3")[:2] == ("setup.pawns", "too-close")
    assert refused(state, "roll crocodile B0")[:2] == ("setup.pawns", "cell-has-scenery")
    assert seen(after(state, "roll crocodile A4"), "crocodiles") == "A0 A4"


def test_as_scenery_the_refusal_names_the_like_animal_that_is_too_close():
    state = animals_due(crocodiles="B0")
    assert str(state.refusal(CHANCE, state.game.parse_move("roll crocodile A3")).data["other"]) == "B0"


def test_as_scenery_animals_stand_close_if_there_is_no_room():
    assert seen(after(animals_due(crocodiles="A2"), "roll crocodile A3"), "crocodiles") == "A2 A3"


def test_as_scenery_the_players_place_the_animals_in_turn():
    state = animals_due(setup="players")
    assert (state.to_act, refused(state, "roll crocodile A0")[1]) == ((0,), "wrong-kind-of-move")
    state = after(state, "place crocodile A0")
    assert (state.to_act, legal(state)) == ((1,), ["place crocodile A4", "place crocodile B0"])
    assert state.game.start(state.position()) == state
    state = after(state, "place crocodile B0", "place panther B2", "place panther B3")
    assert seen(state, "round") == 1


def test_rolled_animals_are_never_placed_by_the_players():
    assert start(phase="animals", explorers=["A0", "A1"], setup="players").to_act == (CHANCE,)


def test_the_number_of_legs_holds_for_an_extra_move_too():
    state = Tobago.create(2, {"legs": 1}).start(at("A0 C0", amulets=[1, 0]).position())
    state = after(state, "go A1")
    assert refused(state, "go A2")[1] == "move-is-over"
    assert seen(after(state, "amulet move"), "extra_legs") == 1


@pytest.mark.parametrize(("reach", "cell"), [(3, "A4"), (4, "A3")])
def test_the_range_of_the_hunt(reach, cell):
    assert seen(after(at("A0 A0", panthers="A4", turn="P2", hunt_range=reach), "end"), "panthers") == cell


@pytest.mark.parametrize(("most", "face", "wounded"), [(0, 1, False), (4, 4, True), (4, 5, False)])
def test_the_faces_that_wound(most, face, wounded):
    _, events = play(at("A3 C0", panthers="A3", phase="attack", wound_up_to=most), f"d6 {face}")
    assert events[0].wounded is wounded


def test_the_volcano_is_not_rolled_for_before_its_round():
    state = at("A0 C0", volcano="", volcano_from_round=3, turn="P2")
    assert seen(state := after(state, "end"), "round", "phase") == (2, "turn")
    assert seen(after(state, "end", "end"), "round", "phase") == (3, "wake")
    with pytest.raises(PositionError, match="does not wake before round 3"):
        at("A0 C0", phase="wake", volcano_from_round=3)


def test_digging_and_taking_stay_open_after_a_swap():
    assert legal(after(at("A2 C0", treasures=[LOCATED], risen="A2"), "swap")) == ["dig T1", "take", "end"]


def test_only_the_end_of_a_leg_counts_as_reached():
    state = at(
        "A0 C0", island=["F F F P P P B B B"], treasures=["P2 in-forest"], sites=["A1"], discovery="automatic"
    )
    assert [len(only(play(state, move)[1], ev.TreasureDug)) for move in ("go A2", "go A1")] == [0, 1]


def test_a_clue_that_renews_the_hunt_takes_no_second_rose():
    state = at("A0 C0", phase="renew", seat="P1", hands=["in-lake", ""], amulets=[1, 0], amulet_double=True)
    assert refused(after(state, "clue T1 in-lake"), "amulet double")[1] == "no-clue-just-laid"


@pytest.mark.parametrize(
    ("clause", "basis", "words"),
    [
        ("setup.scenery", "published", "at least 4 cells apart"),
        ("setup.scenery", "base-game", "4 huts, 3 palms and 3 statues"),
        ("setup.scenery", "ruling", "The dice place the scenery"),
        ("clue.play", "published", "rule out at least one"),
        ("clue.play", "base-game", "draw a replacement"),
        ("move.legs", "published", "any distance within one area"),
        ("turn.action", "ruling", "After a swap, you may still dig"),
        ("dig.discover", "ruling", "Only the cell where a leg ends"),
        ("amulet.power", "ruling", "never goes on a clue that renews the hunt"),
        ("meet.when", "ruling", "Two or more predators or tribes"),
    ],
)
def test_each_sentence_has_the_basis_that_the_sources_give_it(clause, basis, words):
    passages = next(one.passages for one in clauses(Tobago()) if one.id == clause)
    assert [passage.basis for passage in passages if words in passage.text] == [basis]


@pytest.mark.parametrize(
    ("clause", "option", "words"),
    [
        ("meet.penalty", {"after_penalty": "meets"}, "with nothing to give a tribe must then surrender"),
        ("setup.pawns", {"animals": "as_scenery"}, "they place the animals too, in turn from P1"),
        ("setup.scenery", {"setup": "players"}, "The players place the scenery"),
        ("volcano.effect", {"halt": "all_pawns"}, "Halt binds every pawn"),
        ("volcano.wake", {"volcano_from_round": 2}, "no roll before round"),
    ],
)
def test_another_reading_is_labelled_as_a_ruling_at_the_table_that_plays_it(clause, option, words):
    def bases(game):
        passages = next(one.passages for one in clauses(game) if one.id == clause)
        return [passage.basis for passage in passages if words in passage.text]

    assert (bases(Tobago.create(3, option)), bases(Tobago())) == (["ruling"], [])


def test_a_wrong_shuffle_can_be_read_with_small_numbers():
    state = at("A0 C0", phase="mix", queue="P1", pile="2 3", gold_deck="4")
    refusal = state.refusal(CHANCE, state.game.parse_move("shuffle gold 3"))
    assert describe(state.game, refusal) == "The shuffle has 0 copies of one card (2), but it should have 1."
