"""Typed positions: what is left out, and what is refused."""

from itertools import combinations

import pytest

from talaia_rules import NotationError, PositionError
from talaia_rules.core.reading import LARGEST_COUNT
from talaia_rules.tobago import Tobago
from tests.driving import after
from tests.tobago.tables import ISLET, LOCATED, SMALL, at, seen, start

ALL_SCENERY = {
    "island": "A B C",
    "huts": "A2 B10 C0 C26",
    "palms": "A7 B5 C29",
    "statues": "A9 E, B18 E, C13 E",
}
OFFER = {"phase": "offer", "queue": "P1 P2", "shown": "3"}
FEW = {"clues": "in-forest in-lake in-river"}


def test_what_is_left_out_has_its_plainest_value():
    position = Tobago(2).start({"explorers": ["A0", "C0"]}).position()
    filled = {key: value for key, value in position.items() if (any(value) if type(value) is list else value)}
    assert len(filled.pop("deck").split()) == 52
    assert filled == {
        "phase": "turn",
        "island": "A B C",
        "round": 1,
        "totem": "P1",
        "reserve": 20,
        "explorers": ["A0", "C0"],
        "roses": [15, 15],
        "turn": "P1",
        "action": "none",
        "last_leg": "none",
        "gold_deck": "2 " * 9 + "3 " * 12 + "4 " * 10 + "5 " * 6 + "6 6 X X",
    }


def test_without_explorers_it_is_the_set_up():
    assert Tobago().start({}) == Tobago().start()
    assert seen(start(island="a b c", huts="A4"), "phase", "tribes", "round") == ("scenery", "A4", 0)
    assert seen(start(**ALL_SCENERY), "phase") == "gold"
    assert seen(Tobago(components={"island": SMALL}).start({"phase": "gold"}), "island") == SMALL


def test_one_key_implies_another():
    assert seen(at("A0 C0", legs=2), "action", "last_leg") == ("move", "own")
    assert seen(at("A0 C0 C0", totem="P3"), "turn") == "P3"
    assert seen(at("A4 C0", volcano="B4", volcano_step=4), "halted") is True
    assert seen(at("A4 C0", volcano="B4", volcano_step=4, action="move"), "halted") is False
    assert seen(at("A0 C0", volcano="B4"), "volcano_step") == 2
    assert seen(at("A0 C0", treasures=["P1 in-forest"], sites=["A2 A3"]), "lifted")[0] == "A4 B3"
    assert seen(at("A0 C0", deck="in-river in-forest", components=FEW), "discards") == "in-lake"
    assert seen(at("A0 C0", deck="", phase="reshuffle", seat="P2"), "draws", "turn") == (1, "P1")
    assert seen(at("A0 C0", deck="", phase="reshuffle", seat="P2", round=2), "turn") == "P1"
    assert seen(at("A0 C0", amulets=[10, 10]), "reserve") == 0
    in_set_up = at("A0 C0", deck="", phase="reshuffle", seat="P2", round=0)
    assert seen(in_set_up, "draws", "turn") == (1, "")
    late = at("A0 C0", gold_deck="X 6", gold=["6", ""])
    assert (seen(late, "curses_gone"), late.view(None).gold_discards_size) == (1, 37)
    assert seen(at("A0 C0", turn="P2", **OFFER), "dug", "taker") == ("T1", "P2")


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ({"hands": [["Dans un lac", "in forest"], []]}, {"hands": ["in-forest in-lake", ""]}),
        ({"gold": [[5, "2"], 3]}, {"gold": ["2 5", "3"]}),
        ({"tribes": "a1, -, b 0, -"}, {"tribes": "A1 - B0"}),
        ({"spared": ["Panthère 2", ""]}, {"spared": ["panther2", ""]}),
        ({"island": "c,B,a"}, {"island": "a B c"}),
        (
            {"treasures": ["p1 dans la forêt p2 à côté d’un lac"]},
            {"treasures": ["P1 in-forest, P2 next-to-lake"]},
        ),
    ],
)
def test_positions_as_people_type_them(typed, clean):
    assert at("A0 C0", **typed) == at("A0 C0", **clean)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"round": 0}, "round: rounds count from 1"),
        ({"totem": "P2"}, "totem: with two players it stays with P1"),
        ({"risen": "A0 A6"}, "risen: this island has no cell A6"),
        ({"risen": "A0 A1 A1"}, "risen: A1 is named twice"),
        ({"huts": "A0 A1"}, r"huts: A1 is refused by setup.scenery \(too-close\)"),
        ({"palms": "A0 A1 A2 A3"}, "palms: there are only 3"),
        ({"statues": "B2"}, "statues: each statue has a cell and a facing"),
        ({"panthers": "A2 A2 A2"}, "panthers: there are only 2"),
        ({"panthers": "B4"}, "panthers: hunt.terrain bars a panther from B4"),
        ({"panthers": "C3", "huts": "C3", "mountain_huts": True}, "panthers: hunt.terrain bars a panther"),
        ({"tribes": "A7"}, "tribes: this island has no cell A7"),
        ({"spared": ["tribe5", ""]}, "spared: P1: .* is not a pawn"),
        ({"volcano": "A7"}, "volcano: this island has no cell A7"),
        ({"volcano": "B4", "volcano_step": 1}, "volcano_step: use 2 to 9$"),
        ({"volcano": "B4", "volcano_step": 10}, "volcano_step: use 2 to 9$"),
        ({"volcano": "A2", "volcano_step": 6}, "explorers: the volcano eliminates any pawn on A0"),
        ({"hands": ["", "in-lake " * 7]}, "hands: P2 may hold at most 6 clues"),
        ({"hands": ["in-lake", "in-lake"]}, "the clue in-lake is named 2 times, but the box has 1"),
        ({"gold": ["6 6", "6"]}, "the card 6 is named 3 times, but the box has 2"),
        ({"treasures": ["P1 in-lake, P2 in-forest"]}, "treasures: in-forest would rule out every site of T1"),
        ({"treasures": ["", "P1 in-lake, P2 not-in-forest"]}, "not-in-forest would rule out no site of T2"),
        ({"treasures": ["in-lake"]}, "treasures: each clue of T1 has one or two roses"),
        ({"treasures": ["P1 P1 P2 in-lake"]}, "treasures: each clue of T1 has one or two roses"),
        (
            {"treasures": ["P1 P1 in-lake"], "components": {"pieces": {"roses": 1}}},
            "P1 has not that many roses",
        ),
        ({"treasures": ["P1 in-lake"], "sites": ["A0 B4"]}, "sites: the clues of T1 rule out A0"),
        ({"treasures": ["P1 in-beach"], "lifted": ["A0 A1"]}, "lifted: T1 would have no site left"),
        ({"treasures": ["P1 in-beach"], "lifted": ["A7"]}, "lifted: this island has no cell A7"),
        ({"sites": ["A0"]}, "sites: T1 has no markers to lift"),
        (
            {"treasures": ["P1 in-beach"], "lifted": [], "sites": ["A0"]},
            'sites: with the other keys, in the phase "turn"',
        ),
        (
            {"deck": "in-lake", "discards": "", "components": FEW},
            "discards: these cards have no place: in-forest in-river;",
        ),
        ({"gold_deck": "2", "gold_discards": "2"}, "gold_discards: these cards have no place: 2 2"),
        ({"gold_deck": "2", "curses_gone": 1}, "curses_gone: these cards have no place: X;"),
        ({"curses_gone": 10**9}, "the card X is named 41 times"),
        ({"curses_gone": 1}, "gold_deck: no curse is among the first 12 cards"),
        ({"gold_deck": "X"}, "gold_deck: with no gold in the deck the game is over"),
        ({"amulets": [10, 10], "risen": "A0"}, "amulets: with those on the island, there are only 20"),
        ({"roses": [15, 14]}, r"roses: with the other keys, .* this must be \[15, 15\]"),
        ({"legs": 3}, "legs: a move under way has at most 2 left"),
        ({"legs": 2, "action": "swap"}, "legs: a move under way"),
        ({"legs": 1, "action": "swap"}, "legs: a move under way"),
        ({"halted": True}, "halted: there is no volcano"),
        ({"loses_turn": [True, False]}, "loses_turn: P1 is taking a turn"),
        ({"turn": ""}, 'turn: this is needed in the phase "turn"'),
        ({"just_laid": "T1"}, "just_laid: its newest clue must have one rose, of P1"),
        ({"just_laid": "T1", "treasures": ["P1 in-forest, P2 next-to-lake"]}, "just_laid: its newest clue"),
        ({"phase": "over"}, "phase: the game goes on while it has an explorer, and gold"),
        ({"phase": "evolve"}, '"evolve" does not fit: it needs the option volcano'),
        ({"phase": "evolve", "volcano": ""}, '"evolve" does not fit'),
        ({"phase": "wake", "volcano": "B4"}, '"wake" does not fit'),
        ({"phase": "hunt"}, 'hunter: this is needed in the phase "hunt"'),
        ({"phase": "hunt", "hunter": "tribe1"}, "tribe1 has no such tie to roll for"),
        ({"phase": "hunt", "hunter": "tribe1", "tribes": "A1"}, "tribe1 has no such tie"),
        ({"phase": "hunt", "hunter": "tribe1", "tribes": "A1", "target": "P1"}, "tribe1 has no such tie"),
        ({"phase": "hunt", "hunter": "tribe1", "tribes": "A1", "target": "P2"}, "tribe1 has no such tie"),
        ({"phase": "hunt", "hunter": "tribe1", "tribes": "B5"}, "tribe1 has no such tie"),
        ({"phase": "attack"}, "P1 is not alone with a pawn that must be met"),
        ({"phase": "attack", "panthers": "A0 A0"}, "P1 is not alone"),
        ({"phase": "attack", "panthers": "A0", "spared": ["panther1", ""]}, "P1 is not alone"),
        ({"phase": "attack", "tribes": "A0"}, 'a tribe has no "attack"'),
        ({"phase": "gift", "panthers": "A0"}, 'a panther has no "gift"'),
        ({"phase": "gift", "tribes": "A0"}, "P1 has nothing to give"),
        ({"phase": "bargain", "tribes": "A0"}, "gift: give the value of the card"),
        ({"phase": "bargain", "tribes": "A0", "gift": 100}, "gift: 100 is not a whole number from 0 to 99"),
        ({"phase": "escape", "tribes": "A0", "amulets": [1, 0]}, "it needs the option amulet_escape"),
        ({"phase": "escape", "tribes": "A0", "amulet_escape": True}, "and an amulet"),
        ({"phase": "reshuffle", "seat": "P1", "discards": "in-lake"}, "the deck must be empty"),
        (
            {"phase": "reshuffle", "seat": "P1", "hands": [FEW["clues"], ""], "components": FEW},
            "the discards must not",
        ),
        ({"phase": "reshuffle", "seat": "P1", "deck": "", "draws": 0}, "no room for 0 draws"),
        (
            {"phase": "reshuffle", "seat": "P1", "deck": "", "hands": ["in-lake", ""], "draws": 6},
            "no room for 6 draws",
        ),
        ({"phase": "renew", "seat": "P2", "hands": ["in-lake", ""]}, "P2 has no rose and clue to open"),
        ({"phase": "mix"}, "queue: a sharing has at least one rose"),
        ({"phase": "mix", "queue": "P1"}, "pile: there is nothing to shuffle"),
        ({"phase": "top-up", "queue": "P1"}, "the deck is not short"),
        (
            {"phase": "curse", "queue": "P2 P1", "gold": ["2", "2"], "amulets": [1, 0]},
            "P2 must have both gold and an amulet",
        ),
        ({**OFFER, "shown": ""}, "shown: give the card on offer"),
        ({**OFFER, "declined": 2}, "declined: the card is discarded once every rose"),
        ({**OFFER, "declined": 3}, "declined: the card is discarded once every rose"),
        ({**OFFER, "looked": ["3", "3"]}, "looked: each card looked at is in the pile, or was shown"),
        ({**OFFER, "treasures": [LOCATED]}, "each clue of T1 has no roses, which are in the queue"),
        ({"phase": "animals", "crocodiles": "B4 B5", "panthers": "A2 A3"}, "no animal is left to place"),
        ({"phase": "animals", "crocodiles": "- B5"}, "no pawn leaves the game during set-up"),
        ({"phase": "animals", "huts": "A2", "tribes": "A3"}, "during set-up there is one at each hut"),
        ({"phase": "animals", "huts": "A2", "tribes": "A1"}, "during set-up there is one at each hut"),
        ({"phase": "animals", "gold_deck": "2"}, "during set-up it holds every card"),
        ({"phase": "clues", "hands": ["in-lake", ""]}, 'hands: with the other keys, in the phase "clues"'),
        ({"phase": "explorers"}, "explorers: they are placed in order from P1, and one is still to come"),
        ({"phase": "opening", "seat": "P1"}, "hands: only the seat that opens holds a clue"),
        ({"phase": "opening", "seat": "P1", "hands": ["in-lake", "in-river"]}, "only the seat that opens"),
        ({"phase": "opening", "seat": "P1", "hands": ["in-lake in-river", ""]}, "only the seat that opens"),
        ({"phase": "opening", "seat": "P2", "hands": ["", "in-lake"]}, "each earlier seat has laid one rose"),
        (
            {"phase": "opening", "seat": "P1", "hands": ["in-lake", ""], "treasures": ["P2 in-river"]},
            "each earlier seat",
        ),
        ({"phase": "opening", "seat": "P1", "hands": ["next-to-hut", ""]}, "P1 has no rose and clue to open"),
    ],
)
def test_an_ill_formed_position_is_refused_with_its_key(position, message):
    with pytest.raises(PositionError, match=f"^position: .*{message}"):
        at("A0 C0", **position)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"explorers": ["A0", ""]}, "explorers: P2 has none, but only the volcano takes one away"),
        ({"explorers": ["A0", ""], "phase": "clues", "volcano": ""}, "explorers: P2 has none"),
        ({"explorers": ["", ""], "volcano": ""}, "explorers: with no explorer left the game is over"),
        ({"explorers": ["", "A0"], "phase": "explorers"}, "explorers: they are placed in order from P1"),
        (
            {
                "explorers": ["A5", "C0"],
                "phase": "hunt",
                "hunter": "crocodile1",
                "crocodiles": "B5",
                "target": "P1",
            },
            "crocodile1 has no such tie",
        ),
        ({"island": ISLET}, "island: there is no room for the rest of the scenery"),
        ({"island": "A B C", "palms": "A0"}, "phase: huts come first, then palms, then statues"),
        ({**ALL_SCENERY, "palms": "A7"}, "phase: huts come first"),
        ({"island": "A B C", "phase": "faces"}, "island: with the other keys"),
    ],
)
def test_so_is_an_ill_formed_set_up(position, message):
    with pytest.raises(PositionError, match=message):
        start(**position)


def test_a_volcano_needs_its_option():
    with pytest.raises(PositionError, match="volcano: this needs the option volcano"):
        Tobago(2).start({"explorers": ["A0", "C0"], "volcano": "B4"})


def test_a_gold_deck_is_read_only_if_a_fair_stack_could_have_left_it():
    box = {"gold": {"2": 14}, "pieces": {"curses": 3}}

    def decks(size, places, count):
        for curses in combinations(places, count):
            yield tuple("X" if place in curses else "2" for place in range(size))

    possible = {stack[drawn:] for stack in decks(17, range(12, 17), 3) for drawn in range(17)}
    game = Tobago(2, components=box)
    for deck in (
        deck for size in (2, 3, 4, 5, 6, 8) for count in range(4) for deck in decks(size, range(size), count)
    ):
        position = {"island": ISLET, "explorers": ["A0", "C0"], "gold_deck": " ".join(deck)}
        if "2" in deck and deck in possible:
            assert seen(game.start(position), "curses_gone") == 3 - deck.count("X")
        elif "2" in deck:
            with pytest.raises(PositionError, match="no curse is among the first 12"):
                game.start(position)


def test_the_thirteenth_card_may_have_been_a_curse():
    box = {"gold": {"2": 14}}
    assert seen(at("A0 C0", gold_deck="2 2 X", components=box), "curses_gone") == 1


def test_outside_a_turn_nobody_is_halted():
    assert seen(start(island="A B C"), "halted") is False


def test_a_reshuffle_in_a_turn_needs_a_game_that_goes_on():
    with pytest.raises(PositionError, match="with no gold in the deck the game is over"):
        at("A0 C0", phase="reshuffle", seat="P1", deck="", gold_deck="X")


@pytest.mark.parametrize("faces", ["A B", "A b c c"])
def test_an_island_names_one_face_of_each_section(faces):
    with pytest.raises(NotationError, match="does not name one face of each section"):
        Tobago().parse_move(f"faces {faces}")


def test_only_the_last_card_shown_is_still_on_offer():
    state = at("A0 C0", **OFFER | {"shown": "6 6 3"}, gold=["6 6", ""])
    assert seen(state, "gold_deck").split().count("3") == 11


def test_a_clue_just_laid_may_follow_others():
    treasures = ["P2 in-forest, P1 next-to-lake"]
    assert seen(at("A0 C0", just_laid="T1", treasures=treasures), "just_laid") == "T1"


def test_a_full_hand_two_roses_on_a_clue_and_an_empty_reserve_are_well_formed():
    hand = "in-beach in-forest in-lake in-mountain in-plain in-river"
    state = at("A0 C0", hands=[hand, ""], treasures=["P1 P1 not-in-lake"], amulets=[20, 0])
    assert seen(state, "roses", "reserve") == ([13, 15], 0)


@pytest.mark.parametrize("draws", [1, 2, 5])
def test_a_reshuffle_may_wait_for_as_many_draws_as_the_hand_has_room_for(draws):
    state = at("A0 C0", phase="reshuffle", seat="P1", deck="", hands=["in-lake", ""], draws=draws)
    assert seen(state, "draws") == draws


def test_a_gift_of_0_stands_for_none():
    with pytest.raises(PositionError, match="gift: -1 is not a whole number from 0 to 99"):
        at("A0 C0", gift=-1)


def test_a_statue_cannot_stand_while_a_palm_is_missing():
    with pytest.raises(PositionError, match="huts come first, then palms, then statues"):
        start(**ALL_SCENERY | {"palms": "", "statues": "A9 E"})


def test_the_legs_that_a_move_may_have_left_follow_the_option():
    with pytest.raises(PositionError, match="a move under way has at most 3 left"):
        Tobago.create(2, {"legs": 4}).start({"island": ISLET, "explorers": ["A0", "C0"], "legs": 4})


def test_a_set_up_may_stop_between_two_palms():
    assert seen(start(**ALL_SCENERY | {"palms": "A7", "statues": ""}), "phase", "palms") == ("scenery", "A7")


@pytest.mark.parametrize("key", [{"halted": 0}, {"loses_turn": [0, 0]}])
def test_a_key_that_follows_from_the_others_is_still_refused_with_a_value_of_the_wrong_type(key):
    with pytest.raises(PositionError, match="neither true nor false"):
        start(island="A B C", **key)


def test_a_curse_may_not_be_the_twelfth_card():
    deck = "X " + "2 " * 9 + "3 " * 12 + "4 " * 7 + "X"
    with pytest.raises(PositionError, match="no curse is among the first 12"):
        at("A0 C0", gold_deck=deck)


def test_a_gold_card_worth_1_is_no_curse():
    assert seen(at("A0 C0", components={"gold": "1 1"}), "gold_deck") == "1 1 X X"


def test_a_score_is_read_down_to_the_lowest_count():
    with pytest.raises(PositionError, match=f"scores: P1: .* from -{LARGEST_COUNT} to"):
        at("A0 C0", scores=[-LARGEST_COUNT - 1, 0])


def test_a_meeting_has_no_gift_until_one_is_given():
    assert seen(after(at("A2 C0", panthers="A3"), "go A3"), "phase", "gift") == ("attack", 0)
