"""A language model's answer, held as text in a record or a cell."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.cells.json_text import NoAnswer, parse_answer
from goldline.inputs.cells.python_values import is_blank, is_container
from goldline.inputs.headers import ID_HEADERS, assign, by_folded, detail_columns, folded, is_wide
from goldline.inputs.parts import ENTITY_KEYS, Grid, Record, Records, Row
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.documents import WRAPPERS, Documents

ANSWER_KEY = re.compile(
    ".*(output|response|answer|completion|result|prediction|extraction|json|content)s?(text)?"
    "|generatedtext|fields|data"
)
STARTS_AS_JSON = r'^\s*(```|\{\s*")'
BARE = "goldline:answer"  # holds an answer that came in no record


class Answers:
    name = "model answers"

    def __init__(self, table: InputTable, reading: Reading) -> None:
        self.table, self.reading, self.documents = table, reading, Documents(table, reading)
        self.path = (reading.options.fields_key or "").split(".")
        self.answer_keys = cache(self._answer_keys)

    @property
    def expects_answers(self) -> bool:
        """Until fields are known, text that does not look like JSON may be a field's value."""
        return self.table.name == "extractions" and bool(self.documents.roots)

    def recognises(self, record: Mapping[str, Any]) -> bool:
        return self._holder(record) is not None

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        holder = self._holder(record) or BARE
        answer = _parsed(record[holder])
        for step in self.path[1:] if holder == self.path[0] else ():
            answer = _parsed(answer.get(step)) if isinstance(answer, Mapping) else answer
        others = {name: value for name, value in record.items() if name != holder}
        details = self.details(others, key)
        for name in others.keys() - assign(others, {*details, *ID_HEADERS}).keys():
            self.reading.ignore(self.table.name, name)
        return self.answer_rows([answer], details)

    def details(self, record: Mapping[str, Any], key: str | None) -> Row:
        """Goldline's own columns, from beside the answer."""
        cells = {name: cell for name, cell in record.items() if not is_container(type(cell))}
        columns = assign(cells, detail_columns(self.table))
        ids = {column: cells[name] for name, column in assign(cells, ID_HEADERS).items()}
        stated = [ids.get("document_id"), cells.get("custom_id"), key, *map(ids.get, ID_HEADERS)]
        document_id = next((each for each in stated if not is_blank(each)), None)
        return {c: cells[name] for name, c in columns.items()} | {"document_id": document_id}

    def answer_rows(self, answers: Iterable[Any], details: Row) -> list[Row]:
        """The rows of an answer in several parts, such as tool calls. All must be whole."""
        parts = list(map(_parsed, answers)) or [NoAnswer("empty")]
        parts = [each for part in parts for each in self._records(part)]
        for part in parts:
            if isinstance(part, NoAnswer):
                return self.reading.no_output(self.table.name, details, part.reason)
        shared = {column: cell for column, cell in details.items() if column != "text"}
        rows = []
        for number, part in enumerate(parts):
            # What a model says of the id does not move its answer to another document.
            fields = {name: v for name, v in part.items() if folded(str(name)) != "documentid"}
            for row in self.documents.rows(fields, str(details["document_id"])):
                if number and "item_id" in row:
                    row["item_id"] = f"{number}:{row['item_id']}"
                rows.append(shared | row | {"document_id": details["document_id"]})
        if "text" in details:
            rows.append(details | {"field_name": None, "value": None})
        return rows

    def _records(self, answer: Any) -> list[Any]:
        """A bare array holds entities, the rows of a table, or records."""
        if isinstance(answer, Mapping | NoAnswer):
            return [answer]
        if not isinstance(answer, list) or not all(isinstance(each, Mapping) for each in answer):
            return [NoAnswer("no JSON object in the answer")]
        keys, known = {key for each in answer for key in each}, self.documents.values.known
        if keys & self.documents.roots:
            return answer
        groups = {name.rpartition(".")[0] for name in known if name.rpartition(".")[2] in keys}
        if len(groups) == 1:
            return [{groups.pop(): answer}]
        return [{"entities": answer}] if "text" in keys or not answer else answer

    def _holder(self, record: Mapping[str, Any]) -> str | None:
        keys = self.answer_keys(tuple(record))
        if not keys or BARE in keys:
            return BARE if keys else None
        is_named = keys == self.path[:1]
        holders = keys if is_named else [*WRAPPERS, *ENTITY_KEYS]
        if any(is_container(type(record.get(key))) for key in holders):
            return None
        texts = [key for key in keys if isinstance(record[key], str)]
        if not is_named and not self.expects_answers:
            return next((key for key in texts if re.match(STARTS_AS_JSON, record[key])), None)
        if not texts and any(is_container(type(cell)) for cell in record.values()):
            return None
        blanks = [key for key in keys if is_blank(record[key]) and self.expects_answers]
        return next(iter([key for key in texts if "{" in record[key]] + texts + blanks), None)

    def _answer_keys(self, keys: tuple[str, ...]) -> list[str]:
        """Those that may hold the answer. There are none where the fields stand beside them."""
        for key in (BARE, self.path[0]):
            if key and key in keys:
                return [key]
        own = by_folded([*detail_columns(self.table), *ID_HEADERS])
        others = {folded(str(key)): key for key in keys if folded(str(key)) not in own}
        if others.keys() & by_folded(self.documents.roots) or (
            not self.expects_answers and len(others) > 1
        ):
            return []
        return [key for name, key in others.items() if ANSWER_KEY.fullmatch(name)]


def _parsed(answer: Any) -> Any:
    if is_blank(answer):
        return NoAnswer("empty")
    return parse_answer(answer) if isinstance(answer, str) else answer


def answers_in_cells(grid: Grid, reading: Reading) -> Records | None:
    """A wide grid with a column of answers, as records."""
    if not is_wide(grid, reading.fields.specified):
        return None
    headers = tuple(column.header for column in grid.columns)
    keys = Answers(grid.source.table, reading).answer_keys(headers)
    texts = [f"({column.text})::varchar" for column in grid.columns if column.header in keys]
    has_json = " or ".join(f"""regexp_matches({text}, '\\{{\\s*"')""" for text in texts)
    if not keys or not reading.connection.sql(f"from ({grid.query}) where {has_json} limit 1"):
        return None
    cells = ", ".join(column.text for column in grid.columns)
    rows = reading.connection.sql(f"select {cells} from ({grid.query})").fetchall()
    records = [
        Record(f"{grid.place}, record {number}", dict(zip(headers, row, strict=True)))
        for number, row in enumerate(rows, 1)
    ]
    return Records(replace(grid.source, place=grid.place), records)
