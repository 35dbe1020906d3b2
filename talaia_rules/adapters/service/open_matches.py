"""The matches that a service holds, by number."""

from itertools import count

from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.core.game import House, State
from talaia_rules.core.phrases import Phrase
from talaia_rules.frontend import Host


class OpenMatches:
    """Each open match's host. A number is never used again."""

    def __init__(self, limit: int, house: House | None) -> None:
        self.house = house
        self._limit = limit
        self._hosts: dict[int, Host[State]] = {}
        self._numbers = count(1)

    def __getitem__(self, number: int) -> Host[State]:
        if number not in self._hosts:
            raise RpcError(Code.NO_SUCH_MATCH, Phrase("match {number} is not open", number=number))
        return self._hosts[number]

    def require_room(self) -> None:
        """Refuse another match if the limit is reached, before any work is done for it."""
        if len(self._hosts) >= self._limit:
            message = Phrase(
                "the limit of {limit} open matches is reached; close one first", limit=self._limit
            )
            raise RpcError(Code.LIMIT_REACHED, message)

    def add(self, host: Host[State]) -> int:
        """Open a match, and return its number."""
        number = next(self._numbers)
        self._hosts[number] = host
        return number

    def close(self, number: int) -> None:
        """Forget a match, which must be open."""
        self[number]
        del self._hosts[number]
