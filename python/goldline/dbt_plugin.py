"""The dbt-duckdb plugin that profiles.yml names.

It lands the example or upgrades the warehouse, and publishes the marts.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.exceptions import DbtRuntimeError

from goldline.errors import GoldlineError, InputError
from goldline.storage.formats import upgrade
from goldline.storage.layout import record_build
from goldline.storage.publish import Mart, publish


class Plugin(BasePlugin):  # type: ignore[misc]
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self.marts_path = Path(plugin_config["marts"])
        self.lands_example = plugin_config.get("land_example", False)
        # dbt makes thousands of objects a node, and would collect garbage after every 700.
        gc.set_threshold(100_000)

    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        self.path = Path(creds.path)
        self.path.parent.mkdir(parents=True, exist_ok=True)

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self.connection = conn
        with _as_dbt_error():
            if self.lands_example:
                _land_example(conn)
            else:
                upgrade(conn, self.path)

    def store(self, target_config: Any) -> None:
        marts = [
            Mart(
                node["alias"],
                node["relation_name"],
                node["description"],
                {name: column["description"] for name, column in node["columns"].items()},
            )
            for node in target_config.config["marts"]
        ]
        parquet = bool(target_config.config["parquet"])
        with self.connection.cursor() as cursor, _as_dbt_error():
            publish(cursor, marts, self.marts_path, parquet, approve=lambda: record_build(cursor))


@contextmanager
def _as_dbt_error() -> Iterator[None]:
    """dbt prints a traceback for any error but its own."""
    try:
        yield
    except GoldlineError as error:
        raise DbtRuntimeError(str(error)) from None


def _land_example(connection: duckdb.DuckDBPyConnection) -> None:
    """Fill an empty database. One that holds anything but the example is refused."""
    tables = connection.execute("select table_schema, table_name from information_schema.tables")
    names = {".".join(row) for row in tables.fetchall()}
    if "landed.example_marker" in names:
        return
    if names:
        raise InputError("The example target needs a database file of its own.")

    from goldline.example.generate import generate

    connection.execute("begin; create schema landed; create table landed.example_marker (x int)")
    for name, rows in generate().items():
        connection.register("generated", rows)
        connection.execute(f"create table landed.{name} as from generated; drop view generated")
    connection.execute("commit")
