"""Each game's bot makes the moves that options add, or `compare` would find that they do nothing."""

from random import Random

import pytest

from talaia_rules import CHANCE, Match, game_names, new_game
from talaia_rules.kit import kit_of
from talaia_rules.play import make_bot, play_match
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


@pytest.mark.deep
@pytest.mark.parametrize("name", game_names())
def test_every_kind_of_move_that_a_reading_offers_is_made_in_real_games(name):
    usual = new_game(name)
    for spec in usual.options.specs():
        for value in () if spec.is_number else set(spec.allowed) - {spec.default}:
            game, offered, made = usual.with_options({spec.name: value}), set(), set()
            for index in range(400):
                more = kinds_of_move(play_match(game, kit_of(game).bots().for_comparing, index=index))
                offered, made = offered | more[0], made | more[1]
                if index >= 40 and offered - made <= NEVER_WORTH_MAKING:
                    break
            assert offered - made <= NEVER_WORTH_MAKING, (spec.name, value)


NEVER_WORTH_MAKING = {("Surrender", False), ("LoseGold", False)}
"""Each is the other choice to spending an amulet."""
