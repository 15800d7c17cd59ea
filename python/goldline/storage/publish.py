"""Writes the marts to a new file and swaps it in, so that readers never see part of a build."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import duckdb

from goldline.engine.schedule import run_on_cursors
from goldline.errors import GoldlineError
from goldline.sql import identifier, literal
from goldline.storage import parquet

# BI drivers embed their own DuckDB, and none of 1.x opens a file in the format of 2.0.
OLDEST_READER = "v1.2.0"

# By a column's name, else its type. DuckDB would try every method, and pick a slow one for text.
COMPRESSION = {
    **dict.fromkeys(
        ["expected_value", "extracted_value", "expected_parsed", "extracted_parsed"], "zstd"
    ),
    **dict.fromkeys(["input", "expected", "got"], "zstd"),
    **dict.fromkeys(["BIGINT", "DATE"], "bitpacking"),
    **dict.fromkeys(["BOOLEAN", "confidence"], "uncompressed"),
    "DOUBLE": "rle",  # a window's figures stand until an audit enters or leaves it
}


@dataclass(frozen=True)
class Mart:
    name: str
    relation: str
    description: str
    column_descriptions: Mapping[str, str]
    parents: Sequence[str] = ()

    @property
    def draft(self) -> str:
        return f"draft.main.{identifier(self.name)}"


def publish(
    connection: duckdb.DuckDBPyConnection,
    marts: Sequence[Mart],
    path: Path,
    with_parquet: bool = False,
    approve: Callable[[], None] | None = None,
) -> None:
    """`approve` may read each mart's draft, and stops the publication by raising.

    The caller holds the warehouse's lock, so any draft that is found is a dead build's.
    """
    path = path.resolve()
    draft = path.with_name(f".{path.name}.draft")
    drafts = {mart.name: mart.draft for mart in marts}
    with_parquet = parquet.is_wanted(path.parent, with_parquet)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for leftover in path.parent.glob(f"{draft.name}*"):
            leftover.unlink()
        with _attached(connection, draft):
            run_on_cursors(connection, marts, _write_table)
            connection.execute("checkpoint draft")
            if approve:
                approve()
            copies = parquet.write(connection, drafts, path.parent) if with_parquet else None
        # A log left by a reader that wrote to the old file does not belong to the new one.
        path.with_name(f"{path.name}.wal").unlink(missing_ok=True)
        draft.replace(path)
    except (OSError, duckdb.IOException) as error:
        raise GoldlineError(f"Cannot publish {path}: {error}") from error
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
    try:
        if copies:
            parquet.swap_in(copies, drafts)
    except OSError as error:
        raise GoldlineError(f"Published {path}, but its Parquet copies failed: {error}") from error


@contextlib.contextmanager
def _attached(connection: duckdb.DuckDBPyConnection, draft: Path) -> Iterator[None]:
    options = f"storage_version '{OLDEST_READER}', recovery_mode no_wal_writes"
    connection.execute(f"attach {literal(draft)} as draft ({options})")
    try:
        yield
    finally:
        with contextlib.suppress(duckdb.Error):
            connection.execute("detach draft")


def _write_table(connection: duckdb.DuckDBPyConnection, mart: Mart) -> None:
    table = mart.draft
    comments = [f"comment on table {table} is {literal(mart.description.strip())}"] + [
        f"comment on column {table}.{identifier(column)} is {literal(text)}"
        for column, text in mart.column_descriptions.items()
    ]
    statements = [
        f"create table {table} ({_column_definitions(connection, mart)})",
        *comments,
        f"insert into {table} from {mart.relation}",
    ]
    connection.execute(f"begin; {'; '.join(statements)}; commit")


def _column_definitions(connection: duckdb.DuckDBPyConnection, mart: Mart) -> str:
    rows = connection.table(mart.relation)
    definitions = []
    for name, kind in zip(rows.columns, map(str, rows.types), strict=True):
        method = COMPRESSION.get(name) or COMPRESSION.get(kind)
        compression = f" using compression {method}" if method else ""
        definitions.append(f"{identifier(name)} {kind}{compression}")
    return ", ".join(definitions)
