"""The terminal game's saved file: an ordinary record, under a comment that says who plays each seat."""

import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import frozen

from talaia_rules.core.errors import InputError, RecordError, located
from talaia_rules.core.game import State
from talaia_rules.core.strings import printable
from talaia_rules.frontend.seats import Seats
from talaia_rules.records.match import Match
from talaia_rules.text.files import read_text, write_atomically


@frozen
class Saved:
    """A record to play on from. `seats` is `None` unless the terminal game wrote it."""

    text: str
    match: Match[State]
    seats: Seats | None

    @classmethod
    def read(cls, path: Path) -> "Saved":
        """Read and replay a file."""
        with located(printable(str(path)), RecordError):
            text = read_text(path)
            match = Match.loads(text)
        seats = Seats.in_header(text, match.game.players)
        return cls(text, match, seats if seats and None in seats.bots else None)


class SaveFile:
    """A file that is only ever replaced while it holds what this game last put there."""

    def __init__(self, path: Path, seats: Seats, text: str = "") -> None:
        self.path = path
        self._seats = seats
        self._ours = {text}

    @classmethod
    def at(cls, path: Path, seats: Seats) -> "SaveFile":
        """A new file with exactly this name."""
        if not _claim(path):
            raise InputError(
                f"{printable(str(path))}: it already exists; save under another name, or go on with --resume"
            )
        return cls(path, seats)

    @classmethod
    def near(cls, path: Path, seats: Seats) -> "SaveFile":
        """A new file with this name, or the first free numbered one."""
        return cls(_claim_near(path), seats)

    def save(self, match: Match[State]) -> None:
        """Save. If the file has been changed or cannot be written, `path` moves to a new one."""
        text = self._seats.header() + match.dumps()
        self._ours.add(text)  # Before writing, in case an interrupt comes just after.
        failure = None
        for home in (self.path, Path(tempfile.gettempdir(), self.path.name)):
            try:
                path = home if home is self.path and self._is_untouched() else _claim_near(home)
                write_atomically(path, text)
            except InputError as error:
                failure = failure or error
            else:
                self.path, self._ours = path, {text}
                return
        raise InputError(str(failure))

    def _is_untouched(self) -> bool:
        with suppress(InputError):
            return read_text(self.path) in self._ours
        return False


def _claim_near(path: Path) -> Path:
    return next(name for name in _numbered(path) if _claim(name))


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_name(f"{path.stem}-{number}{path.suffix}")


def _claim(path: Path) -> bool:
    """Create an empty file unless the name is taken, in one step, so that two games cannot share it."""
    try:
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            return False
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"{printable(str(path))}: cannot be written: {cause}") from None
    return True
