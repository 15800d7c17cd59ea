"""`score()`: the marts from paths or data frames, in this process."""

import re
import warnings
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, Self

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
        connection = self._build.connection
        for word in set(re.findall(r"\w+", query.lower())).intersection(self.marts):
            self._build.relation(word)
        with connection.cursor() as cursor:
            cursor.execute("set search_path = 'main_goldline'")
            # Without this, DuckDB can hand over the batches of a sorted result in any order.
            cursor.execute("set preserve_insertion_order = true")
            try:
                return cursor.sql(query).to_arrow_table()
            finally:
                cursor.execute("set preserve_insertion_order = false")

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
