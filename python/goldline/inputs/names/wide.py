"""A row for each document and a column for each field, as long rows."""

from goldline.errors import InputError
from goldline.inputs.parts import Column, Grid
from goldline.inputs.reading import Reading
from goldline.sql import literal


def unpivot(
    grid: Grid,
    details: dict[str, str],
    fields: dict[str, Column],
    confidences: dict[str, str],
    reading: Reading,
) -> str:
    """`details` has SQL for each of Goldline's own columns, and `confidences` for some fields."""
    is_labels = grid.source.table.name == "labels"
    shared_confidence = details.pop("confidence", None)

    def cell(name: str, column: Column) -> str:
        members = {"field_name": literal(name), "value": column.text}
        if any(other.value_type for other in fields.values()):
            members["value_type"] = column.value_type or "null"
        if confidences or shared_confidence:
            members["confidence"] = confidences.get(name) or shared_confidence or "null"
        return "{" + ", ".join(f"{key}: ({sql})::varchar" for key, sql in members.items()) + "}"

    cells = ", ".join(cell(name, column) for name, column in fields.items())
    columns = ", ".join(f"{column} as {name}" for name, column in details.items())
    rows = f"select {columns}, [{cells}] as cells from ({grid.query})"
    # A row that has an id and no value is still waiting for its annotator.
    is_read = "list_bool_or([trim(cell.value) <> '' for cell in cells])" if is_labels else "true"
    if is_labels and "is_complete" in details:
        is_read += " or trim(is_complete::varchar) <> ''"

    [(repeated, waiting, waiting_count)] = reading.connection.sql(f"""
        select min(document_id) filter (is_read and differs),
            min(document_id) filter (not is_read), count(*) filter (not is_read)
        from (
            select document_id, ({is_read}) is true as is_read, min(cells) <> max(cells) as differs
            from ({rows}) where document_id is not null group by is_read, {", ".join(details)})
    """).fetchall()
    if repeated is not None:
        raise InputError(
            f'{grid.place} has rows for document_id "{repeated}" that differ. Keep one, or tell '
            "them apart with a column run_id, annotator_id, revision or item_id. For a row a "
            "value, name the columns field_name and value."
        )
    if waiting_count:
        reading.note(
            f"{grid.place}: rows with an id and no value are not labelled yet, and were left out: "
            f'{waiting_count:,}, such as "{waiting}".'
        )
    rows = f"from ({rows}) where {is_read}"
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
