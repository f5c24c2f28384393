PYTHON ?= python3
BOARD_FLAG = $(if $(BOARD),--board $(BOARD))
FLASH_SIZE ?= $(if $(filter odroid-go,$(BOARD)),16MB,4MB)
BIN := .venv/bin
STEINREICH := $(BIN)/steinreich

.PHONY: help play web test runtimes lint types-device types-host flash deploy image bench tournament pictures clean

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / {printf "  make %-11s %s\n", $$1, $$2}' Makefile

play: .venv/.play ## Play in a window (BOARD=t-display for another board)
	$(STEINREICH) play $(BOARD_FLAG) $(ARGS)

web: .venv/.play ## Build the web page and serve it on this computer
	@command -v npm >/dev/null || $(BIN)/pip install -q -e '.[web]'
	$(BIN)/python -m steinreich.tools.web -o build/site $(ARGS)

test: .venv/.test ## Lint, check types and run every test
	@$(MAKE) --no-print-directory -j3 runtimes lint
	$(BIN)/pytest -q -n auto --dist worksteal $(ARGS)

runtimes: .venv/.test
	$(BIN)/python -m steinreich.tools.runtimes
	$(BIN)/python -m steinreich.tools.web.browser

lint: .venv/.test types-device types-host ## Lint and check types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python -m steinreich.tools.web.lint

types-device types-host: types-%: .venv/.test build/stubs build/typecheck
	$(BIN)/basedpyright -p typecheck-$*.json

flash: .venv/.play ## Flash a plugged-in board (BOARD=devkit)
	$(STEINREICH) flash $(BOARD_FLAG) $(ARGS)

deploy: .venv/.play ## Copy the changed files to a flashed board
	$(STEINREICH) deploy $(BOARD_FLAG) $(ARGS)

image: .venv/.play ## Write build/image.bin (BOARD=devkit FLASH_SIZE=4MB)
	@mkdir -p build
	$(STEINREICH) image --board $(or $(BOARD),devkit) --flash-size $(FLASH_SIZE) -o build/image.bin $(ARGS)

bench: .venv/.test ## Measure every budget (ARGS=--json)
	@$(BIN)/python -m steinreich.tools.bench $(ARGS)

tournament: .venv/.test ## Play the computer players' long matches
	$(BIN)/pip install -q -e '.[tournament]'
	$(BIN)/python -m steinreich.tools.tournament $(ARGS)

pictures: .venv/.play ## Redraw the pictures in docs/
	$(BIN)/python -m steinreich.tools.pictures

clean: ## Remove everything that make built
	rm -rf .venv build dist node_modules *.egg-info

.venv/.play: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.test: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e '.[test]'
	@touch .venv/.play $@

build/stubs: | .venv/.test
	$(BIN)/pip install -q --target $@ 'micropython-esp32-stubs==1.29.0.*'

# The type checker cannot follow an editable install's import hook, so it checks the same mapping made of links.
build/typecheck:
	mkdir -p $@/steinreich
	for part in core firmware boards tools; do ln -s ../../../$$part $@/steinreich/$$part; done
