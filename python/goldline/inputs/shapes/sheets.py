"""Takes out of a grid what is no data: columns with no header, empty rows, repeated headers."""

import re
from dataclasses import replace

from goldline.errors import InputError
from goldline.inputs.headers import by_folded, folded, is_header, key_headers
from goldline.inputs.parts import Grid
from goldline.inputs.reading import Reading
from goldline.sql import literal

# pandas writes its index under no header or under the last of these, and reads it as the middle.
NO_HEADER = re.compile(r"\s*|Unnamed: \d+|__index_level_\d+__")


def tidied(grid: Grid, reading: Reading) -> Grid:
    named = []
    for number, column in enumerate(grid.columns, 1):
        if not NO_HEADER.fullmatch(column.header):
            named.append(replace(column, header=column.header.strip()))
            continue
        cells = f"select {column.text} from ({grid.query}) where trim({column.text}) <> '' limit 1"
        for (example,) in reading.connection.sql(cells).fetchall():
            reading.note(
                f'{grid.place}: column {number} holds values such as "{example[:40]}" under no '
                "header, and was not read."
            )
    grid = replace(grid, columns=named)
    if not grid.is_sheet:
        return grid
    is_filled = " or ".join(f"trim({column.text}) <> ''" for column in named)
    is_data = f"({is_filled}) and ({_repeated_header(grid, reading)}) is not true"
    return replace(grid, query=f"from ({grid.query}) where {is_data}")


def _repeated_header(grid: Grid, reading: Reading) -> str:
    """A test for the headers that joining files leaves among the rows."""
    keys = by_folded(key_headers(grid.source))
    headers = [folded(column.header) for column in grid.columns]
    marks = [at for at, header in enumerate(headers) if header in keys]
    if not marks:
        return "false"
    # Each file may spell its header its own way, and bring its own byte-order mark.
    gap = r"[\W_]*"
    names = "|".join(gap.join(map(re.escape, name)) for name in [*keys, *headers])
    pattern = literal(f"{gap}({names}){gap}")
    is_name = [f"regexp_full_match({grid.columns[at].text}, {pattern}, 'i')" for at in marks]
    rows = reading.connection.sql(f"""
        select distinct {", ".join(column.text for column in grid.columns)} from ({grid.query})
        where {" and ".join(is_name)}""")
    tests = []
    for row in rows.fetchall():
        cells = [cell or "" for cell in row]
        pairs = zip(map(folded, cells), headers, strict=True)
        if all(cell == header or {cell, header} <= keys.keys() for cell, header in pairs):
            texts = zip(grid.columns, cells, strict=True)
            tests.append(" and ".join(f"{column.text} = {literal(c)}" for column, c in texts))
        elif is_header(cells, grid.source):
            raise InputError(
                f"{grid.place} has a second header, with other columns: {', '.join(cells)}. Keep "
                f"the files apart, in a folder named {grid.source.table.name}."
            )
    if tests:
        reading.note(f"{grid.place}: rows that repeat the header were left out.")
    return " or ".join(tests) or "false"
