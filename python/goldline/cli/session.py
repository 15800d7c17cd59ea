"""What the commands share: a build from the options, and the input tables."""

from argparse import Namespace
from pathlib import Path

from goldline.cli.terminal import say
from goldline.database.address import Address
from goldline.engine import project
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from goldline.storage.warehouse import FILE_NAME, Warehouse


def start_build(options: Namespace, **settings: object) -> Build:
    if not project.is_compiled():
        say("Compiling the dbt project. This happens once after its files change.")
    settings["as_of_date"] = getattr(options, "as_of", None)
    given = {name: value for name, value in settings.items() if value is not None}
    return Build(dict(getattr(options, "set", [])) | given)


def existing_warehouse(build: Build, options: Namespace) -> Warehouse | None:
    """Bad input must not leave a new warehouse behind, so none is made before it is read."""
    return Warehouse(build, options.out) if (options.out / FILE_NAME).exists() else None


def source(options: Namespace) -> Path | Address:
    given: Path | str = options.folder
    return given if isinstance(given, Path) else Address(given, options.from_schema)


def reader(build: Build, options: Namespace, warehouse: Warehouse | None = None) -> Reader:
    """With a warehouse, files are read under the specs and labels that are loaded there."""
    chosen = ReadOptions(
        dict(options.encoding),
        options.fields_key,
        dict(options.confidence_scale),
        options.date_order,
    )
    stored = {
        table: f"from warehouse.landed.{table}"
        for table in ("field_specs", "labels")
        if warehouse and warehouse.has(f"landed.{table}")
    }
    return Reader(build, chosen, lambda notice: say(f"note: {notice}"), stored)


def read_folder(
    build: Build,
    options: Namespace,
    *required: str,
    files: Reader | None = None,
    stored: str | None = None,
) -> dict[str, str]:
    """DIR may be a database. For a load, `stored` is a query for the extractions that it has."""
    place, files = source(options), files or reader(build, options)
    say(f"Reading {place}")
    if isinstance(place, Path):
        queries = files.read_folder(place)
        advice = "Add a file such as {0}.csv, .xlsx, .parquet or .jsonl, or a folder {0}/."
    else:
        from goldline.database.snapshot import read_snapshot

        loaded = {**files.stored, "extractions": stored} if stored else {}
        tables = read_snapshot(place, build, files.reading.note, loaded)
        queries = files.read({name: [rows] for name, rows in tables.items()})
        advice = "Add a table or view named {0}, or give another --from-schema."
    for table in required:
        if table not in queries and not (table == "labels" and "frozen_eval_sets" in queries):
            raise InputError(f"{place} has no {table}. {advice.format(table)}")
    return queries
