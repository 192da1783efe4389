PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin

.PHONY: all test lint platforms bench docs clean

all: .venv/.product
	$(BIN)/boardpress build
	$(BIN)/boardpress classroom --boards 30

test: .venv/.test
	$(BIN)/python -m compileall -q generator
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal

lint: .venv/.lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	node_modules/.bin/eslint --max-warnings 0 --no-error-on-unmatched-pattern 'generator/**/*.js'

platforms: .venv/.platforms
	$(BIN)/python .ci/wheels.py
	.ci/intel-numba $(BIN)/python

bench: .venv/.bench
	$(BIN)/python -m compileall -q generator
	$(BIN)/python -m benchmarks

docs: .venv/.test
	$(BIN)/python -m docs.make_reference
	for script in docs/pictures/make_*.py; do $(BIN)/python -m docs.pictures.$$(basename $$script .py) || exit 1; done

clean:
	rm -rf .venv node_modules

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --ignore-scripts
	touch $@

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.product: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	$(BIN)/python -m compileall -q generator
	touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[$*]'
	$(BIN)/python -m compileall -q generator
	touch $@
