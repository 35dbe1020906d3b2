"""JSON-RPC 2.0, one message a line: framing, limits, batches and notifications. It knows no game."""

import json
import logging
import math
import os
import re
from collections.abc import Callable, Iterator, Mapping
from enum import IntEnum
from typing import IO, NoReturn, TypeAlias

from talaia_rules.core.errors import RulesError
from talaia_rules.core.values.strings import quoted

LONGEST_LINE = 16 * 2**20
"""In bytes: twice the largest record, which leaves room for its escapes."""
LARGEST_BATCH = 100
DEEPEST_NESTING = 32
LONGEST_NUMBER = 40

Dispatch: TypeAlias = Callable[[str, Mapping[str, object] | list[object]], object]
Reply: TypeAlias = dict[str, object]

# The closing quote is optional, so that an unclosed string is scanned once.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)
_log = logging.getLogger(__name__)


class Code(IntEnum):
    """The error codes: those of the JSON-RPC specification, then ours."""

    PARSE_ERROR = -32700
    INVALID_REQUEST = -32600
    METHOD_NOT_FOUND = -32601
    INVALID_PARAMS = -32602
    INTERNAL_ERROR = -32603
    ILLEGAL_MOVE = 1
    NOT_A_MOVE = 2
    NO_SUCH_MATCH = 3
    LIMIT_REACHED = 4
    STALE_MOVE = 5
    HOUSE_RULE_FAILED = 6


class RpcError(RulesError):
    """A failure, as the reply will state it."""

    def __init__(self, code: Code, message: str, data: object = None) -> None:
        super().__init__(code, message, data)
        self.code, self.message, self.data = code, message, data

    def __str__(self) -> str:
        return self.message


def answer(line: str | bytes, dispatch: Dispatch) -> str | None:
    """The reply to one line, in ASCII and without a newline; `None` for notifications and blank lines."""
    reply: Reply | list[Reply] | None
    try:
        text = _decoded(line)
        if not text.strip():
            return None
        message = _parsed(text)
        reply = _answer_batch(message, dispatch) if isinstance(message, list) else _answer(message, dispatch)
    except RpcError as error:
        reply = _failure(None, error)
    return None if reply is None else json.dumps(reply, separators=(",", ":"))


def lines(source: IO[bytes]) -> Iterator[bytes]:
    """Each line of a stream. Of one that is too long, only enough is kept for `answer` to refuse it."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while rest and not rest.endswith(b"\n") and len(line) > LONGEST_LINE:
            rest = source.readline(2**16)
        yield line.removesuffix(b"\n")


def _decoded(line: str | bytes) -> str:
    if len(line) > LONGEST_LINE:
        raise RpcError(Code.INVALID_REQUEST, f"the line is longer than the limit of {LONGEST_LINE >> 20} MiB")
    try:
        return (line if isinstance(line, str) else line.decode()).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise RpcError(Code.PARSE_ERROR, f"this is not UTF-8, at byte {error.start + 1}") from None


def _parsed(text: str) -> object:
    _check_nesting(text)
    try:
        return _DECODER.decode(text)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at")
        raise RpcError(Code.PARSE_ERROR, f"this is not JSON: {cause} at character {error.pos + 1}") from None


def _check_nesting(text: str) -> None:
    """The parser recurses on brackets, and in a browser an overflow of the stack cannot be caught."""
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        mark = text[token.start()]
        depth += (mark in "[{") - (mark in "]}")
        if depth > DEEPEST_NESTING:
            raise RpcError(Code.PARSE_ERROR, f"values are nested deeper than the limit of {DEEPEST_NESTING}")


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """A repeated key is refused: a host that checked the first `seat` would let the second one through."""
    entries: dict[str, object] = {}
    for key, value in pairs:
        if key in entries:
            raise RpcError(Code.PARSE_ERROR, f"the key {quoted(key)} is given twice")
        entries[key] = value
    return entries


def _number(text: str) -> int | float:
    if len(text) > LONGEST_NUMBER or not math.isfinite(float(text)):
        raise RpcError(Code.PARSE_ERROR, "a number is too large or has too many digits")
    if text.lstrip("-").isdigit():
        return int(text)
    # JSON has one kind of number, and JSON Schema counts 3.0 and 3e0 as integers.
    number = float(text)
    return int(number) if number.is_integer() else number


def _not_a_number(text: str) -> NoReturn:
    raise RpcError(Code.PARSE_ERROR, f"this is not JSON: {text} is not a number")


_DECODER = json.JSONDecoder(
    object_pairs_hook=_object, parse_int=_number, parse_float=_number, parse_constant=_not_a_number
)


def _answer_batch(requests: list[object], dispatch: Dispatch) -> list[Reply] | None:
    if not 1 <= len(requests) <= LARGEST_BATCH:
        raise RpcError(Code.INVALID_REQUEST, f"a batch holds 1 to {LARGEST_BATCH} requests")
    return [reply for request in requests if (reply := _answer(request, dispatch))] or None


def _answer(request: object, dispatch: Dispatch) -> Reply | None:
    if not isinstance(request, dict):
        return _failure(None, RpcError(Code.INVALID_REQUEST, "a request is an object"))
    identity = request.get("id")
    if identity is not None and type(identity) not in (str, int, float):
        return _failure(None, RpcError(Code.INVALID_REQUEST, '"id" must be a string, a number or null'))
    if flaw := _flaw(request):
        return _failure(identity, RpcError(Code.INVALID_REQUEST, flaw))
    try:
        result = dispatch(request["method"], request.get("params", {}))
        reply: Reply = {"jsonrpc": "2.0", "id": identity, "result": result}
    except RpcError as error:
        reply = _failure(identity, error)
    except Exception as error:
        # The exception may quote a state, so it goes to the host's log and never into a reply.
        _log.error("a fault in talaia-rules, %r", error, exc_info=bool(os.environ.get("TALAIA_RULES_DEBUG")))
        fault = RpcError(Code.INTERNAL_ERROR, "a fault in talaia-rules; its standard error has the details")
        reply = _failure(identity, fault)
    return reply if "id" in request else None


def _flaw(request: Mapping[str, object]) -> str:
    if request.get("jsonrpc") != "2.0":
        return 'a request has "jsonrpc": "2.0"'
    if not isinstance(request.get("method"), str):
        return 'a request names its "method" as a string'
    if not isinstance(request.get("params", {}), dict | list):
        return '"params" must be an object or an array'
    for member in request:
        if member not in ("jsonrpc", "id", "method", "params"):
            return f'a request has no member {quoted(member)}; parameters go inside "params"'
    return ""


def _failure(identity: object, error: RpcError) -> Reply:
    details: dict[str, object] = {"code": error.code.value, "message": error.message}
    if error.data is not None:
        details["data"] = error.data
    return {"jsonrpc": "2.0", "id": identity, "error": details}
