"""`goldline errors`: the published errors, one a row."""

import csv
import io
import itertools
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator

from goldline.cli.terminal import plain, say
from goldline.engine.scratch import Scratch
from goldline.errors import InputError
from goldline.report.render import Query, published
from goldline.spreadsheets import safe_cell
from goldline.sql import literal

FILTERS = ["run_id", "customer_id", "doc_class", "field_name", "document_id"]
COLUMNS = [
    "run_id",
    "label_basis",
    "customer_id",
    "doc_class",
    "document_id",
    "field_name",
    "outcome",
    "expected_value",
    "extracted_value",
    "reason",
    "error_kind",
    "confidence",
    "rule_id",
    "processed_date",
    "expected_item_id",
    "extracted_item_id",
    "expected_span_start",
    "expected_span_end",
    "extracted_span_start",
    "extracted_span_end",
]
TEXT_COLUMNS = COLUMNS[: COLUMNS.index("error_kind")]
PAGE_ROWS = 10_000


def errors(options: Namespace) -> None:
    chosen = {name: text for name in FILTERS if (text := getattr(options, name)) is not None}
    with Scratch() as spill_folder, published(options.out) as query:
        query(f"set temp_directory = {literal(spill_folder)}")
        _refuse_unknown(query, chosen)
        columns = COLUMNS if options.format == "csv" else TEXT_COLUMNS
        rows = itertools.chain([columns], _rows(query, columns, chosen))
        if options.format == "csv":
            if isinstance(sys.stdout, io.TextIOWrapper):
                sys.stdout.reconfigure(encoding="utf-8", newline="")
            csv.writer(sys.stdout).writerows(map(safe_cell, row) for row in rows)
        else:
            for row in rows:
                print("\t".join("" if cell is None else plain(cell) for cell in row))
        [found] = query("select count(*) as count from errors")
    say(f"Errors: {found['count']:,}")


def _refuse_unknown(query: Query, chosen: dict[str, str]) -> None:
    """A mistyped name would look like a clean result."""
    for name, text in chosen.items():
        mart = "field_accuracy" if name == "field_name" else "document_accuracy"
        if not query(f"select 1 from {mart} where {name} = $1 limit 1", text):
            nearest = query(
                f"""select {name} from {mart} group by {name}
                order by jaro_winkler_similarity(lower({name}), lower($1)) desc, 1 limit 3""",
                text,
            )
            names = ", ".join(row[name] for row in nearest)
            hint = f" The nearest are: {names}." if names else ""
            raise InputError(plain(f'Nothing scored has the {name} "{text}".{hint}'))


def _rows(query: Query, columns: list[str], chosen: dict[str, str]) -> Iterator[Iterable[object]]:
    """DuckDB sorts them, on disk if need be, and hands over a page at a time."""
    conditions = "".join(f" and {name} = ?" for name in chosen)
    query(
        f"""create temp table errors as select {", ".join(columns)},
            row_number() over (order by run_id, document_id, field_name, value_number) - 1 as place
        from field_verdicts where outcome in ('wrong', 'missed', 'spurious') {conditions}""",
        *chosen.values(),
    )
    page = "select * exclude (place) from errors where place >= $1 and place < $2 order by place"
    for start in itertools.count(0, PAGE_ROWS):
        if not (rows := query(page, start, start + PAGE_ROWS)):
            return
        yield from (row.values() for row in rows)
