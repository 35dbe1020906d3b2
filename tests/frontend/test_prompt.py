"""What holds of every game's prompts."""

from random import Random

import pytest
from attrs import evolve

from talaia_rules import CHANCE, InputError, Match, new_game
from talaia_rules.frontend import prompt
from talaia_rules.house import HouseRules, forbid
from talaia_rules.kit import Kit, kit_of
from talaia_rules.registry import game_type
from talaia_rules.tobago import Cell
from talaia_rules.tobago.moves import Go
from tests.conformance.samples import every_game, played_on, states, transitions
from tests.frontend.walking import mover, steps, targets


def seats_to_act(found):
    return [state for state in found if state.to_act and CHANCE not in state.to_act]


def tables(name):
    """Every player count, and each other value of each option; of a number, its two ends."""
    kind = game_type(name)
    games = [new_game(name, players) for players in kind.player_counts]
    for spec in kind.options_type.specs():
        values = (spec.allowed[0], spec.allowed[-1]) if spec.is_number else spec.allowed
        games += [new_game(name, options={spec.name: value}) for value in values if value != spec.default]
    return games


def check(state, rng, pictures):
    """The picks spell exactly the legal moves; `pictures` of the steps are drawn, to look for the targets."""
    game, view = mover(state)
    found = list(steps(game, view, lang=rng.choice(["en", "fr"])))
    assert {step.move for _, step in found} - {None} == set(view.legal_moves)
    for _, step in found:
        assert step.text and bool(step.choices) != (step.move is not None)
        assert len({each.id for each in step.choices}) == len(step.choices)
        assert len({each.label for each in step.choices}) == len(step.choices)
        assert sum(each.target is None for each in step.choices) <= 8
        assert not {each.target for each in step.blocked} & {each.target for each in step.choices}
    open_steps = [step for _, step in found if step.choices]
    drawn = targets(open_steps[0].panels())
    for step in open_steps:
        previewed = [target for each in step.choices if each.preview for target in each.preview.targets]
        named = [each.target for each in (*step.choices, *step.blocked) if each.target]
        assert {*named, *previewed} <= drawn.keys()
    for step in rng.sample(open_steps, min(pictures, len(open_steps))):
        classes = {id: node.get("class").split() for id, node in targets(step.panels()).items()}
        assert all("choice" in classes[each.target] for each in step.choices if each.target)
        assert all("blocked" in classes[each.target] for each in step.blocked)
    assert all(node.get("aria-label") or node.findtext("{*}title") for node in drawn.values())
    return found


def check_every_table(name, situations):
    rng = Random(name)
    for game in tables(name):
        for _ in range(situations):
            match = played_on(Match(game, kit_of(game).probes().situation(game, rng)), rng, rng.randrange(6))
            for state in seats_to_act([match.state]):
                check(state, rng, 0)


@every_game
def test_the_picks_spell_exactly_the_legal_moves_and_every_target_is_drawn(name):
    check_every_table(name, 1)
    # One state for each kind of move in each phase, however rare.
    rare = {
        (step.before.view(None).phase, type(step.move)): step.before
        for step in transitions(name)[::-1]
        if step.actor is not CHANCE
    }
    assert {kind for _, kind in rare} == set(game_type(name).types.seat_moves)
    for state in rare.values():
        check(state, Random(0), 1)


@pytest.mark.deep
@every_game
def test_the_picks_at_length(name):
    check_every_table(name, 20)
    for state in seats_to_act(states(name, 500)):
        check(state, Random(0), 2)


@every_game
def test_a_piece_that_a_house_forbids_is_blocked_under_its_clause(name):
    @forbid("thinned", en="Only every third move may be made.")
    def thinned(view, move):
        return view.legal_moves.index(move) % 3 > 0

    house, clauses = HouseRules(game_type(name), "thin", revision=1, rules=[thinned]), set()
    for usual in seats_to_act(states(name, 10)):
        state = usual.game.with_house(house).start(usual.position())
        for picked, step in check(state, Random(0), 0):
            if step.choices:
                clicked = {each.target for each in prompt(*mover(usual), picked).choices}
                lost = clicked - {each.target for each in step.choices} - {None}
                assert lost == {
                    each.target for each in step.blocked if each.refusal.clause == "house.thinned"
                }
                clauses |= {each.refusal.clause for each in step.blocked}
    assert "house.thinned" in clauses


@pytest.mark.parametrize("count", [1, 8, 9, 65, 120])
def test_the_plain_prompts_keep_any_number_of_moves_to_eight_buttons(count, monkeypatch):
    game = new_game("tobago")
    monkeypatch.setattr(type(kit_of(game)), "prompts", Kit.prompts)
    view = evolve(game.start().view(0), to_act=(0,), legal_moves=tuple(map(Go, Cell))[:count])
    found = [step for _, step in steps(game, view)]
    assert tuple(step.move for step in found if step.move) == view.legal_moves
    assert all(len(step.choices) <= 8 and bool(step.choices) != bool(step.move) for step in found)


def test_a_seat_that_must_wait_is_told_for_whom():
    game = new_game("talaia", 3)
    state, names = game.start({"hands": ["MA5 ME1", "IB2 IB3", "MA9 X"]}), ["Anne", "Bo", "Cy"]
    for seat in (1, None):
        step = prompt(game, state.view(seat), lang="fr", names=names)
        assert (step.text, step.choices, step.move, step.blocked) == ("En attente d’Anne.", (), None, ())
    assert prompt(game, game.start().view(0)).text == "Waiting for a deal or a roll."


@every_game
def test_the_end_names_the_winners(name):
    state = next(state for state in states(name, 1) if state.winners)
    assert f"P{state.winners[0] + 1}" in prompt(state.game, state.view(0)).text


@pytest.mark.parametrize(
    ("picked", "cause"),
    [
        (["card:IB2"], "pick 1 is not"),
        (["card:MA5", "done", "done"], "pick 3 is not"),
        ("card:MA5", "a list"),
    ],
)
def test_a_wrong_pick_is_named_by_its_place(picked, cause):
    state = new_game("talaia", 3).start({"hands": ["MA5 ME1", "IB2 IB3", "MA9 X"]})
    with pytest.raises(InputError, match=cause):
        prompt(*mover(state), picked)


def test_only_a_view_of_the_game_is_taken():
    game = new_game("talaia")
    for wrong in (game.start(), new_game("tobago").start().view(0)):
        with pytest.raises(InputError, match="expected a view"):
            prompt(game, wrong)


@every_game
def test_names_stay_text_in_the_panels(name):
    state = seats_to_act(states(name, 12))[0]
    names = [f'"><g data-target="x{seat}' for seat in range(state.game.players)]
    assert targets(prompt(*mover(state), names=names).panels()).keys() == (
        targets(prompt(*mover(state)).panels()).keys()
    )
