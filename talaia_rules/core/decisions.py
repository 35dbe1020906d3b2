"""Decisions: the functions of the rules that a house may answer in another way."""

from collections.abc import Callable, Mapping
from typing import Concatenate, Literal, ParamSpec, TypeVar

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


@frozen
class HouseClause:
    """A house rule in words. `id` is `house.<id>`, or that of the clause which it replaces."""

    id: str
    kind: Literal["added", "not-enforced", "replaced"]
    title: str
    texts: Mapping[str, str]

    def text(self, lang: str) -> str:
        """Its text in a language, else in English, else in the first language that it was given in."""
        return self.texts.get(lang) or self.texts.get("en") or next(iter(self.texts.values()))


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
