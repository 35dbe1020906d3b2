"""Loading a user's claims from a Python file, and saying where in it a fault lies."""

import ast
import multiprocessing
import os
import sys
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path
from typing import Self

from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.game import Game, State, check_game
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import printable
from talaia_rules.text.files import path_text, read_text
from talaia_rules.text.python_files import fault, run_python
from talaia_rules.verify.claims.under_house import standing_claims


class ClaimError(InputError):
    """A claims file cannot be loaded, or a claim raises. It is the claim's fault, and no counterexample."""


class PortableClaims(tuple[Claim, ...]):
    """Claims that can reach another process. Their functions do not pickle, so it calls `again` for them."""

    again: Callable[[], Iterable[Claim]]

    def __new__(cls, claims: Iterable[Claim], again: Callable[[], Iterable[Claim]]) -> Self:
        portable = super().__new__(cls, claims)
        portable.again = again
        return portable

    def __reduce__(self) -> tuple[object, ...]:
        return self.again, ()

    def __deepcopy__(self, memo: object) -> Self:
        return self


def chosen_claims(game: Game[State], claims: Claim | Iterable[Claim] | None) -> tuple[Claim, ...]:
    """The claims that a caller gave, or else the game's invariants."""
    check_game(game)
    if claims is None:
        claims = PortableClaims(standing_claims(game), partial(standing_claims, game))
    listed = claims if isinstance(claims, Iterable) else [claims]
    chosen = listed if isinstance(listed, PortableClaims) else tuple(listed)
    if not chosen or not all(isinstance(claim, Claim) for claim in chosen):
        raise ClaimError("verify needs at least one claim, each made with @always() or @can_happen()")
    return chosen


def load_claims(path: str | os.PathLike[str]) -> tuple[Claim, ...]:
    """Run a Python file, with all your rights, and return its top-level claims. Raises `ClaimError`."""
    name = path_text(path)
    with located(printable(name), ClaimError):
        source = read_text(path)
    resolved = Path(name).resolve()
    return PortableClaims(
        _claims_in(name, resolved, source), partial(_claims_on_a_worker, name, resolved, source)
    )


def _claims_in(name: str, path: Path, source: str) -> tuple[Claim, ...]:
    try:
        _refuse_lost_claims(ast.parse(source, name), name)
        names = run_python(source, name, path.parent, "talaia_rules_claims")
    except (Exception, SystemExit) as error:
        raise ClaimError(fault(error, [name], name)) from error
    claims = dict.fromkeys(value for value in names.values() if isinstance(value, Claim))
    if not claims:
        raise ClaimError(
            Phrase(
                "{file}: no claim here; decorate a function with @always() or @can_happen()",
                file=printable(name),
            )
        )
    return tuple(claims)


@cache
def _claims_on_a_worker(name: str, path: Path, source: str) -> tuple[Claim, ...]:
    # A worker shares the command's standard output, where what a claim prints must not appear.
    if multiprocessing.parent_process() is not None:
        sys.stdout = sys.stderr
    return _claims_in(name, path, source)


def _refuse_lost_claims(tree: ast.Module, name: str) -> None:
    """Python lets a second function of the same name replace the first, which would then go unchecked."""
    lines: dict[str, int] = {}
    for node in tree.body:
        if isinstance(node, ast.FunctionDef):
            if node.name in lines:
                cause = f"{node.name} would replace the claim of that name on line {lines[node.name]}"
                raise SyntaxError(cause, (name, node.lineno, 1, None))
            if any("always" in (text := ast.unparse(d)) or "can_happen" in text for d in node.decorator_list):
                lines[node.name] = node.lineno
