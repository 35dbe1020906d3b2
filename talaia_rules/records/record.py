"""A record: a saved game, a rules question or a worked example, before it is replayed."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress

from attrs import astuple, field, frozen
from attrs.converters import optional

from talaia_rules.core import reading
from talaia_rules.core.actors import Actor, Chance, plain_actor
from talaia_rules.core.errors import InputError, RecordError, located
from talaia_rules.core.game import Game, House, State, check_game
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.values.scalars import plain_scalars
from talaia_rules.core.values.strings import printable, quoted
from talaia_rules.records.contents import Contents, IllegalRecordedMove
from talaia_rules.records.match import Match, check_match, contents_of, replay
from talaia_rules.records.reader import read_record
from talaia_rules.records.writer import write_record
from talaia_rules.text.files import path_text, read_text, write_atomically


def _with_plain_actors(moves: Iterable[tuple[Actor, Move]]) -> tuple[tuple[Actor, Move], ...]:
    with suppress(TypeError, ValueError):
        pairs = tuple([(plain_actor(actor), move) for actor, move in moves])
        if all(issubclass(kind, int | Chance) for kind in {type(actor) for actor, _ in pairs}):
            return pairs
    raise RecordError(Phrase("moves: expected (actor, move) pairs, found {value}", value=quoted(moves)))


def _plain_table(table: Mapping[str, Plain]) -> Mapping[str, Plain]:
    reading.any_table(table)
    return plain_scalars(table)


@frozen(repr=False)
class Record:
    """What a record file says. Unlike a `Match`, it may hold an illegal move and what is expected of it."""

    game: Game[State]
    moves: tuple[tuple[Actor, Move], ...] = field(converter=_with_plain_actors)
    position: Mapping[str, Plain] | None = field(default=None, hash=False, converter=optional(_plain_table))
    names: tuple[str, ...] = ()
    title: str = ""
    expect: Mapping[str, Plain] = field(factory=dict, hash=False, converter=_plain_table)

    def __attrs_post_init__(self) -> None:
        check_game(self.game)

    @classmethod
    def of(cls, match: Match[State], expect: Mapping[str, Plain] | None = None) -> "Record":
        """The record of a match."""
        check_match(match)
        return cls(*contents_of(match)._replace(expect=expect or {}))

    @staticmethod
    def loads(text: str, *, house: House | None = None) -> "Record":
        """Read a record. One that names a house needs that `house`. Raises `RecordError`."""
        with located("", RecordError):
            return Record(*read_record(text, house))

    @staticmethod
    def load(path: str | os.PathLike[str], *, house: House | None = None) -> "Record":
        """Read a record from a file in any common encoding. Errors name the file."""
        with located(printable(path_text(path)), RecordError):
            return Record.loads(read_text(path), house=house)

    def dumps(self) -> str:
        """The record in its one canonical form."""
        return write_record(self._contents())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, atomically. A read-only file is refused, and a stream is added to."""
        write_atomically(path, self.dumps())

    def replay(self) -> tuple[Match[State], IllegalRecordedMove | None]:
        """The match up to the first illegal move, and the error for that move if there is one."""
        return replay(self._contents())

    def match(self) -> Match[State]:
        """The whole match. Raises `IllegalRecordedMove`."""
        match, illegal = self.replay()
        if illegal is not None:
            raise illegal
        return match

    def _contents(self) -> Contents:
        return Contents(*astuple(self, recurse=False))

    def __repr__(self) -> str:
        return f"<Record of {self.game.name}, {self.game.players} players, {len(self.moves)} moves>"


def check_match_or_record(value: object) -> None:
    """Refuse a state, a path or anything else where a match or a record is due."""
    if not isinstance(value, Match | Record):
        raise InputError(
            Phrase(
                "expected a Match, or a Record such as Record.load(path), found {value}", value=quoted(value)
            )
        )
