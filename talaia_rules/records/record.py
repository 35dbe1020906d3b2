"""A record: a saved game, a rules question or a worked example, before it is replayed."""

import os
from collections.abc import Mapping

from attrs import field, frozen

from talaia_rules.core.actors import Actor, label
from talaia_rules.core.errors import RecordError, located
from talaia_rules.core.game import Game, IllegalMove, State
from talaia_rules.core.moves import Move
from talaia_rules.core.phrases import Phrase
from talaia_rules.core.reading import Plain
from talaia_rules.core.refusals import Refusal
from talaia_rules.core.strings import printable, quoted
from talaia_rules.records.match import Match

FORMAT = 1
MOST_MOVES = 200_000


class IllegalRecordedMove(IllegalMove):
    """The rules refuse a move of a record. `number` counts from 1."""

    def __init__(self, game: Game[State], refusal: Refusal, number: int, text: str) -> None:
        super().__init__(game, refusal)
        self.args = (game, refusal, number, text)
        self.number = number
        self.text = text

    def _message(self, lang: str) -> str:
        why = super()._message(lang)
        return Phrase(
            "move {number} {move} is illegal: {why}", number=self.number, move=quoted(self.text), why=why
        )


@frozen(repr=False)
class Record:
    """What a record file says. Unlike a `Match`, it may hold an illegal move and what is expected of it."""

    game: Game[State]
    moves: tuple[tuple[Actor, Move], ...]
    position: Mapping[str, Plain] | None = field(default=None, hash=False)
    names: tuple[str, ...] = ()
    title: str = ""
    expect: Mapping[str, Plain] = field(factory=dict, hash=False)

    @classmethod
    def of(cls, match: Match[State], expect: Mapping[str, Plain] | None = None) -> "Record":
        """The record of a match."""
        position = None if match.start == match.game.start() else match.start.position()
        return cls(match.game, match.moves, position, match.names, match.title, expect or {})

    @staticmethod
    def loads(text: str) -> "Record":
        """Read a record. Raises `RecordError`."""
        from talaia_rules.records.reader import read_record

        with located("", RecordError):
            return read_record(text)

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Record":
        """Read a record from a file in any common encoding. Errors name the file."""
        from talaia_rules.text.files import read_text

        with located(printable(os.fspath(path)), RecordError):
            return Record.loads(read_text(path))

    def dumps(self) -> str:
        """The record in its one canonical form."""
        from talaia_rules.records.writer import write_record

        return write_record(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the record to a file, atomically."""
        from talaia_rules.text.files import write_atomically

        write_atomically(path, self.dumps())

    def replay(self) -> tuple[Match[State], IllegalRecordedMove | None]:
        """The match up to the first illegal move, and the error for that move if there is one."""
        match = Match(self.game, self.position, names=self.names, title=self.title)
        for number, (actor, move) in enumerate(self.moves, 1):
            try:
                match = match.play(actor, move)
            except IllegalMove as error:
                return match, IllegalRecordedMove(self.game, error.refusal, number, move_line(actor, move))
        return match, None

    def match(self) -> Match[State]:
        """The whole match. Raises `IllegalRecordedMove`."""
        match, illegal = self.replay()
        if illegal is not None:
            raise illegal
        return match

    def __repr__(self) -> str:
        return f"<Record of {self.game.name}, {self.game.players} players, {len(self.moves)} moves>"


def move_line(actor: Actor, move: Move) -> str:
    """A move as a record lists it."""
    return f"{label(actor)}: {move}"
