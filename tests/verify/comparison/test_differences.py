"""The search for an example, on the toy game and on the real ones."""

import pytest
from attrs import evolve

from talaia_rules import CHANCE, OptionError, game_names, new_game
from talaia_rules.records import check_record
from talaia_rules.talaia import Talaia
from talaia_rules.tobago.components.grid import write_land
from talaia_rules.verify import compare
from talaia_rules.verify.comparison.lockstep import Lockstep, first_parting
from tests.verify.toy import Decide, Roll, Toss, toy
from tools.options_page import readings


def example(**options):
    return compare(toy(), toy(**options), games=0, moves=1000).example


def test_other_events_are_no_difference():
    search = compare(toy(), toy(chatty=True), games=0, moves=500).search
    assert (search.example, search.real_game) == (None, None)
    assert search.moves >= 500 and search.games and search.situations


def test_the_search_winds_down_soon_after_it_has_found_a_difference():
    search = compare(toy(), toy(last_bonus=20), games=0, moves=20_000).search
    assert search.real_game is not None and search.moves < 2_000


def test_two_islands_under_the_same_faces_are_not_taken_for_one():
    usual = new_game("tobago")
    faces = {"A": write_land(usual.components.faces["a"]), "a": write_land(usual.components.faces["A"])}
    games = usual, new_game("tobago", components={"faces": faces})
    pair = Lockstep(games, None)
    pair.play(CHANCE, usual.parse_move("faces A B C"))
    islands = [state.table.board.island for state in pair.states]
    assert islands == [usual.components.island_for(named) for named in ("ABC", "aBC")]


def test_a_pair_that_is_rewound_parts_where_a_new_one_does():
    games = toy(), toy(last_bonus=20)
    moves = compare(*games, games=0, moves=1000).search.real_game.baseline.moves
    pair = Lockstep(games, None)
    pair.play_on(moves)
    assert pair.rewound({"turn": 5}, moves) is None
    assert pair.rewound(None, moves[:4]).play_on(moves[:4]) is None
    case, fresh = pair.rewound(None, moves).play_on(moves), first_parting(games, None, moves)
    assert (case.moves, case.states, case.shown) == (fresh.moves, fresh.states, fresh.shown)


def test_a_different_start_is_its_own_example():
    found = example(head_start=2)
    assert (found.kind, found.keys, found.baseline.moves) == ("start", ("scores",), ())
    assert (found.baseline.expect, found.variant.expect) == ({"scores": [0, 0]}, {"scores": [2, 0]})


def test_a_move_that_one_reading_refuses():
    found = example(must_take_six=True)
    assert found.kind == "moves"
    assert found.variant.moves == ((CHANCE, Roll(6)), (0, Decide(False)))
    assert not found.variant.position
    assert found.variant.expect == {"refused": "six"}
    assert found.baseline.match().state.turn == 1


@pytest.mark.parametrize("swapped", [False, True])
def test_an_outcome_of_chance_that_only_one_reading_has(swapped):
    games = [toy(), toy(faces=7)]
    found = compare(*games[:: -1 if swapped else 1], games=0, moves=1000).example
    assert found.baseline.moves == ((CHANCE, Roll(7)),)
    assert (found.variant if swapped else found.baseline).expect == {"refused": "die"}


def test_another_set_up():
    found = example(toss_first=True)
    assert found.kind == "moves" and len(found.baseline.moves) == 1
    assert isinstance(found.baseline.moves[0][1], Roll | Toss)


def test_a_late_outcome_is_shrunk_to_its_last_turn_and_also_reached_from_the_start():
    search = compare(toy(), toy(last_bonus=20), games=0, moves=1000).search
    assert search.example.kind == "outcome" and "scores" in search.example.keys
    assert search.example.baseline.position == {"turn": 5}
    assert len(search.example.baseline.moves) == 2
    assert search.real_game.baseline.position is None
    assert len(search.real_game.baseline.moves) == 12


def test_the_paired_games_supply_what_the_search_missed():
    assert compare(toy(), toy(last_bonus=1), games=0, moves=1).search.real_game is None
    search = compare(toy(), toy(last_bonus=1), games=2, moves=1).search
    assert search.example.kind == search.real_game.kind == "outcome"


@pytest.mark.parametrize("other", [Talaia(players=3), toy(), "talaia"])
def test_only_readings_of_one_table_compare(other):
    with pytest.raises(OptionError, match="two readings of one game"):
        compare(Talaia(players=4), other)


def test_smoke_market_parts_in_a_single_trick():
    game = Talaia(players=3)
    search = compare(game, game.with_options({"smoke_market": "ignored"}), seed=1, games=0).search
    record = search.example.baseline
    assert set(record.position) == {"hands"}
    assert [actor for actor, _ in record.moves] == [0, 1, 2]
    assert sum("smoke" in str(move) for _, move in record.moves) == 1
    assert "prices" in search.example.keys and "prices" in search.real_game.keys
    assert search.real_game.baseline.position is None
    assert_tells_the_readings_apart(search.example)
    assert_tells_the_readings_apart(search.real_game)


def assert_tells_the_readings_apart(difference):
    """Each record passes under its own reading, and the pair fails with the readings swapped."""
    ours, theirs = difference.baseline, difference.variant
    assert (ours.position, ours.moves) == (theirs.position, theirs.moves)
    for record, other in ((ours, theirs), (theirs, ours)):
        assert check_record(type(record).loads(record.dumps())).status == "ok"
        assert check_record(evolve(record, game=other.game)).status == "failed"


@pytest.mark.deep
@pytest.mark.parametrize("name", game_names())
def test_every_option_has_an_example(name):
    for baseline, variant in readings(new_game(name)):
        found = compare(baseline, variant, seed=1, games=0).example
        assert found is not None, variant.options.departures()
        assert_tells_the_readings_apart(found)
