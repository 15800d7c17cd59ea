"""Knows a stored unit again where the same file is now spelled differently.

Its load may have come before the specs that name its fields, or from a Goldline that kept no types:
that stored JSON's 1.0 as written, a typed 1.234 as 1.2340, and a zoned time in the machine's zone.
Taken for new, such a unit would undo the corrections that were loaded since.
"""

from goldline.engine.project import InputTable
from goldline.inputs.checks.spellings import SHARES
from goldline.inputs.parts import TIMES
from goldline.sql import identifier
from goldline.storage.field_names import renamed
from goldline.storage.layout import REVISED, STORE, content_key, standing
from goldline.storage.tables import Connection

MEASURES = [*SHARES, *TIMES, "revision", "span_start", "span_end", "window_days", "min_documents"]
OFFSET = r"(:\d\d(?:\.\d+)?)(?:Z|[+-]\d\d(?::?\d\d)?)$"


def recognise(connection: Connection, table: InputTable, untyped_loads: list[int]) -> None:
    """Give such units of the staged batch the content keys that they are stored under."""
    name = table.name
    field_name = renamed(connection, name) if name in REVISED else "field_name"
    if not untyped_loads and field_name == "field_name":
        return
    batch, units = f"memory.main.batch_{name}", f"memory.main.units_{name}"
    is_untyped = f"list_contains({untyped_loads}::int[], load_id)"
    old = f"""from {STORE}.{name} join (
        select version_key, unit_key, content_key, load_id from ({standing(name)})
        semi join (from {units} anti join ({standing(name)}) using (unit_key, content_key))
            using (unit_key)) using (version_key)"""
    cells = {column: identifier(column) for column in table.columns}
    old_cells = cells | {"field_name": field_name} if name in REVISED else cells
    if name in REVISED:
        # Only where the batch has a typed cell, since 1.50 and 1.5 are different texts.
        old = f"""from ({old}) left join (
            select unit_key as typed_unit, field_name as typed_field, {_by_value("value")} as worth,
                min(value) as typed_value, min(value_type) as typed_as
            from {batch} where value_type is not null group by all)
            on typed_unit = unit_key and typed_field = {field_name}
                and worth = if({is_untyped}, {_by_value("value")}, null)"""
        old_cells["value"] = "coalesce(typed_value, value)"
        old_cells["value_type"] = "coalesce(typed_as, value_type)"

    def keys(rows: str, spelled: dict[str, str], *by: str) -> str:
        loose = ", ".join(
            f"{_by_value(sql, True) if column in MEASURES else sql} as {identifier(column)}"
            for column, sql in spelled.items()
        )
        return f"""select {", ".join(by)}, {content_key(table.columns)} as loose_key
            from (select {", ".join(by)}, {loose} {rows}) group by all"""

    connection.execute(f"""
        update {units} as units set content_key = known.content_key from (
            select unit_key, arg_max(content_key, load_id) as content_key
            from ({keys(old, old_cells, "unit_key", "content_key", "load_id")})
            join ({keys(f"from {batch}", cells, "unit_key")}) using (unit_key, loose_key)
            group by unit_key) as known
        where units.unit_key = known.unit_key""")


def _by_value(cell: str, is_instant: bool = False) -> str:
    """One spelling of a number or a time. A field's time counts as it was written."""
    moment = f"try_cast(regexp_replace({cell}, '{OFFSET}', '\\1') as timestamp)"
    if is_instant:
        utc = f"make_timestamp(epoch_us(try_cast({cell} as timestamptz)))"
        moment = f"if(regexp_matches({cell}, '{OFFSET}'), {utc}, {moment})"
    return f"""coalesce(case
        when regexp_full_match({cell}, '-?\\d+') then {cell}
        when regexp_full_match({cell}, '-?[\\d.]+([eE][+-]?\\d+)?')
            then printf('%.15g', try_cast({cell} as double) + 0)
        when regexp_matches({cell}, '^\\d{{4}}-') then {moment}::varchar end, {cell})"""
