"""Talaia's heuristic bot: plays that any player would make, its strength, and its range."""

from collections import Counter
from random import Random

import pytest

from talaia_rules import InputError
from talaia_rules.play import make_bot, play_match, simulate
from talaia_rules.talaia import Options, Talaia
from talaia_rules.talaia.events import CardPlayed
from talaia_rules.talaia.kit.bots.forecasts import Forecaster
from talaia_rules.talaia.kit.bots.glance import glance_in


def choice(position, seat, **options):
    game = Talaia(3, Options(**options))
    return str(make_bot(game, "heuristic", Random(0)).choose(game.start(position).view(seat)))


@pytest.mark.parametrize(("dear", "cheap", "played"), [("MA", "IB", "IB5"), ("IB", "MA", "MA5")])
def test_it_stores_the_dearer_good(dear, cheap, played):
    position = {"hands": ["ME1", "ME2", "MA5 IB5"], "trick": ["ME9", "ME8"], "prices": {dear: 6, cheap: 0}}
    assert choice({**position, "smoke": [0, 0, 0], "tricks": [6, 5, 0]}, 2) == played


def test_last_to_play_it_wins_with_its_lowest_winner():
    position = {"hands": ["IB1 IB2 IB3", "IB4 IB5 IB6", "MA2 MA9 MA12 ME1"], "trick": ["MA5", "MA8"]}
    assert choice(position, 2) == "MA9"


@pytest.mark.parametrize(("tricks", "lights"), [([1, 1, 8], True), ([8, 2, 0], False)])
def test_it_lights_the_fire_only_when_it_should_win_most_tricks(tricks, lights):
    position = {"hands": ["MA1 MA2", "MA3 MA4", "IB7 IB8 ME1"], "trick": ["MA9", "MA8"], "smoke": [0, 0, 0]}
    assert ("fire" in choice({**position, "tricks": tricks}, 2)) is lights


def test_it_heeds_house_rules():
    position = {"hands": ["MA1 MA2", "MA3 MA4", "IB7 IB8 ME1"], "trick": ["MA9", "MA8"], "tricks": [8, 2, 0]}
    assert "fire" in choice({**position, "smoke": [0, 0, 0]}, 2, false_alarm=0)


def test_it_trumps_a_corsair():
    position = {"hands": ["MA1 MA2", "MA3 MA4", "IB2 ME1 ME2"], "trick": ["MA9", "X pillage"]}
    assert choice({**position, "trump": "IB", "lighter": "P1", "smoke": [0, 0, 0]}, 2) == "IB2"


def test_it_sells_what_is_dear_and_keeps_what_is_cheap():
    position = {"round": 2, "phase": "sale", "warehouses": ["MA1", "", ""], "stored": ["IB1", "IB2", "IB3"]}
    assert choice({**position, "prices": {"MA": 6, "IB": 1}}, 0) == "sell MA1"
    assert choice({**position, "prices": {"MA": 1, "IB": 6}}, 0) == "sell IB1"


def test_its_letter_falls_on_a_rivals_good_and_not_its_own():
    position = {"round": 2, "phase": "letters", "stored": ["X", "IB2", "IB3"], "prices": {"MA": 5, "ME": 5}}
    assert choice({**position, "warehouses": ["MA1", "ME1", "ME2"]}, 0) == "letter ME"
    assert choice({**position, "warehouses": ["ME1", "MA1", "MA2"]}, 0) == "letter MA"


def test_it_refuses_a_view_with_no_move():
    with pytest.raises(InputError, match="a Talaia seat that is to act"):
        choice({}, 0)


@pytest.mark.parametrize("spec", Options.specs(), ids=lambda spec: spec.name)
def test_it_finishes_games_under_the_extremes_of_every_option(spec):
    for players, value in ((3, spec.allowed[0]), (5, spec.allowed[-1])):
        assert simulate(Talaia(players, Options(**{spec.name: value})), 1, bots="heuristic").finished == 1


def test_its_games_meet_every_clause_that_an_option_changes():
    games = 20
    matches = [play_match(Talaia(), "heuristic", index=index) for index in range(games)]
    events = [seen.event for match in matches for seen in match.seen_by(None)]
    counts = Counter(event.clause for event in events)
    for clause in ("market.smoke", "fire.starts", "play.corsair-lead", "score.repelled", "sale.keep"):
        assert counts[clause] >= games, clause
    assert counts["letter.spent"]
    assert {event.false_alarm for event in events if event.clause == "score.fire"} == {True, False}


@pytest.mark.parametrize("games", [120, pytest.param(2000, marks=pytest.mark.deep)])
def test_it_wins_85_percent_against_three_random_bots(games):
    result = simulate(Talaia(4), games, bots=["heuristic", "random"], rotate=True)
    assert result.by_bot[0].wins.low >= 0.85


@pytest.mark.parametrize(
    "options", [{}, {"smoke_market": "ignored", "fire_starts": "next_trick", "corsair_lead": "free"}]
)
def test_a_forecast_that_is_kept_for_a_shape_of_trick_is_what_the_rules_say_of_this_trick(options):
    game = Talaia(4, Options(smoke_cards=9, **options))
    forecaster, checked = Forecaster(game), 0
    for index in range(6):
        for step in play_match(game, "random", index=index).transitions():
            if step.events_of(CardPlayed):
                seen = glance_in(step.before.view(step.actor))
                asked = [forecaster.asked(seen, play) for play in seen.legal_moves]
                assert forecaster.forecasts(seen) == asked
                checked += len(asked)
    assert checked > 3000
