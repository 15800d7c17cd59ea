"""A table with any headers, long or wide, as a query with an input table's columns."""

from collections.abc import Callable

import duckdb

from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs import wide
from goldline.inputs.names import DOCUMENT_COLUMNS, ID_HEADERS, VALUE_TABLES, by_folded, folded


def conform(
    connection: duckdb.DuckDBPyConnection,
    place: str,
    table: InputTable,
    cells: list[tuple[str, str]],
    query: str,
    specified: set[str],
    known: set[str],
    ignore: Callable[[str], None],
) -> str:
    """`cells` pairs each header with its SQL in the query."""
    holds_values = table.name in VALUE_TABLES
    declared = by_folded([*table.columns, *(DOCUMENT_COLUMNS if holds_values else [])])
    headers = _headers(place, cells, known)
    folds = by_folded(headers)
    if "document_id" in table.columns:
        alias = next((fold for fold in by_folded(ID_HEADERS) if fold in folds), "documentid")
        declared[alias] = "document_id"

    spec_folds = by_folded(specified)
    is_wide = (
        holds_values
        and "fieldname" not in folds
        and ("value" not in folds or "value" in spec_folds)
    )
    details, fields = {}, {}
    spellings = by_folded(sorted(known))
    for header, sql in headers.items():
        column = declared.get(folded(header))
        if is_wide and column != "document_id" and (not column or folded(header) in spec_folds):
            fields[header if header in known else spellings.get(folded(header), header)] = sql
        elif column:
            details[column] = sql
        else:
            ignore(header)

    for column in ["document_id"] if fields else table.required_columns:
        if column not in details:
            raise InputError(
                f"{place} has no column {column}, which {table.name} needs. Add it, or rename one "
                f"of: {', '.join(headers)}."
            )
    if fields:
        return wide.unpivot(connection, place, query, table.name, details, fields)
    return f"select {', '.join(f'{sql} as {name}' for name, sql in details.items())} from ({query})"


def _headers(place: str, cells: list[tuple[str, str]], known: set[str]) -> dict[str, str]:
    headers: dict[str, str] = {}
    seen: dict[str, str] = {}
    for header, sql in cells:
        name = header.strip()
        # pandas writes its index under a blank header, and reads that back as "Unnamed: 0".
        if not name or name.startswith("Unnamed: "):
            continue
        key = name if name in known else "_".join(name.casefold().split())
        if key in seen:
            raise InputError(f'{place} has two columns named "{name}". Rename or delete one.')
        seen[key] = name
        headers[name] = sql
    return headers
