"""`score()`: the marts from paths or data frames, in this process."""

import os
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import Any, Literal, Self

import duckdb
import pyarrow as pa

from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader


class Scores:
    """The marts of one scoring, as Arrow tables: `scores.class_accuracy`, or by name in brackets.

    Each mart is computed when it is first read.
    """

    def __init__(self, build: Build) -> None:
        self._build = build

    @property
    def marts(self) -> list[str]:
        return list(self._build.project.marts)

    def __getitem__(self, mart: str) -> pa.Table:
        if mart not in self.marts:
            raise KeyError(f"There is no mart {mart!r}. Use one of: {', '.join(self.marts)}.")
        return self.sql(f"select * from {mart} order by {self._build.project.marts[mart].key}")

    def __getattr__(self, mart: str) -> pa.Table:
        if mart.startswith("_") or mart not in self.marts:
            raise AttributeError(f"There is no mart {mart!r}. `marts` lists them.")
        return self[mart]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self.marts]

    def sql(self, query: str) -> pa.Table:
        """Run a query in DuckDB's SQL, in which the marts go by their names."""
        for word in set(re.findall(r"\w+", query.lower())).intersection(self.marts):
            self._build.relation(word)
        with self._cursor() as cursor:
            return cursor.sql(query).to_arrow_table()

    @contextmanager
    def _cursor(self) -> Iterator[duckdb.DuckDBPyConnection]:
        with self._build.connection.cursor() as cursor:
            cursor.execute("set search_path = 'main_goldline,main_goldline_internal'")
            # Without this, DuckDB can hand over the batches of a sorted result in any order.
            cursor.execute("set preserve_insertion_order = true")
            try:
                yield cursor
            finally:
                cursor.execute("set preserve_insertion_order = false")

    def write_report(self, path: str | os.PathLike[str]) -> Path:
        """Write the team's report, one HTML file that holds document values."""
        from goldline.report.explorer.page import explorer
        from goldline.report.explorer.tables import MARTS
        from goldline.report.render import write

        self._build.run(
            self._build.project.marts[name].name for name in MARTS if name in self.marts
        )
        with self._cursor() as cursor:
            write(Path(path), explorer(cursor))
        return Path(path)

    def _repr_html_(self) -> str:
        """What a notebook shows."""
        from goldline.report.notebook import notebook_summary

        return notebook_summary(lambda query: self.sql(query).to_pylist())

    def close(self) -> None:
        self._build.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def score(
    extractions: Any,
    labels: Any,
    field_specs: Any = None,
    *,
    documents: Any = None,
    taxonomy: Any = None,
    sla_targets: Any = None,
    runs: Any = None,
    eval_sets: Any = None,
    rules: Any = None,
    as_of_date: date | str | None = None,
    settings: Mapping[str, object] | None = None,
    encoding: str | Mapping[str, str] | None = None,
    fields_key: str | None = None,
    confidence_scale: float | Mapping[str, float] | None = None,
    date_order: Literal["dmy", "mdy"] | None = None,
) -> Scores:
    """Score extractions against labels.

    Each table is a path to a file or folder, a pandas, Polars or Arrow table, or records (dicts,
    dataclasses or Pydantic models) in a list or by document id, in any shape that `goldline run`
    reads. Raises `InputError` if one cannot be used.
    """
    if extractions is None or labels is None:
        raise InputError("score() needs both extractions and labels.")
    tables = {
        "extractions": extractions,
        "labels": labels,
        "field_specs": field_specs,
        "documents": documents,
        "taxonomy": taxonomy,
        "sla_targets": sla_targets,
        "runs": runs,
        "eval_sets": eval_sets,
        "rules": rules,
    }
    dated = {"as_of_date": as_of_date} if as_of_date else {}
    options = ReadOptions(encoding, fields_key, confidence_scale, date_order)
    build = Build({**(settings or {}), **dated})
    try:
        sources = {name: [source] for name, source in tables.items() if source is not None}
        build.land_all(Reader(build, options, warnings.warn).read(sources))
        # Now rather than on first use, so that bad input fails here.
        build.relation("int_goldline__verdicts")
    except BaseException:
        build.close()
        raise
    return Scores(build)
