"""The checks of a house's answers that the games share."""

import pytest

from talaia_rules import InputError
from talaia_rules.core.decisions import checked_amount, checked_seat, checked_seats, checked_winners


@pytest.mark.parametrize("answer", [-1000, 0, 3.0, 1000])
def test_an_amount_is_a_whole_number_of_at_most_a_thousand_either_way(answer):
    assert (checked_amount(answer), type(checked_amount(answer))) == (answer, int)


@pytest.mark.parametrize("answer", [-1001, 1001, 0.5, True, "1", None])
def test_any_other_amount_is_refused(answer):
    with pytest.raises(InputError, match="is not a whole number from -1000 to 1000"):
        checked_amount(answer)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_seats_count_from_zero(players):
    assert checked_seats(range(players), players) == tuple(range(players))
    for seat in (-1, players):
        with pytest.raises(InputError, match=f"^{seat} is not a whole number from 0 to {players - 1}$"):
            checked_seat(seat, players)


@pytest.mark.parametrize("answer", [[2, 0], (2, 0), {2, 0}, range(2, -1, -2)])
def test_seats_are_put_in_order(answer):
    assert checked_seats(answer, 3) == checked_winners(answer, 3) == (0, 2)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(0, "a list of seats"), ("0", "a list of seats"), ({0: 1}, "a list of seats"), ([1, 1], "named twice")],
)
def test_seats_are_a_list_without_repeats(answer, cause):
    with pytest.raises(InputError, match=cause):
        checked_seats(answer, 3)


def test_there_may_be_no_seat_but_there_is_always_a_winner():
    assert checked_seats([], 3) == ()
    with pytest.raises(InputError, match="at least one seat wins"):
        checked_winners([], 3)
