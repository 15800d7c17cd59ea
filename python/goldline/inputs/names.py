"""Headers as people type them."""

import re
from collections.abc import Iterable

from goldline.engine.project import InputTable

DOCUMENT_COLUMNS = ["doc_class", "customer_id", "processed_at", "model_version", "text"]
ID_HEADERS = ["document_id", "doc_id", "id"]
VALUE_TABLES = ["labels", "extractions"]


def folded(header: str) -> str:
    """`Invoice No.`, `invoice_no` and `invoiceNo` fold to the same text."""
    return re.sub(r"[\W_]", "", header).casefold() or header.strip()


def by_folded(names: Iterable[str]) -> dict[str, str]:
    return {folded(name): name for name in names}


def is_header(cells: Iterable[str], table: InputTable) -> bool:
    key = table.required_columns[0]
    wanted = ID_HEADERS if key == "document_id" else [key]
    return not by_folded(cells).keys().isdisjoint(by_folded(wanted))
