"""The mark that ties a function to the clause that it states."""

from collections.abc import Callable
from typing import TypeVar

F = TypeVar("F", bound=Callable[..., object])


def clause(clause_id: str) -> Callable[[F], F]:
    """Mark the one function that states a clause. The function is returned as it is, and costs no more."""

    def mark(function: F) -> F:
        vars(function)["clause_id"] = clause_id
        return function

    return mark


def marked_clause(function: object) -> str | None:
    """The id of the clause that `function` states, if it is marked."""
    clause_id: str | None = getattr(function, "clause_id", None)
    return clause_id
