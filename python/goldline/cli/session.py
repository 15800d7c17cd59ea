"""What the commands share: a build from the options, and the files in DIR."""

from argparse import Namespace

from goldline.cli.terminal import say
from goldline.engine import project
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader
from goldline.storage.warehouse import Warehouse


def start_build(options: Namespace, **settings: object) -> Build:
    if not project.is_compiled():
        say("Compiling the dbt project. This happens once after its files change.")
    settings["as_of_date"] = getattr(options, "as_of", None)
    given = {name: value for name, value in settings.items() if value is not None}
    return Build(dict(getattr(options, "set", [])) | given)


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
    build: Build, options: Namespace, *required: str, files: Reader | None = None
) -> dict[str, str]:
    say(f"Reading {options.folder}")
    queries = (files or reader(build, options)).read_folder(options.folder)
    for table in required:
        if table not in queries and not (table == "labels" and "frozen_eval_sets" in queries):
            raise InputError(
                f"{options.folder} has no {table}. Add a file such as {table}.csv, .xlsx, .parquet "
                f"or .jsonl, or a folder {table}/."
            )
    return queries
