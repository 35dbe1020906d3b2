"""One target's run: trace the tests on the true code, then try each mutant against its likeliest killers.

A mutant inside a function is swapped into a process that has already collected the tests. Most die at once,
so they first share a process, and only the rest get one each. A mutant that acts on import is tried in a
process that has collected no test, and imports its module again.
"""

import gc
import re
import sys
import time
from collections import Counter, defaultdict
from functools import partial
from importlib import import_module
from math import inf

import coverage
from attrs import evolve

from tests.mutation import forking, reimporting
from tests.mutation.forking import ON_IMPORT
from tests.mutation.ledger import Ledger, Reach, stamps
from tests.mutation.mutants import digest, mutants_of, operators
from tests.mutation.targets import GAMES, PACKAGE

PATIENCE = 0.5
"""The CPU seconds of tests that a mutant gets, before it is either listed or given the whole suite."""

GLANCE = 0.08
"""The CPU seconds of tests that a mutant gets in a process shared with others, before it has its own."""

GLIMPSE, SLOW = 0.5, 2.0
"""A test is traced for `GLIMPSE` CPU seconds at most. One that needs more is taken to cost `SLOW`."""

BATCH = 100
"""How many neighbouring mutants a job takes at a time. The test that kills one often kills the next."""

DECORATOR_TESTS = {
    **dict.fromkeys(("@clause", "@frozen"), "/test_marks.py::test_each_"),
    **dict.fromkeys(("@quick_init", "@cache", "@lru_cache"), "/test_shortcuts.py::"),
}
"""The tests that judge each decorator. A trace cannot find them, since a decorator runs on import."""

TOOLS = (
    *("ask", "cli.main", "explain", "frontend", "house", "kit.probes", "play", "records", "registry"),
    *("rulebook", "text.wording", "verify"),
)
"""The other parts of the package that the tests use."""


class ControlFailed(Exception):
    """The tests do not pass on the unmutated code, so a failure would prove nothing."""


class Campaign:
    def __init__(self, target, root, bench, ledger_path, is_listed, patience, jobs):
        self.target, self.root, self.bench, self.path = target, root, bench, ledger_path
        self.is_listed, self.patience, self.jobs = is_listed, patience, jobs
        self.ledger = Ledger.load(ledger_path)
        self.sources = {file: (root / file).read_text("utf-8") for file in target.sources(root)}
        self._recent, self._trusted, self._near = defaultdict(list), {}, {}
        self._kills, self._in_caches, self._importers, self.remembered = Counter(), {}, {}, 0

    def mutants(self, files):
        """The mutants of these modules. Making them is slow, so those of an unchanged module are kept."""
        keys = {file: digest(file, source) for file, source in self.sources.items()}
        known = {key: self.ledger.mutants[key] for key in keys.values() if key in self.ledger.mutants}
        for file in files:
            if keys[file] not in known:
                known[keys[file]] = list(mutants_of(file, self.sources[file], operators()))
        self.ledger.mutants = known
        return [mutant for file in files for mutant in known[keys[file]]]

    def run(self, mutants):
        """Try every mutant that no unchanged test has already killed."""
        earlier = dict(self.ledger.killers)
        for stage in (self._run_loaded, self._run_on_import):
            messages, _ = forking.forked(partial(stage, mutants), quiet=False)
            if messages != [None]:
                raise ControlFailed(messages[0] if messages else "the run broke down; see above")
            self.ledger = Ledger.load(self.path)
        self.remembered = sum(
            self.is_killed(mutant) and self.ledger.killers[mutant.key] == earlier.get(mutant.key)
            for mutant in mutants
        )

    def is_killed(self, mutant):
        test, stamp, _ = self.ledger.killers.get(mutant.key, ("", "", False))
        return test == ON_IMPORT or (test in self.ledger.tests and self.ledger.tests[test].own_stamp == stamp)

    def _acts_on_import(self, mutant):
        return not mutant.function or not self.ledger.on_import.get(mutant.file, frozenset()).isdisjoint(
            mutant.body
        )

    def _import_all(self):
        import_module(PACKAGE)  # First, as in any program, even if it was unloaded and `core` was not.
        for file in self.sources:
            module = import_module(_dotted(file))
            assert module.__file__ == str(self.root / file), f"{module.__file__} is not the copy"

    def _code(self, mutant):
        return forking.compiled(self.root / mutant.file, mutant.applied_to(self.sources[mutant.file]))

    def _placebo(self, mutant):
        """An edit at the same place that changes nothing."""
        return evolve(mutant, text=self.sources[mutant.file][mutant.start : mutant.end])

    def _imported_anew(self, mutant):
        reimporting.unload(_dotted(mutant.file), self._importers)
        reimporting.import_instead(self.root / mutant.file, self._code(mutant))
        self._import_all()

    def _run_loaded(self, mutants, send):
        try:
            self._load()
            self._trace_tests()
        except (ControlFailed, ImportError) as error:
            return send(str(error))
        functions = forking.loaded_functions()

        def swapped(mutant):
            place = (str(self.root / mutant.file), mutant.function, mutant.first_line)
            source = mutant.alone_in(self.sources[mutant.file])
            forking.swap_code(functions[place], forking.compiled(self.root / mutant.file, source))
            if not self._in_caches[mutant.file].isdisjoint(mutant.body):
                self._clear_caches()

        in_functions = [mutant for mutant in mutants if mutant.function]
        for mutant in in_functions:
            assert (str(self.root / mutant.file), mutant.function, mutant.first_line) in functions, mutant
        self._try_each([mutant for mutant in in_functions if not self.is_killed(mutant)], swapped, anew=False)
        return send(None)

    def _run_on_import(self, mutants, send):
        reimporting.remember_parsing()
        for name in (*TOOLS, *GAMES):  # Once here, instead of once for each mutant.
            import_module(f"{PACKAGE}.{name}")
        self._import_all()
        self._fill_caches()
        self._clear_caches(PACKAGE)
        self._importers = reimporting.importers(PACKAGE)
        left = [mutant for mutant in mutants if not self.is_killed(mutant) and self._acts_on_import(mutant)]
        for file, mutant in {mutant.file: mutant for mutant in left}.items():
            if self.bench.trial(partial(self._imported_anew, self._placebo(mutant)), {}, inf).failed:
                return send(f"{file} cannot be imported")
        self._try_each(left, self._imported_anew, anew=True)
        return send(None)

    def _tracer(self):
        files = [str(self.root / file) for file in self.sources]
        tracer = coverage.Coverage(data_file=None, include=files, config_file=False)
        tracer.set_option("run:disable_warnings", ["no-data-collected"])
        tracer.set_option("run:core", "ctrace")
        return tracer

    def _lines_run_by(self, work):
        tracer = self._tracer()
        with tracer.collect():
            work()
        data = tracer.get_data()
        return {file: frozenset(data.lines(str(self.root / file)) or ()) for file in self.sources}

    def _load(self):
        """Collect the tests and fill the caches, once for all mutants, noting which lines that runs."""
        collecting = self._lines_run_by(self._collect)
        if self.target.name in GAMES:
            self._clear_caches()
        self._in_caches = self._lines_run_by(self._fill_caches)
        self.ledger.on_import = {file: collecting[file] | self._in_caches[file] for file in self.sources}

    def _collect(self):
        self._import_all()
        self.bench.collect(*(path for path in self.target.tests if (self.root / path).exists()))

    def _fill_caches(self):
        if self.target.name in GAMES:
            package = import_module(PACKAGE)
            for lang in ("en", "fr"):
                package.clauses(package.new_game(GAMES[self.target.name]), lang=lang)

    def _clear_caches(self, package=None):
        for name, module in list(sys.modules.items()):
            if (
                name.startswith((package or f"{PACKAGE}.{self.target.name}", "tests."))
                and "mutation" not in name
            ):
                for value in vars(module).values():
                    if hasattr(type(value), "cache_clear") and value.__module__ == name:
                        value.cache_clear()

    def _trace_tests(self):
        """The control: no new or changed test may fail unmutated. Note what each costs and executes."""
        ledger, sources = self.ledger, digest(self.sources)
        earlier = set(ledger.tests)
        known, ledger.sources = ledger.tests if ledger.sources == sources else {}, sources
        now = {
            test: stamps(item) for test, item in self.bench.items.items() if self.target.is_judged_by(test)
        }
        ledger.tests = {
            test: known[test] for test in now if test in known and known[test].stamp == now[test][0]
        }
        fresh = [test for test in now if test not in ledger.tests]
        ledger.newest = frozenset(now.keys() - earlier if earlier else ())

        def work(send):
            if self.target.name in GAMES:
                self._clear_caches()
            tracer, seconds, failing = self._tracer(), {}, []
            with tracer.collect():
                for test in fresh:
                    tracer.switch_context(test)
                    spent = self.bench.glimpse(test, GLIMPSE)
                    seconds[test] = SLOW if spent is None else spent
                    failing += [test] * (self.bench.failed and spent is not None)
            lines = defaultdict(lambda: defaultdict(set))
            for file in self.sources:
                for line, tests in tracer.get_data().contexts_by_lineno(str(self.root / file)).items():
                    for test in tests:
                        lines[test][file].add(line)
            send(failing)
            send(
                {
                    test: Reach(*now[test], seconds[test], dict(lines[test]))
                    for test in fresh
                    if test not in failing
                }
            )

        print(f"{self.target.name}: tracing {len(fresh)} of {len(now)} tests, unmutated", file=sys.stderr)
        messages, _ = forking.forked(work)
        if len(messages) != 2:
            raise ControlFailed("the tests crashed")
        ledger.failing, ledger.tests = messages[0], ledger.tests | messages[1]
        ledger.save(self.path)

    def _try_each(self, mutants, install, *, anew):
        gc.freeze()
        self._kills = Counter(test for test, _, _ in self.ledger.killers.values())
        batches = [mutants[start : start + BATCH] for start in range(0, len(mutants), BATCH)]
        work = partial(self._try_batch, install=install, anew=anew)
        saved, done = time.monotonic(), 0
        for count, found in forking.shared_out(work, batches, self.jobs):
            self.ledger.killers |= found.killers
            self.ledger.passed |= found.passed
            done += count
            if time.monotonic() > saved + 30 or done == len(mutants):
                self.ledger.save(self.path)
                saved, kind = time.monotonic(), "on import" if anew else "in functions"
                print(f"{self.target.name}: {done} of {len(mutants)} mutants {kind}", file=sys.stderr)

    def _try_batch(self, mutants, install, anew):
        """Try some mutants in a job's own process. Return their number, and a ledger of what they showed."""
        found = Ledger()
        if not anew:
            self._sift(
                [mutant for mutant in mutants if (mutant.key, anew) not in self.ledger.passed], install
            )
        for mutant in mutants:
            while not self.is_killed(mutant) and not self._tried(mutant, install, anew):
                pass
            if self.is_killed(mutant):
                found.killers[mutant.key] = self.ledger.killers[mutant.key]
            elif (mutant.key, anew) in self.ledger.passed:
                found.passed[mutant.key, anew] = self.ledger.passed[mutant.key, anew]
        return len(mutants), found

    def _sift(self, mutants, install):
        """Kill the easy mutants one after another in one process, and start again when one spoils it."""

        def work(left, send):
            forking.confine()
            for mutant in left:
                killer = self._glance_at(mutant, install)
                if killer:
                    self._note_kill(mutant, killer)
                send(killer)

        while mutants:
            killers, _ = forking.forked(partial(work, mutants))
            for mutant, killer in zip(mutants, killers, strict=False):
                if killer:
                    self._note_kill(mutant, killer)
            mutants = mutants[len(killers) + 1 :]

    def _glance_at(self, mutant, install):
        """A quick test that fails with the mutant, passes without it, and fails with it again."""
        tests, placebo = self.ledger.tests, self._placebo(mutant)
        quick = (test for test in self._likeliest_killers(mutant, 0) if tests[test].seconds < 2 * GLANCE)
        install(mutant)
        killer, deadline = None, time.process_time() + GLANCE
        for test in quick:
            if self.bench.fails(test, GLIMPSE):
                install(placebo)
                if self.bench.fails(test, GLIMPSE):
                    sys.exit()  # A mutant has left something behind, in a cache for instance.
                install(mutant)
                killer = test if self.bench.fails(test, GLIMPSE) else None
                break
            if time.process_time() > deadline:
                break
        install(placebo)
        return killer

    def _note_kill(self, mutant, test, timed_out=False):
        self.ledger.killers[mutant.key] = (test, self.ledger.tests[test].own_stamp, timed_out)
        self._kills[test] += 1
        recent = self._recent[mutant.family]
        recent[:] = [*(other for other in recent[-5:] if other != test), test]

    def _tried(self, mutant, install, anew):
        """Try one mutant. False if it must be tried again, since a test was at fault or was given up."""
        ledger, patience = self.ledger, PATIENCE if self.is_listed(mutant) else self.patience
        if not anew and self._acts_on_import(mutant):
            # A swap misses what the function already built, so a survivor is tried anew later.
            if not any(self._runs_function(test, mutant) for test in ledger.tests):
                return True
            patience = PATIENCE
        passed = ledger.passed.get((mutant.key, anew), {})
        if passed and self.is_listed(mutant):
            return True
        limits, planned = {}, 0.0
        for test in self._likeliest_killers(mutant):
            reach = ledger.tests[test]
            if planned + reach.seconds <= 2 * patience or test == ledger.killers.get(mutant.key, [""])[0]:
                planned += reach.seconds
                if passed.get(test) != reach.stamp:
                    limits[test] = _time_limit(reach.seconds)
        if not limits:
            return True
        trial = self.bench.trial(partial(install, mutant), limits, patience)
        for test, seconds in trial.passed.items():
            if seconds > ledger.tests[test].seconds + 0.2:  # When traced, it found its samples ready made.
                ledger.tests[test] = evolve(ledger.tests[test], seconds=seconds)
        if trial.failed is None:
            passed |= {test: ledger.tests[test].stamp for test in trial.passed}
            ledger.passed[mutant.key, anew] = passed
            if trial.given_up:
                print(
                    f"{trial.given_up} waited too long, which is no kill: {mutant.mutated}", file=sys.stderr
                )
            return not trial.given_up
        if trial.failed == ON_IMPORT:
            if anew:
                ledger.killers[mutant.key] = (ON_IMPORT, "", trial.timed_out)
            return True
        if not self._is_trusted(mutant, trial, limits[trial.failed], install, anew):
            return False
        self._note_kill(mutant, trial.failed, trial.timed_out)
        return True

    def _is_trusted(self, mutant, trial, limit, install, anew):
        """The second control: with a placebo the same tests pass, in the same order and well in time."""
        test, tests = trial.failed, (*trial.passed, trial.failed)
        if (
            not anew
            and trial.passed
            and self.bench.trial(partial(install, mutant), {test: limit}, inf).failed == test
        ):
            tests = (test,)
        key = (mutant.file if anew else mutant.where, anew, tests)
        if key not in self._trusted:
            control = self.bench.trial(
                partial(install, self._placebo(mutant)), dict.fromkeys(tests, 600), inf
            )
            self._trusted[key] = control.passed.get(test)
        if (seconds := self._trusted[key]) is None:
            print(f"{test} fails with a placebo too, so it is left out", file=sys.stderr)
            del self.ledger.tests[test]
            return False
        reach = self.ledger.tests[test]
        self.ledger.tests[test] = evolve(reach, seconds=max(reach.seconds, seconds))
        return not trial.timed_out or limit >= _time_limit(seconds)

    def _runs_function(self, test, mutant):
        return not self.ledger.tests[test].lines.get(mutant.file, frozenset()).isdisjoint(mutant.body)

    def _lines_that_use(self, mutant):
        """By module, the lines that name what a statement outside any function defines."""
        if mutant.function:
            return {mutant.file: {mutant.line}}
        statement = self.sources[mutant.file].split("\n", min(mutant.first_line, mutant.line) - 1)[-1]
        if not (defined := re.search(r"^ *(def |class |)(\w+)(?:\(|:| =|,)", statement, re.MULTILINE)):
            return {}
        kind, name = defined.groups()
        uses = re.compile(rf"\b{name}\b").search
        lines = {
            file: {number for number, line in enumerate(source.split("\n"), 1) if name in line and uses(line)}
            for file, source in self.sources.items()
        }
        if kind == "def ":
            lines[mutant.file].update(mutant.body)
        return {file: numbers for file, numbers in lines.items() if numbers}

    def _distances(self, mutant):
        """How near each test comes: it runs the mutant's line (0), function (1), module (2), or none (3)."""
        uses, distances = self._lines_that_use(mutant).items(), {}
        for test, reach in self.ledger.tests.items():
            if any(not numbers.isdisjoint(reach.lines.get(file, ())) for file, numbers in uses):
                distances[test] = 0
            elif mutant.file in reach.lines:
                distances[test] = 1 if self._runs_function(test, mutant) else 2
            else:
                distances[test] = 3
        return distances

    def _rarities(self, mutant):
        """For each test, how rare it is to run the lines that it runs at the mutant and just after.

        Most tests pass through a check, and the one that judges it is among the few that take its branch.
        """
        nearby = {line for line in range(mutant.line, mutant.line + 5) if line in mutant.body}
        runs = {
            test: nearby.intersection(reach.lines.get(mutant.file, ()))
            for test, reach in self.ledger.tests.items()
        }
        counts = Counter(line for lines in runs.values() for line in lines)
        most = max(counts.values(), default=1)
        return {test: most / min(map(counts.get, lines), default=most) for test, lines in runs.items()}

    def _likeliest_killers(self, mutant, farthest=3):
        """Its last killer; then the nearest tests, the proven, the fast and those beside its module."""
        last, recent = self.ledger.killers.get(mutant.key, [""])[0], self._recent[mutant.family]
        if (
            place := (mutant.file, mutant.line)
        ) not in self._near:  # Mutants come in the order of their lines.
            self._near = {place: (self._distances(mutant), self._rarities(mutant))}
        tests, (distances, rarities) = self.ledger.tests, self._near[place]
        folder, _, module = mutant.file.removeprefix(PACKAGE).removesuffix(".py").rpartition("/")
        namesake, mirror = f"test_{module}", f"tests{folder}/test_"
        first = {last}
        if judges := DECORATOR_TESTS.get(mutant.family):
            first |= {test for test in tests if judges in test}

        def rank(test):
            worth = 1 + min(self._kills.get(test, 0), 10) + 100 * (test in recent)
            worth *= (5 if namesake in test else 1) * (8 if test.startswith(mirror) else 1)
            worth *= (200 if test in self.ledger.newest else 1) * (1 if test.endswith("]") else 4)
            is_hunch = not mutant.function and (
                test in recent[-2:] or test in self.ledger.newest or test.startswith(mirror)
            )
            distance = 0 if is_hunch else distances[test]
            # What runs on import is near to most tests, so there every quick test goes before a slow one.
            is_late = not mutant.function and tests[test].seconds > GLANCE
            return (
                test not in first,
                is_late,
                distance,
                (tests[test].seconds + 0.001) / worth / rarities[test],
            )

        return sorted((test for test in tests if distances[test] <= farthest), key=rank)


def _dotted(file):
    return file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _time_limit(seconds):
    return 1 + 5 * seconds
