"""A row for each document and a column for each field, as long rows."""

import duckdb

from goldline.errors import InputError
from goldline.inputs.names import folded
from goldline.sql import literal


def unpivot(
    connection: duckdb.DuckDBPyConnection,
    place: str,
    query: str,
    table: str,
    details: dict[str, str],
    fields: dict[str, str],
) -> str:
    """`details` and `fields` map a column's name in the result to its SQL in the query."""
    by_header = {folded(name): name for name in fields}
    confidences = {
        name: by_header[header + "confidence"]
        for header, name in by_header.items()
        if header + "confidence" in by_header and table == "extractions"
    }
    shared_confidence = details.pop("confidence", "null")
    cells = ", ".join(
        f"{{field_name: {literal(name)}, value: {column}::varchar, confidence: "
        f"{fields[confidences[name]] if name in confidences else shared_confidence}::varchar}}"
        for name, column in fields.items()
        if name not in confidences.values()
    )
    columns = ", ".join(f"{column} as {name}" for name, column in details.items())
    rows = f"select {columns}, [{cells}] as cells from ({query})"
    if table == "labels":
        # A row that has an id and no value is still waiting for its annotator.
        is_read = "list_bool_or([trim(cell.value) <> '' for cell in cells])"
        if "is_complete" in details:
            is_read += " or trim(is_complete::varchar) <> ''"
        rows = f"from ({rows}) where {is_read}"

    repeated = connection.sql(f"""
        select document_id from ({rows}) where document_id is not null
        group by {", ".join(details)} having min(cells) <> max(cells) order by 1 limit 1
    """).fetchall()
    if repeated:
        raise InputError(
            f'{place} has rows for document_id "{repeated[0][0]}" that differ. Keep one, or tell '
            "them apart with a column run_id, annotator_id, revision or item_id. For a row a "
            "value, name the columns field_name and value."
        )
    long_rows = f"select * exclude (cells), unnest(cells, recursive := true) from ({rows})"
    # A blank says "absent" only where the annotator looked at everything.
    partial = {
        "source": "lower(trim(source::varchar)) = 'hitl_confirmed'",
        "is_correction": "try_cast(is_correction as boolean)",
    }
    is_partial = " or ".join(["false", *(test for key, test in partial.items() if key in details)])
    if "is_complete" in details:
        is_partial = f"coalesce(not try_cast(is_complete as boolean), {is_partial})"
    return f"from ({long_rows}) where value is not null or ({is_partial}) is not true"
