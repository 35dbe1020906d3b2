"""Drafts: a file's new content is written beside it, and takes its place only when it is whole."""

import os
import signal
import stat
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

PRIVATE = 0o600
ORDINARY = 0o666
"""The mode of a new file, from which the system takes away the user's umask."""

_STOP_SIGNALS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]
_unfinished: set[Path] = set()


@contextmanager
def draft_of(target: Path) -> Iterator[BinaryIO]:
    """A hidden file that replaces `target` at the end, or is removed if anything goes wrong."""
    old = target.stat() if target.exists() else None
    mode = ORDINARY if old is None else PRIVATE
    draft = target.parent / f".{os.urandom(8).hex()}.tmp"
    with _removed_at_the_end(draft):
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if old is not None:
            _copy_access(old, draft)
        draft.replace(target)


def _copy_access(old: os.stat_result, draft: Path) -> None:
    if hasattr(os, "chown"):
        # One at a time, since only root may give a file to another owner.
        for owner, group in ((-1, old.st_gid), (old.st_uid, -1)):
            with suppress(OSError):
                os.chown(draft, owner, group)
    draft.chmod(stat.S_IMODE(old.st_mode))


@contextmanager
def _removed_at_the_end(draft: Path) -> Iterator[None]:
    """A stop signal runs no `finally`, so it gets a handler, unless the program has its own."""
    may_handle = threading.current_thread() is threading.main_thread()
    unhandled = [
        number for number in _STOP_SIGNALS if may_handle and signal.getsignal(number) is signal.SIG_DFL
    ]
    _unfinished.add(draft)
    try:
        for number in unhandled:
            signal.signal(number, _remove_drafts_and_stop)
        yield
    finally:
        with suppress(OSError):
            draft.unlink()
        _unfinished.discard(draft)
        for number in unhandled:
            signal.signal(number, signal.SIG_DFL)


def _remove_drafts_and_stop(number: int, frame: object) -> None:
    for draft in tuple(_unfinished):
        with suppress(OSError):
            draft.unlink()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)
    os._exit(128 + number)  # The first process of a container outlives that signal.
