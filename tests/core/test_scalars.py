"""A number or a string from another library is taken as Python's own, wherever one is given."""

import pytest
from attrs import frozen

from talaia_rules import CHANCE
from talaia_rules.core import reading
from talaia_rules.core.actors import check_viewer, plain_actor
from talaia_rules.core.values.scalars import plain_scalar, plain_scalars
from talaia_rules.talaia import Talaia


@frozen
class Array:
    """As much of a NumPy value as the core looks at. A scalar has no dimension."""

    value: object
    ndim: int = 0

    def item(self):
        return self.value


def test_only_a_value_of_no_dimension_is_a_scalar():
    assert (plain_scalar(Array(3)), plain_scalar(Array(3, ndim=1))) == (3, Array(3, ndim=1))


@pytest.mark.parametrize(("number", "kind"), [(3.0, int), (3.5, float), (2.0**53, int), (-(2.0**54), float)])
def test_a_float_is_a_whole_number_only_while_it_is_exact(number, kind):
    assert type(plain_scalar(number)) is kind


def test_scalars_are_made_plain_throughout_tables_and_lists():
    assert plain_scalars({"a": [Array(1), (Array("b"),)]}) == {"a": [1, ("b",)]}


def test_readers_and_seats_take_such_values():
    class Text(str):
        ndim, item = 0, str.__str__

    assert (reading.integer(Array(4)), type(reading.text(Text("four")))) == (4, str)
    assert (plain_actor(Array(1)), plain_actor(CHANCE), check_viewer(Array(2), 3)) == (1, CHANCE, 2)


def test_a_game_takes_them_for_its_players_and_for_who_moves():
    game = Talaia(Array(3))
    state = game.start({"hands": ["MA5 ME1", "MA9 ME3", "MA1 ME5"]})
    assert game == Talaia(3)
    assert state.legal_moves(Array(0)) == state.legal_moves(0) != ()
    assert state.step(Array(0), game.parse_move("MA5")) == state.step(0, game.parse_move("MA5"))
