PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist worksteal

.PHONY: all test test-tools lint references american picture release bench clean

all: .venv/has-test
	$(BIN)/treepress build

test: .venv/has-test
	$(PYTEST)

test-tools: .venv/has-test .venv/has-tools
	PATH="$$PATH:$(CURDIR)/build/tools/bin" $(PYTEST) tests/with_tools/test_*.py

lint: .venv/has-lint .venv/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=generator $(BIN)/lint-imports --no-cache

references: .venv/has-test
	rm -rf build/looks
	RENEW_REFERENCES=1 $(BIN)/python -m pytest tests/test_looks.py

american: .venv/has-test
	$(BIN)/python tests/american.py

picture: all
	$(BIN)/treepress book puzzles --paper a4
	$(BIN)/python docs/make_picture.py output docs/picture.jpg

# Records what a release's templates held: make release VERSION=3.0.0 COMMIT=its-commit
release:
	git archive --format=zip -9 -o generator/treepress/content/upgrade/releases/$(VERSION).zip \
		$(or $(COMMIT),$(error Give VERSION and COMMIT)):templates '*.toml' '*.svg'

bench: .venv/has-bench
	$(BIN)/python tests/bench/run.py

clean:
	rm -rf .venv build

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/has-%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	$(BIN)/python -m compileall -q generator
	touch $@
