"""Errors that keep a host's secrets."""

from collections.abc import Iterator
from contextlib import contextmanager

from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.core.errors import NotationError, PositionError, RecordError
from talaia_rules.core.game import IllegalMove
from talaia_rules.core.phrases import Phrase
from talaia_rules.house import HouseRuleError
from talaia_rules.records.contents import HouseNeeded, IllegalRecordedMove

_ASK_FOR_THE_CAUSE = Phrase('the cause may quote secrets, so it is given only with "reveal": true')
_UNREADABLE = {
    NotationError: Phrase("the move cannot be read; {hint}", hint=_ASK_FOR_THE_CAUSE),
    PositionError: Phrase("the position cannot be read; {hint}", hint=_ASK_FOR_THE_CAUSE),
    RecordError: Phrase("the record cannot be read; {hint}", hint=_ASK_FOR_THE_CAUSE),
}


def without_cause(error: HouseRuleError) -> HouseRuleError:
    """A house rule's error that names the rule and no more, since its cause may tell of a hand."""
    return HouseRuleError(error.rule, _ASK_FOR_THE_CAUSE)


@contextmanager
def discreet(reveal: bool) -> Iterator[None]:
    """Keep a position, a record or a chance move out of its error, which a host may well pass on."""
    if reveal:
        yield
        return
    try:
        yield
    except HouseNeeded:
        raise
    except IllegalRecordedMove as error:
        withheld = Phrase(
            "move {number} of the record is refused under {clause}; {hint}",
            number=error.number,
            clause=error.clause,
            hint=_ASK_FOR_THE_CAUSE,
        )
        raise RpcError(Code.ILLEGAL_MOVE, withheld, {"clause": error.clause}) from None
    except IllegalMove as error:
        withheld = Phrase(
            "the move is refused under {clause}; {hint}", clause=error.clause, hint=_ASK_FOR_THE_CAUSE
        )
        raise RpcError(Code.ILLEGAL_MOVE, withheld, {"clause": error.clause}) from None
    except (NotationError, PositionError, RecordError) as error:
        raise type(error)(_UNREADABLE[type(error)]) from None
