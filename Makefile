# make run [PRESET=guided] [NOTES=path] [PORT=8000]
# The first Python that is supported; failing that python3, which then says what is.
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python webapp/supported.py 2>/dev/null && echo $$python && exit; done; echo python3)
PORT ?= 8000
BIN := .venv/bin
# The status of `ingest add` when it refused some files and took the others.
PARTLY_ADDED := 3
# Only these run under coverage, which slows Python 3.11.
CORE_TESTS := tests/language tests/rules tests/triage

# Passed through the environment, so that spaces and quotes in a path stay text.
override NOTES := $(value NOTES)
export NOTES PRESET

.PHONY: run test lint bench lock

run: .venv/installed
	@$(BIN)/encaminha init $(if $(PRESET),--preset "$$PRESET",--preset guided --keep)
	@$(BIN)/ingest $(if $(NOTES),add -- "$$NOTES" || test $$? = $(PARTLY_ADDED),examples)
	@$(BIN)/ingest reindex
	@exec $(BIN)/encaminha serve --port $(PORT)

test: .venv/installed-dev
	$(BIN)/pytest -n auto --cov --cov-report= $(CORE_TESTS)
	$(BIN)/coverage report --include='webapp/language/*' --fail-under=97
	$(BIN)/coverage report --include='webapp/rules/*' --fail-under=96
	$(BIN)/coverage report --include='webapp/triage/*' --fail-under=92
	$(BIN)/pytest -n auto $(CORE_TESTS:%=--ignore=%)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy

bench: .venv/installed-dev
	$(BIN)/python -m bench $(ARGS)

# Needs uv. These files name versions and hashes, never a host.
lock:
	uv pip compile -q --universal --generate-hashes --no-header --python-version 3.11 \
		pyproject.toml -o requirements.lock
	uv pip compile -q --universal --generate-hashes --no-header --python-version 3.11 \
		--extra dev -c requirements.lock pyproject.toml -o requirements-dev.lock

# pip comes last, so an environment that failed half-way is made again.
$(BIN)/pip:
	@$(PYTHON) webapp/supported.py
	$(PYTHON) -m venv .venv

.venv/installed: requirements.lock pyproject.toml | $(BIN)/pip
	@$(BIN)/python webapp/supported.py
	@echo "Installing into .venv (once)..."
	@$(BIN)/python -m pip install -q --require-hashes -r requirements.lock
	@$(BIN)/python -m pip install -q --no-deps -e .
	@touch $@

.venv/installed-dev: requirements-dev.lock .venv/installed
	$(BIN)/python -m pip install -q --require-hashes -r requirements-dev.lock
	@touch $@
