"""Loading a user's claims from a Python file, and saying where in it a fault lies."""

import ast
import os
import sys
import traceback
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from talaia_rules.core.claims import Claim
from talaia_rules.core.errors import InputError, located
from talaia_rules.core.strings import printable
from talaia_rules.text.files import path_text, read_text

_LONGEST_CAUSE = 300


class ClaimError(InputError):
    """A claims file cannot be loaded, or a claim raises. It is the claim's fault, and no counterexample."""


def load_claims(path: str | os.PathLike[str]) -> tuple[Claim, ...]:
    """Run a Python file, with all your rights, and return its top-level claims. Raises `ClaimError`."""
    name = path_text(path)
    with located(printable(name), ClaimError):
        source = read_text(path)
    module = ModuleType("talaia_rules_claims")
    module.__file__ = name
    try:
        tree = ast.parse(source, name)
        _refuse_lost_claims(tree, name)
        with _importable(module, Path(name).resolve().parent):
            exec(compile(tree, name, "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise ClaimError(fault(error, [name], name)) from error
    claims = dict.fromkeys(value for value in vars(module).values() if isinstance(value, Claim))
    if not claims:
        raise ClaimError(
            f"{printable(name)}: no claim here; decorate a function with @always() or @can_happen()"
        )
    return tuple(claims)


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
