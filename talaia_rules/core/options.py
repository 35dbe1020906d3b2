"""Options: the alternative readings and house rules of a game, declared once as attrs fields."""

from collections.abc import Mapping
from typing import Self, TypeAlias, TypeVar

import attrs
from attrs import frozen

from talaia_rules.core import reading
from talaia_rules.core.errors import InputError, OptionError, located, message_of
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.scalars import plain_scalar
from talaia_rules.core.values.strings import quoted

OptionValue: TypeAlias = str | int | bool
Value = TypeVar("Value", bound=OptionValue)


@frozen
class OptionSpec:
    """An option's name, its default and every value that it allows."""

    name: str
    default: OptionValue
    allowed: tuple[OptionValue, ...]

    @property
    def is_number(self) -> bool:
        """Whether it is a house-rule number, rather than a reading or a switch."""
        return type(self.default) is int

    @property
    def allowed_text(self) -> str:
        """The allowed values, for a message."""
        if self.is_number:
            return Phrase("{low} to {high}", low=self.allowed[0], high=self.allowed[-1])
        return ", ".join(map(written, self.allowed))

    def read(self, value: object) -> OptionValue:
        """The value that a person means by `value`: `"4"` is 4, and `"on"` is true."""
        try:
            if isinstance(self.default, bool):
                return reading.boolean(value)
            if isinstance(self.default, int):
                return reading.integer(value, int(self.allowed[0]), int(self.allowed[-1]))
            return reading.one_of(value, map(str, self.allowed))
        except InputError as error:
            cause = message_of(error)
            if "did you mean" in cause:
                cause = Phrase("{cause} (allowed: {allowed})", cause=cause, allowed=self.allowed_text)
            raise OptionError(Phrase("option {name}: {cause}", name=self.name, cause=cause)) from None


def written(value: OptionValue) -> str:
    """An option's value as it is typed after `--option KEY=`."""
    return str(value).lower()


def choice(default: Value, *others: Value) -> Value:
    """Declare an option by its default and its other values."""
    return _declare(default, (default, *others))


def switch(default: bool) -> bool:
    """Declare an on/off option."""
    return choice(default, not default)


def number(default: int, low: int = 0, high: int = 20) -> int:
    """Declare a house-rule number."""
    return _declare(default, tuple(range(low, high + 1)))


def _declare(default: Value, allowed: tuple[Value, ...]) -> Value:
    def check(_: object, field: "attrs.Attribute[Value]", value: Value) -> None:
        if type(value) is not type(default) or value not in allowed:
            spec = OptionSpec(field.name, default, allowed)
            raise OptionError(
                Phrase(
                    "option {name}: {value} is not allowed; use {allowed}",
                    name=field.name,
                    value=quoted(value),
                    allowed=spec.allowed_text,
                )
            )

    return attrs.field(
        default=default, converter=plain_scalar, validator=check, metadata={"allowed": allowed}
    )


@frozen(kw_only=True)
class GameOptions:
    """The base of each game's `Options`. Declare fields with `choice`, `switch` and `number`."""

    @classmethod
    def specs(cls) -> tuple[OptionSpec, ...]:
        """Every option, in the order declared."""
        return tuple(
            OptionSpec(field.name, field.default, field.metadata["allowed"]) for field in attrs.fields(cls)
        )

    @classmethod
    def read(cls, values: object) -> Self:
        """Options from a table of names and values as people type them."""
        specs = {spec.name: spec for spec in cls.specs()}
        with located("", OptionError):
            given = reading.table(values, specs, "option")
        return cls(**{name: specs[name].read(value) for name, value in given.items()})

    def values(self) -> Mapping[str, OptionValue]:
        """Every option's value, by name."""
        return attrs.asdict(self)

    def departures(self) -> Mapping[str, OptionValue]:
        """The options that are not at their default."""
        values = self.values()
        return {spec.name: values[spec.name] for spec in self.specs() if values[spec.name] != spec.default}
