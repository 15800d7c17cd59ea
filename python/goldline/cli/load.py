"""The commands that fill the lasting warehouse."""

from argparse import Namespace
from pathlib import Path

from goldline.cli.session import existing_warehouse, read_folder, reader, source, start_build
from goldline.cli.terminal import print_table, say
from goldline.engine.build import Build
from goldline.errors import InputError
from goldline.storage import documents, field_names
from goldline.storage.loads import Loads
from goldline.storage.warehouse import FILE_NAME, Warehouse

CHECKS = [
    f"int_goldline__{kind}_checks" for kind in ("spec", "target", "data", "batch", "eval_set")
]
NO_EXTRACTIONS = "select null::varchar as document_id, null::varchar as run_id where false"


def load(options: Namespace) -> None:
    place = source(options)
    with start_build(options) as build:
        warehouse = existing_warehouse(build, options)
        files = reader(build, options, warehouse)
        has_some = warehouse and warehouse.has("landed.extractions")
        stored = "from warehouse.landed.extractions" if has_some else NO_EXTRACTIONS
        queries = read_folder(build, options, files=files, stored=stored)
        if not queries:
            tables = ", ".join(build.project.inputs)
            kind = "file" if isinstance(place, Path) else "table"
            raise InputError(f"{place} has no {kind} named after an input table: {tables}.")
        build.land_all(queries)
        say("Checking the batch")
        build.run(CHECKS)
        say("Storing the batch")
        loads = Loads(warehouse or Warehouse(build, options.out))
        load_id, is_new = loads.add(
            str(place.resolve() if isinstance(place, Path) else place),
            list(queries),
            files.reading.assumptions,
            is_snapshot=not isinstance(place, Path),
        )
        for warning in field_names.misread_loads(loads.connection):
            say(f"warning: {warning}")
        if is_new:
            if "documents" in queries:
                _note_ignored_times(
                    documents.ignored_times(loads.connection, build.project, load_id)
                )
            _note_outranked(loads.outranked(load_id))
            print(f"Load {load_id}: {loads.history()[-1]['row_counts']}.")
            print(f"Score everything loaded with: goldline build --out {options.out}")
        else:
            print(f"This batch is already there, as load {load_id}. Nothing changed.")
            if load_id < len(loads.history()):
                print("Later loads still outrank it. To undo one, use `goldline withdraw`.")


def loads(options: Namespace) -> None:
    with start_build(options) as build:
        stored = _existing_loads(build, options)
        history = stored.history()
        if history and (shared := stored.shared_ids()):
            say(f"note: {shared} Builds stop until one of those loads is withdrawn.")
    print_table(
        "Loads",
        ["#load", "loaded (UTC)", "from", "rows", "withdrawn (UTC)"],
        (
            [
                row["load_id"],
                f"{row['loaded_at']:%Y-%m-%d %H:%M}",
                row["origin"],
                row["row_counts"],
                f"{row['withdrawn_at']:%Y-%m-%d %H:%M}" if row["withdrawn_at"] else "",
            ]
            for row in history
        ),
    )


def withdraw(options: Namespace) -> None:
    with start_build(options) as build:
        _existing_loads(build, options).withdraw(options.load_id)
    print(f"Load {options.load_id} is withdrawn. Its rows are kept, and no longer scored.")


def _existing_loads(build: Build, options: Namespace) -> Loads:
    if not (options.out / FILE_NAME).exists():
        raise InputError(f"Nothing is loaded in {options.out}. Start with `goldline load`.")
    return Loads(Warehouse(build, options.out))


def _note_ignored_times(document_ids: list[str]) -> None:
    if document_ids:
        say(
            "note: a document keeps its first processed_at, so the new one is ignored for "
            f'{len(document_ids):,} of these, such as "{document_ids[0]}". If the first is wrong, '
            "withdraw the load that gave it."
        )


def _note_outranked(document_ids: list[str]) -> None:
    if document_ids:
        say(
            f'note: {len(document_ids):,} of these documents, such as "{document_ids[0]}", come '
            "as they were before a later load. What it changed stands unless you withdraw it."
        )
