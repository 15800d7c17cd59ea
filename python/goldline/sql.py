"""Quoting and fetching."""

import os
import re
from typing import Any

import duckdb


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def fetch_rows(
    connection: duckdb.DuckDBPyConnection, query: str, *parameters: object
) -> list[dict[str, Any]]:
    result = connection.execute(query, parameters)
    names = [column[0] for column in result.description]
    return [dict(zip(names, row, strict=True)) for row in result.fetchall()]


def file_literal(path: os.PathLike[str]) -> str:
    """A path for DuckDB's readers, which would take `*`, `?` and `[` as patterns."""
    return literal(re.sub(r"[*?[]", r"[\g<0>]", os.fspath(path)))
