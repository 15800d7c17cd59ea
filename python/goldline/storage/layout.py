"""The tables that hold loaded batches. Rows are only ever added: `landed` is views over them.

A unit is what a batch can send again, such as one run's answer for one document. Loads that stand
share each distinct content of a unit, as a version, and `deliveries` says which load brought which.
All that is worked out from them has a `document_key`, so that a load redoes only its own documents.
"""

from collections.abc import Iterable, Mapping

from goldline.engine.project import InputTable, Project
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
VERSIONS_A_LOAD = 10**10  # a version_key starts with the load that first brought it
REVISED = ["extractions", "labels"]
BY_DOCUMENT = ["documents", *REVISED]
# The deliveries that stand for the documents in hand, each with its load's time.
IN_HAND = "temp.in_hand"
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
            last_revision bigint, document_key ubigint);
        create table if not exists {STORE}.document_summaries (document_key ubigint,
            listed_load_id int, labelled_load_id int, answered_load_id int, is_plain boolean,
            document_id varchar, loose_key ubigint, customer_id varchar, doc_class varchar,
            processed_date date, row_count bigint, rules_key hugeint, latest_hours double);
        create table if not exists {STORE}.assumptions (load_id int, table_name varchar,
            role varchar, names varchar[]);
        create table if not exists {STORE}.builds (built_at timestamp, last_load_id int)""")
    provide(connection, f"{STORE}.loads", {"has_value_types": "boolean"})
    by_document = {"document_key": "ubigint"}
    for table, declared in inputs.items():
        texts = dict.fromkeys(declared.columns, "varchar")
        current = {"version_key": "bigint", "shift": "bigint", "load_id": "int"}
        if table == "extractions":
            current["late_hours"] = "double"
        provide(connection, f"{STORE}.{table}", {"version_key": "bigint"} | texts)
        provide(connection, f"{STORE}.current_{table}", current | by_document)
        if table == "documents":
            provide(connection, f"{STORE}.merged_documents", texts | by_document)
        show(connection, table)


def show(connection: Connection, table: str, field_name: str = "field_name") -> None:
    """Define the table's `landed` view."""
    rows = f"from {STORE}.merged_documents"
    if table != "documents":
        rows = shown(table, f"{STORE}.{table}", f"{STORE}.current_{table}", field_name)
    connection.execute(
        f"create or replace view landed.{table} as select * exclude (document_key) from ({rows})"
    )


def shown(table: str, stored: str, current: str, field_name: str) -> str:
    """A query for those of a table's `stored` rows whose versions are in `current`."""
    changed = f"""replace ({field_name} as field_name, case when shift = 0 then revision
        else ({REVISION} + shift)::varchar end as revision)"""
    return f"""select * exclude (version_key, shift) {changed if table in REVISED else ""}
        from {stored} join {current} using (version_key)"""


def record_build(connection: Connection) -> None:
    """Note how far the loads had got when a build judged them."""
    if has_loads(connection):
        connection.execute(f"""insert into {STORE}.builds
            select timezone('UTC', now()), max(load_id) from {STORE}.loads""")


def standing(table: str) -> str:
    """A query for the table's deliveries that are not withdrawn, each beside its load."""
    return f"""from {STORE}.deliveries join {STORE}.loads using (load_id)
        where table_name = '{table}' and withdrawn_at is null"""


def take_in_hand(connection: Connection, keys: str | None = None) -> None:
    """Fill IN_HAND for every document, or for those whose document_key a query gives."""
    connection.execute(f"""create or replace temp table {IN_HAND} as
        select deliveries.*, loaded_at from {STORE}.deliveries join {STORE}.loads using (load_id)
        {f"semi join ({keys}) using (document_key)" if keys else ""} where withdrawn_at is null""")


def in_hand(table: str) -> str:
    return f"from {IN_HAND} where table_name = '{table}'"


def rows_in_hand(table: str) -> str:
    """A query for the rows of those deliveries, with their load_id and document_key."""
    return f"""from {STORE}.{table}
        join (select version_key, load_id, document_key {in_hand(table)}) using (version_key)"""


def short_hash(text: str) -> str:
    """DuckDB's own md5_number_lower takes several times as long."""
    return f"(md5_number({text}) >> 64)::ubigint"


def document_key(document_id: str = "document_id") -> str:
    """All that has no document shares the key of a NULL."""
    return short_hash(f"coalesce({document_id}::varchar, '')")


def as_staged(project: Project, table: str, rows: str, *given: str) -> str:
    """A query for rows as a build reads them. They have only the `given` columns of the table."""
    declared = project.inputs[table]
    cells = ", ".join(
        identifier(name) if name in given else f"null::varchar as {identifier(name)}"
        for name in declared.columns + declared.derived_columns
    )
    code = project.nodes[f"stg_goldline__{table}"].code
    return code.replace(declared.relation, f"(select {cells} from ({rows}))") + "\n"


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
    return f"sum({short_hash(f'concat({cells})')})"


def fingerprint(content_sums: Mapping[str, int | None]) -> str:
    """What knows a batch again, from the sum of each table's content keys."""
    return repr({table: str(total) for table, total in sorted(content_sums.items())})
