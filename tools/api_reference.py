"""`docs/api.md`, from the signatures and docstrings of everything that a module lists in `__all__`.

griffe reads the source without importing it, so no extra has to be installed.
"""

import re
from collections.abc import Iterator
from pathlib import Path

import griffe

ROOT = Path(__file__).resolve().parent.parent
INTRODUCTION = """# API reference

Every public name, which is whatever a module lists in `__all__`. `make docs` writes this page from the
docstrings. A class shows what it adds to its base classes, or documents anew.
"""
_LONGEST_SIGNATURE = 100
_LONGEST_VALUE = 400


def page(package: str = "talaia_rules", folder: Path = ROOT) -> str:
    """The whole page."""
    modules = list(_public_modules(griffe.load(package, search_paths=[folder], allow_inspection=False)))
    lines = [INTRODUCTION, "| module | what it is for |", "|---|---|"]
    lines += [f"| [`{module.path}`](#{_anchor(module.path)}) | {_summary(module)} |" for module in modules]
    for module in modules:
        names = [str(name) for name in module.exports or ()]
        lines += ["", f"## {module.path}", "", _docstring(module), ""]
        anchors = {name: _anchor(f"{module.path}.{name}") for name in names}
        # A heading's anchor ignores case, so `Rulebook` and `rulebook` would share one.
        twins = {name for place, name in enumerate(names) if anchors[name] in map(anchors.get, names[:place])}
        # So would an exported module and its own section.
        twins |= {name for name in names if isinstance(_resolved(module[name]), griffe.Module)}
        anchors |= {name: f"{module.path}.{name}" for name in twins}
        lines.append(", ".join(f"[`{name}`](#{anchors[name]})" for name in names))
        for name in names:
            lines += ["", f'<a id="{anchors[name]}"></a>'] * (name in twins)
            lines += _entry(f"{module.path}.{name}", _resolved(module[name]))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).rstrip() + "\n"


def _public_modules(module: griffe.Module) -> Iterator[griffe.Module]:
    if module.exports:
        yield module
    for _, member in sorted(module.members.items()):
        if isinstance(member, griffe.Module):
            yield from _public_modules(member)


def _resolved(member: griffe.Object | griffe.Alias) -> griffe.Object:
    """What a name stands for. A function may share its name with the module that defines it."""
    target = member.final_target if isinstance(member, griffe.Alias) else member
    is_namesake = isinstance(target, griffe.Module) and target.name in target.members
    return _resolved(target[target.name]) if is_namesake else target


def _entry(path: str, member: griffe.Object) -> Iterator[str]:
    declaration = f"import {member.path}" if isinstance(member, griffe.Module) else _declaration(member)
    yield from ("", f"### {path}", "", "```py", declaration, "```", "", _docstring(member), "")
    if isinstance(member, griffe.Class):
        yield from _members(member)


def _members(kind: griffe.Class) -> Iterator[str]:
    public = [
        member
        for name, member in kind.members.items()
        if isinstance(member, griffe.Function | griffe.Attribute) and not name.startswith("_")
    ]
    if any(str(base).endswith("Enum") for base in kind.bases):
        values = [member for member in public if isinstance(member, griffe.Attribute) and member.value]
        named = [f"`{member.name}`" for member in values if member.name.isupper()]
        yield from (f"Members: {', '.join(named)}.", "") if named else ()
        public = [member for member in public if not member.name.isupper()]
    for member in public:
        if member.docstring or member.name not in kind.inherited_members | _of_bases(kind):
            said = " ".join(_docstring(member).split())
            yield f"- `{_declaration(member, one_line=True)}`{f': {said}' if said else ''}"


def _of_bases(kind: griffe.Class) -> dict[str, object]:
    return {name: member for base in kind.mro() for name, member in base.members.items()}


def _declaration(member: griffe.Object, *, one_line: bool = False) -> str:
    if isinstance(member, griffe.Class):
        bases = f"({', '.join(map(str, member.bases))})" if member.bases else ""
        start = member.members.get("__init__")
        called = f"\n{_call(member.name, start, False)}" if isinstance(start, griffe.Function) else ""
        return f"class {member.name}{bases}{called}"
    if isinstance(member, griffe.Function):
        returns = f" -> {member.returns}" if member.returns else ""
        kind = next((f"@{label} " for label in ("classmethod", "staticmethod") if label in member.labels), "")
        return f"{kind if one_line else 'def '}{_call(member.name, member, one_line)}{returns}"
    assert isinstance(member, griffe.Attribute)
    value = "" if member.value is None else str(member.value)
    hidden = not value or value.startswith("field(") or len(value) > _LONGEST_VALUE
    hidden = hidden or (one_line and "class-attribute" not in member.labels)
    annotation = f": {member.annotation}" if member.annotation else ""
    return f"{member.name}{annotation}{'' if hidden else f' = {value}'}"


def _call(name: str, function: griffe.Function, one_line: bool) -> str:
    written: list[str] = []
    for parameter in function.parameters:
        stars = {"variadic positional": "*", "variadic keyword": "**"}.get(parameter.kind.value, "")
        if parameter.kind is griffe.ParameterKind.keyword_only and not any(p[0] == "*" for p in written):
            written.append("*")
        if parameter.name not in ("self", "cls"):
            annotation = f": {parameter.annotation}" if parameter.annotation else ""
            default = f" = {parameter.default}" if parameter.default is not None and not stars else ""
            written.append(f"{stars}{parameter.name}{annotation}{default}")
    line = f"{name}({', '.join(written)})"
    if one_line or len(line) <= _LONGEST_SIGNATURE:
        return line
    return f"{name}(\n" + "".join(f"    {each},\n" for each in written) + ")"


def _docstring(member: griffe.Object) -> str:
    return member.docstring.value if member.docstring else ""


def _summary(module: griffe.Module) -> str:
    return " ".join(_docstring(module).split("\n\n")[0].split()).replace("|", "\\|")


def _anchor(heading: str) -> str:
    return re.sub(r"[^\w-]", "", heading.lower())
