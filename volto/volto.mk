# The Volto add-on's targets, for the Makefile one folder up. They need Node 20.

VOLTO_VERSION := 18.33.1
VOLTO_PORT := $(if $(filter file,$(origin PORT)),3000,$(PORT))
PNPM := npx --yes pnpm@9.15.9 --dir volto

VOLTO := volto/core/packages/volto
VOLTO_MODULES := volto/node_modules/.installed
VOLTO_BUILD := $(VOLTO)/build/.built
VOLTO_SOURCES = $(shell find volto/volto.config.js volto/packages \
	-name node_modules -prune -o -name build -prune -o -type f -print)

.PHONY: start-volto test-volto lint-volto format-volto i18n-volto pack-volto

start-volto: $(VENV)/.volto $(VOLTO_BUILD)  ## Serve the demo site on Volto, on PORT
	$(BIN)/python -m demo.volto $(VOLTO_PORT)

test-volto: $(VENV)/.dev $(VOLTO_BUILD)  ## A production build of Volto, by HTTP and in Chromium
	$(BIN)/pytest tests/volto $(ARGS)

lint-volto: $(VOLTO_MODULES)  ## ESLint, Prettier and tsc
	$(PNPM) lint

format-volto: $(VOLTO_MODULES)  ## Format the Volto add-on
	$(PNPM) format

i18n-volto: $(VOLTO_MODULES)  ## Bring the Volto add-on's catalogs up to date
	$(PNPM) i18n

pack-volto:  ## Pack the Volto add-on into dist/
	mkdir -p dist
	npm pack --silent --pack-destination dist ./volto/packages/volto-newssitemap

$(VENV)/.volto: $(VENV)/.runtime
	$(INSTALL) plone.volto
	touch $@

$(VOLTO)/.version-$(VOLTO_VERSION):
	rm -rf volto/core
	mkdir -p $(VOLTO)
	npm pack --silent --pack-destination volto/core @plone/volto@$(VOLTO_VERSION)
	tar -xzf volto/core/plone-volto-$(VOLTO_VERSION).tgz -C $(VOLTO) --strip-components=1
	touch $@

$(VOLTO_MODULES): $(VOLTO)/.version-$(VOLTO_VERSION) volto/pnpm-lock.yaml
	$(PNPM) install --frozen-lockfile
	touch $@

# Volto would keep a PORT that it sees during the build for every later start.
$(VOLTO_BUILD): $(VOLTO_MODULES) $(VOLTO_SOURCES)
	env -u PORT $(PNPM) build
	touch $@
