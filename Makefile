PYTHON ?= python3
BIN = .venv/bin
NODE_BIN = tools/node_modules/.bin
SKETCH ?= sketches/maze_generator.py

.PHONY: run test quick test-windows lint

run:
	@$(PYTHON) tools/prepare.py run
	$(BIN)/py5 $(SKETCH)

test: lint
	$(BIN)/pytest --numprocesses 2 --dist loadfile

quick:
	@$(PYTHON) tools/prepare.py test
	$(BIN)/pytest --numprocesses 2 --dist loadfile -m "not slow"

test-windows:
	$(PYTHON) tools/run_on_windows.py

lint:
	@$(PYTHON) tools/prepare.py test
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/python tools/check_sketches.py
	$(BIN)/lint-imports
	$(NODE_BIN)/biome check --config-path tools --error-on-warnings maze_generator
	$(NODE_BIN)/tsc -p tools/tsconfig.json
	$(NODE_BIN)/tsc -p tools/tsconfig.worker.json
