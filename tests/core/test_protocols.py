"""What the author of a game must supply, and how the core's functions are called."""

import inspect

import pytest
from attrs import frozen

from talaia_rules import Event, Game, OptionError, State, clauses, describe, sketch
from talaia_rules.core.first_use import on_first_use
from talaia_rules.core.game import House, _under
from talaia_rules.core.transition import BaseState
from talaia_rules.talaia import Talaia

STATE = {
    **dict.fromkeys(("game", "to_act", "scores", "winners"), "property"),
    **dict.fromkeys(("legal_moves", "random_outcome", "refusal", "step", "view", "position"), "method"),
}
GAME = {
    **dict.fromkeys(("players", "options"), "property"),
    **dict.fromkeys(("start", "parse_move", "read_position_value"), "method"),
    "create": "class method",
}


@pytest.mark.parametrize(("base", "members"), [(State, STATE), (Game, GAME)])
def test_a_game_that_leaves_out_a_member_cannot_be_made(base, members):
    for missing in members:
        partial = type("Partial", (base,), dict.fromkeys(members.keys() - {missing}))
        with pytest.raises(TypeError, match=missing):
            partial()
    assert isinstance(type("Whole", (base,), dict.fromkeys(members))(), base)


@pytest.mark.parametrize(("base", "members"), [(State, STATE), (Game, GAME)])
def test_each_member_is_read_or_called_as_the_contract_says(base, members):
    kinds = {member.name: member.kind for member in inspect.classify_class_attrs(base)}
    assert {name: kinds[name] for name in members} == members


def test_remembering_is_not_part_of_a_game_unless_it_says_so():
    assert Talaia.memory_game is False


def test_the_language_is_given_by_keyword():
    game = Talaia()
    state = game.start()
    for function, arguments in (
        (clauses, ()),
        (describe, (state.refusal(0, game.parse_move("MA1")),)),
        (sketch, (state.view(0), None)),
    ):
        assert function(game, *arguments, lang="fr") != function(game, *arguments)
        with pytest.raises(TypeError, match="positional"):
            function(game, *arguments, "fr")


def test_a_game_with_no_field_for_a_house_cannot_be_put_under_one():
    @frozen
    class Bare:
        name = "bare"

    with pytest.raises(OptionError, match="bare cannot be played under house rules"):
        _under(Bare(), None)


def test_a_name_is_imported_when_it_is_first_used_and_an_unknown_one_is_refused():
    load, names = on_first_use({"__name__": "lazy"}, {"clauses": "text.clauses"})
    assert (names(), load("clauses")) == (["__name__", "clauses"], clauses)
    with pytest.raises(AttributeError, match="'lazy' has no attribute 'other'"):
        load("other")


def test_a_house_must_answer_all_that_the_engine_asks():
    assert House.__abstractmethods__ == {
        "_is_followed_by",
        "_forbids_moves",
        "_allowed",
        "_refusal",
        "_in_force",
    }
    assert isinstance(vars(House)["_forbids_moves"], property)


def test_by_default_a_game_is_at_revision_1_with_no_house_and_an_event_opens_no_round():
    plain = type("Plain", (Game,), dict.fromkeys(GAME))()
    assert (plain.revision, plain.house, Event.opens_round) == (1, None, False)


def test_a_state_in_the_shell_must_give_the_four_parts_of_its_rules():
    assert {"_usual_moves", "_usual_refusal", "_apply", "_view"} <= BaseState.__abstractmethods__
