"""Label Studio's JSON export: a task with its annotations and predictions."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from goldline.engine.project import InputTable
from goldline.inputs.audit_forms import KEY
from goldline.inputs.cells.python_values import is_blank
from goldline.inputs.headers import ID_HEADERS
from goldline.inputs.parts import DOCUMENT_COLUMNS, FOR_TABLE, Row
from goldline.inputs.reading import Reading
from goldline.inputs.shapes.entities import EntityShape, entity, objects
from goldline.inputs.shapes.filled_forms import task_labels

type Json = Mapping[str, Any]
WORK_KEYS = ["annotations", "completions", "predictions"]
WHOLE_PREDICTIONS = (
    "Export a JSON snapshot through Label Studio's API, with serialization_options set to "
    '{"predictions": {"only_id": false}}.'
)
ANSWER_KEYS = ["choices", "taxonomy", "text", "number", "rating", "datetime"]


class LabelStudio(EntityShape):
    name = "a Label Studio export"

    def __init__(self, table: InputTable, reading: Reading) -> None:
        super().__init__(table, reading)
        self._first_annotations: dict[tuple[str, str], Any] = {}

    def recognises(self, record: Json) -> bool:
        work = [record[name] for name in WORK_KEYS if isinstance(record.get(name), list)]
        entries = [entry for each in work for entry in each if isinstance(entry, Mapping)]
        is_task = bool(work) and isinstance(record.get("data"), Mapping)
        return is_task and all("result" in entry for entry in entries)

    def rows(self, record: Json, key: str | None) -> list[Row]:
        data = record["data"]
        document_id = task_id(data, record.get("id", key))
        if self.table.name == "extractions":
            return self._predicted(record, document_id, "")
        rows = []
        for work in objects(record.get("annotations", record.get("completions")), "annotations"):
            if work.get("was_cancelled") or work.get("skipped"):
                self.reading.note_among("labels: cancelled annotations left out, of", document_id)
            else:
                details = self.signed(data, document_id, work.get("completed_by"), work.get("id"))
                rows += self.answered(data, self._results(work), details)
        predicted = self._predicted(record, document_id, "predictions:")
        return rows + [row | {FOR_TABLE: "extractions"} for row in predicted]

    def signed(self, data: Json, document_id: Any, person: Any, annotation_id: Any) -> Row:
        """A person's second annotation of a task is another opinion, not more of the first."""
        if isinstance(person, Mapping):
            person = person.get("email") or person.get("id")
        name = "" if person is None else str(person)
        task = str(data.get(KEY) or document_id)
        first = self._first_annotations.setdefault((task, name), annotation_id)
        annotator = name if first == annotation_id else f"{name}#{annotation_id}"
        return {"document_id": document_id, "annotator_id": annotator}

    def answered(self, data: Json, results: list[tuple[str, Json]], details: Row) -> list[Row]:
        """The rows of one annotation, from each control's name and value."""
        entities, answers = [], defaultdict[str, list[Any]](list)
        for control, value in results:
            kinds = next((value[name] for name in value if name.endswith("labels")), None)
            given = next((value[name] for name in ANSWER_KEYS if name in value), None)
            if kinds and "start" in value:
                score = {"confidence": value["score"]} if "score" in value else {}
                entities += [entity(kind, *_span(value, data)) | score for kind in kinds]
            elif given is None or "start" in value:
                self.reading.ignore(self.table.name, control)
            else:
                for each in given if isinstance(given, list) else [given]:
                    answer = each[-1] if isinstance(each, list) else each  # a taxonomy's path
                    for name in kinds or [control]:
                        answers[name].append(answer)
        if data.get(KEY) and "annotator_id" in details:
            return task_labels(data[KEY], details["annotator_id"], answers, self.reading)
        record = {name: data[name] for name in DOCUMENT_COLUMNS if name in data and name != "text"}
        fields = {name: given if given[1:] else given[0] for name, given in answers.items()}
        record["fields"] = {"entities": entities} | fields
        # A task's data may hold a link or an excerpt in the place of the text.
        texts = (text for text in (data.get("text"), *data.values()) if isinstance(text, str))
        located = [found["text"] for found in entities if found["start"] is not None]
        record["text"] = next((text for text in texts if any(t in text for t in located)), None)
        return self.documents.rows(record | details, None)

    def _predicted(self, record: Json, document_id: Any, prefix: str) -> list[Row]:
        latest = {}
        for prediction in record.get("predictions") or []:
            if isinstance(prediction, Mapping):
                version = prediction.get("model_version")
                latest[None if version in ("", "undefined") else version] = prediction
            elif self.table.name == "extractions":
                raise ValueError(f"has only the ids of its predictions. {WHOLE_PREDICTIONS}")
            else:
                heading = "labels: predictions are only ids, and were not read, in the tasks"
                self.reading.note_among(heading, document_id)
        rows = []
        for version, prediction in latest.items():
            run_id = f"{prefix}{version or ''}".rstrip(":") or None
            for row in self.answered(
                record["data"], self._results(prediction), {"document_id": document_id}
            ):
                row.pop("is_list", None)
                rows.append({"confidence": prediction.get("score"), "run_id": run_id} | row)
        return rows

    @staticmethod
    def _results(work: Json) -> list[tuple[str, Json]]:
        return list(_regions(objects(work.get("result"), "results")))


def _regions(results: list[Json]) -> Iterator[tuple[str, Json]]:
    """A box on a page has its label in one result and its text in another, under one id."""
    boxes: dict[Any, tuple[str, Row]] = {}
    for result in results:
        control, value = str(result.get("from_name", result.get("type"))), result.get("value") or {}
        if "x" in value and "id" in result:
            boxes.setdefault(result["id"], (control, {}))[1].update(value)
        else:
            yield control, {**value, **({"score": result["score"]} if "score" in result else {})}
    yield from boxes.values()


def task_id(data: Json, otherwise: Any) -> Any:
    return next((data[name] for name in ID_HEADERS if not is_blank(data.get(name))), otherwise)


def _span(value: Json, data: Json) -> tuple[str, int | None, int | None]:
    start, end, text = value["start"], value.get("end"), value.get("text")
    whole = data["text"] if isinstance(data.get("text"), str) else ""
    if not isinstance(start, int) or not isinstance(end, int):  # paths into HTML
        start = end = None
    elif text is None:
        text = whole.encode("utf-16-le")[2 * start : 2 * end].decode("utf-16-le", "replace")
    if not text or not isinstance(text, str):
        raise ValueError('has a span with no text. Export with saveTextResult="yes".')
    return text if text in whole else text.replace("\\n", "\n"), start, end
