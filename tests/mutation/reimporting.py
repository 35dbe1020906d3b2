"""Importing one module again with an edit, and as little else as possible."""

import ast
import builtins
import pickle
import sys
import tomllib
from collections import defaultdict
from functools import cache
from importlib.machinery import PathFinder
from pathlib import Path


def remember_parsing():
    """Compile and parse each text once. An import spends half its time on attrs' methods and on TOML."""
    compile_, loads = builtins.compile, tomllib.loads
    compiled, parsed = cache(compile_), cache(lambda text: pickle.dumps(loads(text)))

    def compile_once(*given, **named):
        is_generated = not named and isinstance(given[0], str) and str(given[1]).startswith("<")
        return (compiled if is_generated else compile_)(*given, **named)

    builtins.compile = compile_once
    tomllib.loads = lambda text, **flags: loads(text, **flags) if flags else pickle.loads(parsed(text))


def importers(package):
    """For each loaded module of `package`, the loaded modules that import it as they load."""
    found = defaultdict(set)
    for name, module in sys.modules.items():
        if name.partition(".")[0] == package:
            for node in ast.parse(Path(module.__file__).read_bytes()).body:
                for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
                    inner = f"{node.module}.{alias.name}" if isinstance(node, ast.ImportFrom) else alias.name
                    found[inner if inner in sys.modules else inner.rpartition(".")[0]].add(name)
    return found


def unload(name, importers):
    """Forget a module, and every module that could hold something of it."""
    gone, pending = set(), [name]
    while pending:
        if sys.modules.pop(module := pending.pop(), None):
            gone.add(module)
            pending += importers[module]
    # A package holds its modules, and each name that it has loaded on first use.
    for place, package in sys.modules.items():
        if place.partition(".")[0] == name.partition(".")[0] and hasattr(package, "__path__"):
            for key, value in list(vars(package).items()):
                if f"{place}.{key}" in gone or getattr(value, "__module__", None) in gone:
                    delattr(package, key)


def import_instead(path, module_code):
    """Make the coming import of the module at `path` run `module_code`."""

    last_name = path.parent.name if path.stem == "__init__" else path.stem

    class Finder:
        @staticmethod
        def find_spec(name, search=None, target=None):
            spec = PathFinder.find_spec(name, search) if name.rpartition(".")[2] == last_name else None
            if spec and spec.origin and Path(spec.origin) == path:
                spec.loader.get_code = lambda name: module_code
                return spec
            return None

    sys.meta_path.insert(0, Finder)
