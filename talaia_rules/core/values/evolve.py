"""Making and copying frozen values, quickly enough that the rules need no speed tricks of their own.

attrs sets each field of a frozen value through `object.__setattr__`, which costs as much as a call. The code
generated here fills in a *draft* instead: the same object, under a subclass that allows assignment. The
draft is given its real class before anybody sees it. A class that converts or checks its fields is left to
attrs.
"""

from collections.abc import Callable
from functools import cache, lru_cache, update_wrapper, wraps
from inspect import unwrap
from types import FunctionType
from typing import TYPE_CHECKING, ParamSpec, TypeVar, cast

import attrs

C = TypeVar("C", bound=type)
T = TypeVar("T")
Fields = ParamSpec("Fields")

_copiers: dict[type, Callable[..., object]] = {}


def quick_init(kind: C) -> C:
    """Decorate a `@frozen` class that is made on most moves. Its `__init__` does the same, sooner."""
    if _is_plain(kind) and isinstance(usual := unwrap(vars(kind)["__init__"]), FunctionType):

        @wraps(usual)
        def at_first(self: object, /, *values: object, **named: object) -> None:
            # Most runs make few of the classes, and compiling for all would slow every start.
            setattr(kind, "__init__", init := _quick_init(kind, usual))  # noqa: B010
            init(self, *values, **named)

        setattr(kind, "__init__", at_first)  # noqa: B010
    return kind


def _quick_init(kind: type, usual: FunctionType) -> Callable[..., object]:
    given, assignments = _filling_in(kind)
    init = _compiled(
        kind,
        f"def function(self, {given}):",
        f"if type(self) is not _kind: return _usual(self, {given})",
        "_set_class(self, _draft)",
        *assignments,
    )
    init.__globals__["_usual"], init.__defaults__ = usual, usual.__defaults__
    return update_wrapper(init, usual)


def quick_maker(kind: Callable[Fields, T]) -> Callable[Fields, T]:
    """A function that makes what the class makes, in half the time of a call to the class."""
    if not (isinstance(kind, type) and _is_plain(kind)):
        return kind
    given, assignments = _filling_in(kind)
    make = _compiled(kind, f"def function({given}):", "self = _draft()", *assignments, "return self")
    make.__defaults__ = unwrap(vars(kind)["__init__"]).__defaults__
    return make


def interned(kind: Callable[Fields, T]) -> Callable[Fields, T]:
    """A function that makes what the class makes, but only once for each of its few usual values."""
    return cast("Callable[Fields, T]", lru_cache(maxsize=4096, typed=True)(kind))


def part_copier(base: type[T]) -> Callable[[T], T]:
    """A function that makes a plain `base` from a value of a subclass, without the subclass's fields."""
    return _compiled(base, "def function(old):", *_copying(base), "copy.__class__ = _kind", "return copy")


def _copying(kind: type) -> list[str]:
    """The lines that make the draft `copy` of `old`."""
    return ["copy = _draft()", *(f"copy.{field.name} = old.{field.name}" for field in attrs.fields(kind))]


def _filling_in(kind: type) -> tuple[str, list[str]]:
    """A constructor's parameters, and the lines that turn the draft `self` into the value."""
    fields = attrs.fields(kind)
    lines = [f"self.{one.name} = {one.alias if one.init else f'_make_{one.name}(self)'}" for one in fields]
    return ", ".join(one.alias for one in fields if one.init), [*lines, "self.__class__ = _kind"]


def _is_plain(kind: type) -> bool:
    """Whether attrs wrote the class's `__init__`, and it only stores values in slots."""
    hooks = ("__attrs_init__", "__attrs_pre_init__", "__attrs_post_init__", "_attrs_cached_hash")
    return (
        "__attrs_attrs__" in vars(kind)
        and not kind.__dictoffset__
        and not any(hasattr(kind, hook) for hook in hooks)
        and all(map(_is_plain_field, attrs.fields(kind)))
    )


def _is_plain_field(field: "attrs.Attribute[object]") -> bool:
    """Whether a field is stored as it is given, or else is worked out from the other fields."""
    if field.converter or field.validator or field.kw_only:
        return False
    return (
        not hasattr(field.default, "factory") if field.init else getattr(field.default, "takes_self", False)
    )


@cache
def _draft(kind: type) -> type:
    thawed = {name: getattr(object, name) for name in ("__init__", "__setattr__", "__delattr__")}
    return type(f"{kind.__name__}Draft", (kind,), {"__slots__": (), **thawed})


def _compiled(kind: type, *lines: str) -> FunctionType:
    """The function with these lines, which may use the names below."""
    names = {
        "_kind": kind,
        **{f"_make_{field.name}": getattr(field.default, "factory", None) for field in attrs.fields(kind)},
        "_draft": _draft(kind) if _is_plain(kind) else None,
        "_set_class": vars(object)["__class__"].__set__,
    }
    exec("\n    ".join(lines), names)
    function: FunctionType = names["function"]
    return function


def _copier(kind: type) -> Callable[..., object]:
    """Generate `copy(old, changes)` for one class."""
    fields = attrs.fields(kind)
    if _is_plain(kind) and all(field.init and field.alias == field.name for field in fields):
        body = [
            *_copying(kind),
            "for name in changes:",
            "    try: setattr(copy, name, changes[name])",
            "    except AttributeError: return _kind(**changes)",  # The constructor names the unknown field.
            "copy.__class__ = _kind",
            "return copy",
        ]
    else:
        kept = ", ".join(f"{field.alias!r}: old.{field.name}" for field in fields if field.init)
        body = [f"return _kind(**{{{kept}, **changes}})" if kept else "return _kind(**changes)"]
    _copiers[kind] = _compiled(kind, "def function(old, changes):", *body)
    return _copiers[kind]


if TYPE_CHECKING:
    # mypy checks the field names and types of a call to attrs' own.
    from attrs import evolve as evolve

    def with_fields(value: T, /, **changes: object) -> T:
        """`evolve`, for a value that only `has_field` can vouch for."""

else:

    def evolve(value: object, /, **changes: object) -> object:
        """A copy of `value` with some fields changed, like `attrs.evolve`."""
        try:
            copy = _copiers[type(value)]
        except KeyError:
            copy = _copier(type(value))
        return copy(value, changes)

    with_fields = evolve


def has_field(value: object, name: str) -> bool:
    """Whether a value of any class, such as another game's state, has this field for `with_fields`."""
    return isinstance(getattr(getattr(type(value), "__attrs_attrs__", ()), name, None), attrs.Attribute)
