PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint constraints.txt --editable
SQL := analyses examples macros models tests/data

.PHONY: demo test test-spark test-packaging lint format docs compiled benchmark

demo: .venv/installed
	$(BIN)/goldline demo --out out/demo

test: .venv/installed-test
	$(BIN)/pytest --numprocesses 2 --dist loadgroup

test-spark: .venv/installed-test .venv/installed-spark
	$(BIN)/pytest -m spark

test-packaging: .venv/installed-test
	$(BIN)/pytest -m packaging

lint: .venv/installed-test .venv/installed-lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/oxlint --deny-warnings python/goldline/report
	$(BIN)/sqlfmt --check --quiet $(SQL)

format: .venv/installed-lint
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/sqlfmt --quiet $(SQL)

docs: .venv/installed
	$(BIN)/python docs/generate_marts.py > docs/marts.md

compiled: .venv/installed
	rm -f python/goldline/compiled/*.gz
	$(BIN)/python -c 'from goldline.engine.project import PACKAGE, compile_into; \
		compile_into(PACKAGE / "compiled")'

benchmark: .venv/installed-benchmark
	$(BIN)/python benchmarks/run.py
	$(BIN)/python benchmarks/nights.py
	$(BIN)/python benchmarks/database.py

.venv/installed: .python-version pyproject.toml constraints.txt
	$(PYTHON) -m venv --clear .venv
	$(INSTALL) .
	touch $@

.venv/installed-%: .venv/installed
	$(INSTALL) '.[$*]'
	touch $@
