"""Label Studio's JSON-MIN and CSV exports: a row for each annotation, with its task's data."""

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from goldline.inputs.audit_forms import KEY
from goldline.inputs.headers import ID_HEADERS, assign
from goldline.inputs.parts import DOCUMENT_COLUMNS, Grid, Record, Records, Row
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.label_studio import WHOLE_PREDICTIONS, Json, LabelStudio, task_id

MARKS = {"id", "annotator", "annotation_id"}
BOOKKEEPING = {*MARKS, *ID_HEADERS, "created_at", "updated_at", "lead_time", "agreement"}
# These exports do not tell a task's data from its answers.
USUAL_DATA = {*DOCUMENT_COLUMNS, "url", "image", "pdf", "ocr", "html", "audio", "meta_info"}


class LabelStudioRows(LabelStudio):
    def recognises(self, record: Json) -> bool:
        return record.keys() >= MARKS

    def rows(self, record: Json, key: str | None) -> list[Row]:
        if self.table.name == "extractions":
            raise ValueError(f"is an annotation, and has no predictions. {WHOLE_PREDICTIONS}")
        if record["annotation_id"] in (None, "") or record.get("was_cancelled") in (True, "True"):
            return []
        details = self.signed(
            record, task_id(record, key), record["annotator"], record["annotation_id"]
        )
        data_keys = USUAL_DATA - assign(record, self.reading.fields.specified).keys()
        if record.get(KEY):  # a task of `goldline queue`, whose reader knows its data
            data_keys = set()
        results = [
            (name, value)
            for name, cell in record.items()
            if name not in BOOKKEEPING and name not in data_keys
            for value in _values(cell)
        ]
        return self.answered({k: v for k, v in record.items() if k not in MARKS}, results, details)


def _values(cell: Any) -> list[Json]:
    """As the full export has them. A lone choice or text is written bare."""
    entries = cell if isinstance(cell, list) else [cell]
    return [e if isinstance(e, Mapping) else {"text": e} for e in entries if e not in (None, "")]


def as_records(part: Grid | Records, reading: Reading) -> Grid | Records:
    """The CSV export, whose cells hold JSON, as the JSON-MIN one."""
    if isinstance(part, Records) or not MARKS.issubset(c.header for c in part.columns):
        return part
    return Records(part.source, _records(part, reading))


def _records(grid: Grid, reading: Reading) -> Iterator[Record]:
    query = f"select {', '.join(column.text for column in grid.columns)} from ({grid.query})"
    for number, cells in enumerate(reading.connection.sql(query).fetchall(), 2):
        record = {}
        for column, cell in zip(grid.columns, cells, strict=True):
            record[column.header] = cell
            if cell and cell.startswith(('[{"', '["', '{"')) and column.header != "text":
                with suppress(ValueError):
                    record[column.header] = json.loads(cell)
        yield Record(f"{grid.place}, row {number}", record)
