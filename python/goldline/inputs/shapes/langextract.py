"""LangExtract's annotated documents."""

from collections.abc import Mapping
from typing import Any

from goldline.inputs.parts import Row
from goldline.inputs.shapes.entities import EntityShape, entity, first_has, objects


class LangExtract(EntityShape):
    name = "LangExtract documents"

    def recognises(self, record: Mapping[str, Any]) -> bool:
        found = record.get("extractions")
        is_empty = isinstance(found, list | None) and not found
        return first_has(found, "extraction_class", "extraction_text") or (
            is_empty and record.keys() >= {"extractions", "text"}
        )

    def rows(self, record: Mapping[str, Any], key: str | None) -> list[Row]:
        entities = []
        for found in objects(record["extractions"], "extractions"):
            interval = found.get("char_interval") or {}  # none where the text was not located
            offsets = interval.get("start_pos"), interval.get("end_pos")
            kind, text = found.get("extraction_class"), found.get("extraction_text")
            entities.append(entity(kind, text, *offsets))
            if found.get("attributes"):
                self.reading.ignore(self.table.name, "attributes")
        return self.document(record, key, entities, "extractions")
