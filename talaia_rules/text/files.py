"""Reading files as people save them, and writing files so that a failure loses nothing."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from talaia_rules.core.errors import InputError, located
from talaia_rules.core.phrases import Phrase, as_phrase
from talaia_rules.core.strings import printable
from talaia_rules.text.toml_input import LARGEST_FILE, parse_toml


def read_toml(path: str | os.PathLike[str]) -> dict[str, object]:
    """The data in a TOML file. Errors name the file."""
    with located(printable(os.fspath(path))):
        return parse_toml(read_text(path))


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text, in whichever common encoding it was saved."""
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except (OSError, ValueError) as error:
        cause = as_phrase(getattr(error, "strerror", None) or str(error))
        raise InputError(Phrase("cannot be read: {cause}", cause=cause)) from None
    if len(data) > LARGEST_FILE:
        raise InputError(
            Phrase("the file is larger than the limit of {limit} MiB", limit=LARGEST_FILE // 2**20)
        )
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
        file.write(content.encode() if isinstance(content, str) else content)


@contextmanager
def replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """`write_atomically` for content that comes bit by bit. An error inside leaves the old file as it was."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".{os.urandom(8).hex()}.tmp"
    try:
        if target.exists() and not target.is_file():
            raise OSError("it is not a regular file")
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(
            Phrase(
                "{path}: cannot be written: {cause}",
                path=printable(os.fspath(path)),
                cause=as_phrase(error.strerror or str(error)),
            )
        ) from None
