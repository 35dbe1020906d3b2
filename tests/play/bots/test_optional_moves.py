"""Each game's bot makes the moves that options add, or `compare` would find that they do nothing."""

from random import Random
from statistics import fmean, stdev

import pytest

from talaia_rules import CHANCE, Match, game_names, new_game
from talaia_rules.kit import kit_of
from talaia_rules.play import make_bot, play_match
from talaia_rules.play.bots.line_up import line_up
from talaia_rules.play.bots.matches import Seating
from talaia_rules.tobago.moves import GiveAmulet, GiveGold
from tests.driving import after
from tests.tobago.tables import LOCATED, at


def choice(state):
    seat = state.to_act[0]
    bot = make_bot(state.game, kit_of(state).bots().for_comparing, Random(0))
    bot.begin(state.view(seat))
    return str(bot.choose(state.view(seat)))


def meeting(gold, amulets=1, **entries):
    return after(at("A0 C5", tribes="A1", gold=[gold, ""], amulets=[amulets, 0], **entries), "go A1")


def test_it_risks_a_cheap_card_and_escapes_if_the_tribe_scorns_it():
    state = meeting("2 6", amulet_escape=True)
    assert choice(state) == "give 2"
    assert choice(after(state, "give 2", "d6 3")) == "amulet escape"


@pytest.mark.parametrize(
    ("gold", "amulets", "may_escape"),
    [("2 6", 1, False), ("3 6", 1, True), ("2 4", 1, True), ("2 6", 2, True), ("", 1, True)],
)
def test_it_gives_the_amulet_when_the_risk_does_not_pay(gold, amulets, may_escape):
    assert choice(meeting(gold, amulets, amulet_escape=may_escape)) == "give amulet"


def test_it_risks_nothing_when_no_curse_is_left():
    assert choice(meeting("2 6", amulet_escape=True, components={"pieces": {"curses": 0}})) == "give amulet"


@pytest.mark.parametrize(
    ("entries", "move"),
    [
        ({"treasures": ["P2 in-beach"], "amulets": [1, 0], "action": "clue"}, "amulet lift T1 A1"),
        ({"treasures": [LOCATED], "amulets": [1, 0], "action": "clue"}, "amulet move"),
        ({"hands": ["in-lake", ""], "amulets": [2, 0], "action": "clue"}, "amulet clue T"),
        ({"amulets": [2, 0], "action": "clue"}, "amulet swap"),
        ({"treasures": ["P2 in-beach"], "marker_action": True}, "lift T1 A1"),
        (
            {
                "treasures": ["P1 not-in-lake, P2 not-in-beach, P2 not-in-river"],
                "amulets": [2, 0],
                "action": "clue",
                "amulet_roses": True,
            },
            "amulet roses T1 1 T1 3",
        ),
    ],
)
def test_it_makes_each_optional_move_of_tobago_where_it_helps(entries, move):
    assert choice(at("A0 C5", **entries)).startswith(move)


def test_it_doubles_the_rose_on_its_clue():
    state = at("A0 C5", hands=["in-lake", ""], amulets=[1, 0], amulet_double=True)
    assert choice(after(state, "clue T1 in-lake")) == "amulet double"


def test_it_lights_the_fire_after_a_corsair_lead_that_frees_it():
    position = {"hands": ["MA1 MA2", "IB7 IB8 IB9", "MA3 MA4 MA5"], "trick": ["X board"], "tricks": [1, 8, 1]}
    game = new_game("talaia", 3, {"corsair_lead": "free"})
    assert "fire" in choice(game.start(position))


def kinds_of_move(match: Match):
    """The kinds of move that were on offer in a match, and those that were made."""

    def kind(move):
        return type(move).__name__, getattr(move, "amulet", False)

    steps = [step for step in match.transitions() if step.actor is not CHANCE]
    offered = {kind(move) for step in steps for move in step.before.legal_moves(step.actor)}
    return offered, {kind(step.move) for step in steps}


NEVER_WORTH_MAKING = {("Surrender", False), ("LoseGold", False)}
"""Each is the other choice to spending an amulet."""


@pytest.mark.deep
@pytest.mark.parametrize("name", game_names())
def test_every_kind_of_move_that_a_reading_offers_is_made_in_real_games(name):
    usual, made = new_game(name), set(NEVER_WORTH_MAKING)
    others = [
        (spec.name, value) for spec in usual.options.specs() if not spec.is_number for value in spec.allowed
    ]
    for game in dict.fromkeys([usual, *(usual.with_options({key: value}) for key, value in others)]):
        offered = set()
        for index in range(400):
            more = kinds_of_move(play_match(game, kit_of(game).bots().for_comparing, index=index))
            offered, made = offered | more[0], made | more[1]
            if index >= 20 and offered <= made:
                break
        assert offered <= made, game.options.departures()


@pytest.mark.deep
def test_risking_a_card_costs_the_bot_less_than_half_a_point_a_game():
    """Wherever it took the risk, the game is played out both ways, with the same seeds."""
    game, games = new_game("tobago", 3, {"amulet_escape": True}), 120

    def score(step, move, seed):
        state, _ = step.before.step(step.actor, move)
        *_, last = Seating(state, line_up(game), seed).play(state)
        return last.after.scores[step.actor]

    steps = (step for index in range(games) for step in play_match(game, index=index).transitions())
    risks = [
        s for s in steps if isinstance(s.move, GiveGold) and GiveAmulet() in s.before.legal_moves(s.actor)
    ]
    gains = [fmean(score(s, s.move, seed) - score(s, GiveAmulet(), seed) for seed in range(6)) for s in risks]
    risks_a_game, error = len(risks) / games / game.players, stdev(gains) / len(gains) ** 0.5
    print(len(risks), fmean(gains), error)
    assert len(risks) >= 10
    assert (fmean(gains) - 2 * error) * risks_a_game > -0.5
