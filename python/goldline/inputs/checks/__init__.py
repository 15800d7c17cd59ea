"""Step 5: Goldline's own columns are read and checked, and what is no data is left out."""

from goldline.inputs.checks.confidences import scaled
from goldline.inputs.checks.spellings import respell
from goldline.inputs.checks.summaries import delete_sums, is_summary
from goldline.inputs.parts import Grid
from goldline.inputs.reading import Reading


def check(grid: Grid, query: str, reading: Reading) -> str | None:
    """The grid's long rows as they are landed, or None if it is left out."""
    if is_summary(grid, query, reading):
        return None
    query = respell(reading.connection, grid.place, scaled(grid, query, reading), reading.options)
    if not grid.is_sheet:
        return query
    name = reading.new_name()  # stored, so that the tidying is done once
    reading.connection.execute(f"create table {name} as {query}")
    delete_sums(grid, name, reading)
    return f"from {name}"
