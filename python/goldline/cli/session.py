"""What the commands share: a build from the options, and the files in DIR."""

from argparse import Namespace

from goldline.cli.terminal import say
from goldline.engine import project
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.inputs.options import ReadOptions
from goldline.inputs.reader import Reader


def start_build(options: Namespace, **settings: object) -> Build:
    if not project.is_compiled():
        say("Compiling the dbt project. This happens once for each version.")
    settings["as_of_date"] = getattr(options, "as_of", None)
    given = {name: value for name, value in settings.items() if value is not None}
    return Build(dict(getattr(options, "set", [])) | given)


def reader(build: Build, options: Namespace) -> Reader:
    chosen = ReadOptions(
        options.encoding, options.fields_key, options.confidence_scale, options.date_order
    )
    return Reader(build, chosen, lambda notice: say(f"note: {notice}"))


def read_folder(
    build: Build, options: Namespace, *required: str, stored_specs: str | None = None
) -> dict[str, str]:
    say(f"Reading {options.folder}")
    files = reader(build, options)
    if stored_specs:
        files.learn_decimal_marks(stored_specs)
    queries = files.read_folder(options.folder)
    for table in required:
        if table not in queries and not (table == "labels" and "frozen_eval_sets" in queries):
            raise InputError(
                f"{options.folder} has no {table}. Add a file such as {table}.csv, .xlsx, .parquet "
                f"or .jsonl, or a folder {table}/."
            )
    return queries
