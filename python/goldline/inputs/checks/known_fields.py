"""Extractions in a shape that nothing recognised would score 0%, and look like a bad model."""

from goldline.errors import InputError
from goldline.inputs.headers import by_folded, folded
from goldline.inputs.parts import ENTITY_KEYS
from goldline.inputs.reading import Reading, listed


def refuse_unknown_shape(extractions: str, labels: str, reading: Reading) -> None:
    """Long rows, entities and named formats are understood, whatever their fields are called."""
    keys = {
        name
        for table, role, names in reading.assumptions
        if (table, role) == ("extractions", "fields")
        for name in names
    }
    if not keys or "extractions" in reading.tables_in_formats:
        return
    known = by_folded(reading.fields.known)
    if not known or any(key in ENTITY_KEYS or folded(key) in known for key in keys):
        return
    cells = "select document_id::varchar as id, trim(field_name) as name, trim(value) as value"
    given = f"({cells} from ({extractions}) where trim(value) <> '')"
    rows = reading.connection.sql(f"select distinct name from {given}").fetchall()
    found = [name for (name,) in rows if name]
    if not found or any(folded(name) in known for name in found):
        return
    pairs = reading.connection.sql(f"""
        select labelled.name, mode(given.name) from {given} as given
        join ({cells} from ({labels})) as labelled using (id, value) group by 1""").fetchall()
    likely = listed(f"{alias} for {name}" for name, alias in pairs)
    raise InputError(
        f"The extractions have none of the labelled fields ({listed(known.values())}), and are in "
        f"no format that Goldline knows. They have: {listed(found)}. If the fields sit under one "
        "key, name it with --fields-key. If they go by other names, put those in the column "
        f"aliases of field_specs{f', such as {likely}' if likely else ''}."
    )
