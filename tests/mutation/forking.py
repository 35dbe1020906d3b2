"""Running tests in a forked copy of this process, with or without a mutant."""

import gc
import os
import pickle
import resource
import signal
import sys
import time
import traceback
import warnings
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from types import CodeType, FunctionType

import pytest
from attrs import define, field

MEMORY_LIMIT = 2 * 2**30
WALL_LIMIT = 60
"""The seconds that one test may wait before it is given up, which kills no mutant. Only CPU time does."""


def forked(work, quiet=True):
    """The messages that `work(send)` sends from a child process, and the signal that ended it, if any."""
    sys.stdout.flush()
    sys.stderr.flush()
    reader, writer = os.pipe()
    if (child := os.fork()) == 0:
        try:
            os.close(reader)
            if quiet:
                for stream in (1, 2):
                    os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
            with os.fdopen(writer, "wb") as pipe:
                work(lambda message: (pickle.dump(message, pipe), pipe.flush()))
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(writer)
    messages = []
    with os.fdopen(reader, "rb") as pipe, suppress(EOFError):
        while True:
            messages.append(pickle.load(pipe))
    status = os.waitpid(child, 0)[1]
    return messages, os.WTERMSIG(status) if os.WIFSIGNALED(status) else None


_work = {}
"""In a process of `shared_out`, the function to call. It is inherited, since a closure cannot be sent."""


def shared_out(work, batches, jobs):
    """The result of `work` for each batch, as they come from `jobs` copies of this process."""
    with ProcessPoolExecutor(jobs, get_context("fork"), partial(_work.update, call=work)) as pool:
        for future in as_completed([pool.submit(_call_work, batch) for batch in batches]):
            yield future.result()


def _call_work(batch):
    return _work["call"](batch)


@define
class Trial:
    """The tests that passed, each with its CPU seconds, and the one that then failed."""

    passed: dict[str, float] = field(factory=dict)
    failed: str | None = None
    timed_out: bool = False
    given_up: str | None = None
    """The test that reached `WALL_LIMIT`. It counts as passed, and those after it were not run."""


ON_IMPORT = "(import)"


class Bench:
    """A pytest plugin that runs chosen tests, and does not pay to describe a failure."""

    def __init__(self):
        self.session, self.items, self._collected = None, {}, set()
        self.failed = False
        self.on_failure = lambda: None

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, item, call):
        if call.excinfo and not call.excinfo.errisinstance((pytest.skip.Exception, pytest.xfail.Exception)):
            self.failed = True
            self.on_failure()

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path):
        """Answer at once: matching pytest's own patterns is half the cost of collecting one file."""
        return collection_path.name == "__pycache__"

    def pytest_collectreport(self, report):
        if report.failed:
            raise ImportError(f"{report.nodeid} cannot be collected:\n{report.longrepr}")

    def collect(self, *paths):
        if fresh := [path for path in paths if path not in self._collected]:
            self.items |= {item.nodeid: item for item in self.session.perform_collect(fresh)}
            self._collected |= {*fresh, *(test.partition("::")[0] for test in self.items)}

    def run(self, test):
        """Run one test, and return its CPU seconds. Only the session's fixtures outlive it."""
        item, started = self.items[test], time.process_time()
        self.failed = False
        if (arguments := _plain_arguments(item)) is None:
            item.ihook.pytest_runtest_protocol(item=item, nextitem=self.session)
        else:  # Most tests take less time than pytest's protocol around them.
            call = pytest.CallInfo.from_call(lambda: item.obj(**arguments), "call", reraise=KeyboardInterrupt)
            self.pytest_runtest_makereport(item, call)
        return time.process_time() - started

    def glimpse(self, test, limit):
        """Run a test for at most `limit` CPU seconds. Return its seconds, or None if it was cut short."""
        cut = []

        def stop(*_):
            cut.append(test)
            pytest.skip()

        signal.signal(signal.SIGPROF, stop)
        with suppress(pytest.skip.Exception):
            signal.setitimer(signal.ITIMER_PROF, limit)
            seconds = self.run(test)
            signal.setitimer(signal.ITIMER_PROF, 0)
        return None if cut else seconds

    def fails(self, test, limit):
        """Whether a test fails in this very process, which ends if it takes over `limit` CPU seconds."""
        signal.alarm(WALL_LIMIT)
        signal.setitimer(signal.ITIMER_PROF, limit)
        self.run(test)
        signal.setitimer(signal.ITIMER_PROF, 0)
        return self.failed

    def trial(self, prepare, limits, patience):
        """In a child, call `prepare`, then run tests until one fails or `patience` CPU seconds are spent."""

        def work(send):
            confine()
            self.on_failure = lambda: os._exit(0)
            send(ON_IMPORT)
            signal.setitimer(signal.ITIMER_PROF, 10)
            prepare()
            send(0.0)
            started = time.process_time()
            for test, limit in limits.items():
                if time.process_time() - started > patience:
                    break
                send(test)
                signal.alarm(WALL_LIMIT)
                signal.setitimer(signal.ITIMER_PROF, 10)
                self.collect(test.partition("::")[0])
                signal.setitimer(signal.ITIMER_PROF, limit)
                send(self.run(test) if test in self.items else 0.0)

        messages, ended_by = forked(work)
        if ended_by in (signal.SIGKILL, signal.SIGTERM, signal.SIGINT) or not messages:
            raise RuntimeError("a trial was stopped from outside, which says nothing about its mutant")
        passed = dict(zip(messages[2::2], messages[3::2], strict=False))
        failed = messages[-1] if len(messages) % 2 else None
        if ended_by == signal.SIGALRM and failed:
            if failed == ON_IMPORT:
                raise RuntimeError("an import waited too long, which says nothing about its mutant")
            return Trial(passed | {failed: 0.0}, given_up=failed)
        return Trial(passed, failed, ended_by == signal.SIGPROF)


def _plain_arguments(item):
    """The arguments of a test that is a plain function with no fixture and no mark, or else None."""
    given = item.callspec.params if hasattr(item, "callspec") else {}
    marks = {mark.name for mark in item.iter_markers()} - {"parametrize", "hypothesis"}
    direct = {
        name.strip()
        for mark in item.iter_markers("parametrize")
        if not mark.kwargs.get("indirect")
        for name in (mark.args[0].split(",") if isinstance(mark.args[0], str) else mark.args[0])
    }
    return given if type(item) is pytest.Function and not marks and direct == set(item.fixturenames) else None


def confine():
    """Limit the memory and the waiting of a process that is about to run a mutant."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_LIMIT, MEMORY_LIMIT))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.alarm(WALL_LIMIT)


def compiled(path, source):
    with warnings.catch_warnings(action="ignore"):
        return compile(source, str(path), "exec", dont_inherit=True)


def loaded_functions():
    """Every function alive, by its file, name and first line."""
    found = defaultdict(list)
    for value in gc.get_objects():
        if type(value) is FunctionType:
            code = value.__code__
            found[code.co_filename, code.co_qualname, code.co_firstlineno].append(value)
    return found


def swap_code(functions, module_code):
    """Give functions that are already loaded the code that `module_code` has for them."""
    old, pending = functions[0].__code__, [module_code]
    while pending:
        code = pending.pop()
        if (code.co_qualname, code.co_firstlineno) == (old.co_qualname, old.co_firstlineno):
            for function in functions:
                function.__code__ = code
            return
        pending += [value for value in code.co_consts if isinstance(value, CodeType)]
