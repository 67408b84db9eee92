PYTHON ?= python3
BIN := .venv/bin
JS := tools/javascript

.PHONY: demo party test lint lock messages

demo: .venv/installed
	$(BIN)/perudo demo

party: .venv/installed
	$(BIN)/perudo party $(ARGS)

# One worker more than two cores, since some tests wait on other processes.
test: .venv/installed-dev
	$(BIN)/pytest -n 3 --dist worksteal $(ARGS)

# Only this needs Node, 18.18 or later.
lint: .venv/installed-dev $(JS)/node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(JS)/node_modules/.bin/eslint --config $(JS)/eslint.config.js templates/static
	$(JS)/node_modules/.bin/tsc --checkJs --project $(JS)
	node $(JS)/check-styles.js

# Every message, as the start of a new language's .po file.
messages: .venv/installed
	@$(BIN)/python -m perudo.language.extraction

# Needs uv. The lock file pins every package, and each install below takes only those that it needs.
lock:
	uv pip compile --quiet --universal --no-header --no-annotate --no-strip-markers --python-version 3.11 \
		--extra dev pyproject.toml -o requirements.lock

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Perudo needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml requirements.lock | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable .
	@touch $@

.venv/installed-dev: pyproject.toml requirements.lock | $(BIN)/python
	$(BIN)/python -m pip install --quiet --constraint requirements.lock --editable '.[dev]'
	@touch $@ .venv/installed

$(JS)/node_modules/installed: $(JS)/package-lock.json
	cd $(JS) && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@
