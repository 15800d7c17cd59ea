"""OUT/warehouse.duckdb: the loaded batches, and what builds remember."""

import re
from pathlib import Path

import duckdb

from goldline.engine.build import Build
from goldline.engine.nodes import new_rows
from goldline.errors import GoldlineError, InputError
from goldline.sql import literal
from goldline.storage import summaries
from goldline.storage.formats import upgrade
from goldline.storage.layout import STORE, record_build
from goldline.storage.tables import has, provide, transaction

FILE_NAME = "warehouse.duckdb"
# Where `dbt build` keeps the same tables, so that it and the command share one memory.
MEMORY = "main_goldline"
IN_USE = re.compile("Could not set lock|used by another process|already attached")


class Warehouse:
    """The file, attached to a build. DuckDB's lock on it keeps a second build out."""

    def __init__(self, build: Build, out: Path, is_example: bool | None = False) -> None:
        """`is_example` is None for a command that brings no data, and so may open either kind."""
        self.build, self.out = build, out
        self.path = out.resolve() / FILE_NAME
        self._is_input = False
        self._attach()
        # As under dbt, the file is this connection's default database, so both run the same SQL.
        self.connection = build.connection.cursor()
        self.connection.execute("use warehouse; set enable_progress_bar = false")
        upgrade(self.connection, self.path, bool(is_example))
        if is_example is not None:
            self._refuse_mixture(is_example)
        for node in build.project.append_only:
            if self.has(f"{MEMORY}.{node.alias}"):
                build.remembered[node.name] = f"warehouse.{MEMORY}.{node.alias}"

    def has(self, table: str) -> bool:
        return has(self.connection, table)

    def land(self) -> None:
        """Give the build the loaded tables as its input."""
        self._is_input = True
        tables = [table for table in self.build.project.inputs if self.has(f"landed.{table}")]
        whole = {table: f"from warehouse.landed.{table}" for table in tables}
        self.build.land_all(whole)
        if self.has(summaries.SUMMARIES):
            needed = summaries.needed_rows(self.build, self.connection)
            self.build.reset()
            self.build.land_all(whole | needed)

    def remember(self) -> None:
        """Keep what the build added to the append-only models that it ran."""
        with transaction(self.connection):
            self.connection.execute(f"create schema if not exists {MEMORY}")
            for node in self.build.project.append_only:
                if self.build.has_run(node.name):
                    table = f"{MEMORY}.{node.alias}"
                    provide(self.connection, table, node.column_types)
                    self.connection.execute(f"insert into {table} by name from {new_rows(node)}")
            if self._is_input:
                record_build(self.connection)

    def _attach(self) -> None:
        try:
            self.out.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(f"Cannot make the folder {self.out}: {error.strerror}.") from None
        try:
            self.build.connection.execute(f"attach {literal(self.path)} as warehouse")
        except duckdb.Error as error:
            if IN_USE.search(str(error)):
                raise GoldlineError(
                    f"Another build, load or program is using {self.path}. Try again when it has "
                    "finished. BI tools and queries should open marts.duckdb, which never blocks."
                ) from None
            raise GoldlineError(f"Cannot open {self.path}: {error}") from None

    def _refuse_mixture(self, is_example: bool) -> None:
        [(holds_example,)] = self.connection.execute(
            f"select is_example from {STORE}.format"
        ).fetchall()
        if holds_example != is_example:
            content = "the generated example" if holds_example else "your own data"
            raise InputError(f"{self.out} holds {content}. Give --out another folder.")
