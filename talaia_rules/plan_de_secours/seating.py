"""turn.order: who comes next among those still in the round."""

from functools import cache

from talaia_rules.core.actors import clockwise
from talaia_rules.plan_de_secours.table import Layout


def opener(round: int, players: int) -> int:
    """P1 opens round 1, P2 round 2, and so on."""
    return (round - 1) % players


def order_after(layout: Layout, seat: int) -> tuple[int, ...]:
    """Those still in, in the order of play from the one after `seat`. If `seat` is in, it comes last."""
    return _order_after(seat, layout.holders, len(layout.hands), layout.effects.reversed)


@cache
def _order_after(seat: int, holders: tuple[int, ...], players: int, reversed: bool) -> tuple[int, ...]:
    others = clockwise(seat, players)[1:]
    return tuple(other for other in (*(others[::-1] if reversed else others), seat) if other in holders)


def still_to_ask(layout: Layout, answered: int) -> tuple[int, ...]:
    """lost.follow: those still in, clockwise from `answered` round to the declarer. Reversal is ignored."""
    return _between(answered, layout.groups[-1].seats[0], layout.holders, len(layout.hands))


@cache
def _between(first: int, last: int, holders: tuple[int, ...], players: int) -> tuple[int, ...]:
    seats = clockwise(last, players)
    return tuple(seat for seat in seats[seats.index(first) + 1 :] if seat in holders)
