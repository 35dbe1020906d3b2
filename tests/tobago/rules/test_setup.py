"""setup.*: from the faces to the animals."""

from random import Random

import pytest

from talaia_rules import CHANCE, Match
from talaia_rules.tobago import Cell, Direction, Pawn, Piece, Tobago
from talaia_rules.tobago import events as ev
from talaia_rules.tobago.rules.decks import hand_size
from tests.conformance.samples import played_on
from tests.driving import after, legal, only, play, refused
from tests.tobago import naive
from tests.tobago.islands import OUR_FACES, our_map
from tests.tobago.tables import SMALL, at, clues, seen, start

HUTS, PALMS = "A2 B10 C0 C26", "A7 B5 C29"
GOLD = [2] * 9 + [3] * 12 + [4] * 10 + [5] * 6 + [6] * 2


def set_up(game, seed=0):
    match, rng = Match(game), Random(seed)
    while not match.state.view(None).round:
        match = played_on(match, rng, 1)
    return match


def shuffle_gold(*cards):
    return f"shuffle gold {' '.join(map(str, cards))}"


@pytest.mark.parametrize("faces", OUR_FACES)
def test_every_combination_of_our_faces_is_valid_and_can_be_set_up(faces):
    chart = our_map(faces)
    assert 90 <= len(chart.place) <= 105
    assert all(27 <= sum(name[0] == section for name in chart.place) <= 37 for section in "ABC")
    for terrain in naive.TERRAINS.values():
        sizes = list(map(len, chart.areas(terrain)))
        assert sizes.count(sizes[-1]) == 1
    assert all(chart.on_coast(name) for name in chart.place if chart.terrain[name] == "beach")

    state, events = play(Tobago(4).start(), f"faces {faces}")
    assert events == [
        ev.IslandChosen("setup.island", faces, len(chart.place)),
        ev.TotemTaken("setup.island", 0),
    ]
    view = played_on(Match(state.game, state.position()), Random(faces), 24).state.view(None)
    statues = [statue.cell for statue in view.statues]
    assert (view.round, len(view.hunters), view.faces) == (1, 8, faces)
    assert len({*view.huts, *view.palms, *statues}) == 4 + 3 + 3
    assert not any(chart.on_coast(str(cell)) for cell in statues)
    for like in (view.huts, view.palms, statues):
        assert all(
            chart.distance(str(one), str(other)) >= 4 for one in like for other in like if one != other
        )


@pytest.mark.parametrize(("players", "hand"), [(2, 6), (3, 4), (4, 4)])
def test_the_order_of_the_set_up_and_what_it_leaves(players, hand):
    match = set_up(Tobago(players))
    steps = [
        (step.before.view(None).placing, step.actor, str(step.move).split()[0])
        for step in match.transitions()
    ]
    seats = range(players)
    assert steps == [
        (None, CHANCE, "faces"),
        *[(piece, CHANCE, "roll") for piece in ["hut"] * 4 + ["palm"] * 3 + ["statue"] * 3],
        (None, CHANCE, "shuffle"),
        *[("explorer", seat, "place") for seat in seats],
        (None, CHANCE, "shuffle"),
        *[(None, seat, "clue") for seat in seats],
        *[(piece, CHANCE, "roll") for piece in ["crocodile"] * 2 + ["panther"] * 2],
    ]
    view = match.state.view(None)
    assert {(one.hand_size, one.roses, one.gold, one.amulets) for one in view.players} == {(hand, 14, (), 0)}
    assert (view.totem, view.reserve, view.gold_deck_size, view.curses_gone, view.risen) == (0, 20, 41, 0, ())
    assert view.deck_size + view.discards_size == 52 - players * (hand + 1)
    assert sorted(len(treasure.clues) for treasure in view.treasures) == [0] * (4 - players) + [1] * players


def test_players_place_the_scenery_in_turn_from_p1():
    steps = set_up(Tobago.create(3, {"setup": "players"})).transitions()
    assert [step.actor for step in steps[1:11]] == [0, 1, 2, 0, 1, 2, 0, 1, 2, 0]
    assert {move.facing for move in steps[10].before.legal_moves(0)} == set(Direction)
    assert refused(steps[1].before, "roll hut A2") == (
        "round.order",
        "wrong-kind-of-move",
        {"phase": "scenery"},
    )


def test_a_hut_brings_its_tribe_and_a_statue_its_facing():
    state, events = play(start(island="A B C", huts="C0"), "roll hut A2")
    assert events == [
        ev.SceneryPlaced("setup.scenery", Piece.HUT, Cell.A2),
        ev.HunterPlaced("setup.pawns", Pawn.TRIBE2, Cell.A2),
    ]
    assert seen(state, "huts", "tribes") == ("A2 C0", "C0 A2")
    assert play(start(island="A B C", huts=HUTS), "roll palm A7")[1] == [
        ev.SceneryPlaced("setup.scenery", Piece.PALM, Cell.A7)
    ]
    state, events = play(start(island="A B C", huts=HUTS, palms=PALMS), "roll statue A13 NW")
    assert (events, seen(state, "statues")) == (
        [ev.StatuePlaced("setup.scenery", Cell.A13, Direction.NW)],
        "A13 NW",
    )


@pytest.mark.parametrize(
    ("placed", "move", "reason", "data"),
    [
        ({}, "palm A2", "wrong-piece", {"piece": "hut"}),
        ({}, "hut A39", "no-such-cell", {"cell": "A39"}),
        ({}, "hut B7", "hut-on-mountain", {"cell": "B7"}),
        (
            {"huts": "A7"},
            "hut A10",
            "too-close",
            {"piece": "hut", "cell": "A10", "other": "A7", "spacing": 4},
        ),
        ({"huts": HUTS}, "palm A2", "cell-has-scenery", {"cell": "A2"}),
        ({"huts": HUTS, "palms": PALMS}, "statue A0 E", "statue-on-coast", {"cell": "A0"}),
    ],
)
def test_scenery_is_refused(placed, move, reason, data):
    assert refused(start(island="A B C", **placed), f"roll {move}") == ("setup.scenery", reason, data)


def test_like_pieces_may_stand_four_apart_and_unlike_ones_side_by_side():
    assert seen(after(start(island="A B C", huts="A7"), "roll hut B6"), "huts") == "A7 B6"
    assert seen(after(start(island="A B C", huts=HUTS), "roll palm A1"), "palms") == "A1"
    assert seen(after(start(island="A B C", huts=HUTS), "roll palm B7"), "palms") == "B7"
    assert seen(after(start(island="A B C", mountain_huts=True), "roll hut B7"), "tribes") == "B7"


@pytest.mark.parametrize("seed", range(3))
def test_on_a_small_island_a_placement_must_leave_room_for_the_rest(seed):
    chart, rng, bitten = naive.typed_map(SMALL), Random(seed), 0
    assert len(chart.place) == 45
    state = Tobago.create(2, {"setup": "players"}, {"island": SMALL}).start()
    placed, counts = {"hut": [], "palm": [], "statue": []}, {"hut": 4, "palm": 3, "statue": 3}
    for kind in [kind for kind, count in counts.items() for _ in range(count)]:
        facing = " E" * (kind == "statue")
        fit = []
        for name in chart.open_to(kind, placed):
            then = {**placed, kind: [*placed[kind], name]}
            alone = [{other: count * (other == one) for other, count in counts.items()} for one in counts]
            if all(chart.has_room(then, wanted) for wanted in (*alone, counts)):
                fit.append(name)
            else:
                bitten += 1
                refusal = ("setup.scenery", "no-room-left", {"piece": kind, "cell": name})
                assert refused(state, f"place {kind} {name}{facing}") == refusal
        assert list(dict.fromkeys(move.split()[2] for move in legal(state))) == fit
        placed[kind].append(rng.choice(fit))
        state = after(state, f"place {kind} {placed[kind][-1]}{facing}")
    assert bitten >= 10
    assert seen(state, "phase") == "gold"


def test_the_first_twelve_cards_are_gold():
    state = start(phase="gold")
    stacked, events = play(state, shuffle_gold(*GOLD[:12], "X", "X", *GOLD[12:]))
    assert events == [ev.GoldStacked("setup.gold", 41, 12), ev.ReserveFilled("setup.amulets", 20)]
    assert seen(stacked, "gold_deck").split()[10:15] == ["3", "3", "X", "X", "3"]
    too_high = shuffle_gold(*GOLD[:11], "X", *GOLD[11:], "X")
    assert refused(state, too_high) == ("setup.gold", "curse-too-high", {"safe": 12})


@pytest.mark.parametrize(
    ("cards", "data"),
    [
        ([*GOLD, "X"], {"card": "X", "given": 1, "due": 2}),
        ([*GOLD, "X", "X", 6], {"card": 6, "given": 3, "due": 2}),
        ([*GOLD, "X", "X", 7], {"card": 7, "given": 1, "due": 0}),
    ],
)
def test_a_forged_gold_deck_is_refused(cards, data):
    assert refused(start(phase="gold"), shuffle_gold(*cards)) == ("setup.gold", "wrong-cards", data)


def test_with_fewer_than_twelve_gold_cards_the_curses_lie_under_them_all():
    state = start(phase="gold", components={"gold": "2 3 4"})
    assert refused(state, "shuffle gold 2 3 X 4 X")[2] == {"safe": 3}
    assert str(state.random_outcome(Random(0))).endswith(" X X")


@pytest.mark.parametrize(("players", "reserve"), [(2, 4), (3, 6), (4, 8)])
def test_the_small_reserve_is_two_amulets_a_player(players, reserve):
    assert seen(start(players, phase="gold", amulet_reserve="twice_players"), "reserve") == reserve


def test_an_explorer_starts_on_any_cell():
    state = start(phase="explorers", huts="A2")
    assert len(legal(state, "place explorer")) == 18
    assert play(state, "place explorer A2")[1] == [ev.ExplorerPlaced("setup.players", 0, Cell.A2, 15)]
    assert refused(state, "place explorer A6") == ("setup.players", "no-such-cell", {"cell": "A6"})
    assert refused(state, "place palm A0") == ("setup.island", "wrong-piece", {"piece": "explorer"})


def with_clues(deck):
    return at("A0 C0", phase="clues", components={"clues": deck, "pieces": {"crocodiles": 0, "panthers": 0}})


def test_an_opening_clue_that_is_not_playable_is_redrawn():
    deck = "next-to-hut not-next-to-hut in-forest in-lake in-river"
    state, events = play(with_clues(deck), f"shuffle clues {deck}")
    assert events == [
        ev.CluesShuffled("setup.players", 5),
        *(ev.ClueRejected("setup.players", 0, clue) for clue in clues("next-to-hut not-next-to-hut")),
        ev.CluesDrawn("setup.players", 0, clues("in-forest")),
    ]
    assert legal(state) == [f"clue T{number} in-forest" for number in (1, 2, 3, 4)]
    assert refused(state, "clue T1 in-lake")[:2] == ("clue.play", "clue-not-held")
    assert refused(state, "amulet clue T1 in-forest") == (
        "amulet.power",
        "power-out-of-place",
        {"phase": "opening"},
    )
    state, events = play(state, "clue T3 in-forest")
    assert (events[0].clause, events[-1]) == (
        "setup.players",
        ev.CluesDrawn("setup.players", 1, clues("in-lake")),
    )
    assert legal(state) == [f"clue T{number} in-lake" for number in (1, 2, 4)]
    assert refused(state, "clue T3 in-lake") == ("setup.players", "treasure-not-empty", {"treasure": "T3"})

    state = after(state, "clue T1 in-lake")
    assert seen(state, "phase", "seat", "draws", "round") == ("reshuffle", "P1", 5, 0)
    assert state.game.start(state.position()) == state
    state = after(state, "shuffle clues not-next-to-hut next-to-hut")
    assert seen(state, "hands", "round") == (["in-river next-to-hut not-next-to-hut", ""], 1)


def test_with_no_playable_clue_no_treasure_is_opened():
    state = after(with_clues("next-to-hut"), "shuffle clues next-to-hut", "shuffle clues next-to-hut")
    assert seen(state, "treasures", "hands", "phase") == ([""] * 4, ["next-to-hut", ""], "turn")


def test_a_forged_clue_deck_is_refused():
    refusal = ("setup.players", "wrong-cards", {"card": "in-forest", "given": 0, "due": 1})
    assert refused(with_clues("in-forest in-lake"), "shuffle clues in-lake in-lake") == refusal


def test_animals_start_in_their_lair_on_a_cell_free_of_pawns():
    state = at("B4 A3", phase="animals", huts="A2")
    assert refused(state, "roll panther A4") == ("setup.island", "wrong-piece", {"piece": "crocodile"})
    assert refused(state, "roll crocodile B2") == (
        "setup.pawns",
        "not-a-lair",
        {"piece": "crocodile", "cell": "B2"},
    )
    assert refused(state, "roll crocodile B4") == ("setup.pawns", "cell-has-pawn", {"cell": "B4"})
    state, events = play(state, "roll crocodile C5")
    assert events == [ev.HunterPlaced("setup.pawns", Pawn.CROCODILE1, Cell.C5)]
    assert refused(state, "roll crocodile C5")[1] == "cell-has-pawn"
    state = after(state, "roll crocodile B5")
    reasons = [refused(state, f"roll panther {cell}")[1] for cell in ("A2", "A3", "C0")]
    assert reasons == ["cell-has-pawn", "cell-has-pawn", "not-a-lair"]


def test_panthers_may_be_let_start_on_plains():
    state = at("A0 A0", phase="animals", crocodiles="B5 C5", panther_start="forest_or_plain")
    fit = [cell for cell in Cell if not state.refusal(CHANCE, state.game.parse_move(f"roll panther {cell}"))]
    assert " ".join(map(str, fit)) == "A2 A3 A4 B0 B3 C0 C1"


def test_an_animal_with_no_free_cell_is_left_out():
    _, events = play(at("B4 B5", phase="animals"), "roll crocodile C5", "roll panther A2", "roll panther A3")
    assert only(events, ev.AnimalsLeftOut) == [ev.AnimalsLeftOut("setup.pawns", Piece.CROCODILE, 1)]


def test_a_hand_that_is_partly_dealt_is_filled():
    state = at("A0 C0", phase="reshuffle", round=0, seat="P1", draws=6, deck="", hands=["", "in-lake"])
    state, events = state.step(CHANCE, state.random_outcome(Random(0)))
    assert [len(hand.split()) for hand in seen(state, "hands")] == [6, 6]
    assert [event.clause for event in only(events, ev.CluesDrawn)] == ["clue.play", "setup.players"]


def test_a_box_with_three_panthers_places_them_all():
    box = {"pieces": {"panthers": 3}}
    state = at("A0 C0", phase="animals", crocodiles="B4 B5", panthers="A2 A3", components=box)
    assert play(state, "roll panther A4")[1][0] == ev.HunterPlaced("setup.pawns", Pawn.PANTHER3, Cell.A4)


@pytest.mark.parametrize(("setup", "move"), [("dice", "place hut A2"), ("players", "roll hut A2")])
def test_the_dice_do_not_choose_and_a_player_does_not_roll(setup, move):
    assert refused(start(island="A B C", setup=setup), move)[:2] == ("round.order", "wrong-kind-of-move")


def test_hands_are_six_clues_with_two_players_and_four_with_more():
    assert [hand_size(Tobago(players)) for players in (2, 3, 4)] == [6, 4, 4]
