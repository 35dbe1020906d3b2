"""Numbers as other libraries and formats hand them over: NumPy's integers, and JSON's `3.0`."""

import operator
from collections.abc import Mapping
from numbers import Integral
from typing import TypeVar, cast

T = TypeVar("T")

_LARGEST_EXACT_FLOAT = 2**53


def plain_scalar(value: T) -> T:
    """A whole number of any type as an `int`, and NumPy's booleans and strings as Python's.

    Anything else comes back as it is, for its reader to refuse. `True` stays a boolean.
    """
    plain: object = value
    if getattr(plain, "ndim", None) == 0 and callable(item := getattr(plain, "item", None)):
        plain = item()
    if isinstance(plain, float) and plain.is_integer() and abs(plain) <= _LARGEST_EXACT_FLOAT:
        plain = int(plain)
    elif isinstance(plain, Integral) and not isinstance(plain, bool):
        plain = operator.index(plain)
    return cast("T", plain)


def plain_scalars(data: T) -> T:
    """`data` with `plain_scalar` applied throughout its tables and lists."""
    if isinstance(data, Mapping):
        return cast("T", {key: plain_scalars(value) for key, value in data.items()})
    if isinstance(data, list):
        return cast("T", [plain_scalars(item) for item in data])
    if isinstance(data, tuple):
        return cast("T", tuple(plain_scalars(item) for item in data))
    return plain_scalar(data)
