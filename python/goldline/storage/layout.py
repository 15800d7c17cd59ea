"""The tables that hold loaded batches. Rows are only ever added: `landed` is views over them.

A unit is what a batch can send again, such as one run's answer for one document. Loads that stand
share each distinct content of a unit, as a version, and `deliveries` says which load brought which.
"""

from collections.abc import Iterable, Mapping

from goldline.engine.project import InputTable
from goldline.sql import identifier, literal
from goldline.storage.tables import Connection, has, provide

STORE = "goldline_store"
RUN_ID = "coalesce(nullif(trim(run_id::varchar), ''), 'production')"
UNITS = {
    "extractions": ["document_id", RUN_ID],
    "labels": [
        "document_id",
        "coalesce(nullif(lower(trim(source)), ''), 'analyst_audit')",
        "coalesce(trim(annotator_id), '')",
    ],
    "documents": ["document_id"],
    "runs": ["run_id"],
    "rules": ["rule_id"],
    "eval_sets": ["eval_set", "document_id"],
    "frozen_eval_sets": ["eval_set"],
    "settings": ["name"],
}  # A table of the accuracy contract is one unit.
REVISED = ["extractions", "labels"]
REVISION = "coalesce(try_cast(revision as bigint), 0)"


def has_loads(connection: Connection) -> bool:
    return has(connection, f"{STORE}.loads")


def lay_out(connection: Connection, inputs: Mapping[str, InputTable]) -> None:
    """Bring the store and its views up to the tables and columns that the project declares."""
    connection.execute(f"""
        create schema if not exists landed;
        create table if not exists {STORE}.loads (load_id int, loaded_at timestamp, origin varchar,
            row_counts varchar, fingerprint varchar, withdrawn_at timestamp);
        create table if not exists {STORE}.deliveries (load_id int, table_name varchar,
            unit_key uhugeint, content_key hugeint, version_key bigint, first_revision bigint,
            last_revision bigint);
        create table if not exists {STORE}.assumptions (load_id int, table_name varchar,
            role varchar, names varchar[]);
        create table if not exists {STORE}.builds (built_at timestamp, last_load_id int)""")
    provide(connection, f"{STORE}.loads", {"has_value_types": "boolean"})
    for table, declared in inputs.items():
        texts = dict.fromkeys(declared.columns, "varchar")
        current = {"version_key": "bigint", "shift": "bigint", "load_id": "int"}
        current |= dict.fromkeys(declared.derived_columns, "double")
        provide(connection, f"{STORE}.{table}", {"version_key": "bigint"} | texts)
        provide(connection, f"{STORE}.current_{table}", current)
        if table == "documents":
            provide(connection, f"{STORE}.merged_documents", texts)
        show(connection, table)


def show(connection: Connection, table: str, field_name: str = "field_name") -> None:
    """Define the table's `landed` view."""
    changed = f"""replace ({field_name} as field_name, case when shift = 0 then revision
        else ({REVISION} + shift)::varchar end as revision)"""
    shown = f"""select * exclude (version_key, shift) {changed if table in REVISED else ""}
        from {STORE}.{table} join {STORE}.current_{table} using (version_key)"""
    if table == "documents":
        shown = f"from {STORE}.merged_documents"
    connection.execute(f"create or replace view landed.{table} as {shown}")


def record_build(connection: Connection) -> None:
    """Note how far the loads had got when a build judged them."""
    if has_loads(connection):
        connection.execute(f"""insert into {STORE}.builds
            select timezone('UTC', now()), max(load_id) from {STORE}.loads""")


def standing(table: str) -> str:
    """A query for the table's deliveries that are not withdrawn, each beside its load."""
    return f"""from {STORE}.deliveries join {STORE}.loads using (load_id)
        where table_name = '{table}' and withdrawn_at is null"""


def standing_rows(table: str) -> str:
    """A query for the rows of those deliveries, with their load_id."""
    return f"""from {STORE}.{table}
        join (select version_key, load_id {standing(table)}) using (version_key)"""


def unit_key(parts: Iterable[str]) -> str:
    return f"md5_number(to_json([{', '.join(parts)}]))"


def content_key(columns: Iterable[str]) -> str:
    """An aggregate that knows the same rows again.

    Hashes are added, not chained, so that row order plays no part. Blank cells are left out, so
    that a column which a later Goldline declares plays none either. Nor does a value's type, but
    for a number such as 1.234, which as text can be a thousand and more.
    """
    parts = {
        name: f"{literal(name + ':')} || strlen({identifier(name)}) || ':' || {identifier(name)}"
        for name in sorted(columns)
    }
    if "value_type" in parts:
        parts["value_type"] = """case when value_type = 'number'
            and regexp_full_match(value, '-?[1-9][0-9]{0,2}[.][0-9]{3}') then 'typed' end"""
    cells = ", ".join(parts.values())
    return f"sum(md5_number_lower(concat({cells})))"


def fingerprint(content_sums: Mapping[str, int | None]) -> str:
    """What knows a batch again, from the sum of each table's content keys."""
    return repr({table: str(total) for table, total in sorted(content_sums.items())})
