"""CSV files, whose cells are all text."""

import contextlib
import csv
import itertools
import re
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from goldline.errors import InputError
from goldline.inputs.decode.text_files import open_source
from goldline.inputs.decode.titles import SEARCHED_ROWS, find_header, no_header
from goldline.inputs.parts import Column, Grid, Source
from goldline.inputs.reading import Reading
from goldline.sql import file_literal, literal

LONGEST_ROW_BYTES = 8_000_000
SEPARATORS = ",;\t|"
_OPEN_QUOTE = "has a quote that is not closed. Write a quote inside a value as two quotes."
_CSV_PROBLEMS = {
    "MISSING COLUMNS": "has fewer cells than the header. Give each row one cell a column.",
    "TOO MANY COLUMNS": "has more cells than the header. Quote values that hold the separator.",
    "LINE SIZE OVER MAXIMUM": f"is past the limit of {LONGEST_ROW_BYTES:,} bytes.",
}


def decode(source: Source, reading: Reading) -> Iterator[Grid]:
    path, connection, name = source.place, reading.connection, reading.new_name()
    # DuckDB is given the rows as UTF-8, with one kind of line end.
    copy = Path(reading.build.scratch.name) / f"{name}.csv"
    with open_source(source, reading) as text:
        lines = list(itertools.islice(text, SEARCHED_ROWS))
        if not any(map(str.strip, lines)):
            raise InputError(f"{path} is empty. It needs at least a header row.")
        top = [re.split(f"[{SEPARATORS}]", line) for line in lines]
        start = find_header(source, path, top, reading)
        if start is None:
            no_header(source, top, reading)
            return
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
    cells = list(map(Column, header, columns, strict=False))
    yield Grid(source, path, f"from {name}", cells, is_sheet=True)
