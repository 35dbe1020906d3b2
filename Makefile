# Each target sets up what it needs in .venv. Only make and Python 3.11 or later are required.

PYTHON ?= python3
VENV ?= .venv
CONSTRAINTS ?= requirements.lock
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check --no-compile
INSTALL := $(PIP) --constraint $(CONSTRAINTS)
PYTEST := $(BIN)/python -m pytest --quiet
# A test that hangs prints where it is and fails the run.
NO_HANG := -o faulthandler_timeout=600 -o faulthandler_exit_on_timeout=true --max-worker-restart 0

.PHONY: help demo web test lint clients browsers deep proofs mutants bench docs lock

help:
	@grep -E '^[a-z]+:.*## ' Makefile | sed -E 's/:.*## /\t/'

demo: $(VENV)/.demo ## play a game, answer a question, and write a rulebook
	@$(BIN)/python docs/demo.py

web: $(VENV)/.web ## ask, play and read the rules in a browser
	$(BIN)/talaia-rules web

test: $(VENV)/.test ## the tests, seeded and repeatable; TESTS=PATH chooses some
	$(PYTEST) --numprocesses auto --maxprocesses 4 --dist loadfile $(NO_HANG) $(TESTS)

lint: $(VENV)/.lint ## ruff, mypy --strict and import-linter
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict talaia_rules tests/installed docs/houses
	$(BIN)/lint-imports

clients: $(VENV)/.lint tests/node/node_modules ## the TypeScript client, and the wheel in Pyodide; needs Node.js
	$(PYTEST) -m clients

browsers: $(VENV)/.test tests/node/node_modules ## the page: tsc, then whole games in Chromium, Pyodide, Firefox and WebKit
	$(PYTEST) --numprocesses 2 $(NO_HANG) -m browsers

deep: $(VENV)/.test ## long fuzzing, state machines and simulations, on fresh random cases
	HYPOTHESIS_PROFILE=deep $(PYTEST) --numprocesses auto -m 'not clients and not browsers'

proofs: $(VENV)/.test ## prove Talaia's invariants and tricks by exhaustion
	$(BIN)/python -m tests.talaia.proofs

mutants: $(VENV)/.mutation ## test the tests, by mutating the rules and the core
	$(BIN)/python -m tests.mutation

docs: $(VENV)/.test ## write every generated page, and record new public names; GAME=NAME limits the slow options.md
	$(BIN)/python -m tools.generate_docs
	$(BIN)/python -m tests.promises.surface
	$(BIN)/python -m tools.options_page $(GAME)

bench: $(VENV)/.bench tests/node/node_modules ## every benchmark; run it on an idle machine
	for script in benchmarks/*.py; do echo "== $$script"; $(BIN)/python $$script || exit; done

lock: ## pin every development dependency; needs uv
	uv pip compile pyproject.toml --all-extras --group test --group lint --group bench --group mutation \
		--universal --python-version 3.11 --no-header --no-annotate --quiet --output-file requirements.lock

$(VENV)/.base: pyproject.toml $(CONSTRAINTS)
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: make PYTHON=python3.12 …")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) --editable .
	@touch $@

$(VENV)/.demo: $(VENV)/.base
	$(INSTALL) --editable '.[docs]'
	@touch $@

$(VENV)/.web: $(VENV)/.base
	$(INSTALL) --editable '.[web]'
	@touch $@

$(VENV)/.test: $(VENV)/.base
	$(PIP) 'pip>=25.1'
	$(INSTALL) --group test --editable '.[verify,docs,pdf,web,pettingzoo,openspiel,dask]'
	@touch $@

$(VENV)/.lint $(VENV)/.bench $(VENV)/.mutation: $(VENV)/.%: $(VENV)/.test
	$(INSTALL) --group $*
	@touch $@

tests/node/node_modules: tests/node/package.json
	cd tests/node && npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@
