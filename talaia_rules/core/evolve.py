"""Changed copies of frozen values, quickly enough that the rules never spell out a constructor for speed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

import attrs

_KEEP: Final = object()
_copiers: dict[type, Callable[..., object]] = {}


def _copier(kind: type) -> Callable[..., object]:
    """Generate `copy(old, *, a=KEEP, b=KEEP, ...)` for one class, as attrs generates its `__init__`."""
    fields = [field for field in attrs.fields(kind) if field.init]
    parameters = ", ".join(f"{field.alias}=_KEEP" for field in fields)
    arguments = ", ".join(
        (f"{field.alias}=" if field.kw_only else "")
        + f"_old.{field.name} if {field.alias} is _KEEP else {field.alias}"
        for field in fields
    )
    copier: Callable[..., object] = eval(
        f"lambda _old, /, *, {parameters}: _kind({arguments})", {"_KEEP": _KEEP, "_kind": kind}
    )
    _copiers[kind] = copier
    return copier


if TYPE_CHECKING:
    # mypy checks the field names and types of a call to attrs' own.
    from attrs import evolve as evolve
else:

    def evolve(value: object, /, **changes: object) -> object:
        """A copy of `value` with some fields changed, like `attrs.evolve`."""
        return (_copiers.get(type(value)) or _copier(type(value)))(value, **changes)
