"""The dbt-duckdb plugin that profiles.yml names.

It lands the example or upgrades the warehouse, and publishes the marts. A database's URL comes
straight from the environment, since dbt would write a var or a profile's setting to its logs.
"""

import gc
import os
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.exceptions import DbtRuntimeError
from dbt.flags import get_flags

from goldline.database.address import Address
from goldline.engine.functions import register_functions
from goldline.errors import GoldlineError, InputError
from goldline.storage.formats import upgrade
from goldline.storage.layout import record_build
from goldline.storage.publish import Model, publishing
from goldline.storage.warehouse import FILE_NAME


class Plugin(BasePlugin):  # type: ignore[misc]
    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self.marts_path = Path(plugin_config["marts"])
        self.lands_example = plugin_config.get("land_example", False)
        self.source = self.destination = None
        if not self.lands_example and get_flags().WHICH == "build":
            with _as_dbt_error():
                self.source = _address("GOLDLINE_FROM", "GOLDLINE_FROM_SCHEMA", "public")
                self.destination = _address(
                    "GOLDLINE_PUBLISH_TO", "GOLDLINE_PUBLISH_SCHEMA", "goldline"
                )
        # dbt makes thousands of objects a node, and would collect garbage after every 700.
        gc.set_threshold(100_000)

    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        self.path = Path(creds.path)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.source:  # now, before dbt opens the warehouse
            with _as_dbt_error():
                _load(self.source, self.path)
            self.source = None

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self.connection = conn
        register_functions(conn)
        with _as_dbt_error():
            if self.lands_example:
                _land_example(conn)
            else:
                upgrade(conn, self.path)

    def store(self, target_config: Any) -> None:
        config = target_config.config
        compiled_folder = Path(get_flags().PROJECT_DIR, config["compiled_folder"])
        models = [_model(node, compiled_folder) for node in config["models"]]
        with self.connection.cursor() as cursor, _as_dbt_error():
            with publishing(cursor, models, self.marts_path, bool(config["parquet"])) as draft:
                draft.finish(cursor)
                record_build(cursor)
            if self.destination:
                from goldline.database.publish import publish

                publish(cursor, self.marts_path, self.destination)


def _address(url_name: str, schema_name: str, default_schema: str) -> Address | None:
    url = os.environ.get(url_name)
    return Address(url, os.environ.get(schema_name) or default_schema) if url else None


def _load(source: Address, warehouse: Path) -> None:
    from goldline.cli.load import load

    if warehouse.name != FILE_NAME:
        raise InputError(f"GOLDLINE_FROM needs the target's file to be named {FILE_NAME}.")
    load(
        Namespace(
            folder=source.url,
            from_schema=source.schema,
            out=warehouse.parent,
            encoding=[],
            fields_key=None,
            confidence_scale=[],
            date_order=None,
        )
    )


def _model(node: dict[str, Any], compiled_folder: Path) -> Model:
    """dbt's graph has no compiled SQL, so a view's is read from the file that this build wrote."""
    is_view = node["config"]["meta"].get("publish_as_view")
    return Model(
        node["alias"],
        node["relation_name"],
        node["fqn"][1] == "marts",
        node["description"],
        {name: column["description"] for name, column in node["columns"].items()},
        (compiled_folder / node["original_file_path"]).read_text("utf-8") if is_view else "",
    )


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
