"""Lists that a data frame left in the cells of a sheet, as JSON or as Python prints them."""

import ast
from contextlib import suppress
from typing import Any

from goldline.inputs.cells.grids import grid_of
from goldline.inputs.cells.json_text import DECODER
from goldline.inputs.headers import roots_of
from goldline.inputs.parts import VALUE_TABLES, Grid
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.values import Values
from goldline.sql import literal

SPREAD = ["field_name", "value", "value_type", "item_id"]


def lists_spread(grid: Grid, query: str, reading: Reading) -> str:
    """The grid's long rows, with a row for each member. Only a field known as a list has any."""
    if not grid.is_sheet or grid.source.table.name not in VALUE_TABLES or not reading.fields.lists:
        return query
    names = ", ".join(map(literal, sorted(roots_of(reading.fields.lists))))
    cells = reading.connection.sql(f"""
        select distinct field_name, value from ({query})
        where field_name in ({names}) and value like '[%]'""")
    values = Values(grid.source.table, reading)
    rows = [
        (name, text, row["field_name"], row["value"], row.get("item_id"))
        for name, text in cells.fetchall()
        if (members := _members(text)) is not None
        for row in values.rows(members, name, {})
    ]
    if not rows:
        return query
    columns = [list(column) for column in zip(*rows, strict=True)]
    found = grid_of(grid.source, grid.place, ["name", "cell", *"fvi"], columns, reading)
    name, cell, field_name, value, item_id = found.columns
    own = reading.connection.sql(query).columns
    chosen = (
        f"if(cell is null, {f'sheet.{c}' if c in own else 'null'}, members.{c}) as {c}"
        for c in SPREAD
    )
    return f"""
        select {", ".join([*(f"sheet.{c}" for c in own if c not in SPREAD), *chosen])}
        from ({query}) as sheet left join (
            select {name.text} as holder, {cell.text} as cell, {field_name.text} as field_name,
                {value.text} as value, ({value.value_type or "null"})::varchar as value_type,
                {item_id.text} as item_id
            from ({found.query})
        ) as members on sheet.field_name = holder and sheet.value = cell"""


def _members(text: str) -> list[Any] | None:
    for parse in (DECODER.decode, ast.literal_eval):
        # NumPy prints no commas, and Python would join such strings into one.
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            members = parse(text if parse is not ast.literal_eval else text.replace("' '", "', '"))
            return members if isinstance(members, list) else None
    return None
