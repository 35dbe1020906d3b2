"""Talaia's search bot."""

from random import Random

import pytest

from talaia_rules import InputError, Match, new_game
from talaia_rules.play import PossibleWorlds, make_bot, play_match


def choice(match, seat, bot="search"):
    player = make_bot(match.game, bot, Random(0))
    player.begin(match.start.view(seat))
    player.observe(match.seen_by(seat))
    return str(player.choose(match.state.view(seat)))


def test_it_gives_up_a_dear_good_to_save_its_fire():
    # Trumping wins the trick (1) and ties for most tricks (3), and the cheese fetches 2: 6 in all.
    # Holding the salt back fetches 6, but makes the fire a false alarm (-2): 4.
    position = {
        "round": 4,
        "leader": "P2",
        "trick": ["MA5", "MA2"],
        "hands": ["IB9 ME3", "MA7", "MA8"],
        "trump": "IB",
        "lighter": "P1",
        "tricks": [3, 4, 1],
        "prices": {"IB": 6, "ME": 2},
        "smoke": [0, 0, 0],
    }
    match = Match(new_game("talaia", 3), position)
    assert choice(match, 0) == "IB9"
    assert choice(match, 0, "heuristic") == "ME3", "the position no longer needs a search"


def test_it_places_a_letter_on_the_leaders_goods():
    # Salt and cheese cost a rival 4 each, but only the salt belongs to one who can still win.
    position = {
        "round": 4,
        "phase": "letters",
        "stored": ["X", "", ""],
        "warehouses": ["", "IB1 IB2", "ME1 ME2"],
        "prices": {"IB": 4, "ME": 6},
        "scores": [40, 34, 0],
    }
    assert choice(Match(new_game("talaia", 3), position), 0) == "letter IB"


@pytest.mark.parametrize(
    ("players", "options"),
    [(3, {"spent_letters": "return"}), (4, {}), (5, {"corsair_lead": "free", "opener": "last_trick"})],
)
def test_it_finishes_a_game_and_repeats_it_from_the_seed(players, options):
    game = new_game("talaia", players, options)
    match = play_match(game, ["search:effort=200", "random"], seed=1)
    assert match.state.winners
    assert match == play_match(game, ["search:effort=200", "random"], seed=1)


def test_its_move_is_the_same_in_every_world_that_it_cannot_tell_apart():
    whole = play_match(new_game("talaia"), seed=2)
    match = next(at for n in range(37, 50) if len((at := whole.at(n)).state.legal_moves(0)) > 1)
    worlds = PossibleWorlds(match.game, match.state.view(0), match.seen_by(0))
    twins = {worlds.sample(Random(seed)) for seed in range(3)}
    assert len(twins) > 1
    assert {choice(twin, 0) for twin in twins} == {choice(match, 0)}


def test_a_host_that_skips_events_is_told_so():
    match = play_match(new_game("talaia"), cap=6)
    seat = match.state.to_act[0]
    bot = make_bot(match.game, "search", Random(0))
    with pytest.raises(InputError, match="begin"):
        bot.choose(match.state.view(seat))
    bot.begin(match.start.view(seat))
    with pytest.raises(InputError, match="from move 0"):
        bot.observe(match.seen_by(seat, 3))
    bot.observe(match.at(2).seen_by(seat))
    with pytest.raises(InputError, match="all that its seat has seen"):
        bot.choose(match.state.view(seat))
