"""Decisions: the functions of the rules that a house may answer in another way."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from attrs import frozen

from talaia_rules.core.marks import marked_clause

Facts = ParamSpec("Facts")
Answer = TypeVar("Answer")


@frozen
class Decision:
    """A function that a house may replace. Make one with `replaceable`."""

    usual: Callable[..., object]
    check: Callable[..., object]
    clause: str
    overrides: tuple[str, ...]
    """The other clauses that no longer apply once this one is replaced."""


def replaceable(
    usual: Callable[Facts, Answer],
    check: Callable[Concatenate[object, Facts], Answer],
    overrides: tuple[str, ...] = (),
) -> Decision:
    """Let a house replace `usual`, which is marked with its clause.

    `check` takes a house's answer, then the facts that it was given. It returns the answer as the engine
    uses it, or raises `InputError` with the reason that the answer is impossible.
    """
    clause = marked_clause(usual)
    if clause is None:
        raise TypeError(f"the decision {usual.__name__} is not marked with a clause")
    return Decision(usual, check, clause, overrides)
