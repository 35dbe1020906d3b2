"""A service's methods, read from their signatures: one declaration checks requests and yields the schema."""

import inspect
from collections.abc import Callable, Mapping
from functools import reduce
from types import NoneType, UnionType
from typing import Literal, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from attrs import frozen

from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.values.strings import quoted, suggestion

Audience: TypeAlias = Literal["anyone", "seat", "host"]
"""Who a method can be offered to: anyone at the table, the seat that it names, or the host alone."""
Function = TypeVar("Function", bound=Callable[..., object])

_JSON_NAMES = {
    int: Phrase("a whole number"),
    str: Phrase("a string"),
    bool: Phrase("true or false"),
    list: Phrase("an array"),
    dict: Phrase("an object"),
    NoneType: Phrase("null"),
}


@frozen
class Method:
    """One method: its function, who it is for, and the type of each parameter."""

    function: Callable[..., object]
    audience: Audience
    taken: Mapping[str, object]
    """The parameters that the function takes."""
    required: tuple[str, ...]

    @property
    def parameters(self) -> Mapping[str, object]:
        """The parameters of a request. Errors follow `lang`, and `reveal` gives a house rule's cause."""
        return {**self.taken, "lang": str, **({} if self.audience == "anyone" else {"reveal": bool})}

    @property
    def result(self) -> object:
        """The type of its result."""
        return get_type_hints(self.function, include_extras=True)["return"]

    def call(self, owner: object, params: Mapping[str, object] | list[object]) -> object:
        """Check the parameters and call the function. No message quotes a value, which may be a secret."""
        if isinstance(params, list) and params:
            raise _invalid(Phrase('parameters go by name: make "params" an object'))
        given, known = {} if isinstance(params, list) else params, self.parameters
        for name, value in given.items():
            if name not in known:
                raise _invalid(
                    Phrase(
                        "unknown parameter {name}; {hint}", name=quoted(name), hint=suggestion(name, known)
                    )
                )
            if type(value) not in (kinds := _json_kinds(known[name])):
                expected = reduce(_either, [_JSON_NAMES[kind] for kind in kinds])
                raise _invalid(Phrase("{name}: expected {kind}", name=name, kind=expected))
        for name in self.required:
            if name not in given:
                raise _invalid(Phrase("the parameter {name} is missing", name=quoted(name)))
        return self.function(owner, **{name: value for name, value in given.items() if name in self.taken})


class Methods(dict[str, Method]):
    """Methods by name. Only what is declared here can be called."""

    def offered_to(self, audience: Audience) -> Callable[[Function], Function]:
        """Declare a function as a method. Its keyword-only parameters are the request's."""

        def declare(function: Function) -> Function:
            signature = inspect.signature(function).parameters.values()
            named = [parameter for parameter in signature if parameter.kind is parameter.KEYWORD_ONLY]
            self[function.__name__.removeprefix("_")] = Method(
                function,
                audience,
                {parameter.name: parameter.annotation for parameter in named},
                tuple(parameter.name for parameter in named if parameter.default is parameter.empty),
            )
            return function

        return declare

    def named(self, name: str) -> Method:
        """The method that a request asks for."""
        if name not in self:
            unknown = Phrase("unknown method {name}; {hint}", name=quoted(name), hint=suggestion(name, self))
            raise RpcError(Code.METHOD_NOT_FOUND, unknown)
        return self[name]


def _invalid(cause: Phrase) -> RpcError:
    return RpcError(Code.INVALID_PARAMS, cause)


def _either(one: Phrase, other: Phrase) -> Phrase:
    return Phrase("{one} or {other}", one=one, other=other)


def _json_kinds(annotation: object) -> list[type]:
    members = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return [get_origin(member) or member for member in members]
