"""The union of a game's events and its `__all__`, written from the classes in its `events.py`.

Type checkers need both spelt out. This leaves a new event's class as the one edit to make by hand.
"""

import ast
import re
from pathlib import Path

PACKAGE = Path(__file__).resolve().parent.parent / "talaia_rules"


def files() -> dict[Path, bytes]:
    """Each game's `events.py`, as it should be."""
    paths = sorted(game.with_name("events.py") for game in PACKAGE.glob("*/game.py"))
    return {path: listed(path.read_text("utf-8")).encode() for path in paths if path.parent.name != "core"}


def listed(source: str) -> str:
    """The module's source, with its union and its `__all__` naming each event class that it defines."""
    names: list[str] = []
    parents: set[str] = set()
    for node in ast.parse(source).body:
        bases = {ast.unparse(base) for base in node.bases} if isinstance(node, ast.ClassDef) else set()
        if bases & {"Event", "PublicEvent", *names}:
            names.append(node.name)
            parents |= bases
    # A class that others derive from is no event itself.
    names = [name for name in names if name not in parents]
    union = "\n    | ".join(names)
    exports = "".join(f'    "{name}",\n' for name in sorted(names))
    source = re.sub(r"(?s)(Event: TypeAlias = \(\n).*?\n\)", rf"\1    {union}\n)", source)
    return re.sub(r"(?s)(\n__all__ = \[\n).*?\]", rf"\1{exports}]", source)
