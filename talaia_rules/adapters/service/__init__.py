"""The library as a JSON-RPC 2.0 service. It opens no port and reads no file that a request names."""

from collections.abc import Mapping
from typing import IO

from talaia_rules.adapters import jsonrpc
from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.service import asking, looking, moving, opening, reading, showing
from talaia_rules.adapters.service.discretion import without_cause
from talaia_rules.adapters.service.languages import language_of_errors
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.core.errors import InputError, NotationError
from talaia_rules.core.game import House, IllegalMove
from talaia_rules.frontend import StaleMove
from talaia_rules.frontend.host import MatchTooLong
from talaia_rules.house import HouseRuleError
from talaia_rules.text.errors import error_text, in_language

__all__ = ["Service"]

MAX_MATCHES = 1000
# To add a method, write one function under `@METHODS.offered_to(…)` in the module for its job.
METHODS = Methods(
    opening.METHODS | looking.METHODS | moving.METHODS | showing.METHODS | asking.METHODS | reading.METHODS
)

_CODES = {
    StaleMove: Code.STALE_MOVE,
    MatchTooLong: Code.LIMIT_REACHED,
    NotationError: Code.NOT_A_MOVE,
    InputError: Code.INVALID_PARAMS,
}


class Service:
    """Open matches, reached through JSON-RPC. It is for one trusted host, and for one thread at a time.

    Every match that it creates of the `house`'s game is played under that house. No request can name another.
    """

    def __init__(self, *, max_matches: int = MAX_MATCHES, house: House | None = None) -> None:
        self._matches = OpenMatches(max_matches, house)

    def handle(self, line: str | bytes) -> str | None:
        """The reply to a request or a batch, or `None` if there is to be none. Bad input never raises."""
        return jsonrpc.answer(line, self._dispatch)

    def run(self, requests: IO[bytes], replies: IO[bytes]) -> None:
        """Answer each line of a stream, until it ends."""
        for line in jsonrpc.lines(requests):
            if (reply := self.handle(line)) is not None:
                replies.write(f"{reply}\n".encode())
                replies.flush()

    def _dispatch(self, name: str, params: Mapping[str, object] | list[object]) -> object:
        lang = language_of_errors(params)
        try:
            return METHODS.named(name).call(self._matches, params)
        except RpcError as error:
            raise RpcError(error.code, in_language(error.message, lang), error.data) from None
        except IllegalMove as error:
            raise RpcError(Code.ILLEGAL_MOVE, error_text(error, lang), {"clause": error.clause}) from None
        except HouseRuleError as error:
            reveal = isinstance(params, Mapping) and params.get("reveal") is True
            shown = error if reveal else without_cause(error)
            raise RpcError(Code.HOUSE_RULE_FAILED, error_text(shown, lang)) from None
        except tuple(_CODES) as error:
            code = next(code for kind, code in _CODES.items() if isinstance(error, kind))
            raise RpcError(code, error_text(error, lang)) from None
