"""Amazon Textract: expenses, identity documents, queries and forms."""

from collections.abc import Iterable, Iterator

from goldline.engine.project import InputTable
from goldline.inputs.headers import folded
from goldline.inputs.parts import Row
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.services import Json, Service, found

RESULTS = ["ExpenseDocuments", "IdentityDocuments", "Blocks", "SummaryFields"]
UNFINISHED = ["FAILED", "IN_PROGRESS"]
LINE_ITEMS = "line_items"


class Textract(Service):
    name = "Amazon Textract"

    def __init__(self, table: InputTable, reading: Reading) -> None:
        super().__init__(table, reading)
        # A key and its words can fall on different pages of a response.
        self._document: str | None = None
        self._blocks: dict[str, Json] = {}
        self._waiting: list[Json] = []

    def is_response(self, node: Json) -> bool:
        if isinstance(blocks := node.get("Blocks"), list) and "DocumentMetadata" not in node:
            return any(isinstance(block, dict) and "BlockType" in block for block in blocks)
        has_result = any(isinstance(node.get(key), list) for key in RESULTS)
        return has_result or "AnalyzeIDModelVersion" in node or node.get("JobStatus") in UNFINISHED

    def failure(self, response: Json) -> str | None:
        return response["JobStatus"] if response.get("JobStatus") in UNFINISHED else None

    def values(self, response: Json, document: str) -> Iterator[Row]:
        expenses = response.get("ExpenseDocuments") or [response]
        summaries = [field for each in expenses for field in each.get("SummaryFields") or ()]
        for identity in response.get("IdentityDocuments") or ():
            summaries += identity["IdentityDocumentFields"]
        yield from _once_each([*_fields(summaries), *self._answers(response, document)])
        for table in (table for each in expenses for table in each.get("LineItemGroups") or ()):
            for item in table.get("LineItems") or ():
                item_id = self.item_id(document, LINE_ITEMS)
                for row in _fields(item.get("LineItemExpenseFields") or []):
                    name = f"{LINE_ITEMS}.{row['field_name']}"
                    yield row | {"field_name": name, "item_id": item_id}

    def _answers(self, response: Json, document: str) -> Iterator[Row]:
        if document != self._document:
            self._blocks, self._waiting = {}, []
        blocks = response.get("Blocks") or ()
        self._document = document if response.get("NextToken") else None
        heading = f"{self.table.name}: pages may be missing after the last NextToken of"
        self.reading.note_among(heading, document)
        if not response.get("NextToken"):
            self.reading.retract(heading, document)
        self._blocks |= {block["Id"]: block for block in blocks}
        asked, self._waiting = [*self._waiting, *blocks], []
        for block in asked:
            try:
                yield from self._answers_to(block)
            except LookupError as error:
                if not response.get("NextToken"):
                    raise ValueError(
                        f"lacks {error}, to which a block refers. Keep all the pages of a "
                        "response in one JSON array, in order."
                    ) from None
                self._waiting.append(block)

    def _answers_to(self, block: Json) -> list[Row]:
        if block["BlockType"] == "QUERY":
            name = block["Query"].get("Alias") or block["Query"]["Text"]
            answers = self._related(block, "ANSWER") or [{}]
            return [found(name, each.get("Text"), _confidence(each)) for each in answers]
        if block["BlockType"] == "KEY_VALUE_SET" and "KEY" in block["EntityTypes"]:
            name, values = self._text(block), self._related(block, "VALUE")
            return [found(name, self._value(each), _confidence(each)) for each in values]
        return []

    def _related(self, block: Json, kind: str) -> list[Json]:
        links = (link for link in block.get("Relationships") or () if link["Type"] == kind)
        return [self._blocks[other] for link in links for other in link["Ids"]]

    def _text(self, block: Json) -> str:
        return " ".join(word["Text"] for word in self._related(block, "CHILD") if word.get("Text"))

    def _value(self, block: Json) -> str | bool:
        marks = [child.get("SelectionStatus") for child in self._related(block, "CHILD")]
        return self._text(block) or ("SELECTED" in marks if any(marks) else "")


def _confidence(detection: Json) -> float | None:
    confidence = detection.get("Confidence")
    return None if confidence is None else confidence / 100


def _fields(fields: list[Json]) -> Iterator[Row]:
    """A name made from a group or a printed label gives way to one of Textract's own."""
    named = [(field, *_name(field)) for field in fields]
    own = {folded(name) for _, name, is_own in named if is_own}
    for field, name, is_own in named:
        value = field.get("ValueDetection") or {}
        if name not in ("", "EXPENSE_ROW") and (is_own or folded(name) not in own):
            yield found(name, value.get("Text"), _confidence(value))


def _name(field: Json) -> tuple[str, bool]:
    kind = (field.get("Type") or {}).get("Text") or "OTHER"
    if kind == "OTHER":
        return (field.get("LabelDetection") or {}).get("Text") or "", False
    groups = [name for group in field.get("GroupProperties") or () for name in group["Types"]]
    return "_".join([*groups[:1], kind]), not groups


def _once_each(rows: Iterable[Row]) -> Iterator[Row]:
    """Textract reports a value wherever it is printed, and a query on every page."""
    fields: dict[str, dict[object, Row]] = {}
    for row in sorted(rows, key=lambda row: row["confidence"] or 0):
        fields.setdefault(row["field_name"], {})[row["value"]] = row
    for values in fields.values():
        yield from [row for value, row in values.items() if value is not None] or values.values()
