"""Bots by name, and what a seated bot is given."""

import pickle
from collections import Counter
from random import Random

import pytest

from talaia_rules import CHANCE, Match, OptionError, View, game_names, new_game
from talaia_rules.core.values.frozen_map import freeze
from talaia_rules.frontend import Host
from talaia_rules.kit.bots import BotKind
from talaia_rules.play import Bot, make_bot, play_match
from talaia_rules.play.bots.line_up import bot_kinds, line_up, read_bot
from talaia_rules.play.bots.matches import Seating
from talaia_rules.talaia import Talaia
from talaia_rules.talaia.kit.bots import TalaiaBots

GAME = Talaia(3)


@pytest.fixture
def dial(monkeypatch):
    """A kind whose "bot" is the settings that it was made with."""
    kind = BotKind(
        "", lambda game, rng, settings: settings, freeze({"heat": (1, 0, 5), "haste": (0.5, 0, 1)})
    )
    monkeypatch.setattr(TalaiaBots, "kinds", lambda self: {"dial": kind})


def test_settings_are_read_as_typed_and_the_rest_keep_their_defaults(dial):
    assert make_bot(GAME, "dial", Random(0)) == {"heat": 1, "haste": 0.5}
    assert make_bot(GAME, " Dial : HASTE = 0.25", Random(0)) == {"heat": 1, "haste": 0.25}


def test_one_bot_has_one_name(dial):
    assert str(read_bot(GAME, "dial:haste=.10,heat=2.0")) == "dial:heat=2,haste=0.1"
    assert str(read_bot(GAME, "dial:heat=1")) == "dial"
    spec = read_bot(GAME, "dial:heat=3")
    assert pickle.loads(pickle.dumps(spec)) == spec == read_bot(GAME, str(spec))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("randon", 'unknown bot "randon"; did you mean "random"'),
        ("", "expected one of: random, dial"),
        ("dial:heats=1", 'bot dial: unknown setting "heats"; did you mean "heat"'),
        ("dial:heat", "not of the form KEY=VALUE"),
        ("dial:heat=6", 'heat: "6" is not a number from 0 to 5'),
        ("dial:heat=nan", "not a number from 0 to 5"),
        ("dial:heat=hot", "not a number from 0 to 5"),
        ("dial:heat=1,heat=2", "given twice"),
        ("random:heat=1", "none is expected here"),
        (7, "expected text"),
    ],
)
def test_a_bad_bot_is_refused_with_the_cause(dial, text, cause):
    with pytest.raises(OptionError, match=cause):
        read_bot(GAME, text)


def test_the_last_bot_named_fills_the_table():
    assert [str(bot) for bot in line_up(GAME, ["heuristic", "random"])] == ["heuristic", "random", "random"]
    assert [str(bot) for bot in line_up(GAME, "heuristic")] == ["heuristic"] * 3
    assert [str(bot) for bot in line_up(GAME)] == ["random"] * 3
    with pytest.raises(OptionError, match="4 bots are named, but the table has 3 seats"):
        line_up(GAME, ["random"] * 4)


def test_the_random_bot_is_uniform_over_the_legal_moves():
    bot, view = make_bot(GAME, "random", Random(0)), View(0, (0,), ("a", "b", "c"), (), ())
    counts = Counter(bot.choose(view) for _ in range(3000))
    assert all(900 < counts[move] < 1100 for move in "abc")


@pytest.mark.parametrize("name", game_names())
def test_every_bot_of_every_game_opens_legally_and_repeatably(name):
    game = new_game(name)
    for bot in bot_kinds(game):
        match = play_match(game, [bot, "random"], seed=3, cap=8)
        assert match.move_count == 8
        assert match == play_match(game, [bot, "random"], seed=3, cap=8)


class Diary(Bot):
    observes = True

    def __init__(self, game, rng):
        self.heard, self.turns = [], []

    def begin(self, view):
        self.first = view

    def observe(self, events):
        self.heard += events

    def choose(self, view):
        self.turns.append((view, tuple(self.heard)))
        return view.legal_moves[0]


def test_a_bot_is_given_its_own_view_and_seen_events_and_nothing_else():
    diary = Diary(GAME, None)
    match = play_match(GAME, ["random", lambda game, rng: diary, "random"])
    before = [match.at(number) for number, (actor, _) in enumerate(match.moves) if actor == 1]
    assert diary.first == GAME.start().view(1)
    assert len(before) >= 46  # 42 cards and 4 sales
    assert diary.turns == [(then.state.view(1), then.seen_by(1)) for then in before]


def test_bots_wait_for_a_person_and_hear_of_their_moves():
    diary = Diary(GAME, None)
    host = Host(Match(GAME), [None, lambda game, rng: diary, "random"], seed=0)
    host.advance()
    while host.match.state.to_act:
        assert host.match.state.to_act == (0,)
        host.play(0, host.match.state.legal_moves(0)[0])
        host.advance()
    match = host.match
    before = [match.at(number) for number, (actor, _) in enumerate(match.moves) if actor == 1]
    assert match.state.winners
    assert diary.first == GAME.start().view(1)
    assert diary.turns == [(then.state.view(1), then.seen_by(1)) for then in before]


def deals(match):
    return [move for actor, move in match.moves if actor is CHANCE]


def test_chance_depends_on_seed_and_index_but_not_on_the_bots():
    first = deals(play_match(GAME, seed=1, index=23, cap=1))
    assert first == deals(play_match(GAME, "heuristic", seed=1, index=23, cap=1))
    for seed, index in [(12, 3), (1, 24), (2, 23), (-1, 23)]:
        assert first != deals(play_match(GAME, seed=seed, index=index, cap=1))


def test_a_longer_shuffle_does_not_put_later_chance_out_of_step():
    small, large = GAME.start(), Talaia(5).start()
    one, other = Seating(small, []), Seating(small, [])
    first = one.move(small, CHANCE)
    other.move(large, CHANCE)
    assert one.move(small, CHANCE) == other.move(small, CHANCE) != first


def test_a_match_starts_from_a_position_and_stops_at_the_cap():
    position = {"hands": ["MA5 ME1 ME2", "ME3 IB2 IB3", "MA9 ME4 X"]}
    match = play_match(GAME, position=position, cap=4, names=["North", "East", "West"])
    assert (match.start, match.move_count, match.names[1]) == (GAME.start(position), 4, "East")
    assert match.state.to_act
