"""Batches that were read before the specs or labels that name their fields.

A header finds its field in the `landed` views, so the order of loads makes no difference to it.
What cannot be put right there is reported.
"""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from goldline.inputs.headers import assign, roots_of
from goldline.inputs.reading import Fields, listed
from goldline.sql import literal
from goldline.storage.layout import STORE
from goldline.storage.tables import Connection, has


def renamed(connection: Connection, table: str) -> str:
    """SQL for a stored row's field_name, under today's specs and labels."""
    headers = _assumed(connection, table, "fields")
    if not headers:
        return "field_name"
    known = _fields(connection).naming(table)
    roots = roots_of(known)
    loads: dict[tuple[str, str], set[int]] = defaultdict(set)
    for load_id, names in headers:
        with suppress(ValueError):  # rivals keep their names, which input_issues then lists
            for old, new in assign(names, roots).items():
                if old != new:
                    loads[old, new].add(load_id)
    for load_id, [name] in _assumed(connection, table, "objects"):
        if name in known and f"{name}.value" not in known:
            loads[f"{name}.value", name].add(load_id)
    cases = [
        f"""when load_id in ({", ".join(map(str, sorted(ids)))})
            and starts_with(field_name || '.', {literal(old + ".")})
            then {literal(new)} || field_name[{len(old) + 1}:]"""
        for (old, new), ids in sorted(loads.items(), reverse=True)
    ]
    return f"case {' '.join(cases)} else field_name end" if cases else "field_name"


def misread_loads(connection: Connection) -> Iterator[str]:
    """Words for each load that today's specs and labels would read otherwise."""
    fields = _fields(connection)
    found: dict[int, set[str]] = defaultdict(set)
    for table in ("labels", "extractions"):
        for load_id, names in _assumed(connection, table, "details"):
            found[load_id].update(assign(set(names) - {"document_id"}, fields.specified))
        for load_id, names in _assumed(connection, table, "serials"):
            named = {name: name for name in names} | assign(names, fields.specified)
            dates = fields.dates(named.values())
            found[load_id].update(name for name in names if named[name] in dates)
        for load_id, names in _assumed(connection, table, "envelopes"):
            if known := fields.naming(table):
                found[load_id].update(set(names) - roots_of(known))
    for load_id, misread in sorted(found.items()):
        if misread:
            yield (
                f"load {load_id} came before the specs or labels that say how to read "
                f"{listed(misread)}. Withdraw it and load it again, or these are scored wrongly."
            )


def _fields(connection: Connection) -> Fields:
    return Fields(connection, "from landed.field_specs", ["from landed.labels"])


def _assumed(connection: Connection, table: str, role: str) -> list[tuple[int, list[str]]]:
    if not has(connection, f"{STORE}.assumptions"):
        return []
    return connection.execute(f"""
        select load_id, names from {STORE}.assumptions join {STORE}.loads using (load_id)
        where table_name = '{table}' and role = '{role}' and withdrawn_at is null""").fetchall()
