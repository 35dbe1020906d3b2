"""The errors that bad input can cause. `IllegalMove` lives beside `Refusal`."""

from collections.abc import Iterator
from contextlib import contextmanager


class RulesError(Exception):
    """The base of every error that bad input can cause."""


class InputError(RulesError, ValueError):
    """Input that cannot be read. The message gives the place, then the cause."""


class NotationError(InputError):
    """Text that is no move at all, in any position."""


class OptionError(InputError):
    """An unknown game or option, or a value that is not allowed."""


class PositionError(InputError):
    """An ill-formed position."""


class ComponentsError(InputError):
    """A mistake in a set of components."""


class RecordError(InputError):
    """A record that cannot be read."""


class SpecError(InputError):
    """A language that is unknown, or whose file is faulty."""


class SecretError(RulesError, TypeError):
    """An attempt to export something that only the host may hold."""


class MissingExtra(RulesError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def located(place: str, kind: type[InputError] | None = None) -> Iterator[None]:
    """Put `place` in front of any input error raised inside, and make it a `kind` if one is given."""
    try:
        yield
    except InputError as error:
        raise (kind or type(error))(f"{place}: {error}" if place else str(error)) from None


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into a one-line message with the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f'{error.name} is not installed; in a checkout of talaia-rules, run: pip install ".[{extra}]"'
        ) from None
