"""The memory bot, the statistics, the drawings and the probes."""

from random import Random

import pytest

from talaia_rules import Match, PositionError
from talaia_rules.core.events import seen_by
from talaia_rules.plan_de_secours import PlanDeSecours, PlayLost
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.kit.probes import PlanDeSecoursProbes
from talaia_rules.plan_de_secours.kit.sketch import PlanDeSecoursSketch
from talaia_rules.plan_de_secours.kit.statistics import PlanDeSecoursStatistics
from talaia_rules.play import make_bot, play_match
from talaia_rules.text.wording import Wording
from tests.driving import only, play
from tests.plan_de_secours.tables import ALL_DANGERS, at
from tests.support import run_cli


def bot_plays(state, *moves, bot="memory", seed=0):
    """What a bot that watched these moves plays next."""
    seat = play(state, *moves)[0].to_act[0]
    player = make_bot(state.game, bot, Random(seed))
    player.begin(state.view(seat))
    for number, move in enumerate(moves):
        state, events = play(state, move)
        player.observe(seen_by(seat, number, tuple(events)))
    return str(player.choose(state.view(seat)))


def test_the_bot_declares_and_follows_just_when_the_path_is_lost():
    state = at(hands=["L L S", "L S S", "L R S"], deck="")
    assert bot_plays(state, "L", "L", "L") == "lost"
    assert bot_plays(state, "L", "L", "L", "lost") == "lost"
    assert bot_plays(state, "L", "L", "R", "lost") == "pass"
    assert bot_plays(state, "L", "L", "L", "lost", "pass", "pass") == "S"


def test_the_bot_avoids_a_losing_tile_and_minds_the_mirror():
    assert bot_plays(at(hands=["L L R", "L S"], deck=""), "L", "L") == "R"
    state = at(hands=["L L R", "L-mirror S"], dangers=["mirror"])
    assert bot_plays(state, "L", "L-mirror") == "L"
    assert bot_plays(state, "L", "L-mirror", "R") == "lost"


def test_a_forgetful_bot_misses_some_losses_and_a_perfect_one_none():
    state = at(hands=["L L S", "L S S"], deck="")

    def declarations(bot):
        return sum(bot_plays(state, "L", "L", "L", bot=bot, seed=seed) == "lost" for seed in range(40))

    assert 40 == declarations("memory") > declarations("forgetful") > declarations("memory:forget=1")


@pytest.mark.parametrize("games", [60, pytest.param(2000, marks=pytest.mark.deep)])
@pytest.mark.parametrize("players", PlanDeSecours.player_counts)
def test_a_perfect_memory_wins_nine_games_in_ten_against_random_players(players, games):
    game, wins = PlanDeSecours(players), 0
    for index in range(games):
        seat = index % players
        bots = ["memory" if other == seat else "random" for other in range(players)]
        winners = play_match(game, bots, seed=0, index=index).state.winners
        wins += (seat in winners) / len(winners)
    assert wins >= 0.9 * games


def test_a_perfect_memory_is_never_too_early_even_in_danger_mode():
    game = PlanDeSecours.create(3, {"danger": True})
    events = [
        e
        for index in range(4)
        for step in play_match(game, ["memory"], index=index).transitions()
        for e in step.events
    ]
    assert only(events, ev.TileMirrored) and only(events, ev.LostDeclared)
    assert not [missed for missed in only(events, ev.GroupMissed) if missed.too_early]


@pytest.mark.parametrize(
    ("pile", "bets"),
    [
        ("L L lost P2 L lost P4 P5 S", ["late", "early", "missed", "right", "right"]),
        ("L L lost P2 R lost P4 P5 S", ["early", "early", "safe", "early", "early"]),
    ],
)
def test_each_seats_bet_is_counted_once_a_round(pile, bets):
    match = Match(PlanDeSecours(5), {"pile": pile}).play(0, PlayLost())
    (topic, _), (grid, _) = (
        PlanDeSecoursStatistics().topics(match.game),
        PlanDeSecoursStatistics().measure(list(match.transitions())),
    )
    assert grid == tuple(tuple(int(bet == row) for bet in bets) for row in topic.rows)


def drawn_reveal(state, *moves):
    state, events = play(state, *moves)
    drawings = [
        PlanDeSecoursSketch().event(state.game, event, state.view(None), Wording.of(state.game))
        for event in events
    ]
    (drawing,) = filter(None, drawings)
    return drawing.splitlines()


def test_the_reveal_is_drawn_with_the_loss_and_who_declared_when():
    assert drawn_reveal(at(5, pile="S R-ghost lost P2 X R lost P4 P5 L"), "lost") == [
        " 2 → 3",
        " ↑   ↓",
        " 1 ←[4]",
        " ↑",
        " *",
        "",
        "  *           the Start",
        "  1  S        straight",
        "  2  R-ghost  right",
        "     Lost     P2: too early",
        "  3  X        right",
        "[4]  R        right: lost here, by a U-turn",
        "     Lost     P4 and P5: first to be right",
        "     Lost     P1: too late",
    ]


def test_the_bare_start_is_drawn_too():
    assert drawn_reveal(at(phase="play"), "lost") == [
        " ↑",
        " *",
        "",
        "*        the Start",
        "   Lost  P1: too early",
    ]


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_a_seat_is_shown_the_top_tile_and_its_hand_and_the_referee_everything(lang):
    position = {"pile": "L-bat, R-rat", "hands": ["S-ghost S S", "L-ghost L L"], "deck": "R-ghost"}
    state = at(**position, dangers=ALL_DANGERS, reversed=True, mirror=True, unseen=True)
    wording = Wording.of(state.game, lang)
    seen, known = (
        PlanDeSecoursSketch().table(state.game, state.view(0), wording),
        PlanDeSecoursSketch().position(state, wording),
    )
    for tile, public in {
        "R-rat": True,
        "S-ghost": True,
        "L-bat": False,
        "L-ghost": False,
        "R-ghost": False,
    }.items():
        assert (tile in seen, tile in known) == (public, True)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_every_example_is_explained_with_the_stand_ins_labelled(lang):
    for path in sorted((PlanDeSecours.spec_folder() / "examples").glob("*.toml"))[lang == "fr" :: 2]:
        code, out, err = run_cli("explain", path, "--lang", lang)
        assert code in (0, 1) and not err, path
        assert ("stand-ins" if lang == "en" else "substituts") in out, path


@pytest.mark.parametrize(("example", "clause"), [("loop", "setup.floor"), ("zigzag", "round.next")])
def test_the_explanation_of_a_loss_rests_on_the_stand_in_that_caused_it(example, clause):
    _, out, _ = run_cli("explain", PlanDeSecours.spec_folder() / "examples" / f"{example}.toml")
    assert f"[{clause}] Stand-in:" in out


@pytest.mark.parametrize("components", [None, {"tiles": {"L": 8, "X-rat": 7}, "floors": [], "dangers": []}])
@pytest.mark.parametrize("players", PlanDeSecours.player_counts)
def test_situations_and_disguises_are_well_formed(players, components):
    rng, covered_changed = Random(0), 0
    for options in ({}, {"danger": True, "last_tile": "challenged", "u_turn": "two_turns"}):
        game = PlanDeSecours.create(players, options, components)
        for _ in range(15):
            state = game.start(PlanDeSecoursProbes().situation(game, rng))
            twin = PlanDeSecoursProbes().disguised(state, 0, rng)
            assert game.start(twin.position()) == twin
            assert twin.view(0) == state.view(0)
            covered_changed += twin.position()["pile"] != state.position()["pile"]
    assert covered_changed


def test_a_position_shrinks_to_the_little_that_shows_a_u_turn():
    game = PlanDeSecours(2)

    def shows(position):
        try:
            state = Match(game, position).state
        except PositionError:
            return False
        return state.view(None).phase == "play" and bool(only(play(state, "lost")[1], ev.PathLost))

    position = at(pile="S-rat R L-ghost L L-bat X", floors=["far"], scores=[1, 2], round=3).position()
    while smaller := next(filter(shows, PlanDeSecoursProbes().simpler(game, position)), None):
        position = smaller
    assert position.keys() == {"pile"}
    assert position["pile"] in ("L, L, L", "L, L, X")
