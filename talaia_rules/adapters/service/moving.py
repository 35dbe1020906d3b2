"""The methods that make moves and take them back."""

from collections.abc import Iterator
from contextlib import contextmanager

from talaia_rules.adapters import results
from talaia_rules.adapters.jsonrpc import Code, RpcError
from talaia_rules.adapters.methods import Methods
from talaia_rules.adapters.service.discretion import discreet
from talaia_rules.adapters.service.languages import worded, wording_of
from talaia_rules.adapters.service.open_matches import OpenMatches
from talaia_rules.core.actors import CHANCE
from talaia_rules.core.game import IllegalMove, State
from talaia_rules.frontend import Host

METHODS = Methods()


@METHODS.offered_to("seat")
def _play(
    matches: OpenMatches, *, match: int, seat: int, move: str, seen: int | None = None, lang: str = "en"
) -> results.Progress:
    """Make a seat's move, given in notation. `seen` is the `move_count` at which the seat last looked."""
    with _moving(matches[match], lang) as host:
        host.play(seat, host.match.game.parse_move(move), seen=seen)
    return results.progress(match, host.match)


@METHODS.offered_to("host")
def _advance(matches: OpenMatches, *, match: int) -> results.Progress:
    """Let chance or one of the match's `bots` make one move. If only people can move, nothing happens."""
    host = matches[match]
    host.advance(1)
    return results.progress(match, host.match)


@METHODS.offered_to("host")
def _chance(
    matches: OpenMatches, *, match: int, move: str | None = None, lang: str = "en", reveal: bool = False
) -> results.Progress:
    """Let chance move once: a fair outcome, or the one given in notation."""
    with _moving(matches[match], lang) as host:
        if move is None:
            host.play_for(CHANCE)
        else:
            with discreet(reveal):
                host.play(CHANCE, host.match.game.parse_move(move))
    return results.progress(match, host.match)


@METHODS.offered_to("host")
def _bot(
    matches: OpenMatches, *, match: int, seat: int, bot: str | None = None, lang: str = "en"
) -> results.Progress:
    """Let a bot make one move for a seat: one that `about` lists, else the seat's own, else the usual one."""
    with _moving(matches[match], lang) as host:
        host.play_for(seat, bot)
    return results.progress(match, host.match)


@METHODS.offered_to("host")
def _rewind(matches: OpenMatches, *, match: int, move_count: int) -> results.Progress:
    """Go back to where the match stood after `move_count` moves, and forget the later ones."""
    host = matches[match]
    host.rewind(move_count)
    return results.progress(match, host.match)


@METHODS.offered_to("host")
def _undo(matches: OpenMatches, *, match: int) -> results.Progress:
    """Take back the last move of a seat that has no bot, if there is one, and all that followed."""
    host = matches[match]
    host.undo()
    return results.progress(match, host.match)


@contextmanager
def _moving(host: Host[State], lang: str) -> Iterator[Host[State]]:
    """An illegal move becomes an error, in the language asked for."""
    wording = wording_of(host.match, lang)
    try:
        yield host
    except IllegalMove as error:
        refusal = worded(error.refusal, wording)
        raise RpcError(Code.ILLEGAL_MOVE, refusal["text"], refusal) from None
