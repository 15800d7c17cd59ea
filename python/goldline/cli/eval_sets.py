"""The commands that draw an eval set and export a frozen one.

Both write JSON Lines, which keep ids and values exact and which no spreadsheet takes for formulas.
"""

import json
import re
from argparse import Namespace
from pathlib import Path
from typing import Any

from goldline.cli.session import read_folder, start_build
from goldline.cli.terminal import print_table
from goldline.errors import InputError
from goldline.report.formats import count, percent
from goldline.report.render import published, write


def draw(options: Namespace) -> None:
    path = _file(options.folder / "eval_sets", options.name)
    with start_build(options, eval_set_size=options.size, eval_set_seed=options.seed) as build:
        build.land_all(read_folder(build, options, "labels"))
        if path.exists() or build.rows(
            "stg_goldline__eval_sets", "where eval_set = $1", options.name
        ):
            raise InputError(
                f'The eval set "{options.name}" exists. Give the new one a new version.'
            )
        drawn = build.rows("eval_set_draw", "order by document_id")
        short = build.rows(
            "int_goldline__draw_quotas",
            "where customer_shortfall > 0 order by customer_shortfall desc, doc_class, customer_id",
        )
    if not drawn:
        raise InputError(f"{options.folder} has no audited document to draw from.")
    _write_lines(
        path, [{"eval_set": options.name, "document_id": row["document_id"]} for row in drawn]
    )

    with start_build(options, eval_set_size=options.size) as build:
        build.land_all(read_folder(build, options))
        classes = build.rows(
            "eval_set_summary", "where eval_set = $1 order by doc_class", options.name
        )
    print_table(
        options.name,
        ["class", "#documents", "#share of set", "#share of production", ""],
        (
            [
                row["doc_class"],
                count(row["document_count"]),
                percent(row["set_share"]),
                percent(row["production_share"]),
                f"warning: under {options.size}" if row["is_small"] else "",
            ]
            for row in classes
        ),
    )
    if short:
        print_table(
            "Warning: too few audits to follow production. Other customers took these places.",
            ["class", "customer", "#share of production", "#places due", "#audited", "#short by"],
            (
                [row["doc_class"], row["customer_id"], percent(row["customer_share"])]
                + [count(row[name]) for name in ("quota", "audited_count", "customer_shortfall")]
                for row in short
            ),
        )
    print(f"Wrote {path}. The next build freezes it.")


def export(options: Namespace) -> None:
    with published(options.out) as query:
        records = query(
            "from frozen_eval_sets where eval_set = $1 order by record_number", options.name
        )
    if not records:
        raise InputError(
            f'{options.out} has no frozen eval set "{options.name}". A set is frozen by the first '
            "build in which all its members are labelled."
        )
    path = _file(options.to / "frozen_eval_sets", options.name)
    _write_lines(
        path,
        [
            {
                key: value
                for key, value in row.items()
                if value is not None and key != "record_number"
            }
            for row in records
        ],
    )
    print(f"Wrote {path}, with the fingerprint {records[0]['fingerprint']}.")


def _file(folder: Path, name: str) -> Path:
    return folder / (re.sub(r"[^\w.-]|^\.", "_", name) + ".jsonl")


def _write_lines(path: Path, rows: list[dict[str, Any]]) -> None:
    write(path, "".join(json.dumps(row, default=str) + "\n" for row in rows))
