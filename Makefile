PORT ?= 8080
PLONE ?= 6.2
PYTHON ?= python3
VENV ?= .venv
WORKERS ?= 2
# Empty: also the slow tests
SELECT ?= not slow

BIN := $(VENV)/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python -c constraints/$(PLONE).txt
DOMAIN := collective.newssitemap
POT := src/collective/newssitemap/locales/$(DOMAIN).pot
CATALOGS := $(wildcard $(dir $(POT))*/LC_MESSAGES/*.po)
EXTRACT := $(BIN)/i18ndude rebuild-pot src --no-line-numbers --create $(DOMAIN)
ZCML_AND_TEMPLATES = $(shell find src benchmarks/*.zcml -name '*.zcml' -o -name '*.pt' -o -name '*.xml')

.PHONY: help start install-test test test-browser test-mosaic test-deployment buildout lint format docs i18n bench stress

start: $(VENV)/.runtime  ## Serve a demo site on PORT
	$(BIN)/python -m demo $(PORT)

help:  ## List the targets
	@grep -hE '^[a-z0-9-]+:.*## ' $(MAKEFILE_LIST) | sed 's/:.*## /\t/' | expand -t 18

install-test: $(VENV)/.test

test: install-test  ## Unit and integration tests
	$(BIN)/pytest --numprocesses $(WORKERS) -m "$(SELECT)" $(ARGS)

test-browser: $(VENV)/.dev  ## The pages in Chromium
	$(BIN)/pytest tests/browser $(ARGS)

test-mosaic: $(VENV)/.mosaic  ## The head of a page that has a Mosaic layout
	PYTHONPATH=$(VENV)/mosaic $(BIN)/pytest tests/mosaic $(ARGS)

test-deployment: $(VENV)/.dev  ## Real instances: the demo, the wheel, buildout, nginx
	$(BIN)/pytest tests/deployment $(ARGS)

buildout: $(VENV)/.dev  ## Build bin/instance and bin/news-sitemap
	$(BIN)/buildout

bench: $(VENV)/.dev  ## Speed, against the yardsticks
	$(BIN)/python -m benchmarks.bench $(ARGS)

stress: $(VENV)/.dev  ## Two instances under load and through faults
	$(BIN)/python -m benchmarks.stress $(ARGS)

lint: $(VENV)/.dev  ## ruff, mypy, zpretty, import-linter and i18ndude
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/zpretty --check $(ZCML_AND_TEMPLATES)
	$(BIN)/lint-imports --no-logo
	$(BIN)/i18ndude find-untranslated --nosummary src
	@# Fails if `make i18n` has work to do.
	mkdir -p build && $(EXTRACT) --pot build/$(DOMAIN).pot
	test "$$(grep ^msgid build/$(DOMAIN).pot)" = "$$(grep ^msgid $(POT))"

format: $(VENV)/.dev  ## Format the code, the ZCML and the templates
	$(BIN)/ruff check --fix-only --quiet .
	$(BIN)/ruff format --quiet .
	$(BIN)/zpretty --inplace $(ZCML_AND_TEMPLATES)

i18n: $(VENV)/.dev  ## Bring the catalogs up to date with the source
	$(EXTRACT) --pot $(POT)
	@# English has a catalog only so that it can be negotiated.
	$(BIN)/i18ndude sync --pot $(POT) $(filter-out %/en/LC_MESSAGES/$(DOMAIN).po,$(CATALOGS))

docs: | $(BIN)/uv  ## Build the manual in build/docs
	@# Sphinx and Plone disagree about docutils, so Sphinx runs on its own.
	$(BIN)/uv tool run --quiet --from Sphinx==8.1.3 sphinx-build -q -W -E docs build/docs

$(BIN)/uv:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet uv

$(VENV)/.runtime: $(CATALOGS) setup.py constraints/$(PLONE).txt | $(BIN)/uv
	$(INSTALL) --reinstall-package $(DOMAIN) -e .
	touch $@

$(VENV)/.test: $(VENV)/.runtime
	$(INSTALL) --compile-bytecode -e '.[test]'
	touch $@

# In a folder of its own, because each real instance would load it from site-packages.
$(VENV)/.mosaic: $(VENV)/.test constraints/mosaic.txt
	$(INSTALL) --no-deps --target $(VENV)/mosaic -r constraints/mosaic.txt
	touch $@

$(VENV)/.dev: $(VENV)/.test
	$(INSTALL) -e '.[test,dev]'
	@# Its cap on python-dateutil is below Plone's version, with which it works.
	$(INSTALL) --no-deps ultimate-sitemap-parser==1.8.0
	touch $@

include volto/volto.mk
