"""A grid with any headers, long or wide, as a query with an input table's columns."""

import json
from collections.abc import Iterable

from goldline.errors import InputError
from goldline.inputs.cells.conversion import is_serial, serials_as_dates
from goldline.inputs.headers import (
    ID_HEADERS,
    assign,
    by_folded,
    confidence_headers,
    detail_columns,
    folded,
    is_wide,
    uncased,
)
from goldline.inputs.names import wide
from goldline.inputs.parts import FURTHER, TIMES, VALUE_TABLES, Column, Grid, own_columns
from goldline.inputs.reading import Reading
from goldline.sql import literal


def long_rows(grid: Grid, reading: Reading) -> str:
    try:
        read = _from_wide if is_wide(grid, reading.fields.specified) else _from_long
        return read(grid, reading)
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{grid.place} {error}") from None


def _from_long(grid: Grid, reading: Reading) -> str:
    table, columns = grid.source.table, _by_header(grid, set())
    names = _own_names(grid, columns, own_columns(table))
    further = []
    for header in columns.keys() - names.keys():
        if FURTHER in table.columns and not columns[header].is_undecodable:
            further.append(columns[header])
        else:
            reading.ignore(table.name, header)
    own = {name: columns[header] for header, name in names.items()}
    _refuse_undecodable(grid, own.values(), reading)
    selected = _details(grid, own, table.required_columns)
    if further:
        selected[FURTHER] = _as_object(further)
    if table.name in VALUE_TABLES and "value" in own and own["value"].value_type:
        value = _dated(grid, own["value"], f"trim({selected['field_name']})", reading)
        stated = f"nullif({selected.get('value_type', 'null')}, '')"
        selected |= {"value": value.text, "value_type": f"coalesce({stated}, {value.value_type})"}
    cells = ", ".join(f"{sql} as {name}" for name, sql in selected.items())
    return f"select {cells} from ({grid.query})"


def _as_object(columns: list[Column]) -> str:
    """Sorted and without blanks, so that the same cells are the same text in any file."""
    members = ", ".join(
        f"{literal(json.dumps(name))} || ':' || to_json(nullif(trim(({text})::varchar), ''))"
        for name, text in sorted((uncased(column.header), column.text) for column in columns)
    )
    return f"nullif('{{' || concat_ws(',', {members}) || '}}', '{{}}')"


def _from_wide(grid: Grid, reading: Reading) -> str:
    table, known = grid.source.table, reading.fields.naming(grid.source.table.name)
    columns = _by_header(grid, known)
    _refuse_undecodable(grid, columns.values(), reading)
    specified = assign(columns, reading.fields.specified)
    own = {
        name: columns.pop(header)
        for header, name in _own_names(grid, columns, detail_columns(table)).items()
        if name == "document_id" or header not in specified
    }
    details = _details(grid, own, ["document_id"] if columns else table.required_columns)
    confidences = {
        header: columns.pop(rating)
        for header, rating in confidence_headers(columns, table, known).items()
    }
    names = {header: header for header in columns} | assign(columns, known)
    reading.name_fields(table.name, names)
    reading.assume(table.name, "details", *own)
    fields = {
        name: _dated(grid, columns[header], literal(name), reading)
        for header, name in names.items()
    }
    ratings = {names[header]: c.measure or c.text for header, c in confidences.items()}
    return wide.unpivot(grid, details, fields, ratings, reading)


def _by_header(grid: Grid, known: set[str]) -> dict[str, Column]:
    seen = set()
    for column in grid.columns:
        key = (column.header,) if column.header in known else uncased(column.header)
        if key in seen:
            raise ValueError(f'has two columns named "{column.header}". Rename or delete one.')
        seen.add(key)
    return {column.header: column for column in grid.columns}


def _own_names(grid: Grid, headers: Iterable[str], own: list[str]) -> dict[str, str]:
    names = assign(headers, own)
    if "document_id" in own and "document_id" not in {*names.values(), *grid.source.folder_columns}:
        ids = assign(headers, ID_HEADERS)
        for header in sorted(ids, key=lambda header: ID_HEADERS.index(ids[header]))[:1]:
            names[header] = "document_id"
    return names


def _details(grid: Grid, own: dict[str, Column], required: list[str]) -> dict[str, str]:
    """SQL for Goldline's own columns, from the file or else from its folders."""
    details = {}
    for name, column in own.items():
        if grid.serial_epoch and name in TIMES:
            column = serials_as_dates(column, grid.serial_epoch)
        is_measured = name == "confidence" or name.endswith("_at")
        details[name] = (is_measured and column.measure) or column.text
        if grid.is_sheet and name.endswith("_id"):  # a space beside an id cannot be seen there
            details[name] = f"trim({column.text})"
    headers = by_folded(column.header for column in grid.columns)
    for name, text in grid.source.folder_columns.items():
        if name in details:
            details[name] = f"coalesce(nullif(({details[name]})::varchar, ''), {literal(text)})"
        elif folded(name) not in headers:
            details[name] = literal(text)
    for name in required:
        if name not in details:
            raise ValueError(
                f"has no column {name}, which {grid.source.table.name} needs. Add it, or rename "
                f"one of: {', '.join(column.header for column in grid.columns)}."
            )
    return details


def _dated(grid: Grid, value: Column, field_name: str, reading: Reading) -> Column:
    """In a date field, a workbook's serial numbers are dates."""
    if not grid.serial_epoch or not value.value_type:
        return value
    holders = f"select distinct {field_name} from ({grid.query}) where {is_serial(value)}"
    names = {name for (name,) in reading.connection.sql(holders).fetchall() if name}
    dates = reading.fields.dates(names)
    for name in names - dates:
        reading.assume(grid.source.table.name, "serials", name)
    if not dates:
        return value
    for name in sorted(reading.fields.non_dates(dates)):
        raise ValueError(
            f"has numbers that may be Excel's dates in {name}, which is a date in only some "
            "classes. Format each of those cells as a date or as text."
        )
    is_date = f"{field_name} in ({', '.join(map(literal, dates))})"
    return serials_as_dates(value, grid.serial_epoch, is_date)


def _refuse_undecodable(grid: Grid, columns: Iterable[Column], reading: Reading) -> None:
    for column in columns:
        rows = f"select 1 from ({grid.query}) where {column.is_undecodable} limit 1"
        if column.is_undecodable and reading.connection.sql(rows).fetchall():
            raise ValueError(
                f'has bytes that are not UTF-8 in the column "{column.header}". Make it text, or '
                "drop it."
            )
