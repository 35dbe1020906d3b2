"""Pieces of text that the answers of `compare` and `verify` share."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from talaia_rules.core.actors import Actor
from talaia_rules.core.events import Event
from talaia_rules.core.game import Game, State
from talaia_rules.core.moves import Move
from talaia_rules.core.options import written
from talaia_rules.core.refusals import Refusal
from talaia_rules.kit import kit_of
from talaia_rules.records.record import Record
from talaia_rules.text.wording import Wording, house_label

if TYPE_CHECKING:
    from talaia_rules.verify.claims.verification import Exhausted

_MOST_MOVES_TOLD = 12


def indented(lines: Iterable[str]) -> list[str]:
    """The lines, one step further in."""
    return [f"  {line}".rstrip() for line in lines]


def table_line(game: Game[State], wording: Wording, leave_out: Sequence[str] = ()) -> str:
    """The game, its players and the options that are not at their default, but for those in `leave_out`."""
    settings = [f"{key}={written(value)}" for key, value in game.options.departures().items()]
    options = ", ".join(setting for setting in settings if setting not in leave_out)
    title = wording.fill(("game", "title"), game.figures())
    table = wording.say("verify", "table", game=title, players=game.players, options=options)
    return table if house_setting(game) in leave_out else f"{table} {house_label(game, wording)}".rstrip()


def house_setting(game: Game[State]) -> str:
    """The table's house, written like an option."""
    return f"house={'none' if game.house is None else game.house.name}"


def scope_words(game: Game[State], scope: "Exhausted", wording: Wording) -> str:
    """What a scope holds, and what it holds fixed."""
    what = wording.fill(("scopes", scope.name, "what"), {**game.figures(), **scope.facts})
    return wording.say("verify", "scope", what=what)


def scope_count(scope: "Exhausted", wording: Wording) -> str:
    """The size of a scope, with the name of what it counts."""
    return wording.say("scopes", scope.name, "count", count=scope.count, **scope.facts)


def scope_data(game: Game[State], scope: "Exhausted") -> dict[str, object]:
    """A scope as JSON-ready data."""
    words = scope_words(game, scope, Wording.of(game))
    return {
        "name": scope.name,
        "count": scope.count,
        "complete": scope.complete,
        **scope.facts,
        "words": words,
    }


def cited(subject: Event | Refusal, wording: Wording) -> str:
    """An event or a refusal in words, with its clause."""
    return f"{wording.describe(subject)} [{subject.clause}]"


def lead_up(record: Record, wording: Wording, since: int | None = None) -> Iterator[str]:
    """A record's position and its moves; of a long game, the position before its last move, and that move.

    Given `since`, it is the position after that many moves, and all the moves that follow.
    """
    first = 0 if len(record.moves) <= _MOST_MOVES_TOLD else len(record.moves) - 1
    first = first if since is None else since
    if first:
        yield wording.say("verify", "after-moves" if record.position is None else "after-set-up", moves=first)
    if first or record.position is not None:
        yield from (
            kit_of(record.game).sketch().position(record.replay()[0].at(first).state, wording).splitlines()
        )
        yield ""
    else:
        yield wording.say("verify", "from-start")
    for number, (actor, move) in enumerate(record.moves[first:], first + 1):
        yield _move(number, actor, move, wording)


def _move(number: int, actor: Actor, move: Move, wording: Wording) -> str:
    return wording.say("verify", "move", number=number, actor=actor, move=str(move))
