"""Loading a user's claims from a Python file, and saying where in it a fault lies."""

import ast
import multiprocessing
import os
import sys
import traceback
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Self

from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.game import Game, State, check_game
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.strings import printable
from talaia_rules.text.files import path_text, read_text

_LONGEST_CAUSE = 300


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
        claims = PortableClaims(game.invariants(), game.invariants)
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
    module = ModuleType("talaia_rules_claims")
    module.__file__ = name
    try:
        tree = ast.parse(source, name)
        _refuse_lost_claims(tree, name)
        with _importable(module, path.parent):
            exec(compile(tree, name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise ClaimError(fault(error, [name], name)) from error
    claims = dict.fromkeys(value for value in vars(module).values() if isinstance(value, Claim))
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


def fault(error: BaseException, files: Collection[str], otherwise: str) -> str:
    """An error and its place: the innermost line that is in one of the user's `files`, or `otherwise`."""
    frames = traceback.extract_tb(error.__traceback__)
    places = [f"{frame.filename}, line {frame.lineno}" for frame in frames if frame.filename in files]
    cause = str(error)
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        places, cause = [f"{error.filename}, line {error.lineno}"], error.msg
    return printable(
        f"{places[-1] if places else otherwise}: {type(error).__name__}: {cause[:_LONGEST_CAUSE]}"
    )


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


@contextmanager
def _importable(module: ModuleType, folder: Path) -> Iterator[None]:
    """As for a script: the file can import its neighbours, and dataclasses can find their module."""
    sys.modules[module.__name__] = module
    sys.path.insert(0, str(folder))
    try:
        yield
    finally:
        sys.modules.pop(module.__name__, None)
        if str(folder) in sys.path:
            sys.path.remove(str(folder))
