# Each target sets up what it needs, in .venv/ and .tools/.

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c host_tools/constraints.txt
PINS := pyproject.toml host_tools/constraints.txt

.PHONY: help sim flash page test lint lint-ci test-wheel test-page test-pico bench heap soak hands book check-book puzzles check-puzzles hardware pictures clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  make %-13s %s\n", $$1, $$2 }' Makefile

sim: .venv/base ## Play on a simulated board
	@$(BIN)/pegboard sim $(ARGS)

flash: .venv/base ## Install the firmware on the Pico that is plugged in
	@$(BIN)/pegboard flash $(ARGS)

page: .venv/base .tools/page/node_modules ## Pack the simulator into one web page, dist/pegboard.html
	@$(BIN)/python -m pegboard_tools.ui.page .tools/page dist/pegboard.html

test: .venv/with-test ## Run the tests, in CPython and MicroPython
	@$(BIN)/python -m pegboard_tools.unix_port
	$(BIN)/pytest -n auto $(ARGS)

lint: .venv/with-lint .tools/stubs .tools/eslint .tools/page/node_modules ## Check style and types
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy --config-file firmware/mypy.ini
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	.tools/eslint/node_modules/.bin/eslint
	.tools/page/node_modules/.bin/tsc --project host_tools/pegboard_tools/ui/page

lint-ci: .tools/actionlint ## Check the GitHub workflow (needs micromamba)
	.tools/actionlint/bin/actionlint

test-wheel: .venv/with-test ## Test the built wheel in a fresh environment
	$(BIN)/pytest -m wheel tests/packaging $(ARGS)

test-page: .venv/with-test .venv/with-browser .tools/firefox page ## Play the page in Chromium, Firefox and WebKitGTK
	$(BIN)/pytest -n auto -m browser tests/page $(ARGS)

test-pico: .venv/with-test ## Test on an emulated Pico (UF2=MicroPython's image)
	UF2="$(UF2)" W_UF2="$(W_UF2)" $(BIN)/pytest -m pico tests/pico $(ARGS)

bench: .venv/with-test ## Measure every budget on an emulated Pico (UF2=, MEMORY_UF2=)
	$(BIN)/python -m pegboard_tools.bench --uf2 "$(UF2)" --memory-uf2 "$(MEMORY_UF2)" $(ARGS)

heap: .venv/with-test ## Check the heap quickly on an emulated Pico (UF2=, best 1.24)
	$(BIN)/python -m pegboard_tools.bench --uf2 "$(UF2)" --only heap

soak: .venv/with-test ## Run a million random events through the firmware
	PYTHONPATH=tests $(BIN)/python -m soak $(ARGS)

hands: .venv/with-test ## Play 2,000 scenes of each kind of move and slip
	PYTHONPATH=tests $(BIN)/python -m people $(ARGS)

book: .venv/with-book ## Rebuild the coaches' books from the rules
	$(BIN)/python -m pegboard_tools.book build $(ARGS)
	$(BIN)/python -m pegboard_tools.book pegity

check-book: .venv/with-test .venv/with-book ## Check the books against the rules
	$(BIN)/python -m pegboard_tools.book check $(ARGS)
	$(BIN)/pytest -m long -s tests/coach

puzzles: .venv/with-book ## Choose and grade the numbered puzzles again, and work out every par
	$(BIN)/python -m pegboard_tools.generate.ladder $(ARGS)

check-puzzles: .venv/with-test ## Check every par, and `solve --shortest`, with a second solver
	$(BIN)/pytest -m "" tests/rules/test_ladder.py tests/solve/test_shortest.py $(ARGS)

hardware: .venv/base ## Regenerate the circuit, the board and the case
	$(MAKE) -C hardware

pictures: .venv/base ## Redraw the manual's pictures with the simulator
	$(BIN)/python -m pegboard_tools.generate.pictures docs/pictures
	$(BIN)/python -m pegboard_tools.generate.ladder.pictures docs/pictures

clean: ## Remove all that make set up
	rm -rf .venv .tools build dist

.venv/base: $(PINS)
	@echo "Setting up .venv ..." >&2
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: try make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv
	@$(PIP) -e . >&2
	@touch $@

.venv/with-%: .venv/base
	@$(PIP) -e '.[$*]' >&2
	@touch $@

.tools/stubs: .venv/base
	@rm -rf $@
	@$(PIP) --target $@ micropython-rp2-rpi-pico-stubs >&2

.tools/eslint: eslint.config.mjs
	@npm install --silent --ignore-scripts --no-audit --prefix $@ eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0 >&2
	@touch $@

.tools/page/node_modules: $(addprefix host_tools/pegboard_tools/ui/page/,package.json package-lock.json)
	@mkdir -p $(@D) && cp $^ $(@D)
	@cd $(@D) && npm ci --loglevel=error --ignore-scripts --no-audit >&2
	@touch $@

.tools/firefox:
	@micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --override-channels --channel conda-forge firefox=157.0 >&2

.tools/actionlint:
	@micromamba create --yes --quiet --prefix "$(CURDIR)/$@" --override-channels --channel conda-forge actionlint=1.7.12 >&2
