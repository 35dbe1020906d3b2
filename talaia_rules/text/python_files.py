"""Running a user's Python file, and saying where in it a fault lies."""

import sys
import traceback
from collections.abc import Collection
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType

from talaia_rules.core.values.strings import printable

_LONGEST_CAUSE = 300


def run_python(source: str, name: str, folder: Path, module_name: str) -> dict[str, object]:
    """The top-level names of the file `name`. Whatever the file raises is let through.

    As for a script, the file can import its neighbours in `folder`, and dataclasses can find their module.
    What it prints goes to standard error, so that it cannot get into a command's result.
    """
    module = ModuleType(module_name)
    module.__file__ = name
    sys.modules[module_name] = module
    sys.path.insert(0, str(folder))
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(source, name, "exec", dont_inherit=True), vars(module))
    finally:
        sys.modules.pop(module_name, None)
        if str(folder) in sys.path:
            sys.path.remove(str(folder))
    return vars(module)


def fault(error: BaseException, files: Collection[str], otherwise: str) -> str:
    """An error and its place: the innermost line that is in one of the user's `files`, or `otherwise`."""
    place = place_of(error, files)
    return f"{printable(f'{place[0]}, line {place[1]}' if place else otherwise)}: {cause_of(error)}"


def place_of(error: BaseException, files: Collection[str]) -> tuple[str, int] | None:
    """The file and line of a syntax error, or else the innermost line that raised in one of `files`."""
    if isinstance(error, SyntaxError) and error.filename and error.lineno:
        return error.filename, error.lineno
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return next((place for place in reversed(places) if place[0] in files), None)


def cause_of(error: BaseException) -> str:
    """An error's kind and text, on one line."""
    text = error.msg if isinstance(error, SyntaxError) and error.lineno else str(error)
    return printable(f"{type(error).__name__}: {text[:_LONGEST_CAUSE]}")
