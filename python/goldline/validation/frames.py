"""The tables that the suites check: one for each class, with columns for each field."""

import re
import zlib
from typing import Any

from goldline.validation.limits import Limit

FIELD_COLUMNS = ["value", "confidence", "is_present", "has_confidence", "reading"]
ROW = ["document_id", "value_number"]


def plain(name: str) -> str:
    """Data Docs take a name as a template, as HTML and as a path. Names stay distinct."""
    safe = re.sub(r"[^A-Za-z0-9_-]", "_", name)[:60]
    return name if safe.lower() == name else f"{safe}-{zlib.crc32(name.encode()):08x}"


def suite_name(limit: Limit) -> str:
    return f"class_{plain(limit.field[0])}" if limit.field else "batch"


def column_name(limit: Limit, column: str | None = None) -> str:
    column = column or limit.column
    return f"{plain(limit.field[1])}: {column}" if limit.field else column


def frame(rows: Any, limits: list[Limit]) -> Any:
    """One suite's pandas frame. A document has further rows where a field has further values."""
    if not limits[0].field:
        return rows[["document_id", "doc_class"]].drop_duplicates().reset_index(drop=True)
    rows = rows[rows["doc_class"] == limits[0].field[0]].set_index(ROW)
    documents = rows.index.unique().sort_values().to_frame()
    fields = dict(iter(rows.groupby("field_name")))
    columns = {}
    for name, limit in {limit.field[1]: limit for limit in limits if limit.field}.items():
        for column in FIELD_COLUMNS:
            if name in fields:
                columns[column_name(limit, column)] = fields[name][column]
            elif column == "is_present":  # only earlier batches had the field
                is_first = documents["value_number"] == 1
                columns[column_name(limit, column)] = documents["value_number"].where(is_first) * 0
    return documents.join([values.rename(name) for name, values in columns.items()]).reset_index(
        drop=True
    )
