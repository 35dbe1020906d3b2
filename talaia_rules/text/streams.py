"""Paths that name a stream, such as `/dev/stdout` or a pipe. A stream is added to, and never replaced."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

STDOUT, STDERR = 1, 2
_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/([0-9]{1,9})")


def descriptor_of(path: Path) -> int | None:
    """The open file that a path stands for: `/dev/fd/N`, or whatever standard output or error goes to."""
    if named := _DESCRIPTOR.fullmatch(path.as_posix()):
        return int(named[1])
    if path == Path("/dev/stderr"):
        return STDERR
    for descriptor in (STDOUT, STDERR):
        with suppress(OSError, ValueError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)) and path != Path(os.devnull):
                return descriptor
    return None


def is_stream(path: Path) -> bool:
    """Whether a path names an open file, a pipe, or a device such as `/dev/null`."""
    return descriptor_of(path) is not None or path.is_fifo() or path.is_char_device()


def open_stream(path: Path) -> BinaryIO:
    """A stream, ready to be written to after whatever has been printed."""
    descriptor = descriptor_of(path)
    if descriptor is None:
        return path.open("wb")
    for printed in filter(None, (sys.stdout, sys.stderr)):
        printed.flush()
    # Opening the path again would empty a file that the shell opened with `>>`.
    return open(descriptor, "wb", closefd=False)
