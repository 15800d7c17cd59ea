"""CSV files and workbooks, as a header and a query over text columns c0, c1 and so on."""

import contextlib
import csv
import itertools
import re
import shutil
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa

from goldline.engine.project import InputTable
from goldline.errors import InputError
from goldline.inputs.cells import as_text
from goldline.inputs.names import is_header
from goldline.inputs.text_files import open_text
from goldline.inputs.typed_numbers import CommaFields
from goldline.sql import file_literal, literal

HEADER_SEARCH_ROWS = 50
SUM_TITLE = "(((grand|sub) ?)?totals?|sum|summe|gesamt):?"
LONGEST_ROW_BYTES = 8_000_000
SEPARATORS = ",;\t|"
_OPEN_QUOTE = "has a quote that is not closed. Write a quote inside a value as two quotes."
_CSV_PROBLEMS = {
    "MISSING COLUMNS": "has fewer cells than the header. Give each row one cell a column.",
    "TOO MANY COLUMNS": "has more cells than the header. Quote values that hold the separator.",
    "LINE SIZE OVER MAXIMUM": f"is past the limit of {LONGEST_ROW_BYTES:,} bytes.",
}


def read_csv(
    connection: duckdb.DuckDBPyConnection,
    path: Path,
    table: InputTable,
    encoding: str | None,
    copy: Path,
) -> tuple[list[str], str]:
    """`copy` is a scratch file that takes the rows as UTF-8, with one kind of line end."""
    with open_text(path, encoding) as text:
        lines = list(itertools.islice(text, HEADER_SEARCH_ROWS))
        filled = [place for place, line in enumerate(lines) if line.strip()]
        if not filled:
            raise InputError(f"{path} is empty. It needs at least a header row.")
        start = next(
            (at for at in filled if is_header(re.split(f"[{SEPARATORS}]", lines[at]), table)),
            filled[0],
        )
        with copy.open("w", encoding="utf-8", newline="") as rows:
            rows.writelines(lines[start:])
            shutil.copyfileobj(text, rows)

    dialect: Any = csv.excel
    with contextlib.suppress(csv.Error):  # a single column has no separator
        dialect = csv.Sniffer().sniff(lines[start], SEPARATORS)
    header = next(
        csv.reader(lines[start:], delimiter=dialect.delimiter, skipinitialspace=True), list[str]()
    )
    columns = {f"c{place}": "varchar" for place in range(len(header))}
    cell = "ltrim(columns(*), ' ')" if dialect.skipinitialspace else "*"
    name = copy.stem
    connection.execute(f"""
        create table {name} as select {cell} from read_csv(
            {file_literal(copy)}, auto_detect = false, header = true, columns = {columns},
            delim = {literal(dialect.delimiter)}, quote = '"', escape = '"', new_line = '\\n',
            max_line_size = {min(LONGEST_ROW_BYTES, copy.stat().st_size + 1024)},
            store_rejects = true, rejects_table = {name}_rejects, rejects_scan = {name}_scan)""")
    copy.unlink()
    # A line of white space is an empty row. Any other that does not fit is an error.
    rejects = connection.execute(f"""select line, error_type from {name}_rejects
        where regexp_matches(csv_line, '\\S') order by line limit 1""")
    for row, kind in rejects.fetchall():
        raise InputError(f"{path}, row {row + start} {_CSV_PROBLEMS.get(kind, _OPEN_QUOTE)}")
    return header, f"from {name}"


def delete_sums(connection: duckdb.DuckDBPyConnection, table: str) -> set[str]:
    """Delete a wide sheet's rows of sums: a title in place of an id, and nothing but figures."""
    titles = connection.execute(f"""
        delete from {table} where document_id in (
            select document_id from {table} where regexp_full_match(document_id, '{SUM_TITLE}', 'i')
            group by document_id
            having bool_and(coalesce(trim(value), '') = '' or regexp_matches(value, '[0-9]')))
        returning document_id""")
    return {title for (title,) in titles.fetchall()}


def read_workbook(
    path: Path, table: InputTable, comma_fields: CommaFields
) -> Iterator[tuple[str, list[str], pa.Table]]:
    """The title, header and rows of each visible worksheet that has the table's header."""
    sheets = _worksheets(path)
    found = False
    for title, rows in sheets.items():
        for start, row in enumerate(rows[:HEADER_SEARCH_ROWS]):
            if is_header(filter(None, row), table):
                columns = list(itertools.zip_longest(*rows[start:]))
                header = [column[0] or "" for column in columns]
                bodies = [column[1:] for column in columns]
                spelled = (
                    comma_fields.spell_column(at, header, bodies) for at in range(len(header))
                )
                cells = {
                    f"c{at}": pa.array(column, pa.string()) for at, column in enumerate(spelled)
                }
                yield title, header, pa.table(cells)
                found = True
                break
    if not found:
        raise InputError(
            f"{path} has no column {table.required_columns[0]} on any visible sheet. Add it to "
            "the header row."
        )


def _worksheets(path: Path) -> dict[str, list[list[str | None]]]:
    sheets: dict[str, list[list[str | None]]] = {}
    blanks = set()
    for title, row in _rows(path, saved_values=True):
        sheets.setdefault(title, []).append(list(map(_shown, row)))
        blanks |= {
            (title, cell.coordinate)
            for cell in row
            if cell.value is None and cell.data_type == "n" and hasattr(cell, "coordinate")
        }
    for title, row in _rows(path, saved_values=False) if blanks else ():
        for cell in row:
            if cell.data_type == "f" and (title, cell.coordinate) in blanks:
                raise InputError(
                    f"{path}, sheet {title}, cell {cell.coordinate} is a formula that was never "
                    "calculated. Open the workbook in a spreadsheet program and save it."
                )
    return sheets


def _rows(path: Path, saved_values: bool) -> Iterator[tuple[str, Any]]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which play no part
            workbook: Any = openpyxl.load_workbook(path, read_only=True, data_only=saved_values)
        with contextlib.closing(workbook):
            for sheet in workbook.worksheets:
                sheet.reset_dimensions()  # some writers state too small a range
                if sheet.sheet_state == "visible":
                    yield from ((sheet.title, row) for row in sheet.iter_rows())
    except Exception as error:  # openpyxl passes on whatever its ZIP and XML readers raise
        raise InputError(f"{path} is not a readable workbook. Save it again as .xlsx.") from error


def _shown(cell: Any) -> str | None:
    """A cell as its author saw it, wherever the format changes the meaning."""
    value = cell.value
    if type(value) in (int, float):
        if re.fullmatch("00+", cell.number_format) and value == int(value):
            return str(int(value)).zfill(len(cell.number_format))
        if cell.number_format.endswith("%"):
            return f"{as_text(float(f'{value * 100:.15g}'))}%"
        if isinstance(value, float):
            return as_text(float(f"{value:.15g}"))  # Excel's own precision
    return as_text(value)
