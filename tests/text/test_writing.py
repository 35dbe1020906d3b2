"""The one rule for writing. A mutant of it runs these tests, so they write only in their own folder."""

import os
import signal
import stat
import sys
import threading
from pathlib import Path

import pytest

from talaia_rules import InputError
from talaia_rules.text import drafts
from talaia_rules.text.files import (
    check_replaceable,
    read_text,
    replacing,
    sparing_inputs,
    write_atomically,
    write_errors,
    write_in_folder,
)
from talaia_rules.text.streams import descriptor_of, is_stream

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="modes, pipes and signals are Linux's")


@pytest.fixture
def old(tmp_path):
    (tmp_path / "old").write_text("old")
    return tmp_path / "old"


def mode_of(path):
    return stat.S_IMODE(path.stat().st_mode)


def test_a_new_file_has_the_users_mode_and_the_draft_of_an_old_one_is_private(old):
    umask = os.umask(0)
    try:
        write_atomically(old.with_name("new"), "new")
        with replacing(old):
            (draft,) = old.parent.glob(".*")
            assert mode_of(draft) == 0o600
    finally:
        os.umask(umask)
    assert mode_of(old.with_name("new")) == 0o666


def test_the_group_and_then_the_owner_are_copied_as_far_as_the_system_allows(old, monkeypatch):
    asked = []

    def chown(path, owner, group):
        asked.append((owner, group))
        raise PermissionError

    monkeypatch.setattr(os, "chown", chown)
    write_atomically(old, "new")
    assert (asked, old.read_text()) == ([(-1, old.stat().st_gid), (old.stat().st_uid, -1)], "new")


@pytest.mark.parametrize("mode", [0o444, 0o555])
def test_a_read_only_file_is_refused(old, mode):
    old.chmod(mode)
    with pytest.raises(InputError, match="it is read-only"):
        check_replaceable(old)


@pytest.mark.parametrize("mode", [0o200, 0o020, 0o002])
def test_any_mark_of_writing_will_do_if_the_system_agrees(old, mode, monkeypatch):
    old.chmod(mode)
    monkeypatch.setattr(os, "access", lambda path, how: True)
    check_replaceable(old)
    monkeypatch.setattr(os, "access", lambda path, how: False)
    with pytest.raises(InputError, match="it is read-only"):
        check_replaceable(old)


def test_an_input_is_spared_while_the_command_runs_and_other_files_are_not(old):
    other = old.with_name("other")
    other.write_text("other")
    with sparing_inputs():
        read_text(old)
        write_atomically(other, "new")
        with pytest.raises(InputError, match="the result is made from"):
            write_atomically(old, "new")
    write_atomically(old, "new")
    assert (old.read_text(), other.read_text()) == ("new", "new")


@pytest.mark.parametrize("content", ["newer", "older"])
def test_in_a_folder_nothing_is_written_if_one_file_is_not_ours(old, content):
    with pytest.raises(InputError, match="this command did not write it"):
        write_in_folder({old.with_name("first"): "first", old: content}, lambda data: False)
    assert [path.name for path in old.parent.iterdir()] == ["old"]


@pytest.mark.parametrize(("content", "is_ours"), [("old", False), ("new", True)])
def test_in_a_folder_a_file_is_replaced_if_it_is_ours_or_the_same(old, content, is_ours):
    write_in_folder({old: content, old.with_name("first"): b"first"}, lambda data: is_ours and data == b"old")
    assert (old.read_text(), old.with_name("first").read_text()) == (content, "first")


def test_a_file_is_judged_ours_by_its_first_32_mib(old):
    os.truncate(old, 33 * 2**20)
    sizes = []
    write_in_folder({old: "new"}, lambda data: sizes.append(len(data)) or True)
    assert sizes == [32 * 2**20]


def test_a_reader_that_has_gone_is_no_fault_of_the_input():
    with pytest.raises(BrokenPipeError), write_errors(Path("pipe")):
        raise BrokenPipeError


def test_an_open_file_is_added_to_after_what_was_printed_and_stays_open(old, monkeypatch):
    with old.open("a") as file:
        monkeypatch.setattr(sys, "stdout", file)
        print(" printed", end="")
        write_atomically(f"/proc/self/fd/{file.fileno()}", " written")
        print(" more", end="")
        monkeypatch.undo()
    assert old.read_text() == "old printed written more"


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    write_atomically(pipe, "text")
    assert (os.read(reader, 9), pipe.is_fifo()) == (b"text", True)
    os.close(reader)


@pytest.mark.parametrize("descriptor", [1, 2])
def test_the_file_that_a_standard_stream_goes_to_is_that_stream(old, descriptor, monkeypatch):
    fstat = os.fstat
    monkeypatch.setattr(os, "fstat", lambda number: old.stat() if number == descriptor else fstat(number))
    assert descriptor_of(old) == descriptor
    assert (descriptor_of(old.parent), descriptor_of(old.with_name("absent"))) == (None, None)


def test_some_names_are_streams_whatever_they_lead_to(monkeypatch):
    monkeypatch.setattr(os, "fstat", lambda number: Path(os.devnull).stat())
    names = ("/dev/fd/7", "/dev/stderr", os.devnull, "/absent")
    assert [descriptor_of(Path(name)) for name in names] == [7, 2, None, None]
    assert is_stream(Path(os.devnull))


def test_a_stop_signal_is_handled_only_while_there_is_a_draft_and_only_if_the_program_does_not(old):
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN), signal.signal(signal.SIGTERM, signal.SIG_DFL)
    try:
        with replacing(old):
            assert callable(signal.getsignal(signal.SIGTERM))
            assert signal.getsignal(signal.SIGHUP) is signal.SIG_IGN
        assert signal.getsignal(signal.SIGTERM) is signal.SIG_DFL
    finally:
        signal.signal(signal.SIGHUP, before[0])
        signal.signal(signal.SIGTERM, before[1])


def test_another_thread_can_write_too(old):
    thread = threading.Thread(target=write_atomically, args=(old, "new"))
    thread.start()
    thread.join()
    assert old.read_text() == "new"


def test_a_stop_signal_removes_the_draft_and_then_ends_the_process(old, monkeypatch):
    done = []
    monkeypatch.setattr(signal, "signal", lambda number, handler: None)
    monkeypatch.setattr(signal, "raise_signal", lambda number: done.append(list(old.parent.iterdir())))
    monkeypatch.setattr(os, "_exit", sys.exit)
    try:
        with pytest.raises(SystemExit) as stopped, replacing(old):
            drafts._remove_drafts_and_stop(signal.SIGTERM, None)
    finally:
        monkeypatch.undo()
    assert (done, stopped.value.code) == ([[old]], 143)


def test_only_the_null_device_is_never_taken_for_a_standard_stream(monkeypatch):
    monkeypatch.setattr(os, "fstat", lambda number: Path("/").stat())
    assert descriptor_of(Path("/")) == 1
