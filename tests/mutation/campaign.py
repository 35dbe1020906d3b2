"""One target's run: trace the tests on the true code, then try each mutant against its likeliest killers.

A mutant inside a function is swapped into a process that has already collected the tests. One that acts on
import is tried in a process that has not yet imported the package.
"""

import gc
import sys
import time
from collections import Counter, defaultdict
from functools import partial
from importlib import import_module
from math import inf

import coverage
from attrs import evolve

from tests.mutation import forking
from tests.mutation.forking import ON_IMPORT
from tests.mutation.ledger import Ledger, Reach, stamps
from tests.mutation.mutants import digest, mutants_of, operators
from tests.mutation.targets import GAMES, PACKAGE

PATIENCE = 0.5
"""The CPU seconds of tests that a mutant gets, before it is either listed or given the whole suite."""

BATCH = 50
"""How many neighbouring mutants a job takes at a time. The test that kills one often kills the next."""

GAMELESS = (
    *("ask", "cli.main", "explain", "frontend", "house", "kit.probes", "play", "records", "registry"),
    *("rulebook", "text.wording", "verify"),
)
"""Parts of the package that import no game, and that a game's tests use."""


class ControlFailed(Exception):
    """The tests do not pass on the unmutated code, so a failure would prove nothing."""


class Campaign:
    def __init__(self, target, root, bench, ledger_path, patience_for, jobs):
        self.target, self.root, self.bench, self.path = target, root, bench, ledger_path
        self.patience_for, self.jobs = patience_for, jobs
        self.ledger = Ledger.load(ledger_path)
        self.sources = {file: (root / file).read_text("utf-8") for file in target.sources(root)}
        self._recent, self._trusted = defaultdict(list), {}
        self._kills, self._in_caches, self.remembered = Counter(), {}, 0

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
        for file in self.sources:
            module = import_module(file.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            assert module.__file__ == str(self.root / file), f"{module.__file__} is not the copy"

    def _code(self, mutant):
        return forking.compiled(self.root / mutant.file, mutant.applied_to(self.sources[mutant.file]))

    def _placebo(self, mutant):
        """An edit at the same place that changes nothing."""
        return evolve(mutant, text=self.sources[mutant.file][mutant.start : mutant.end])

    def _imported_anew(self, mutant):
        forking.import_instead(self.root / mutant.file, self._code(mutant))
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
            forking.swap_code(functions[place], self._code(mutant))
            if not self._in_caches[mutant.file].isdisjoint(mutant.body):
                self._clear_caches()

        in_functions = [mutant for mutant in mutants if mutant.function]
        for mutant in in_functions:
            assert (str(self.root / mutant.file), mutant.function, mutant.first_line) in functions, mutant
        self._try_each([mutant for mutant in in_functions if not self.is_killed(mutant)], swapped, anew=False)
        return send(None)

    def _run_on_import(self, mutants, send):
        if self.target.name in GAMES:
            other_games = sorted(GAMES.keys() - {self.target.name})
            for name in (*GAMELESS, *other_games):  # Once here, instead of once for each mutant.
                import_module(f"{PACKAGE}.{name}")
        assert f"{PACKAGE}.{self.target.name}" not in sys.modules, "a loaded module cannot be mutated"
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

    def _clear_caches(self):
        for name, module in list(sys.modules.items()):
            if name.startswith((f"{PACKAGE}.{self.target.name}", "tests.")) and "mutation" not in name:
                for value in vars(module).values():
                    if hasattr(type(value), "cache_clear") and value.__module__ == name:
                        value.cache_clear()

    def _trace_tests(self):
        """The control: every new or changed test must pass unmutated. Note what each costs and executes."""
        ledger, sources = self.ledger, digest(self.sources)
        known, ledger.sources = ledger.tests if ledger.sources == sources else {}, sources
        now = {
            test: stamps(item) for test, item in self.bench.items.items() if self.target.is_judged_by(test)
        }
        ledger.tests = {
            test: known[test] for test in now if test in known and known[test].stamp == now[test][0]
        }
        fresh = [test for test in now if test not in ledger.tests]

        def work(send):
            self._clear_caches()
            tracer, seconds, failing = self._tracer(), {}, []
            with tracer.collect():
                for test in fresh:
                    tracer.switch_context(test)
                    self.bench.failed = False
                    seconds[test] = self.bench.run(test)
                    failing += [test] * self.bench.failed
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
        ledger.tests |= messages[1]
        ledger.save(self.path)
        if messages[0]:
            raise ControlFailed("these tests fail:\n  " + "\n  ".join(messages[0]))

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
            if time.monotonic() > saved + 60 or done == len(mutants):
                self.ledger.save(self.path)
                saved, kind = time.monotonic(), "on import" if anew else "in functions"
                print(f"{self.target.name}: {done} of {len(mutants)} mutants {kind}", file=sys.stderr)

    def _try_batch(self, mutants, install, anew):
        """Try some mutants in a job's own process. Return their number, and a ledger of what they showed."""
        found = Ledger()
        for mutant in mutants:
            while not self._tried(mutant, install, anew):
                pass
            if self.is_killed(mutant):
                found.killers[mutant.key] = self.ledger.killers[mutant.key]
            elif (mutant.key, anew) in self.ledger.passed:
                found.passed[mutant.key, anew] = self.ledger.passed[mutant.key, anew]
        return len(mutants), found

    def _tried(self, mutant, install, anew):
        """Try one mutant. False if it must be tried again, since a test was at fault or was given up."""
        ledger, patience = self.ledger, self.patience_for(mutant)
        if not anew and self._acts_on_import(mutant):
            # A swap misses what the function already built, so a survivor is tried anew later.
            if not any(self._runs_function(test, mutant) for test in ledger.tests):
                return True
            patience = PATIENCE
        passed = ledger.passed.get((mutant.key, anew), {})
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
        ledger.killers[mutant.key] = (trial.failed, ledger.tests[trial.failed].own_stamp, trial.timed_out)
        self._kills[trial.failed] += 1
        self._recent[mutant.family].append(trial.failed)
        return True

    def _is_trusted(self, mutant, trial, limit, install, anew):
        """The second control: with a placebo the same tests pass, in the same order and well in time."""
        test, tests = trial.failed, (*trial.passed, trial.failed)
        if len(tests) > 1 and self.bench.trial(partial(install, mutant), {test: limit}, inf).failed == test:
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

    def _likeliest_killers(self, mutant):
        """Its last killer; then tests that run its line, its function, its module: proven and fast first."""
        last, recent = self.ledger.killers.get(mutant.key, [""])[0], self._recent[mutant.family][-3:]

        def rank(test):
            reach = self.ledger.tests[test]
            lines = reach.lines.get(mutant.file, ())
            if not mutant.function:
                distance = 0 if lines or test in recent else 1
            elif lines:
                distance = 0 if mutant.line in lines else 1 if self._runs_function(test, mutant) else 2
            else:
                distance = 3
            worth = 1 + min(self._kills[test], 10) + 100 * (test in recent)
            return test != last, distance, reach.seconds / worth

        return sorted(self.ledger.tests, key=rank)


def _time_limit(seconds):
    return 1 + 5 * seconds
