BIN := .venv/bin
ifeq ($(OS),Windows_NT)
BIN := .venv/Scripts
endif
IS_RECENT := -c "import sys, venv; sys.exit(sys.version_info < (3, 11))" 2>/dev/null
# The system's own python3 may be too old, with a newer one beside it.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11 python
# The Node.js in .venv is used, whichever other the machine has.
export PATH := $(CURDIR)/$(BIN):$(PATH)

CATALOGUES := $(wildcard web/text/locale/*.po)
ASSET_SOURCES := $(CATALOGUES) $(wildcard static/build/* static/build/*/* static/img/* static/licences/* $(foreach kind,css js,static/$(kind)/* static/$(kind)/*/*))

OLD_ENGINES := $(patsubst tests/engines/%.txt,.engines/%/installed,$(wildcard tests/engines/*.txt))

# An environment from too old a Python, or one left half made, goes first: it is on the PATH.
define make_environment
@$(BIN)/python $(IS_RECENT) && $(BIN)/python -c "import pip" 2>/dev/null || { \
	rm -rf .venv; \
	for each in $(PYTHON); do $$each $(IS_RECENT) && exec $$each -m venv .venv; done; \
	echo "Blackjack needs Python 3.11 or newer. Get it from https://www.python.org/downloads/, then run this again."; \
	exit 1; \
}
endef

.PHONY: run share assets test engines lint kills windows bench screenshots

run: .venv/installed
	$(BIN)/blackjack serve $(ARGS)

share: .venv/installed
	$(BIN)/blackjack serve --share $(ARGS)

assets: .venv/dev-installed $(CATALOGUES:.po=.mo)
	$(BIN)/npm run --silent build

test: assets
	$(BIN)/pytest -n 4 --dist loadfile --no-loadscope-reorder $(ARGS)

engines: assets
	$(MAKE) --jobs $(OLD_ENGINES)
	$(BIN)/pytest tests/engines $(ARGS)

lint: assets
	! LC_ALL=C.UTF-8 grep -rnE '.{121}' templates
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/npm exec --no -- biome ci --error-on-warnings
	$(BIN)/node --test --test-reporter=dot tests/compat/*.test.js
	$(BIN)/node tests/compat/index.js

kills: assets
	$(BIN)/python -m tests.tools.kills 500

windows: .venv/dev-installed
	$(BIN)/python -m tests.tools.windows

bench: assets
	$(BIN)/python -m tests.bench $(ARGS)

screenshots: assets
	$(BIN)/python -m tests.tools.screenshots

%.mo: %.po | .venv/dev-installed
	$(BIN)/python -c "import hatch_build; hatch_build.compile_translations()"

# Each old browser has an environment of its own. The tests skip one that this machine cannot have.
.engines/chromium-%/installed: tests/engines/chromium-%.txt
	-$(BIN)/uv venv --quiet --clear --python $(BIN)/python $(@D) \
		&& $(BIN)/uv pip install --quiet --python $(@D) --only-binary :all: --requirements $< && touch $@

.engines/firefox-%/installed: tests/engines/firefox-%.txt
	-micromamba create --yes --quiet --prefix $(abspath $(@D)) --channel conda-forge --file $< && touch $@

# Installing builds the assets, with no need for Node.js on this machine.
.venv/installed: pyproject.toml requirements.txt package-lock.json $(ASSET_SOURCES)
	$(make_environment)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev-installed: pyproject.toml package-lock.json $(wildcard requirements*.txt)
	$(make_environment)
	$(BIN)/python -m pip install --quiet --editable ".[dev,cluster]"
	$(BIN)/npm ci --ignore-scripts --no-audit --no-fund
	touch $@
