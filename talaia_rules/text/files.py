"""Reading files as people save them, and the one rule for writing them.

A named file is replaced in one step, unless it is read-only or an input of the running command. A stream is
added to. Where we choose the name, in a folder, only a file that we wrote is replaced.
"""

import codecs
import os
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import BinaryIO

from talaia_rules.core.errors import InputError, located
from talaia_rules.core.phrases import Phrase, as_phrase
from talaia_rules.core.spec_root import spec_root
from talaia_rules.core.values.strings import printable, quoted
from talaia_rules.text.drafts import draft_of
from talaia_rules.text.streams import is_stream, open_stream
from talaia_rules.text.toml_input import LARGEST_FILE, parse_toml

_inputs: ContextVar[set[Path] | None] = ContextVar("inputs", default=None)


@contextmanager
def sparing_inputs() -> Iterator[None]:
    """Inside, a file that has been read cannot be written. Every command runs inside one."""
    token = _inputs.set(set())
    try:
        yield
    finally:
        _inputs.reset(token)


def path_text(path: object) -> str:
    """A path as text. Anything that is no path is refused."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(Phrase("expected the path of a file, found {value}", value=quoted(path)))
    return os.fsdecode(path)


def read_toml(path: str | os.PathLike[str]) -> dict[str, object]:
    """The data in a TOML file. Errors name the file."""
    with located(printable(path_text(path))):
        text = read_text(path)
        if Path(path).resolve().is_relative_to(spec_root()):
            # Our own files need no limits and no mending, which would double the time that they take.
            with suppress(tomllib.TOMLDecodeError):
                return tomllib.loads(text)
        return parse_toml(text)


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text, in whichever common encoding it was saved."""
    source = Path(path_text(path))
    try:
        with source.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = as_phrase(getattr(error, "strerror", None) or str(error))
        raise InputError(Phrase("cannot be read: {cause}", cause=cause)) from None
    if (inputs := _inputs.get()) is not None:
        inputs.add(source)
    if len(data) > LARGEST_FILE:
        raise InputError(
            Phrase("the file is larger than the limit of {limit} MiB", limit=LARGEST_FILE // 2**20)
        )
    return decoded(data)


def decoded(data: bytes) -> str:
    """Text, in whichever common encoding it was saved."""
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("this is not text in UTF-8, UTF-16 or Windows-1252")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    if b"\0" in data[:2]:
        return ("utf-16-be",) if data[0] == 0 else ("utf-16-le",)
    return ("utf-8-sig",) if data.startswith(codecs.BOM_UTF8) else ("utf-8", "cp1252")


def write_atomically(path: str | os.PathLike[str], content: str | bytes) -> None:
    """Replace a file in one step, so that it holds either the old content or the whole of the new."""
    with replacing(path) as file:
        file.write(_encoded(content))


def write_in_folder(files: Mapping[Path, str | bytes], is_ours: Callable[[bytes], bool]) -> None:
    """Write files whose names we chose. None is written unless all of them pass `check_ours`."""
    for path, content in files.items():
        check_ours(path, _encoded(content), is_ours)
    for path, content in files.items():
        write_atomically(path, content)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """`write_atomically` for content that comes bit by bit. An error inside leaves the old file as it was."""
    named = Path(path_text(path))
    check_replaceable(named)
    with write_errors(named):
        if is_stream(named):
            with open_stream(named) as stream:
                yield stream
        else:
            target = Path(os.path.realpath(named))
            target.parent.mkdir(parents=True, exist_ok=True)
            with draft_of(target) as draft:
                yield draft


def check_replaceable(path: Path) -> None:
    """Refuse a path that is an input of the running command, is read-only, or is no place for content."""
    with write_errors(path):
        if "\0" in str(path):
            raise OSError("its name holds a null character")
        # Through a folder that is yet to be made, `new/../a` does not exist, though `a` may.
        target = Path(os.path.realpath(path))
        if target.is_file() and any(read.exists() and target.samefile(read) for read in _inputs.get() or ()):
            raise InputError(
                Phrase("the result is made from {path}; name another file", path=printable(str(path)))
            )
        if is_stream(path) or not target.exists():
            return
        if not target.is_file():
            raise OSError("it is not a regular file")
        if is_read_only(target):
            raise OSError("it is read-only")


def check_ours(path: Path, content: bytes, is_ours: Callable[[bytes], bool]) -> None:
    """`check_replaceable`, for a name that we chose. A file with other content must pass `is_ours`."""
    check_replaceable(path)
    with write_errors(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not (target.is_file() and ((old := _head(target)) == content or is_ours(old))):
            raise OSError(
                "this command did not write it, or it has been edited; move it, or name another folder"
            )


def is_read_only(path: Path) -> bool:
    """Whether a file is marked read-only. Root may write to any file, so its mode is asked too."""
    return not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK))


@contextmanager
def write_errors(path: Path) -> Iterator[None]:
    """Turn the system's refusal to write into an `InputError` that names the path."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader has gone, which is no fault of the input.
    except OSError as error:
        cause = as_phrase(error.strerror or str(error))
        raise InputError(
            Phrase("{path}: cannot be written: {cause}", path=printable(str(path)), cause=cause)
        ) from None


def _head(path: Path) -> bytes:
    """As much of a file as we could have written: the largest, a game's vectors, is a few megabytes."""
    with path.open("rb") as file:
        return file.read(4 * LARGEST_FILE)


def _encoded(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content
