PORT ?= 8080
PLONE ?= 6.2
PYTHON ?= python3
VENV ?= .venv

BIN := $(VENV)/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints/$(PLONE).txt
ZCML_AND_TEMPLATES = $(shell find src benchmarks/*.zcml -name '*.zcml' -o -name '*.pt' -o -name '*.xml')

.PHONY: start test test-browser test-deployment smoke lint format docs i18n bench stress

start: $(VENV)/.runtime  ## Serve a demo site on PORT
	$(BIN)/python -m demo $(PORT)

test: $(VENV)/.test  ## Unit and integration tests
	$(BIN)/pytest $(ARGS)

test-browser: $(VENV)/.dev  ## The pages in Chromium
	$(BIN)/pytest tests/browser $(ARGS)

test-deployment: $(VENV)/.dev  ## Real instances: the demo, the wheel, buildout, nginx
	$(BIN)/pytest tests/deployment $(ARGS)

bench: $(VENV)/.dev  ## Speed, against the yardsticks
	$(BIN)/python -m benchmarks.bench

stress: $(VENV)/.dev  ## Two instances under load and through faults
	$(BIN)/python -m benchmarks.stress $(ARGS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/zpretty --check $(ZCML_AND_TEMPLATES)
	$(BIN)/lint-imports

format: $(VENV)/.dev
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	$(BIN)/zpretty --inplace $(ZCML_AND_TEMPLATES)

docs: | $(BIN)/uv
	@# Sphinx and Plone disagree about docutils, so Sphinx runs on its own.
	$(BIN)/uv tool run --quiet --from Sphinx==8.1.3 sphinx-build -q -W -E docs build/docs

$(BIN)/uv:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet uv

$(VENV)/.runtime: setup.py constraints/$(PLONE).txt | $(BIN)/uv
	$(INSTALL) -e .
	touch $@

$(VENV)/.test: $(VENV)/.runtime
	$(INSTALL) -e '.[test]'
	touch $@

$(VENV)/.dev: $(VENV)/.test
	$(INSTALL) -e '.[test,dev]'
	@# Its cap on python-dateutil is below Plone's version, with which it works.
	$(INSTALL) --no-deps ultimate-sitemap-parser==1.8.0
	touch $@
