"""Names that a package imports when they are first asked for."""

from collections.abc import Callable, Mapping
from importlib import import_module


def on_first_use(
    package: dict[str, object], homes: Mapping[str, str]
) -> tuple[Callable[[str], object], Callable[[], list[str]]]:
    """A package's `__getattr__` and `__dir__`, from its globals and each name's module in `talaia_rules`."""

    def load(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package['__name__']!r} has no attribute {name!r}")
        package[name] = getattr(import_module(f"talaia_rules.{homes[name]}"), name)
        return package[name]

    return load, lambda: sorted({*package, *homes})
