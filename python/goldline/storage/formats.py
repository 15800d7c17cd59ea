"""The version of a warehouse's layout, and the way up from earlier ones."""

import ast
from pathlib import Path

from goldline.engine.project import compiled_project
from goldline.errors import InputError
from goldline.storage.current import refresh_all
from goldline.storage.layout import (
    BY_DOCUMENT,
    STORE,
    content_key,
    document_key,
    fingerprint,
    has_loads,
    lay_out,
)
from goldline.storage.tables import Connection, columns_of, has, provide, transaction

FORMAT_VERSION = 2


def upgrade(connection: Connection, path: Path, is_example: bool = False) -> None:
    """Bring the connection's default database to today's format, wholly or not at all.

    Remembered tables need no step here: they gain columns when a build next adds to them.
    """
    with transaction(connection):
        if not has(connection, f"{STORE}.format"):  # it is new, or only dbt has built it
            is_used = any(
                has(connection, table) for table in ("main_goldline.sla_history", "landed.labels")
            )
            connection.execute(f"""
                create schema if not exists {STORE};
                create table {STORE}.format as select {FORMAT_VERSION} as format_version,
                    {is_example and not is_used} as is_example""")
        [(version,)] = connection.execute(f"select format_version from {STORE}.format").fetchall()
        if version > FORMAT_VERSION:
            raise InputError(f"{path} was written by a newer Goldline. Upgrade this one.")
        if version < FORMAT_VERSION:
            if has_loads(connection):
                _upgrade_loads(connection)
            connection.execute(f"update {STORE}.format set format_version = {FORMAT_VERSION}")


def _upgrade_loads(connection: Connection) -> None:
    project = compiled_project()
    lay_out(connection, project.inputs)
    provide(connection, f"{STORE}.deliveries", {"document_key": "ubigint"})
    connection.execute(f"update {STORE}.deliveries set document_key = {document_key('null')}")
    for table in project.inputs:
        _hash_again(connection, table)
    _fingerprint_again(connection)
    # Format 1 kept no list of builds, but each reported figure has its time.
    if has(connection, "main_goldline.sla_history"):
        connection.execute(f"""insert into {STORE}.builds
            select reported_at, max(load_id)
            from (select distinct reported_at from main_goldline.sla_history)
            join {STORE}.loads on loaded_at <= reported_at group by reported_at""")
    refresh_all(connection, project)


def _hash_again(connection: Connection, table: str) -> None:
    """Format 1 hashed cells by position, so a new column would make every old row look new."""
    columns = set(columns_of(connection, f"{STORE}.{table}")) - {"version_key"}
    document = document_key("min(document_id)" if table in BY_DOCUMENT else "null")
    connection.execute(f"""
        update {STORE}.deliveries
        set content_key = hashed.content_key, document_key = hashed.document_key
        from (select version_key, {content_key(columns)} as content_key, {document} as document_key
            from {STORE}.{table} group by version_key) as hashed
        where table_name = '{table}' and deliveries.version_key = hashed.version_key""")


def _fingerprint_again(connection: Connection) -> None:
    loads = connection.execute(f"select load_id, fingerprint from {STORE}.loads").fetchall()
    totals = connection.execute(
        f"select (load_id, table_name), sum(content_key) from {STORE}.deliveries group by all"
    )
    sums = dict(totals.fetchall())
    for load_id, old in loads:
        # Only the old fingerprint names the tables that came with no rows.
        new = fingerprint({table: sums.get((load_id, table)) for table in ast.literal_eval(old)})
        connection.execute(
            f"update {STORE}.loads set fingerprint = $1 where load_id = $2", [new, load_id]
        )
