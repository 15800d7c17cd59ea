"""Small steps on the tables of a connection's default database."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress

import duckdb

from goldline.sql import identifier

Connection = duckdb.DuckDBPyConnection


def columns_of(connection: Connection, table: str) -> list[str]:
    """Empty if there is no such `schema.table`."""
    query = """select column_name from duckdb_columns()
        where database_name = current_database() and schema_name || '.' || table_name = $1
        order by column_index"""
    return [name for (name,) in connection.execute(query, [table]).fetchall()]


def has(connection: Connection, table: str) -> bool:
    return bool(columns_of(connection, table))


def provide(connection: Connection, table: str, column_types: Mapping[str, str]) -> None:
    """Create the table, or add the columns that it lacks, which are NULL in the rows it has."""
    present = columns_of(connection, table)
    lacking = [
        f"{identifier(name)} {kind}" for name, kind in column_types.items() if name not in present
    ]
    if not present:
        connection.execute(f"create table {table} ({', '.join(lacking)})")
        return
    for definition in lacking:
        connection.execute(f"alter table {table} add column {definition}")


@contextmanager
def transaction(connection: Connection) -> Iterator[None]:
    connection.execute("begin")
    try:
        yield
        connection.execute("commit")
    except BaseException:
        with suppress(duckdb.Error):
            connection.execute("rollback")
        raise
