"""`goldline init`: a folder that `goldline run` takes, with a contract to edit."""

import csv
import io
from argparse import Namespace
from pathlib import Path

from goldline.cli.session import reader, start_build
from goldline.drafting.from_labels import draft_from_labels
from goldline.drafting.from_schema import draft_from_schemas, eased_by_labels
from goldline.errors import InputError
from goldline.inputs.find.tables import find_tables
from goldline.report.render import write


def init(options: Namespace) -> None:
    folder: Path = options.folder
    specs: list[dict[str, str]] = []
    taxonomy: list[dict[str, str]] = []
    with start_build(options) as build:
        tables = build.project.inputs
        found = find_tables(folder, tables, lambda _: None) if folder.exists() else {}
        if "field_specs" in found:
            raise InputError(f"{found['field_specs'][0]} exists. Move it away to draft a new one.")
        sources: dict[str, list[Path]] = {
            name: found[name] for name in ("labels", "documents") if name in found
        }
        if options.labels:
            sources["labels"] = [options.labels]
        if sources:
            build.land_all(reader(build, options).read(sources))
        if "labels" in sources:
            specs = draft_from_labels(build)
        if options.schema:
            query = f"select distinct doc_class from {build.relation('stg_goldline__documents')}"
            classes = {name for (name,) in build.connection.sql(query).fetchall() if name}
            described, taxonomy = draft_from_schemas(options.schema, classes)
            specs = eased_by_labels(described, specs)

    for name, rows in {"field_specs": specs, "taxonomy": taxonomy, "sla_targets": []}.items():
        if name not in found:
            write(folder / f"{name}.csv", _csv(tables[name].columns, rows))
            print(f"Wrote {folder / name}.csv with {len(rows)} rows.")
    missing = [name for name in ("labels", "extractions") if name not in found]
    print("Check each field's type and match_rule in field_specs.csv. None has a tolerance yet.")
    if missing:
        print(f"Put your {' and '.join(missing)} in {folder}, as files or folders of that name.")
    print(f"Then: goldline run {folder} --out out")


def _csv(columns: list[str], rows: list[dict[str, str]]) -> str:
    text = io.StringIO()
    writer = csv.DictWriter(text, columns, lineterminator="\n")
    writer.writeheader()
    # A leading space keeps a spreadsheet from running a cell, and staging trims it off again.
    writer.writerows(
        {
            key: f" {cell}" if cell.startswith(tuple("=+-@\t\r")) else cell
            for key, cell in row.items()
        }
        for row in rows
    )
    content = text.getvalue()
    # The mark tells Excel that this is UTF-8, and outranks --encoding.
    return content if content.isascii() else f"\ufeff{content}"
