"""OUT/warehouse.duckdb: the loaded batches, and what builds remember."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import duckdb

from goldline.engine.build import Build
from goldline.engine.nodes import column_definitions, new_rows
from goldline.engine.project import Node
from goldline.errors import GoldlineError, InputError
from goldline.sql import literal

FILE_NAME = "warehouse.duckdb"
FORMAT_VERSION = 1
# Where `dbt build` keeps the same tables, so that it and the command share one memory.
MEMORY = "warehouse.main_goldline"


class Warehouse:
    """The file, attached to a build. DuckDB's lock on it keeps a second build out."""

    def __init__(self, build: Build, out: Path, is_example: bool = False) -> None:
        self.build, self.connection, self.out = build, build.connection, out
        self.path = out.resolve() / FILE_NAME
        self._attach()
        self._check_format(is_example)
        for node in self._append_only():
            if self.has(f"main_goldline.{node.alias}"):
                build.remembered[node.name] = f"{MEMORY}.{node.alias}"

    def has(self, table: str) -> bool:
        query = """from information_schema.tables
            where table_catalog = 'warehouse' and table_schema || '.' || table_name = """
        return bool(self.connection.execute(query + literal(table)).fetchall())

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.connection.execute("begin")
        try:
            yield
            self.connection.execute("commit")
        except BaseException:
            with suppress(duckdb.Error):
                self.connection.execute("rollback")
            raise

    def land(self) -> None:
        """Give the build the loaded tables as its input."""
        for table in self.build.project.inputs:
            if self.has(f"landed.{table}"):
                self.build.land(table, f"from warehouse.landed.{table}")

    def remember(self) -> None:
        """Keep what the build added to the append-only models that it ran."""
        with self.transaction():
            self.connection.execute(f"create schema if not exists {MEMORY}")
            for node in self._append_only():
                if self.build.has_run(node.name):
                    table = f"{MEMORY}.{node.alias}"
                    self.connection.execute(f"""
                        create table if not exists {table} ({column_definitions(node)});
                        insert into {table} by name from {new_rows(node)}""")

    def _append_only(self) -> list[Node]:
        return [node for node in self.build.project.nodes.values() if node.kind == "incremental"]

    def _attach(self) -> None:
        try:
            self.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {self.out}: {error.strerror}.") from None
        try:
            self.connection.execute(f"attach {literal(self.path)} as warehouse")
        except duckdb.Error as error:
            if "lock" in str(error).lower() or "already attached" in str(error):
                raise GoldlineError(
                    f"Another build, load or program is using {self.path}. Try again when it has "
                    "finished. BI tools and queries should open marts.duckdb, which never blocks."
                ) from None
            raise GoldlineError(f"Cannot open {self.path}: {error}") from None

    def _check_format(self, is_example: bool) -> None:
        if not self.has("goldline_store.format"):
            is_used = self.has("main_goldline.sla_history") or self.has("landed.labels")
            self.connection.execute(f"""
                begin;
                create schema if not exists warehouse.goldline_store;
                create table warehouse.goldline_store.format as
                select {FORMAT_VERSION} as format_version,
                    {is_example and not is_used} as is_example;
                commit""")
        [(version, holds_example)] = self.connection.execute(
            "select format_version, is_example from warehouse.goldline_store.format"
        ).fetchall()
        if version > FORMAT_VERSION:
            raise InputError(f"{self.path} was written by a newer Goldline. Upgrade this one.")
        if holds_example != is_example:
            content = "the generated example" if holds_example else "your own data"
            raise InputError(f"{self.out} holds {content}. Give --out another folder.")
