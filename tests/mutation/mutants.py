"""Making mutants with cosmic-ray's operators, and closing its blind spots.

Its parser does not know `match`, it mutates annotations, and it touches neither strings nor `in`.
"""

import ast
import copy
import hashlib
import re
import warnings
from itertools import accumulate, takewhile

import parso
from attrs import frozen
from cosmic_ray.ast import ast_nodes
from cosmic_ray.operators.provider import OperatorProvider

TYPING_DECORATORS = ("final", "overload")
FUTURE = "from __future__ import annotations"
NEVER_MUTATED = {"(", ")", "[", "]", ",", ".", ":", "=", "\n"}


class ReplaceClauseId:
    """Cite a clause that does not exist."""

    def mutation_positions(self, node):
        if node.type == "string" and re.fullmatch(r'"[a-z]+\.[a-z-]+"', node.value):
            yield node.start_pos, node.end_pos

    def mutate(self, node, index):
        node.value = f'{node.value[:-1]}-mutant"'
        return node


class NegateMembership:
    """Swap `in` and `not in`."""

    def mutation_positions(self, node):
        if (
            node.parent
            and node.parent.type == "comparison"
            and node.get_code().split() in (["in"], ["not", "in"])
        ):
            yield node.start_pos, node.end_pos

    def mutate(self, node, index):
        return parso.parse(node.get_first_leaf().prefix + ("in" if node.type == "comp_op" else "not in"))


def operators():
    provider = OperatorProvider()
    # An identity test is only negated: on enum members `==` is the same test, and `<=` means nothing.
    names = [name for name in provider if "_Is" not in name or name.endswith(("_Is_IsNot", "_IsNot_Is"))]
    kinds = [provider[name] for name in names]
    return [*(kind() for kind in kinds if not kind.arguments()), ReplaceClauseId(), NegateMembership()]


@frozen
class Mutant:
    """One edit of one module."""

    file: str
    """The module's path from the root of the tree."""
    start: int
    end: int
    text: str
    line: int
    function: str
    """The outermost function whose body is edited, or "" for code that runs on import."""
    first_line: int
    body: range
    key: str
    """A digest of the mutated function or statement, which edits elsewhere do not change."""
    original: str
    mutated: str

    @property
    def where(self):
        """The module's path inside its target, and the function."""
        return f"{self.file.split('/', 2)[2]} {self.function}".strip()

    @property
    def family(self):
        """What it shares with the mutants that the same test is likely to kill: a decorator, or a place."""
        return self.original.partition("(")[0] if self.original.startswith("@") else self.where

    def applied_to(self, source):
        return source[: self.start] + self.text + source[self.end :]

    def alone_in(self, source):
        """Only the mutated function, on its own lines and in its class: much less to compile."""
        lines, lost = self.applied_to(source).split("\n"), source.count("\n", self.start, self.end)
        kept = lines[self.first_line - 1 : self.body.stop - 1 - lost + self.text.count("\n")]
        header = [FUTURE] * (FUTURE in source)
        header += [
            f"{'    ' * depth}class {name}:" for depth, name in enumerate(self.function.split(".")[:-1])
        ]
        return "\n".join([*header, *[""] * (self.first_line - 1 - len(header)), *kept])


def digest(*parts):
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:16]


class _Module:
    """A module's source, with the offsets of its syntax tree."""

    def __init__(self, source):
        self.source, self.tree, self.lines = source, ast.parse(source), source.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def _offset(self, line, column):
        return self._starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def span(self, node):
        return self._offset(node.lineno, node.col_offset), self._offset(node.end_lineno, node.end_col_offset)

    def only_for_typing(self):
        """The spans that only a type checker reads."""
        for node in ast.walk(self.tree):
            annotation = getattr(node, "annotation", None) or getattr(node, "returns", None)
            if annotation:
                yield self.span(node if ast.unparse(annotation) == "TypeAlias" else annotation)
            if isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING":
                yield self.span(node)[0], self.span(node.body[-1])[1]
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("TypeVar", "cast"):
                yield self.span(node if node.func.id == "TypeVar" else node.args[0])
            for decorator in getattr(node, "decorator_list", ()):
                if ast.unparse(decorator) in TYPING_DECORATORS:
                    yield self.span(decorator)

    def match_masks(self):
        """Text of equal length that makes each `match` a `while` and each `case` an `if` on its guard."""
        for node in ast.walk(self.tree):
            if isinstance(node, ast.Match):
                yield self.span(node)[0], "while"
                for part in node.subject.elts[:-1] if isinstance(node.subject, ast.Tuple) else ():
                    yield self.source.index(",", self.span(part)[1]), "|"
                for case in node.cases:
                    first, last = self.span(case.pattern)
                    start = self.source.rindex("case", 0, first)
                    end = self.source.index("if", last) + 2 if case.guard else self.source.index(":", last)
                    yield start, ("if" if case.guard else "if _").ljust(end - start)

    def unit_at(self, offset, nodes=None, prefix=""):
        """The outermost function around `offset` and its name, or else the statement and no name."""
        for node in self.tree.body if nodes is None else nodes:
            if offset <= self.span(node)[1]:
                body = getattr(node, "body", None)
                inside = body and offset >= self.span(body[0])[0] - body[0].col_offset
                if isinstance(node, ast.ClassDef) and (inside or offset > self.span(node)[0]):
                    return self.unit_at(offset, body, f"{prefix}{node.name}.")
                return node, prefix + node.name if inside and isinstance(node, ast.FunctionDef) else ""
        raise ValueError(offset)


def _shared(one, other):
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _orders_a_word(source, end, text):
    """Whether an edit turns `== "word"` into a test of alphabetical order, which no rule is about."""
    return bool({"<", ">"} & set(text)) and re.match(r'=? "', source[end:]) is not None


def _edits(source, tools):
    """Each operator's changes to `source`, as (start, end, new text)."""
    offset = 0
    for node in ast_nodes(parso.parse(source, error_recovery=False)):
        if node.type != "name" and getattr(node, "value", None) not in NEVER_MUTATED:
            for tool in tools:
                for index, _ in enumerate(tool.mutation_positions(node)):
                    changed = tool.mutate(copy.deepcopy(node, {id(node.parent): node.parent}), index)
                    old = node.get_code()
                    new = changed.get_code() if changed else ""
                    if node.type == "decorator":
                        new = node.get_first_leaf().prefix + "\n"
                    elif node.type == "number":
                        new = node.prefix + new.strip()
                    head = _shared(old, new)
                    tail = _shared(old[head:][::-1], new[head:][::-1])
                    yield offset + head, offset + len(old) - tail, new[head : len(new) - tail]
        if not hasattr(node, "children"):
            offset += len(node.prefix) + len(node.value)


def mutants_of(file, source, tools):
    """Every mutant of one module that is still Python."""
    module, masked, spared = _Module(source), source, []
    for start, mask in module.match_masks():
        masked = masked[:start] + mask + masked[start + len(mask) :]
        spared.append((start, start + len(mask) + (mask == "while")))
    spared += module.only_for_typing()
    for start, end, text in dict.fromkeys(_edits(masked, tools)):
        if any(start <= last and end >= first for first, last in spared) or _orders_a_word(source, end, text):
            continue
        unit, function = module.unit_at(start)
        first_line = min(node.lineno for node in (unit, *getattr(unit, "decorator_list", ())))
        line = source.count("\n", 0, start) + 1
        mutated = source[:start] + text + source[end:]
        lines = mutated.split("\n")
        unit_text = "\n".join(
            lines[min(first_line, line) - 1 : unit.end_lineno - source.count("\n", start, end)]
        )
        body = range(unit.body[0].lineno if function else first_line, unit.end_lineno + 1)
        key = digest(file, function, unit_text, module.lines[line - 1])
        original, changed = module.lines[line - 1].strip(), lines[line - 1].strip()
        if original.startswith("@") and not changed:
            changed = re.search(r"(?:def|class) (\w+)", source[end:])[1] + " without it"
        mutant = Mutant(file, start, end, text, line, function, first_line, body, key, original, changed)
        if _is_python(mutant.alone_in(source) if function else mutated):
            yield mutant


def _is_python(source):
    with warnings.catch_warnings(action="ignore"):
        try:
            compile(source, "mutant", "exec", dont_inherit=True)
        except SyntaxError:
            return False
    return True
