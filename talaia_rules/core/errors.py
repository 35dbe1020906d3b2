"""The errors that bad input can cause. `IllegalMove` lives beside `Refusal`."""

from collections.abc import Iterator
from contextlib import contextmanager

from talaia_rules.core.phrases import Phrase, as_phrase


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


def message_of(error: Exception) -> Phrase:
    """An error's text, ready to be translated or to go inside another error's."""
    text = error.args[0] if len(error.args) == 1 and isinstance(error.args[0], str) else str(error)
    return as_phrase(text)


def at(place: str, cause: str) -> Phrase:
    """A cause, after its place if there is one. The place is translated only if it is a phrase."""
    return Phrase("{place}: {cause}", place=place, cause=as_phrase(cause)) if place else as_phrase(cause)


@contextmanager
def located(place: str, kind: type[InputError] | None = None) -> Iterator[None]:
    """Put `place` in front of any input error raised inside, and make it a `kind` if one is given."""
    try:
        yield
    except InputError as error:
        raise (type(error) if kind is None or isinstance(error, kind) else kind)(
            at(place, message_of(error))
        ) from None


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into a one-line message with the install command."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            Phrase(
                '{name} is not installed; in a checkout of talaia-rules, run: pip install ".[{extra}]"',
                name=error.name,
                extra=extra,
            )
        ) from None
