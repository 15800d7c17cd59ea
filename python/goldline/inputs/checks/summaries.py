"""Rows and files that sum up the data, and would be scored as more of it."""

from goldline.inputs.headers import is_wide
from goldline.inputs.parts import Grid
from goldline.inputs.reading import Reading

SUM_TITLE = "(((grand|sub) ?)?totals?|sum|summe|gesamt):?"


def is_summary(grid: Grid, query: str, reading: Reading) -> bool:
    """A file beside the runs' folders is a run too only if it has a field that is scored."""
    if not grid.source.is_beside_runs or not reading.fields.known:
        return False
    names = reading.connection.sql(f"select distinct trim(field_name) from ({query})").fetchall()
    if any(name is None or name in reading.fields.known for (name,) in names):
        return False
    reading.note(f"{grid.place} lies beside the runs and has no scored field, so it was left out.")
    return True


def delete_sums(grid: Grid, table: str, reading: Reading) -> None:
    """A wide sheet's row of sums has a title in place of an id, and nothing but figures."""
    if not is_wide(grid, reading.fields.specified):
        return
    titles = reading.connection.execute(f"""
        delete from {table} where document_id in (
            select document_id from {table} where regexp_full_match(document_id, '{SUM_TITLE}', 'i')
            group by document_id
            having bool_and(coalesce(trim(value), '') = '' or regexp_matches(value, '[0-9]')))
        returning document_id""")
    for (title,) in sorted(set(titles.fetchall())):
        reading.note(f'{grid.place}: the row "{title}" sums up the sheet, and was left out.')
