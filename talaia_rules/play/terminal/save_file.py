"""The terminal game's saved file: an ordinary record, under a comment that says who plays each seat."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from attrs import frozen

from talaia_rules.core.errors import InputError, RecordError, located
from talaia_rules.core.game import House, State
from talaia_rules.core.values.strings import printable
from talaia_rules.frontend.seats import Seats
from talaia_rules.records.match import Match
from talaia_rules.records.writer import unedited_record
from talaia_rules.text.drafts import ORDINARY, PRIVATE
from talaia_rules.text.files import (
    check_replaceable,
    is_read_only,
    read_text,
    sparing_inputs,
    write_atomically,
    write_errors,
)


@frozen
class Saved:
    """A record to play on from. `seats` is `None` unless the terminal game wrote it."""

    text: str
    """The file's text, or `""` if it holds something of the user's, such as a comment, to be kept."""
    match: Match[State]
    seats: Seats | None

    @classmethod
    def read(cls, path: Path, house: House | None = None) -> "Saved":
        """Read and replay a file."""
        with located(printable(str(path)), RecordError):
            text = read_text(path)
            match = Match.loads(text, house=house)
        seats = Seats.in_header(text, match.game.players)
        record = unedited_record(text.partition("\n")[2])
        unedited = record and "expect" not in record
        return cls(text if unedited else "", match, seats if seats and None in seats.bots else None)


class SaveFile:
    """A file that is only ever replaced while it holds what this game last put there."""

    def __init__(self, path: Path, seats: Seats, text: str = "") -> None:
        self.path = path
        self._seats = seats
        self._ours = {text}
        self._mode = _mode_for_a_copy(path)

    @classmethod
    def at(cls, path: Path, seats: Seats, resumed: Path | None = None) -> "SaveFile":
        """A new file with exactly this name, as private as the one that is resumed."""
        if not _claim(path, _mode_for_a_copy(resumed)):
            raise InputError(
                f"{printable(str(path))}: it already exists; save under another name, or go on with --resume"
            )
        return cls(path, seats)

    @classmethod
    def near(cls, path: Path, seats: Seats) -> "SaveFile":
        """A new file with this name, or the first free numbered one."""
        return cls(_claim_near(path, _mode_for_a_copy(path)), seats)

    def save(self, match: Match[State]) -> None:
        """Save. If the file has been changed or cannot be written, `path` moves to a new one."""
        text = self._seats.header() + match.dumps()
        self._ours.add(text)  # Before writing, in case an interrupt comes just after.
        self._mode = _mode_for_a_copy(self.path, self._mode)
        failure = None
        # Everyone can look into the temporary folder.
        for home, mode in ((self.path, self._mode), (Path(tempfile.gettempdir(), self.path.name), PRIVATE)):
            try:
                path = home if home is self.path and self._may_replace() else _claim_near(home, mode)
                with (
                    sparing_inputs()
                ):  # Afresh, because a save is the one input that is meant to be replaced.
                    write_atomically(path, text)
            except InputError as error:
                failure = failure or error
            else:
                self.path, self._ours = path, {text}
                return
        raise InputError(str(failure))

    def _may_replace(self) -> bool:
        with suppress(InputError, OSError):
            return read_text(self.path) in self._ours and not is_read_only(self.path)
        return False


def _mode_for_a_copy(original: Path | None, otherwise: int = ORDINARY) -> int:
    """A copy is open to nobody who cannot read the original."""
    with suppress(OSError, ValueError):
        if original is not None and original.is_file():
            return original.stat().st_mode & ORDINARY | PRIVATE
    return otherwise


def _claim_near(path: Path, mode: int) -> Path:
    return next(name for name in _numbered(path) if _claim(name, mode))


def _numbered(path: Path) -> Iterator[Path]:
    yield path
    for number in count(2):
        yield path.with_name(f"{path.stem}-{number}{path.suffix}")


def _claim(path: Path, mode: int) -> bool:
    """Create an empty file unless the name is taken, in one step, so that two games cannot share it."""
    if os.path.lexists(path):
        return False
    check_replaceable(path)
    with write_errors(path):
        if not path.parent.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(FileExistsError):
            path.touch(mode, exist_ok=False)
            return True
    return False
