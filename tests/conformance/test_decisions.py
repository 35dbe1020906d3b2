"""A house's answers go the same way through the engine as the usual ones, in every game."""

from random import Random

import attrs
from hypothesis import given, settings
from hypothesis import strategies as st

from talaia_rules import Match
from talaia_rules.house import HouseRules, replace
from talaia_rules.kit import kit_of
from talaia_rules.registry import game_type
from tests.conformance.samples import every_game, played_on


def any_table(kind):
    options = {spec.name: st.sampled_from(spec.allowed[:8]) for spec in kind.options_type.specs()}
    return st.builds(
        kind.create, st.sampled_from(kind.player_counts), st.fixed_dictionaries({}, optional=options)
    )


def all_that_happens(game, position, seed):
    match = played_on(Match(game, position), Random(seed), 200)
    steps = [(step.actor, step.move, step.events) for step in match.transitions()]
    return steps, match.state.position(), match.state.winners


@every_game
@settings(max_examples=settings().max_examples // 5)
@given(data=st.data(), seed=st.integers(0, 2**16), from_the_start=st.booleans())
def test_a_house_that_replaces_every_decision_by_itself_gives_the_same_games(
    name, data, seed, from_the_start
):
    kind = game_type(name)
    rules = [replace(each.usual, en="As usual.")(each.usual) for each in kind.types.decisions]
    usual = data.draw(any_table(kind))
    housed = usual.with_house(HouseRules(kind, "as-usual", rules=rules))
    # Random play from the start seldom comes to the rare decisions, or to the end.
    position = None if from_the_start else kit_of(usual).probes().situation(usual, Random(seed))
    assert all_that_happens(housed, position, seed) == all_that_happens(usual, position, seed)


@every_game
def test_options_and_a_house_are_given_by_keyword_and_the_house_stays_out_of_the_repr(name):
    kind = game_type(name)
    assert {field.kw_only for field in attrs.fields(kind.options_type)} == {True}
    assert attrs.fields(kind).house.kw_only
    assert repr(kind().with_house(HouseRules(kind, "ours"))) == repr(kind())
