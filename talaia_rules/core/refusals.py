"""Why a move is not allowed."""

from enum import Enum
from typing import TypeAlias

from attrs import frozen

from talaia_rules.core.actors import CHANCE, Actor, is_seat
from talaia_rules.core.values.frozen_map import FrozenMap, freeze
from talaia_rules.core.values.strings import quoted

Datum: TypeAlias = str | int | bool | Enum | tuple[str | int | Enum, ...]
HOUSE_RULE = "house-rule"
"""The reason of every refusal by a house's `forbid`."""


@frozen
class Refusal:
    """The clause that refuses a move, a code for which of its conditions failed, and the facts."""

    clause: str
    reason: str
    data: FrozenMap[str, Datum]


def refuse(clause: str, reason: str, **data: Datum) -> Refusal:
    """A refusal. `reason` is the key of its wording in the game's language files."""
    return Refusal(clause, reason, freeze(data))


def out_of_turn(clause: str, actor: Actor, to_act: tuple[Actor, ...], players: int) -> Refusal | None:
    """The refusal that every game checks first: `actor` may not move now."""
    if (type(actor) is int or actor is CHANCE) and actor in to_act:
        return None
    if actor is not CHANCE and not is_seat(actor, players):
        return refuse(clause, "no-such-seat", given=quoted(actor), players=players)
    if not to_act:
        return refuse(clause, "game-over")
    return refuse(clause, "not-your-turn", actor=actor, to_act=to_act)


def wrong_kind(clause: str, move: object, phase: str) -> Refusal:
    """The refusal that every game gives last: the phase has no use for such a move."""
    if isinstance(move, str):
        return refuse(clause, "text-is-no-move")
    return refuse(clause, "wrong-kind-of-move", phase=phase)
