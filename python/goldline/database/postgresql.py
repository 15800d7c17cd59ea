"""PostgreSQL: its driver, its catalog and its types."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from goldline.database.address import Address
from goldline.errors import GoldlineError, InputError
from goldline.sql import identifier

# Ends the comment of each table that Goldline made. Unlike an oid, it outlives dump and restore.
MARK = "Published by Goldline."
TIMES = {"date", "timestamp", "timestamptz"}
NUMBERS = {"int2", "int4", "int8", "float4", "float8", "numeric"}
READ_AS_THEY_ARE = TIMES | NUMBERS - {"numeric"} | {"bool", "bytea"}
# By DuckDB's type: PostgreSQL's, and the one in which DuckDB hands it over. Any other is text.
PUBLISHED_TYPES = {
    "boolean": ("bool", "boolean"),
    **dict.fromkeys(["tinyint", "smallint", "integer"], ("int4", "integer")),
    **dict.fromkeys(["bigint", "hugeint"], ("int8", "bigint")),
    **dict.fromkeys(["float", "double", "decimal"], ("float8", "double")),
    "date": ("date", "date"),
    "timestamp": ("timestamp", "timestamp"),
    "timestamp with time zone": ("timestamptz", "timestamptz"),
}
CATALOG = """
    select relname::text, coalesce(obj_description(class.oid, 'pg_class'), ''), attname::text,
        coalesce(base.typname, declared.typname)::text,
        coalesce(col_description(class.oid, attnum), '')
    from pg_class as class
    join pg_namespace as namespace on namespace.oid = relnamespace
    join pg_attribute on attrelid = class.oid and attnum > 0 and not attisdropped
    join pg_type as declared on declared.oid = atttypid
    left join pg_type as base on base.oid = declared.typbasetype
    where nspname = $1 and relkind in ('r', 'p', 'v', 'm', 'f')
    order by relname, attnum"""


@dataclass
class Table:
    relation: str
    comment: str = ""
    types: dict[str, str] = field(default_factory=dict)
    column_comments: dict[str, str] = field(default_factory=dict)

    @property
    def is_published(self) -> bool:
        return self.comment.endswith(MARK)


class Session:
    """Statements run in a transaction, which only `commit` makes last."""

    def __init__(self, connection: Any, schema: str) -> None:
        self._connection, self.schema = connection, schema

    def execute(self, statements: str) -> None:
        """Not through `executescript`, which commits first."""
        with self._connection.cursor() as cursor:
            cursor.adbc_statement.set_sql_query(statements)
            cursor.adbc_statement.execute_update()

    def fetch(self, query: str, *parameters: object) -> pa.Table:
        with self._connection.cursor() as cursor:
            cursor.execute(query, parameters or None)
            return cursor.fetch_arrow_table()

    def append(self, table: str, rows: pa.RecordBatchReader) -> None:
        with self._connection.cursor() as cursor:
            cursor.adbc_ingest(table, rows, mode="append", db_schema_name=self.schema)

    def commit(self) -> None:
        self._connection.commit()

    def relation(self, table: str) -> str:
        return f"{identifier(self.schema)}.{identifier(table)}"

    def start_snapshot(self) -> None:
        self.execute("set transaction isolation level repeatable read, read only")

    def start_writing(self) -> None:
        """Wait for any other publication to this schema, and then see what it left."""
        self.execute("""set transaction isolation level read committed;
            set local lock_timeout = '10min'; set local standard_conforming_strings = on""")
        self.fetch("select pg_advisory_xact_lock(hashtext('goldline ' || $1))::text", self.schema)

    def has_schema(self) -> bool:
        return bool(self.fetch("select 1 from pg_namespace where nspname = $1", self.schema))

    def tables(self) -> dict[str, Table]:
        found: dict[str, Table] = {}
        columns = (column.to_pylist() for column in self.fetch(CATALOG, self.schema).columns)
        for name, comment, column, kind, column_comment in zip(*columns, strict=True):
            table = found.setdefault(name, Table(self.relation(name), comment))
            table.types[column], table.column_comments[column] = kind, column_comment
        return found

    def rows(self, table: Table, condition: str = "true", *parameters: object) -> pa.Table:
        cells = (f"{_cell(name, kind)} as {identifier(name)}" for name, kind in table.types.items())
        query = f"select {', '.join(cells)} from {table.relation} where {condition}"
        rows = self.fetch(query, *parameters)
        for at, (name, kind) in enumerate(table.types.items()):
            if kind in ("numeric", "money"):
                rows = rows.set_column(at, name, _as_numbers(rows[name]))
        return rows


@contextmanager
def connected(address: Address) -> Iterator[Session]:
    try:
        from adbc_driver_postgresql import dbapi
    except ImportError:
        raise InputError("PostgreSQL needs its driver: install goldline[postgres].") from None
    try:
        with dbapi.connect(address.url) as connection:
            yield Session(connection, address.schema)
    except (dbapi.Error, OSError, pa.ArrowException) as error:
        # The driver adds the query, which is Goldline's and can be long.
        cause = str(error).partition("Query was:")[0].strip()
        raise GoldlineError(f"{address}: {address.without_password(cause)}") from None


def _cell(name: str, kind: str) -> str:
    """The driver gives money in cents, char(n) padded, and uuid and the like as bytes."""
    column = identifier(name)
    if kind in READ_AS_THEY_ARE or kind.removeprefix("_") in READ_AS_THEY_ARE:
        return f"{column}::{kind}"
    if kind in ("json", "jsonb"):
        return f"{column} #>> '{{}}'"
    if kind == "money":
        return f"{column}::numeric::text"
    return f"{column}::text[]" if kind.startswith("_") else f"{column}::text"


def _as_numbers(texts: pa.ChunkedArray) -> pa.ChunkedArray:
    """`numeric` has no fixed scale. It stays exact if one scale fits the whole column."""
    fractions = pc.replace_substring_regex(texts, r"^[^.]*\.?", "")
    scale = pc.max(pc.utf8_length(fractions)).as_py() or 0
    try:
        return texts.cast(pa.decimal128(38, min(scale, 38)))
    except pa.ArrowInvalid:
        return texts.cast(pa.float64())
