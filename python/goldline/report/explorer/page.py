"""The page as one file: its tables, our scripts, and the libraries that Python packages ship."""

import json
from base64 import b64encode
from functools import cache
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path
from typing import Any

import duckdb
import numpy as np
import pyarrow as pa

from goldline.report.explorer.differences import differences
from goldline.report.explorer.tables import page_tables
from goldline.report.render import open_published, render
from goldline.sql import fetch_rows, literal

STATIC = files("goldline.report.explorer") / "static"
COMPARED_COLUMNS = {
    "errors": ("expected_value", "extracted_value"),
    "changes": ("expected_value", "failed_value"),
    "suspect_labels": ("expected_value", "suggested_value"),
}


def published_explorer(out: Path) -> str:
    with open_published(out) as connection:
        schemas = fetch_rows(connection, "from duckdb_schemas() where database_name = 'marts'")
        search_path = ",".join(f"marts.{schema['schema_name']}" for schema in schemas)
        connection.execute(f"set search_path = {literal(search_path)}")
        return explorer(connection, str(out))


def explorer(connection: duckdb.DuckDBPyConnection, out: str | None = None) -> str:
    """`out` is the folder of the marts, for the commands that the page suggests."""
    tables = page_tables(connection)
    modules = {
        script.name.removesuffix(".js"): script.read_bytes()
        for script in sorted(STATIC.iterdir(), key=str)
        if script.name.endswith(".js")
    }
    modules["datatables"] = _shipped("itables", "itables/html/dt_bundle.js")
    modules["uplot"] = (
        _shipped("uplot-python", "uplot/static/uPlot.iife.js") + b"\nexport default uPlot;"
    )
    styles = [
        _shipped("itables", "itables/html/dt_bundle.css"),
        _shipped("uplot-python", "uplot/static/uPlot.min.css"),
        (STATIC / "explorer.css").read_bytes(),
    ]
    packed = {name: _packed(name, rows) for name, rows in tables.items() if len(rows)}
    data = {"out": out, "tables": packed}
    return render(
        "explorer.html",
        publication=tables["publication"].to_pylist()[0],
        modules={name: _address("javascript", code) for name, code in modules.items()},
        styles=[_address("css", style) for style in styles],
        # With no "<", nothing in a value can end the element that holds it.
        data=json.dumps(data, default=str, ensure_ascii=False).replace("<", "\\u003c"),
    )


def _shipped(package: str, path: str) -> bytes:
    """Found without importing the package, which can take a second."""
    return Path(str(distribution(package).locate_file(path))).read_bytes()


def _address(kind: str, content: bytes) -> str:
    return f"data:text/{kind};charset=utf-8;base64,{b64encode(content).decode()}"


def _packed(table: str, rows: pa.Table) -> dict[str, Any]:
    """Each column as its distinct values, and for each row a binary index into them."""
    columns = {}
    for name, column in zip(rows.column_names, rows.columns, strict=True):
        encoded = column.combine_chunks().dictionary_encode(null_encoding="encode")
        width = np.min_scalar_type(len(encoded.dictionary)).itemsize
        indices = np.from_dlpack(encoded.indices).astype(f"<u{width}").tobytes()
        columns[name] = [encoded.dictionary.to_pylist(), width, b64encode(indices).decode()]
    compare = cache(differences)
    pairs = zip(*(rows[name].to_pylist() for name in COMPARED_COLUMNS.get(table, ())), strict=True)
    marks = [compare(one, other) if one and other else "" for one, other in pairs]
    return {"length": len(rows), "columns": columns, "differences": marks}
