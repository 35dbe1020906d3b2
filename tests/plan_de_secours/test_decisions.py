"""Each decision can be replaced, and no answer can break the game."""

import runpy
from pathlib import Path
from random import Random

import pytest

from talaia_rules import CHANCE, InputError, Match, PositionError, describe, to_json
from talaia_rules.core.claims import broken
from talaia_rules.core.events import seen_by
from talaia_rules.house import HouseRuleError, HouseRules, forbid, replace
from talaia_rules.kit import kit_of
from talaia_rules.kit.drawing.pictures import Scene
from talaia_rules.plan_de_secours import Components, PlanDeSecours, PlayLost, PlayTile, decisions
from talaia_rules.plan_de_secours import events as ev
from talaia_rules.plan_de_secours.decisions import HouseFloor, Shape
from talaia_rules.play import make_bot, play_match
from talaia_rules.text.wording import Wording
from tests.driving import after, only, play

HOUSES = Path(__file__).parents[2] / "docs" / "houses"
HAUNTED, FALSE_ALARM = (
    runpy.run_path(HOUSES / f"{name}.py")["HOUSE"] for name in ("haunted-floor", "false-alarm")
)


def house(**answers):
    rules = [replace(getattr(decisions, name), en="Our way.")(answer) for name, answer in answers.items()]
    return HouseRules(PlanDeSecours, "test", rules=rules)


def start(rules, players=2, **position):
    return PlanDeSecours(players).with_house(rules).start(position)


def test_a_house_floor_loses_the_path_and_its_reason_is_shown():
    before = start(HAUNTED, pile="S-ghost L-ghost R")
    state, events = play(before, "lost")
    reason = HouseFloor("two ghosts in a row", "deux fantômes de suite")
    assert only(events, ev.ConditionMet) == [ev.ConditionMet("reveal.stop", 2, reason)]
    assert state.scores == (1, 0)
    (revealed,) = seen_by(None, 0, only(events, ev.PathRevealed))
    assert to_json(revealed)["conditions"] == [{"type": "HouseFloor", "en": reason.en, "fr": reason.fr}]
    kit, scene = kit_of(state), Scene((before.view(None), state.view(None)), tuple(events))
    for lang, words in (("en", reason.en), ("fr", reason.fr)):
        wording = Wording.of(state.game, lang)
        assert words in describe(PlanDeSecours(2), *only(events, ev.ConditionMet), lang=lang)
        assert words in kit.sketch().event(state.game, revealed.event, scene.after, wording)
        assert any(words in picture.svg for picture in kit.pictures().outcome(scene, wording))


@pytest.mark.parametrize(("pile", "scores"), [("S-ghost X L-ghost", (0, 1)), ("L L L", (1, 0))])
def test_the_haunted_floor_leaves_other_paths_as_they_were(pile, scores):
    assert after(start(HAUNTED, pile=pile), "lost").scores == scores


def test_a_false_alarm_costs_a_point_down_to_zero():
    state, events = play(start(FALSE_ALARM, 4, pile="L L lost P2 P3 L", scores=[0, 1, 0, 0]), "lost")
    assert only(events, ev.Scored, ev.GroupMissed) == [
        ev.Scored("score.first-right", 1, -1, 0),
        ev.GroupMissed("score.first-right", (2,), 2, True),
        ev.Scored("score.first-right", 0, 1, 1),
    ]
    assert state.scores == (1, 0, 0, 0)


def test_a_house_may_change_the_shapes_that_lose():
    def no_loops(game, path):
        shape = decisions.losing_shape(game, path)
        return None if shape is Shape.LOOP else shape

    state = start(house(losing_shape=no_loops), pile="L L S L L")
    assert after(state, "lost").scores == (0, 1)
    shapes = kit_of(state).handbook().exhibits(state.game, Wording.of(state.game))[-1]
    assert len(shapes.pictures) == 2


def test_scores_below_zero_or_past_the_target_are_positions_too():
    state = after(start(house(sound_path_points=lambda reveal: {0: -2, 1: 7}), pile="S"), "lost")
    assert (state.scores, state.winners) == ((-2, 7), (1,))
    assert state.game.start(state.position()) == state


def test_under_a_house_a_position_holds_scores_down_to_minus_a_billion():
    assert start(FALSE_ALARM, scores=[-(10**9), 0]).scores == (-(10**9), 0)
    with pytest.raises(PositionError, match="scores"):
        start(FALSE_ALARM, scores=[-(10**9) - 1, 0])


def test_those_who_miss_a_loss_can_be_made_to_pay():
    rules = house(declaration_points=lambda reveal: dict.fromkeys(reveal.holders, -1))
    _, events = play(start(rules, pile="L L L"), "lost")
    assert only(events, ev.Scored, ev.NobodyScored) == [ev.Scored("score.first-right", 1, -1, -1)]


def test_a_game_may_last_a_fixed_number_of_rounds():
    def leaders(game, table):
        return [
            seat for seat, score in enumerate(table.scores) if table.round >= 5 and score == max(table.scores)
        ]

    rules = house(winners=leaders)
    fifth = after(start(rules, round=4, turn="P1", scores=[3, 0], pile="L L L"), "lost")
    assert (fifth.scores, fifth.winners, fifth.view(0).winners) == ((4, 0), (), ())
    over, events = play(start(rules, round=5, pile="L L L"), "lost")
    assert (over.winners, events[-1]) == ((0,), ev.GameWon("game.winner", (0,), 1))
    assert [state.game.start(state.position()) for state in (fifth, over)] == [fifth, over]
    with pytest.raises(PositionError, match="nobody has won"):
        start(rules, phase="over")


IMPOSSIBLE = {
    "losing_shape": ["loop", True, HouseFloor("x")],
    "conditions_met": [None, True, "loop", Shape.LOOP, ["loop"], [[]], Components().floors],
    "declaration_points": [None, [1, 0], {2: 1}, {-1: 1}, {True: 1}, {0: 0.5}, {0: True}, {0: 1001}],
    "sound_path_points": [1, {"P1": 1}, {0: -1001}],
    "winners": [None, 0, "0", [2], [1, 1], [None], {0: 1}],
}


@pytest.mark.parametrize(
    ("name", "answer"), [(name, each) for name in IMPOSSIBLE for each in IMPOSSIBLE[name]]
)
def test_an_impossible_answer_is_an_error_of_the_house(name, answer):
    with pytest.raises(HouseRuleError, match="is impossible"):
        after(start(house(**{name: lambda *facts: answer}), pile="S"), "lost")


@pytest.mark.parametrize("reasons", [("",), (3,), ("x", " "), ("x" * 201,)])
def test_a_house_floor_needs_a_reason(reasons):
    with pytest.raises(InputError, match="reason is text"):
        HouseFloor(*reasons)


def test_a_reason_may_be_200_characters_long():
    assert HouseFloor("x" * 200).fr == "x" * 200


def test_the_conditions_are_asked_once_of_each_tile_in_turn():
    asked = []
    after(
        start(house(conditions_met=lambda game, table, path: asked.append(len(path)) or []), pile="S L R"),
        "lost",
    )
    assert asked == [1, 2, 3]


def test_invariants_that_name_no_replaced_clause_hold_under_a_wild_house():
    game = PlanDeSecours(3).with_house(
        house(
            losing_shape=lambda game, path: Shape.LOOP if len(path) == 2 else None,
            declaration_points=lambda reveal: {1: -3},
            sound_path_points=lambda reveal: {0: 2, 2: 5},
            winners=lambda game, table: [1] * (table.round == 6),
        )
    )
    replaced = {"score.first-right", "score.safe", "game.winner"}
    kept = [claim for claim in game.invariants() if replaced.isdisjoint(claim.clauses)]
    steps = play_match(game, ["random"]).transitions()
    assert steps[-1].after.winners == (1,)
    for step in steps:
        assert not broken(kept, step)
        assert game.start(step.after.position()) == step.after


def bot_plays(state, *moves):
    match = Match(state.game, state.position())
    for move in moves:
        match = match.play(match.state.to_act[0], state.game.parse_move(move))
    (seat,) = match.state.to_act
    bot = make_bot(state.game, "memory", Random(0))
    bot.begin(state.view(seat))
    bot.observe(match.seen_by(seat))
    return str(bot.choose(match.state.view(seat)))


def test_the_bot_minds_the_floor_of_a_house():
    state = start(HAUNTED, hands=["S-ghost S", "S-ghost L"])
    assert bot_plays(state, "S-ghost") == "L"
    assert bot_plays(state, "S-ghost", "S-ghost") == "lost"


def test_the_bot_minds_the_scoring_of_a_house():
    def late_groups_too(reveal):
        return {
            seat: 1
            for group in reveal.groups
            if group.after >= (reveal.lost_at or 99)
            for seat in group.seats
        }

    moves, hands = ("L", "L", "L", "lost", "pass", "pass"), ["L S", "L S", "L S"]
    assert bot_plays(start(None, 3, hands=hands), *moves) == "S"
    assert bot_plays(start(house(declaration_points=late_groups_too), 3, hands=hands), *moves) == "lost"


@pytest.mark.parametrize(("kind", "chosen"), [(PlayLost, "S"), (PlayTile, "lost")])
def test_the_bot_plays_no_forbidden_move(kind, chosen):
    ban = forbid("late", en="Not on three tiles.")(
        lambda view, move: view.pile_size == 3 and isinstance(move, kind)
    )
    state = start(HouseRules(PlanDeSecours, "test", rules=[ban]), hands=["L L S", "L S"])
    assert bot_plays(state, "L", "L", "L" if kind is PlayLost else "S") == chosen


def test_a_house_is_given_by_keyword_and_stays_out_of_the_repr():
    game = PlanDeSecours(2)
    assert repr(PlanDeSecours(2, house=HAUNTED)) == repr(game)
    with pytest.raises(TypeError):
        PlanDeSecours(2, game.options, game.components, HAUNTED)


def test_the_lowest_score_may_open_the_round():
    state = start(
        house(opener=lambda game, table: table.scores.index(min(table.scores))),
        3,
        phase="deal",
        scores=[1, 1, 0],
    )
    state, events = state.step(CHANCE, state.random_outcome(Random(0)))
    assert (state.to_act, events[-1]) == ((2,), ev.OpenerNamed("turn.order", 2))


@pytest.mark.parametrize("answer", [None, -1, 2, "P1"])
def test_an_opener_is_a_seat(answer):
    state = start(house(opener=lambda game, table: answer), phase="deal")
    with pytest.raises(HouseRuleError, match="is impossible"):
        state.step(CHANCE, state.random_outcome(Random(0)))


@pytest.mark.parametrize("size", [1, 6])
def test_an_option_sets_the_size_of_a_hand(size):
    game = PlanDeSecours.create(5, {"hand_size": size, "danger": True})
    steps = list(play_match(game, ["forgetful"]).transitions())
    assert max(step.after.view(None).hand_sizes for step in steps) == (size,) * 5
    assert not [claim for step in steps for claim in broken(game.invariants(), step)]
    assert all(game.start(step.after.position()) == step.after for step in steps[::5])


def test_a_house_may_name_any_floor_in_force_as_the_reason():
    before = start(
        house(conditions_met=lambda game, table, path: table.floors), floors=["far"], round=2, pile="S"
    )
    assert [met.condition.name for met in only(play(before, "lost")[1], ev.ConditionMet)] == ["far"]
